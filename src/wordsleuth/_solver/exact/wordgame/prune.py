"""Dropping the Wordle guesses that cannot be better than another.

A clue says exactly which of the guess's features the secret shares. A feature is *live* if some
candidates have it and some do not. If one guess has all the live features of another, its groups
are parts of the other's, here and after any further guesses; and a strategy for a group serves its
parts at no more cost. So the other guess can go, unless it is a candidate and might win at once.

In hard mode a clue also restricts later guesses, so a guess goes only if it is illegal, or if
another is the same in every feature that any candidate has.
"""

from wordsleuth._solver.exact.compiling import step
from wordsleuth._solver.exact.wordgame.lanes import LANES, both, greatest, lanes8, load, store
from wordsleuth._solver.exact.wordgame.scan import is_legal
from wordsleuth._solver.exact.wordgame.space import Board, Ints, Space

_DEAD = 0
_BLOCK_BITS = 8 * LANES


@step
def _find_live(space: Space, board: Board, members: Ints) -> None:
    """Fill in `aliases`: `_DEAD` for a feature that tells nothing, else its own number."""
    aliases, features = space.aliases, space.features
    for feature in range(len(aliases)):
        aliases[feature] = 0
    for row in members:
        for feature in features[board.words[row]]:
            aliases[feature] += 1
    for feature in range(len(aliases)):
        live = aliases[feature] > 0 and (space.hard or aliases[feature] < len(members))
        aliases[feature] = feature if live else _DEAD


@step
def _keep(space: Space, guess: int, index: int) -> None:
    owners, block = space.owners, index // _BLOCK_BITS
    if index % _BLOCK_BITS == 0:
        for feature in range(owners.shape[1]):
            store(owners[block], feature * LANES, lanes8(0))
    for feature in space.features[guess]:
        owners[block, space.aliases[feature], index // 8 % LANES] |= 1 << index % 8
    owners[block, _DEAD, index // 8 % LANES] |= 1 << index % 8


@step
def _is_covered(space: Space, guess: int, kept: int) -> bool:
    """Return whether one of the kept guesses has every live feature of this one."""
    aliases, features = space.aliases, space.features[guess]
    for block in range((kept + _BLOCK_BITS - 1) // _BLOCK_BITS):
        owners, covering = space.owners[block], lanes8(255)
        for feature in features:
            covering = both(covering, load(owners, aliases[feature] * LANES))
        if greatest(covering):
            return True
    return False


@step
def _choose_columns(space: Space, board: Board, members: Ints, depth: int) -> int:
    """Fill in `columns` with the candidates, then the other guesses to keep. Return how many."""
    columns, aliases, features = space.columns, space.aliases, space.features
    # Chain the columns by their number of live features, so that a cover comes before the covered.
    heads, links = space.heads, space.links
    for live in range(len(heads)):
        heads[live] = -1
    for column in range(len(board.words)):
        links[column] = 0
    for row in members:
        links[row] = 1
    for column in range(len(board.words) - 1, -1, -1):
        guess, live = board.words[column], 0
        if not links[column] and (not space.hard or is_legal(space, guess, depth)):
            for feature in features[guess]:
                live += aliases[feature] != _DEAD
            links[column], heads[live] = heads[live], column
    count = kept = 0
    for row in members:
        _keep(space, board.words[row], kept)
        columns[count], count, kept = row, count + 1, kept + 1
    for live in range(len(heads) - 1, 0, -1):
        if space.hard:
            kept = 0  # a cover with no more features than the guess is its equal
        column = heads[live]
        while column >= 0:
            if not _is_covered(space, board.words[column], kept):
                _keep(space, board.words[column], kept)
                columns[count], count, kept = column, count + 1, kept + 1
            column = links[column]
    return count


@step
def prune(space: Space, board: Board, members: Ints, depth: int) -> tuple[Board, Ints]:
    """Return a board of these candidates and the guesses that matter to them, and their rows."""
    _find_live(space, board, members)
    count = _choose_columns(space, board, members, depth)
    width, planes = (count + LANES - 1) // LANES * LANES, 2 if board.high else 1
    stride = planes * width
    end = board.free + len(members) * stride
    if end > len(space.arena) or (stride == board.stride and len(members) > LANES):
        return board, members
    clues, columns, words = space.arena[board.free : end], space.columns, space.words[depth]
    for i in range(len(members)):
        for plane in range(planes):
            old = board.clues[members[i] * board.stride + plane * board.high :]
            new = clues[i * stride + plane * width :]
            for column in range(count):
                new[column] = old[columns[column]]
            for column in range(count, width):
                new[column] = 1 - plane
    for column in range(count):
        words[column] = board.words[columns[column]]
    return Board(clues, stride, stride - width, words[:count], end), space.numbers[: len(members)]
