"""A room as it was last read, and the ways into it."""

import copy
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import ClassVar

from msgspec.json import decode

from wordsleuth._errors import GameUnavailable, NotFound
from wordsleuth._games.game import Game
from wordsleuth._rules.registry import all_games
from wordsleuth._service.games import Games
from wordsleuth._service.moves import Gate
from wordsleuth._service.puzzles import load_puzzle
from wordsleuth._service.rooms.lesson import Lesson
from wordsleuth._service.rooms.state import RoomState
from wordsleuth._service.saved import SavedGame
from wordsleuth._service.unavailable import unavailable
from wordsleuth._store import rooms as queries
from wordsleuth._store.queries import Row
from wordsleuth._text import say

ROOM_DAYS, _EARLIER_ROOM_DAYS = 365, 14
"""How long after it opens a room is deleted; and one that has no `Lesson.opened_at`."""
MOST_PUPILS = 200


def no_room() -> NotFound:
    """Return the one error for a room that is missing and for one that is someone else's."""
    why = say("There is no such room for you. It may have been deleted, or have expired.")
    return NotFound(why)


@dataclass(frozen=True)
class Room:
    """A room's settings and state. It holds none of its words."""

    id: str
    code: str
    long_code: str
    lesson: Lesson
    state: RoomState
    version: int
    changes: int
    expires_at: float

    @classmethod
    def of(cls, row: Row | None) -> "Room":
        """Return the room of a row, or raise `NotFound` if none was found."""
        if row is None:
            raise no_room()
        stored = decode(row.lesson, type=Lesson), decode(row.course, type=RoomState)
        counters = row.version, row.changes
        return cls(row.id, row.code, row.long_code, *stored, *counters, row.expires_at)

    @property
    def size(self) -> int:
        """How many words the lesson has."""
        return len(self.lesson.puzzles)

    @property
    def opened_at(self) -> float:
        """When the room was opened."""
        return self.lesson.opened_at or self.expires_at - _EARLIER_ROOM_DAYS * 24 * 60 * 60

    @property
    def absence(self) -> GameUnavailable | None:
        """Why the room cannot be played, while its game is uninstalled or does not load."""
        return None if self.lesson.game in all_games() else unavailable(self.lesson.game)

    def gate(self, *, tells_pupils: bool = False) -> Gate:
        """Return the gate for a change that is right only while the room is as it was read."""
        return partial(queries.change, self.id, self.version, int(tells_pupils))

    def game(self, games: Games, word: int, pupil: str | None = None) -> SavedGame:
        """Return a pupil's or the big board's game of a word. Its first move will store it."""
        player, puzzle = pupil or self.id, self.lesson.puzzles[word - 1]
        begun = games.find(player, puzzle)
        return begun or SavedGame(copy.copy(_unplayed(games, puzzle)), player, puzzle, puzzle)

    def hint(self, saved: SavedGame | None) -> str | None:
        """Return what a game's word means, if the teacher lets hints show."""
        return saved.game.meaning_hint if saved and self.lesson.shows_hints else None


@dataclass(frozen=True)
class Member:
    """One player in one room. Every method raises `NotFound` unless she has her `role` there."""

    role: ClassVar[queries.Role]
    games: Games
    player: str
    room_id: str

    @classmethod
    def rooms(cls, games: Games, player: str) -> list[Room]:
        """Return those of a player's rooms that can be played, newest first."""
        rooms = map(Room.of, games.database.read(queries.rooms_of, cls.role, player))
        return [room for room in rooms if not room.absence]

    def room(self) -> Room:
        """Return the room as it is now."""
        return Room.of(self._row())

    def _row(self) -> Row:
        if row := self.games.database.read(queries.as_member, self.role, self.room_id, self.player):
            return row
        raise no_room()


@lru_cache(maxsize=512)
def _unplayed(games: Games, puzzle: str) -> Game:
    """A puzzle never changes, and a whole class asks for it at once."""
    try:
        return load_puzzle(games, puzzle).game
    except NotFound:
        raise no_room() from None


def ballot(saved: SavedGame) -> str:
    """Return the name of the turn that the class is voting on."""
    return f"{saved.puzzle} {saved.moves}"
