"""Ranking openers, against a solver that tries everything."""

import shutil
from pathlib import Path

import pytest
from exact.obvious import best_cost, best_total, random_words, replayed_cost, small_lists
from exact.obvious_hangman import price, random_list
from exact.searches import HOPELESS, MODEST, solve

from wordsleuth import Contradiction, Hangman, InputError, Jotto, Lexicon, Wordle
from wordsleuth._solver.exact.model import GOALS, NEVER

ILL = Lexicon(["bill", "fill", "hill", "mill", "pill"])


def values(found):
    return [(each.opener, each.value) for each in found.openers]


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize(
    "rules", [Wordle(4), Wordle(hard=True), Wordle(strict=True), Jotto(5)], ids=str
)
@pytest.mark.parametrize("seed", range(12))
def test_the_best_openers_are_those_of_the_obvious_solver(seed, rules, goal):
    secrets, more = small_lists(seed, secrets=(1, 9), extra=(0, 5))
    start, top = rules.start(len(secrets[0])), 1 + seed % 5
    costs = {word: best_cost(start, secrets, more, goal, word) for word in secrets.union(more)}
    expected = sorted(cost for cost in costs.values() if cost < NEVER)[:top]
    if not expected:
        with pytest.raises(Contradiction):
            solve(start, secrets, more, goal=goal, top=top)
        return
    found = solve(start, secrets, more, goal=goal, top=top, jobs=1 + seed % 2)
    assert [each.value for each in found.openers] == expected
    assert all(each.value == each.lower_bound == costs[each.opener] for each in found.openers)
    assert found.ranking_proved
    assert replayed_cost(start, found.tree, secrets, more, goal) == found.value == expected[0]
    assert found.opener == found.openers[0].opener


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize("seed", range(12))
def test_hangman_letters_are_ranked(seed, goal):
    words = random_list(seed)
    costs = {letter: price(letter, words, goal) for letter in Hangman().alphabet.letters}
    found = solve(Hangman().start(len(words[0])), words, goal=goal, top=4)
    assert [each.value for each in found.openers] == sorted(costs.values())[:4]
    assert all(each.proved and each.value == costs[each.opener] for each in found.openers)


def test_an_opener_s_cost_adds_up_over_the_boards():
    words = Lexicon(["a", "cat", "cot", "dog", "bill", "ball", "bolt"])
    found = solve(Hangman(), words, opener=["z", "a", "o"])
    assert dict(values(found)) == {c: solve(Hangman(), words, opener=c).value for c in "zao"}
    assert values(solve(Hangman(), words, top=26))[0][1] <= values(found)[0][1]


def test_given_openers_get_the_values_that_they_have_alone():
    openers = list(MODEST)[:4]
    alone = {opener: solve(Jotto(), MODEST, opener=opener).value for opener in openers}
    together = solve(Jotto(), MODEST, opener=[*openers, openers[0].upper()])
    assert (len(together.openers), dict(values(together))) == (4, alone)
    assert [value for _, value in values(together)] == sorted(alone.values())
    assert values(solve(Jotto(), MODEST, opener=openers, top=1))[0][1] == min(alone.values())


def test_an_opener_that_cannot_keep_to_the_limit_comes_last_and_is_proved_so():
    found = solve(Wordle(3), ILL, ["hump", "zzzz"], opener=["zzzz", "hump"])
    assert values(found) == [("hump", 11), ("zzzz", None)]
    assert (found.openers[1].lower_bound, found.openers[1].proved) == (None, True)
    with pytest.raises(Contradiction, match="opens with zzzz or zzzy"):
        solve(Wordle(3), ILL, ["zzzy", "zzzz"], opener=["zzzz", "zzzy"])


def test_without_time_each_opener_has_a_value_and_none_is_called_proved():
    found = solve(Jotto(), HOPELESS, top=3, seconds=0)
    assert [each.lower_bound < each.value for each in found.openers] == [True] * 3
    assert not any(each.proved for each in found.openers)
    assert not found.ranking_proved


def test_a_ranking_resumes_and_may_grow(tmp_path):
    path, whole = tmp_path / "saved", solve(Jotto(), MODEST, top=5)
    assert not solve(Jotto(), MODEST, top=2, nodes=50, jobs=1, checkpoint=path).ranking_proved
    resumed = solve(Jotto(), MODEST, top=5, checkpoint=path)
    assert [each.value for each in resumed.openers] == [each.value for each in whole.openers]
    assert solve(Jotto(), MODEST, top=5, checkpoint=path).nodes == resumed.nodes
    with pytest.raises(InputError, match="for other words, rules, goal or opener"):
        solve(Jotto(), MODEST, opener=list(MODEST)[:2], checkpoint=path)


def test_a_stored_ranking_opens(tmp_path):
    path = shutil.copy(Path(__file__).with_name("fixtures") / "ranking-1.saved", tmp_path)
    found = solve(Wordle(), ILL, ["hump"], opener=["pill", "hump"], seconds=0, checkpoint=path)
    assert (values(found), found.ranking_proved) == ([("hump", 11), ("pill", 14)], True)


@pytest.mark.parametrize("seed", range(3))
def test_a_long_list_of_guesses_gives_the_obvious_total(seed):
    # Past a thousand guesses, the candidates are reordered before they are compared.
    secrets = Lexicon(random_words(4, "abcde", 30, seed))
    more = [word for word in random_words(4, "abcdefgh", 1200, seed) if word not in secrets]
    assert solve(Wordle(), secrets, more, top=2).value == best_total(Wordle(), secrets, more)


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        (ILL, {"top": 0}, "1 or more: 0"),
        (ILL, {"opener": []}, "empty"),
        (ILL, {"opener": ["bill", "will"]}, "will"),
        (Lexicon(["cat", "bill"]), {"top": 2}, "several lengths"),
    ],
)
def test_a_ranking_that_makes_no_sense_is_refused(words, options, message):
    with pytest.raises(InputError, match=message):
        solve(Wordle(), words, **options)
