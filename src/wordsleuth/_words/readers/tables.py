"""Finding the header, the words and the hints in rows of cells, whatever format they came in."""

from itertools import islice
from typing import NamedTuple

from wordsleuth._text import count, listing, quote
from wordsleuth._words.languages import LANGUAGES
from wordsleuth._words.readers.entries import is_word
from wordsleuth._words.readers.headings import names_a_list, plain, role_of
from wordsleuth._words.readers.reading import Entries, Job
from wordsleuth._words.readers.typed import (
    DOUBTFUL_TITLE,
    MARKER,
    are_short,
    kept_heading,
    unmarked,
)

Row = tuple[int, list[str]]
"""A line number and the cells on that line."""

_TOP = 15
_SAMPLE = 200


class Table(NamedTuple):
    """Rows to find words in."""

    format: str
    rows: list[Row]
    separator: str | None = None
    """A separator that a hint may hold without quotes, as commas often are."""
    names: list[str] | None = None
    """The columns' names, if the format knows them; empty if it knows that there is no header."""


def is_header(cells: list[str]) -> bool:
    """Return whether a row is surely a header: it names two different kinds of column."""
    roles = [role_of(cell) for cell in cells[:50] if cell.strip()]
    kinds = set(roles) - {None}
    return len(kinds) > 1 and kinds != {"hint", "other"} and roles.count(None) <= len(roles) * 0.7


def read_table(table: Table, job: Job) -> Entries:
    """Return the entries of a table's word column, with the hints beside them."""
    rows, names = table.rows, table.names
    if names is None:
        names, rows = _split_header(rows, job)
    if job.takes_all:
        lines = [line for line, cells in rows for _ in _filled(cells)]
        texts = [unmarked(cell) for _, cells in rows for cell in _filled(cells)]
        return Entries(table.format, lines, texts, column="all")
    sample = list(islice((cells for _, cells in rows if _filled(cells)), _SAMPLE))
    width = min(max(map(len, [names, *sample])), 1000)
    columns = [[_cell(cells, index) for cells in sample] for index in range(width)]
    word = _word_column(names, columns, job)
    hint = _hint_column(names, columns, word)
    if hint is not None and table.separator and _overflows(names, sample, hint):
        join = table.separator.join
        hints = [join(cells[hint:]).rstrip(table.separator + " ") for _, cells in rows]
    else:
        hints = [] if hint is None else [_cell(cells, hint) for _, cells in rows]
        if table.names is None and not names and not job.column:
            _note_doubts(columns, word, hint, job)
        elif names and table.names is None:
            _note_surplus(rows, names, job)
    texts = [unmarked(_cell(cells, word)) for _, cells in rows]
    for (line, cells), text in zip(rows, texts, strict=True):
        if not text and _filled(cells):
            job.skip(line, " ".join(_filled(cells)), f"has nothing in column {word + 1}")
    name = _cell(names, word)
    column = quote(name) if name else str(word + 1)
    return Entries(table.format, [line for line, _ in rows], texts, hints, column)


def _cell(cells: list[str], index: int) -> str:
    return cells[index].strip() if index < len(cells) else ""


def _filled(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def has_letters(cell: str) -> bool:
    """Return whether a cell holds text, rather than a number or a marker such as `a)`."""
    return any(map(str.isalpha, cell)) and not MARKER.fullmatch(cell)


def _split_header(rows: list[Row], job: Job) -> tuple[list[str], list[Row]]:
    """Return the header's cells, if there is one, and the rows below it and below any title."""
    top = list(islice((i for i, (_, cells) in enumerate(rows) if _filled(cells)), _TOP))
    header = _named_header(rows, top, job)
    if header is not None:
        for line, cells in (rows[index] for index in top if index < header):
            job.skip(line, " ".join(_filled(cells)), "stands above the header")
        return rows[header][1], rows[header + 1 :]
    if len(top) < 2:
        return [], rows
    line, cells = rows[top[0]]
    if _is_title(rows, top, job):
        job.skip(
            line, _filled(cells)[0], DOUBTFUL_TITLE if is_word("".join(cells)) else "is a title"
        )
        top = top[1:]
    line, cells = rows[top[0]]
    below = [rows[index][1] for index in top[1:]]
    if below and _heads_numbers(cells, below):
        return cells, rows[top[0] + 1 :]
    if below and not job.column_number and _may_be_header(_filled(cells)):
        job.skip(line, " ".join(_filled(cells)), "looks like a header; --column 1 keeps it")
        return cells, rows[top[0] + 1 :]
    return [], rows[top[0] :]


def _named_header(rows: list[Row], top: list[int], job: Job) -> int | None:
    """Return the index of the row that has the column asked for, or that is surely a header."""
    if job.column and job.column_number is None and not job.takes_all:
        named = [index for index in top if _find(job.column, rows[index][1]) is not None]
        if named:
            return max(named, key=lambda index: is_header(rows[index][1]))
    entries_above = 0
    for index in top:
        cells = _filled(rows[index][1])
        # Further down, "question, answer" is one more pair of words, unless a gap sets it off.
        if is_header(cells) and (entries_above < 2 or index - 1 not in top):
            return index
        entries_above += len(cells) > 1 and is_word(cells[0])
    return None


def _is_title(rows: list[Row], top: list[int], job: Job) -> bool:
    cells, *below = (_filled(rows[index][1]) for index in top)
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
        and all(_cell(row, index)[:1].isdigit() and not has_letters(row[index]) for row in below)
        for index, cell in enumerate(cells[:50])
    )


