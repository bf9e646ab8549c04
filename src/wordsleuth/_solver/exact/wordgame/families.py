"""The families that a guess makes, and what is known of each without a search."""

from typing import Any

import numpy as np

from wordsleuth._solver.exact.jit.cache import recall
from wordsleuth._solver.exact.jit.compiling import inlined, step
from wordsleuth._solver.exact.model import NEVER
from wordsleuth._solver.exact.wordgame.scan import BYTE, best_candidate, fewest_repeats
from wordsleuth._solver.exact.wordgame.space import WINNING, Ints, Space, Table, label_of

_SMALL = 8


@step
def floor_of(space: Space, size: int, left: int) -> int:
    """Return a lower bound on the total of any `size` words. For one or two, it is the total."""
    return int(space.floor[size]) if size <= space.capacity[left] else NEVER


@step
def _scramble(number: int) -> int:
    """The finishing step of SplitMix64."""
    bits = np.uint64(number)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits ^ bits >> np.uint64(31)))


@step
def hashes(
    space: Space, table: Table, members: Ints, depth: int, left: int, effort: int
) -> tuple[int, int]:
    """Return two hashes of all that decides a family's cost."""
    salts, keys = space.salts, space.keys
    left = min(left, len(members))  # guessing the candidates in turn needs no more
    # A narrow search's lower bounds hold only for the guesses it tries, so each effort has its own.
    key, check = salts[left, 0] + effort * salts[0, 0], salts[left, 1] + effort * salts[0, 1]
    for row in members:
        key, check = key + keys[table.words[row], 0], check + keys[table.words[row], 1]
    for part in range(space.required.shape[1] if space.hard else 0):
        key += _scramble(space.required[depth, part] ^ salts[-1 - part, 0])
        check += _scramble(space.required[depth, part] ^ salts[-1 - part, 1])
    return key, check


@step
def closed_form(space: Space, table: Table, members: Ints, left: int) -> tuple[int, int, int]:
    """Return bounds and a guess from the candidates alone, which are always legal guesses."""
    size = len(members)
    lower = floor_of(space, size, left)
    if lower == NEVER or size > space.branching + 2:
        return lower, NEVER, 0
    repeats, column = (
        best_candidate(space, table, members, min(2, left - 1)) if size > 1 else (0, 0)
    )
    if size <= 2:
        return lower, lower, table.words[members[0]]
    if repeats < min(2, left - 1):
        # Any other guess costs 2n at least, and this one leaves no family of more than two.
        return 2 * size - 1 + repeats, 2 * size - 1 + repeats, table.words[column]
    return 2 * size, NEVER, 0


@step
def _demand(space: Space, guess: int, secret: int, depth: int) -> None:
    """Set what hard mode demands after a guess."""
    for part in range(space.required.shape[1] if space.hard else 0):
        told = space.asked_bits[guess, part] & space.feature_bits[secret, part]
        space.required[depth + 1, part] = space.required[depth, part] | told


@inlined
def enter(space: Space, table: Table, record: Any, guess: int, depth: int) -> Ints:
    """Get ready to search a `FAMILY` that a guess makes, and return its candidates."""
    family = space.by_family[depth, record.start : record.start + record.size]
    _demand(space, guess, table.words[family[0]], depth)
    return family


@step
def _partition(
    space: Space, table: Table, members: Ints, column: int, depth: int, left: int
) -> tuple[int, int]:
    """Fill in `by_family` and `families`, smallest first, for the families of three or more.

    Return how many those are, and a lower bound on the guess's total.
    """
    tally, labels, families = space.tally, space.labels, space.families[depth]
    size = len(members)
    for i in range(size):
        labels[i] = label_of(table, members[i], column)
    for i in range(size):
        tally[labels[i]] += 1
    tally[WINNING] = 0
    count, start, total = 0, 0, size
    for i in range(size):
        found = tally[labels[i]]
        if found == size and depth:
            total = NEVER  # a guess that tells nothing only uses up a turn
        if found > 0:
            total += floor_of(space, found, left - 1)
            tally[labels[i]] = 0
        if found > 2:
            j = count
            while j and families[j - 1].size > found:
                families[j].start, families[j].size = families[j - 1].start, families[j - 1].size
                j -= 1
            families[j].start, families[j].size = start, found
            tally[labels[i]] = -1 - start  # from here on: where the family's next member goes
            count, start = count + 1, start + found
    by_family = space.by_family[depth]
    for i in range(size):
        if tally[labels[i]]:
            by_family[-1 - tally[labels[i]]] = members[i]
            tally[labels[i]] -= 1
    for i in range(size):
        tally[labels[i]] = 0
    return count, total


@step
def open_families(
    space: Space,
    table: Table,
    members: Ints,
    column: int,
    depth: int,
    left: int,
    effort: int,
    budget: int,
) -> tuple[int, int]:
    """Split the candidates by a guess, and leave in `families` those that need a search.

    Return how many, and a lower bound on the guess's total. If that meets the budget, there are
    none; otherwise it is the total once each open family's `lower` gives way to its cost.
    """
    count, total = _partition(space, table, members, column, depth, left)
    families, unsettled = space.families[depth], 0
    if left == 3 and count and total < budget and families[count - 1].size > _SMALL:
        # With two guesses to come, one of them must tell apart any words of the largest family.
        start, size = families[count - 1].start, min(families[count - 1].size, BYTE)
        if fewest_repeats(space, table, space.by_family[depth, start : start + size], 1):
            return 0, NEVER
    for index in range(count):
        if total >= budget:
            break
        start, size = families[index].start, families[index].size
        family = space.by_family[depth, start : start + size]
        lower, upper, key, check, cached = space.floor[size], NEVER, 0, 0, 0
        if size <= _SMALL:  # quicker than a look in the cache
            lower, upper, _ = closed_form(space, table, family, left - 1)
        if upper == NEVER:
            _demand(space, table.words[column], table.words[family[0]], depth)
            key, check = hashes(space, table, family, depth + 1, left - 1, effort)
            cached, upper, _ = recall(space.cache, key, check)
            lower = max(lower, cached)
        if lower < upper and not (space.any_will_do and upper < NEVER):
            record = families[unsettled]
            record.start, record.size, record.lower = start, size, lower
            record.key, record.check, record.scanned = key, check, cached
            unsettled += 1
        total += lower - space.floor[size]
    return (0, min(total, NEVER)) if total >= budget else (unsettled, total)
