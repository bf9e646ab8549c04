"""The statements on duels. Each takes the connection to run on."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from wordsleuth._store.queries import Row
from wordsleuth._store.tables import duels, games


def duel(connection: sa.Connection, duel_id: str, now: float) -> Row | None:
    """Return a duel by its id."""
    query = duels.select().filter_by(id=duel_id).where(duels.c.expires_at > now)
    return connection.execute(query).first()


def duels_of(connection: sa.Connection, player: str, now: float, most: int) -> Sequence[Row]:
    """Return a player's duels, the latest move first."""
    is_hers = (duels.c.first == player) | (duels.c.second == player)
    query = duels.select().where(is_hers, duels.c.expires_at > now)
    return connection.execute(query.order_by(duels.c.expires_at.desc()).limit(most)).all()


def games_of(connection: sa.Connection, duel_id: str) -> Sequence[Row]:
    """Return a duel's games, both as they stood at one moment."""
    return connection.execute(games.select().filter_by(puzzle=duel_id)).all()


def change(connection: sa.Connection, duel_id: str, version_read: int, **values: object) -> bool:
    """Count a change and set some columns; return False if another change came first."""
    statement = duels.update().filter_by(id=duel_id, version=version_read)
    return connection.execute(statement.values(version=version_read + 1, **values)).rowcount == 1


def counters(connection: sa.Connection, duel_ids: Collection[str]) -> Sequence[Row]:
    """Return the `id` and `version` of some duels."""
    query = sa.select(*duels.c["id", "version"]).where(duels.c.id.in_(duel_ids))
    return connection.execute(query).all()


def delete_invitation(connection: sa.Connection, duel_id: str) -> bool:
    """Delete a duel unless it has been accepted; return whether it was deleted."""
    return _delete(connection, (duels.c.id == duel_id) & duels.c.first.is_(None))


def remove_expired(connection: sa.Connection, now: float) -> None:
    """Delete the duels whose time is up."""
    _delete(connection, duels.c.expires_at < now)


def _delete(connection: sa.Connection, which: sa.ColumnElement[bool]) -> bool:
    deleted = connection.scalars(sa.select(duels.c.id).where(which).with_for_update()).all()
    for duel_id in deleted:
        connection.execute(duels.delete().filter_by(id=duel_id))
        connection.execute(games.delete().filter_by(puzzle=duel_id))
    return bool(deleted)
