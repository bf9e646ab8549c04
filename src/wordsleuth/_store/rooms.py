"""The statements on class rooms. Each takes the connection to run on."""

import time
from collections.abc import Callable, Sequence
from typing import Literal

import sqlalchemy as sa
from sqlalchemy import Connection

from wordsleuth._store import queries
from wordsleuth._store.queries import Row, Values, add_new, sought
from wordsleuth._store.tables import games, lists, pupils, puzzles, rooms, teachers, wrong_codes

Role = Literal["pupil", "teacher"]
_MEMBERS = {"pupil": pupils, "teacher": teachers}
# Those of a pupil's move and a projector's update are built once.
_LIVE = rooms.c.expires_at > sa.bindparam("now", callable_=lambda: time.time())
_ROOMS = {
    role: rooms.select().join(members).where(_LIVE, members.c.player == sa.bindparam("player"))
    for role, members in _MEMBERS.items()
}
_ROOM = {role: query.where(rooms.c.id == sa.bindparam("of")) for role, query in _ROOMS.items()}
_ROOM["pupil"] = _ROOM["pupil"].add_columns(
    pupils.c.id.label("pupil"), *pupils.c["name", "word", "is_removed", "ballot", "vote"]
)
_CHANGE = (
    rooms.update()
    .where(rooms.c.id == sa.bindparam("of"), rooms.c.version == sa.bindparam("was"))
    .values(changes=rooms.c.changes + 1, version=rooms.c.version + sa.bindparam("step"))
)
_AS_READ = sa.select(rooms.c.id).filter_by(id=sa.bindparam("room"), version=sa.bindparam("read"))
_QUIET_MOVE = queries.MOVE.where(_AS_READ.with_for_update(read=True).exists())
_PUPILS = pupils.select().where(pupils.c.room == sa.bindparam("of"))
_RESULTS = (
    sa.select(*games.c["player", "puzzle", "status", "cost"])
    .join(puzzles, puzzles.c.id == games.c.puzzle)
    .where(puzzles.c.owner == sa.bindparam("of"), games.c.moves > 0)
)


def add(connection: Connection, row: Values, new_codes: Callable[[], Values]) -> bool:
    """Store a room under codes that no other has. Return False if there is one with its id."""
    while not add_new(connection, rooms, {"version": 0, "changes": 0, **row, **new_codes()}):
        if connection.execute(rooms.select().filter_by(id=row["id"])).first():
            return False
    return True


def add_member(connection: Connection, role: Role, room_id: str, **values: object) -> None:
    """Let a `player` into a room, unless she is in it."""
    add_new(connection, _MEMBERS[role], {"room": room_id, **values})


def room(connection: Connection, /, **unique: str) -> Row | None:
    """Return a room by its `id` or `code`, and keep others from changing it meanwhile."""
    query = rooms.select().filter_by(**{name: sought(text) for name, text in unique.items()})
    return connection.execute(query.where(_LIVE).with_for_update(key_share=True)).first()


def as_member(connection: Connection, role: Role, room_id: str, player: str) -> Row | None:
    """Return a room if a player is in it, joined with her place if she is a pupil."""
    return connection.execute(_ROOM[role], {"of": sought(room_id), "player": player}).first()


def rooms_of(connection: Connection, role: Role, player: str) -> Sequence[Row]:
    """Return the rooms in which a player has a role, newest first."""
    query = _ROOMS[role].order_by(rooms.c.expires_at.desc())
    return connection.execute(query, {"player": player}).all()


def change(room_id: str, version_read: int, step: int, connection: Connection) -> bool:
    """Lock a room, count a change and add `step` to its version; False if that had moved."""
    values = {"of": room_id, "was": version_read, "step": step}
    return connection.execute(_CHANGE, values).rowcount == 1


def move_quietly(
    connection: Connection, room: tuple[str, int], game_id: str, moves_read: int, values: Values
) -> bool:
    """Do as `queries.update_game`, if a room of that id and version still exists."""
    guards = {"room": room[0], "read": room[1], "of": game_id, "was": moves_read}
    return connection.execute(_QUIET_MOVE, {**values, **guards}).rowcount == 1


def set_state(connection: Connection, room_id: str, state: str) -> None:
    """Store how far a room's lesson has got."""
    connection.execute(rooms.update().filter_by(id=room_id).values(course=state))


