"""Finding the Hangman board, `_ o o _`, among gallows, rulers and lists of families."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from wordsleuth._arena.marking.reading.text import lines_of, shape_of
from wordsleuth._words.lexicon import BLANK

LENGTHS = range(2, 31)
_BLANKS = ["_", "__", "___", *"-*?.#•·□■▢☐◻⬜—–−＿+~=@"]


class Shown(NamedTuple):
    """Something that looks like a board."""

    board: str
    """With our own blank."""
    blank: str
    label: tuple[str, ...]
    """The words around it."""


class Reading(NamedTuple):
    """The board after a guess, if one was shown."""

    board: str | None
    is_doubtful: bool = False
    """Whether something else could have been the board."""
    has_forgotten: bool = False
    """Whether it is more than the last board with the guess added, or less."""


class BoardReader:
    """Reads one program's boards, and learns how it draws them."""

    def __init__(self, hint: str | None = None) -> None:
        self._hint = hint
        self._blank: str | None = None
        self._opening_labels: set[tuple[str, ...]] = set()
        self._labels: set[tuple[str, ...]] = set()
        """Those seen around both an empty board and one with letters, unlike a ruler's."""

    def empty_boards(self, text: str, lengths: Iterable[int] = LENGTHS) -> list[Shown]:
        """Return whatever could be a board without letters."""
        found = [each for line in self._boards_by_line(text, "", set(lengths)) for each in line]
        return [each for each in found if each.label in self._labels] or found

    def open(self, text: str, lengths: Iterable[int] = LENGTHS) -> set[int]:
        """Return which of the `lengths` the word may have, from what precedes the first guess."""
        boards = self.empty_boards(text, lengths)
        self._opening_labels.update(each.label for each in boards)
        return {len(each.board) for each in boards}

    def read(self, text: str, before: str | None, guesses: str, lengths: set[int]) -> Reading:
        """Return the board after the last of `guesses`. It was `before`, if it had any letter."""
        lines = self._boards_by_line(text, guesses, lengths)
        following = [[s for s in line if _follows(before, s.board, guesses[-1:])] for line in lines]
        following = [[s for s in line if not _is_part(s, line)] for line in following]
        # Several on a line are a list of families. So are several under the same label.
        shown = [line[0] for line in following if len({each.board for each in line}) == 1]
        if not shown:
            strays = [s for line in lines for s in line if s.label in self._labels]
            strays = [s for s in strays if s.board.strip(BLANK) or s.label]
            return Reading(strays[-1].board, has_forgotten=True) if strays else Reading(None)
        votes = self._likeliest(shown)
        if not votes:
            return Reading(None, is_doubtful=True)
        best = votes[-1]
        is_doubtful = len({each.board for each in votes}) > 1
        if not is_doubtful and BLANK in best.board and best.board.strip(BLANK):
            self._blank = best.blank
            self._labels.update(self._opening_labels & {each.label for each in votes})
        return Reading(best.board, is_doubtful)

    def _likeliest(self, shown: list[Shown]) -> list[Shown]:
        if labelled := [each for each in shown if each.label and each.label in self._labels]:
            return labelled[-1:]
        boards = defaultdict(set)
        for each in shown:
            boards[each.label].add(each.board)
        shown = [each for each in shown if not each.label or len(boards[each.label]) == 1]
        blanks = {each.blank for each in shown if each.board.strip(BLANK)}
        # Beside a board with letters, a bare run of blanks is a ruler or a gallows.
        return [
            s
            for s in shown
            if not blanks or s.board.strip(BLANK) or (s.label and s.blank in blanks)
        ]

    def _boards_by_line(self, text: str, guesses: str, lengths: set[int]) -> list[list[Shown]]:
        blanks = [self._blank] if self._blank else _BLANKS
        return [
            [each for blank in blanks for each in _boards_in(line, blank, guesses, lengths)]
            for line in lines_of(text, self._hint)
        ]


def _follows(before: str | None, board: str, guess: str) -> bool:
    """Return whether `board` is the one `before` with at most the `guess` added."""
    before = before or BLANK * len(board)
    return len(board) == len(before) and all(
        new == old or (old == BLANK and new == guess)
        for old, new in zip(before, board, strict=True)
    )


def _is_part(shown: Shown, line: list[Shown]) -> bool:
    """Until the length is known, `_ _ _ e` has `_ _ _` in it."""
    return any(shown.board != other.board and shown.board in other.board for other in line)


def _boards_in(line: str, blank: str, guesses: str, lengths: set[int]) -> Iterator[Shown]:
    """Yield each run of blanks and guessed letters that is not just a part of a longer one."""
    cell = re.escape(blank)
    tokens = list(re.finditer(rf"(?:[^\W_]|{cell})+", line))
    cells = [token[0].replace(blank, BLANK) for token in tokens]
    gaps = [right.start() - left.end() for left, right in pairwise(tokens)]
    for first in range(len(tokens)):
        board = ""
        for last in range(first, len(tokens)):
            board += cells[last]
            if cells[last].strip(guesses + BLANK) or len(board) > max(lengths, default=0):
                break
            if last > first and ":" in line[tokens[last - 1].end() : tokens[last].start()]:
                break
            widest = max(gaps[first:last], default=0)
            goes_left = first > 0 and BLANK in cells[first - 1] and gaps[first - 1] <= widest
            goes_right = last < len(gaps) and BLANK in cells[last + 1] and gaps[last] <= widest
            if len(board) in lengths and not goes_left and not goes_right:
                label = _label(
                    line[: tokens[first].start()], line[tokens[last].end() :], len(board)
                )
                yield Shown(board, blank, label)


def _label(before: str, after: str, length: int) -> tuple[str, ...]:
    """What follows a family's pattern is its size or its words, which vary."""
    following = re.findall(r"\d+|[^\W\d_]{2,}", after)[:1]
    return (*shape_of(before), *("#" if w.isdigit() or len(w) == length else w for w in following))
