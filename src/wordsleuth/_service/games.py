"""Stored games. A move is committed before anyone sees its answer."""

import asyncio
import json
import threading
import time
from collections import OrderedDict
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import Literal

import sqlalchemy as sa

from wordsleuth import _documents as documents
from wordsleuth._errors import (
    GameError,
    GameUnavailable,
    InputError,
    NotFound,
    OutOfTurn,
    RecordError,
)
from wordsleuth._games.game import Game
from wordsleuth._games.record import from_record, pools_of, to_record
from wordsleuth._games.stored_words import pack, unpack
from wordsleuth._service.saved import SavedGame, is_id, new_id
from wordsleuth._service.unavailable import first_that_open, unavailable
from wordsleuth._store import duels, queries, rooms, tables
from wordsleuth._store.database import Database
from wordsleuth._text import quote
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.lexicon import Lexicon

_MOST_REMEMBERED = 1000


class Games:
    """Everyone's games in one database. Nothing that matters is kept in memory."""

    def __init__(self, database: Database, lifetime: float | None = None) -> None:
        """Take the database, and the seconds that an unfinished game outlives its last move."""
        self.database, self.lifetime = database, lifetime
        self._pool = lru_cache(maxsize=128)(self._read_pool)
        self._pack_once = lru_cache(maxsize=64)(self._pack_if_new)
        self._latest: OrderedDict[str, SavedGame] = OrderedDict()
        self._remembering = threading.Lock()

    def start(
        self, player: str, game: Game, *, key: str | None = None, puzzle: str | None = None
    ) -> SavedGame:
        """Store a new game and return it; or the player's earlier one for that key or puzzle."""
        return self.add(SavedGame(game, player, puzzle, key or puzzle or new_id()))

    def add(self, saved: SavedGame) -> SavedGame:
        """Store `saved` and return it; or the player's earlier game with the same key."""

        def write(connection: sa.Connection) -> queries.Row | None:
            is_new = self.insert(connection, saved)
            return None if is_new else queries.game_by_key(connection, saved.player, saved.key)

        self.pack_ahead(saved.game)
        if earlier := self.database.batches.submit(write).result():
            return self.saved_game(earlier)
        self._stored(saved)
        return saved

    def load(self, player: str, game_id: str) -> SavedGame:
        """Return one of a player's games, or raise `NotFound`."""
        with self.database.reading() as connection:
            row = queries.game(connection, game_id) if is_id(game_id) else None
        if row is None or row.player != player:
            raise NotFound(f"There is no game {quote(game_id)}.")
        return self.saved_game(row)

    def find(self, player: str, key: str) -> SavedGame | None:
        """Return a player's game for a key or a puzzle, if there is one."""
        with self.database.reading() as connection:
            row = queries.game_by_key(connection, player, key)
        return self.saved_game(row) if row else None

    def recent(
        self, player: str, *, game: str | None = None, finished: bool | None = None, most: int = 10
    ) -> list[SavedGame]:
        """Return a player's latest games, the latest move first and those without a move last."""
        read = partial(self.database.read, queries.games_of, player, game, finished)
        return first_that_open(most, read, self.saved_game)

    def unfinished(self, player: str, most: int) -> list[SavedGame]:
        """Return the latest games that a player has begun and may continue."""
        return [saved for saved in self.recent(player, finished=False, most=most) if saved.moves]

    def guess(self, player: str, game_id: str, text: str, turn: int) -> SavedGame:
        """Play a guess meant for a game that has had `turn` turns, and return the game."""
        return self.play(self.load(player, game_id), text, turn)

    def play(self, saved: SavedGame, text: str, turn: int) -> SavedGame:
        """Do as `guess` with a game just loaded. A repeat counts once; else raise `OutOfTurn`."""
        if turn == len(saved.game.position.turns):
            saved.game.guess(text)  # outside any transaction: a host may think for a second
            if self.save(saved):
                return saved
            saved = self.load(saved.player, saved.id)
        played = saved.game.position.guesses
        guess = saved.game.rules.alphabet.fold(" ".join(text.split()))
        if not 0 <= turn < len(played):
            raise OutOfTurn(f"That guess is for turn {turn}, but the game is at {len(played)}.")
        if played[turn] != guess:
            raise OutOfTurn("That did not count, as the game had moved on.")
        return saved

    def give_up(self, player: str, game_id: str) -> SavedGame:
        """End a game as a loss, unless it is over already, and return it."""
        while not (saved := self.load(player, game_id)).game.is_over:
            saved.game.give_up()
            if self.save(saved):
                break
        return saved

    def mark(self, saved: SavedGame, letter: str, mark: str) -> None:
        """Mark a letter `in` or `out` on a game's scratchpad; any other `mark` rubs it out."""
        if len(letter) != 1 or letter not in saved.game.rules.alphabet.letters:
            raise InputError(f"{quote(letter)} is not a letter of this game.")
        marks = saved.marks | {letter: mark}
        saved.marks = {key: value for key, value in marks.items() if value in ("in", "out")}
        with self.database.writing() as connection:
            queries.set_marks(connection, saved.id, json.dumps(saved.marks))

    def save(self, saved: SavedGame) -> bool:
        """Commit a stored game's new moves. Return False if another move was stored first."""
        return self._submit(saved).result() and self._stored(saved)

    async def save_soon(self, saved: SavedGame) -> bool:
        """Do as `save` without holding a thread."""
        return await asyncio.wrap_future(self._submit(saved)) and self._stored(saved)

    def remembered(self, player: str, game_id: str) -> SavedGame | None:
        """Return an unfinished game as this process last stored it, without asking the database.

        It may be out of date. Only a successful `save` shows that it was not.
        """
        saved = self._latest.get(game_id)
        return saved.copy() if saved and saved.player == player else None

    def remove_expired(self) -> None:
        """Delete all whose time is up, and the words that nothing uses any more."""
        with self.database.writing() as connection:
            for statements in (rooms, duels, queries):
                statements.remove_expired(connection, time.time())

    def insert(self, connection: sa.Connection, saved: SavedGame) -> bool:
        """Add a game within a transaction. Return False if the player has one with that key."""
        self.store_pools(connection, saved.game)
        added = connection.execute(self.database.insert_new(tables.games), self.row(saved))
        return added.rowcount > 0

    def row(self, saved: SavedGame) -> dict[str, object]:
        """Return every column of a game."""
        pools = saved.game.pools
        row = self.progress(saved) | {"game": saved.game.rules.name, "started_at": saved.started_at}
        row |= {name: getattr(saved, name) for name in ("id", "player", "key", "puzzle")}
        row |= {"likely": pools.likely.digest, "dictionary": pools.dictionary.digest}
        return row | {"choices": json.dumps(saved.choices), "marks": json.dumps(saved.marks)}

    def pack_ahead(self, game: Game) -> None:
        """Do the slow part of `store_pools` before its transaction, which others wait for."""
        for words in pools_of(game).values():
            self._pack_once(words)

    def store_pools(self, connection: sa.Connection, game: Game) -> dict[str, str]:
        """Add a game's words within a transaction, and return the columns that name them."""
        for digest, words in sorted(pools_of(game).items()):  # one order, so no deadlock
            queries.add_pool(self.database, connection, digest, partial(pack, words))
        return {"likely": game.pools.likely.digest, "dictionary": game.pools.dictionary.digest}

    def progress(self, saved: SavedGame) -> dict[str, object]:
        """Return the columns that a move changes."""
        game, lifetime = saved.game, self.lifetime
        return {
            "record": json.dumps(to_record(game)),
            "status": game.status,
            "cost": game.position.cost,
            "moves": saved.moves,
            "moved_at": saved.moved_at,
            "expires_at": saved.moved_at + lifetime if lifetime and not game.is_over else None,
        }

    def replay(self, record: str) -> Game:
        """Return the game of a stored record. Call it outside any transaction."""
        try:
            return from_record(parsed := documents.parse(record), self._pool)
        except (GameError, GameUnavailable) as error:
            raise unavailable(parsed["game"], error) from None
        except RecordError as error:
            raise RecordError(f"A game in the database cannot be opened. {error}") from None

    def saved_game(self, row: queries.Row) -> SavedGame:
        """Return the game of a row. Call it outside any transaction."""
        times = row.started_at, row.moved_at
        notes = json.loads(row.choices), json.loads(row.marks)
        game = self.replay(row.record)
        return SavedGame(game, row.player, row.puzzle, row.key, row.id, *times, row.moves, *notes)

    def _submit(self, saved: SavedGame) -> Future[bool]:
        saved.moved_at = time.time()
        move = saved.id, saved.stored_moves or 0, self.progress(saved)
        return self.database.batches.submit(lambda on: queries.update_game(on, *move))

    def _stored(self, saved: SavedGame) -> Literal[True]:
        saved.stored_moves = saved.moves
        with self._remembering:
            self._latest.pop(saved.id, None)
            if not saved.game.is_over:
                self._latest[saved.id] = saved.copy()
            if len(self._latest) > _MOST_REMEMBERED:
                self._latest.popitem(last=False)
        return True

    def _pack_if_new(self, words: Lexicon) -> None:
        with self.database.reading() as connection:
            is_new = not queries.has_pool(connection, words.digest)
        if is_new:
            pack(words)  # which remembers its result

    def _read_pool(self, digest: str, alphabet: Alphabet) -> Lexicon:
        with self.database.reading() as connection:
            packed = queries.packed_pool(connection, digest)
        return unpack(packed or "", digest, alphabet)
