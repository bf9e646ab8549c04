"""The games of the person at this terminal: saved when that is possible, played regardless."""

import contextlib

from wordsleuth._errors import GameError, NotFound, OutOfTurn, StoreError
from wordsleuth._games.daily import Daily
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings
from wordsleuth._service.games import Games
from wordsleuth._service.rounds import next_game
from wordsleuth._service.saved import SavedGame
from wordsleuth._store import queries
from wordsleuth._store.database import Database
from wordsleuth._text import say, sentences
from wordsleuth._words.sources import WordSource

PLAYER = "terminal"


class LocalPlayer:
    """Saves each move before its answer is shown. A failure to save never stops a game."""

    def __init__(self, url: str | None = None) -> None:
        """Take the database's address, by default the usual one."""
        self.games = Games(Database(url))
        self.problem: str | None = None
        """Why the last move was not saved, or None if it was."""

    def start(self, game: Game) -> SavedGame:
        """Return a new game, saved."""
        return self._saved(SavedGame(game, PLAYER))

    def new_game(self, settings: Settings, source: WordSource) -> Game:
        """Return a game to `start`, with a word that has not come in this round of its list."""
        return next_game(self.games, PLAYER, settings, source)

    def daily(self, daily: Daily, hard: bool = False, strict: bool = False) -> SavedGame:
        """Return the game of a daily puzzle: a new one, or the one begun or finished before."""
        return self._saved(SavedGame(daily.new_game(hard, strict), PLAYER, daily.id, daily.id))

    def resume(self, game: str | None = None) -> SavedGame:
        """Return the latest unfinished game, of one name if given, or raise `NotFound`."""
        for saved in self.games.recent(PLAYER, game=game, finished=False, most=1):
            return saved
        if game:
            raise NotFound(say("There is no unfinished game of {game} to resume.", game=game))
        raise NotFound(say("There is no unfinished game to resume."))

    def last(self, id_start: str = "") -> SavedGame:
        """Return the latest game, or the one whose id starts so, or raise `NotFound`."""
        if id_start:
            ids = reversed(self.games.database.read(queries.game_ids, PLAYER))
            found = next((each for each in ids if each.startswith(id_start)), id_start)
            return self.games.load(PLAYER, found)
        for saved in self.games.recent(PLAYER, most=1):
            return saved
        raise NotFound(say("No game has been saved yet."))

    def guess(self, saved: SavedGame, text: str) -> None:
        """Play and save a guess, or raise `IllegalGuess`.

        If the game has moved on in another terminal, `saved` catches up and `OutOfTurn` is raised.
        """
        saved.game.guess(text)
        self._save_move(saved)

    def give_up(self, saved: SavedGame) -> None:
        """End the game as a loss, and save that as `guess` does."""
        saved.game.give_up()
        self._save_move(saved)

    def mark(self, saved: SavedGame, marks: dict[str, str]) -> None:
        """Save letters' marks as `Games.mark` does. If that fails, the next move will say so."""
        for letter, mark in marks.items():
            with contextlib.suppress(StoreError):
                self.games.mark(saved, letter, mark)

    def note_help(self, saved: SavedGame) -> None:
        """Do as `Games.note_help` does. If that fails, the next move will say so."""
        with contextlib.suppress(StoreError):
            self.games.note_help(saved)

    def _save_move(self, saved: SavedGame) -> None:
        if (stored := self._saved(saved)) is not saved:
            is_same = stored.game.position == saved.game.position and stored.moves == saved.moves
            vars(saved).update(vars(stored))
            if not is_same:
                stale = say("This game has moved on in another terminal, so that did not count.")
                raise OutOfTurn(stale)

    def _saved(self, saved: SavedGame) -> SavedGame:
        """Return `saved`, stored if possible; or what the store holds in its place."""
        try:
            saved, self.problem = self.games.add(saved), None
        except GameError:
            saved.game.undo()  # a move that the game cannot write down must not stay on the board
            raise
        except StoreError as error:
            self.problem = sentences(say("This game is not being saved."), error)
        return saved
