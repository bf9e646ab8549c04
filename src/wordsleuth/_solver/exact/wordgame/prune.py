"""Dropping the Wordle guesses that cannot be better than another.

A clue says exactly which of the guess's features the secret shares. A feature is *live* if some
candidates have it and some do not. A guess *dominates* another if it has all the other's live
features. Its families are then parts of the other's, here and after any further guesses; and a
strategy for a family serves its parts at no more cost. So a dominated guess is dropped, unless it
is a candidate and might win at once.

In hard mode a clue also restricts later guesses, so a guess is dropped only if it is illegal, or
if another is the same in every feature that any candidate has.
In strict mode every feature counts.
"""

from wordsleuth._solver.exact.jit.compiling import step
from wordsleuth._solver.exact.jit.vectors import BLOCK, both, greatest, load, store, vector8
from wordsleuth._solver.exact.wordgame.scan import is_legal
from wordsleuth._solver.exact.wordgame.space import Ints, Space, Table

_DEAD = 0
_BLOCK_BITS = 8 * BLOCK


@step
def _find_live(space: Space, table: Table, members: Ints) -> None:
    """Fill in `aliases`: `_DEAD` for a feature that tells nothing, else its own number."""
    aliases, features = space.aliases, space.features
    for feature in range(len(aliases)):
        aliases[feature] = 0
    for row in members:
        for feature in features[table.words[row]]:
            aliases[feature] += 1
    for feature in range(len(aliases)):
        live = aliases[feature] > 0 and (space.hard or aliases[feature] < len(members))
        aliases[feature] = feature if live or space.strict else _DEAD


@step
def _keep(space: Space, guess: int, index: int) -> None:
    owners, block = space.owners, index // _BLOCK_BITS
    if index % _BLOCK_BITS == 0:
        for feature in range(owners.shape[1]):
            store(owners[block], feature * BLOCK, vector8(0))
    for feature in space.features[guess]:
        owners[block, space.aliases[feature], index // 8 % BLOCK] |= 1 << index % 8
    owners[block, _DEAD, index // 8 % BLOCK] |= 1 << index % 8


@step
def _is_dominated(space: Space, guess: int, kept: int) -> bool:
    """Return whether one of the kept guesses has every live feature of this one."""
    aliases, features = space.aliases, space.features[guess]
    for block in range((kept + _BLOCK_BITS - 1) // _BLOCK_BITS):
        owners, dominant = space.owners[block], vector8(255)
        for feature in features:
            dominant = both(dominant, load(owners, aliases[feature] * BLOCK))
        if greatest(dominant):
            return True
    return False


@step
def _choose_columns(space: Space, table: Table, members: Ints, depth: int) -> int:
    """Fill in `columns` with the candidates, then the other guesses to keep. Return how many."""
    columns, aliases, features = space.columns, space.aliases, space.features
    # Chain the columns by their number of live features: a guess comes before those it dominates.
    heads, links = space.heads, space.links
    for live in range(len(heads)):
        heads[live] = -1
    for column in range(len(table.words)):
        links[column] = 0
    for row in members:
        links[row] = 1
    for column in range(len(table.words) - 1, -1, -1):
        guess, live = table.words[column], 0
        if not links[column] and (not space.hard or is_legal(space, guess, depth)):
            for feature in features[guess]:
                live += aliases[feature] != _DEAD
            links[column], heads[live] = heads[live], column
    count = kept = 0
    for row in members:
        _keep(space, table.words[row], kept)
        columns[count], count, kept = row, count + 1, kept + 1
    for live in range(len(heads) - 1, 0, -1):
        if space.hard:
            kept = 0  # among guesses with as many features, only equals dominate each other
        column = heads[live]
        while column >= 0:
            if not _is_dominated(space, table.words[column], kept):
                _keep(space, table.words[column], kept)
                columns[count], count, kept = column, count + 1, kept + 1
            column = links[column]
    return count


@step
def prune(space: Space, table: Table, members: Ints, depth: int) -> tuple[Table, Ints]:
    """Return a table of these candidates and the guesses that matter to them, and their rows."""
    _find_live(space, table, members)
    count = _choose_columns(space, table, members, depth)
    width, planes = (count + BLOCK - 1) // BLOCK * BLOCK, 2 if table.high else 1
    stride = planes * width
    end = table.free + len(members) * stride
    if end > len(space.arena) or (stride == table.stride and len(members) > BLOCK):
        return table, members
    clues, columns, words = space.arena[table.free : end], space.columns, space.words[depth]
    for i in range(len(members)):
        for plane in range(planes):
            old = table.clues[members[i] * table.stride + plane * table.high :]
            new = clues[i * stride + plane * width :]
            for column in range(count):
                new[column] = old[columns[column]]
            for column in range(count, width):
                new[column] = 1 - plane
    for column in range(count):
        words[column] = table.words[columns[column]]
    return Table(clues, stride, stride - width, words[:count], end), space.numbers[: len(members)]
