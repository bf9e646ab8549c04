"""Telling a table's title, header and total from its entries."""

import re
from itertools import islice

from wordsleuth._readers.entries import is_word
from wordsleuth._readers.headings import names_a_list, names_languages, plain, role_of
from wordsleuth._readers.reading import FIRST_COLUMN, ListFile, TableRow
from wordsleuth._readers.typed import MARKER, skip_title, unmarked
from wordsleuth._text import say
from wordsleuth._words.alphabet import script_of
from wordsleuth._words.languages import LANGUAGES

SOUNDS = re.compile(r"^\s*[/\[]|[ŋɐ-ʯˈˌː]")
"""What marks a pronunciation."""
_TOP, _NUMBER = 15, "number"
_TOTALS = ("Total", "TOTAL", "Grand Total", "Sum", "Summe", "Gesamt", "Totale", "Totaal", "Итого")


def is_header(cells: list[str]) -> bool:
    """Return whether a row is surely a header: it names two different kinds of column."""
    roles = [role_of(cell) for cell in cells[:50] if cell.strip()]
    kinds = set(roles) - {None}
    if len(roles) > 3 and roles.count("other") > 1 and kinds == {"other"}:
        return 3 * roles.count("other") > len(roles)
    return len(kinds) > 1 and kinds != {"hint", "other"} and roles.count(None) <= len(roles) * 0.7


def cell_at(cells: list[str], index: int) -> str:
    """Return a cell's text, which is empty past the row's end."""
    return cells[index].strip() if index < len(cells) else ""


def filled(cells: list[str]) -> list[str]:
    """Return the texts of the cells that have any."""
    return [cell.strip() for cell in cells if cell.strip()]


def has_letters(cell: str) -> bool:
    """Return whether a cell holds text, rather than a number or a marker such as `a)`."""
    return any(map(str.isalpha, cell)) and not MARKER.fullmatch(cell)


def split_header(rows: list[TableRow], file: ListFile) -> tuple[list[str], list[TableRow]]:
    """Return the header's cells, if there is one, and the rows between it and any total."""
    rows = _without_total(rows, file)
    top = list(islice((i for i, (_, cells) in enumerate(rows) if filled(cells)), _TOP))
    if len(top) > 3 and len({tuple(filled(rows[index][1])[:2]) for index in top}) == 1:
        return [], rows  # each row starts with the same labels
    header = _named_header(rows, top, file)
    if header is not None:
        for line, cells in (rows[index] for index in top if index < header):
            file.skip(line, " ".join(filled(cells)), say("It stands above the header."))
        names = rows[header][1]
        # Tables that were put one below the other each bring their header.
        return names, [row for row in rows[header + 1 :] if row[1] != names]
    if len(top) < 2:
        return [], rows
    line, cells = rows[top[0]]
    if _is_title(rows, top, file):
        skip_title(line, filled(cells)[0], file, is_sure=not is_word("".join(cells)))
        top = top[1:]
    line, cells = rows[top[0]]
    below = [rows[index][1] for index in top[1:]]
    unlike = _unlike_sorts(cells, below)
    if _NUMBER in unlike:
        return cells, rows[top[0] + 1 :]
    if below and not file.column_number and (unlike or _may_be_header(filled(cells))):
        reason = say("It looks like a header: to keep it, use {column}.", column=FIRST_COLUMN)
        file.skip(line, " ".join(filled(cells)), reason)
        # In a single column, the heading may come again as a word.
        return cells, [row for row in rows[top[0] + 1 :] if row[1] != cells or len(cells) < 2]
    return [], rows[top[0] :]


def _named_header(rows: list[TableRow], top: list[int], file: ListFile) -> int | None:
    """Return the index of the row that has the column asked for, or that is surely a header."""
    if file.column and file.column_number is None and not file.takes_all:
        named = [index for index in top if column_named(file.column, rows[index][1]) is not None]
        if named:
            return max(named, key=lambda index: is_header(rows[index][1]))
    entries_above = 0
    for index in top:
        cells = filled(rows[index][1])
        # Further down, "question, answer" is one more pair of words, unless a gap sets it off.
        if is_header(cells) and (entries_above < 2 or index - 1 not in top):
            return index
        entries_above += len(cells) > 1 and is_word(cells[0])
    return None


def _is_title(rows: list[TableRow], top: list[int], file: ListFile) -> bool:
    cells, *below = (filled(rows[index][1]) for index in top)
    if len(cells) > 1:
        return False
    if cells[0].endswith(":") or (" " in cells[0] and not is_word(unmarked(cells[0]))):
        return True
    is_spaced = top[0] + 1 not in top and top[1] + 1 in top and not cells[0].islower()
    is_named = cells[0][0].isupper() and names_a_list(cells[0]) and not role_of(cells[0])
    is_odd = cells[0].istitle() and all(len(row) > 1 and not row[0].istitle() for row in below)
    return not file.column_number and (is_spaced or is_named or is_odd)


def _may_be_header(cells: list[str]) -> bool:
    roles = set(map(role_of, cells[:50]))
    if names_languages(cells):
        return True
    if len(cells) > 2 and cells[0] != cells[0].lower() and role_of(cells[0]) in LANGUAGES:
        return True
    if len(cells) > 2 and all(map(str.isidentifier, cells)) and "_" in "".join(cells):
        return True
    if cells[0][0].isupper() and names_a_list(cells[0]) and all(map(str.istitle, cells)):
        return len(cells) > 1
    is_named = "word" in roles or (len(cells) > 1 and "hint" in roles)
    is_named &= 3 * sum(map(has_letters, cells)) > 2 * len(cells)
    return is_named and all(len(cell.split()) < (3 if len(cells) < 3 else 4) for cell in cells)


def _unlike_sorts(cells: list[str], below: list[list[str]]) -> set[str]:
    """Return the sorts of the columns that are all unlike the row of short names above them."""
    sorts = set(map(_sort, names := filled(cells[:50])))
    if len(names) < 2 or len(sorts - {_NUMBER}) > 1 or any(name.count(" ") > 3 for name in names):
        return set()
    columns = (filled([cell_at(row, i) for row in below]) for i, c in enumerate(cells[:50]) if c)
    found = ((set(map(_sort, column)), len(column)) for column in columns)
    return {min(s) for s, size in found if size > (1 if s == {_NUMBER} else 3) and not s & sorts}


def _sort(cell: str) -> str:
    """Return a cell's script, or that it is a pronunciation or a number."""
    if SOUNDS.search(cell):
        return "sounds"
    return next(map(script_of, filter(str.isalpha, cell)), _NUMBER)


def column_named(wanted: str, names: list[str]) -> int | None:
    """Return the index of a heading, whatever its case, accents and punctuation."""
    keys = [plain(name) or name.strip() for name in names]
    key = plain(wanted) or wanted
    return keys.index(key) if key in keys else None


def _without_total(rows: list[TableRow], file: ListFile) -> list[TableRow]:
    """Return the rows, but for a last one like `Total,,12` that has less text than the others."""
    last = list(islice((i for i in reversed(range(len(rows))) if filled(rows[i][1])), 2))
    if len(last) < 2 or file.column_number:
        return rows
    (line, cells), (_, above) = rows[last[0]], rows[last[1]]
    label, *numbers = filled(cells)
    stands_out = file.weighted or sum(map(has_letters, above)) > 1
    is_sum = numbers and not any(map(has_letters, numbers)) and stands_out
    if label not in _TOTALS or not is_sum:
        return rows
    file.skip(line, " ".join(filled(cells)), say("It is a total."))
    return rows[: last[0]]
