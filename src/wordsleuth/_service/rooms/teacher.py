"""What only a room's teacher may see and do."""

import secrets
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.json import decode
from msgspec.structs import replace

from wordsleuth._errors import InputError, OutOfTurn
from wordsleuth._games.game import Game
from wordsleuth._service import moves
from wordsleuth._service.games import Games
from wordsleuth._service.puzzles import Puzzle
from wordsleuth._service.rooms import codes
from wordsleuth._service.rooms.lesson import Lesson
from wordsleuth._service.rooms.results import Register, Word
from wordsleuth._service.rooms.room import ROOM_DAYS, Member, Room, ballot, no_room
from wordsleuth._service.rooms.state import BOARD, OWN, RoomState
from wordsleuth._service.saved import SavedGame, as_json, id_for, new_id
from wordsleuth._store import queries as game_queries
from wordsleuth._store import rooms as queries
from wordsleuth._text import say
from wordsleuth._words.lexicon import Lexicon

MOST_ROOMS = 500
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
    room_id, packers = id_for(player, once), games.packers(*words)
    puzzles = [Puzzle(new_id(), room_id, game) for game in words]
    rows = [puzzle.row() for puzzle in puzzles]
    lesson = replace(lesson, puzzles=tuple(puzzle.id for puzzle in puzzles), opened_at=time.time())
    numbers = tuple(range(1, len(words) + 1))
    row = {
        "id": room_id,
        "key": new_id(),
        "lesson": as_json(lesson),
        "course": as_json(RoomState(numbers, pace, "playing" if lesson.is_practice else "waiting")),
        "expires_at": time.time() + ROOM_DAYS * 24 * 60 * 60,
    }
    with games.database.writing() as connection:
        if (taught := len(queries.rooms_of(connection, "teacher", player))) >= MOST_ROOMS:
            full = say("You have {n} rooms, which is the limit: delete one first.", n=taught)
            raise InputError(full)
        if queries.add(connection, row, codes.new_codes):
            queries.add_member(connection, "teacher", room_id, player=player)
            game_queries.add_puzzles(connection, packers, *rows)
    return room_id


def lessons_of(games: Games, player: str, most: int, skip: int = 0) -> list[Register]:
    """Return the results of a teacher's rooms, newest first."""
    with games.database.reading() as connection:
        rows = queries.rooms_of(connection, "teacher", player)[skip : skip + most]
        return [Register.read(connection, Room.of(row)) for row in rows]


def admit_teacher(games: Games, player: str, room_id: str, key: str) -> None:
    """Make a player a room's teacher if she has its private key; else raise `NotFound`."""
    with games.database.writing() as connection:
        row = queries.room(connection, id=room_id)
        if not (row and key.isascii() and secrets.compare_digest(row.key, key)):
            raise no_room()
        queries.add_member(connection, "teacher", room_id, player=player)


class Screen(NamedTuple):
    """What the whole class may see. Its game is over only if nobody can play that word any more."""

    register: Register
    saved: SavedGame | None = None
    """The big board's game; or, to show the shape of everyone's word, one without any guess."""

    def votes(self, *, waiting: bool = False) -> list[tuple[str, int]]:
        """Return what pupils want the big board to try, the most wanted first.

        A typed vote may be rude, or the secret: it is `waiting` until the teacher shows it.
        """
        if self.saved is None:
            return []
        turn, shown = ballot(self.saved), self.register.room.state.shown_votes
        votes = Counter(pupil.vote for pupil in self.register.pupils if pupil.ballot == turn)
        return [
            (v, n) for v, n in votes.most_common() if waiting == (len(v) > 1 and v not in shown)
        ]


