"""Moving a player's games elsewhere; docs/formats.md describes an export."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec
import sqlalchemy as sa

from wordsleuth import _documents as documents
from wordsleuth._documents import Document, checked
from wordsleuth._errors import GameUnavailable, InputError, RecordError
from wordsleuth._games import record as records
from wordsleuth._games.daily import Daily
from wordsleuth._games.record import FindPool, WithPools, from_record, packed_pools
from wordsleuth._service.games import Games
from wordsleuth._service.saved import SavedGame
from wordsleuth._service.unavailable import damaged
from wordsleuth._store import queries
from wordsleuth._text import Plural, quote, say, say_n, sentences

FORMAT, VERSION = "wordsleuth-export", 1
_Time = Annotated[float, msgspec.Meta(ge=0, lt=2.5e11)]
_BATCH = 500
_UNAVAILABLE = Plural(
    "{n} game was left out, as it is not installed here. Install it, and import again.",
    "{n} games were left out, as they are not installed here. Install them, and import again.",
)
_KNOWN = Plural("You already had {n}.", "You already had {n}.")
_DIFFERING = Plural(
    "You have begun {n} game here with other guesses, and keep that attempt.",
    "You have begun {n} games here with other guesses, and keep those attempts.",
)
_UNFINISHED = Plural("{n} unfinished game was left out.", "{n} unfinished games were left out.")


class _Entry(msgspec.Struct):
    key: Annotated[str, msgspec.Meta(max_length=200)]
    started_at: _Time
    moved_at: _Time
    record: Document
    puzzle: str | None = None


class _Export(WithPools):
    games: list[_Entry]


class Imported(NamedTuple):
    """How many of an export's games were new or further on, and why the others were not."""

    added: int
    unavailable: int = 0
    """Their game is not installed here."""
    known: int = 0
    differing: int = 0
    """She has begun them here with other guesses, and keeps her own attempt."""
    unfinished: int = 0

    @property
    def report(self) -> str:
        """The counts in words."""
        if not any(self):
            return say("That export holds no games.")
        added = say_n("Imported {n} game.", "Imported {n} games.", self.added)
        others = zip(self[1:], (_UNAVAILABLE, _KNOWN, _DIFFERING, _UNFINISHED), strict=True)
        return sentences(added, *(why(games) for games, why in others if games))


class GameLimits(NamedTuple):
    """The most that an imported game may hold: replaying and reviewing it take others' time."""

    turns: float = math.inf
    likely_words: float = math.inf


_NO_LIMITS = GameLimits()


class Export:
    """A player's games with their words, as the parts of a file. It is never held whole.

    An unfinished game's record holds its secret. A game that cannot be read is left out.
    """

    def __init__(self, games: Games, player: str, *, finished_only: bool = False) -> None:
        self._read = games.database.read
        self._ids = self._read(queries.game_ids, player, finished_only)
        self.size, self.damaged = 0, list[RecordError]()

    def __iter__(self) -> Iterator[bytes]:
        yield f'{{"format": "{FORMAT}", "version": {VERSION}, "games": ['.encode()
        digests = set[str]()
        for start in range(0, len(self._ids), _BATCH):
            for row in self._read(queries.games_by_id, self._ids[start : start + _BATCH]):
                try:
                    record = documents.parse(row.record)
                    documents.check_format(record, records.FORMAT, records.VERSION)
                except RecordError as error:
                    self.damaged.append(damaged(row.id, error))
                    continue
                entry = _Entry(row.key, row.started_at, row.moved_at, record, row.puzzle)
                yield (b",\n" if self.size else b"\n") + msgspec.json.encode(entry)
                self.size += 1
                digests |= {row.likely, row.dictionary}
        yield b'\n], "pools": {'
        for index, digest in enumerate(sorted(digests)):
            pool = msgspec.json.encode({digest: self._read(queries.packed_pool, digest)})
            yield (b",\n" if index else b"\n") + pool[1:-1]
        yield b"\n}}\n"


def import_games(
    games: Games,
    player: str,
    document: object,
    *,
    finished_only: bool = False,
    largest: int = documents.LARGEST,
    limits: GameLimits = _NO_LIMITS,
) -> Imported:
    """Add an export's games to a player's, or none if any is damaged.

    `largest` limits the bytes that its word lists unpack to.
    """
    documents.check_format(document, FORMAT, VERSION)
    export, incoming = checked(document, _Export), []
    find_pool = packed_pools(export.pools, largest)
    for index, entry in enumerate(export.games, 1):
        try:
            incoming.append(_read_entry(entry, player, find_pool, limits))
        except GameUnavailable:
            continue
        except RecordError as error:
            raise RecordError(say("Game {n} is damaged. {how}", n=index, how=error)) from None
        except InputError as error:
            raise InputError(say("Game {n} is too large. {how}", n=index, how=error)) from None
    unavailable = len(export.games) - len(incoming)
    unfinished = sum(finished_only and not saved.game.is_over for saved in incoming)
    incoming = [saved for saved in incoming if saved.game.is_over or not finished_only]
    # All the slow work comes first: on SQLite, everyone's moves wait for this transaction.
    rows = {saved.key: games.row(saved) for saved in incoming}
    packers = games.packers(*(saved.game for saved in incoming))
    with games.database.writing() as connection:
        own = queries.statuses_by_key(connection, player)
        new = [row for key, row in rows.items() if key not in own]
        queries.add_games(connection, packers, *new)
        met = Counter(_meet(connection, player, own[key], rows[key]) for key in rows.keys() & own)
    return Imported(len(new) + met["added"], unavailable, met["known"], met["differs"], unfinished)


def _meet(connection: sa.Connection, player: str, own: queries.Row, row: Document) -> str:
    """Put an imported game in the place of an unfinished one that it continues."""
    if own.status != "playing" or not (stored := queries.game(connection, player, own.id)):
        return "known"
    ours, theirs = _turns(stored.record), _turns(row["record"])
    if row["status"] == "playing" and ours[: len(theirs)] == theirs:
        return "known"
    if theirs[: len(ours)] != ours:
        return "differs"
    # `puzzle` goes too: the result was not earned here, so must not pass for a stored puzzle's.
    values = {name: value for name, value in row.items() if name not in ("id", "choices", "marks")}
    return "added" if queries.update_game(connection, own.id, own.moves, values) else "differs"


def _turns(record: str) -> list[object]:
    with suppress(RecordError, LookupError, TypeError):  # a damaged game may be replaced
        return list(documents.parse(record)["turns"])
    return []


def _read_entry(entry: _Entry, player: str, find_pool: FindPool, limits: GameLimits) -> SavedGame:
    if isinstance(turns := entry.record.get("turns"), list) and len(turns) > limits.turns:
        raise InputError(f"It has {len(turns):,} turns: the limit here is {limits.turns:,}.")
    game = from_record(entry.record, find_pool)
    if (size := len(game.pools.likely)) > (most := limits.likely_words):
        raise InputError(f"It has {size:,} possible secrets: the limit here is {most:,}.")
    if not entry.key.isprintable():
        raise RecordError(f"{quote(entry.key)} is not a key.")
    puzzle = entry.puzzle if entry.puzzle == entry.key and Daily.from_id(entry.key) else None
    return SavedGame(
        game, player, puzzle, entry.key, started_at=entry.started_at, moved_at=entry.moved_at
    )
