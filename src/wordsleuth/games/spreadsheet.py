"""Writing results for a spreadsheet, so that people's text stays text."""

import csv
import io
from collections.abc import Iterable

from wordsleuth.text import printable

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Return a CSV file of `rows` in which no cell is read as a formula. None is an empty cell."""
    text = io.StringIO()
    # Quoted, a semicolon cannot start a new cell where that is the local separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know UTF-8


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    text = "" if value is None else printable(str(value))
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
