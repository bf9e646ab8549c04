import json
from dataclasses import asdict

import pytest
from small import NINE, small_game

from wordsleuth._games.review import ShownFamily, dodges, review
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players.guessers import BestGuesser
from wordsleuth._rules.registry import all_games

ILL = ["bill", "fill", "hill", "mill"]


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize("host", ["honest", "evil"])
def test_best_play_scores_100_and_the_counts_join_up(game, host):
    played = small_game(game, host=host, seed=1)
    while not played.is_over:
        played.guess(BestGuesser(played.pools).choose(played.position))
    graded = review(played)
    assert [(t.best, t.skill) for t in graded.turns] == [(t.guess, 100) for t in played.turns]
    assert [t.before for t in graded.turns] == [9, *(t.after for t in graded.turns[:-1])]
    assert (graded.skill, graded.secret, graded.secret_fits) == (100, played.secret, True)
    assert json.loads(json.dumps(asdict(graded)))["turns"][-1]["after"] == 1


@pytest.mark.parametrize(
    ("game", "guesses"),
    [("hangman", ["z"]), ("hangman", ["o", "ally"]), ("wordle", ["good", "ally"])],
)
def test_a_wasted_guess_scores_0_and_is_neither_lucky_nor_unlucky(game, guesses):
    turn = review(small_game(game, *guesses)).turns[-1]
    assert (turn.skill, turn.luck, turn.after) == (0, 50, turn.before)


def test_half_a_guess_given_away_scores_50():
    # With two words left, one of them takes 1.5 guesses on average, and a sure probe 2.
    words = ["bill", "fill", "buff"]
    turn = review(small_game("wordle", "mill", "buff", words=[*words, "mill"], secret="fill"))
    assert (turn.turns[1].before, turn.turns[1].skill) == (2, 50)


def test_a_last_guess_that_cannot_win_scores_0():
    game = small_game("wordle", "mill", "buff", words=[*ILL, "buff"], secret="fill", limit=2)
    assert review(game).turns[1].skill == 0


def test_a_good_opener_outscores_a_poor_one():
    def skill(opener):
        game = new_game(Settings("wordle", length=3, secret="dog"))
        game.guess(opener)
        return review(game).skill

    assert skill("tea") > 80 > skill("zoo") > 0


def test_luck_ranks_the_clue_among_those_that_might_have_come():
    def luck(secret):
        return review(small_game("wordle", "bill", words=ILL, secret=secret)).turns[0].luck

    assert (luck("bill"), luck("fill")) == (round(100 * 3.5 / 4), round(100 * 1.5 / 4))


def test_a_hangman_hit_is_luckier_than_a_miss():
    hit, miss = (review(small_game("hangman", "e", secret=s)).luck for s in ("ibex", "cool"))
    assert hit > 50 > miss


def test_a_whole_word_is_graded_by_the_risk_that_it_takes():
    assert review(small_game("hangman", "c", "cool")).turns[1].skill == 100
    gamble = review(small_game("hangman", "cool")).turns[0]
    assert gamble.skill < 50 < 90 < gamble.luck


def test_an_evil_game_shows_the_families_that_the_host_chose_among():
    game = small_game("hangman", "e", host="evil")
    assert review(game).turns[0].families == (
        ShownFamily("____", 3, ("ally", "cool", "good"), True),
        ShownFamily("_e__", 2, ("beta", "deal"), False),
        ShownFamily("__e_", 2, ("flew", "ibex"), False),
        ShownFamily("___e", 1, ("hope",), False),
        ShownFamily("e__e", 1, ("else",), False),
    )
    assert dodges(game) == [review(game).turns[0].families]
    assert review(small_game("hangman", "e")).turns[0].families == ()


def test_a_host_that_ends_on_a_false_word_is_caught(monkeypatch):
    game = small_game("hangman", "e", host="evil", limit=1)
    monkeypatch.setattr(game.host, "reveal", lambda position: "hope")
    assert review(game).secret_fits is False


@pytest.mark.parametrize(
    ("game", "guess"), [("hangman", "e"), ("jotto", "ibex"), ("wordle", "ibex")]
)
def test_an_unfinished_review_is_the_same_whatever_the_secret(game, guess):
    first, *others = (review(small_game(game, guess, secret=s)) for s in ("cool", "good", "zoom"))
    assert others == [first, first]
    assert (first.secret, first.secret_fits) == (None, None)


@pytest.mark.parametrize(
    ("game", "guesses"), [("hangman", "cozm"), ("wordle", ["cool", "ally", "zoom"])]
)
def test_an_unlisted_secret_never_joins_the_candidates(game, guesses):
    graded = review(small_game(game, *guesses, secret="zoom"))
    assert all(set(turn.words) <= set(NINE) for turn in graded.turns)
    assert all(0 <= turn.skill <= 100 and 0 <= turn.luck <= 100 for turn in graded.turns)
    assert (graded.turns[-1].after, graded.secret_fits) == (1, True)


def test_naming_a_word_that_the_computer_did_not_suspect_is_no_blunder():
    assert review(small_game("wordle", "ibex", "zoom", secret="zoom")).turns[1].skill == 100


def test_a_game_without_turns_has_no_grades():
    graded = review(small_game())
    assert (graded.turns, graded.skill, graded.luck) == ((), None, None)
