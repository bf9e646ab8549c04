"""The word-game kernel, held to a solver that tries everything."""

import random

import pytest
from exact.obvious import best_cost, replayed_cost, small_lists

from wordsleuth.errors import Contradiction
from wordsleuth.rules.jotto import Jotto
from wordsleuth.rules.wordle import Wordle
from wordsleuth.solver.exact.model import GOALS, NEVER
from wordsleuth.solver.exact.solve import solve

MODES = {
    "jotto": lambda limit: Jotto(limit),
    "wordle": lambda limit: Wordle(limit),
    "hard": lambda limit: Wordle(limit, hard=True),
}
every_mode = pytest.mark.parametrize("mode", MODES)
every_goal = pytest.mark.parametrize("goal", GOALS)


def check(position, secrets, guesses, goal, truth, **options):
    """Solve, and check the bounds against the truth and the tree against the rules."""
    try:
        found = solve(position, secrets, guesses, goal=goal, **{"jobs": 1} | options)
    except Contradiction:
        assert truth == NEVER
        return None
    assert found.lower_bound <= truth
    if found.value is not None:
        assert truth <= found.value == replayed_cost(position, found.tree, secrets, guesses, goal)
    assert found.proved or "nodes" in options
    return found


@every_mode
@every_goal
def test_small_lists_agree_with_the_obvious_solver(mode, goal):
    impossible = 0
    for seed in range(200):
        draw = random.Random(seed)
        secrets, guesses = small_lists(seed)
        position = MODES[mode](draw.choice([2, 3, 3, 4, 4, 5, 6])).start(len(secrets[0]))
        opener = draw.choice([None, None, draw.choice([*secrets, *guesses])])
        truth = best_cost(position, secrets, guesses, goal, opener)
        found = check(position, secrets, guesses, goal, truth, opener=opener)
        assert found is None or opener in (None, found.opener)
        impossible += found is None
    assert 10 < impossible < 150
