"""Lines with separators: CSV, TSV and the like."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from wordsleuth._readers import typed
from wordsleuth._readers.cards import without_details
from wordsleuth._readers.headings import role_of
from wordsleuth._readers.headwords import headword
from wordsleuth._readers.outlines import headed, outline, unstyled
from wordsleuth._readers.reading import EVERY_COLUMN, FIRST_COLUMN, Entries, ListFile, TableRow
from wordsleuth._readers.rows import has_letters, is_header
from wordsleuth._readers.tables import read_table
from wordsleuth._text import Message, say

_GAP = "  "
_FORMATS = {
    "\t": "TSV",
    ";": Message("CSV with semicolons"),
    "|": Message("table with bars"),
    ",": "CSV",
    _GAP: Message("table with spaces"),
}
_CODE = re.compile(r"[A-Z]*\d[A-Z\d]*")
_HASH_CELL = re.compile(r"#(?:[A-Z/0]+[!?]?)?[,;|\t]")
_DASH = re.compile(r"(?<=\S)(?: ++(?:[-–—:=]|[-=]>|→)|:) +")
_HINT_STARTS = re.compile(r"(?::\s|\s[-–—=(]|\s/\S+/\s+\w).*\0|\0[-–—=:] ")
_ENTRY = r"\w(?:[^\t,;|:=–[]|, (?!-)|(?<=\w)\|(?=\w)){0,99}?"
_OWN_DIVIDERS = (
    # Signs with spaces around them, after an entry that may have its other forms.
    re.compile(r"^(\w[^\t]{0,99}?) ++(?://|<[-=]?>|↔) +"),
    # Any sign, or run of signs, that a flash-card program lets its user choose.
    re.compile(
        rf"^({_ENTRY})(?:([/|:])\2++(?<!://)|[@#~$^+>]++(?<! #)(?<!->)|\*(?=\w+$))(?= ?[^\d\s])"
    ),
    re.compile(rf"^({_ENTRY})(?<!,)(?: -|(?<! )- )(?=[^\W\d_])"),
    re.compile(r"^(?:\d+[.)] ?)?(\w+)-(?=\w+ \w+ \w)"),
    # A pronunciation, in whatever signs.
    re.compile(r"^(\w[\w' -]{0,40}?) ++(?:\[[^]]{1,40}\]|/[^/]{1,40}/) *(?=\w)"),
    # A word in capitals, and a hint that is not.
    re.compile(r"^([A-Z]{2,}) (?=[a-z<\[])"),
    # A word and its translation in another script.
    re.compile(
        r"^(?:\d+-|- )?([A-Za-zÀ-ɏ](?:[A-Za-zÀ-ɏ' /()]|-(?! )){0,60}?)(?: / |[-/ ])(?=[Ͱ-ۿऀ-๿぀-힯])"
    ),
)
_MOST_LINES_IN_A_ROW = 50
_SAMPLE = 100
_SECOND_COLUMN_AS_HINTS = Message("Column 2 was taken as hints: if it holds words, use {column}.")
_EVERY_COLUMN_AS_WORDS = Message("Every column was taken as words: for one alone, use {column}.")


def read_lines(lines: list[str], file: ListFile) -> Entries:
    """Return the entries of lines that are a table, or else a typed list."""
    if declared := re.fullmatch(r'"?sep=([^"\w])"?', lines[0], re.IGNORECASE):
        return _read_delimited(["", *lines[1:]], declared[1], file)
    if "Unnamed: " in lines[0]:  # what pandas writes for a column without a name
        lines = [re.sub(r"Unnamed: \d+", "", lines[0]), *lines[1:]]
    if lines[0][:1] == "#" and is_header(re.split("[,;|\t]", bare := lines[0].lstrip("# "))):
        lines = [bare, *lines[1:]] if not _HASH_CELL.match(lines[0]) else lines
    sample = _sample(lines := headed(lines))
    top = "".join(map(str.lstrip, sample[:3]))
    if not file.column and file.suffix not in (".csv", ".tsv") and "\t" not in top:
        if any(sign in line for line in sample for sign in ("**", "__", "`", "</")):
            sample = _sample(lines := unstyled(lines, sample))
        explained = without_details(lines, sample, file)
        lines = outline(lines, file) if explained == lines else explained
        sample = _sample(lines)
    if to_tabs := _own_divider(sample):
        lines = list(map(to_tabs, lines))
        sample = _sample(lines)
    numbered = filter(typed.MARKER.match, sample)
    if 2 * sum(bool(typed.NEXT_NUMBER.search(line)) for line in numbered) >= len(sample):
        return typed.read_typed(lines, file, is_list=True)
    if not file.column and _is_grid(sample):
        lines = [re.sub(r"\t+", _GAP, line) for line in lines]
        sample = _sample(lines)
    separator = _separator(sample, file)
    if separator is None:
        has_heading = file.column and not file.column_number and not file.takes_all
        if has_heading or file.suffix in (".csv", ".tsv"):
            return _read_delimited(lines, "\t" if file.suffix == ".tsv" else ",", file)
        return typed.read_typed(lines, file)
    rows = [[cell for cell in cells if cell.strip()] for _, cells in split_rows(sample, separator)]
    if not file.column and not any(map(is_header, rows[:10])) and _is_list(rows, separator, file):
        lines = [line.replace(_GAP, "\t") for line in lines] if separator == _GAP else lines
        return typed.read_typed(lines, file, is_list=True)
    if separator in ",;\t" and any(len(row) == 1 for row in rows) and not is_header(rows[0]):
        lines = [typed.with_separator(line, separator) for line in lines]
    return _read_delimited(lines, separator, file)


def _sample(lines: list[str]) -> list[str]:
    return list(islice((s[:2000] for s in lines if s.strip() and not _is_remark(s)), _SAMPLE))


def _own_divider(sample: list[str]) -> Callable[[str], str] | None:
    """Return what puts one tab in place of the sign or gap that parts most lines' columns."""
    if len(counts := {line.count("\t") for line in sample}) == 1 and min(counts) > 2:
        return None
    gaps = [re.findall(r"\S *(\t\s*)(?=\S)", line) for line in sample]
    tabs = [found[0].count("\t") for found in gaps if len(found) == 1]
    if len(tabs) > 0.8 * len(sample) and max(tabs) > 1:
        return partial(re.sub, r"\t\s*(?:[-–:=]\s)?", "\t")
    if sum(len(_DASH.findall(line)) > 1 for line in sample) > max(2, 0.8 * len(sample)):
        return partial(re.sub, rf"^\d+, |{_DASH.pattern}", "\t")
    unsplit = [line for line in sample if " - " not in line and len(sample) > 1]
    found = (d for d in _OWN_DIVIDERS if sum(map(bool, map(d.match, unsplit))) > 0.7 * len(sample))
    return next((partial(divider.sub, r"\1\t") for divider in found), None)


