"""Stored games. A move is committed before anyone sees its answer."""

import json
import secrets
import time
from dataclasses import dataclass, field
from functools import lru_cache, partial

import sqlalchemy as sa

from wordsleuth.errors import InputError, NotFound, OutOfTurn, RecordError
from wordsleuth.games import documents
from wordsleuth.games.daily import Daily
from wordsleuth.games.game import Game
from wordsleuth.games.packing import pack, unpack
from wordsleuth.games.record import from_record, pools_of, to_record
from wordsleuth.store import queries, tables
from wordsleuth.store.database import Database
from wordsleuth.text import quote
from wordsleuth.words.alphabet import Alphabet
from wordsleuth.words.lexicon import Lexicon


def new_id() -> str:
    """Return 128 random bits as text that suits an address and a command line."""
    return secrets.token_hex(16)


def is_id(text: str) -> bool:
    """Return whether `text` is safe to look up: a database refuses some characters."""
    return text.isascii() and text.isalnum() and len(text) <= 64


@dataclass
class SavedGame:
    """A game and its place in the store."""

    game: Game
    player: str
    puzzle: str | None = None
    key: str = field(default_factory=new_id)
    """Two games of one player with the same key are the same game."""
    id: str = field(default_factory=new_id)
    started_at: float = field(default_factory=time.time)
    moved_at: float = field(default_factory=time.time)
    stored_moves: int | None = None
    """How many moves the store held when it was last asked; None if it never held this game."""
    choices: dict[str, str] = field(default_factory=dict)
    """What the player chose that a record does not say, such as the theme: for playing again."""
    marks: dict[str, str] = field(default_factory=dict)
    """The player's scratchpad: `in` or `out` for some letters."""

    @property
    def moves(self) -> int:
        """The turns played, and one for giving up."""
        return len(self.game.position.turns) + self.game.gave_up

    @property
    def daily(self) -> Daily | None:
        """The daily puzzle that this is a game of, if any."""
        return Daily.from_id(self.puzzle)


class Games:
    """Everyone's games in one database. Nothing that matters is kept in memory."""

    def __init__(self, database: Database, lifetime: float | None = None) -> None:
        """Take the database, and the seconds that an unfinished game outlives its last move."""
        self.database, self.lifetime = database, lifetime
        self._pool = lru_cache(maxsize=64)(self._read_pool)

    def start(
        self, player: str, game: Game, *, key: str | None = None, puzzle: str | None = None
    ) -> SavedGame:
        """Store a new game and return it; or the player's earlier one for that key or puzzle."""
        return self.add(SavedGame(game, player, puzzle, key or puzzle or new_id()))

    def add(self, saved: SavedGame) -> SavedGame:
        """Store `saved` and return it; or the player's earlier game with the same key."""
        with self.database.writing() as connection:
            is_new = self.insert(connection, saved)
            earlier = None if is_new else queries.game_by_key(connection, saved.player, saved.key)
        if earlier:
            return self.saved_game(earlier)
        saved.stored_moves = saved.moves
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
        with self.database.reading() as connection:
            rows = queries.games_of(connection, player, game=game, finished=finished, most=most)
        return [self.saved_game(row) for row in rows]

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
        if 0 <= turn < len(played) and played[turn] == guess:
            return saved
        raise OutOfTurn(f"That guess was for turn {turn}, but the game is at turn {len(played)}.")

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
        saved.moved_at = time.time()
        values = self.progress(saved)
        with self.database.writing() as connection:
            is_saved = queries.update_game(connection, saved.id, saved.stored_moves or 0, values)
        if is_saved:
            saved.stored_moves = saved.moves
        return is_saved

    def remove_expired(self) -> None:
        """Delete the games and puzzles whose time is up, and the words that only they used."""
        with self.database.writing() as connection:
            queries.remove_expired(connection, time.time())

    def insert(self, connection: sa.Connection, saved: SavedGame) -> bool:
        """Add a game within a transaction. Return False if the player has one with that key."""
        row = self.progress(saved) | self.store_pools(connection, saved.game)
        row |= {name: getattr(saved, name) for name in ("id", "player", "key", "puzzle")}
        row |= {"game": saved.game.rules.name, "started_at": saved.started_at}
        row |= {"choices": json.dumps(saved.choices), "marks": json.dumps(saved.marks)}
        statement = self.database.insert_new(tables.games).returning(tables.games.c.id)
        return connection.scalar(statement, row) is not None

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
            return from_record(documents.parse(record), self._pool)
        except RecordError as error:
            raise RecordError(f"A game in the database cannot be opened. {error}") from None

    def saved_game(self, row: queries.Row) -> SavedGame:
        """Return the game of a row. Call it outside any transaction."""
        times = row.started_at, row.moved_at
        notes = json.loads(row.choices), json.loads(row.marks)
        game = self.replay(row.record)
        return SavedGame(game, row.player, row.puzzle, row.key, row.id, *times, row.moves, *notes)

    def _read_pool(self, digest: str, alphabet: Alphabet) -> Lexicon:
        with self.database.reading() as connection:
            packed = queries.packed_pool(connection, digest)
        return unpack(packed or "", digest, alphabet)
