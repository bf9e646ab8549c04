"""The statements on pools, puzzles, games and lists. Each takes the connection to run on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from wordsleuth._store.database import Database
from wordsleuth._store.tables import games, lists, pools, puzzles

Row = sa.Row[*tuple[Any, ...]]

# The statements of a move and of a new game are built once: building costs more than running them.
_GAME = games.select().where(games.c.id == sa.bindparam("id"))
_BY_KEY = games.select().filter_by(player=sa.bindparam("player"), key=sa.bindparam("key"))
_MOVE = games.update().where(games.c.id == sa.bindparam("of"), games.c.moves == sa.bindparam("was"))
_MOVE = _MOVE.where(games.c.status == "playing")
# The lock keeps `remove_expired` from taking the pool before its game refers to it.
_POOL = sa.select(pools.c.digest).where(pools.c.digest == sa.bindparam("digest"))
_POOL = _POOL.with_for_update(read=True, key_share=True)


def has_pool(connection: sa.Connection, digest: str) -> bool:
    """Return whether a pool is stored."""
    return connection.scalar(_POOL, {"digest": digest}) is not None


def add_pool(
    database: Database, connection: sa.Connection, digest: str, pack: Callable[[], str]
) -> None:
    """Store a pool unless it is there already, in which case it is not even packed."""
    if not has_pool(connection, digest):
        connection.execute(database.insert_new(pools), {"digest": digest, "packed": pack()})


def packed_pool(connection: sa.Connection, digest: str) -> str | None:
    """Return a pool as it was packed."""
    packed: str | None = connection.scalar(sa.select(pools.c.packed).filter_by(digest=digest))
    return packed


def game(connection: sa.Connection, game_id: str) -> Row | None:
    """Return a game by its id."""
    return connection.execute(_GAME, {"id": game_id}).first()


def game_by_key(connection: sa.Connection, player: str, key: str) -> Row | None:
    """Return a player's game by its key."""
    return connection.execute(_BY_KEY, {"player": player, "key": key}).first()


def statuses_by_key(connection: sa.Connection, player: str) -> dict[str, Row]:
    """Return id, status and moves of each of a player's games, by its key."""
    query = sa.select(*games.c["key", "id", "status", "moves"]).filter_by(player=player)
    return {row.key: row for row in connection.execute(query)}


def update_game(
    connection: sa.Connection, game_id: str, moves_read: int, values: Mapping[str, object]
) -> bool:
    """Change an unfinished game unless another move came first; return whether it was changed."""
    return connection.execute(_MOVE, {**values, "of": game_id, "was": moves_read}).rowcount == 1


def set_marks(connection: sa.Connection, game_id: str, marks: str) -> None:
    """Change a game's scratchpad, which is no move."""
    connection.execute(games.update().filter_by(id=game_id).values(marks=marks))


def games_of(
    connection: sa.Connection,
    player: str,
    game: str | None = None,
    finished: bool | None = None,
    most: int | None = None,
) -> Sequence[Row]:
    """Return a player's games, the latest move first and those without a move last."""
    query = games.select().filter_by(player=player, **({"game": game} if game else {}))
    if finished is not None:
        is_playing = games.c.status == "playing"
        query = query.where(~is_playing if finished else is_playing)
    order = (games.c.moves == 0, games.c.moved_at.desc(), games.c.key)
    return connection.execute(query.order_by(*order).limit(most)).all()


def results(connection: sa.Connection, **owner: str) -> Sequence[Row]:
    """Return how the games of a `player` or a `puzzle` stand, oldest first."""
    query = sa.select(*games.c["player", "game", "status", "cost", "choices"]).filter_by(**owner)
    return connection.execute(query.order_by(games.c.moved_at, games.c.key)).all()


def puzzle(connection: sa.Connection, puzzle_id: str) -> Row | None:
    """Return a puzzle by its id."""
    return connection.execute(puzzles.select().filter_by(id=puzzle_id)).first()


def puzzles_of(connection: sa.Connection, owner: str, most: int | None) -> Sequence[Row]:
    """Return the puzzles that a player set, the latest first."""
    query = puzzles.select().filter_by(owner=owner).order_by(puzzles.c.created_at.desc())
    return connection.execute(query.limit(most)).all()


def word_list(connection: sa.Connection, owner: str, list_id: str) -> Row | None:
    """Return one of a player's lists."""
    return connection.execute(lists.select().filter_by(id=list_id, owner=owner)).first()


def trim_lists(connection: sa.Connection, owner: str, most: int) -> None:
    """Delete all but a player's `most` latest lists."""
    own = sa.select(lists.c.id).filter_by(owner=owner).order_by(lists.c.expires_at.desc())
    connection.execute(lists.delete().where(lists.c.id.in_(own.offset(most))))


def remove_expired(connection: sa.Connection, now: float) -> None:
    """Delete all whose time is up, and the pools that nothing uses."""
    for table in (games, puzzles, lists):
        connection.execute(table.delete().where(table.c.expires_at < now))
    users = (table.c[name] for table in (games, puzzles) for name in ("likely", "dictionary"))
    used = sa.union(*map(sa.select, users))
    unused = sa.select(pools.c.digest).where(pools.c.digest.not_in(used))
    connection.execute(
        pools.delete().where(pools.c.digest.in_(unused.with_for_update(skip_locked=True)))
    )
