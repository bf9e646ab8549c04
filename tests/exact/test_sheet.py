"""The sheet of `solve --sheet`, followed as a person would follow it."""

import html
import re

import pytest
from exact.obvious import random_words
from exact.searches import solve
from outside_games import Distance, Greens
from voice import untranslated

from wordsleuth import Hangman, Jotto, Lexicon, Wordle
from wordsleuth._players.sheet import strategy_sheet

WORDS = Lexicon(random_words(4, "abcdefgh", 30))


def text_of(markup):
    markup = re.sub(r'<span class="tiles".*?aria-label="(.*?)">.*?</span>', r"\1", markup)
    markup = re.sub(r"<small.*?</small>|<style>.*?</style>", "", markup, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<.*?>", "", markup)).split())


def follow(page, position, secret):
    """Return the guesses that the page leads to."""
    rules, start = position.rules, len(position.turns)
    heading, index, later = re.search(r"(<h2.*?</h2>)(.*?)(<div.*)", page, re.DOTALL).groups()
    # Each row with its depth. The rows to choose from are those beneath the last one taken.
    sections = {text_of(part.split("</h3>")[0]): part for part in re.split("(?=<h3)", later)}
    rows = [(0, text_of(row)) for row in index.split("<li>")[1:]]
    guess = text_of(heading).split("→ ")[1]
    while True:
        before, position = position, position.play(guess, rules.clue(guess, secret))
        if position.solved:
            return position.guesses[start:]
        shown, depth = f"{guess} {rules.clue_text(before, *position.turns[-1])} → ", rows[0][0]
        (at,) = [i for i, row in enumerate(rows) if row[0] == depth and row[1].startswith(shown)]
        guess = rows[at][1].removeprefix(shown)
        if len(position.turns) == start + 1:
            found = re.findall(
                r'--depth: (\d+)">(.*?)(?=<li|</ul)', sections.get(rows[at][1], ""), re.S
            )
            rows = [(int(level), text_of(row)) for level, row in found]
        else:
            ends = [i for i, row in enumerate(rows) if i > at and row[0] <= depth]
            rows = rows[at + 1 : min(ends, default=len(rows))]


@pytest.mark.parametrize("rules", [Wordle(), Jotto(), Hangman(), Greens(), Distance()], ids=str)
@pytest.mark.parametrize("is_under_way", [False, True])
def test_following_the_sheet_plays_the_strategy(rules, is_under_way):
    start = rules.start(4)
    if is_under_way:
        guess = rules.options(start, WORDS)[0]
        clues = [rules.clue(guess, word) for word in WORDS]
        start = start.play(guess, max(clues, key=clues.count))
    found = solve(start, WORDS, seconds=0)
    page = strategy_sheet(start, found.tree, str)
    for line in found.tree:
        played = follow(page, start, line[-1])
        assert played == list(line) or (rules.pattern(start) and played == list(line[:-1]))
    assert f": {found.value / found.secrets:.3f}." in page


def test_each_board_has_a_heading_and_each_link_a_target():
    words = Lexicon(["a", "Café", "cake", "coke", "cat", "cot", "cut", "ice cream"])
    page = strategy_sheet(Hangman(), solve(Hangman(), words).tree, words.spelling)
    headings = [text_of(h).split(" →")[0] for h in re.findall(r"<h2.*?</h2>", page, re.DOTALL)]
    assert headings == ["1 letter", "3 letters", "4 letters", "___ _____"]
    assert set(re.findall(r'href="#(.*?)"', page)) <= set(re.findall(r'id="(.*?)"', page))
    assert "<b>Café</b>" in page


def test_a_game_s_texts_stay_text():
    page = strategy_sheet(Distance().start(3), [("cat",)], lambda _: "<script>")
    assert "&lt;b&gt;Far &amp; {near}" in page
    assert "<script>" not in page


def test_the_sheet_says_nothing_past_gettext(pseudo):
    page = strategy_sheet(Wordle(hard=True).start(3), [("cat",), ("cat", "cot")], str)
    assert untranslated(text_of(page), "cat cot A G-G") == []
