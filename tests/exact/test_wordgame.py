"""The word-game kernel, held to a solver that tries everything."""

import itertools
import random
from collections import Counter

import numpy as np
import pytest
from exact.obvious import best_cost, best_total, random_words, replayed_cost, small_lists
from exact.searches import solve

from wordsleuth._errors import Contradiction
from wordsleuth._rules.families import families
from wordsleuth._rules.jotto import Jotto
from wordsleuth._rules.wordle import Wordle
from wordsleuth._solver.exact.analyst import Analyst
from wordsleuth._solver.exact.model import GOALS, NEVER, Meter
from wordsleuth._words.lexicon import Lexicon

MODES = {
    "jotto": lambda limit: Jotto(limit),
    "wordle": lambda limit: Wordle(limit),
    "hard": lambda limit: Wordle(limit, hard=True),
    "strict": lambda limit: Wordle(limit, strict=True),
}
every_mode = pytest.mark.parametrize("mode", MODES)
every_goal = pytest.mark.parametrize("goal", GOALS)


def kernel_and_root(position, secrets, guesses, goal):
    kernel = Analyst(position, secrets, guesses, goal).kernel
    return kernel, kernel.node(position, np.arange(len(secrets), dtype=np.int32))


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


@every_mode
@every_goal
def test_bounds_hold_at_any_node_limit_and_with_almost_no_cache(mode, goal):
    unproved = 0
    for seed in range(1000, 1020):
        secrets, guesses = small_lists(seed, secrets=(10, 13), extra=(0, 3))
        position = MODES[mode](4 + seed % 3).start(len(secrets[0]))
        truth = best_cost(position, secrets, guesses, goal)
        for nodes in (0, 1, 3, 10, 40):
            found = check(position, secrets, guesses, goal, truth, nodes=nodes, memory=seed % 2)
            unproved += found is not None and not found.proved
        check(position, secrets, guesses, goal, truth, memory=0, jobs=2)
    assert unproved > 5


@every_mode
@every_goal
def test_a_kernel_that_is_stopped_again_and_again_stays_truthful(mode, goal):
    for seed in range(2000, 2015):
        secrets, guesses = small_lists(seed, secrets=(10, 13), extra=(0, 3))
        position = MODES[mode](5).start(len(secrets[0]))
        truth = best_cost(position, secrets, guesses, goal)
        kernel, root = kernel_and_root(position, secrets, guesses, goal)
        for nodes, effort, slack in itertools.product(range(1, 30, 2), (0, 2, None), (0, 1, 3)):
            found = kernel.search(root, min(truth + slack, NEVER), effort, Meter(nodes))
            assert found.lower <= truth <= found.upper
        assert kernel.search(root, truth, None, Meter()).lower == truth


@every_mode
@every_goal
def test_a_game_under_way(mode, goal):
    for seed in range(3000, 3040):
        draw = random.Random(seed)
        secrets, guesses = small_lists(seed, secrets=(10, 14), length=4)
        start = MODES[mode](draw.randint(3, 6)).start(4)
        guess = "".join(draw.choices("abcxyz", k=4))  # as a rule, in neither list
        position = start.play(guess, families(start, guess, secrets)[0].clue)
        if position.solved:
            continue
        truth = best_cost(position, secrets, guesses, goal)
        check(position, secrets, guesses, goal, truth)
        assert Analyst(start, secrets, guesses, goal).bounds(position, Meter()).lower == truth


@every_mode
def test_many_guesses_are_scanned_in_blocks_and_pruned(mode):
    for seed in range(4000, 4010):
        secrets, guesses = small_lists(seed, secrets=(7, 8), extra=(130, 140), length=4)
        position, goal = MODES[mode](3).start(4), GOALS[seed % 3 == 0]
        check(position, secrets, guesses, goal, best_cost(position, secrets, guesses, goal))


@pytest.mark.parametrize(
    ("rules", "length", "letters", "size", "extra"),
    [
        (Jotto(), 4, "abcdefghij", 24, 10),
        (Jotto(4), 3, "abcdefghijkl", 22, 20),
        (Wordle(), 3, "abcdefghijkl", 40, 150),
        (Wordle(3), 4, "abcdefghijklmn", 90, 40),
        (Wordle(), 7, "abcdefg", 270, 20),
        (Wordle(), 12, "abcde", 330, 0),  # more clues than a byte holds
    ],
)
def test_longer_lists_agree_with_a_plain_search(rules, length, letters, size, extra):
    words = random_words(length, letters, size + extra)
    secrets, guesses = Lexicon(words[:size]), Lexicon(words[size:])
    position, truth = rules.start(length), best_total(rules, secrets, guesses)
    check(position, secrets, guesses, "total", truth)
    kernel, root = kernel_and_root(position, secrets, guesses, "total")
    assert kernel.search(root, NEVER, None, Meter())[:2] == (truth, truth)


@pytest.mark.parametrize("size", [5, 40, 255, 256, 600])
@pytest.mark.parametrize(("rules", "length"), [(Jotto(), 5), (Wordle(), 5), (Wordle(), 11)])
def test_every_kind_of_scan_counts_the_groups(rules, length, size):
    secrets = Lexicon(random_words(length, "abcdefgh", 600))
    kernel, root = kernel_and_root(rules.start(length), secrets, None, "total")
    node = root._replace(members=root.members[-size:])
    clues = rules.clue_table(secrets, secrets.take(node.members))
    floor = kernel._shared.floor
    for guess, bound in kernel.openers(node)[::7]:
        sizes = Counter(clues[secrets.index(guess)].tolist())
        sizes.pop(rules.winning_clue("a" * length), None)
        assert size + sum(2 * m - 1 for m in sizes.values()) <= bound
        assert bound <= size + sum(floor[m] for m in sizes.values())


def test_a_tight_limit_in_jotto():
    """Here the search works out how much room these very words leave for a group."""
    outcomes = set()
    for seed in range(20):
        words = random_words(4, "abcdefghi", 60, seed)
        secrets = Lexicon(list({"".join(sorted(word)): word for word in words}.values())[:13])
        position, guesses = Jotto(3).start(4), Lexicon(words[50:])
        truth = best_cost(position, secrets, guesses, "worst")
        kernel, root = kernel_and_root(position, secrets, guesses, "worst")
        found = kernel.search(root, NEVER, None, Meter())
        assert (found.upper, found.lower == NEVER) == (truth, truth == NEVER)
        outcomes.add(truth)
    assert outcomes == {3, NEVER}


def test_anagrams_must_be_guessed_one_by_one():
    anagrams = Lexicon(["least", "slate", "stale", "steal", "tales", "teals"])
    assert solve(Jotto(), anagrams).value == 1 + 2 + 3 + 4 + 5 + 6
    assert solve(Jotto(), anagrams, goal="worst").value == 6


def test_hard_mode_cannot_step_outside_a_trap():
    secrets = Lexicon(["bill", "fill", "hill", "mill", "pill"])
    guesses = Lexicon(["hump"])
    assert solve(Wordle(), secrets, guesses, opener="bill", goal="worst").value == 3
    assert solve(Wordle(hard=True), secrets, guesses, opener="bill", goal="worst").value == 5
