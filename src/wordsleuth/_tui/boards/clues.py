"""Giving the clue for the computer's guess, on each game's board."""

from abc import ABC, abstractmethod

from wordsleuth._rules.base import Position
from wordsleuth._rules.description import MARKS
from wordsleuth._rules.position import letter_number
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.board import word_tiles
from wordsleuth._tui.boards.tiles import Tile, small_tile, visible
from wordsleuth._tui.drawing import Block
from wordsleuth._words.lexicon import BLANK

_STEPS = {"left": -1, "right": 1}


class ClueEntry(ABC):
    """A clue that is being put together with keys or clicks."""

    instructions: str
    keys: tuple[tuple[str, str], ...] = ()
    """Keys to show, each with its label."""
    cursor: int | None = None

    def __init__(self, position: Position, guess: str) -> None:
        self.position, self.guess = position, guess
        self.shown = visible(position.rules.alphabet.upper(guess))

    @property
    def answer_label(self) -> str:
        """What Enter says, or nothing while there is no answer."""
        return "Answer"

    @property
    @abstractmethod
    def question(self) -> str:
        """What the computer asks."""

    @property
    @abstractmethod
    def text(self) -> str:
        """The clue so far, as `Rules.read_clue` takes it."""

    @abstractmethod
    def tiles(self) -> list[Tile]:
        """Return the board's active row."""

    @abstractmethod
    def take(self, key: str) -> bool:
        """Take a key or a click, and return whether that completes the answer."""

    def buttons(self, width: int) -> Block:
        """Return what can be clicked beside the board."""
        return [d.button(self.answer_label, "enter", d.ACCENT + d.FILLED)]


class _Places(ClueEntry):
    instructions = "If it is there, click each place, or use ← → and Space. Then press Enter."
    keys = ((" ", "Mark it"),)

    def __init__(self, position: Position, guess: str) -> None:
        super().__init__(position, guess)
        self.pattern = position.rules.pattern(position) or ""
        self.blanks = [place for place, cell in enumerate(self.pattern) if cell == BLANK]
        self.numbers = {place: str(letter_number(position, place)) for place in self.blanks}
        self.marked: set[int] = set()
        self.cursor: int = self.blanks[0]

    @property
    def answer_label(self) -> str:
        return "Yes, as marked" if self.marked else f"No {self.shown}"

    @property
    def question(self) -> str:
        return f"Is the letter {self.shown} in your word?"

    @property
    def text(self) -> str:
        return " ".join(self.numbers[place] for place in self.marked) or "no"

    def tiles(self) -> list[Tile]:
        word = word_tiles(self.position, self.pattern)
        for place in self.blanks:
            face = (self.shown, "present") if place in self.marked else ("", "empty")
            word[place] = Tile(*face, f"place:{self.numbers[place]}")
        return word

    def take(self, key: str) -> bool:
        number = key.removeprefix("place:")
        if key in _STEPS:
            index = self.blanks.index(self.cursor) + _STEPS[key]
            self.cursor = self.blanks[index % len(self.blanks)]
        elif number in self.numbers.values():
            self.cursor = next(place for place in self.blanks if self.numbers[place] == number)
            self.marked ^= {self.cursor}
        elif key == " " or self.position.rules.alphabet.fold(key) == self.guess:
            self.marked ^= {self.cursor}
        elif key == "backspace":
            self.marked.clear()
        return False


class _Count(ClueEntry):
    instructions = "Press or click the number. Each letter of your word counts once at most."
    keys = (("y", "That is my word!"),)
    typed = ""

    @property
    def answer_label(self) -> str:
        return f"Answer {self.typed}" if self.typed else ""

    @property
    def question(self) -> str:
        return f"How many letters of {self.shown} are in your word?"

    @property
    def text(self) -> str:
        return self.typed

    def tiles(self) -> list[Tile]:
        return [Tile(letter, "cursor") for letter in self.position.rules.alphabet.upper(self.guess)]

    def buttons(self, width: int) -> Block:
        numbers = [
            d.button(n, f"count:{n}", d.ACCENT + d.FILLED if n == self.typed else d.KEY)
            for n in map(str, range(self.position.length + 1))
        ]
        return d.stacked(d.flowed(numbers, width), [d.button("That is my word!", "y")])

    def take(self, key: str) -> bool:
        if key == "y" or key.startswith("count:"):
            self.typed = key.removeprefix("count:")
            return True
        if key == "backspace":
            self.typed = ""
        elif key.isdecimal():
            self.typed = "1" + key if self.typed == "1" else key
            return self.typed != "1" or self.position.length < 10  # else it may go on to be 10
        return False


class _Marks(ClueEntry):
    instructions = "Click a tile to change it, or type G, Y or - for each tile. Then press Enter."
    keys = ((" ", "Change tile"),)
    _TYPED = "-yg"

    def __init__(self, position: Position, guess: str) -> None:
        super().__init__(position, guess)
        self.marks = [0] * position.length
        self.cursor: int = 0

    @property
    def question(self) -> str:
        return f"I guess {self.shown}. How did I do?"

    @property
    def text(self) -> str:
        return "".join(self._TYPED[mark] for mark in self.marks)

    def tiles(self) -> list[Tile]:
        letters = self.position.rules.alphabet.upper(self.guess)
        return [
            Tile(letter, MARKS[mark] if mark else "typed", f"place:{place}")
            for place, (letter, mark) in enumerate(zip(letters, self.marks, strict=True))
        ]

    def buttons(self, width: int) -> Block:
        meanings = ("not in my word", "in another place", "in the right place")
        legend = [
            small_tile(Tile(key.upper(), mark, key)) + d.line(f" {meaning}", d.presses(key))
            for key, mark, meaning in zip(self._TYPED, MARKS, meanings, strict=True)
        ]
        return d.stacked(legend[::-1], super().buttons(width))

    def take(self, key: str) -> bool:
        typed = key.lower().replace(".", "-") if key != "b" else "-"
        last = len(self.marks) - 1
        if key == " " or key.startswith("place:"):
            self.cursor = self.cursor if key == " " else min(last, int(key.partition(":")[2]))
            self.marks[self.cursor] = (self.marks[self.cursor] + 1) % len(MARKS)
        elif typed in list(self._TYPED):
            self.marks[self.cursor] = self._TYPED.index(typed)
            self.cursor = min(last, self.cursor + 1)
        else:
            step = -1 if key == "backspace" else _STEPS.get(key, 0)
            self.cursor = max(0, min(last, self.cursor + step))
        return False


_ENTRIES: dict[str, type[ClueEntry]] = {"hangman": _Places, "jotto": _Count, "wordle": _Marks}


def clue_entry(position: Position, guess: str) -> ClueEntry:
    """Return an empty answer to a guess made at `position`."""
    return _ENTRIES[position.rules.name](position, guess)
