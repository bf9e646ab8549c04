"""A page of a list's rows, as parts/table.html draws it."""

import zlib
from typing import NamedTuple

from wordsleuth._service.lists.saved import SavedList
from wordsleuth._service.lists.table import Flag, Row
from wordsleuth._service.saved import new_id

ROWS_A_PAGE, _EMPTY_ROWS = 50, 2


class ShownRow(NamedTuple):
    """A row, with its place in the list."""

    number: int
    row: Row
    flag: Flag | None = None

    @property
    def token(self) -> str:
        """What the form sends back to tell which row this is, and whether it was changed."""
        return f"{self.row.id} {stamp(self.row.word, self.row.hint)}"


class TablePage(NamedTuple):
    """Some rows, and empty ones to fill in."""

    rows: list[ShownRow]
    number: int
    last: int


def stamp(word: str, hint: str) -> str:
    """Return a short hash of a row's text."""
    text = f"{word}\n{hint}"
    return f"{zlib.crc32(text.encode(errors='replace')):x}"


def table_page(saved: SavedList, asked: str) -> TablePage:
    """Return the page of that number. The rows that need a look come first."""
    flags, size = saved.checked.flags, len(saved.table.rows)
    rows = [ShownRow(n, row, flags.get(row.id)) for n, row in enumerate(saved.table.rows, 1)]
    rows.sort(key=lambda shown: (shown.flag is None, bool(shown.flag and not shown.flag.is_played)))
    last = max(1, -(-size // ROWS_A_PAGE))
    number = min(max(1, int(asked[:9])), last) if asked.isdecimal() else 1
    empty = [ShownRow(size + n, Row(new_id()[:12], "")) for n in range(1, _EMPTY_ROWS + 1)]
    return TablePage(rows[(number - 1) * ROWS_A_PAGE : number * ROWS_A_PAGE] + empty, number, last)
