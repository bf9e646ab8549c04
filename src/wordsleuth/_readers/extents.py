"""How large a workbook will be once it is loaded.

Calamine makes a value for every cell of a sheet's rectangle, and aborts if memory runs out.
"""

import re
from collections import Counter

_TAG = rb"<(?:[\w.-]+:)?"
_PLACE = rb"""\sr\s*=\s*["']([A-Za-z]*)(\d*)["']"""


def extent(members: dict[str, bytes]) -> tuple[int, int]:
    """Return bounds on the cells and on the bytes of text, given an archive's members."""
    cells, size = _ods_extent(members.get("content.xml", b""))
    more_cells, more_size = _xlsx_extent(list(members.values()))
    return cells + more_cells, size + more_size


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
