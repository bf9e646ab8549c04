"""Deadlines and interruptions, which are the same for every game."""

import dataclasses

import pytest
from exact.searches import HOPELESS, MODEST, assert_is_an_answer, solve

from wordsleuth._errors import Contradiction, InputError
from wordsleuth._rules.jotto import Jotto
from wordsleuth._rules.wordle import Wordle
from wordsleuth._words.lexicon import Lexicon


def test_there_is_an_answer_even_without_time():
    found = solve(Jotto(), HOPELESS, seconds=0)
    assert_is_an_answer(found)
    assert not found.proved
    assert not found.interrupted
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.value = 1


def test_more_nodes_narrow_the_bounds_and_one_job_repeats_itself():
    little, much, again = (solve(Jotto(), HOPELESS, nodes=n, jobs=1) for n in (0, 30_000, 30_000))
    assert little.lower_bound < much.lower_bound < much.value < little.value
    assert 30_000 <= much.nodes < 32_000
    assert dataclasses.replace(again, seconds=much.seconds) == much


def test_the_deadline_stops_jobs_under_way():
    seen = []
    found = solve(Jotto(), HOPELESS, seconds=0.3, jobs=3, progress=seen.append)
    assert_is_an_answer(found)
    assert [step.value for step in seen] == sorted((step.value for step in seen), reverse=True)
    assert all(step.lower_bound <= found.lower_bound for step in seen)


def test_ctrl_c_gives_the_best_so_far():
    def interrupt(_):
        raise KeyboardInterrupt

    found = solve(Jotto(), HOPELESS, progress=interrupt)
    assert_is_an_answer(found)
    assert found.interrupted


def test_threads_find_the_same_value():
    alone, together = (solve(Jotto(), MODEST, jobs=jobs) for jobs in (1, 4))
    assert alone.proved
    assert (together.value, together.proved) == (alone.value, True)
    assert_is_an_answer(together, MODEST)


def test_words_of_several_lengths_are_solved_apart():
    short, long = ["cat", "cot", "cut", "dog"], ["bill", "fill", "hill"]
    apart = [solve(Wordle(), Lexicon(words)).value for words in (short, long)]
    found = solve(Wordle(), Lexicon([*long, "ice cream", *short]))
    assert (found.value, found.secrets, found.opener) == (sum(apart), 7, None)
    assert [line[-1] for line in found.tree] == [*long, *short]


def test_an_impossible_demand_is_said_plainly():
    with pytest.raises(Contradiction, match="No strategy finds all 400 secrets within 4 guesses"):
        solve(Jotto(4), HOPELESS)


def test_a_finished_game_is_refused():
    with pytest.raises(InputError, match="already been found"):
        solve(Jotto().read_position([f"{MODEST[0]}=correct"]), MODEST)
