"""Giving a pupil her place in a room, on a device that others may use too."""

import itertools
import unicodedata
from collections.abc import Sequence

from sqlalchemy import Connection

from wordsleuth._errors import InputError
from wordsleuth._service.games import Games
from wordsleuth._service.rooms.room import MOST_PUPILS, Room
from wordsleuth._service.saved import new_id
from wordsleuth._store import rooms as queries
from wordsleuth._store.queries import Row
from wordsleuth._text import say

LONGEST_NAME = 20
_BLANKS = "\u115f\u1160\u2800\U0001d159"
"""Unicode calls these letters or symbols, but they draw nothing."""


class DeviceInUse(InputError):
    """Another pupil is in the room on this device, so whoever joins must say which she is."""


def join(games: Games, room: Room, player: str, name: str, *, takes_over: bool = False) -> bool:
    """Give a player the place of that name, or a new one; return whether it had to be numbered.

    If she `takes_over` the device, the last pupil's place waits for her to type her name on it.
    """
    with games.database.writing() as connection:
        room = Room.of(queries.room(connection, id=room.id))
        pupils = queries.pupils_of(connection, room.id)
        here = [pupil for pupil in pupils if pupil.player.partition(" ")[0] == player]
        current = next((pupil for pupil in here if pupil.player == player), None)
        own = next((pupil for pupil in here if pupil.name and _is_called(pupil.name, name)), None)
        if current and current.name:
            if own is current or (not own and any(p.is_removed and p.name for p in here)):
                return False  # a barred device gets no new place
            if not takes_over:
                raise DeviceInUse(say("{name} is in this room on this device.", name=current.name))
            queries.update_pupil(connection, room.id, current.id, player=f"{player} {current.id}")
        let_back_in = [pupil.id for pupil in here if not pupil.name]
        for pupil_id in let_back_in:
            queries.forget_pupil(connection, pupil_id)
        # A worker may remember the last pupil's place as this device's.
        room.gate(tells_pupils=current is not None)(connection)
        if own:
            queries.update_pupil(connection, room.id, own.id, player=player)
            return False
        if room.state.is_locked and not let_back_in:
            raise InputError(say("This room is locked. Ask your teacher to unlock it."))
        return _add(connection, room, player, name, pupils) != name


def _add(connection: Connection, room: Room, player: str, name: str, pupils: Sequence[Row]) -> str:
    present = [pupil.name for pupil in pupils if not pupil.is_removed]
    if len(present) >= MOST_PUPILS:
        raise InputError(say("This room is full: the limit is {n} pupils.", n=MOST_PUPILS))
    who = {"id": new_id(), "player": player, "name": _unique(name, present)}
    start = {"word": 1, "ballot": "", "vote": "", "is_removed": False}
    queries.add_member(connection, "pupil", room.id, **who, **start)
    return who["name"]


def _is_called(name: str, typed: str) -> bool:
    """Return whether a pupil has a typed name, perhaps with the number that she was given."""
    plain, _, number = name.rpartition(" ")
    return _look(typed) in (_look(name), number.isdecimal() and _look(plain))


def _unique(name: str, taken: list[str]) -> str:
    if not any(unicodedata.category(c)[0] in "LNPS" for c in _look(name)):
        raise InputError(say("Type a nickname, so that your teacher knows who you are."))
    looks = set(map(_look, taken))
    names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(each for each in names if _look(each) not in looks)


def _look(name: str) -> str:
    """Return what tells one name from another at a glance."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in plain if c.isprintable() and not c.isspace() and c not in _BLANKS)
