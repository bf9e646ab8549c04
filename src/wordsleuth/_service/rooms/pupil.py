"""What a pupil may see and do."""

import itertools
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from wordsleuth._errors import InputError, OutOfTurn
from wordsleuth._games.game import Game, legal_guess
from wordsleuth._service import seats
from wordsleuth._service.games import Games
from wordsleuth._service.rooms.course import BOARD, OWN
from wordsleuth._service.rooms.room import MOST_PUPILS, Room, ballot, no_room
from wordsleuth._service.saved import SavedGame, is_id, new_id
from wordsleuth._store import queries as game_queries
from wordsleuth._store import rooms as queries
from wordsleuth._store import tables

LONGEST_NAME = 20
REMOVED = "Your teacher has removed you from this room."


@dataclass(frozen=True)
class Place:
    """A pupil's place in a room, with the game in front of her if there is one."""

    room: Room
    seat: str
    name: str
    is_removed: bool
    word: int | None = None
    saved: SavedGame | None = None
    vote: str = ""
    """What she wants the big board to try next."""
    is_cut_short: bool = False
    """Whether the teacher ended the word before she had finished it."""

    @cached_property
    def hint(self) -> str | None:
        """What the word means, if the teacher lets hints show."""
        return self.saved.game.meaning_hint if self.saved and self.room.lesson.shows_hints else None


def join(games: Games, room: Room, player: str, name: str) -> bool:
    """Give a player a place, unless she has one. Return whether her name had to be numbered."""
    with games.database.writing() as connection:
        if not (row := queries.room(connection, time.time(), id=room.id)):
            raise no_room()
        room, pupils = Room.of(row), queries.pupils_of(connection, room.id)
        if any(pupil.player == player for pupil in pupils):
            return False
        present = [pupil.name for pupil in pupils if not pupil.is_removed]
        if room.course.is_locked:
            raise InputError("This room is locked. Ask your teacher to unlock it.")
        if len(present) >= MOST_PUPILS:
            raise InputError(f"This room is full: the limit is {MOST_PUPILS} pupils.")
        given = _unique(name, present)
        place = {"id": new_id(), "room": room.id, "player": player, "name": given}
        start = {"word": 1, "ballot": "", "vote": "", "is_removed": False}
        connection.execute(tables.pupils.insert(), place | start)
        room.gate()(connection)
    return given != name


def _unique(name: str, taken: list[str]) -> str:
    if not _look(name):
        raise InputError("Type a nickname, so that your teacher knows who you are.")
    looks = set(map(_look, taken))
    names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(each for each in names if _look(each) not in looks)


def _look(name: str) -> str:
    """Return what tells one name from another at a glance."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in plain if c.isprintable() and not c.isspace())


def rooms_joined(games: Games, player: str) -> list[Room]:
    """Return the rooms in which a player has a place, newest first."""
    with games.database.reading() as connection:
        return list(map(Room.of, queries.rooms_of(connection, tables.pupils, player, time.time())))


class Pupil:
    """One player in one room. Every method raises `NotFound` unless she has joined it."""

    def __init__(self, games: Games, player: str, room_id: str) -> None:
        self.games, self.player, self.room_id = games, player, room_id

    def room(self) -> Room:
        """Return the room as it is now."""
        return Room.of(self._row())

    def place(self) -> Place:
        """Return her place as it is now."""
        room = Room.of(row := self._row())
        who = room, row.pupil, row.name, row.is_removed
        if row.is_removed or (word := room.course.word_for(row.word)) is None:
            return Place(*who)
        if room.course.pace == BOARD:
            saved = room.class_game(self.games, word)
            return Place(*who, word, saved, row.vote if row.ballot == ballot(saved) else "")
        saved = room.game(self.games, row.pupil, word)
        is_cut_short = room.course.is_revealed and not saved.game.is_over
        if is_cut_short:
            saved.game.give_up()  # only to show it: the results still say that it was unfinished
        return Place(*who, word, saved, is_cut_short=is_cut_short)

    def guess(self, word: int, text: str, turn: int) -> Place:
        """Play a guess as `Games.guess` does; on the big board, vote for it."""
        while True:
            place, saved = self._at(word)
            if seats.is_repeat(self.games, saved, text, turn):
                return place
            if place.room.course.pace == BOARD:
                if self._update(place, vote=legal_guess(saved.game, text), ballot=ballot(saved)):
                    return self.place()
                continue
            saved.game.guess(text)
            is_news = saved.moves == 1 or saved.game.is_over
            if seats.commit(self.games, saved, place.room.gate(tells_teacher=is_news)):
                return place

    def give_up(self, word: int) -> None:
        """End her game of a word as a loss."""
        self._change_own_game(word, Game.give_up)

    def mark(self, word: int, letter: str, mark: str) -> None:
        """Mark a letter on the scratchpad of her game, as `Games.mark` does."""
        self.games.mark(self._change_own_game(word, lambda _: None), letter, mark)

    def go_on(self, word: int) -> None:
        """Leave a word that she has finished, if she may go at her own pace."""
        while (place := self.place()).word == word and place.room.course.pace == OWN:
            if not (place.saved and place.saved.game.is_over) or self._update(place, word=word + 1):
                return

    def finished(self, place: Place) -> list[Game]:
        """Return the games that she has played to their end, in the order of the words."""
        with self.games.database.reading() as connection:
            rows = game_queries.games_of(connection, place.seat, finished=True)
        ordered = sorted(rows, key=lambda row: place.room.puzzles.index(row.puzzle))
        return [self.games.replay(row.record) for row in ordered]

    def _row(self) -> game_queries.Row:
        with self.games.database.reading() as connection:
            asked = self.room_id, self.player, time.time()
            row = queries.as_pupil(connection, *asked) if is_id(self.room_id) else None
        if row is None:
            raise no_room()
        return row

    def _at(self, word: int) -> tuple[Place, SavedGame]:
        place = self.place()
        if place.is_removed:
            raise OutOfTurn(REMOVED)
        if place.word != word or place.saved is None:
            raise OutOfTurn("That did not count, as the word is no longer in play.")
        return place, place.saved

    def _change_own_game(self, word: int, change: Callable[[Game], None]) -> SavedGame:
        while True:
            place, saved = self._at(word)
            if saved.player != place.seat:
                raise OutOfTurn("Only your teacher can do that on the big board.")
            if saved.game.is_over:
                return saved
            change(saved.game)
            is_stored = saved.moves == saved.stored_moves
            if is_stored or seats.commit(self.games, saved, place.room.gate()):
                return saved

    def _update(self, place: Place, **values: object) -> bool:
        with self.games.database.writing() as connection:
            return place.room.gate()(connection) and queries.update_pupil(
                connection, place.room.id, place.seat, **values
            )
