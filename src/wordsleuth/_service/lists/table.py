"""A word list as its owner sees and mends it: rows of a word and a hint."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wordsleuth._errors import MostlySkipped, WordListError
from wordsleuth._readers.files import read_bytes, read_pairs
from wordsleuth._readers.reading import WEB_LIMITS, ListFile, Reading
from wordsleuth._text import for_forms, printable, say
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import LANGUAGES, alphabet_of
from wordsleuth._words.lexicon import Lexicon


class Row(Struct, frozen=True, array_like=True):
    """An entry. Its fields, in this order, are a stored format."""

    id: str
    word: str
    hint: str = ""
    note: str = ""
    """Why the file's reader passed over it or doubted it, until its owner has settled that."""
    state: Literal["used", "skipped", "confirmed"] = "used"


class Source(Struct, frozen=True):
    """What was pasted or uploaded, kept so that it can be read another way."""

    data: bytes
    name: str = ""
    """Empty for a paste."""
    column: str = ""
    encoding: str = ""


class Table(Struct, frozen=True):
    """A list's rows, and how they were read. Its fields are a stored format."""

    rows: tuple[Row, ...] = ()
    language: str = "en"
    accents: bool = False
    source: Source | None = None
    summary: str = ""
    notes: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    """What `Source.column` could pick."""
    is_swapped: bool = False
    is_edited: bool = False

    @property
    def alphabet(self) -> Alphabet:
        """The chosen language's alphabet."""
        return alphabet_of(self.language, accents=self.accents)


class Edit(NamedTuple):
    """What its owner did to one row. One that names no row adds it."""

    id: str
    word: str
    hint: str
    is_removed: bool = False
    is_confirmed: bool = False


class Flag(NamedTuple):
    """Why a row needs a look."""

    reason: str
    is_played: bool
    can_confirm: bool


class Checked(NamedTuple):
    """The words that a table comes to, and by their ids the rows that need a look."""

    words: Lexicon
    flags: dict[str, Flag]
    notes: list[str]


def table_of(words: Lexicon) -> Table:
    """Return the table of a list that has no source."""
    rows = (Row(str(n), words.spelling(w), words.hint(w) or "") for n, w in enumerate(words))
    code = words.alphabet.language
    if code not in LANGUAGES:
        return Table(tuple(rows))
    accents = words.alphabet.folds_accents != alphabet_of(code).folds_accents
    return Table(tuple(rows), code, accents)


def read_source(table: Table) -> Table:
    """Return a table with its rows read afresh from its source, or raise `WordListError`."""
    source = table.source or Source(b"")
    encoding = (source.encoding or None) if source.name else "utf-8"
    how = source.name, table.alphabet, source.column or None, encoding
    try:
        reading = read_bytes(source.data, *how, limits=WEB_LIMITS)
        notes: list[object] = [*reading.notes]
    except MostlySkipped as refusal:  # here it can be mended
        reading, notes = refusal.reading, [*refusal.reading.notes, refusal]
    about = reading.summary, tuple(map(for_forms, notes)), tuple(reading.choices)
    return Table(_rows(reading, table.alphabet), table.language, table.accents, source, *about)


def _rows(reading: Reading, alphabet: Alphabet) -> tuple[Row, ...]:
    """Return every entry of a file, whether it was read or skipped, in the file's order."""
    entries = reading.entries
    assert entries
    lexicon, hints = reading.lexicon, entries.hints or [""] * len(entries.texts)
    unplayable = read_pairs(list(zip(entries.texts, hints, strict=True)), alphabet).skipped
    faulty = {entry.line: entry for entry in unplayable}
    doubts = {doubt.text: for_forms(doubt.reason) for doubt in reading.doubtful}
    words, rows = iter(lexicon), list[tuple[int, Row]]()
    for number, (line, text) in enumerate(zip(entries.lines, entries.texts, strict=True), 1):
        if number in faulty:
            rows.append((line, Row("", _line(faulty[number].text), _line(hints[number - 1]))))
        elif any(map(str.isalpha, text)) and (word := next(words, None)):
            spelling = lexicon.spelling(word)
            rows.append(
                (line, Row("", spelling, lexicon.hint(word) or "", doubts.get(spelling, "")))
            )
    listed = {(entries.lines[entry.line - 1], entry.text) for entry in unplayable}
    for line, text, reason in reading.skipped:
        if (line, text) not in listed:
            rows.append((line, Row("", _line(text), "", for_forms(reason), "skipped")))
    rows.sort(key=lambda pair: pair[0])
    return tuple(replace(row, id=str(index)) for index, (_, row) in enumerate(rows))


def _line(text: str) -> str:
    return printable(" ".join(text[:1000].split()))


def edited(table: Table, edits: Iterable[Edit]) -> Table:
    """Return a table after some edits. Made twice, they count once."""
    rows = {row.id: row for row in table.rows}
    for edit in edits:
        word, hint, row = _line(edit.word), _line(edit.hint), rows.get(edit.id)
        if edit.is_removed or not (word or hint):
            rows.pop(edit.id, None)
        elif edit.is_confirmed:
            rows[edit.id] = Row(edit.id, word, hint, state="confirmed")
        elif row and row.word == word:
            rows[edit.id] = replace(row, hint=hint)
        else:
            rows[edit.id] = Row(edit.id, word, hint)
    if (changed := tuple(rows.values())) == table.rows:
        return table
    ListFile("", table.alphabet, limits=WEB_LIMITS).check_entries(
        sum(row.state != "skipped" for row in changed)
    )
    return replace(table, rows=changed, notes=(), is_edited=True)


def swapped(table: Table, is_swapped: bool) -> Table:
    """Return a table whose words and hints have changed places, or have changed back."""
    if table.is_swapped == is_swapped:
        return table
    rows = (
        row if row.state == "skipped" else Row(row.id, row.hint, row.word) for row in table.rows
    )
    return replace(table, rows=tuple(rows), notes=(), is_swapped=is_swapped, is_edited=True)


def check(table: Table) -> Checked:
    """Return what a table's rows come to."""
    rows = table.rows
    pairs = [("", "") if row.state == "skipped" else (row.word, row.hint) for row in rows]
    reading = Reading(Lexicon((), table.alphabet), "")
    with suppress(WordListError):  # no row can be played
        reading = read_pairs(pairs, table.alphabet)
    doubts = {rows[doubt.line - 1].id: doubt.reason for doubt in reading.doubtful}
    faults = {rows[entry.line - 1].id: entry.reason for entry in reading.skipped}
    flags = {}
    for row in rows:
        if row.state == "skipped":
            flags[row.id] = Flag(row.note, is_played=False, can_confirm=True)
        elif row.id in faults or not (row.word and reading.lexicon):
            fault = for_forms(faults.get(row.id) or say("It has no word that can be played."))
            flags[row.id] = Flag(fault, is_played=False, can_confirm=False)
        elif row.state == "used" and (doubt := row.note or doubts.get(row.id)):
            flags[row.id] = Flag(for_forms(doubt), is_played=True, can_confirm=True)
    notes = dict.fromkeys([*table.notes, *map(for_forms, reading.notes)])
    return Checked(reading.lexicon, flags, list(notes))
