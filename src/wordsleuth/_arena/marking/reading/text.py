"""Lines, their words, and their shapes."""

import re

_LONGEST_LINE = 400


def lines_of(text: str, containing: str | None = None) -> list[str]:
    """Return the lines that are not empty, in lower case: all, or those `containing` a text."""
    lines = (line.strip().lower().replace("’", "'") for line in text.splitlines())
    return [line[:_LONGEST_LINE] for line in lines if line and (containing or "").lower() in line]


def words_of(text: str) -> list[str]:
    """Return the runs of letters, in lower case."""
    return re.findall(r"[^\W\d_]+", text.lower())


def shape_of(line: str, changing: frozenset[str] = frozenset()) -> tuple[str, ...]:
    """Return what stays the same when a line is printed again: its words, but for `changing` ones.

    Boards, numbers, single letters and plural endings are left out.
    """
    words = words_of(re.sub(r"\S*_\S*", " ", line))
    return tuple(re.sub(r"e?s+(es)?$", "", w) for w in words if len(w) > 1 and w not in changing)


def last_line(text: str) -> str:
    """Return the last line that has a word and is no aside in brackets: usually a question."""
    worded = [line for line in lines_of(text) if shape_of(line)]
    plain = [line for line in worded if not re.fullmatch(r"\([^()/]*\)", line)]
    return (plain or worded or [""])[-1]