def change_key(connection: Connection, room_id: str, key: str, player: str) -> None:
    """Give a room a new key, and shut all but one player out of its controls."""
    connection.execute(rooms.update().filter_by(id=room_id).values(key=key))
    connection.execute(teachers.delete().filter_by(room=room_id).where(teachers.c.player != player))


def pupils_of(connection: Connection, room_id: str) -> Sequence[Row]:
    """Return a room's pupils, the removed ones too."""
    return connection.execute(_PUPILS, {"of": room_id}).all()


def update_pupil(connection: Connection, room_id: str, pupil: str, /, **values: object) -> bool:
    """Set some of a pupil's columns; return whether the room has that pupil."""
    statement = pupils.update().filter_by(id=sought(pupil), room=room_id).values(values)
    return connection.execute(statement).rowcount == 1


def remove_pupil(connection: Connection, room_id: str, pupil: str) -> None:
    """Bar a pupil, and delete her games."""
    if update_pupil(connection, room_id, pupil, is_removed=True):
        start_over(connection, pupil, is_counted=False)


def start_over(connection: Connection, pupil: str, *, is_counted: bool = True) -> bool:
    """Delete a pupil's games, and put her at the first word; return whether there is one."""
    connection.execute(games.delete().filter_by(player=pupil))
    values = {"word": 1, "rounds": pupils.c.rounds + 1 if is_counted else 0}
    return connection.execute(pupils.update().filter_by(id=pupil).values(values)).rowcount == 1


def readmit_pupil(connection: Connection, room_id: str, pupil: str) -> None:
    """Take a barred pupil's name away, which lets her join with a new one."""
    barred = pupils.update().filter_by(id=sought(pupil), room=room_id, is_removed=True)
    connection.execute(barred.values(name=""))


def forget_pupil(connection: Connection, pupil: str) -> None:
    """Delete a pupil."""
    connection.execute(pupils.delete().filter_by(id=pupil))


def drop_votes(connection: Connection, room_id: str, vote: str) -> None:
    """Take back every vote for one guess."""
    connection.execute(
        pupils.update().filter_by(room=room_id, vote=vote).values(vote="", ballot="")
    )


def results(connection: Connection, room_id: str) -> Sequence[Row]:
    """Return how each game of a room stands that has had a move."""
    return connection.execute(_RESULTS, {"of": room_id}).all()


def delete(connection: Connection, room_id: str, list_id: str) -> None:
    """Delete a room with all that is its own, and the list of its words unless that has a name."""
    _delete(connection, rooms.c.id == room_id)
    connection.execute(lists.delete().filter_by(id=list_id, name=None))
    queries.remove_expired(connection, time.time())  # which takes the unused pools


def _delete(connection: Connection, which: sa.ColumnElement[bool]) -> None:
    for room_id in connection.scalars(sa.select(rooms.c.id).where(which).with_for_update()).all():
        connection.execute(rooms.delete().filter_by(id=room_id))
        words = sa.select(puzzles.c.id).filter_by(owner=room_id)
        connection.execute(games.delete().where(games.c.puzzle.in_(words)))
        connection.execute(puzzles.delete().filter_by(owner=room_id))


def wrong_tries(connection: Connection, asker: str) -> int:
    """Return an asker's wrong codes of late. Her other tries wait for this transaction."""
    add_new(connection, wrong_codes, {"asker": asker, "tries": 0, "expires_at": time.time()})
    row = connection.execute(wrong_codes.select().filter_by(asker=asker).with_for_update()).first()
    return row.tries if row and row.expires_at > time.time() else 0


def set_wrong_tries(connection: Connection, asker: str, tries: int, seconds: float) -> None:
    """Store an asker's wrong codes, which count for some `seconds` from the first of them."""
    values = {"tries": tries} | ({"expires_at": time.time() + seconds} if tries == 1 else {})
    connection.execute(wrong_codes.update().filter_by(asker=asker).values(values))


def remove_expired(connection: Connection, now: float) -> None:
    """Delete the rooms and the counts of wrong codes whose time is up."""
    _delete(connection, rooms.c.expires_at < now)
    stale = sa.select(wrong_codes.c.asker).where(wrong_codes.c.expires_at < now)
    idle = wrong_codes.c.asker.in_(stale.with_for_update(skip_locked=True))
    connection.execute(wrong_codes.delete().where(idle))
