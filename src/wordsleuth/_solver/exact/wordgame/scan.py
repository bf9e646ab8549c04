"""Bounding and ranking every guess at once, `BLOCK` guesses at a time.

With `n` candidates, a guess costs `n` and leaves families that cost at least their `floor`. One
of `m` costs at least `2m - 1`, so the total is at least `2n` plus one for each *repeat* (a
candidate whose clue an earlier one also earns), less one if the guess is itself a candidate.
"""

from typing import Any

from wordsleuth._solver.exact.jit.compiling import inlined, step
from wordsleuth._solver.exact.jit.vectors import (
    BLOCK,
    add,
    both,
    differing,
    equal,
    least,
    load,
    maximum,
    minimum,
    multiply,
    store,
    vector8,
    vector16,
    vector32,
)
from wordsleuth._solver.exact.model import ENDLESS, NEVER
from wordsleuth._solver.exact.wordgame.space import SCORE, UNIT, Ints, Longs, Space, Table, label_of

BYTE = 255
FEW_CLUES = 13
_WORTH_ORDERING = 8 * BLOCK


@step
def best_candidate(space: Space, table: Table, members: Ints, repeats: int) -> tuple[int, int]:
    """Return the fewest repeats of any candidate as the guess, and its column, up to `repeats`."""
    best, tally, labels = 0, space.tally, space.labels
    for column in members:
        found = seen = 0
        while seen < len(members) and found < repeats:
            label = labels[seen] = label_of(table, members[seen], column)
            found, seen = found + tally[label], seen + 1
            tally[label] = 1
        for i in range(seen):
            tally[labels[i]] = 0
        if found < repeats:
            repeats, best = found, column
            if not repeats:
                break
    return repeats, best


@inlined
def _earlier_alike(table: Table, offsets: Longs, i: int, block: int) -> Any:
    """Return, for each guess of a block, how many candidates before the i-th earn its clue."""
    clues, alike = table.clues, vector8(0)
    low = load(clues, offsets[i] + block)
    if table.high:
        high = load(clues, offsets[i] + block + table.high)
        for j in range(i):
            same = equal(high, load(clues, offsets[j] + block + table.high))
            alike = add(alike, both(same, equal(low, load(clues, offsets[j] + block))))
    else:
        for j in range(i):
            alike = add(alike, equal(low, load(clues, offsets[j] + block)))
    return alike


@inlined
def _repeats_of_two(table: Table, offsets: Longs, i: int, block: int) -> Any:
    """Return, for each guess of a block, how many of candidates i and i + 1 are repeats."""
    clues = table.clues
    first, second = load(clues, offsets[i] + block), load(clues, offsets[i + 1] + block)
    # Zero marks a match. This takes fewer instructions, and half the loads, of counting them.
    first_apart, second_apart = vector8(1), differing(first, second)
    for j in range(i):
        earlier = load(clues, offsets[j] + block)
        first_apart = minimum(first_apart, differing(first, earlier))
        second_apart = minimum(second_apart, differing(second, earlier))
    return add(equal(first_apart, 0), equal(second_apart, 0))


@step
def _order_rows(space: Space, table: Table, members: Ints) -> None:
    """Fill in `offsets`, with the candidates that are most like the others first.

    They make the repeats, so a block of guesses that has too many is then given up sooner.
    """
    offsets, holders, size = space.offsets, space.aliases, len(members)
    for i in range(size):
        offsets[i] = members[i]
    if space.features.size and size <= BYTE and len(table.words) > _WORTH_ORDERING:
        for feature in range(len(holders)):
            holders[feature] = 0
        for row in members:
            for feature in space.features[table.words[row]]:
                holders[feature] += 1
        for i in range(size):
            for feature in space.features[table.words[members[i]]]:
                offsets[i] += (size - holders[feature]) * SCORE
        sort(offsets[:size])
    for i in range(size):
        offsets[i] = offsets[i] % SCORE * table.stride


