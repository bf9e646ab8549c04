"""Choosing the few guesses that a narrow search tries. Nothing here bears on a proof.

Size alone is a poor guide to a Jotto family's cost: a *cluster*, words that share all letters but
one, takes far more guesses than as many assorted words. For a total, the best split of the family
itself tells them apart. A worst case hangs on the clusters alone, so those are counted.
"""

from typing import Any

from wordsleuth._solver.exact.jit.cache import recall, remember
from wordsleuth._solver.exact.jit.compiling import inlined, step
from wordsleuth._solver.exact.model import NEVER, USED
from wordsleuth._solver.exact.wordgame.families import enter, open_families
from wordsleuth._solver.exact.wordgame.scan import lowest_of, sort, survey
from wordsleuth._solver.exact.wordgame.space import SCORE, UNIT, Ints, Space, Table

_ESTIMATES = -1
"""An effort under which no bounds are stored, so that every guess is judged alike."""
_HALF = 1 << 16
"""A rank is too large for one field of the cache, and is stored in two."""


@inlined
def _above_bound(space: Space, table: Table, record: Any, guess: int, depth: int, left: int) -> int:
    """Return by how much an open family is likely to pass its lower bound, in ranks."""
    size, key, check = record.size, record.check, record.key  # swapped: these are no bounds
    low, _, high = recall(space.cache, key, check)
    usual = high * _HALF + low
    if not usual:
        space.meter[USED] += 1
        family = enter(space, table, record, guess, depth)
        if survey(space, table, family, depth + 1, left - 1, NEVER) > size * (left - 1):
            return NEVER // 16
        usual = lowest_of(space.ranks[depth + 1], len(table.words))
        remember(space.cache, key, check, usual % _HALF, NEVER, usual // _HALF, size)
    return int(max(0, usual - UNIT * record.lower))


@step
def _crowding(space: Space, table: Table, record: Any, depth: int) -> int:
    """Return a penalty, in ranks, that grows steeply with an open family's largest clusters."""
    family = space.by_family[depth, record.start : record.start + record.size]
    crowds, penalty = space.crowds, 0
    for row in family:
        for cluster in space.clusters[table.words[row]]:
            penalty += 4 * crowds[cluster] * crowds[cluster] * crowds[cluster]
            crowds[cluster] += 1
    for row in family:
        for cluster in space.clusters[table.words[row]]:
            crowds[cluster] = 0
    return penalty


@step
def second_look(
    space: Space, table: Table, members: Ints, count: int, depth: int, left: int, width: int
) -> int:
    """Reorder the shortlist by a closer look at each guess's families. Return how many to try."""
    chosen, marks, kept = space.shortlist[depth], space.marks, 0
    for choice in chosen[:count]:
        column = choice % SCORE
        families, total = open_families(
            space, table, members, column, depth, left, _ESTIMATES, NEVER
        )
        # Guesses that leave the same open families and the same total are as good as each other.
        mark = total
        for record in space.families[depth, :families]:
            mark += record.key * record.check
        new = total < NEVER
        for index in range(kept):
            new &= marks[index] != mark
        if new:
            usual = UNIT * total
            for record in space.families[depth, :families]:
                if space.any_will_do:
                    usual += _crowding(space, table, record, depth)
                else:
                    usual += _above_bound(space, table, record, table.words[column], depth, left)
            chosen[kept], marks[kept] = min(usual, NEVER) * SCORE + column, mark
            kept += 1
    sort(chosen[:kept])
    return min(kept, width)
