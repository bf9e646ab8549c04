"""Plain text for any terminal, pipe or screen reader."""

import json
import shutil
import sys
import textwrap
from collections.abc import Sequence

from wordsleuth._games.summary import sample
from wordsleuth._solver.corrections import Correction
from wordsleuth._text import printable, say, say_n
from wordsleuth._words.alphabet import is_right_to_left


def in_reading_order(board: str) -> str:
    """Return a board whose outer blanks stay with its letters, if those run from right to left."""
    return f"\u200f{board}\u200f" if is_right_to_left(board) else board


def print_json(value: object) -> None:
    """Write one line of JSON at once. Escapes keep it the same in every encoding."""
    print(json.dumps(value), flush=True)


def print_wrapped(text: str, indent: str = "") -> None:
    """Write a paragraph within the terminal's width; to a pipe, on one line."""
    columns = max(40, min(100, shutil.get_terminal_size().columns - 1))
    width = columns if sys.stdout.isatty() else sys.maxsize
    wrapper = textwrap.TextWrapper(width, indent, indent, break_on_hyphens=False)
    print(wrapper.fill(printable(text)))


def print_table(rows: Sequence[Sequence[object]], align: str) -> None:
    """Write rows in columns; `align` has a `<` or a `>` for each column."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (f"{c:{side}{width}}" for c, side, width in zip(row, align, widths, strict=True))
        print("  ".join(padded).rstrip())


def print_corrections(corrections: Sequence[Correction]) -> None:
    """Write a numbered line for each answer that could be wrong."""
    if corrections:
        print(say("These answers could be wrong, likeliest first:"))
    for number, fix in enumerate(corrections, 1):
        about = {"guess": fix.guess, "right": fix.should_be, "wrong": fix.given}
        about["words"] = sample(fix.candidates, 3)
        if fix.also_wrong:
            line = say_n(
                "{guess}: {right} instead of {wrong} (with {n} more changed) would fit {words}",
                "{guess}: {right} instead of {wrong} (with {n} more changed) would fit {words}",
                fix.also_wrong,
                **about,
            )
        else:
            line = say("{guess}: {right} instead of {wrong} would fit {words}", **about)
        print(f"  {number}. {line}")