@step
def fewest_repeats(space: Space, table: Table, members: Ints, repeats: int) -> int:
    """Return the fewest repeats of any guess, up to `repeats`, among at most `BYTE` candidates."""
    _order_rows(space, table, members)
    offsets, size = space.offsets, len(members)
    for block in range(0, len(table.words), BLOCK):
        found, fewest, i = vector8(0), 0, 1
        while i < size and fewest < repeats:  # repeats only grow
            if i + 1 < size and not table.high:
                found, i = add(found, _repeats_of_two(table, offsets, i, block)), i + 2
            else:
                found, i = add(found, minimum(_earlier_alike(table, offsets, i, block), 1)), i + 1
            fewest = least(found)
        repeats = min(repeats, fewest)
        if not repeats:
            break
    return repeats


@step
def is_pairwise(space: Space, size: int) -> bool:
    """Return whether comparing candidates in pairs is quicker than counting each clue."""
    return size <= (2 * space.branching if space.branching <= FEW_CLUES else BYTE)


@step
def _compare_pairs(space: Space, table: Table, members: Ints, depth: int, budget: int) -> None:
    offsets, size = space.offsets, len(members)
    bounds, ranks = space.bounds[depth], space.ranks[depth]
    # With many clues, a family costs little more than its floor unless it holds much of the whole.
    pair, repeat = 1 + 4 * UNIT // size, UNIT
    if space.branching <= FEW_CLUES and len(space.bends) > 2:
        pair = space.bends[2].usual
        repeat = space.bends[1].usual - pair
    for block in range(0, len(table.words), BLOCK):
        repeats, pairs = vector8(0), vector16(0)
        for i in range(1, size):
            alike = _earlier_alike(table, offsets, i, block)
            repeats, pairs = add(repeats, minimum(alike, 1)), add(pairs, alike)
            if 2 * size + least(repeats) > budget:
                break  # no guess here can meet the budget, and a partial count is still a bound
        store(bounds, block, add(vector32(repeats), 2 * size))
        rank = add(multiply(vector32(pairs), pair), multiply(vector16(repeats), repeat))
        store(ranks, block, add(rank, 2 * UNIT * size))
    for column in members:
        bounds[column] -= 1
        ranks[column] -= UNIT


@step
def _count_clues(space: Space, table: Table, members: Ints, block: int, room: int) -> bool:
    """Fill in `counts` for a block, or return False once every guess overfills a family."""
    clues, offsets, counts, size = table.clues, space.offsets, space.counts, len(members)
    if space.branching > FEW_CLUES:
        for label in range(space.branching + 1):
            store(counts, label * BLOCK, vector16(0))
        for row in members:
            for item in range(BLOCK):
                counts[label_of(table, row, block + item), item] += 1
        return True
    largest = vector16(0)
    for label in range(1, space.branching + 1):
        total = vector16(0)
        for start in range(0, size, BYTE):
            count = vector8(0)
            for i in range(start, min(size, start + BYTE)):
                count = add(count, equal(load(clues, offsets[i] + block), label))
            total = add(total, count)
        store(counts, label * BLOCK, total)
        largest = maximum(largest, total)
        if least(largest) > room:
            return False
    return True


@inlined
def _overflow(space: Space, size: int) -> Any:
    """Return, for each guess in `counts`, the sum of what its families hold beyond `size` words."""
    held = vector16(-size * space.branching)
    for label in range(1, space.branching + 1):
        held = add(held, maximum(load(space.counts, label * BLOCK), size))
    return held


@step
def _weigh_families(space: Space, table: Table, members: Ints, depth: int, room: int) -> None:
    size, bends = len(members), space.bends
    for block in range(0, len(table.words), BLOCK):
        bound, rank = vector32(NEVER), vector32(UNIT * size)
        if _count_clues(space, table, members, block, room):
            too_large = vector32(minimum(_overflow(space, min(room, size)), 1))
            bound = vector32(size)
            for bend in range(len(bends)):
                if bends[bend].at >= size:
                    break
                beyond = vector32(_overflow(space, bends[bend].at))
                rank = add(rank, multiply(beyond, bends[bend].usual))
                if bends[bend].floor:
                    bound = add(bound, beyond)
            bound = maximum(bound, multiply(too_large, NEVER))
        store(space.bounds[depth], block, bound)
        store(space.ranks[depth], block, rank)


