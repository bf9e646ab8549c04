import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest
from exact.obvious_hangman import obvious, price, random_list
from exact.searches import solve

from wordsleuth._errors import WordListError
from wordsleuth._rules.base import Position
from wordsleuth._rules.hangman import Hangman, places
from wordsleuth._solver.exact.analyst import Analyst
from wordsleuth._solver.exact.model import GOALS, NEVER, Meter
from wordsleuth._words.lexicon import Lexicon, shape_of

CYRILLIC_AND_GREEK = "абвгдежзиклмнопрстуфхцчшщыэюяαβγδεζηθικλμνξοπρτυφχψω"


def analyst_of(words, goal, memory=1 << 20):
    lexicon = Lexicon(words)
    position = Position(Hangman(alphabet=lexicon.alphabet), shape_of(words[0]))
    return Analyst(position, lexicon, goal=goal, memory=memory), position


def solved(words, goal, memory=1 << 20):
    analyst, position = analyst_of(words, goal, memory)
    lower, upper, _ = analyst.bounds(position, Meter())
    assert lower == upper
    return upper


def replay(kernel, node, budget, effort):
    """Return the cost of the strategy that the kernel's guesses make up."""
    if kernel.ending(node):
        return 0
    _, upper, guess = kernel.search(node, budget, effort, Meter())
    assert upper < budget
    if kernel.problem.goal == "worst":
        branches = kernel.split(node, guess)
        return max(fee + replay(kernel, to, upper - fee + 1, effort) for fee, to in branches)
    branches = kernel.split(node, guess)
    cost = sum(fee * len(to.members) + replay(kernel, to, NEVER, effort) for fee, to in branches)
    assert cost == upper
    return cost


@pytest.mark.parametrize("goal", GOALS)
def test_values_and_strategies_match_the_obvious_solver(goal):
    for seed in range(300):
        words = random_list(seed)
        analyst, position = analyst_of(words, goal)
        value, node = obvious(words, goal), analyst.node(position)
        assert analyst.bounds(position, Meter())[:2] == (value, value), words
        if seed % 4 == 0:
            assert replay(analyst.kernel, node, value + 1, None) == value


@pytest.mark.parametrize("goal", GOALS)
def test_solve_gives_a_fair_tree_for_all_lengths_and_shapes_at_once(goal):
    for seed in range(0, 60, 3):
        words = [*random_list(seed), *random_list(seed + 1), "a-b", "a-c", "b-c", "ab c"]
        words, boards = list(dict.fromkeys(words)), {}
        for word in words:
            boards.setdefault(shape_of(word), []).append(word)
        join = sum if goal == "total" else max
        value = join(obvious(tuple(board), goal) for board in boards.values())
        found = solve(Hangman(), Lexicon(words), goal=goal, jobs=1, memory=seed % 2)
        assert (found.value, found.proved) == (value, True)
        assert [line[-1] for line in found.tree] == words
        assert join(misses_along(found.tree)) == value


def misses_along(tree):
    """Yield each line's misses, having checked that no guess depends on what is still hidden."""
    moves = {}
    for *letters, secret in tree:
        seen = (shape_of(secret),)
        for letter in letters:
            assert moves.setdefault(seen, letter) == letter
            seen += (places(letter, secret),)
        assert moves.setdefault(seen, [secret]) == [secret]
        yield seen.count(0)


@pytest.mark.parametrize("goal", GOALS)
def test_the_strategy_is_read_from_the_cache(goal):
    for seed in range(100):
        words = random_list(seed)
        analyst, position = analyst_of(words, goal)
        value = analyst.bounds(position, Meter()).upper
        node = analyst.node(position)
        analyst.kernel.search(node, value + 1, None, Meter())
        cost, lines = analyst.kernel.strategy(node, None)
        assert cost == value == (sum if goal == "total" else max)(misses_along(lines))


@pytest.mark.parametrize("goal", GOALS)
def test_bounds_are_honest_at_any_node_limit_effort_and_budget(goal):
    for seed in range(200):
        words, lot = random_list(seed), random.Random(seed)
        if len(words) == 1:
            continue
        analyst, position = analyst_of(words, goal, memory=lot.choice([64, 1024, 1 << 20]))
        node = analyst.node(position)
        for nodes in (0, 1, 2, 3, 5, 8, 20, 50, None):
            first = lot.choice([None, None, lot.choice("abcz")])
            value = price(first, words, goal) if first else obvious(words, goal)
            budget = lot.choice([NEVER, value - 1, value, value + 1, value + 2])
            effort = lot.choice([None, None, None, 0, 1, 2])
            lower, upper, guess = analyst.kernel.search(node, budget, effort, Meter(nodes), first)
            assert lower <= value <= upper, (words, nodes)
            assert upper == NEVER or price(guess, words, goal) <= upper
            if nodes is effort is None:
                assert upper < budget or lower >= budget


