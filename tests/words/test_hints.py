"""No English hint gives its word away. The check shares no code with what chose the hints."""

import re
import zipfile
from functools import cache

import pytest

from wordsleuth._games.setup import Settings, new_game
from wordsleuth._words import english
from wordsleuth._words.meanings import english_hint

PREFIXES = ("", "un", "re", "dis", "mis", "non", "in", "im")
ENDINGS = "s es d ed ing r er or est ly ness ment ful less able ion ation ity al ous ive ish ist y"
GRAMMAR = {"the", "and", "for"}
# Kin that no rule of spelling finds.
IRREGULAR = "strong:strength long:length deep:depth wide:width high:height die:death blood:bleed"


@cache
def base_forms():
    with zipfile.ZipFile(english.DATA / "inflections.zip") as archive:
        text = "".join(archive.read(name).decode() for name in archive.namelist())
    pairs = [line.split("\t") for line in text.splitlines()]
    return dict(pairs + [pair.split(":")[::-1] for pair in IRREGULAR.split()])


@cache
def roots(word):
    """Return the word, its base form, and whatever it could be made from with common affixes."""
    found = {word, base_forms().get(word, word)}
    for rest in {word.removeprefix(prefix) for prefix in PREFIXES}:
        for stem in {rest.removesuffix(ending) for ending in ENDINGS.split()} - {word}:
            spellings = {stem, f"{stem}e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}
            found |= {root for root in spellings if len(root) > 3 and root in vocabulary()}
    return found


@cache
def vocabulary():
    return set(english.corpus())


def leaks(word, hint):
    def is_half(token):
        rests = {word.removeprefix(token), word.removesuffix(token)} - {word}
        return len(token) > 2 and any(len(rest) > 2 and rest in vocabulary() for rest in rests)

    tokens = set(re.findall("[a-z]+", hint.lower())) - (GRAMMAR - {word})
    inside = {token for token in tokens if len(word) > 2 and word in token}
    return inside | {t for t in tokens if roots(t) & roots(word) or is_half(t)}


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("cat", "a wildcat"),
        ("mice", "(mouse) a small rodent"),
        ("teach", "what is taught"),
        ("happiness", "being happy"),
        ("unkind", "lacking kindness"),
        ("baker", "one who is baking"),
        ("sunlight", "rays of the sun"),
        ("strength", "being strong"),
    ],
)
def test_the_check_sees_a_leak(word, hint):
    assert leaks(word, hint)


def test_no_hint_gives_its_word_away():
    hints = {word: hint for word in english.corpus() if (hint := english_hint(word))}
    assert len(hints) > 40_000
    assert {w: hint for w, hint in hints.items() if leaks(w, hint) or "..." in hint} == {}


def test_nearly_every_default_secret_has_a_hint_and_every_childs_word():
    common = english.chosen_secrets("common", None)
    assert sum(not english_hint(word) for word in common) < len(common) / 50
    for name in ["kids", *(f"themes/{theme}" for theme in english.themes())]:
        assert [word for word in english.curated(name) if not english_hint(word)] == []


@pytest.mark.parametrize(
    ("word", "sense"), [("anime", "cartoons"), ("hacker", "computers"), ("pyramid", "tomb")]
)
def test_a_hint_gives_the_sense_that_a_player_thinks_of(word, sense):
    assert sense in english_hint(word).split()


def test_an_inflections_hint_hides_its_base_form():
    game = new_game(Settings(secret="mice"))
    assert game.meaning_hint == english_hint("mouse")
    assert "mouse" not in game.meaning_hint
    game.give_up()
    assert game.meanings[0].startswith("(mouse) ")


def test_a_word_that_is_only_defined_by_itself_has_a_meaning_but_no_hint():
    game = new_game(Settings(secret="editorship"))
    assert game.meaning_hint is None
    game.give_up()
    assert "editor" in game.meanings[0]
