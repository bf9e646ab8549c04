"""Branch and bound on the total number of guesses.

Every function that takes a `budget` either finds a strategy under it, or a lower bound that meets
it, unless the meter runs out. The `worst` goal is the same search, asked only whether any strategy
fits the guesses left; an upper bound under `NEVER` then means yes, and nothing more.
"""

from wordsleuth._solver.exact.jit.cache import recall, remember
from wordsleuth._solver.exact.jit.compiling import entry, inlined, step
from wordsleuth._solver.exact.jit.references import by_reference
from wordsleuth._solver.exact.model import ALLOWED, NEVER, USED
from wordsleuth._solver.exact.wordgame import scan
from wordsleuth._solver.exact.wordgame.families import closed_form, enter, hashes, open_families
from wordsleuth._solver.exact.wordgame.prune import prune
from wordsleuth._solver.exact.wordgame.scan import BYTE
from wordsleuth._solver.exact.wordgame.second_look import second_look
from wordsleuth._solver.exact.wordgame.space import EXHAUSTIVE, GREEDY, SCORE, Ints, Space, Table

ANY_GUESS, SURVEY_ONLY = -1, -2
_WORTH_PRUNING = 24


@step
def _is_spent(space: Space) -> bool:
    return bool(space.meter[USED] >= space.meter[ALLOWED])


@inlined
def _look_one_ahead(space: Space, table: Table, members: Ints, depth: int, left: int) -> int:
    """Return the lowest bound of any guess: a lower bound for the family."""
    size = len(members)
    space.meter[USED] += 1
    ceiling = size * left + 1
    if scan.is_pairwise(space, size) and not space.hard:
        repeats = scan.fewest_repeats(space, table, members, min(size, ceiling - 2 * size))
        # A candidate saves one guess, which counts only if it has as few repeats as any guess.
        lower = 2 * size + repeats
        if left > 2 or not repeats:
            lower -= scan.best_candidate(space, table, members, repeats + 1)[0] == repeats
    else:
        if size > BYTE and space.features.size:
            table, members = prune(space, table, members, depth)
        lower = scan.survey(space, table, members, depth, left, ceiling)
    return lower if lower < ceiling else NEVER


@step
def _bound_families(
    space: Space,
    table: Table,
    guess: int,
    count: int,
    depth: int,
    left: int,
    largest: int,
    slack: int,
) -> int:
    """Raise the open families' bounds by a look ahead, until they gain `slack`. Return the gain."""
    gain = 0
    for record in space.families[depth, :count]:
        size = record.size
        if gain >= slack or _is_spent(space):
            break
        if not record.scanned and size <= largest:
            family = enter(space, table, record, guess, depth)
            lower = max(record.lower, _look_one_ahead(space, table, family, depth + 1, left - 1))
            remember(space.cache, record.key, record.check, lower, NEVER, 0, size)
            gain, record.lower = gain + lower - record.lower, lower
    return gain


@inlined
def _try_guess(
    space: Space,
    table: Table,
    members: Ints,
    column: int,
    depth: int,
    left: int,
    effort: int,
    budget: int,
) -> tuple[int, bool]:
    """Return a lower bound on the total with this guess, and whether it is met under the budget."""
    space.meter[USED] += 1
    guess = table.words[column]
    # Step 1. Bound every family cheaply before searching any: most guesses end here.
    count, total = open_families(space, table, members, column, depth, left, effort, budget)
    if count > 1 and not space.any_will_do and budget <= len(members) * left:
        # With few clues, the bound of a large family is too far off to help a narrow search.
        largest = len(members) if effort == EXHAUSTIVE else 2 * space.branching
        total += _bound_families(space, table, guess, count, depth, left, largest, budget - total)
    # Step 2. Search each family, with the budget that the bounds of the others leave to it.
    solved = 0
    while solved < count and total < budget:
        # The largest is the likeliest not to fit; for a total, the small ones gain most cheaply.
        record = space.families[depth, count - 1 - solved if space.any_will_do else solved]
        family = enter(space, table, record, guess, depth)
        others = total - record.lower
        lower, upper, _ = _search(
            space, table, family, depth + 1, left - 1, effort, budget - others
        )
        total = others + lower
        if upper >= budget - others or (lower < upper and not space.any_will_do):
            break  # the family cannot meet its budget, or the meter ran out before it was settled
        solved += 1
    return min(total, NEVER), solved == count and total < budget


