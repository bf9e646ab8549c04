"""The statements on word lists. Each takes the connection to run on."""

from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy import Connection

from wordsleuth._store.queries import Row, Values, add_new, sought
from wordsleuth._store.tables import list_keepers, lists


def _is_of(player: str) -> sa.ColumnElement[bool]:
    shared = sa.select(list_keepers.c.list).filter_by(player=player)
    return (lists.c.owner == player) | lists.c.id.in_(shared)


def add(connection: Connection, owner: str, row: Values, most_unnamed: int) -> None:
    """Store a list, and delete all but the latest of its owner's that have no name."""
    add_new(connection, lists, {"owner": owner, **row})
    unnamed = sa.select(lists.c.id).filter_by(owner=owner, name=None)
    oldest = unnamed.order_by(lists.c.expires_at.desc()).offset(most_unnamed)
    connection.execute(lists.delete().where(lists.c.id.in_(oldest), lists.c.name.is_(None)))


def find(connection: Connection, player: str, list_id: str) -> Row | None:
    """Return one of a player's lists."""
    query = lists.select().filter_by(id=sought(list_id)).where(_is_of(player))
    return connection.execute(query).first()


def named(connection: Connection, player: str) -> Sequence[Row]:
    """Return the id, name and size of those of a player's lists that have a name."""
    query = sa.select(*lists.c["id", "name", "size"]).where(lists.c.name.is_not(None))
    return connection.execute(query.where(_is_of(player))).all()


def change(connection: Connection, list_id: str, version_read: int, values: Values) -> bool:
    """Set some of a list's columns; return False if another change came first."""
    statement = lists.update().filter_by(id=list_id, version=version_read)
    return connection.execute(statement.values(version=version_read + 1, **values)).rowcount == 1


def delete(connection: Connection, list_id: str) -> None:
    """Delete a list."""
    connection.execute(lists.delete().filter_by(id=list_id))


def key_of(connection: Connection, list_id: str) -> str | None:
    """Return a list's private key, and keep others from changing it meanwhile."""
    query = sa.select(lists.c.key).filter_by(id=sought(list_id))
    return connection.execute(query.with_for_update()).scalar()


def add_keeper(connection: Connection, list_id: str, player: str) -> None:
    """Let one more player read and change a list."""
    add_new(connection, list_keepers, {"list": list_id, "player": player})


def change_key(connection: Connection, list_id: str, key: str, player: str) -> None:
    """Give a list a new key, and make it one player's alone."""
    values = {"key": key, "owner": player, "version": lists.c.version + 1}
    connection.execute(lists.update().filter_by(id=list_id).values(values))
    connection.execute(list_keepers.delete().filter_by(list=list_id))
