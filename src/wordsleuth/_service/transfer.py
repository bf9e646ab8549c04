"""Moving a player's games elsewhere; docs/formats.md describes an export."""

import math
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from wordsleuth import _documents as documents
from wordsleuth._documents import Document, field, optional
from wordsleuth._errors import InputError, RecordError
from wordsleuth._games.daily import Daily
from wordsleuth._games.record import FindPool, from_record, packed_pools, pools_of
from wordsleuth._games.stored_words import pack
from wordsleuth._service.games import Games
from wordsleuth._service.saved import SavedGame
from wordsleuth._store import queries, tables
from wordsleuth._text import quote

FORMAT, VERSION = "wordsleuth-export", 1
_LAST_TIME = 2.5e11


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
    export: object,
    *,
    finished_only: bool = False,
    largest: int = documents.LARGEST,
    limits: GameLimits = _NO_LIMITS,
) -> int:
    """Add an export's games to a player's, all or none; return how many were new or further on.

    `largest` limits the bytes that its word lists unpack to.
    """
    documents.check_format(export, FORMAT, VERSION)
    find_pool = packed_pools(field(export, "pools", dict), largest)
    entries = enumerate(field(export, "games", list), 1)
    incoming = [_read_entry(entry, number, player, find_pool, limits) for number, entry in entries]
    incoming = [saved for saved in incoming if saved.game.is_over or not finished_only]
    # All the slow work comes first: on SQLite, everyone's moves wait for this transaction.
    rows = {saved.key: games.row(saved) for saved in incoming}
    pools = {d: words for saved in incoming for d, words in pools_of(saved.game).items()}
    packed = {digest: pack(words) for digest, words in sorted(pools.items())}
    with games.database.writing() as connection:
        for digest in packed:
            queries.add_pool(
                games.database, connection, digest, partial(packed.__getitem__, digest)
            )
        own = queries.statuses_by_key(connection, player)
        if new := [row for key, row in rows.items() if key not in own]:
            connection.execute(games.database.insert_new(tables.games), new)
        return len(new) + sum(_advance(connection, own[k], rows[k]) for k in rows.keys() & own)


def _advance(connection: sa.Connection, own: queries.Row, row: Document) -> bool:
    """Put an imported game in the place of an unfinished one that it has gone beyond."""
    if own.status != "playing" or (row["status"] == "playing" and row["moves"] <= own.moves):
        return False
    # `puzzle` goes too: the result was not earned here, so must not pass for a stored puzzle's.
    values = {name: value for name, value in row.items() if name not in ("id", "choices", "marks")}
    return queries.update_game(connection, own.id, own.moves, values)


def _read_entry(
    entry: Document, number: int, player: str, find_pool: FindPool, limits: GameLimits
) -> SavedGame:
    try:
        record = field(entry, "record", dict)
        _check_limit(number, len(field(record, "turns", list)), limits.turns, "turns")
        game = from_record(record, find_pool)
        _check_limit(number, len(game.pools.likely), limits.likely_words, "possible secrets")
        started_at, moved_at = (field(entry, name, float) for name in ("started_at", "moved_at"))
        if not (0 <= started_at < _LAST_TIME and 0 <= moved_at < _LAST_TIME):
            raise RecordError(f"{started_at} and {moved_at} are not both times.")
        if not (key := field(entry, "key", str)).isprintable() or len(key) > 200:
            raise RecordError(f"{quote(key)} is not a key.")
        is_daily = Daily.from_id(key) and optional(entry, "puzzle", str) == key
    except RecordError as error:
        raise RecordError(f"Game {number} is damaged. {error}") from None
    puzzle = key if is_daily else None
    return SavedGame(game, player, puzzle, key, started_at=started_at, moved_at=moved_at)


def _check_limit(number: int, found: int, most: float, what: str) -> None:
    if found > most:
        raise InputError(f"Game {number} has {found:,} {what}: the limit here is {most:,}.")
