"""Spreadsheets: .xlsx, .ods and .xls."""

import io
from collections.abc import Iterator, Sequence
from itertools import islice

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordsleuth._errors import WordListError
from wordsleuth._readers.entries import is_word
from wordsleuth._readers.extents import extent
from wordsleuth._readers.reading import Entries, ListFile, TableRow
from wordsleuth._readers.rows import column_named, is_header
from wordsleuth._readers.tables import read_table
from wordsleuth._text import Message, Setting, listing, quote, say

_MOST_EMPTY_CELLS = 1_100_000
_STRAY_CELL = Message("It has a cell far from all the others: delete that, or save it as CSV.")
_OLD_FILE = Message("It is an old or protected Office file: save it as .xlsx or .docx.")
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


def read_workbook(
    kind: str, members: dict[str, bytes], packed: io.BytesIO, file: ListFile
) -> Entries:
    """Return the entries of the sheet that looks most like a word list."""
    cells, size = extent(members)
    file.check_cells(cells)
    file.check_size(size, is_unpacked=True)
    if cells > _MOST_EMPTY_CELLS + sum(map(len, members.values())):
        raise file.error(say(_STRAY_CELL))
    return _read_sheets(kind, _sheets(packed, file), file)


def read_old_workbook(data: bytes, file: ListFile) -> Entries:
    """Like `read_workbook` for .xls, whose size calamine cannot tell without loading it all."""
    try:
        sheets = dict(_old_sheets(data, file))
    except WordListError:
        raise
    except Exception:  # a Word document starts alike, and the library has no error of its own
        raise file.error(say(_OLD_FILE)) from None
    return _read_sheets("xls", sheets, file)


def _old_sheets(data: bytes, file: ListFile) -> Iterator[tuple[str, list[TableRow]]]:
    """Yield the visible sheets one at a time, since the format limits the size of each."""
    import xlrd

    cells = size = 0
    options = {"on_demand": True, "ragged_rows": True, "logfile": io.StringIO()}
    with xlrd.open_workbook(file_contents=data, **options) as workbook:
        for sheet in workbook:
            file.check_cells(cells := cells + sum(map(sheet.row_len, range(sheet.nrows))))
            values = [
                [
                    bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
                    for cell in row
                ]
                for row in sheet
            ]
            size += sum(len(value) for row in values for value in row if isinstance(value, str))
            file.check_size(size, is_unpacked=True)
            if values and not sheet.visibility:
                yield sheet.name, _rows(values, file.alphabet.language)


def _read_sheets(kind: str, sheets: dict[str, list[TableRow]], file: ListFile) -> Entries:
    if len(sheets) < 2:
        return read_table(kind, next(iter(sheets.values()), []), file)
    prefix, rows = _chosen(sheets, file)
    entries = read_table(kind, rows, file)
    file.choices = [*sheets, *(prefix + column for column in file.choices)]
    return entries


def _chosen(sheets: dict[str, list[TableRow]], file: ListFile) -> tuple[str, list[TableRow]]:
    """Return `Name/` and the sheet asked for, or else the first that looks like a word list."""
    wanted, _, column = (file.column or "").partition("/")  # no sheet's name has a slash
    for name, rows in sheets.items():
        if name.strip().casefold() == wanted.strip().casefold():
            file.column = column.strip() or None
            return f"{name}/", rows
    name, *others = sorted(sheets, key=lambda n: _promise(sheets[n], file.column), reverse=True)
    setting = Setting("column", listing(map(quote, others[:5]), "or"))
    file.notes.append(say(_ONE_SHEET, name=quote(name), column=setting))
    return "", sheets[name]


def _sheets(packed: io.BytesIO, file: ListFile) -> dict[str, list[TableRow]]:
    """Return the rows of each visible sheet that has any."""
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
    return {name: _rows(rows, file.alphabet.language) for name, rows in values.items() if rows}


def _rows(values: Sequence[Sequence[object]], language: str) -> list[TableRow]:
    """Return the rows that have a value, and one empty row for each gap between them."""
    rows: list[TableRow] = []
    for line, row in enumerate(values, 1):
        if row.count("") < len(row):
            gap: list[TableRow] = [(line - 1, [])] if rows and rows[-1][0] < line - 1 else []
            rows += [*gap, (line, _texts(row, language))]
    return rows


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