@pytest.mark.parametrize("goal", GOALS)
def test_a_narrow_search_keeps_its_promise(goal):
    for seed in range(40):
        words = random_list(seed)
        analyst, position = analyst_of(words, goal)
        kernel, node = analyst.kernel, analyst.node(position)
        for effort in filter(kernel.breadth, range(3)):
            upper = kernel.search(node, NEVER, effort, Meter()).upper
            assert obvious(words, goal) <= replay(kernel, node, upper + 1, effort) <= upper


@pytest.mark.parametrize("goal", GOALS)
def test_later_positions_also_after_a_wrong_whole_word(goal):
    for seed in range(150):
        words, lot = random_list(seed), random.Random(seed)
        analyst, position = analyst_of(words, goal)
        secret = lot.choice(words)
        for guess in lot.sample([*words, *"abcdef"], 4):
            position = position.play(guess, position.rules.clue(guess, secret))
            value = obvious(tuple(filter(position.fits, words)), goal)
            assert analyst.bounds(position, Meter())[:2] == (value, value), (words, position)


@pytest.mark.parametrize("goal", GOALS)
def test_letters_past_the_thirty_second_and_places_up_to_the_last(goal):
    # Fillers are commoner than the letters that matter, which then get the highest numbers.
    for seed in range(40):
        words = random_list(seed)
        filler = (CYRILLIC_AND_GREEK[: 26 + seed % 27] * 3)[: 64 - len(words[0])]
        assert solved([filler + word for word in words], goal) == obvious(words, goal)


def test_a_wide_search_for_the_total_bounds_a_large_list_by_its_parts():
    lot = random.Random(2)
    words = tuple({"".join(lot.choices("abcdefghij", k=4)): 0 for _ in range(400)})
    analyst, position = analyst_of(words, "total")
    node = analyst.node(position)
    quick, wide = (analyst.kernel.search(node, NEVER, effort, Meter()) for effort in (0, 1))
    assert quick.lower < wide.lower <= solved(words, "total") <= wide.upper <= quick.upper


def test_openers_searched_as_separate_jobs_give_the_same_total():
    for seed in range(6):
        lot = random.Random(seed)
        words = tuple({"".join(lot.choices("abcdefgh", k=3)): 0 for _ in range(90)})
        analyst, position = analyst_of(words, "total")
        assert len(analyst.kernel.openers(analyst.node(position))) == 8
        for nodes in (0, 100, 1000, None):
            found = solve(position, Lexicon(words), jobs=2, nodes=nodes)
            assert found.lower_bound <= obvious(words, "total") <= found.value
        assert found.proved


def test_a_checkpoint_carries_the_work_inside_a_job(tmp_path):
    lot = random.Random(3)
    words = Lexicon("".join(lot.choices("abcdefghijklmno", k=2)) for _ in range(120))
    search = partial(solve, Hangman(), words, goal="worst", jobs=1)
    whole = search()
    for _ in range(8):
        found = search(nodes=whole.nodes // 4, checkpoint=tmp_path / "search")
    assert not search(nodes=whole.nodes // 4).proved
    assert (found.value, found.proved) == (whole.value, True)


def test_sixty_four_letters_are_searched_and_more_are_refused():
    letters = [chr(0x4E00 + number) for number in range(65)]
    assert solved(letters[:64], "worst") == 63
    assert solved(letters[:64], "total") == 63 * 64 // 2
    with pytest.raises(WordListError, match=r"64 different letters at most.* have 65"):
        solved(letters, "worst")


def test_phrases():
    words = ("ice cap", "ice car", "ice bar", "ace bar", "tea cup")
    assert [solved(words, goal) for goal in GOALS] == [obvious(words, goal) for goal in GOALS]


def test_threads_share_a_small_cache():
    lot = random.Random(1)
    words = tuple({"".join(lot.choices("abcdefghijk", k=3)): 0 for _ in range(90)})
    for goal in GOALS:
        analyst, position = analyst_of(words, goal, memory=1 << 14)
        with ThreadPoolExecutor(4) as threads:
            jobs = [threads.submit(analyst.bounds, position, Meter(), first) for first in "abcdef"]
        found = np.array([job.result()[:2] for job in jobs])
        assert found.T.tolist() == [[price(first, words, goal) for first in "abcdef"]] * 2
