"""What a pupil may see and do."""

import threading
from dataclasses import dataclass, replace

from cachetools import LRUCache

from wordsleuth._errors import OutOfTurn
from wordsleuth._games.game import Game, legal_guess
from wordsleuth._service import moves
from wordsleuth._service.moves import Change
from wordsleuth._service.rooms.room import Member, Room, ballot
from wordsleuth._service.rooms.state import BOARD, OWN, TOGETHER
from wordsleuth._service.saved import SavedGame
from wordsleuth._store import queries as game_queries
from wordsleuth._store import rooms as queries
from wordsleuth._text import say


@dataclass(frozen=True)
class Place:
    """A pupil's place in a room, with the game in front of her if there is one."""

    room: Room
    id: str
    name: str
    is_removed: bool
    word: int | None = None
    saved: SavedGame | None = None
    vote: str = ""
    """What she wants the big board to try next."""
    is_cut_short: bool = False
    """Whether the teacher ended the word before she had finished it."""

    @property
    def awaits_reveal(self) -> bool:
        """Whether she has lost a word that others are still on, and so may not be told it yet."""
        state, is_lost = self.room.state, bool(self.saved and self.saved.game.status == "lost")
        return is_lost and state.pace == TOGETHER and not state.is_revealed

    def game_of(self, word: int) -> SavedGame:
        """Return the game in front of her, or raise `OutOfTurn` unless it is of that word."""
        if self.is_removed:
            raise OutOfTurn(say("Your teacher has removed you from this room."))
        if self.word != word or self.saved is None:
            raise OutOfTurn(say("That did not count, as the word is no longer in play."))
        return self.saved

    def with_columns(self, **values: object) -> Change:
        """Return the change that sets some of her columns."""
        gate, own = self.room.gate(), (self.room.id, self.id)
        return Change(None, lambda on: gate(on) and queries.update_pupil(on, *own, **values))


_last_places = LRUCache["Pupil", Place](maxsize=2000)
_remembering = threading.Lock()


class Pupil(Member):
    """A player who has joined a room."""

    role = "pupil"

    def name(self) -> str:
        """Return her nickname: none if she was removed, and may now join again."""
        return str(self._row().name)

    def place(self) -> Place:
        """Return her place as it is now, or raise `GameUnavailable`."""
        room = Room.of(row := self._row())
        if absence := room.absence:
            raise absence
        who = room, row.pupil, row.name, row.is_removed
        if row.is_removed or (word := room.state.word_for(row.word)) is None:
            return Place(*who)
        if room.state.pace == BOARD:
            saved = room.game(self.games, word)
            return Place(*who, word, saved, row.vote if row.ballot == ballot(saved) else "")
        saved = room.game(self.games, word, row.pupil)
        is_cut_short = room.state.is_revealed and not saved.game.is_over
        if is_cut_short:
            saved.game.give_up()  # only to show it: the results still say that it was unfinished
        return Place(*who, word, saved, is_cut_short=is_cut_short)

    def guess(self, word: int, text: str, turn: int) -> Place:
        """Play a guess as `Games.guess` does; on the big board, vote for it."""

        def move(place: Place) -> Change | None:
            if moves.is_repeat(saved := place.game_of(word), text, turn):
                return None
            if place.room.state.pace == BOARD:
                return place.with_columns(vote=legal_guess(saved.game, text), ballot=ballot(saved))
            saved.game.guess(text)
            if saved.moves == 1 or saved.game.is_over:
                return Change(saved, place.room.gate())
            return Change(saved, room=(place.room.id, place.room.version))

        # The usual letter needs nothing read: if her place has changed, the commit is refused.
        last = self._take_last_place(word, turn)
        place = self.games.move(lambda: last.pop() if last else self.place(), move)
        if place.room.state.pace == BOARD:
            return self.place()
        self._remember(place)
        return place

    def give_up(self, word: int) -> None:
        """End her game of a word as a loss."""
        self._on_own_board(word, moves.give_up)

    def mark(self, word: int, letter: str, mark: str) -> None:
        """Mark a letter on the scratchpad of her game, as `Games.mark` does."""
        self.games.mark(self._on_own_board(word, moves.begin), letter, mark)

    def go_on(self, word: int) -> None:
        """Leave a word that she has finished, if she may go at her own pace."""

        def move(place: Place) -> Change | None:
            is_done = place.word == word and place.game_of(word).game.is_over
            may_go = is_done and place.room.state.pace == OWN
            return place.with_columns(word=word + 1) if may_go else None

        self.games.move(self.place, move)

    def start_over(self) -> None:
        """Clear her results, if she has come to the end of a room for practice."""

        def move(place: Place) -> Change | None:
            is_done = place.room.state.stage == "playing" and not (place.word or place.is_removed)
            if not (is_done and place.room.lesson.is_practice):
                return None
            gate = place.room.gate()
            return Change(None, lambda on: gate(on) and queries.start_over(on, place.id))

        self.games.move(self.place, move)

    def finished(self, place: Place) -> list[Game]:
        """Return the games that she has played to their end, in the order of the words."""
        rows = self.games.database.read(game_queries.games_of, place.id, finished=True)
        ordered = sorted(rows, key=lambda row: place.room.lesson.puzzles.index(row.puzzle))
        return [self.games.replay(row.record, row.id) for row in ordered]

    def _take_last_place(self, word: int, turn: int) -> list[Place]:
        with _remembering:
            last = _last_places.pop(self, None)
        return [last] if last and last.word == word and last.game_of(word).moves == turn else []

    def _remember(self, place: Place) -> None:
        """Only where letters are guessed: other boards have a scratchpad, which no gate guards."""
        saved = place.saved
        if saved and saved.game.rules.guess_kind == "letter" and not saved.game.is_over:
            stored = replace(saved.copy(), stored_moves=saved.moves)
            with _remembering:
                _last_places[self] = replace(place, saved=stored)

    def _on_own_board(self, word: int, move: moves.Move) -> SavedGame:
        def checked(place: Place) -> Change | None:
            if (saved := place.game_of(word)).player != place.id:
                raise OutOfTurn(say("Only your teacher can do that on the big board."))
            return move(saved, place.room.gate())

        return self.games.move(self.place, checked).game_of(word)
