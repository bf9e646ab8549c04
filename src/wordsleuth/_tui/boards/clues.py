"""Each way to give the clue for the computer's guess."""

from wordsleuth._rules.base import Position
from wordsleuth._rules.description import MARKS
from wordsleuth._rules.position import letter_number
from wordsleuth._text import Message, say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.board import PatternBoard
from wordsleuth._tui.boards.tiles import Tile, legend, visible
from wordsleuth._tui.shell.controls import edited, text_field
from wordsleuth._words.alphabet import is_right_to_left
from wordsleuth._words.lexicon import BLANK


class ClueEntry:
    """A clue that is being put together. This kind is typed as text, which suits any game."""

    instructions = ""
    """How to answer, if the game's own `clue_help` does not say."""
    key, key_label = "ctrl+y", Message("That is my word!")
    """A key of this kind's own, to show."""
    cursor: int | None = None

    def __init__(self, position: Position, guess: str) -> None:
        self.position, self.guess, self.typed = position, guess, ""
        step = -1 if is_right_to_left(position.rules.alphabet.letters) else 1
        self.steps = {"left": -step, "right": step}
        self.shown = visible(position.rules.alphabet.upper(guess))

    def text(self) -> str:
        """Return the clue so far as `Rules.read_clue` takes it, or nothing."""
        return self.typed

    def answer_label(self) -> str:
        """Return what Enter does."""
        return say("Answer")

    def tiles(self) -> list[Tile]:
        """Return the board's active row."""
        return [Tile(letter, "cursor") for letter in self.position.rules.alphabet.upper(self.guess)]

    def take(self, key: str) -> bool:
        """Take a key or a click, and return whether that completes the answer."""
        self.typed = "correct" if key == self.key else edited(self.typed, key)
        return key == self.key

    def buttons(self, width: int) -> d.Block:
        """Return what can be clicked beside the board."""
        return d.stacked(text_field(self.typed, width), [d.button(self.key_label, self.key)], gap=0)

    def _enter_button(self) -> d.Block:
        return [d.button(self.answer_label(), "enter", d.ACCENT + d.FILLED)]


class _Places(ClueEntry):
    instructions = Message(
        "If it is there, click each place, or use ← → and Space. Then press Enter."
    )
    key, key_label = " ", Message("Mark it")

    def __init__(self, position: Position, guess: str) -> None:
        super().__init__(position, guess)
        self.word = PatternBoard(position).tiles()
        self.blanks = [place for place, tile in enumerate(self.word) if not tile.letter]
        # A filled place can be marked too, since the earlier answer may be the wrong one.
        self.places = [place for place, cell in enumerate(position.opening) if cell == BLANK]
        self.numbers = {place: str(letter_number(position, place)) for place in self.places}
        self.marked: set[int] = set()
        self.cursor: int = self.blanks[0]

    def text(self) -> str:
        return " ".join(self.numbers[place] for place in self.marked) or "no"

    def answer_label(self) -> str:
        return say("Yes, as marked") if self.marked else say("No {letter}", letter=self.shown)

    def tiles(self) -> list[Tile]:
        tiles = list(self.word)
        for place in self.places:
            face = ("", "empty") if place in self.blanks else self.word[place][:2]
            face = (self.shown, "present") if place in self.marked else face
            tiles[place] = Tile(*face, f"place:{self.numbers[place]}")
        return tiles

    def take(self, key: str) -> bool:
        number = key.removeprefix("place:")
        if key in self.steps:
            index = self.places.index(self.cursor) + self.steps[key]
            self.cursor = self.places[index % len(self.places)]
        elif number in self.numbers.values():
            self.cursor = next(place for place in self.places if self.numbers[place] == number)
            self.marked ^= {self.cursor}
        elif key == self.key or self.position.rules.alphabet.fold(key) == self.guess:
            self.marked ^= {self.cursor}
        elif key == "backspace":
            self.marked.clear()
        return False

    def buttons(self, width: int) -> d.Block:
        return self._enter_button()


class _Count(ClueEntry):
    instructions = Message(
        "Press or click the number. Each letter of your word counts once at most."
    )
    key = "y"

    def take(self, key: str) -> bool:
        if key == self.key or key.startswith("count:"):
            self.typed = key.partition(":")[2] or "correct"
            return True
        if key == "backspace":
            self.typed = ""
        elif key.isdecimal():
            self.typed = "1" + key if self.typed == "1" else key
            return self.typed != "1" or self.position.length < 10  # else it may go on to be 10
        return False

    def buttons(self, width: int) -> d.Block:
        numbers = [
            d.button(n, f"count:{n}", d.ACCENT + d.FILLED if n == self.typed else d.KEY)
            for n in map(str, range(self.position.length + 1))
        ]
        return d.stacked(d.flowed(numbers, width), [d.button(self.key_label, self.key)])


class _Marks(ClueEntry):
    instructions = Message(
        "Click a tile to change it, or type G, Y or - for each tile. Then press Enter."
    )
    key, key_label = " ", Message("Change tile")
    _TYPED = "-YG"

    def __init__(self, position: Position, guess: str) -> None:
        super().__init__(position, guess)
        self.marks = [0] * position.length
        self.cursor: int = 0

    def text(self) -> str:
        return "".join(self._TYPED[mark] for mark in self.marks)

    def tiles(self) -> list[Tile]:
        return [
            Tile(tile.letter, MARKS[mark] if mark else "typed", f"place:{place}")
            for place, (tile, mark) in enumerate(zip(super().tiles(), self.marks, strict=True))
        ]

    def take(self, key: str) -> bool:
        typed, last = "-" if key in (".", "b", "x", "X") else key.upper(), len(self.marks) - 1
        if key == self.key or key.startswith("place:"):
            self.cursor = min(last, int(key.partition(":")[2] or self.cursor))
            self.marks[self.cursor] = (self.marks[self.cursor] + 1) % len(MARKS)
        elif typed in list(self._TYPED):
            self.marks[self.cursor] = self._TYPED.index(typed)
            self.cursor = min(last, self.cursor + 1)
        else:
            step = -1 if key == "backspace" else self.steps.get(key, 0)
            self.cursor = max(0, min(last, self.cursor + step))
        return False

    def buttons(self, width: int) -> d.Block:
        return d.stacked(legend(self.position.rules, self._TYPED), self._enter_button())


CLUE_ENTRIES = {"text": ClueEntry, "count": _Count, "tiles": _Marks, "places": _Places}
