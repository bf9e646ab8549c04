"""What goes into reading a list, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from wordsleuth._errors import WordListError
from wordsleuth._text import count, printable
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.lexicon import Lexicon, own_hints


class Limits(NamedTuple):
    """The most that a list may hold."""

    size: int = 200_000_000
    """In bytes, also when unpacked."""
    entries: int = 5_000_000

    @property
    def cells(self) -> int:
        """The most values that a table may have in all its columns."""
        return max(4 * self.entries, 1_000_000)


FILE_LIMITS = Limits()
WEB_LIMITS = Limits(1_000_000, 5_000)
_LONGEST_SKIPPED = 200


class Skipped(NamedTuple):
    """An entry that gave no word. `text` is as the file has it: escape it for display."""

    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class Reading:
    """What was understood of a list."""

    lexicon: Lexicon
    format: str
    encoding: str | None = None
    column: str | None = None
    skipped: Sequence[Skipped] = ()
    notes: Sequence[str] = ()
    """Sentences on each guess that the reader had to make, with the option that settles it."""
    choices: Sequence[str] = ()
    """The names of sheets, lists and columns that `column` could pick."""

    @property
    def summary(self) -> str:
        """One line: `3 words, 2 hints, 1 skipped (CSV, UTF-8, column "Word").`"""
        hints = len(own_hints(self.lexicon))
        counts = [
            count(len(self.lexicon), "word"),
            hints and count(hints, "hint"),
            self.skipped and f"{len(self.skipped):,} skipped",
        ]
        how = [self.format, self.encoding, self.column and f"column {self.column}"]
        return f"{', '.join(map(str, filter(None, counts)))} ({', '.join(filter(None, how))})."

    @property
    def warning(self) -> str | None:
        """One line on what was skipped or guessed, or None for a clean list."""
        skipped = count(len(self.skipped), "entry", "entries")
        return " ".join([*[f"Skipped {skipped}."] * bool(self.skipped), *self.notes]) or None


class Entries(NamedTuple):
    """What a format's reader found: lists that run in step, not yet cleaned or checked."""

    format: str
    lines: Sequence[int]
    texts: list[str]
    hints: list[str] | None = None
    column: str | None = None


@dataclass
class Job:
    """One reading under way: what was asked for, and what there is to report."""

    name: str
    alphabet: Alphabet
    column: str | None = None
    skip_names: bool = False
    limits: Limits = FILE_LIMITS
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)

    @property
    def suffix(self) -> str:
        """The file's extension in lower case, seen through any `.gz`."""
        return PurePath(self.name.lower().removesuffix(".gz")).suffix

    @property
    def column_number(self) -> int | None:
        """The column asked for by number. Asking so also keeps a doubtful title or header."""
        column = self.column or ""
        return int(column) if column.isdecimal() and len(column) < 10 else None

    @property
    def takes_all(self) -> bool:
        """Whether every cell is a word."""
        return (self.column or "").lower() == "all"

    def skip(self, line: int, text: str, reason: str) -> None:
        """Report an entry that gives no word."""
        text = text.strip()[:_LONGEST_SKIPPED].encode(errors="replace").decode()
        text = text.replace("\xa0", " ").replace("\u202f", " ")
        self.skipped.append(Skipped(line, text, reason))

    def error(self, predicate: str) -> WordListError:
        """Return the error that says `predicate` of the list."""
        subject = f'"{printable(self.name)}"' if self.name else "The list"
        return WordListError(f"{subject} {predicate}")

    def check_size(self, size: int, how: str = "is") -> None:
        """Refuse a list of more bytes than the limit."""
        if size > self.limits.size:
            raise self.error(f"{how} over the limit of {self.limits.size / 1e6:g} MB.")

    def check_entries(self, number: int) -> None:
        """Refuse a list of more entries than the limit."""
        if number > self.limits.entries:
            raise self.error(f"is over the limit of {self.limits.entries:,} entries.")

    def check_cells(self, number: int) -> None:
        """Refuse a table that would take too much memory."""
        if number > self.limits.cells:
            limits = f"{self.limits.entries:,} entries and {self.limits.cells:,} cells"
            raise self.error(f"is over the limit of {limits}.")
