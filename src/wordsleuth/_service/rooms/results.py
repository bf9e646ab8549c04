"""How a class is doing: for the screens without any word, and for the teacher's spreadsheets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from wordsleuth._service.rooms.course import Progress
from wordsleuth._service.rooms.room import Room
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._store import rooms as queries

_IN_WORDS = {"won": "found", "lost": "not found", "playing": "unfinished"}


class Result(NamedTuple):
    """How one game stands: `playing`, `won` or `lost`, and its misses or guesses."""

    status: str
    cost: int


class Word(NamedTuple):
    """One of the teacher's words."""

    spelling: str
    hint: str | None


@dataclass(frozen=True)
class Tally:
    """Some results, added up."""

    found: int
    not_found: int
    unfinished: int
    mean_cost: float | None
    """The misses or guesses that a word took when it was found."""

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Tally":
        """Return the tally of some results."""
        costs = [cost for status, cost in results if status == "won"]
        lost = sum(status == "lost" for status, _ in results)
        mean = round(sum(costs) / len(costs), 1) if costs else None
        return cls(len(costs), lost, len(results) - len(costs) - lost, mean)


@dataclass(frozen=True)
class Entrant:
    """A pupil, and her results by the number of the word."""

    id: str
    name: str
    results: dict[int, Result]
    ballot: str
    vote: str

    @property
    def tally(self) -> Tally:
        """Her results, added up."""
        return Tally.of(list(self.results.values()))

    def statuses(self, words: Iterable[int]) -> tuple[str, ...]:
        """Return the status of her game of each of some words, empty for one not begun."""
        return tuple(self.results[word].status if word in self.results else "" for word in words)


@dataclass(frozen=True)
class Register:
    """Everyone's results in a room. It holds no word and no guess."""

    room: Room
    pupils: list[Entrant]
    removed: list[Entrant]
    on_board: dict[int, Result]

    @classmethod
    def read(cls, connection: sa.Connection, room: Room) -> "Register":
        """Return a room's register, with its pupils in alphabetical order."""
        number_of = {puzzle: number for number, puzzle in enumerate(room.puzzles, 1)}
        results: dict[str, dict[int, Result]] = {}
        for seat, puzzle, status, cost in queries.results(connection, room.id):
            results.setdefault(seat, {})[number_of[puzzle]] = Result(status, cost)
        register = cls(room, [], [], results.get(room.id, {}))
        for row in sorted(queries.pupils_of(connection, room.id), key=lambda r: r.name.casefold()):
            pupil = Entrant(row.id, row.name, results.get(row.id, {}), row.ballot, row.vote)
            (register.removed if row.is_removed else register.pupils).append(pupil)
        return register

    @property
    def progress(self) -> Progress:
        """Which words have been begun by anyone, and finished by everyone."""
        results = [item for pupil in self.pupils for item in pupil.results.items()]
        ended = Counter(word for word, result in results if result.status != "playing")
        finished = {word for word, pupils in ended.items() if pupils == len(self.pupils)}
        return Progress({word for word, _ in results}, finished)

    @property
    def found(self) -> int:
        """How many words the class has found, pupil by pupil and on the big board."""
        games = [self.on_board, *(pupil.results for pupil in self.pupils)]
        return sum(status == "won" for results in games for status, _ in results.values())

    def of_word(self, word: int) -> Tally:
        """Return the tally of the pupils' games of one word."""
        return Tally.of([pupil.results[word] for pupil in self.pupils if word in pupil.results])


def by_pupil(register: Register, words: Sequence[Word], locale: str = "en") -> bytes:
    """Return a CSV file with a row for each pupil: her totals, then two columns for each word."""
    cost = register.room.lesson.rules.cost_name[1]
    each_word = [name for word, _ in words for name in (word, f"{word}: {cost}")]
    rows: list[list[object]] = [["Pupil", *_headings(cost), *each_word]]
    for pupil in register.pupils:
        row: list[object] = [pupil.name, *_figures(pupil.tally, len(words))]
        for result in map(pupil.results.get, range(1, len(words) + 1)):
            row += [_IN_WORDS[result.status], result.cost] if result else [None, None]
        rows.append(row)
    return csv_bytes(rows, locale)


def by_word(register: Register, words: Sequence[Word], locale: str = "en") -> bytes:
    """Return a CSV file with a row for each word."""
    cost = register.room.lesson.rules.cost_name[1]
    rows: list[list[object]] = [["Number", "Word", "Hint", *_headings(cost), "On the big board"]]
    for number, word in enumerate(words, 1):
        figures = _figures(register.of_word(number), len(register.pupils))
        together = register.on_board.get(number)
        rows.append([number, *word, *figures, together and _IN_WORDS[together.status]])
    return csv_bytes(rows, locale)


def _headings(cost: str) -> list[str]:
    return ["Found", "Not found", "Unfinished", "Not begun", f"Mean {cost} when found"]


def _figures(tally: Tally, possible: int) -> list[object]:
    begun = [tally.found, tally.not_found, tally.unfinished]
    return [*begun, possible - sum(begun), tally.mean_cost]