def _is_grid(sample: list[str]) -> bool:
    """Return whether single words are lined up by as many tabs as each needs."""
    rows = [cells for line in sample if len(cells := line.split()) == len(re.split("\t+", line))]
    is_uneven = len({line.count("\t") for line in sample}) > 2
    return is_uneven and sum(len(cells) > 3 for cells in rows) > 0.7 * len(sample)


def _is_remark(line: str) -> bool:
    """Return whether a line is a comment. `#,Word` is a header, and `#N/A` a formula's error."""
    return not line[:1].isalpha() and typed.is_comment(line) and not _HASH_CELL.match(line)


def _separator(sample: list[str], file: ListFile) -> str | None:
    """Return the separator that a header has, or else the first that most lines have."""
    shares, even, bare = {}, [], list(map(_bare, sample))
    for separator in _FORMATS:
        if not any(separator in line for line in sample):
            continue
        if any(is_header(cells) for _, cells in islice(split_rows(sample, separator), 10)):
            return separator
        # An indent is no column, and neither is a comma in the hint of `otter: swims, floats`.
        rows = [[c for c in cells if c.strip()] for _, cells in split_rows(bare, separator)]
        split = sum(len(r) > 1 and not _HINT_STARTS.search(f"{r[0]}\0{r[1][:2]}") for r in rows)
        shares[separator] = split / max(len(rows), 1)
        if split == len(rows) > 4 and len({len(c) for _, c in split_rows(sample, separator)}) == 1:
            even.append(separator)
    if even and file.suffix == ".csv":
        return even[0]
    is_named_table = file.suffix in (".csv", ".tsv") or file.column_number
    # A separator that nearly every line has comes before one that only some hints hold.
    leasts = (0.8, 0.5, 0.001) if is_named_table else (0.8, 0.5)
    found = (s for least in leasts for s, share in shares.items() if share >= least)
    return next((s for s in found if s != _GAP or shares[s] >= 0.5), None)


def _bare(line: str) -> str:
    """Return a line without the tab after `1.` and the comma of `beau, belle - handsome`."""
    line = typed.unmarked(line.lstrip(" "))
    if line.endswith(("!", "?")) and typed.EXCLAMATION.match(line):
        return line.replace(",", "")
    entry = re.match(r"[^\t;|]*?(?=\s[-–—=:]\s)|[^\t;|,:]*, [^\t;|:]*(?=: |\t)", line)
    return headword(entry[0]) + line[entry.end() :] if entry and "," in entry[0] else line


def _is_list(rows: list[list[str]], separator: str, file: ListFile) -> bool:
    """Return whether rows without a header are all words, such as `cat, dog, ship`."""
    rows = [row for row in rows if len(row) > 1]
    cells = [cell for row in rows for cell in row]
    widths = set(map(len, rows))
    codes = sum(not has_letters(cell) or bool(_CODE.fullmatch(cell)) for cell in cells)
    if not rows or codes >= 0.9 * len(rows):
        return False
    # In `otter,swims, floats` the first comma was put by a program and the second by a person.
    longer = [row for row in rows if len(row) > 2]
    if longer and all(row[2][0] == " " != row[1][0] for row in longer):
        return False
    if len(rows) == 1:
        return len(cells) > 2 or (separator in ",;" and len(cells[1].split()) == 1)
    if file.suffix in (".csv", ".tsv") or separator == "\t" or not typed.are_short(cells):
        return False
    if widths == {2} or sum(len(row) == 2 for row in rows) > max(2, 0.7 * len(rows)):
        could_be_words = typed.are_short(cells[1::2]) and not any(map(role_of, rows[0]))
        if separator in (",", _GAP) and could_be_words:
            file.notes.append(say(_SECOND_COLUMN_AS_HINTS, column=EVERY_COLUMN))
        return False
    if len(widths) == 1:
        file.notes.append(say(_EVERY_COLUMN_AS_WORDS, column=FIRST_COLUMN))
    return True


def split_rows(
    lines: list[str], separator: str, is_remark: Callable[[str], object] = _is_remark
) -> Iterator[TableRow]:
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


def _read_delimited(lines: list[str], separator: str, file: ListFile) -> Entries:
    rows, comma = list(split_rows(lines, separator)), separator if separator in ",;" else ""
    return read_table(_FORMATS.get(separator, "CSV"), rows, file, comma=comma)
