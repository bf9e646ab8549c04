"""A list as a file that brings it back whole; docs/formats.md describes it."""

import json

import msgspec

from wordsleuth import _documents as documents
from wordsleuth._errors import RecordError, WordListError
from wordsleuth._service.lists.saved import LONGEST_NAME, SavedList
from wordsleuth._service.lists.table import Edit, Table, edited
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._text import printable, say, sentences
from wordsleuth._words.languages import language_of

FORMAT, VERSION = "wordsleuth-list", 1


class _Entry(msgspec.Struct):
    word: str
    hint: str = ""


class _Export(documents.Versioned):
    name: str
    language: str
    accents: bool
    words: list[_Entry]


def as_export(saved: SavedList) -> bytes:
    """Return a list's name, language and rows as JSON, which `--words` reads too."""
    table = saved.table
    export = _Export(FORMAT, VERSION, saved.name, table.language, table.accents, _entries(saved))
    return json.dumps(msgspec.to_builtins(export), ensure_ascii=False, indent=1).encode()


def as_spreadsheet(saved: SavedList, locale: str) -> bytes:
    """Return a list's rows as a CSV file."""
    rows = [(entry.word, entry.hint) for entry in _entries(saved)]
    return csv_bytes([(say("Word"), say("Hint")), *rows], locale)


def _entries(saved: SavedList) -> list[_Entry]:
    return [_Entry(row.word, row.hint) for row in saved.table.rows if row.state != "skipped"]


def from_export(data: bytes) -> tuple[Table, str] | None:
    """Return the table and the name of an export; None for any other file."""
    if f'"{FORMAT}"'.encode() not in data[:200]:
        return None
    try:
        documents.check_format(document := documents.parse(data), FORMAT, VERSION)
        export = documents.checked(document, _Export)
    except RecordError as error:
        raise WordListError(sentences(say("That export cannot be read."), error)) from None
    empty = Table((), language_of(export.language).alphabet.language, export.accents)
    rows = (Edit(str(n), e.word, e.hint, is_confirmed=True) for n, e in enumerate(export.words))
    return edited(empty, rows), printable(export.name)[:LONGEST_NAME]
