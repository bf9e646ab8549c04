"""Telling a table's title, header and total from its entries."""

from itertools import islice

from wordsleuth._readers.entries import is_word
from wordsleuth._readers.headings import names_a_list, plain, role_of
from wordsleuth._readers.reading import Job
from wordsleuth._readers.typed import DOUBTFUL_TITLE, MARKER, unmarked

Row = tuple[int, list[str]]
"""A line number and the cells on that line."""

_TOP = 15
_TOTALS = ("Total", "TOTAL", "Grand Total", "Sum", "Summe", "Gesamt", "Totale", "Totaal", "Итого")


def is_header(cells: list[str]) -> bool:
    """Return whether a row is surely a header: it names two different kinds of column."""
    roles = [role_of(cell) for cell in cells[:50] if cell.strip()]
    kinds = set(roles) - {None}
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


def split_header(rows: list[Row], job: Job) -> tuple[list[str], list[Row]]:
    """Return the header's cells, if there is one, and the rows below it and below any title."""
    top = list(islice((i for i, (_, cells) in enumerate(rows) if filled(cells)), _TOP))
    header = _named_header(rows, top, job)
    if header is not None:
        for line, cells in (rows[index] for index in top if index < header):
            job.skip(line, " ".join(filled(cells)), "stands above the header")
        names = rows[header][1]
        # Tables that were put one below the other each bring their header.
        return names, [row for row in rows[header + 1 :] if row[1] != names]
    if len(top) < 2:
        return [], rows
    line, cells = rows[top[0]]
    if _is_title(rows, top, job):
        job.skip(
            line, filled(cells)[0], DOUBTFUL_TITLE if is_word("".join(cells)) else "is a title"
        )
        top = top[1:]
    line, cells = rows[top[0]]
    below = [rows[index][1] for index in top[1:]]
    if below and _heads_numbers(cells, below):
        return cells, rows[top[0] + 1 :]
    if below and not job.column_number and _may_be_header(filled(cells)):
        job.skip(line, " ".join(filled(cells)), "looks like a header; to keep it, give --column 1")
        return cells, rows[top[0] + 1 :]
    return [], rows[top[0] :]


def _named_header(rows: list[Row], top: list[int], job: Job) -> int | None:
    """Return the index of the row that has the column asked for, or that is surely a header."""
    if job.column and job.column_number is None and not job.takes_all:
        named = [index for index in top if column_named(job.column, rows[index][1]) is not None]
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


def _is_title(rows: list[Row], top: list[int], job: Job) -> bool:
    cells, *below = (filled(rows[index][1]) for index in top)
    if len(cells) > 1:
        return False
    if cells[0].endswith(":") or (" " in cells[0] and not is_word(unmarked(cells[0]))):
        return True
    is_spaced = top[0] + 1 not in top and top[1] + 1 in top and not cells[0].islower()
    is_named = cells[0][0].isupper() and names_a_list(cells[0]) and not role_of(cells[0])
    is_odd = cells[0].istitle() and all(len(row) > 1 and not row[0].istitle() for row in below)
    return not job.column_number and (is_spaced or is_named or is_odd)


def _heads_numbers(cells: list[str], below: list[list[str]]) -> bool:
    """Return whether a row has a name over a column of numbers."""
    return len(below) > 1 and any(
        len(cell.split()) == 1
        and has_letters(cell)
        and all(cell_at(row, index)[:1].isdigit() and not has_letters(row[index]) for row in below)
        for index, cell in enumerate(cells[:50])
    )


def _may_be_header(cells: list[str]) -> bool:
    roles = set(map(role_of, cells[:50]))
    is_named = "word" in roles or (len(cells) > 1 and "hint" in roles)
    return is_named and all(len(cell.split()) < 3 for cell in cells)


def column_named(wanted: str, names: list[str]) -> int | None:
    """Return the index of a heading, whatever its case, accents and punctuation."""
    keys = [plain(name) or name.strip() for name in names]
    key = plain(wanted) or wanted
    return keys.index(key) if key in keys else None


def without_total(rows: list[Row], job: Job) -> list[Row]:
    """Return the rows, but for a last one like `Total,,12` that has less text than the others."""
    last = list(islice((i for i in reversed(range(len(rows))) if filled(rows[i][1])), 2))
    if len(last) < 2 or job.column_number:
        return rows
    (line, cells), (_, above) = rows[last[0]], rows[last[1]]
    label, *numbers = filled(cells)
    is_sum = numbers and not any(map(has_letters, numbers)) and sum(map(has_letters, above)) > 1
    if label not in _TOTALS or not is_sum:
        return rows
    job.skip(line, " ".join(filled(cells)), "is a total")
    return rows[: last[0]]
