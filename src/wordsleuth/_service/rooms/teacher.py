"""What only a room's teacher may see and do."""

import contextlib
import json
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

import sqlalchemy as sa

from wordsleuth._errors import InputError, OutOfTurn
from wordsleuth._games.game import Game
from wordsleuth._games.record import to_record
from wordsleuth._service import seats
from wordsleuth._service.games import Games
from wordsleuth._service.rooms import codes
from wordsleuth._service.rooms.course import BOARD, OWN, Course, Progress
from wordsleuth._service.rooms.lesson import Lesson
from wordsleuth._service.rooms.results import Register, Word
from wordsleuth._service.rooms.room import ROOM_DAYS, Room, ballot, no_room
from wordsleuth._service.saved import SavedGame, is_id, new_id
from wordsleuth._store import queries as game_queries
from wordsleuth._store import rooms as queries
from wordsleuth._store import tables

MOST_ROOMS = 30
"""How many rooms one teacher may have at a time."""


def open_room(
    games: Games,
    player: str,
    lesson: Lesson,
    words: Sequence[Game],
    pace: str = OWN,
    once: str = "",
) -> str:
    """Store a room with `player` as its teacher and a puzzle for each game, and return its id.

    If she has sent the same `once` before, she gets that room again.
    """
    room_id, now, puzzles = seats.id_for(player, once), time.time(), [new_id() for _ in words]
    row = {
        "id": room_id,
        "key": new_id(),
        "lesson": json.dumps(asdict(lesson) | {"puzzles": puzzles}),
        "course": json.dumps(asdict(Course(tuple(range(1, len(words) + 1)), pace))),
        "version": 0,
        "changes": 0,
        "expires_at": now + ROOM_DAYS * 24 * 60 * 60,
    }
    for game in words:
        games.pack_ahead(game)
    adding = games.database.insert_new(tables.rooms)
    with games.database.writing() as connection:
        if len(queries.rooms_of(connection, tables.teachers, player, now)) >= MOST_ROOMS:
            raise InputError(f"You have {MOST_ROOMS} rooms, which is the limit: delete one first.")
        while not connection.execute(adding, row | _new_codes()).rowcount:
            if queries.room(connection, 0, id=room_id):
                return room_id
        connection.execute(tables.teachers.insert(), {"room": room_id, "player": player})
        # Every room takes its pools in order of length, so that two cannot deadlock.
        pairs = sorted(zip(puzzles, words, strict=True), key=lambda pair: pair[1].position.length)
        for puzzle, game in pairs:
            record = {"id": puzzle, "owner": room_id, "record": json.dumps(to_record(game))}
            pools = games.store_pools(connection, game)
            connection.execute(tables.puzzles.insert(), record | pools | {"created_at": now})
    return room_id


def _new_codes() -> dict[str, str]:
    code = codes.new_code()
    return {"code": code[: codes.SHORT], "long_code": code}


def admit_teacher(games: Games, player: str, room_id: str, key: str) -> None:
    """Make a player a room's teacher if she has its private key; else raise `NotFound`."""
    if not (is_id(room_id) and is_id(key)):
        raise no_room()
    with games.database.writing() as connection:
        row = queries.room(connection, time.time(), id=room_id)
        if row is None or not secrets.compare_digest(row.key, key):
            raise no_room()
        teacher = {"room": room_id, "player": player}
        connection.execute(games.database.insert_new(tables.teachers), teacher)


def rooms_taught(games: Games, player: str) -> list[Room]:
    """Return the rooms of which a player is the teacher, newest first."""
    with games.database.reading() as connection:
        rows = queries.rooms_of(connection, tables.teachers, player, time.time())
    return list(map(Room.of, rows))


@dataclass(frozen=True)
class Screen:
    """What the whole class may see. Its game is over only if nobody can play that word any more."""

    register: Register
    saved: SavedGame | None = None
    """The big board's game; or, to show the shape of everyone's word, one without any guess."""

    @cached_property
    def hint(self) -> str | None:
        """What the word means, if the teacher lets hints show."""
        is_shown = self.register.room.lesson.shows_hints
        return self.saved.game.meaning_hint if self.saved and is_shown else None

    @cached_property
    def votes(self) -> list[tuple[str, int]]:
        """What pupils want the big board to try, the most wanted first, and nothing obscene."""
        if self.saved is None:
            return []
        turn, words = ballot(self.saved), self.saved.game.pools.dictionary
        votes = Counter(pupil.vote for pupil in self.register.pupils if pupil.ballot == turn)
        return [
            (guess, number)
            for guess, number in votes.most_common()
            if guess not in words or not words.blocked[words.index(guess)]
        ]


