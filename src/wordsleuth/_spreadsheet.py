"""Writing results for a spreadsheet, so that people's text stays text."""

import re
from collections.abc import Iterable

from wordsleuth._text import printable

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_DECIMAL_COMMA = re.compile(
    r"(bg|ca|cs|da|de|el|et|fi|fr|hr|hu|id|it|lt|lv|nb|nl|nn|no|pl|pt|ro|ru|sk|sl|sr|sv|tr|uk|vi)\b"
    r"|es\b(?!-(419|mx|us))",
    re.IGNORECASE,
)


def csv_bytes(rows: Iterable[Iterable[object]], locale: str = "en") -> bytes:
    """Return a CSV file of `rows` in which no cell is read as a formula. None is an empty cell.

    Where the reader's `locale` writes 1,5 for one and a half, Excel wants that, and semicolons.
    """
    separator, point = ";," if _DECIMAL_COMMA.match(locale) else ",."
    lines = (separator.join(_cell(value, point) for value in row) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig")  # Excel needs the mark to know UTF-8


def _cell(value: object, point: str) -> str:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    if isinstance(value, int | float):
        return str(value).replace(".", point)
    text = "" if value is None else printable(str(value))
    text = "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
    # Always quoted, so that neither separator can start a new cell.
    return '"' + text.replace('"', '""') + '"'
