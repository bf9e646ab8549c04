"""Any word may be the answer, some more likely than others."""

import random

import numpy as np
import pytest
from small import NINE

from wordsleuth import (
    BestGuesser,
    Hangman,
    Jotto,
    Lexicon,
    Pools,
    Wordle,
    WordListError,
    arena,
    hint,
)
from wordsleuth._solver.splits import over_members
from wordsleuth._words.sources import built_in

ENGLISH = Pools.english(5)


def weighted(**weights):
    return Lexicon(weights).weighted(weights.values())


def after(secret, *guesses, rules=None):
    position = (rules or Wordle()).start(len(secret))
    for guess in guesses:
        position = position.play(guess, position.rules.clue(guess, secret))
    return position


@pytest.mark.parametrize(("words", "highest"), [(3, 3), (16, 5), (17, 5), (90, 243), (40, 2**60)])
def test_families_are_weighed_as_a_plain_loop_weighs_them(words, highest):
    lot = np.random.default_rng(words)
    table = lot.choice(lot.integers(0, highest, 9), (words, 1100)).astype(np.uint64)
    weights = lot.random(words) + 0.01
    plain = [
        sum(
            own * np.log(weights[clues == clue].sum() / own)
            for clue, own in zip(clues, weights, strict=True)
        )
        for clues in table.T[::50]
    ]
    assert over_members(table, weights, np.log)[::50] == pytest.approx(plain, rel=1e-4, abs=1e-4)


def test_a_rarer_word_is_offered_beside_the_likely_one():
    advice = hint(after("latte", "crane", "limbs", "ladle"), ENGLISH)
    assert (advice.remaining, list(advice.candidates), advice.others[0]) == (1, ["lathe"], "latte")
    assert advice.chances.keys() == {*advice.candidates, *advice.others}
    assert sum(advice.chances.values()) == pytest.approx(1)
    assert list(advice.chances.values()) == sorted(advice.chances.values(), reverse=True)
    assert {each.guess: each.chance for each in advice.ranking}["latte"] == pytest.approx(
        advice.chances["latte"]
    )


@pytest.mark.parametrize(
    ("likelier", "rarer"),
    [
        ("salsa", "aalii"),
        ("crane", "boats"),
        ("crane", "baked"),
        ("fiber", "fibre"),
        ("sushi", "harry"),
    ],
)
def test_chances_follow_frequency_form_and_names(likelier, rarer):
    chances = hint(Wordle().start(5), ENGLISH, top=0).chances
    assert chances[likelier] > 1.5 * chances[rarer]


@pytest.mark.parametrize("rules", [Wordle(), Wordle(hard=True), Wordle(strict=True), Jotto()])
def test_unusual_answers_are_found_within_the_limit(rules):
    result = arena(rules, BestGuesser(ENGLISH), ["salsa", "sushi", "latte", "cyber", "intro"])
    assert result.wins == 5


@pytest.mark.parametrize(
    "pools",
    [
        Pools(NINE, ["wool"]),
        Pools(NINE, built_in().dictionary(4)),
        Pools.english(4, theme="animals"),
    ],
)
def test_a_chosen_list_holds_the_secret_and_its_words_are_equally_likely(pools):
    advice = hint(Wordle().start(4), pools, top=0)
    assert not advice.others
    assert advice.chances == pytest.approx(dict.fromkeys(pools.likely, 1 / len(pools.likely)))


def test_past_an_own_list_the_commonest_word_that_fits_comes_first():
    advice = hint(after("salsa", "crane", "hilts", "balsa"), Pools(["horse"], ENGLISH.dictionary))
    assert (advice.widened, advice.candidates[0], advice.ranking[0].guess) == (
        True,
        "salsa",
        "salsa",
    )


@pytest.mark.parametrize("heavy", ["bill", "hill", "kill"])
def test_a_guesser_goes_for_the_heavy_word(heavy):
    words = weighted(**dict.fromkeys(["bill", "fill", "hill", "kill"], 1) | {heavy: 50})
    assert BestGuesser(words).choose(Wordle().start(4)) == heavy
    assert BestGuesser(words).choose(Hangman().read_position(["_ill"])) == heavy[0]


@pytest.mark.parametrize("rules", [Hangman(26), Jotto(), Wordle(), Wordle(hard=True)])
def test_knowing_the_weights_lowers_the_weighted_cost(rules):
    lot = random.Random(1)
    words = Lexicon(lot.sample(list(ENGLISH.likely), 150))
    weights = [1 / rank**1.5 for rank in range(1, 151)]
    blind, knowing = (
        np.average(
            [row.cost for row in arena(rules, BestGuesser(known), words).rows], weights=weights
        )
        for known in (words, words.weighted(weights))
    )
    assert knowing < blind - 0.1


def test_equal_weights_play_as_none_do():
    words = Lexicon(list(ENGLISH.likely)[:120])
    plain, even = (
        arena(Wordle(), BestGuesser(w), words) for w in (words, words.weighted([7] * 120))
    )
    assert plain.rows == even.rows


@pytest.mark.parametrize("rules", [Hangman(26), Wordle()])
def test_weights_of_any_size_can_be_played(rules):
    words = Lexicon(NINE).weighted(10.0**power for power in range(-300, 300, 70))
    assert arena(rules, BestGuesser(words), words).wins == 9


@pytest.mark.parametrize("weights", [[1], [1, 0], [1, -1], [1, float("nan")], [1, float("inf")]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(WordListError, match="above 0"):
        Lexicon(["cat", "dog"]).weighted(weights)


def test_when_only_a_blocked_word_fits_no_answer_is_blamed():
    advice = hint(after("bitch", "batch", "birch", "pitch"), ENGLISH)
    assert (advice.unshown, advice.remaining, advice.corrections) == (True, 0, ())
    assert not hint(Wordle().read_position(["zzzzz=GGGG-"]), ENGLISH).unshown
