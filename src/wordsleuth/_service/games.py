"""Stored games. A move is committed before anyone sees its answer."""

import asyncio
import json
import threading
import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, TypeVar

from cachetools import LRUCache

from wordsleuth import _documents as documents
from wordsleuth._errors import GameError, GameUnavailable, InputError, NotFound, RecordError
from wordsleuth._games.game import Game
from wordsleuth._games.record import from_record, pools_of, to_record
from wordsleuth._games.stored_words import pack, unpack
from wordsleuth._service import moves
from wordsleuth._service.saved import HELPED, SavedGame, new_id, notes_of
from wordsleuth._service.unavailable import damaged, first_that_open, unavailable
from wordsleuth._store import duels, queries, rooms
from wordsleuth._store.database import Database
from wordsleuth._text import quote, say
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.lexicon import Lexicon

_T = TypeVar("_T")


class NoSuchGame(NotFound):
    """A game has expired, or is another player's."""


class Games:
    """Everyone's games in one database. Nothing that matters is kept in memory."""

    def __init__(self, database: Database, lifetime: float | None = None) -> None:
        """Take the database, and the seconds that an unfinished game outlives its last move."""
        self.database, self.lifetime = database, lifetime
        self._pool = lru_cache(maxsize=128)(self._read_pool)
        self._packer = lru_cache(maxsize=64)(self._pack_ahead)
        self._latest = LRUCache[str, SavedGame](maxsize=1000)
        self._remembering = threading.Lock()

    def move(self, load: Callable[[], _T], move: Callable[[_T], moves.Change | None]) -> _T:
        """Load, move and commit, and start again if another came first. Return what was loaded.

        Every move of a player, a duel or a room comes this way. The move itself is made outside
        any transaction: a host may think for a second, and a game's own code may raise an error.
        """
        while True:
            loaded = load()
            if not (change := move(loaded)) or self._commit(*change):
                return loaded

    def start(
        self, player: str, game: Game, *, key: str | None = None, puzzle: str | None = None
    ) -> SavedGame:
        """Store a new game and return it; or the player's earlier one for that key or puzzle."""
        return self.add(SavedGame(game, player, puzzle, key or puzzle or new_id()))

    def add(self, saved: SavedGame) -> SavedGame:
        """Store `saved` and return it; or the player's earlier game with the same key."""
        while not self.save(saved):
            if earlier := self.find(saved.player, saved.key):
                return earlier
            saved.stored_moves = None  # it has expired
        return saved

    def load(self, player: str, game_id: str) -> SavedGame:
        """Return one of a player's games, or raise `NotFound`."""
        if not (row := self.database.read(queries.game, player, game_id)):
            raise NoSuchGame(say("There is no game {id}.", id=quote(game_id)))
        return self.saved_game(row)

    def find(self, player: str, key: str) -> SavedGame | None:
        """Return a player's game for a key or a puzzle, if there is one."""
        row = self.database.read(queries.game_by_key, player, key)
        return self.saved_game(row) if row else None

    def recent(
        self,
        player: str,
        *,
        game: str | None = None,
        finished: bool | None = None,
        most: int = 10,
        skip: int = 0,
        on_damage: Callable[[RecordError], object] | None = None,
    ) -> list[SavedGame]:
        """Return a player's latest games, the latest move first and those without a move last."""
        read = partial(self.database.read, queries.games_of, player, game, finished)
        return first_that_open(most, read, self.saved_game, skip, on_damage)

    def unfinished(self, player: str, most: int) -> list[SavedGame]:
        """Return the latest games that a player has begun and may continue."""
        return [saved for saved in self.recent(player, finished=False, most=most) if saved.moves]

    def guess(self, player: str, game_id: str, text: str, turn: int) -> SavedGame:
        """Play a guess meant for a game that has had `turn` turns. A repeat counts once."""
        load = partial(self.load, player, game_id)
        return self.move(load, lambda saved: moves.guess(saved, text=text, turn=turn))

    def give_up(self, player: str, game_id: str) -> SavedGame:
        """End a game as a loss, unless it is over already, and return it."""
        return self.move(partial(self.load, player, game_id), moves.give_up)

    def mark(self, saved: SavedGame, letter: str, mark: str) -> None:
        """Mark a letter `in` or `out` on a game's scratchpad; any other `mark` rubs it out."""
        if len(letter) != 1 or letter not in saved.game.rules.alphabet.letters:
            raise InputError(say("{text} is not a letter of this game.", text=quote(letter)))
        marks = saved.marks | {letter: mark}
        saved.marks = {key: value for key, value in marks.items() if value in ("in", "out")}
        self.database.write(queries.set_notes, saved.id, marks=json.dumps(saved.marks))

    def note_help(self, saved: SavedGame) -> None:
        """Remember that a daily puzzle had a hint, so that its result can say so."""
        if saved.daily and not saved.game.is_over and HELPED not in saved.choices:
            saved.choices = saved.choices | {HELPED: "1"}
            self.database.write(queries.set_notes, saved.id, choices=json.dumps(saved.choices))

    def save(self, saved: SavedGame) -> bool:
        """Commit a game. Return False if another move, or a game with its key, was stored first."""
        return self.database.batches.submit(self._write(saved)).result() and self._stored(saved)

    async def save_soon(self, saved: SavedGame) -> bool:
        """Do as `save` for a game that is `remembered`, without holding a thread."""
        committing = self.database.batches.submit(self._write(saved))
        return await asyncio.wrap_future(committing) and self._stored(saved)

    def remembered(self, player: str, game_id: str) -> SavedGame | None:
        """Return an unfinished game as this process last stored it, without asking the database.

        It may be out of date. Only a successful `save` shows that it was not.
        """
        with self._remembering:
            saved = self._latest.get(game_id)
        return saved.copy() if saved and saved.player == player else None

    def remove_expired(self) -> None:
        """Delete all whose time is up, and the words that nothing uses any more."""
        with self.database.writing() as connection:
            for statements in (rooms, duels, queries):
                statements.remove_expired(connection, time.time())

    def row(self, saved: SavedGame) -> dict[str, object]:
        """Return every column of a game."""
        row = self._progress(saved) | word_columns(saved.game) | {"game": saved.game.rules.name}
        row |= {name: vars(saved)[name] for name in ("id", "player", "key", "puzzle", "started_at")}
        return row | {"choices": json.dumps(saved.choices), "marks": json.dumps(saved.marks)}

    def packers(self, *games: Game) -> queries.Packers:
        """Return what stores some games' words. Call it before the transaction: it may be slow."""
        return {d: self._packer(words) for game in games for d, words in pools_of(game).items()}

    def replay(self, record: str, game_id: str) -> Game:
        """Return the game of a stored record. Call it outside any transaction."""
        try:
            return from_record(parsed := documents.parse(record), self._pool)
        except (GameError, GameUnavailable) as error:
            raise unavailable(parsed["game"], error) from None
        except RecordError as error:
            raise damaged(game_id, error) from None

    def saved_game(self, row: queries.Row) -> SavedGame:
        """Return the game of a row. Call it outside any transaction."""
        times = row.started_at, row.moved_at
        notes, game = (notes_of(row.choices), notes_of(row.marks)), self.replay(row.record, row.id)
        return SavedGame(game, row.player, row.puzzle, row.key, row.id, *times, row.moves, *notes)

    def _commit(
        self, saved: SavedGame | None, gate: moves.Gate | None, room: tuple[str, int] | None
    ) -> bool:
        if saved and room and saved.stored_moves is not None:
            saved.moved_at = time.time()
            move = saved.id, saved.stored_moves, self._progress(saved)
            return self.database.write_one(rooms.move_quietly, room, *move)
        if saved and not gate:
            return self.save(saved)
        # Not in a batch: two workers might then lock two rooms in opposite orders.
        steps = [step for step in (gate, saved and self._write(saved)) if step]
        return self.database.write(lambda connection: all(step(connection) for step in steps))

    def _progress(self, saved: SavedGame) -> dict[str, object]:
        game, lifetime = saved.game, self.lifetime
        return {
            "record": json.dumps(to_record(game)),
            "status": game.status,
            "cost": game.position.cost,
            "moves": saved.moves,
            "moved_at": saved.moved_at,
            "expires_at": saved.moved_at + lifetime if lifetime and not game.is_over else None,
        }

    def _write(self, saved: SavedGame) -> moves.Gate:
        """Return the statement that stores a game, with all else done before its transaction."""
        if saved.stored_moves is None:
            new = self.packers(saved.game), self.row(saved)
            return lambda connection: queries.add_games(connection, *new)
        saved.moved_at = time.time()
        move = saved.id, saved.stored_moves, self._progress(saved)
        return lambda connection: queries.update_game(connection, *move)

    def _stored(self, saved: SavedGame) -> Literal[True]:
        saved.stored_moves = saved.moves
        with self._remembering:
            self._latest.pop(saved.id, None)
            if not (saved.game.is_over or saved.daily):  # another worker may note a daily's hint
                self._latest[saved.id] = saved.copy()
        return True

    def _pack_ahead(self, words: Lexicon) -> Callable[[], str]:
        if self.database.read(queries.has_pool, words.digest):
            return partial(pack, words)  # needed only if the pool is deleted meanwhile
        return partial(str, pack(words))

    def _read_pool(self, digest: str, alphabet: Alphabet) -> Lexicon:
        return unpack(self.database.read(queries.packed_pool, digest) or "", digest, alphabet)


def word_columns(game: Game) -> dict[str, object]:
    """Return the columns that name the words of a game or a puzzle."""
    return {"likely": game.pools.likely.digest, "dictionary": game.pools.dictionary.digest}
