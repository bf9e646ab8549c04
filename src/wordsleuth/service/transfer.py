"""Moving a player's games elsewhere; docs/formats.md describes an export."""

from wordsleuth.errors import RecordError
from wordsleuth.games import documents
from wordsleuth.games.daily import Daily
from wordsleuth.games.documents import Document, field, optional
from wordsleuth.games.record import FindPool, from_record, packed_pools
from wordsleuth.service.games import Games, SavedGame
from wordsleuth.store import queries
from wordsleuth.text import quote

FORMAT, VERSION = "wordsleuth-export", 1
_LAST_TIME = 2.5e11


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
) -> int:
    """Add an export's games to a player's, all or none; return how many were new or further on.

    `largest` limits the bytes that its word lists unpack to.
    """
    documents.check_format(export, FORMAT, VERSION)
    find_pool = packed_pools(field(export, "pools", dict), largest)
    entries = enumerate(field(export, "games", list), 1)
    incoming = [_read_entry(entry, number, player, find_pool) for number, entry in entries]
    added = 0
    with games.database.writing() as connection:
        for saved in incoming:
            if finished_only and not saved.game.is_over:
                continue
            own = queries.game_by_key(connection, player, saved.key)
            if own is None:
                added += games.insert(connection, saved)
            elif own.status == "playing" and (saved.game.is_over or saved.moves > own.moves):
                values = games.progress(saved) | games.store_pools(connection, saved.game)
                # The result was not earned here, so it must not pass for one of a stored puzzle.
                values["puzzle"] = saved.puzzle
                added += queries.update_game(connection, own.id, own.moves, values)
    return added


def _read_entry(entry: Document, number: int, player: str, find_pool: FindPool) -> SavedGame:
    try:
        game = from_record(field(entry, "record", dict), find_pool)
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
