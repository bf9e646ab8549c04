"""What holds on every page."""

import random
import string
from dataclasses import replace

import pytest
from small import NINE, small_game

from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players.roster import HOSTS
from wordsleuth._solver.exact.figures import Prover
from wordsleuth._tui.boards.pictures import PICTURES, picture
from wordsleuth._words.languages import ALPHABETS, alphabet_of
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import own_list

PHRASE = "the quick brown fox jumps over the lazy dog and keeps on running"
LONG_HINT = "a very long hint " * 30


def crowded(game, secret, guesses, alphabet=ALPHABETS["en"], **settings):
    source = replace(own_list(Lexicon([secret], alphabet)), any_word=True)
    played = new_game(Settings(game, secret=secret, hint=LONG_HINT, **settings), source)
    for guess in guesses:
        played.guess(guess)
    return played


def repeated(letters, length):
    return [letter * length for letter in letters]


CROWDED = {
    "phrase": lambda: crowded("hangman", PHRASE, "eo", limit=1),
    "one long word": lambda: crowded("hangman", "ab" * 32, "cdefghijklmnopqrstu", limit=20),
    "many keys": lambda: crowded("hangman", PHRASE, "é", alphabet_of("fr", accents=True)),
    "jotto": lambda: crowded("jotto", "least", repeated(string.ascii_lowercase[:14], 5)),
    "long jotto": lambda: crowded("jotto", "ab" * 6, repeated(string.ascii_lowercase[:14], 12)),
    "polish jotto": lambda: crowded("jotto", "ąb" * 6, repeated("ąb", 12), ALPHABETS["pl"]),
    "long wordle": lambda: crowded("wordle", "ab" * 6, repeated("abcde", 12)),
    "russian wordle": lambda: crowded("wordle", "аб" * 6, repeated("аб", 12), ALPHABETS["ru"]),
    "wordle of 15": lambda: crowded("wordle", "least", repeated("abcdefghijklmn", 5), limit=15),
    "wide letters": lambda: crowded("wordle", "さくらんぼ", ["ぼんらくさ"]),
    "vowel signs": lambda: crowded("hangman", "किताब", "ि"),
}


@pytest.mark.parametrize("name", CROWDED)
def test_crowded_games_fit_80_by_24(open_app, name):
    person = open_app(CROWDED[name]())
    assert person.fits
    for keys in ("2", "<tab>", "9", "<escape>", "00", "1", "<end>", "<escape>", "2"):
        screen = person.type(keys)
        assert person.fits, screen
        assert len(person.rows) == 24


def test_resizing_keeps_the_row_being_typed_in_view(open_app):
    person = open_app(CROWDED["jotto"]())
    before = person.type("zq")
    for size in (50, 12), (30, 16), (200, 60):
        assert " Z  Q " in person.resize(*size)
    person.resize(3, 2)
    assert person.resize(80, 24) == before


def test_marks_differ_without_colour(open_app, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    person = open_app(small_game("wordle", "else", "good", secret="deal"))
    assert all(tile in person.screen for tile in ("(E)", "(L)", "│ S │"))
    assert "[D]" in person.type("deal", "<enter>")
    body = person.app.parts["body"]
    strips = body.render_lines(body.size.region)
    colours = [c for strip in strips for s in strip for c in (s.style.color, s.style.bgcolor)]
    assert all(colour is None or colour.is_default for colour in colours)


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("limit", [1, 6, 20])
def test_a_picture_changes_at_the_first_miss_and_ends_at_the_last(name, limit):
    frames = [[row.plain for row in picture(name, n, limit, False)] for n in range(limit + 1)]
    assert frames[0] != frames[1]
    assert frames[-1] not in frames[:-1]
    assert {len(row) for frame in frames for row in frame} == {21}


@pytest.mark.parametrize("start", "1345678")
def test_random_keys_and_clicks_break_nothing(open_app, word_file, start, monkeypatch, tmp_path):
    monkeypatch.delitem(HOSTS, "diabolical")
    monkeypatch.setattr(Prover, "figures", lambda *_: (None, {}))  # it would have to compile
    monkeypatch.chdir(tmp_path)
    lot, person = random.Random(start), open_app()
    shell = person.app.shell
    lengths = {f"{game} length": "4" for game in ("hangman", "jotto", "wordle")}
    shell.preferences = {"file": word_file(*NINE), **lengths}
    named = ["enter", "enter", "tab", "up", "down", "left", "right", "backspace", "end", "f5"]
    person.type(start, "<enter>")
    for _ in range(25):
        lines = shell.page.draw(lot.randint(1, 100), lot.randint(1, 30))
        clicks = [s.style.meta.get("key") for line in lines for s in line.spans if s.style]
        key = lot.choice(lot.choice([named, "0249 é:[\\", list(filter(None, clicks)) or named]))
        person.app.call_later(person.app._press, key)
        person.type(lot.choice([*NINE, "", "4"]), lot.choice(["<enter>", "", ""]))
        assert person.app.is_running
