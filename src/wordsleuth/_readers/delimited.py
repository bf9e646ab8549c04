"""Lines with separators: CSV, TSV and the like."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice

from wordsleuth._readers.headings import role_of
from wordsleuth._readers.headwords import headword
from wordsleuth._readers.reading import Entries, Job
from wordsleuth._readers.rows import Row, has_letters, is_header
from wordsleuth._readers.tables import Table, read_table
from wordsleuth._readers.typed import (
    MARKER,
    NEXT_NUMBER,
    are_short,
    is_comment,
    read_typed,
    unmarked,
)

_GAP = "  "
_FORMATS = {
    "\t": "TSV",
    ";": "CSV with semicolons",
    "|": "table with bars",
    ",": "CSV",
    _GAP: "table with spaces",
}
_HASH_CELL = re.compile(r"#(?:[A-Z/0]+[!?]?)?[,;|\t]")
_MOST_LINES_IN_A_ROW = 50
_SAMPLE = 100


def read_lines(lines: list[str], job: Job) -> Entries:
    """Return the entries of lines that are a table, or else a typed list."""
    if declared := re.fullmatch(r'"?sep=([^"\w])"?', lines[0], re.IGNORECASE):
        return _read_delimited(["", *lines[1:]], declared[1], job)
    sample = list(islice((s[:2000] for s in lines if s.strip() and not _is_remark(s)), _SAMPLE))
    if 2 * sum(bool(MARKER.match(s) and NEXT_NUMBER.search(s)) for s in sample) >= len(sample):
        return read_typed(lines, job, is_list=True)
    separator = _separator(sample, job)
    if separator is None:
        has_heading = job.column and not job.column_number and not job.takes_all
        if has_heading or job.suffix in (".csv", ".tsv"):
            return _read_delimited(lines, "\t" if job.suffix == ".tsv" else ",", job)
        return read_typed(lines, job)
    rows = [[cell for cell in cells if cell.strip()] for _, cells in split_rows(sample, separator)]
    if not job.column and not any(map(is_header, rows[:10])) and _is_list(rows, separator, job):
        return read_typed(
            [s.replace(_GAP, "\t") for s in lines] if separator == _GAP else lines,
            job,
            is_list=True,
        )
    return _read_delimited(lines, separator, job)


def _is_remark(line: str) -> bool:
    """Return whether a line is a comment. `#,Word` is a header, and `#N/A` a formula's error."""
    return not line[:1].isalpha() and is_comment(line) and not _HASH_CELL.match(line)


def _separator(sample: list[str], job: Job) -> str | None:
    """Return the separator that a header has, or else the first that most lines have."""
    shares = {}
    for separator in _FORMATS:
        if not any(separator in line for line in sample):
            continue
        rows = [cells for _, cells in split_rows(sample, separator)]
        if any(len(cells) > 1 and is_header(cells) for cells in rows[:10]):
            return separator
        # An indent is no column, and neither is a comma in the hint of `otter: swims, floats`.
        rows = [cells for _, cells in split_rows(list(map(_bare, sample)), separator)]
        filled = [[cell for cell in cells if cell.strip()] for cells in rows]
        split = [c for c in filled if len(c) > 1 and not re.search(r":\s|\s[-–—=(]", c[0])]
        shares[separator] = len(split) / max(len(rows), 1)
    is_named_table = job.suffix in (".csv", ".tsv") or job.column_number
    # A separator that nearly every line has comes before one that only some hints hold.
    leasts = (0.8, 0.5, 0.001) if is_named_table else (0.8, 0.5)
    found = (s for least in leasts for s, share in shares.items() if share >= least)
    return next((s for s in found if s != _GAP or shares[s] >= 0.5), None)


def _bare(line: str) -> str:
    """Return a line without the tab after `1.` and the comma of `beau, belle - handsome`."""
    line = unmarked(line)
    entry = re.match(r"[^\t;|]*?(?=\s[-–—=:]\s)", line)
    return headword(entry[0]) + line[entry.end() :] if entry and "," in entry[0] else line


def _is_list(rows: list[list[str]], separator: str, job: Job) -> bool:
    """Return whether rows without a header are all words, such as `cat, dog, ship`."""
    rows = [row for row in rows if len(row) > 1]
    cells = [cell for row in rows for cell in row]
    widths = set(map(len, rows))
    if not rows or sum(not has_letters(cell) for cell in cells) >= len(rows):
        return False
    # In `otter,swims, floats` the first comma was put by a program and the second by a person.
    longer = [row for row in rows if len(row) > 2]
    if longer and all(row[2][0] == " " != row[1][0] for row in longer):
        return False
    if len(rows) == 1:
        return len(cells) > 2 or (separator in ",;" and len(cells[1].split()) == 1)
    if job.suffix in (".csv", ".tsv") or separator == "\t" or not are_short(cells):
        return False
    if widths == {2}:
        if separator in (",", _GAP) and are_short(cells[1::2]) and not any(map(role_of, rows[0])):
            job.notes.append("Column 2 was taken as hints: if it holds words, give --column all.")
        return False
    if len(widths) == 1:
        job.notes.append("Every column was taken as words: for one alone, give --column 1.")
    return True


def split_rows(
    lines: list[str], separator: str, is_remark: Callable[[str], bool] = _is_remark
) -> Iterator[Row]:
    """Yield each row's line number and cells."""
    index = 0
    while index < len(lines):
        line, used = lines[index], 1
        if is_remark(line):
            index += 1
            continue
        if separator == _GAP:
            cells = re.split(r"\s\s+", line.strip())
        elif '"' in line:
            cells, used = _quoted_row(lines[index : index + _MOST_LINES_IN_A_ROW], separator)
        else:
            cells = line.split(separator)
        yield index + 1, cells
        index += used


def _quoted_row(lines: list[str], separator: str) -> tuple[list[str], int]:
    """Return the first row's cells, and how many lines it took."""
    feed = (line.rstrip(" ") + "\n" for line in lines)
    is_spaced = separator + ' "' in lines[0]
    reader = csv.reader(feed, delimiter=separator, skipinitialspace=is_spaced, strict=True)
    try:
        return next(reader), reader.line_num
    except (csv.Error, ValueError):
        # A quote that is only punctuation must not swallow the lines below.
        return lines[0].split(separator), 1


def _read_delimited(lines: list[str], separator: str, job: Job) -> Entries:
    rows = list(split_rows(lines, separator))
    form = _FORMATS.get(separator, "CSV")
    return read_table(Table(form, rows, separator if separator in ",;" else None), job)