@step
def _room_within(space: Space, table: Table, members: Ints, left: int) -> int:
    """Return the most of these candidates that any strategy finds in `left` guesses.

    Its first guess finds one at most, and of each family no more than a guess fewer can hold.
    """
    size, lost = len(members), len(members)
    for block in range(0, len(table.words), BLOCK):
        _count_clues(space, table, members, block, size)
        lost = min(lost, least(_overflow(space, space.capacity[left - 1])))
    return size - lost


@step
def is_legal(space: Space, guess: int, depth: int) -> bool:
    """Return whether a guess has every feature that hard mode demands."""
    lacking = 0
    for part in range(space.required.shape[1]):
        lacking |= space.required[depth, part] & ~space.feature_bits[guess, part]
    return lacking == 0


@step
def survey(space: Space, table: Table, members: Ints, depth: int, left: int, budget: int) -> int:
    """Fill in `bounds` and, for guesses under the budget, `ranks`. Return the lowest bound."""
    _order_rows(space, table, members)
    if is_pairwise(space, len(members)):
        _compare_pairs(space, table, members, depth, budget)
    else:
        room = space.capacity[left - 1]
        _weigh_families(space, table, members, depth, room)
        # Where the guess limit is tight, these words may leave a family less room than any would.
        tight = space.any_will_do and space.branching <= FEW_CLUES and len(members) > 2 * room
        if tight and lowest_of(space.bounds[depth], len(table.words)) < budget:
            room = _room_within(space, table, members, left - 1)
            _weigh_families(space, table, members, depth, room)
    bounds = space.bounds[depth]
    if space.hard:
        for column in range(len(table.words)):
            if bounds[column] < budget and not is_legal(space, table.words[column], depth):
                bounds[column] = NEVER
    return lowest_of(bounds, len(table.words))


@step
def lowest_of(values: Ints, count: int) -> int:
    """Return the least of a row of `bounds` or `ranks` with so many columns."""
    lowest = vector32(NEVER)
    for block in range(0, count, BLOCK):
        lowest = minimum(lowest, load(values, block))
    return int(least(lowest))


@step
def shortlist(space: Space, table: Table, depth: int, budget: int, width: int) -> tuple[int, int]:
    """List, best first, up to `width` columns whose bound is under the budget.

    Return how many, and a lower bound for the guesses that are not under the budget.
    """
    bounds, ranks, chosen = space.bounds[depth], space.ranks[depth], space.shortlist[depth]
    count, beyond, cutoff = 0, NEVER, ENDLESS
    for block in range(0, len(table.words), BLOCK):
        lowest = least(load(bounds, block))
        if lowest >= budget:
            beyond = min(beyond, lowest)
            continue
        beyond = budget
        if least(load(ranks, block)) >= cutoff:
            continue
        for column in range(block, min(block + BLOCK, len(table.words))):
            if ranks[column] < cutoff and bounds[column] < budget:
                chosen[count] = ranks[column] * SCORE + column
                count += 1
                if count > 2 * width:
                    sort(chosen[:count])
                    count, cutoff = width, chosen[width - 1] // SCORE
    sort(chosen[:count])
    return min(count, width), beyond


@step
def sort(items: Longs) -> None:
    """Shell's sort: NumPy's would allocate."""
    gap = len(items)
    while gap > 1:
        gap = max(1, gap * 2 // 5) | 1
        for i in range(gap, len(items)):
            item, j = items[i], i
            while j >= gap and items[j - gap] > item:
                items[j] = items[j - gap]
                j -= gap
            items[j] = item
