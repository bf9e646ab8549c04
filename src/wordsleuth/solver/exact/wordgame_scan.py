"""Bounding and ranking every guess at once, `LANES` guesses at a time.

With `n` candidates, a guess costs `n` and leaves groups that cost at least their `floor`. A group
of `m` costs at least `2m - 1`, so the total is at least `2n` plus one for each *repeat* (a
candidate whose clue an earlier one also earns), less one if the guess is itself a candidate.
"""

from wordsleuth.solver.exact.compiling import step
from wordsleuth.solver.exact.lanes import (
    LANES,
    add,
    equal,
    lanes8,
    lanes16,
    lanes32,
    least,
    load,
    minimum,
    multiply,
    store,
)
from wordsleuth.solver.exact.model import NEVER
from wordsleuth.solver.exact.wordgame_space import Board, Ints, Longs, Space

BYTE = 255
_FEW_CLUES = 13


@step
def best_candidate(space: Space, board: Board, members: Ints, repeats: int) -> tuple[int, int]:
    """Return the fewest repeats of any candidate as the guess, and its column, up to `repeats`."""
    clues, best = board.clues, 0
    for column in members:
        found = 0
        for i in range(1, len(members)):
            clue, repeated = clues[members[i] * board.stride + column], False
            for j in range(i):
                repeated |= clues[members[j] * board.stride + column] == clue
            found += repeated
            if found >= repeats:
                break
        if found < repeats:
            repeats, best = found, column
            if not repeats:
                break
    return repeats, best


@step
def fewest_repeats(space: Space, board: Board, members: Ints, repeats: int) -> int:
    """Return the fewest repeats of any guess, up to `repeats`, among at most `BYTE` candidates."""
    clues, offsets = board.clues, space.offsets
    for i in range(len(members)):
        offsets[i] = members[i] * board.stride
    for block in range(0, len(board.words), LANES):
        found, fewest = lanes8(0), 0
        for i in range(1, len(members)):
            clue, same = load(clues, offsets[i] + block), lanes8(0)
            for j in range(i):
                same = add(same, equal(clue, load(clues, offsets[j] + block)))
            found = add(found, minimum(same, 1))
            fewest = least(found)
            if fewest >= repeats:
                break  # repeats only grow
        repeats = min(repeats, fewest)
        if not repeats:
            break
    return repeats


@step
def is_pairwise(space: Space, size: int) -> bool:
    """Return whether comparing candidates in pairs is quicker than counting each clue."""
    return size <= (2 * space.branching if space.branching <= _FEW_CLUES else BYTE)


@step
def _compare_pairs(space: Space, board: Board, members: Ints, depth: int, budget: int) -> None:
    clues, offsets, size = board.clues, space.offsets, len(members)
    bounds, ranks = space.bounds[depth], space.ranks[depth]
    for block in range(0, len(board.words), LANES):
        repeats, pairs = lanes8(0), lanes16(0)
        for i in range(1, size):
            clue, same = load(clues, offsets[i] + block), lanes8(0)
            for j in range(i):
                same = add(same, equal(clue, load(clues, offsets[j] + block)))
            repeats, pairs = add(repeats, minimum(same, 1)), add(pairs, same)
            if 2 * size + least(repeats) > budget:
                break  # no guess here can meet the budget, and a partial count is still a bound
        store(bounds, block, add(lanes32(repeats), 2 * size))
        store(ranks, block, add(multiply(lanes32(pairs), 4), multiply(lanes16(repeats), size)))
    for column in members:
        bounds[column] -= 1
        ranks[column] -= size


@step
def _count_clues(space: Space, board: Board, size: int, block: int) -> None:
    clues, offsets, counts = board.clues, space.offsets, space.counts
    if space.branching > _FEW_CLUES:
        for label in range(space.branching + 1):
            store(counts, label * LANES, lanes16(0))
        for i in range(size):
            row = clues[offsets[i] + block :]
            for lane in range(LANES):
                counts[row[lane], lane] += 1
        return
    for label in range(1, space.branching + 1):
        total = lanes16(0)
        for start in range(0, size, BYTE):
            count = lanes8(0)
            for i in range(start, min(size, start + BYTE)):
                count = add(count, equal(load(clues, offsets[i] + block), label))
            total = add(total, count)
        store(counts, label * LANES, total)


@step
def _weigh_groups(space: Space, board: Board, size: int, depth: int, left: int) -> None:
    counts, floor, estimate = space.counts, space.floor, space.estimate
    bounds, ranks, capacity = space.bounds[depth], space.ranks[depth], space.capacity[left - 1]
    for block in range(0, len(board.words), LANES):
        _count_clues(space, board, size, block)
        for lane in range(LANES):
            bound, rank, largest = size, 0, 0
            for label in range(1, space.branching + 1):
                count = counts[label, lane]
                bound, rank = bound + floor[count], rank + estimate[count]
                largest = max(largest, count)
            bounds[block + lane] = bound if largest <= capacity else NEVER
            ranks[block + lane] = rank


@step
def is_legal(space: Space, guess: int, depth: int) -> bool:
    """Return whether a guess has every feature that hard mode demands."""
    lacking = 0
    for part in range(space.required.shape[1]):
        lacking |= space.required[depth, part] & ~space.feature_bits[guess, part]
    return lacking == 0


@step
def survey(space: Space, board: Board, members: Ints, depth: int, left: int, budget: int) -> int:
    """Fill in `bounds` and, for guesses under the budget, `ranks`. Return the lowest bound."""
    for i in range(len(members)):
        space.offsets[i] = members[i] * board.stride
    if is_pairwise(space, len(members)):
        _compare_pairs(space, board, members, depth, budget)
    else:
        _weigh_groups(space, board, len(members), depth, left)
    bounds = space.bounds[depth]
    if space.hard:
        for column in range(len(board.words)):
            if bounds[column] < budget and not is_legal(space, board.words[column], depth):
                bounds[column] = NEVER
    lowest = lanes32(NEVER)
    for block in range(0, len(board.words), LANES):
        lowest = minimum(lowest, load(bounds, block))
    return int(least(lowest))


@step
def shortlist(space: Space, board: Board, depth: int, budget: int, width: int) -> tuple[int, int]:
    """List, best first, up to `width` columns whose bound is under the budget.

    Return how many, and the lowest bound that is not under the budget.
    """
    bounds, ranks, chosen = space.bounds[depth], space.ranks[depth], space.shortlist[depth]
    count, beyond, cutoff = 0, NEVER, NEVER
    for block in range(0, len(board.words), LANES):
        lowest = least(load(bounds, block))
        if lowest >= budget:
            beyond = min(beyond, lowest)
            continue
        beyond = budget
        for column in range(block, min(block + LANES, len(board.words))):
            if ranks[column] < cutoff and bounds[column] < budget:
                chosen[count] = ranks[column] << 32 | column
                count += 1
                if count > 2 * width:
                    _sort(chosen[:count])
                    count, cutoff = width, chosen[width - 1] >> 32
    _sort(chosen[:count])
    return min(count, width), beyond


@step
def _sort(items: Longs) -> None:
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
