"""Moving a player's games elsewhere; docs/formats.md describes an export."""

import math
from typing import Annotated, NamedTuple

import msgspec
import sqlalchemy as sa

from wordsleuth import _documents as documents
from wordsleuth._documents import Document, checked
from wordsleuth._errors import GameUnavailable, InputError, RecordError
from wordsleuth._games.daily import Daily
from wordsleuth._games.record import FindPool, WithPools, from_record, packed_pools
from wordsleuth._service.games import Games
from wordsleuth._service.saved import SavedGame
from wordsleuth._store import queries
from wordsleuth._text import quote, say, say_n

FORMAT, VERSION = "wordsleuth-export", 1
_Time = Annotated[float, msgspec.Meta(ge=0, lt=2.5e11)]


class _Entry(msgspec.Struct):
    key: Annotated[str, msgspec.Meta(max_length=200)]
    started_at: _Time
    moved_at: _Time
    record: Document
    puzzle: str | None = None


class _Export(WithPools):
    games: list[_Entry]


class Imported(NamedTuple):
    """How many of an export's games were new or further on, and how many are not installed here."""

    added: int
    unavailable: int


class GameLimits(NamedTuple):
    """The most that an imported game may hold: replaying and reviewing it take others' time."""

    turns: float = math.inf
    likely_words: float = math.inf


_NO_LIMITS = GameLimits()


def export_games(games: Games, player: str, *, finished_only: bool = False) -> Document:
    """Return a player's games with their words. An unfinished game's record holds its secret."""
    with games.database.reading() as connection:
        rows = queries.games_of(connection, player, finished=finished_only or None)
        digests = sorted({digest for row in rows for digest in (row.likely, row.dictionary)})
        pools = {digest: queries.packed_pool(connection, digest) for digest in digests}
    entries = [
        {name: getattr(row, name) for name in ("key", "puzzle", "started_at", "moved_at")}
        | {"record": documents.parse(row.record)}
        for row in reversed(rows)
    ]
    return {"format": FORMAT, "version": VERSION, "games": entries, "pools": pools}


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
    incoming = [saved for saved in incoming if saved.game.is_over or not finished_only]
    # All the slow work comes first: on SQLite, everyone's moves wait for this transaction.
    rows = {saved.key: games.row(saved) for saved in incoming}
    packers = games.packers(*(saved.game for saved in incoming))
    with games.database.writing() as connection:
        own = queries.statuses_by_key(connection, player)
        new = [row for key, row in rows.items() if key not in own]
        queries.add_games(connection, packers, *new)
        advanced = sum(_advance(connection, own[key], rows[key]) for key in rows.keys() & own)
    return Imported(len(new) + advanced, unavailable)


def left_out(unavailable: int) -> str:
    """Return what to say of so many games that an import passed over, if there are any."""
    if not unavailable:
        return ""
    return say_n(
        "{n} game was left out, as it is not installed here. Install it, and import again.",
        "{n} games were left out, as they are not installed here. Install them, and import again.",
        unavailable,
    )


def _advance(connection: sa.Connection, own: queries.Row, row: Document) -> bool:
    """Put an imported game in the place of an unfinished one that it has gone beyond."""
    if own.status != "playing" or (row["status"] == "playing" and row["moves"] <= own.moves):
        return False
    # `puzzle` goes too: the result was not earned here, so must not pass for a stored puzzle's.
    values = {name: value for name, value in row.items() if name not in ("id", "choices", "marks")}
    return queries.update_game(connection, own.id, own.moves, values)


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