@step
def _search(
    space: Space, table: Table, members: Ints, depth: int, left: int, effort: int, budget: int
) -> tuple[int, int, int]:
    """Return a lower bound, an upper bound and the guess that meets the upper one."""
    size = len(members)
    left = min(left, size)
    ceiling = size * left + 1  # whatever fits the guesses left costs less than this
    budget = min(budget, ceiling)

    # Step 1. Ask the closed forms, then the cache.
    lower, upper, best = closed_form(space, table, members, left)
    if upper < NEVER or lower >= budget:
        return (lower if lower < ceiling else NEVER), upper, best
    key, check = hashes(space, table, members, depth, left, effort)
    cached, upper, best = recall(space.cache, key, check)
    lower = max(lower, cached)
    if lower >= min(budget, upper) or (space.any_will_do and upper < NEVER) or _is_spent(space):
        return lower, upper, best

    # Step 2. Bound every guess. Only one whose bound is under the budget can do better.
    space.meter[USED] += 1
    budget = min(budget, upper)
    prunable = space.features.size > 0
    if prunable and size > BYTE:
        table, members = prune(space, table, members, depth)
        prunable = False
    lower = max(lower, scan.survey(space, table, members, depth, left, budget))

    # Step 3. A first round thins out the guesses. A narrow search may race them at a lower effort;
    # otherwise the likeliest goes alone, since its total usually rules out most of the others.
    plan, chosen = space.plans[effort, size], space.shortlist[depth]
    races, count, least = plan.raced > plan.width, 0, NEVER
    scouts = plan.listed == plan.width and plan.width > 1
    for final in range(0 if races or scouts else 1, 2):
        if lower >= budget or _is_spent(space):
            break
        if final and races:
            scan.sort(chosen[:count])
            count = min(count, plan.width)
        elif final or races:
            count, least = scan.shortlist(space, table, depth, budget, plan.listed)
            # Pruning drops a guess only if a kept one dominates it, so no best strategy is lost.
            if prunable and count >= _WORTH_PRUNING:
                table, members = prune(space, table, members, depth)
                scan.survey(space, table, members, depth, left, budget)
                count, least = scan.shortlist(space, table, depth, budget, plan.listed)
            if plan.listed > plan.raced and count > 1:
                count = second_look(space, table, members, count, depth, left, plan.raced)
        else:
            count, _ = scan.shortlist(space, table, depth, budget, 1)

        # Step 4. Try each guess whose bound is still under the budget.
        racing = races and not final
        trial = GREEDY if racing else effort
        for index in range(count):
            column = chosen[index] % SCORE
            total, goal = space.bounds[depth, column], ceiling if racing else budget
            if total < goal:
                total, met = _try_guess(space, table, members, column, depth, left, trial, goal)
                if met and not racing:
                    upper, best = total, table.words[column]
                    budget = lower if space.any_will_do else total
            chosen[index] = total * SCORE + column
            least = least if racing else min(least, total)
            if lower >= budget or _is_spent(space):
                break
        else:
            if final:
                lower = max(lower, least)  # every guess has now been bounded

    # Step 5. Remember. What is known is true even if the meter ran out.
    lower = min(lower if lower < ceiling else NEVER, upper)
    remember(space.cache, key, check, lower, upper, best, size)
    return lower, upper, best


@entry
def run(
    whole: Space, members: Ints, left: int, effort: int, budget: int, first: int
) -> tuple[int, int, int]:
    """Search from a node, with a given `first` guess or `ANY_GUESS`; or just bound each guess."""
    space = by_reference(whole)
    table = Table(space.clues, space.stride, space.high, space.numbers, 0)
    if first == SURVEY_ONLY:
        return scan.survey(space, table, members, 0, left, budget), NEVER, 0
    if first == ANY_GUESS:
        return _search(space, table, members, 0, left, effort, budget)
    ceiling = len(members) * left + 1
    total, met = _try_guess(space, table, members, first, 0, left, effort, min(budget, ceiling))
    return (total if total < ceiling else NEVER), (total if met else NEVER), first
