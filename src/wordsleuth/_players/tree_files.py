"""Tree files: a line for each secret, with the guesses that lead to it, ending with the secret.

Alex Selby's format is read too. There each guess is followed by its clue and its turn (`BYBBB2`),
and a line leaves out what it shares with the line above.
"""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wordsleuth._errors import InputError
from wordsleuth._readers.decoding import decode
from wordsleuth._readers.reading import ListFile
from wordsleuth._text import quote, say
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import ENGLISH

_LARGEST_FILE = 200_000_000
_SELBYS_START = re.compile(r"\s*\w+[^\S\n]+[BYG]+1\b", re.IGNORECASE)
_CLUE_AND_TURN = re.compile(r"([BYG]+)([1-9][0-9]{0,2})", re.IGNORECASE)


class Clued(NamedTuple):
    """A guess for which the file also says which clue it earns."""

    guess: str
    clue: str


TreeLine = Sequence[str | Clued]


def write_tree(path: str | os.PathLike[str], lines: Iterable[Sequence[str]]) -> None:
    """Write the lines of a strategy to a tree file."""
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(lines)


def read_tree(
    path: str | os.PathLike[str], alphabet: Alphabet = ENGLISH, encoding: str | None = None
) -> Iterator[TreeLine]:
    """Return the lines of a tree file in either format, each in full. A blank one is empty."""
    with Path(path).open("rb") as file:
        content = file.read(_LARGEST_FILE + 1)
    if len(content) > _LARGEST_FILE:
        raise InputError(say("The tree {file} is over the limit of 200 MB.", file=quote(path)))
    text = decode(content, ListFile(str(path), alphabet, encoding=encoding), None)[0]
    lines = io.StringIO(text, newline=None)
    return (
        _selbys(lines) if _SELBYS_START.match(text) else _ours(lines, max(",;\t", key=text.count))
    )


def faulty_line(number: int, fault: object) -> InputError:
    """Return the error for a line that cannot be read."""
    return InputError(say("Line {line} of the tree: {fault}", line=number, fault=fault))


def _ours(lines: Iterable[str], separator: str) -> Iterator[TreeLine]:
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in rows:
            while row and not row[-1].strip():  # a spreadsheet pads its rows to one width
                row.pop()
            yield row
    except csv.Error:
        raise faulty_line(rows.line_num, say("It is too long.")) from None


def _selbys(lines: Iterable[str]) -> Iterator[TreeLine]:
    turns: list[Clued] = []
    for number, line in enumerate(lines, 1):
        guess, parts = None, line.split()
        for index, part in enumerate(parts):
            if not (marked := _CLUE_AND_TURN.fullmatch(part)):
                if guess or index == len(parts) - 1:
                    raise faulty_line(number, say("{text} has no clue.", text=quote(guess or part)))
                guess = part
                continue
            turn = int(marked[2])
            if turn > len(turns) + bool(guess):
                raise faulty_line(number, say("{text} follows no guess.", text=quote(part)))
            turns[turn - 1 :] = [Clued(guess or turns[turn - 1].guess, marked[1])]
            guess = None
        yield list(turns) if parts else []
