"""The statements on duels. Each takes the connection to run on."""

import time
from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy import Connection

from wordsleuth._store.queries import Packers, Row, Values, add_games, add_new, sought
from wordsleuth._store.tables import duels, games


def add(connection: Connection, row: Values, packers: Packers, hunts: Sequence[Values]) -> None:
    """Store a duel with its games, unless there is one with its id."""
    if add_new(connection, duels, {"version": 0, **row}):
        add_games(connection, packers, *hunts)


def find(
    connection: Connection, duel_id: str, player: str = "", most: int | None = None
) -> list[tuple[Row, Sequence[Row]]]:
    """Return a duel, or a player's latest, each with its games as they stood at one moment."""
    is_hers = (duels.c.first == player) | (duels.c.second == player)
    query = duels.select().where(is_hers if player else duels.c.id == sought(duel_id))
    query = query.where(duels.c.expires_at > time.time()).order_by(duels.c.expires_at.desc())
    return [
        (row, hunts)
        for row in connection.execute(query.limit(most)).all()
        if (hunts := connection.execute(games.select().filter_by(puzzle=row.id)).all())
    ]


def change(connection: Connection, duel_id: str, version_read: int, values: Values) -> bool:
    """Count a change and set some columns; return False if another change came first."""
    statement = duels.update().filter_by(id=duel_id, version=version_read)
    return connection.execute(statement.values(version=version_read + 1, **values)).rowcount == 1


def delete_invitation(connection: Connection, duel_id: str) -> bool:
    """Delete a duel unless it has been accepted; return whether it was deleted."""
    if is_deleted := _delete(connection, (duels.c.id == duel_id) & duels.c.first.is_(None)):
        earlier = duels.update().filter_by(rematch=duel_id)
        connection.execute(earlier.values(rematch=None, version=duels.c.version + 1))
    return is_deleted


def remove_expired(connection: Connection, now: float) -> None:
    """Delete the duels whose time is up."""
    _delete(connection, duels.c.expires_at < now)


def _delete(connection: Connection, which: sa.ColumnElement[bool]) -> bool:
    deleted = connection.scalars(sa.select(duels.c.id).where(which).with_for_update()).all()
    for duel_id in deleted:
        connection.execute(duels.delete().filter_by(id=duel_id))
        connection.execute(games.delete().filter_by(puzzle=duel_id))
    return bool(deleted)