def _may_be_header(cells: list[str]) -> bool:
    roles = set(map(role_of, cells[:50]))
    is_named = "word" in roles or (len(cells) > 1 and "hint" in roles)
    return is_named and all(len(cell.split()) < 3 for cell in cells)


def _find(wanted: str, names: list[str]) -> int | None:
    keys = [plain(name) or name.strip() for name in names]
    key = plain(wanted) or wanted
    return keys.index(key) if key in keys else None


def _word_column(names: list[str], columns: list[list[str]], job: Job) -> int:
    if job.column:
        number = job.column_number
        index = _find(job.column, names) if number is None else number - 1
        if index is None or not 0 <= index < len(columns):
            known = listing([quote(name) for name in _filled(names)[:10]])
            has = f"its columns are {known}" if known else f"it has {count(len(columns), 'column')}"
            raise job.error(f"has no column {quote(job.column)}: {has}.")
        return index
    roles = [role_of(_cell(names, index)) for index in range(len(columns))]
    # English is the default, so it does not show which of two languages is being learned.
    for role in ("word", job.alphabet.language if job.alphabet.language != "en" else "word"):
        if role in roles:
            return roles.index(role)

    def fitness(index: int) -> tuple[bool, bool, bool]:
        words = [cell for cell in columns[index] if has_letters(cell) and is_word(unmarked(cell))]
        is_full = 2 * len(words) >= max(len(columns[index]), 1)
        return is_full, roles[index] not in ("hint", "other"), 2 * len(set(words)) > len(words)

    languages = [quote(names[i].strip()) for i, role in enumerate(roles) if role in LANGUAGES]
    if len(languages) > 1:
        job.notes.append(
            f"The words were taken from {languages[0]}: --column {languages[1]} swaps."
        )
        return next(i for i, role in enumerate(roles) if role in LANGUAGES)
    best = max(range(len(columns)), key=fitness, default=0)
    passed = [i for i in range(best) if not roles[i] and any(map(has_letters, columns[i]))]
    if passed:
        job.notes.append(f"The words were taken from column {best + 1}: --column picks another.")
    return best


def _hint_column(names: list[str], columns: list[list[str]], word: int) -> int | None:
    roles = [role_of(_cell(names, index)) for index in range(len(columns))]
    others = [*range(word + 1, len(columns)), *range(word)]
    named = [i for i in others if roles[i] == "hint"] + [i for i in others if roles[i] in LANGUAGES]
    textual = [i for i in others if any(map(has_letters, columns[i]))]
    return next(iter(named + sorted(textual, key=lambda i: roles[i] == "other")), None)


def _overflows(names: list[str], sample: list[list[str]], hint: int) -> bool:
    """Return whether the cells past the hint's are the rest of the hint."""
    if names:
        return not _filled(names[hint + 1 :])
    longer = [cells for cells in sample if _filled(cells[hint + 1 :])]
    is_prose = all(cells[hint + 1][:1] == " " != cells[hint][:1] for cells in longer)
    return bool(longer) and (is_prose or any(len(cells) == hint + 1 for cells in sample))


def _note_surplus(rows: list[Row], names: list[str], job: Job) -> None:
    size = len(names)
    line = next((line for line, cells in rows if len(cells) > size and _filled(cells[size:])), None)
    if line:
        job.notes.append(f"Line {line:,} has more cells than the header: check its quotes.")


def _note_doubts(columns: list[list[str]], word: int, hint: int | None, job: Job) -> None:
    """Note what may have been meant otherwise in a table without a header."""
    if hint is None:
        return
    first_word, *words = columns[word]
    first_hint, *hints = columns[hint]
    stands_out = not any(w[:1].isupper() and h.istitle() for w, h in zip(words, hints, strict=True))
    if words and first_word.istitle() and first_hint.istitle() and stands_out:
        job.notes.append(kept_heading(first_word))
    rest = [cell for cells in columns[max(word, hint) + 1 :] for cell in cells if has_letters(cell)]
    if rest:
        advice = "--column all makes every cell a word" if are_short(rest) else "--column picks one"
        job.notes.append(f"Only columns {word + 1} and {hint + 1} were read: {advice}.")
