"""The statements on pools, puzzles and games. Each takes the connection to run on."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection

from wordsleuth._store.tables import games, lists, pools, puzzles

Row = sa.Row[*tuple[Any, ...]]
Values = Mapping[str, object]
Packers = Mapping[str, Callable[[], str]]
"""For each pool's digest, what packs it. That is slow, and needless for one that is stored."""

# The statements of a move and of a new game are built once: building costs more than running them.
_GAME = games.select().filter_by(player=sa.bindparam("player"), id=sa.bindparam("id"))
_BY_KEY = games.select().filter_by(player=sa.bindparam("player"), key=sa.bindparam("key"))
MOVE = games.update().filter_by(id=sa.bindparam("of"), moves=sa.bindparam("was"), status="playing")
# The lock keeps `remove_expired` from taking the pool before its game refers to it.
_POOL = sa.select(pools.c.digest).where(pools.c.digest == sa.bindparam("digest"))
_POOL = _POOL.with_for_update(read=True, key_share=True)
_RESULTS = sa.select(*games.c["player", "game", "status", "cost", "choices"])
_RESULTS = _RESULTS.order_by(games.c.moved_at, games.c.key)


def sought(text: str) -> str:
    """Return a typed id, or one that finds nothing if a database might refuse its characters."""
    return text if text.isascii() and text.isalnum() and len(text) <= 64 else ""


def add_new(connection: Connection, table: sa.Table, *rows: Values) -> bool:
    """Store some rows, less any whose unique key is taken. Return whether any was stored."""
    return connection.execute(_insert_new(table, connection.dialect.name), rows).rowcount > 0


@cache
def _insert_new(table: sa.Table, dialect: str) -> sa.Insert:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    statement: sa.Insert = insert.on_conflict_do_nothing()
    return statement.execution_options(preserve_rowcount=True)


def has_pool(connection: Connection, digest: str) -> bool:
    """Return whether a pool is stored."""
    return connection.scalar(_POOL, {"digest": digest}) is not None


def _add_pools(connection: Connection, packers: Packers) -> None:
    for digest in sorted(packers):  # one order, so no deadlock
        if not has_pool(connection, digest):
            add_new(connection, pools, {"digest": digest, "packed": packers[digest]()})


def packed_pool(connection: Connection, digest: str) -> str | None:
    """Return a pool as it was packed."""
    return connection.execute(sa.select(pools.c.packed).filter_by(digest=digest)).scalar()


def add_games(connection: Connection, packers: Packers, *rows: Values) -> bool:
    """Store games with their words. Return False if their players have games with those keys."""
    _add_pools(connection, packers)
    return bool(rows) and add_new(connection, games, *rows)


def game(connection: Connection, player: str, game_id: str) -> Row | None:
    """Return a player's game by its id."""
    return connection.execute(_GAME, {"player": player, "id": sought(game_id)}).first()


def game_by_key(connection: Connection, player: str, key: str) -> Row | None:
    """Return a player's game by its key."""
    return connection.execute(_BY_KEY, {"player": player, "key": key}).first()


def update_game(connection: Connection, game_id: str, moves_read: int, values: Values) -> bool:
    """Change an unfinished game unless another move came first; return whether it was changed."""
    return connection.execute(MOVE, {**values, "of": game_id, "was": moves_read}).rowcount == 1


def set_notes(connection: Connection, game_id: str, /, **notes: str) -> None:
    """Change a game's `marks` or `choices`, which is no move."""
    connection.execute(games.update().filter_by(id=game_id).values(notes))


def games_of(
    connection: Connection,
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


def game_ids(connection: Connection, player: str, finished_only: bool = False) -> Sequence[str]:
    """Return the ids of a player's games, in the opposite order to `games_of`."""
    query = sa.select(games.c.id).filter_by(player=player)
    query = query.where(games.c.status != "playing") if finished_only else query
    order = (games.c.moves != 0, games.c.moved_at, games.c.key.desc())
    return connection.scalars(query.order_by(*order)).all()


def games_by_id(connection: Connection, ids: Sequence[str]) -> list[Row]:
    """Return those of some games that still exist, in that order."""
    found = {row.id: row for row in connection.execute(games.select().where(games.c.id.in_(ids)))}
    return [found[game_id] for game_id in ids if game_id in found]


def records_on(
    connection: Connection, player: str, game: str, digests: Collection[str]
) -> Sequence[str]:
    """Return the records of a player's games on some pools of likely words, oldest first."""
    query = sa.select(games.c.record).filter_by(player=player, game=game)
    return connection.scalars(query.where(games.c.likely.in_(digests)).order_by("started_at")).all()


def statuses_by_key(connection: Connection, player: str) -> dict[str, Row]:
    """Return id, status and moves of each of a player's games, by its key."""
    query = sa.select(*games.c["key", "id", "status", "moves"]).filter_by(player=player)
    return {row.key: row for row in connection.execute(query)}


def results(connection: Connection, player: str) -> Sequence[Row]:
    """Return how a player's games stand, oldest first."""
    return connection.execute(_RESULTS.filter_by(player=player)).all()


def puzzle_results(connection: Connection, puzzle_id: str) -> Sequence[Row]:
    """Return how the games of a puzzle stand, oldest first, less that of whoever set it."""
    setter = sa.select(puzzles.c.owner).filter_by(id=puzzle_id)
    query = _RESULTS.filter_by(puzzle=puzzle_id).where(games.c.player.not_in(setter))
    return connection.execute(query).all()


def add_puzzles(connection: Connection, packers: Packers, *rows: Values) -> None:
    """Store puzzles with their words."""
    _add_pools(connection, packers)
    add_new(connection, puzzles, *rows)


def puzzle(connection: Connection, puzzle_id: str) -> Row | None:
    """Return a puzzle by its id."""
    return connection.execute(puzzles.select().filter_by(id=sought(puzzle_id))).first()


def puzzles_of(connection: Connection, owner: str, most: int | None = None) -> Sequence[Row]:
    """Return the puzzles of a player or a room, the latest first."""
    query = puzzles.select().filter_by(owner=owner).order_by(puzzles.c.created_at.desc())
    return connection.execute(query.limit(most)).all()


def remove_expired(connection: Connection, now: float) -> None:
    """Delete all whose time is up, and the pools that nothing uses."""
    for table in (games, puzzles, lists):
        connection.execute(table.delete().where(table.c.expires_at < now))
    users = (table.c[name] for table in (games, puzzles) for name in ("likely", "dictionary"))
    used = sa.union(*map(sa.select, users))
    unused = sa.select(pools.c.digest).where(pools.c.digest.not_in(used))
    idle = pools.c.digest.in_(unused.with_for_update(skip_locked=True))
    connection.execute(pools.delete().where(idle))
