"""A room as it was last read."""

import copy
import json
from dataclasses import dataclass
from functools import lru_cache, partial

from wordsleuth._errors import NotFound
from wordsleuth._games.game import Game
from wordsleuth._service.games import Games
from wordsleuth._service.puzzles import load_puzzle
from wordsleuth._service.rooms.course import Course
from wordsleuth._service.rooms.lesson import Lesson
from wordsleuth._service.saved import SavedGame
from wordsleuth._service.seats import Gate
from wordsleuth._store import rooms as queries
from wordsleuth._store.queries import Row

ROOM_DAYS = 14
"""How long after it opens a room is deleted."""
MOST_PUPILS = 200


def no_room() -> NotFound:
    """Return the one error for a room that is missing and for one that is someone else's."""
    return NotFound("There is no such room for you. It may have been deleted, or have expired.")


@dataclass(frozen=True)
class Room:
    """A room's settings and state. It holds none of its words."""

    id: str
    code: str
    long_code: str
    lesson: Lesson
    puzzles: list[str]
    """The puzzle of each word. These ids never leave the server."""
    course: Course
    version: int
    changes: int
    expires_at: float

    @classmethod
    def of(cls, row: Row) -> "Room":
        """Return the room of a row."""
        lesson, course = json.loads(row.lesson), json.loads(row.course)
        puzzles, course["open"] = lesson.pop("puzzles"), tuple(course["open"])
        state = Course(**course), row.version, row.changes, row.expires_at
        return cls(row.id, row.code, row.long_code, Lesson(**lesson), puzzles, *state)

    @property
    def size(self) -> int:
        """How many words the lesson has."""
        return len(self.puzzles)

    def gate(self, *, tells_teacher: bool = True, tells_pupils: bool = False) -> Gate:
        """Return the gate for a change that is right only while the room is as it was read."""
        return partial(queries.change, self.id, self.version, int(tells_teacher), int(tells_pupils))

    def game(self, games: Games, seat: str, word: int) -> SavedGame:
        """Return a seat's game of a word: the stored one, or one that its first move will store."""
        puzzle = self.puzzles[word - 1]
        if saved := games.find(seat, puzzle):
            return saved
        try:
            return SavedGame(copy.copy(_unplayed(games, puzzle)), seat, puzzle, puzzle)
        except NotFound:
            raise no_room() from None

    def class_game(self, games: Games, word: int) -> SavedGame:
        """Return the game on the big board, whose seat is the room itself."""
        return self.game(games, self.id, word)


@lru_cache(maxsize=512)
def _unplayed(games: Games, puzzle: str) -> Game:
    """A puzzle never changes, and a whole class asks for it at once."""
    return load_puzzle(games, puzzle).game


def ballot(saved: SavedGame) -> str:
    """Return the name of the turn that the class is voting on."""
    return f"{saved.puzzle} {saved.moves}"
