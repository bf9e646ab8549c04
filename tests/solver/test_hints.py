import random

import pytest
from small import NINE

from wordsleuth._errors import InputError
from wordsleuth._players.guessers import BestGuesser
from wordsleuth._rules.registry import all_games, make_rules
from wordsleuth._solver.corrections import corrections
from wordsleuth._solver.hints import RankedGuess, hint
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import built_in

POOLS = Pools(Lexicon(NINE), Lexicon(["wool", "zinc"]))


def at(game, clues, missed=""):
    return make_rules(game).read_position(clues.split(), missed)


def test_a_hangman_hint_counts_the_words_that_each_letter_leaves():
    advice = hint(at("hangman", "_oo_", "e"), POOLS)
    assert (advice.remaining, list(advice.candidates)) == (2, ["cool", "good"])
    assert advice.ranking == tuple(RankedGuess(c, 1.0, 1, True, 0.5) for c in "cdgl")
    assert (advice.widened, advice.corrections) == (False, ())


def test_a_word_hint_counts_the_words_that_each_guess_leaves():
    # ally has 0 letters of good, hope and ibex; 1 of beta, cool, else and flew; 2 of deal.
    ranking = {each.guess: each for each in hint(make_rules("jotto").start(4), POOLS, 99).ranking}
    assert ranking["ally"] == RankedGuess("ally", (9 + 16 + 1 + 1) / 9, 4, True, 1 / 9)
    assert (ranking["wool"].candidate, ranking["wool"].chance) == (False, 0)


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize("seed", range(3))
def test_the_first_ranked_guess_is_what_best_plays(game, seed):
    rules, pools = make_rules(game), built_in("kids").pools(3)
    secret, position = pools.likely.random_word(seed=seed), rules.start(3)
    while not position.solved:
        guess = BestGuesser(pools).choose(position)
        for top in (1, 100):
            ranked = [each.guess for each in hint(position, pools, top).ranking]
            assert ranked[0] == guess
            assert len(set(ranked) - set(position.guesses)) == len(ranked) <= top
        position = position.play(guess, rules.clue(guess, secret))
    assert hint(position, pools).ranking == ()


def test_no_wasted_guess_is_ranked():
    assert [each.guess for each in hint(at("wordle", "good=-GG-"), POOLS).ranking] == ["cool"]


def test_a_hint_says_when_it_widens():
    advice = hint(at("wordle", "cool=-GGG"), POOLS)
    assert (list(advice.candidates), advice.widened) == (["wool"], True)


def test_when_nothing_fits_hangman_ranks_letters_by_spelling():
    advice = hint(at("hangman", "blorpi_g"), built_in().pools(8), 3)
    assert (advice.remaining, advice.widened, len(advice.ranking)) == (0, False, 3)
    assert advice.ranking[0].guess == "n"
    assert advice.ranking[0].chance > 0.9


def test_a_negative_top_is_refused():
    with pytest.raises(InputError, match="-1"):
        hint(at("jotto", "ally=1"), POOLS, -1)


def test_an_impossible_clue_is_mended_before_any_other():
    advice = hint(at("wordle", "ally=---- cool=GGGY"), POOLS)
    assert (advice.remaining, advice.ranking) == (0, ())
    first = advice.corrections[0]
    assert (first.turn, first.guess, first.given, first.should_be) == (1, "cool", "GGGY", "-GG-")
    assert list(first.candidates) == ["good"]


def test_the_smallest_slip_comes_first():
    pools = Pools(Lexicon(["abcd", "abxy", "wxyz"]))
    found = corrections(at("jotto", "abcq=4"), pools)
    assert [fix.should_be for fix in found] == ["3", "2", "0"]


def test_a_likely_word_comes_before_an_obscure_one():
    found = corrections(at("jotto", "abcq=1"), Pools(Lexicon(["abxy"]), Lexicon(["wxyz"])))
    assert [list(fix.candidates) for fix in found] == [["abxy"], ["wxyz"]]


def test_a_wrongly_denied_letter_is_found():
    first = corrections(at("hangman", "_oo_", "cgw"), POOLS)[0]
    assert (first.guess, first.given, first.should_be) == ("g", "_oo_", "goo_")


def test_two_wrong_answers_are_mended_one_after_the_other():
    position, pools = at("jotto", "ally=4 good=4 ibex=0"), Pools(Lexicon(["cool"]))
    first = corrections(position, pools)[0]
    assert (first.also_wrong, list(first.candidates)) == (1, ["cool"])
    position = position.corrected(first.turn, first.clue)
    (second,) = corrections(position, pools)
    assert second.also_wrong == 0
    assert position.corrected(second.turn, second.clue).fits("cool")


def test_corrections_may_be_sought_while_an_obscure_word_fits():
    found = corrections(at("wordle", "cool=-GGG"), POOLS)
    assert {fix.should_be for fix in found[:2]} == {"GGGG", "-GG-"}
    assert all("wool" not in fix.candidates for fix in found)


def test_there_is_nothing_to_correct_without_turns_or_words():
    assert corrections(make_rules("jotto").start(4), POOLS) == []
    assert corrections(at("jotto", "fruit=1"), POOLS) == []


@pytest.mark.parametrize("game", ["jotto", "wordle"])
def test_a_slip_is_always_listed_and_each_correction_fits_its_words(game):
    rules, pools, lot = make_rules(game), built_in().pools(5), random.Random(1)
    for _ in range(5):
        secret, *guesses = lot.sample(list(pools.likely), 7)
        position = rules.start(5)
        for guess in guesses:
            position = position.play(guess, rules.clue(guess, secret))
        right = position.turns[2].clue
        position = position.corrected(2, right - 1 if right else 1)
        found = corrections(position, pools)
        assert any((f.turn, f.clue) == (2, right) and secret in f.candidates for f in found)
        for fix in found:
            mended = position.corrected(fix.turn, fix.clue)
            assert set(fix.candidates) == set(mended.candidates(pools.guesses))