class Teacher(Member):
    """A player at a room's controls."""

    role = "teacher"

    def register(self) -> Register:
        """Return everyone's results."""
        return self.games.database.read(Register.read, self.room())

    def screen(self) -> Screen:
        """Return what the projector shows, or raise `GameUnavailable`."""
        register = self.register()
        if absence := (room := register.room).absence:
            raise absence
        if room.state.stage != "playing" or room.state.word is None:
            return Screen(register)
        saved = room.game(self.games, room.state.word)
        if room.state.is_revealed:
            saved.game.give_up()  # only to show it
        return Screen(register, saved)

    def words(self) -> list[Word]:
        """Return the secrets, in the order of play. It needs no game to be installed."""
        room = self.room()
        rows = self.games.database.read(game_queries.puzzles_of, room.id)
        if not (words := {row.id: decode(row.record, type=Word) for row in rows}):
            raise no_room()
        return [words[puzzle] for puzzle in room.lesson.puzzles]

    def words_to_repeat(self, only_missed: bool) -> Lexicon:
        """Return the room's words with their hints, or raise `InputError` if none was missed."""
        words, register = self.words(), self.register()
        if only_missed and not (words := [words[number - 1] for number in register.missed]):
            raise InputError(say("The class missed no word in that lesson."))
        alphabet = register.room.game(self.games, 1).game.rules.alphabet
        hints = {word.secret: word.hint or "" for word in words}
        return Lexicon(hints, alphabet, hints)

    def rehearse(self) -> None:
        """Load the dictionaries now, which a whole class would otherwise wait for at the start."""
        room = self.room()
        lengths = {len(word.secret): number for number, word in enumerate(self.words(), 1)}
        for number in lengths.values():
            game = room.game(self.games, number).game
            _ = game.meaning_hint, game.pools.accepts("")

    def key(self) -> str:
        """Return the key of the private link."""
        return str(self._row().key)

    def control(self, control: str, word: int = 0, *, is_sure: bool = False) -> None:
        """Do what a control asks, with no pupil's move in between: see also `RoomState.after`."""
        with self.games.database.writing() as connection:
            read = partial(queries.as_member, connection, self.role, self.room_id, self.player)
            while not (room := Room.of(read())).gate(tells_pupils=True)(connection):
                pass  # her other device came first
            match control.split(" ", 1):
                case ["remove", pupil]:
                    queries.remove_pupil(connection, room.id, pupil)
                case ["readmit", pupil]:
                    queries.readmit_pupil(connection, room.id, pupil)
                case ["rekey"]:
                    queries.change_key(connection, room.id, new_id(), self.player)
                case ["delete"]:
                    queries.delete(connection, room.id, room.lesson.list_id)
                case _:
                    progress = Register.read(connection, room).progress
                    state = room.state.after(control, word, progress, is_sure)
                    queries.set_state(connection, room.id, as_json(state))
                    if control.startswith("dismiss "):
                        queries.drop_votes(connection, room.id, control.partition(" ")[2])

    def guess(self, word: int, text: str, turn: int) -> None:
        """Play a guess on the big board, as `Games.guess` does."""
        self._on_big_board(word, partial(moves.guess, text=text, turn=turn))

    def give_up(self, word: int) -> None:
        """End the big board's game as a loss, which shows its word."""
        self._on_big_board(word, moves.give_up)

    def mark(self, word: int, letter: str, mark: str) -> None:
        """Mark a letter on the big board's scratchpad, as `Games.mark` does."""
        self.games.mark(self._on_big_board(word, moves.begin), letter, mark)
        # Pupils see the scratchpad too.
        self.games.move(self.room, lambda room: moves.Change(None, room.gate(tells_pupils=True)))

    def _on_big_board(self, word: int, move: moves.Move) -> SavedGame:
        def load() -> tuple[SavedGame, moves.Gate]:
            room = self.room()
            if (room.state.stage, room.state.pace, room.state.word) != ("playing", BOARD, word):
                raise OutOfTurn(
                    say("That did not count, as the word is no longer on the big board.")
                )
            return room.game(self.games, word), room.gate(tells_pupils=True)

        return self.games.move(load, lambda loaded: move(*loaded))[0]
