"""Spreadsheets: .xlsx and .ods."""

import io
import re
import zipfile
import zlib
from collections import Counter
from itertools import islice

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordsleuth._errors import WordListError
from wordsleuth._text import listing, quote
from wordsleuth._words.readers.entries import is_word
from wordsleuth._words.readers.reading import Entries, Job
from wordsleuth._words.readers.tables import Row, Table, is_header, read_table

_OTHER_ARCHIVES = {
    "word/document.xml": "is a Word document: copy its words, or save it as plain text.",
    "collection.anki2": "is an Anki package: export it as Notes in Plain Text.",
    "Index/Document.iwa": "is a Numbers or Pages file: export it as .xlsx, CSV or plain text.",
    "xl/workbook.bin": "is a binary workbook: save it as .xlsx.",
}
_TAG = rb"<(?:[\w.-]+:)?"
_PLACE = rb"""\sr\s*=\s*["']([A-Za-z]*)(\d*)["']"""


def read_workbook(data: bytes, job: Job) -> Entries:
    """Return the entries of the sheet that looks most like a word list."""
    members = _unpack(data, job)
    kind = _kind(members, job)
    # Calamine makes a value for every cell of a sheet's rectangle, and aborts if memory runs out.
    cells, size = _ods_extent(members.get("content.xml", b""))
    more_cells, more_size = _xlsx_extent(list(members.values()))
    job.check_cells(cells + more_cells)
    job.check_size(size + more_size, "unpacks to")
    sheets = _sheets(members, job)
    return read_table(Table(kind, _chosen(sheets, job)), job)


def _chosen(sheets: dict[str, list[Row]], job: Job) -> list[Row]:
    """Return the sheet that `--column` names, or else the first that looks like a word list."""
    for name, rows in sheets.items():
        if len(sheets) > 1 and name.casefold() == (job.column or "").casefold():
            job.column = None  # it has chosen the sheet, and is used up
            return rows
    name = max(sheets, key=lambda name: _promise(sheets[name]), default="")
    if others := [quote(other) for other in sheets if other != name]:
        choices = listing(others[:5], "or")
        job.notes.append(
            f"Only the sheet {quote(name)} was read: --column {choices} picks another."
        )
    return sheets.get(name, [])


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


def _number(digits: bytes) -> int:
    return int(digits.lstrip(b"0")[:15] or b"0")


def _xlsx_extent(parts: list[bytes]) -> tuple[int, int]:
    """Return bounds on the cells of all sheets, and on the text that they take from the table."""
    cells, sizes, uses = 0, list[int](), Counter[bytes]()
    for xml in parts:
        strings = re.split(_TAG + rb"si[\s>/]", xml)[1:]
        sizes = max(sizes, list(map(len, strings)), key=sum)
        cells += sum(map(_number, re.findall(rb"""uniqueCount\s*=\s*["'](\d+)""", xml)))
        rows = re.split(_TAG + rb"row[\s>/]", xml)[1:]
        if not rows:
            continue
        # A cell that does not say where it is comes after the one before.
        unplaced = len(re.findall(_TAG + rb"c(?![^<>]*\sr\s*=)[\s>/]", xml))
        # Otherwise, empty cells that only carry a style take no room.
        places = re.findall(_PLACE if unplaced else _PLACE + rb"(?![^<>]{0,200}/>)", xml)
        places = [place for place in places if place[0] or unplaced]
        letters = max((c for c, _ in places), key=lambda c: (len(c), c.upper()), default=b"")
        width = sum((c - 64) * 26**i for i, c in enumerate(letters.upper()[:8][::-1]))
        height = max((_number(row) for _, row in places), default=0)
        if unplaced:
            width += min(unplaced, max(row.count(b"<") for row in rows))
            height += len(rows)
        cells += width * height
        uses.update(re.findall(_TAG + rb"v>(\d+)<", xml))
    shared = ((_number(index), times) for index, times in uses.items())
    # A string's tags are not copied into cells.
    return cells, sum(max(sizes[i] - 15, 0) * times for i, times in shared if i < len(sizes))


def _ods_extent(xml: bytes) -> tuple[int, int]:
    """Return bounds on the cells and the text of all sheets, once repeats are written out."""

    def repeats(what: bytes, element: bytes) -> int:
        match = re.search(rb"""number-%b-repeated\s*=\s*["']\+?(\d+)""" % what, element)
        return _number(match[1]) if match else 1

    cells = size = 0
    for sheet in re.split(_TAG + rb"table[\s>]", xml)[1:]:
        height = width = row_number = 0
        for row in re.split(_TAG + rb"table-row(?=[\s>/])", sheet)[1:]:
            copies = repeats(b"rows", row.partition(b">")[0])
            row_number += copies
            column_number = 0
            for cell in re.split(_TAG + rb"(?:covered-)?table-cell(?=[\s>/])", row)[1:]:
                tag = cell.partition(b">")[0]
                cell = tag if tag.endswith(b"/") else cell.partition(b"table-cell>")[0]
                times = repeats(b"columns", tag)
                column_number += times
                if b"value" in cell or b"formula" in cell or b":p" in cell:
                    height, width = row_number, max(width, column_number)
                    spaces = re.findall(rb""":c\s*=\s*["']\+?(\d+)""", cell)
                    size += (len(cell) + sum(map(_number, spaces))) * times * copies
        cells += height * width
    return cells, size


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
        name: [(line, list(map(_text, row))) for line, row in enumerate(rows, 1)]
        for name, rows in values.items()
        if rows
    }


def _text(value: object) -> str:
    if isinstance(value, bool):  # a spreadsheet takes the typed words "true" and "false" as values
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _promise(rows: list[Row]) -> tuple[bool, bool]:
    """Return how much a sheet looks like a word list, rather than like notes on one."""
    top = list(islice((cells for _, cells in rows if any(cells)), 15))
    words = [cells for cells in top if any(is_word(c) and len(c.split()) < 3 for c in cells[:50])]
    return 2 * len(words) > max(len(top), 3), any(map(is_header, top))
