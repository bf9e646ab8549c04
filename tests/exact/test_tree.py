"""Tree files, and the guesser that replays them."""

import re

import pytest

from wordsleuth._arena.play import arena
from wordsleuth._errors import Contradiction, InputError
from wordsleuth._players.tree import TreeGuesser, TreeMove
from wordsleuth._players.tree_files import read_tree
from wordsleuth._rules.hangman import Hangman
from wordsleuth._rules.wordle import Wordle
from wordsleuth._words.lexicon import Lexicon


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


SELBYS = """\
cat BBB1 dog GGG2
    GBG1 cot GBG2 cut GGG3
             GGG2
    GGG1
"""


@pytest.mark.parametrize(
    "content",
    [
        SELBYS,
        "\n" + re.sub(" +", "\t", SELBYS).replace("\n", " \r\n").lower(),
        SELBYS.encode("utf-16"),
        "cat;dog;\r\ncat;cot;cut\r\n;;\r\ncat;cot;\r\ncat;;",
        '"cat"\t"dog"\rcat\tcot\tcut\rcat\tcot\rcat'.encode("utf-16"),
    ],
)
def test_a_tree_is_the_same_in_each_format_and_however_it_was_saved(load, content):
    guesser = load(content)
    played = {o.secret: list(o.guesses) for o in arena(Wordle(), guesser, guesser.secrets).rows}
    assert played == {
        "dog": ["cat", "dog"],
        "cut": ["cat", "cot", "cut"],
        "cot": ["cat", "cot"],
        "cat": ["cat"],
    }


def test_a_move_comes_with_what_the_rest_costs(load):
    guesser, at = load(SELBYS), Wordle().read_position
    assert guesser.move(Wordle().start(3)) == TreeMove("cat", 2, 3)
    assert guesser.move(at(["cat=G-G"])) == TreeMove("cot", 1.5, 2)
    for off in ["dog=---"], ["cat=G-G", "dog=---"], ["cat=GGG"], ["cat=Y--"]:
        assert guesser.move(at(off)) is None


def test_a_typed_board_is_found_whatever_the_order_of_its_letters(load):
    guesser = load("e,o,d,good\ne,o,d,cool\ne,deal\n", Hangman())
    assert guesser.move(Hangman().read_position(["_oo_"], "e")) == TreeMove("d", 0.5, 1)


def test_a_tree_must_cover_the_list_from_where_it_starts(load):
    words, at = Lexicon(["cat", "cot", "cut", "dog", "fog"]), Wordle().read_position
    with pytest.raises(Contradiction, match=r"no line for 1 of 5 secrets \(fog\)"):
        load(SELBYS).check_fit(at(["cat=G-G"]), words)
    branch = load("cat,cot\ncat,cot,cut\n")
    branch.check_fit(at(["cat=G-G"]), words)
    with pytest.raises(Contradiction, match="no line for 3 of 5"):
        branch.check_fit(Wordle().start(3), words)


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
        ("cat\ncat,-\n", "Line 2 .* not a letter"),
        ("a" * 200_000, "Line 1 .* too long"),
        ("cat GGG1\n  GYG1 cot GGG2\n", 'Line 2 .* cot does not give cat the clue "GYG"'),
        ("cat GGG1\n  GBG3\n", 'Line 2 .* "GBG3" follows no guess'),
        ("cat GBG1 cot\n", 'Line 1 .* "cot" has no clue'),
        ("cat GBG1 cot cut GGG2\n", 'Line 1 .* "cot" has no clue'),
        ("cat GBG1\n", "Line 1 .* cat does not give cat"),
        ("cat,,cot\n", "empty guess"),
        ("cat\ncat\n", "already has line 1"),
        ("cat,c\x1bt\n", r"c\\x1bt"),
    ],
    ids=lambda text: text[:30],
)
def test_a_malformed_tree_is_refused(load, content, message):
    with pytest.raises(InputError, match=message):
        load(content)


def test_a_secret_that_the_tree_lacks_is_named_by_its_clues(load):
    with pytest.raises(Contradiction, match=r"no line .* for cat"):
        load("cat\ncat,cot\n").choose(Wordle().read_position(["cat=---"]))
