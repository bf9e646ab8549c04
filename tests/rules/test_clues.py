from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsleuth import Hangman, InputError, Jotto, Position, Wordle, common_count
from wordsleuth._words.lexicon import from_folded

MANY_LETTERS = "abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξοπρστυφχψωабвгдежзиклмнопрстуфхцчшщ漢字𐐨"


@pytest.mark.parametrize(
    ("game", "guess", "secret", "clue"),
    [
        ("jotto", "mirth", "horse", "2"),
        ("jotto", "moose", "horse", "3"),
        ("jotto", "short", "horse", "4"),
        ("jotto", "seems", "horse", "2"),
        ("jotto", "sissy", "glass", "2"),
        ("jotto", "steal", "least", "5"),
        ("jotto", "LEAST", "least", "correct"),
        ("wordle", "geese", "those", "---GG"),
        ("wordle", "added", "dread", "YY-YG"),
        ("wordle", "label", "skill", "Y---G"),
        ("wordle", "error", "elder", "G---G"),
        ("wordle", "cafes", "cafés", "GGGGG"),
        ("hangman", "o", "cool", "_oo_"),
        ("hangman", "v", "Vogel", "V____"),
        ("hangman", "c", "ice cream", "_c_ c____"),
        ("hangman", "pool", "cool", "____"),
        ("hangman", "yo-yo", "yo-yo", "yo-yo"),
    ],
)
def test_score(run, game, guess, secret, clue):
    assert run("score", game, guess, secret) == (0, clue + "\n", "")


@given(st.text("abcde", max_size=12), st.text("abcde", max_size=12))
def test_common_count_is_the_size_of_the_multiset_intersection(first, second):
    shared = (Counter(first) & Counter(second)).total()
    assert common_count(first, second) == common_count(second.upper(), first) == shared


def word_lists(length, separators=""):
    """Few letters make many repeats; many letters overflow any fixed-width mask."""
    alphabets = st.sampled_from(["ab", "abcde", MANY_LETTERS])
    words = alphabets.map(
        lambda letters: st.text(letters + separators, min_size=length, max_size=length)
    )
    return words.flatmap(lambda word: st.lists(word, min_size=1, max_size=12, unique=True))


def assert_table_is_plain(rules, guesses, secrets):
    table = rules.clue_table(from_folded(guesses), from_folded(secrets))
    assert table.tolist() == [[rules.clue(g, secret) for secret in secrets] for g in guesses]


@pytest.mark.parametrize("rules", [Jotto(), Wordle()], ids=["jotto", "wordle"])
@given(st.integers(2, 12).flatmap(word_lists))
def test_word_clue_tables_equal_the_plain_rules(rules, words):
    assert_table_is_plain(rules, words, words[1:] or words)


@pytest.mark.parametrize("rules", [Jotto(), Wordle()], ids=["jotto", "wordle"])
@pytest.mark.parametrize("length", range(2, 13))
def test_word_clue_tables_at_every_length(rules, length):
    text = "aababbabaaabbb" + MANY_LETTERS + MANY_LETTERS[::-1]
    words = list(dict.fromkeys(text[i : i + length] for i in range(0, len(text) - length, 3)))
    assert_table_is_plain(rules, words, words)


@given(st.integers(1, 64).flatmap(lambda length: word_lists(length, " -")))
def test_hangman_clue_tables_equal_the_plain_rules(words):
    assert_table_is_plain(Hangman(), list(dict.fromkeys([*MANY_LETTERS, *words])), words)


@pytest.mark.parametrize("length", [8, 9, 16, 17, 32, 33, 63, 64])
def test_hangman_masks_keep_their_last_place(length):
    assert_table_is_plain(Hangman(), ["a", "b"], ["a" * length, "b" * (length - 1) + "a"])


@pytest.mark.parametrize("guess", ["abcd", "aabc", "abab", "aaab", "aaaa", "abca"])
def test_a_wordle_clue_is_possible_just_when_some_string_gives_it(guess):
    rules = Wordle()
    given_by_some = {rules.clue(guess, "".join(secret)) for secret in product("abcdz", repeat=4)}
    assert {clue for clue in range(81) if rules.is_possible(guess, clue)} == given_by_some


@pytest.mark.parametrize(
    ("rules", "guess", "typed", "clue"),
    [
        (Wordle(), "added", "yy.yg", "YY-YG"),
        (Wordle(), "added", "Y Y B Y G", "YY-YG"),
        (Wordle(), "added", "🟨🟨⬛\ufe0f🟨🟩", "YY-YG"),
        (Wordle(), "added", "🟦🟦⬜🟦🟧", "YY-YG"),
        (Jotto(), "added", " Correct ", "correct"),
        (Jotto(), "added", "5", "5"),
        (Hangman(), "o", ".OO..", "_oo__"),
        (Hangman(), "o", "_ o o _ _", "_oo__"),
        (Hangman(), "o", "2, 3", "_oo__"),
        (Hangman(), "o", "no", "_____"),
        (Hangman(), "o", "0", "_____"),
    ],
)
def test_ways_to_type_a_clue(rules, guess, typed, clue):
    start = rules.start(5)
    assert rules.clue_text(start, guess, rules.read_clue(start, guess, typed)) == clue


@pytest.mark.parametrize(
    ("position", "guess", "typed"),
    [
        (Wordle().start(5), "added", "GGGG"),
        (Wordle().start(5), "added", "GGZGG"),
        (Jotto().start(5), "added", "6"),
        (Jotto().start(5), "added", "-1"),
        (Jotto().start(5), "added", "²"),
        (Hangman().start(4), "o", "_oo"),
        (Hangman().start(4), "o", "_oa_"),
        (Hangman().start(4), "o", "5"),
        (Hangman().start(4).play("c", 1), "o", "_oo_"),
        (Position(Hangman(), "__-__"), "o", "_oo__"),
    ],
)
def test_a_clue_of_the_wrong_shape_is_quoted(position, guess, typed):
    with pytest.raises(InputError, match=f'"{typed}"'):
        position.rules.read_clue(position, guess, typed)


@pytest.mark.parametrize("typed", ["ooo_", "1", "1 2"])
def test_a_place_that_is_taken_questions_the_earlier_answer(typed):
    with pytest.raises(InputError, match=r"Place 1 already holds c\. Was that answer wrong"):
        Hangman().read_clue(Hangman().start(4).play("c", 1), "o", typed)


def test_x_marks_an_absent_letter():
    clues = [Wordle().read_position([f"crane={typed}"]) for typed in ("--Y-G", "XXYXG", "x-yXg")]
    assert len(set(clues)) == 1


def test_places_count_letters_and_pass_over_spaces():
    position = Hangman().read_position(["__ _-__"])
    clue = Hangman().clue("e", "un o-ef")
    assert Hangman().describe(position, "e", clue) == "e is in place 4"
    assert Hangman().read_clue(position, "e", "4") == clue
