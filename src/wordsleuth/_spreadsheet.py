"""Writing results for a spreadsheet, so that people's text stays text."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress

from wordsleuth._locales import system_locales
from wordsleuth._text import printable

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_bytes(rows: Iterable[Iterable[object]], locale: str | None = None) -> bytes:
    """Return a CSV file of `rows` in which no cell is read as a formula. None is an empty cell.

    Where the reader's `locale` writes 1,5 for one and a half, Excel wants that, and semicolons.
    By default, the reader is this computer's user.
    """
    locale = system_locales("LC_NUMERIC")[0] if locale is None else locale
    separator, point = ";," if _writes_decimal_comma(locale) else ",."
    lines = (separator.join(_cell(value, point) for value in row) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig")  # Excel needs the mark to know UTF-8


def csv_rows(data: bytes) -> list[list[object]]:
    """Return the cells of a file that `csv_bytes` wrote, or none if it is no such file."""
    try:
        text = data.decode("utf-8-sig")
        separator = max(",;", key=text.partition("\n")[0].count)
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        return [list(map(_value, row)) for row in rows]
    except (UnicodeError, csv.Error):
        return []


def _value(cell: str) -> object:
    """A negative number must stay one: as text, it would be guarded like a formula."""
    if not re.fullmatch(r"-\d{1,15}([.,]\d+)?", cell):
        return cell
    return int(cell) if cell[1:].isdecimal() else float(cell.replace(",", "."))


def _writes_decimal_comma(languages: str) -> bool:
    """Answer for the first locale of an Accept-Language header, or failing that its language."""
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol

    first = languages.partition(",")[0].partition(";")[0].strip().replace("-", "_")
    for name in (first, first.partition("_")[0]):
        with suppress(ValueError, UnknownLocaleError):
            return get_decimal_symbol(Locale.parse(name)) == ","
    return False


def _cell(value: object, point: str) -> str:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    if isinstance(value, int | float):
        return str(value).replace(".", point)
    text = "" if value is None else printable(str(value))
    text = "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
    # Always quoted, so that neither separator can start a new cell.
    return '"' + text.replace('"', '""') + '"'
