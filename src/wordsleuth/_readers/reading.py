"""What goes into reading a list, and what comes of it."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import IO, NamedTuple

from wordsleuth._errors import WordListError
from wordsleuth._text import (
    Message,
    Setting,
    number,
    printable,
    quote,
    say,
    say_n,
    sentences,
)
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.lexicon import Lexicon, own_hints


class Limits(NamedTuple):
    """The most that a list may hold."""

    size: int = 200_000_000
    """In bytes, also when unpacked."""
    entries: int = 5_000_000


FILE_LIMITS = Limits()
WEB_LIMITS = Limits(1_000_000, 5_000)
ANOTHER_COLUMN = Setting("column")
FIRST_COLUMN = Setting("column", "1")
EVERY_COLUMN = Setting("column", "all")
TableRow = tuple[int, list[str]]
"""A line number and the cells on that line."""
_LONGEST_SKIPPED = 200
_CHUNK = 1 << 20
_TOO_LARGE = Message("The list is over the limit of {limit} MB.")
_UNPACKS_TOO_LARGE = Message("The list unpacks to over the limit of {limit} MB.")
_TOO_MANY_ENTRIES = Message("The list is over the limit of {limit} entries.")
_TOO_MANY_CELLS = Message("The list is over the limit of {entries} entries and {cells} cells.")


class Skipped(NamedTuple):
    """An entry that gave no word. `text` is as the file has it: escape it for display."""

    line: int
    text: str
    reason: str

    @property
    def report(self) -> str:
        """One line: `Skipped line 3: "r2d2". It has a digit.`"""
        entry = say("Skipped line {line}: {text}.", line=self.line, text=quote(self.text))
        return sentences(entry, self.reason)


class Doubt(NamedTuple):
    """An entry that was kept but looks wrong. `text` is its spelling in the lexicon."""

    line: int
    text: str
    reason: str

    @property
    def report(self) -> str:
        """One line: `Check line 3: "Farm words". It looks like a heading.`"""
        entry = say("Check line {line}: {text}.", line=self.line, text=quote(self.text))
        return sentences(entry, self.reason)


@dataclass(frozen=True)
class Reading:
    """What was understood of a list."""

    lexicon: Lexicon
    format: str
    """Its English name, which `summary` translates."""
    encoding: str | None = None
    column: str | None = None
    skipped: Sequence[Skipped] = ()
    notes: Sequence[str] = ()
    """Sentences on each guess that the reader had to make, with the setting that settles it."""
    choices: Sequence[str] = ()
    """The sheets, lists and columns, by name or else by number, that `column` could pick."""
    is_gzipped: bool = False
    doubtful: Sequence[Doubt] = ()
    entries: "Entries | None" = None
    """What the format's reader found, before it was cleaned and checked."""

    @property
    def summary(self) -> str:
        """One line: `3 words, 2 hints, 1 skipped (CSV, UTF-8, column "Word").`"""
        hints, skipped, form = len(own_hints(self.lexicon)), len(self.skipped), say(self.format)
        doubts = len(self.doubtful)
        counts = [
            say_n("{n} word", "{n} words", len(self.lexicon)),
            say_n("{n} hint", "{n} hints", hints) if hints else None,
            say_n("{n} skipped", "{n} skipped", skipped) if skipped else None,
            say_n("{n} doubtful", "{n} doubtful", doubts) if doubts else None,
        ]
        how = [
            say("{format} in gzip", format=form) if self.is_gzipped else form,
            self.encoding,
            self.column and say("column {name}", name=self.column),
        ]
        return f"{', '.join(filter(None, counts))} ({', '.join(filter(None, how))})."

    @property
    def warning(self) -> str | None:
        """One line on what was skipped, doubted or guessed, or None for a clean list."""
        skipped = say_n("Skipped {n} entry.", "Skipped {n} entries.", len(self.skipped))
        doubted = None
        if self.doubtful:
            count = say_n("{n} entry is doubtful.", "{n} entries are doubtful.", len(self.doubtful))
            doubted = sentences(count, self.doubtful[0].report)
        return sentences(self.skipped and skipped, doubted, *self.notes) or None


class Entries(NamedTuple):
    """What a format's reader found: lists that run in step, not yet cleaned or checked."""

    format: str
    lines: Sequence[int]
    texts: list[str]
    hints: list[str] | None = None
    column: str | None = None
    counts: list[str] | None = None


@dataclass
class ListFile:
    """A list that is being read: how that was asked for, and what there is to report."""

    name: str
    alphabet: Alphabet
    column: str | None = None
    encoding: str | None = None
    skip_names: bool = False
    limits: Limits = FILE_LIMITS
    weighted: bool = False
    skipped: list[Skipped] = field(default_factory=list)
    lost: list[Skipped] = field(default_factory=list)
    """Those of `skipped` that may have held a word, unlike a title or a repeat."""
    odd_lines: set[int] = field(default_factory=set)
    """The lines that their format's reader could not make out. Their entries are doubtful."""
    has_header: bool = False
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

    def lose(self, line: int, text: str, reason: str) -> None:
        """Report an entry that should have given a word."""
        self.skip(line, text, reason)
        self.lost.append(self.skipped[-1])

    def error(self, cause: str) -> WordListError:
        """Return the error that names the file, if it has a name, and then says `cause`."""
        refusal = self.name and say('"{file}" cannot be read.', file=printable(self.name))
        return WordListError(sentences(refusal, cause))

    def check_size(self, size: int, *, is_unpacked: bool = False) -> None:
        """Refuse a list of more bytes than the limit."""
        if size > self.limits.size:
            fault = _UNPACKS_TOO_LARGE if is_unpacked else _TOO_LARGE
            megabytes = f"{self.limits.size / 1e6:g}"
            raise self.error(say(fault, limit=megabytes))

    def within_limit(
        self, stream: IO[bytes] | io.BufferedIOBase, *, is_unpacked: bool = False
    ) -> bytes:
        """Return all of a stream whose size is not known beforehand."""
        whole = io.BytesIO()
        while whole.write(stream.read(_CHUNK)):
            self.check_size(whole.tell(), is_unpacked=is_unpacked)
        return whole.getvalue()

    def check_entries(self, entries: int) -> None:
        """Refuse a list of more entries than the limit."""
        if entries > self.limits.entries:
            raise self.error(say(_TOO_MANY_ENTRIES, limit=number(self.limits.entries)))

    def check_cells(self, cells: int) -> None:
        """Refuse a table that would take too much memory."""
        if cells > (most := max(4 * self.limits.entries, 1_000_000)):
            limits = {"entries": number(self.limits.entries), "cells": number(most)}
            raise self.error(say(_TOO_MANY_CELLS, **limits))
