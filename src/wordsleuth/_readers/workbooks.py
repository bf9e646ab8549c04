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
from wordsleuth._readers.reading import Entries, Job
from wordsleuth._readers.rows import Row, column_named, is_header
from wordsleuth._readers.tables import Table, read_table
from wordsleuth._text import listing, quote

_OTHER_ARCHIVES = {
    "word/document.xml": "is a Word document: copy its words, or save it as plain text.",
    "collection.anki2": "is an Anki package: export it as Notes in Plain Text.",
    "Index/Document.iwa": "is a Numbers or Pages file: export it as .xlsx, CSV or plain text.",
    "xl/workbook.bin": "is a binary workbook: save it as .xlsx.",
}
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


def read_workbook(data: bytes, job: Job) -> Entries:
    """Return the entries of the sheet that looks most like a word list."""
    members = _unpack(data, job)
    kind = _kind(members, job)
    cells, size = extent(members)
    job.check_cells(cells)
    job.check_size(size, "unpacks to")
    return read_table(Table(kind, _chosen(_sheets(members, job), job)), job)


def _chosen(sheets: dict[str, list[Row]], job: Job) -> list[Row]:
    """Return the sheet that `--column` names, or else the first that looks like a word list."""
    if len(sheets) < 2:
        return next(iter(sheets.values()), [])
    job.choices += sheets
    wanted, _, column = (job.column or "").partition("/")  # no sheet's name has a slash
    for name, rows in sheets.items():
        if name.strip().casefold() == wanted.strip().casefold():
            job.column = column.strip() or None
            return rows
    name, *others = sorted(sheets, key=lambda n: _promise(sheets[n], job.column), reverse=True)
    job.notes.append(
        f"Only the sheet {quote(name)} was read: "
        f"for another, give --column {listing(list(map(quote, others[:5])), 'or')}."
    )
    return sheets[name]


def _unpack(data: bytes, job: Job) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            job.check_size(sum(member.file_size for member in members), "unpacks to")
            # Only these methods stop at the size that a member declares.
            if any(
                m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members
            ):
                raise job.error("is a zip archive, not a spreadsheet: unpack it first.")
            return {m.filename: archive.open(m).read(m.file_size) for m in members}
    except WordListError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        raise job.error("is a damaged or protected spreadsheet or zip archive.") from None


def _kind(members: dict[str, bytes], job: Job) -> str:
    names = {name.lower() for name in members}
    for name, advice in _OTHER_ARCHIVES.items():
        if name.lower() in names:
            raise job.error(advice)
    if "xl/workbook.xml" in names:
        return "xlsx"
    if b"opendocument.spreadsheet" in members.get("mimetype", b""):
        return "ods"
    if "content.xml" in names:
        raise job.error("is a document, not a spreadsheet: copy its words, or save it as text.")
    raise job.error("is a zip archive, not a spreadsheet: unpack it first.")


def _sheets(members: dict[str, bytes], job: Job) -> dict[str, list[Row]]:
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
        raise job.error(f"is a damaged spreadsheet: {quote(error)}.") from None
    return {
        name: [(line, _texts(row, job.alphabet.language)) for line, row in enumerate(rows, 1)]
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


def _promise(rows: list[Row], column: str | None) -> tuple[bool, bool, bool]:
    """Return how much a sheet looks like a word list, rather than like notes on one."""
    top = list(islice((cells for _, cells in rows if any(cells)), 15))
    words = [cells for cells in top if any(is_word(c) and len(c.split()) < 3 for c in cells[:50])]
    has_column = bool(column and any(column_named(column, cells[:50]) is not None for cells in top))
    return has_column, 2 * len(words) > max(len(top), 3), any(map(is_header, top))
