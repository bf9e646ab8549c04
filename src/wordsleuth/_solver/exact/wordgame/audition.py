"""Choosing the few guesses that a narrow search tries. Nothing here bears on a proof.

Size alone is a poor guide to a Jotto group's cost: a *cluster*, words that share all letters but
one, takes far more guesses than as many assorted words. For a total, the best split of the group
itself tells them apart. A worst case hangs on the clusters alone, so those are counted.
"""

from wordsleuth._solver.exact.cache import recall, remember
from wordsleuth._solver.exact.compiling import inlined, step
from wordsleuth._solver.exact.model import NEVER, USED
from wordsleuth._solver.exact.wordgame.groups import demand, open_groups
from wordsleuth._solver.exact.wordgame.scan import lowest_of, sort, survey
from wordsleuth._solver.exact.wordgame.space import (
    CHECK,
    KEY,
    LOWER,
    SIZE,
    START,
    UNIT,
    Board,
    Ints,
    Longs,
    Space,
)

_ESTIMATES = -1
"""An effort under which no bounds are stored, so that every guess is judged alike."""


@inlined
def _above_bound(
    space: Space, board: Board, record: Longs, guess: int, depth: int, left: int
) -> int:
    """Return by how much an open group is likely to pass its lower bound, in ranks."""
    size, key, check = record[SIZE], record[CHECK], record[KEY]  # swapped: these are no bounds
    low, _, high = recall(space.cache, key, check)
    usual = high << 16 | low
    if not usual:
        space.meter[USED] += 1
        group = space.grouped[depth, record[START] : record[START] + size]
        demand(space, guess, board.words[group[0]], depth)
        if survey(space, board, group, depth + 1, left - 1, NEVER) > size * (left - 1):
            return NEVER // 16
        usual = lowest_of(space.ranks[depth + 1], len(board.words))
        remember(space.cache, key, check, usual & 0xFFFF, NEVER, usual >> 16, size)
    return int(max(0, usual - UNIT * record[LOWER]))


@step
def _crowding(space: Space, board: Board, record: Longs, depth: int) -> int:
    """Return a penalty, in ranks, that grows steeply with the largest clusters of an open group."""
    group = space.grouped[depth, record[START] : record[START] + record[SIZE]]
    crowds, penalty = space.crowds, 0
    for row in group:
        for cluster in space.clusters[board.words[row]]:
            penalty += 4 * crowds[cluster] * crowds[cluster] * crowds[cluster]
            crowds[cluster] += 1
    for row in group:
        for cluster in space.clusters[board.words[row]]:
            crowds[cluster] = 0
    return penalty


@step
def audition(
    space: Space, board: Board, members: Ints, count: int, depth: int, left: int, width: int
) -> int:
    """Reorder the shortlist by a closer look at each guess's groups. Return how many to try."""
    chosen, marks, kept = space.shortlist[depth], space.marks, 0
    for choice in chosen[:count]:
        column = choice & 0xFFFFFFFF
        groups, total = open_groups(space, board, members, column, depth, left, _ESTIMATES, NEVER)
        # Guesses that leave the same open groups and the same total are as good as each other.
        mark = total
        for record in space.groups[depth, :groups]:
            mark += record[KEY] * record[CHECK]
        new = total < NEVER
        for index in range(kept):
            new &= marks[index] != mark
        if new:
            usual = UNIT * total
            for record in space.groups[depth, :groups]:
                if space.any_will_do:
                    usual += _crowding(space, board, record, depth)
                else:
                    usual += _above_bound(space, board, record, board.words[column], depth, left)
            chosen[kept], marks[kept] = min(usual, NEVER) << 32 | column, mark
            kept += 1
    sort(chosen[:kept])
    return min(kept, width)
