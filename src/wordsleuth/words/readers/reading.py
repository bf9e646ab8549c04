"""What comes of reading a list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordsleuth.text import count
from wordsleuth.words.lexicon import Lexicon


class Limits(NamedTuple):
    """The most that a list may hold."""

    size: int = 200_000_000
    """In bytes, also when unpacked."""
    entries: int = 5_000_000


FILE_LIMITS = Limits()
WEB_LIMITS = Limits(1_000_000, 5_000)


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

    @property
    def summary(self) -> str:
        """One line: `3 words, 2 hints, 1 skipped (CSV, UTF-8, column "Word").`"""
        hints = len(self.lexicon.hints)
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
