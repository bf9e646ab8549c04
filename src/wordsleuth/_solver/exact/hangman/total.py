"""Branch and bound on the misses summed over all secrets.

A narrow search tries only the `width` commonest letters at each node. Its lower bounds then hold
for such strategies alone, so each width has its own entries in the cache.
"""

from wordsleuth._solver.exact.hangman import steps
from wordsleuth._solver.exact.hangman.space import MOST_LETTERS, Members, Space
from wordsleuth._solver.exact.hangman.steps import NO_LETTER
from wordsleuth._solver.exact.jit.cache import recall, remember
from wordsleuth._solver.exact.jit.compiling import entry, inlined, step
from wordsleuth._solver.exact.jit.references import by_reference
from wordsleuth._solver.exact.model import ALLOWED, NEVER, USED


@step
def _floor(space: Space, members: Members, width: int, settled: int, depth: int) -> int:
    """Return a lower bound without a search: the cache's, or else the better of two counts."""
    size = len(members)
    if size < 2:
        return 0
    key, tally = steps.hashes_of(space, members, width)
    lower, upper, _ = recall(space.cache, key, tally)
    if lower or upper < NEVER:
        return lower
    space.meter[USED] += 1
    common, risky = steps.survey(space, members, depth)
    # However the first guesses fall, they hit no more words than the commonest letters would.
    chain, left = 0, size
    letters = risky if steps.free_letter(space, members, common & ~settled) == NO_LETTER else 0
    while letters and left > 1:
        letter = steps.commonest(space, depth, letters)
        left = max(0, left - steps.holders(space, depth, letter))
        chain, letters = chain + left, letters & ~(1 << letter)
    # Of any two words in a cluster, one misses the letter that finds the other.
    ordered_pairs = 0
    for word in members:
        if not space.mates[word] & common:
            ordered_pairs += max(0, steps.count_letters(space.mates[word] & risky) - 1)
    lower = max(chain, ordered_pairs // 2)
    remember(space.cache, key, tally, lower, NEVER, 0, size)
    return lower


@inlined
def _try_letter(
    space: Space, members: Members, letter: int, budget: int, width: int, settled: int, depth: int
) -> tuple[int, bool]:
    """Return a lower bound with this letter first, and whether it is met under the budget."""
    total = missed = steps.gather(space, members, letter, 0)
    floors = space.floors[depth]
    # Step 1. Bound every family before searching any: most letters end here.
    start = 0
    while start < len(members) and total < budget:
        end = steps.next_family(space, members, letter, start) if start >= missed else missed
        shown = settled | (start >= missed) << letter
        floors[start] = _floor(space, members[start:end], width, shown, depth + 1)
        total, start = total + floors[start], end
    # Step 2. Search each with what the others leave. The miss is usually hardest, so it goes last.
    start, unsolved = missed, len(members)
    while unsolved and total < budget:
        start %= len(members)
        end = steps.family_end(space, members, letter, start)
        others, shown = total - floors[start], settled | (start >= missed) << letter
        lower, upper, _ = _least(
            space, members[start:end], budget - others, width, shown, depth + 1
        )
        total = others + max(lower, floors[start])
        if lower < upper:
            break
        start, unsolved = end, unsolved - (end - start)
    return total, not unsolved and total < budget


@step
def _least(
    space: Space, members: Members, budget: int, width: int, settled: int, depth: int
) -> tuple[int, int, int]:
    """Return bounds and a letter. They meet, or the lower meets the budget, or the meter is out."""
    size = len(members)
    if size < 2:
        return 0, 0, NO_LETTER
    key, tally = steps.hashes_of(space, members, width)
    lower, upper, best = recall(space.cache, key, tally)
    if lower >= min(upper, budget):
        return lower, upper, best
    space.meter[USED] += 1

    common, risky = steps.survey(space, members, depth)
    letter = steps.free_letter(space, members, common & ~settled)
    if letter == NO_LETTER:
        settled, untried = common, risky
    else:
        untried = 1 << letter

    least, tries = NEVER, 0  # the lowest bound of the letters tried, and their number
    while untried and tries < width and lower < min(upper, budget):
        if space.meter[USED] >= space.meter[ALLOWED]:
            break
        letter = steps.commonest(space, depth, untried)
        untried, tries = untried & ~(1 << letter), tries + 1
        total, met = _try_letter(space, members, letter, min(upper, budget), width, settled, depth)
        least = min(least, total)
        if met:
            upper, best = total, letter
        if width == MOST_LETTERS:
            # A strategy for all the words serves for each family, so it costs at least their sum.
            lower = max(lower, total - (size - steps.holders(space, depth, letter)))
    if not untried or tries == width:
        lower = max(lower, min(least, upper))
    remember(space.cache, key, tally, lower, upper, best, size)
    return lower, upper, best


@entry
def least(space: Space, members: Members, budget: int, width: int) -> tuple[int, int, int]:
    """Return bounds on the total and the letter that meets the upper, as `Kernel.search` does."""
    shared = by_reference(space)
    floor = _floor(shared, members, width, 0, 0)
    lower, upper, letter = _least(shared, members, budget, width, 0, 0)
    return max(floor, lower), upper, letter
