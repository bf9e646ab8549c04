"""The statements on class rooms. Each takes the connection to run on."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from wordsleuth._store.database import Database
from wordsleuth._store.queries import Row
from wordsleuth._store.tables import games, lists, pupils, puzzles, rooms, teachers, wrong_codes

# Those of a pupil's move and a projector's update are built once.
_LIVE = rooms.c.id == sa.bindparam("of"), rooms.c.expires_at > sa.bindparam("now")
_AS_PUPIL = (
    sa.select(rooms, pupils.c.id.label("pupil"), *pupils.c["name", "word", "is_removed"])
    .add_columns(*pupils.c["ballot", "vote"])
    .join(pupils)
    .where(*_LIVE, pupils.c.player == sa.bindparam("player"))
)
_AS_TEACHER = (
    rooms.select().join(teachers).where(*_LIVE, teachers.c.player == sa.bindparam("player"))
)
_CHANGE = (
    rooms.update()
    .where(rooms.c.id == sa.bindparam("of"), rooms.c.version == sa.bindparam("was"))
    .values(changes=rooms.c.changes + sa.bindparam("news"))
    .values(version=rooms.c.version + sa.bindparam("step"))
)
_PUPILS = pupils.select().where(pupils.c.room == sa.bindparam("of"))
_RESULTS = (
    sa.select(*games.c["player", "puzzle", "status", "cost"])
    .join(puzzles, puzzles.c.id == games.c.puzzle)
    .where(puzzles.c.owner == sa.bindparam("of"), games.c.moves > 0)
)


def room(connection: sa.Connection, now: float, **unique: str) -> Row | None:
    """Return a room by its `id` or `code`, and keep others from changing it meanwhile."""
    query = rooms.select().filter_by(**unique).where(rooms.c.expires_at > now)
    return connection.execute(query.with_for_update(key_share=True)).first()


def as_pupil(connection: sa.Connection, room_id: str, player: str, now: float) -> Row | None:
    """Return a room joined with a player's place in it."""
    return connection.execute(_AS_PUPIL, {"of": room_id, "player": player, "now": now}).first()


def as_teacher(connection: sa.Connection, room_id: str, player: str, now: float) -> Row | None:
    """Return a room if a player is its teacher."""
    return connection.execute(_AS_TEACHER, {"of": room_id, "player": player, "now": now}).first()


def rooms_of(connection: sa.Connection, members: sa.Table, player: str, now: float) -> list[Row]:
    """Return the rooms in which a player is among the `teachers` or the `pupils`, newest first."""
    query = rooms.select().join(members).where(members.c.player == player, rooms.c.expires_at > now)
    return list(connection.execute(query.order_by(rooms.c.expires_at.desc())))


def change(
    room_id: str, version_read: int, news: int, step: int, connection: sa.Connection
) -> bool:
    """Lock a room, adding `news` to its changes and `step` to its version; False if that moved."""
    values = {"of": room_id, "was": version_read, "news": news, "step": step}
    return connection.execute(_CHANGE, values).rowcount == 1


def update_room(connection: sa.Connection, room_id: str, **values: object) -> None:
    """Set some of a room's columns."""
    connection.execute(rooms.update().filter_by(id=room_id).values(values))


def counters(connection: sa.Connection, room_ids: Collection[str]) -> Sequence[Row]:
    """Return the `id`, `version` and `changes` of some rooms."""
    query = sa.select(*rooms.c["id", "version", "changes"]).where(rooms.c.id.in_(room_ids))
    return connection.execute(query).all()


def pupils_of(connection: sa.Connection, room_id: str) -> Sequence[Row]:
    """Return a room's pupils, the removed ones too."""
    return connection.execute(_PUPILS, {"of": room_id}).all()


def update_pupil(connection: sa.Connection, room_id: str, pupil: str, **values: object) -> bool:
    """Set some of a pupil's columns; return whether the room has that pupil."""
    statement = pupils.update().filter_by(id=pupil, room=room_id).values(values)
    return connection.execute(statement).rowcount == 1


def remove_pupil(connection: sa.Connection, room_id: str, pupil: str) -> None:
    """Bar a pupil, and delete her games."""
    if update_pupil(connection, room_id, pupil, is_removed=True):
        connection.execute(games.delete().filter_by(player=pupil))


def forget_pupil(connection: sa.Connection, room_id: str, pupil: str) -> None:
    """Delete a barred pupil, so that she may join afresh."""
    connection.execute(pupils.delete().filter_by(id=pupil, room=room_id, is_removed=True))


def keep_teacher(connection: sa.Connection, room_id: str, player: str) -> None:
    """Shut every other browser out of a room's controls."""
    connection.execute(teachers.delete().filter_by(room=room_id).where(teachers.c.player != player))


def results(connection: sa.Connection, room_id: str) -> Sequence[Row]:
    """Return how each game of a room stands that has had a move."""
    return connection.execute(_RESULTS, {"of": room_id}).all()


def records(connection: sa.Connection, room_id: str) -> dict[str, str]:
    """Return the records of a room's puzzles, by id."""
    query = sa.select(*puzzles.c["id", "record"]).filter_by(owner=room_id)
    return {row.id: row.record for row in connection.execute(query)}


def delete_rooms(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """Delete some rooms with their pupils, puzzles and games."""
    for room_id in connection.scalars(sa.select(rooms.c.id).where(which).with_for_update()).all():
        connection.execute(rooms.delete().filter_by(id=room_id))
        words = sa.select(puzzles.c.id).filter_by(owner=room_id)
        connection.execute(games.delete().where(games.c.puzzle.in_(words)))
        connection.execute(puzzles.delete().filter_by(owner=room_id))


def delete_list(connection: sa.Connection, list_id: str) -> None:
    """Delete the list that a room's words came from."""
    connection.execute(lists.delete().filter_by(id=list_id))


def wrong_tries(database: Database, connection: sa.Connection, asker: str, now: float) -> int:
    """Return an asker's wrong codes of late. Her other tries wait for this transaction."""
    fresh = {"asker": asker, "tries": 0, "expires_at": now}
    connection.execute(database.insert_new(wrong_codes), fresh)
    query = wrong_codes.select().filter_by(asker=asker).with_for_update()
    row = connection.execute(query).first()
    return row.tries if row and row.expires_at > now else 0


def set_wrong_tries(connection: sa.Connection, asker: str, tries: int, until: float) -> None:
    """Store an asker's wrong codes. The first of them says `until` when they count."""
    values = {"tries": tries} | ({"expires_at": until} if tries == 1 else {})
    connection.execute(wrong_codes.update().filter_by(asker=asker).values(values))


def remove_expired(connection: sa.Connection, now: float) -> None:
    """Delete the rooms and the counts of wrong codes whose time is up."""
    delete_rooms(connection, rooms.c.expires_at < now)
    stale = sa.select(wrong_codes.c.asker).where(wrong_codes.c.expires_at < now)
    idle = wrong_codes.c.asker.in_(stale.with_for_update(skip_locked=True))
    connection.execute(wrong_codes.delete().where(idle))
