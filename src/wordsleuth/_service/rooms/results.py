"""How a class is doing: for the screens without any word, and for the teacher's spreadsheets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection

from wordsleuth._service.rooms.room import Room
from wordsleuth._service.rooms.state import Progress
from wordsleuth._service.unavailable import description_of
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._store import rooms as queries
from wordsleuth._text import say

_IN_WORDS = {"won": "found", "lost": "not found", "playing": "unfinished"}


class Result(NamedTuple):
    """How one game stands: `playing`, `won` or `lost`, and its misses or guesses."""

    status: str
    cost: int


class Word(Struct):
    """One of the teacher's words, as its puzzle's record has it."""

    secret: str
    hint: str | None


class Tally(NamedTuple):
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


class Entrant(NamedTuple):
    """A pupil, and her results by the number of the word."""

    id: str
    name: str
    results: dict[int, Result]
    ballot: str
    vote: str
    rounds: int
    """The rounds of practice that she finished before these results."""

    def statuses(self, words: Iterable[int]) -> tuple[str, ...]:
        """Return the status of her game of each of some words, empty for one not begun."""
        return tuple(self.results[word].status if word in self.results else "" for word in words)


class Register(NamedTuple):
    """Everyone's results in a room. It holds no word and no guess."""

    room: Room
    pupils: list[Entrant]
    removed: list[Entrant]
    on_board: dict[int, Result]

    @classmethod
    def read(cls, connection: Connection, room: Room) -> "Register":
        """Return a room's register, with its pupils in alphabetical order."""
        number_of = {puzzle: number for number, puzzle in enumerate(room.lesson.puzzles, 1)}
        results: dict[str, dict[int, Result]] = {}
        for player, puzzle, status, cost in queries.results(connection, room.id):
            results.setdefault(player, {})[number_of[puzzle]] = Result(status, cost)
        register = cls(room, [], [], results.get(room.id, {}))
        for row in sorted(queries.pupils_of(connection, room.id), key=lambda r: r.name.casefold()):
            own = results.get(row.id, {})
            pupil = Entrant(row.id, row.name, own, row.ballot, row.vote, row.rounds)
            if row.name:  # one who has been let back in has yet to give a new one
                (register.removed if row.is_removed else register.pupils).append(pupil)
        return register

    @property
    def progress(self) -> Progress:
        """Which words have been begun by anyone, and finished by everyone."""
        results = [item for pupil in self.pupils for item in pupil.results.items()]
        ended = Counter(word for word, result in results if result.status != "playing")
        finished = {word for word, pupils in ended.items() if pupils == len(self.pupils)}
        on_board = {word: result.status for word, result in self.on_board.items()}
        return Progress({word for word, _ in results}, finished, on_board)

    @property
    def missed(self) -> list[int]:
        """The words that someone began and did not find, the most often missed first."""
        games = [self.on_board, *(pupil.results for pupil in self.pupils)]
        misses = Counter(w for results in games for w, r in results.items() if r.status != "won")
        return sorted(misses, key=lambda word: (-misses[word], word))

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
    unit = description_of(register.room.lesson.game).unit
    each = [name for w in words for name in (w.secret, unit.word_cost_label.format(word=w.secret))]
    rounds = [say("Earlier rounds")] if register.room.lesson.is_practice else []
    rows: list[list[object]] = [[say("Pupil"), *_headings(register.room), *rounds, *each]]
    for pupil in register.pupils:
        row: list[object] = [pupil.name, *_figures(Tally.of([*pupil.results.values()]), len(words))]
        row += [pupil.rounds] if rounds else []
        for result in map(pupil.results.get, range(1, len(words) + 1)):
            row += [_IN_WORDS[result.status], result.cost] if result else [None, None]
        rows.append(row)
    return csv_bytes(rows, locale)


def by_word(register: Register, words: Sequence[Word], locale: str = "en") -> bytes:
    """Return a CSV file with a row for each word."""
    about = say("Number"), say("Word"), say("Hint")
    rows: list[list[object]] = [[*about, *_headings(register.room), say("On the big board")]]
    for number, word in enumerate(words, 1):
        figures = _figures(register.of_word(number), len(register.pupils))
        shared = register.on_board.get(number)
        rows.append([number, word.secret, word.hint, *figures, shared and _IN_WORDS[shared.status]])
    return csv_bytes(rows, locale)


def _headings(room: Room) -> list[str]:
    mean = description_of(room.lesson.game).unit.mean_when_found_label
    return [say("Found"), say("Not found"), say("Unfinished"), say("Not begun"), mean]


def _figures(tally: Tally, possible: int) -> list[object]:
    begun = [tally.found, tally.not_found, tally.unfinished]
    return [*begun, possible - sum(begun), tally.mean_cost]
