"""Typing each kind of guess."""

from collections.abc import Callable, Mapping

from wordsleuth._rules.base import Position
from wordsleuth._text import Message, say, say_n
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import Tile, keyboard
from wordsleuth._tui.shell.controls import edited, text_field
from wordsleuth._tui.shell.worker import Tell
from wordsleuth._words.alphabet import is_letter


class WordEntry:
    """A word is typed into the board's next row, and Enter plays it."""

    help: str = Message("Type a word and press Enter, or click the keys.")
    tabbed = False
    tab_labels = "", ""
    """What Tab switches to and, once `tabbed`, back to."""

    def __init__(self, position: Position, guess: Callable[[str], None], tell: Tell) -> None:
        self.rules, self.opening, self.length = position.rules, position.opening, position.length
        self.guess, self.tell = guess, tell
        self.draft = ""
        self.was_refused = False
        """Backspace mends such a draft and a letter starts afresh, however late the refusal."""

    @property
    def prompt(self) -> str:
        """What to do next."""
        return say_n(
            "Type a word of {n} letter, then press Enter.",
            "Type a word of {n} letters, then press Enter.",
            self.length,
        )

    def take(self, key: str) -> None:
        """Take a key or a click."""
        if key == "enter":
            self._submit()
        elif key in ("backspace", "ctrl+u"):
            self.draft, self.was_refused = edited(self.draft, key), False
        elif len(key) == 1:
            self.write(key)

    def write(self, text: str) -> None:
        """Take typed or pasted text."""
        typed = self.rules.alphabet.fold(text if self.was_refused else self.draft + text)
        usable = "".join(c for c in typed if is_letter(c) or c in self.rules.separators)
        self.draft, self.was_refused = usable[: self.length], False
        if len(text) > 1 and len(usable) > self.length:
            cut = say_n(
                "That was too long: only its first letter fits.",
                "That was too long: only its first {n} letters fit.",
                self.length,
            )
            self.tell(cut, d.BAD)

    def refused(self, text: str) -> None:
        """Take back a guess that did not count, unless the next has been begun."""
        if not self.draft:
            self.draft, self.was_refused = text, True

    def tiles(self, waiting: str, focused: bool) -> list[Tile]:
        """Return the board's active row: the draft, or else a guess `waiting` for its clue."""
        mark = "missed" if self.was_refused and self.draft else "typed"
        row = [Tile(letter, mark) for letter in self.rules.alphabet.upper(self.draft or waiting)]
        row += [Tile("", "cursor" if focused else "empty"), *[Tile("", "empty")] * self.length]
        return row[: self.length]

    def keys(self, marks: Mapping[str, str], width: int, airy: bool) -> d.Block:
        """Return what can be clicked beside the board."""
        separators = [c for c in self.rules.separators if c in self.opening]
        return keyboard(self.rules.alphabet, marks, width, airy, typing=separators)

    def _submit(self) -> None:
        if len(self.draft) == self.length:
            draft, self.draft = self.draft, ""
            self.guess(draft)
        else:
            short = say_n(
                "The word has {n} letter: keep typing.",
                "The word has {n} letters: keep typing.",
                self.length,
            )
            self.tell(short, d.NEAR)


class LetterEntry(WordEntry):
    """A letter is played as it is pressed. After Tab, a whole word is typed into a field."""

    help = Message(
        "Press a letter, or click it. Think you know the word? Press Tab, type it and press Enter."
    )
    tab_labels = Message("Whole word"), Message("One letter")

    @property
    def prompt(self) -> str:
        if self.tabbed:
            return say("Type the whole word, then Enter.")
        return say("Press or click a letter.")

    def take(self, key: str) -> None:
        if self.tabbed:
            super().take(key)
        elif len(key) == 1 and self.rules.alphabet.fold(key).strip():
            self.guess(key)

    def write(self, text: str) -> None:
        # A pasted word must not cost a life for each of its letters.
        self.tabbed = self.tabbed or len(self.rules.alphabet.fold(text)) > 1
        (super().write if self.tabbed else self.guess)(text)

    def refused(self, text: str) -> None:
        pass

    def tiles(self, waiting: str, focused: bool) -> list[Tile]:
        return []

    def keys(self, marks: Mapping[str, str], width: int, airy: bool) -> d.Block:
        if not self.tabbed:
            return keyboard(self.rules.alphabet, marks, width, airy)
        field = text_field(self.rules.alphabet.upper(self.draft), width)
        return d.stacked(field, super().keys(marks, width, False), gap=0)

    def _submit(self) -> None:
        draft, self.draft, self.tabbed = self.draft, "", False
        if draft:
            self.guess(draft)


GUESS_ENTRIES = {"word": WordEntry, "letter": LetterEntry}