class Teacher:
    """One player at one room's controls. Every method raises `NotFound` unless they are hers."""

    def __init__(self, games: Games, player: str, room_id: str) -> None:
        self.games, self.player, self.room_id = games, player, room_id

    def room(self) -> Room:
        """Return the room as it is now."""
        with self.games.database.reading() as connection:
            return Room.of(self._row(connection))

    def register(self) -> Register:
        """Return everyone's results."""
        with self.games.database.reading() as connection:
            return Register.read(connection, Room.of(self._row(connection)))

    def screen(self) -> Screen:
        """Return what the projector shows."""
        register = self.register()
        course = register.room.course
        if course.stage != "playing" or course.word is None:
            return Screen(register)
        saved = register.room.class_game(self.games, course.word)
        if course.is_revealed:
            saved.game.give_up()  # only to show it
        return Screen(register, saved)

    def words(self) -> list[Word]:
        """Return the secrets, in the order of play."""
        with self.games.database.reading() as connection:
            room = Room.of(self._row(connection))
            records = queries.records(connection, room.id)
        if not records:
            raise no_room()
        parsed = (json.loads(records[puzzle]) for puzzle in room.puzzles)
        return [Word(record["secret"], record["hint"]) for record in parsed]

    def rehearse(self) -> None:
        """Load the dictionaries now, which a whole class would otherwise wait for at the start."""
        room = self.room()
        lengths = {len(word.spelling): number for number, word in enumerate(self.words(), 1)}
        for number in lengths.values():
            game = room.class_game(self.games, number).game
            _ = game.meaning_hint, game.pools.accepts("")

    def key(self) -> str:
        """Return the key of the private link."""
        with self.games.database.reading() as connection:
            return str(self._row(connection).key)

    def change_key(self) -> None:
        """Make a new private link, and shut out the old one and every other browser."""
        with self._changing() as (connection, room):
            queries.update_room(connection, room.id, key=new_id())
            queries.keep_teacher(connection, room.id, self.player)

    def steer(self, change: Callable[[Course, Progress], Course]) -> None:
        """Change the lesson's course, with no pupil's move in between."""
        with self._changing() as (connection, room):
            course = change(room.course, Register.read(connection, room).progress)
            queries.update_room(connection, room.id, course=json.dumps(asdict(course)))

    def remove(self, pupil: str) -> None:
        """Delete a pupil's games, and bar her browser."""
        with self._changing() as (connection, room):
            queries.remove_pupil(connection, room.id, pupil if is_id(pupil) else "")

    def readmit(self, pupil: str) -> None:
        """Let a removed pupil join again, under a new nickname."""
        with self._changing() as (connection, room):
            queries.forget_pupil(connection, room.id, pupil if is_id(pupil) else "")

    def delete(self) -> None:
        """Delete the room with its pupils, games and words."""
        with self._changing() as (connection, room):
            queries.delete_rooms(connection, tables.rooms.c.id == room.id)
            queries.delete_list(connection, room.lesson.list_id)
            game_queries.remove_expired(connection, time.time())  # which takes the unused pools

    def guess(self, word: int, text: str, turn: int) -> None:
        """Play a guess on the big board, as `Games.guess` does."""
        while True:
            room, saved = self._on_board(word)
            if seats.is_repeat(self.games, saved, text, turn):
                return
            saved.game.guess(text)
            if seats.commit(self.games, saved, room.gate(tells_pupils=True)):
                return

    def give_up(self, word: int) -> None:
        """End the big board's game as a loss, which shows its word."""
        while True:
            room, saved = self._on_board(word)
            if saved.game.is_over:
                return
            saved.game.give_up()
            if seats.commit(self.games, saved, room.gate(tells_pupils=True)):
                return

    def mark(self, word: int, letter: str, mark: str) -> None:
        """Mark a letter on the big board's scratchpad, as `Games.mark` does."""
        while True:
            room, saved = self._on_board(word)
            if saved.stored_moves is not None or seats.commit(self.games, saved, room.gate()):
                break
        self.games.mark(saved, letter, mark)
        with self._changing():
            pass  # pupils see the scratchpad too

    def _on_board(self, word: int) -> tuple[Room, SavedGame]:
        room = self.room()
        if (room.course.stage, room.course.pace, room.course.word) != ("playing", BOARD, word):
            raise OutOfTurn("That did not count, as the word is no longer on the big board.")
        return room, room.class_game(self.games, word)

    def _row(self, connection: sa.Connection) -> game_queries.Row:
        asked = self.room_id, self.player, time.time()
        if not (row := queries.as_teacher(connection, *asked) if is_id(self.room_id) else None):
            raise no_room()
        return row

    @contextlib.contextmanager
    def _changing(self) -> Iterator[tuple[sa.Connection, Room]]:
        with self.games.database.writing() as connection:
            while not (room := Room.of(self._row(connection))).gate(tells_pupils=True)(connection):
                pass  # her other device came first
            yield connection, room
