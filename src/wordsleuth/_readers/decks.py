"""Anki's packages, which hold a SQLite database of notes."""

import io
import sqlite3
from contextlib import closing

import zstandard

from wordsleuth._readers.flashcards import note_fields
from wordsleuth._readers.reading import Entries, ListFile, TableRow
from wordsleuth._readers.tables import read_table
from wordsleuth._text import quote, say

COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
"""The newest first: beside it, an older one holds only a note that asks to update Anki."""
_LONGEST_NOTE = 1_000_000


def read_deck(members: dict[str, bytes], file: ListFile) -> Entries:
    """Return the entries of a package's notes, each of which counts as a line."""
    name = next(name for name in COLLECTIONS if name in members)
    data = members[name]
    try:
        if name.endswith("b"):
            data = file.within_limit(zstandard.open(io.BytesIO(data)), is_unpacked=True)
        rows = _notes(data, file)
    except (sqlite3.Error, zstandard.ZstdError, MemoryError) as error:
        raise file.error(say("It is a damaged document: {cause}.", cause=quote(error))) from None
    return read_table("Anki", rows, file, [])


def _notes(data: bytes, file: ListFile) -> list[TableRow]:
    rows: list[TableRow] = []
    size = cells = 0
    with closing(sqlite3.connect(":memory:")) as database:
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_NOTE)
        # These two bytes may ask for a write-ahead log, which a database in memory cannot have.
        database.deserialize(data[:18] + b"\1\1" + data[20:])
        # A computed column or a view could take any time to read, and Anki makes neither.
        if any(column[-1] for column in database.execute("PRAGMA table_xinfo(notes)")):
            raise sqlite3.DatabaseError("notes has a computed column")
        database.set_authorizer(_only_tables)
        for (note,) in database.execute(
            "SELECT flds FROM notes WHERE flds NOT NULL ORDER BY rowid"
        ):
            rows.append((len(rows) + 1, note_fields(str(note).split("\x1f"))))
            file.check_entries(len(rows))
            file.check_cells(cells := cells + len(rows[-1][1]))
            file.check_size(size := size + len(str(note)), is_unpacked=True)
    return rows


def _only_tables(action: int, *about: str | None) -> int:
    is_plain = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ) and about[-1] is None
    return sqlite3.SQLITE_OK if is_plain else sqlite3.SQLITE_DENY
