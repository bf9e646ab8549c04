"""Spreadsheets: .xlsx and .ods."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from itertools import islice

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordsleuth._errors import WordListError
from wordsleuth._readers.entries import is_word
from wordsleuth._readers.extents import extent
from wordsleuth._readers.reading import Entries, ListFile, TableRow
from wordsleuth._readers.rows import column_named, is_header
from wordsleuth._readers.tables import read_table
from wordsleuth._text import Message, Setting, listing, quote, say

_OTHER_ARCHIVES = {
    "word/document.xml": Message("It is a Word document: copy its words, or save it as text."),
    "collection.anki2": Message("It is an Anki package: export it as Notes in Plain Text."),
    "index/document.iwa": Message("It is a Numbers or Pages file: export it as .xlsx or text."),
    "xl/workbook.bin": Message("It is a binary workbook: save it as .xlsx."),
}
_DOCUMENT = Message("It is a document, not a spreadsheet: copy its words, or save it as text.")
_ARCHIVE = Message("It is a zip archive, not a spreadsheet: unpack it first.")
_ONE_SHEET = Message("Only the sheet {name} was read: for another, use {column}.")
# Typed into a spreadsheet in their language, these words become the values false and true.
_BOOLEANS = {
    "es": ("falso", "verdadero"),
    "fr": ("faux", "vrai"),
    "de": ("falsch", "wahr"),
    "it": ("falso", "vero"),
    "pt": ("falso", "verdadeiro"),
    "nl": ("onwaar", "waar"),
    "pl": ("fałsz", "prawda"),
    "sv": ("falskt", "sant"),
    "fi": ("epätosi", "tosi"),
    "tr": ("yanlış", "doğru"),
    "ru": ("ложь", "истина"),
}


def read_workbook(data: bytes, file: ListFile) -> Entries:
    """Return the entries of the sheet that looks most like a word list."""
    members = _unpack(data, file)
    kind = _kind(members, file)
    cells, size = extent(members)
    file.check_cells(cells)
    file.check_size(size, is_unpacked=True)
    return read_table(kind, _chosen(_sheets(members, file), file), file)


def _chosen(sheets: dict[str, list[TableRow]], file: ListFile) -> list[TableRow]:
    """Return the sheet that was asked for, or else the first that looks like a word list."""
    if len(sheets) < 2:
        return next(iter(sheets.values()), [])
    file.choices += sheets
    wanted, _, column = (file.column or "").partition("/")  # no sheet's name has a slash
    for name, rows in sheets.items():
        if name.strip().casefold() == wanted.strip().casefold():
            file.column = column.strip() or None
            return rows
    name, *others = sorted(sheets, key=lambda n: _promise(sheets[n], file.column), reverse=True)
    setting = Setting("column", listing(map(quote, others[:5]), "or"))
    file.notes.append(say(_ONE_SHEET, name=quote(name), column=setting))
    return sheets[name]


def _unpack(data: bytes, file: ListFile) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            file.check_size(sum(member.file_size for member in members), is_unpacked=True)
            # Only these methods stop at the size that a member declares.
            if {m.compress_type for m in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise file.error(say(_ARCHIVE))
            return {m.filename: archive.open(m).read(m.file_size) for m in members}
    except WordListError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        raise file.error(say("It is a damaged or protected spreadsheet or zip archive.")) from None


def _kind(members: dict[str, bytes], file: ListFile) -> str:
    names = {name.lower() for name in members}
    for name, advice in _OTHER_ARCHIVES.items():
        if name in names:
            raise file.error(say(advice))
    if "xl/workbook.xml" in names:
        return "xlsx"
    if b"opendocument.spreadsheet" in members.get("mimetype", b""):
        return "ods"
    raise file.error(say(_DOCUMENT) if "content.xml" in names else say(_ARCHIVE))


def _sheets(members: dict[str, bytes], file: ListFile) -> dict[str, list[TableRow]]:
    """Return the rows of each visible sheet that has any."""
    # Packed anew, the archive holds exactly what was measured.
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            if name:
                archive.writestr(name, content)
    packed.seek(0)
    try:
        with CalamineWorkbook.from_filelike(packed) as workbook:
            values = {
                sheet.name: workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                for sheet in workbook.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
                and sheet.typ == SheetTypeEnum.WorkSheet
            }
    except (KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # a panic in the library is no `Exception`
        raise file.error(say("It is a damaged spreadsheet: {cause}.", cause=quote(error))) from None
    return {
        name: [(line, _texts(row, file.alphabet.language)) for line, row in enumerate(rows, 1)]
        for name, rows in values.items()
        if rows
    }


def _texts(row: Sequence[object], language: str) -> list[str]:
    """Return a row's values as they were typed."""

    def text(value: object) -> str:
        if isinstance(value, bool):
            # Beside "vrai", the value is its English translation.
            own = _BOOLEANS[language][value] if language in _BOOLEANS else None
            return own if own and own not in row else str(value).lower()
        return str(value).removesuffix(".0") if isinstance(value, float) else str(value)

    return list(map(text, row))


def _promise(rows: list[TableRow], column: str | None) -> tuple[bool, bool, bool]:
    """Return how much a sheet looks like a word list, rather than like notes on one."""
    top = list(islice((cells for _, cells in rows if any(cells)), 15))
    words = [cells for cells in top if any(is_word(c) and len(c.split()) < 3 for c in cells[:50])]
    has_column = bool(column and any(column_named(column, cells[:50]) is not None for cells in top))
    return has_column, 2 * len(words) > max(len(top), 3), any(map(is_header, top))
