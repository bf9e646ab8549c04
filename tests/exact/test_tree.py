"""Tree files, and the guesser that replays them."""

import pytest

from wordsleuth._arena.play import arena
from wordsleuth._errors import Contradiction, InputError
from wordsleuth._players.tree import TreeGuesser
from wordsleuth._players.tree_files import read_tree
from wordsleuth._rules.hangman import Hangman
from wordsleuth._rules.wordle import Wordle


@pytest.fixture
def load(tmp_path):
    def load(content, rules=None, **options):
        path = tmp_path / "tree.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return TreeGuesser(read_tree(path), rules or Wordle(), **options)

    return load


def test_a_tree_is_replayed(load):
    guesser = load("\ufeffcat\r\n\r\nCAT, cot\r\ncat,cot,cut\r\ncat,dog\r\n")
    assert list(guesser.secrets) == ["cat", "cot", "cut", "dog"]
    result = arena(Wordle(), guesser, guesser.secrets)
    assert (result.wins, result.total, result.worst) == (4, 8, 3)


def test_a_hangman_line_ends_with_its_word(load):
    guesser = load("e,o,d,good\ne,o,d,cool\ne,deal\na,a\na,i\nice cream\n", Hangman())
    result = arena(Hangman(), guesser, guesser.secrets)
    assert (result.wins, result.total) == (6, 1 + 2 + 1)


@pytest.mark.parametrize(
    ("content", "rules", "message"),
    [
        ("cat\ncot\n", Wordle(), "line 1 guesses cat and line 2 guesses cot"),
        ("cat\ncat,cot\ncat,cut\n", Wordle(), "line 2 guesses cot and line 3 guesses cut"),
        ("o,good\no,cool\n", Hangman(), "peeks"),
        ("cat,cat,cot\n", Wordle(), "Line 1 .* already tried cat"),
        ("cat,dog,cat\n", Wordle(), '"dog" comes after cat has been found'),
        ("cat,cat\n", Wordle(), "comes after"),
        ("cat\ncat,dog,cot\n", Wordle(hard=True), "Line 2 .* Hard mode"),
        ("zzz,cat\n", Wordle(), '"zzz" is not in the word list'),
        ("cats,cat\n", Wordle(), "has 4 letters, not 3"),
    ],
)
def test_a_tree_that_peeks_or_cheats_is_rejected(load, content, rules, message):
    with pytest.raises(Contradiction, match=message):
        load(content, rules, accepts=lambda word: word != "zzz")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no lines"),
        (b"cat\xff", "not UTF-8"),
        ("cat\ncat,\n", "Line 2 .* no letters"),
        ("cat,,cot\n", "empty guess"),
        ("cat\ncat\n", "already has line 1"),
        ("cat,c\x1bt\n", r"c\\x1bt"),
    ],
)
def test_a_malformed_tree_is_refused(load, content, message):
    with pytest.raises(InputError, match=message):
        load(content)


def test_a_secret_that_the_tree_lacks_is_named_by_its_clues(load):
    with pytest.raises(Contradiction, match=r"no line .* for cat"):
        load("cat\ncat,cot\n").choose(Wordle().read_position(["cat=---"]))
