"""What a page is, and three plain kinds: a menu, a question and a text to read."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from wordsleuth._tui import drawing as d
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.shell.stack import Action, Shell

TEXT_WIDTH = 72
_LONGEST_ANSWER = 1000


class Command(NamedTuple):
    """A key that the bar at the bottom shows, and what it or a click on it does."""

    key: str
    label: str
    action: Action


class Page(ABC):
    """One screenful. It draws itself afresh after each key, and leaves slow work to `shell.run`."""

    title = ""
    status = ""
    """For the right of the title bar."""
    warning: str | None = None
    """Stays on show, unlike the message."""
    tip = ""
    scrolls = False
    """Whether the up and down keys scroll it."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.message = Text()

    @abstractmethod
    def draw(self, width: int, height: int) -> Block:
        """Return the page's lines for the room that there is; any more will scroll."""

    def commands(self) -> list[Command]:
        """Return the commands that work just now."""
        return [Command("escape", "Back", self.shell.back)]

    def prompt(self) -> str:
        """Return what to do next, which shows while there is no message."""
        return self.tip

    def enter(self) -> None:  # noqa: B027
        """Act on being shown, for the first time or again."""

    def on_key(self, key: str) -> None:  # noqa: B027
        """Take a key that is no command."""

    def paste(self, text: str) -> None:  # noqa: B027
        """Take pasted text."""

    def press(self, key: str) -> None:
        """Run the command of `key`, or else pass it to `on_key`."""
        for command in self.commands():
            if command.key == key.lower():
                return command.action()
        return self.on_key(key)

    def say(self, text: str = "", style: Style = d.PLAIN) -> None:
        """Show a message, or clear it."""
        self.message = d.line(text, style)


class Item(NamedTuple):
    """A line of a menu."""

    label: str
    detail: str
    action: Action


class Menu(Page):
    """A list to choose from with the arrows, by number or with the mouse."""

    tip = "Use ↑ ↓ and Enter, or click."
    if_empty = ""
    numbered = True

    def __init__(
        self, shell: Shell, title: str = "", items: Sequence[Item] = (), selected: int = 0
    ) -> None:
        super().__init__(shell)
        self.title, self.items, self.selected = title or self.title, items, selected

    def draw(self, width: int, height: int) -> Block:
        rows = self.rows(width)
        return d.first_fitting([d.spaced(rows), rows], width, height)

    def rows(self, width: int) -> Block:
        """Return a line for each item."""
        if not self.items:
            return d.wrapped(d.line(self.if_empty, d.QUIET), width)
        labels = [d.line(item.label, d.STRONG) for item in self.items]
        details = [d.line(item.detail) for item in self.items]
        label_width, has_numbers = max(16, d.width_of(labels)), self._has_numbers
        width = min(width, label_width + d.width_of(details) + 9)
        rows = []
        for index, (label, detail) in enumerate(zip(labels, details, strict=True)):
            number = d.line(f"{index + 1}  " * has_numbers)
            if index != self.selected:
                number.stylize(d.ACCENT)
                detail.stylize(d.QUIET)
            row = Text.assemble(number, d.padded(label, label_width + 2), detail)
            rows.append(menu_row(row, width, index == self.selected, f"item:{index}"))
        return rows

    def commands(self) -> list[Command]:
        choose = [Command("enter", "Choose", lambda: self.choose(self.selected))]
        return choose * bool(self.items) + super().commands()

    def on_key(self, key: str) -> None:
        if key.startswith("item:"):
            self.choose(int(key.removeprefix("item:")))
        elif self._has_numbers and key in list("123456789"):
            self.choose(int(key) - 1)
        elif self.items:
            self.selected = moved(self.selected, key, len(self.items))

    def choose(self, index: int) -> None:
        """Act on the item at `index`, if there is one."""
        if index < len(self.items):
            self.selected = index
            self.say()
            self.items[index].action()

    @property
    def _has_numbers(self) -> bool:
        return self.numbered and len(self.items) < 10


def menu_row(text: Text, width: int, selected: bool, key: str) -> Text:
    """Return a line that a click chooses, with a pointer and a highlight if it is `selected`."""
    row = d.padded(Text.assemble(" ▸ " if selected else "   ", text), width)
    row.stylize_before(d.presses(key))
    if selected:
        row.stylize(d.ACCENT + d.FILLED + d.IN_VIEW)
    return row


def moved(index: int, key: str, count: int) -> int:
    """Return where a key takes the pointer in a list of `count` lines."""
    steps = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
    jumps = {"home": 0, "end": count, "pageup": index - 10, "pagedown": index + 10}
    if key in steps:
        return (index + steps[key]) % count
    return max(0, min(count - 1, jumps.get(key, index)))


def edited(text: str, key: str) -> str:
    """Return `text` after a typed character, Backspace or Ctrl+U."""
    if key == "backspace":
        return text[:-1]
    if key == "ctrl+u":
        return ""
    return unicodedata.normalize("NFC", text + key)[:_LONGEST_ANSWER] if len(key) == 1 else text


def one_line(pasted: str) -> str:
    """Return the first line of pasted text that is not empty."""
    return next(iter(pasted.strip().splitlines()), "").strip()[:_LONGEST_ANSWER]


def text_field(text: str, width: int) -> Block:
    """Return a box with a cursor after as much of the end of `text` as fits."""
    shown = d.line(text)
    while shown.cell_len > width - 5 and shown:
        shown = shown[max(1, len(shown) - width) :]
    inside = d.padded(shown + d.line(" ", d.FILLED + d.IN_VIEW), width - 4)
    top, bottom = (d.line(a + "─" * (width - 2) + b, d.ACCENT) for a, b in ("╭╮", "╰╯"))
    return [top, Text.assemble(("│ ", d.ACCENT), inside, (" │", d.ACCENT)), bottom]


class Question(Page):
    """Asks for a line of text, which shows as dots if it is `hidden`."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        question: str,
        answer: Callable[[str], None],
        *,
        hidden: bool = False,
    ) -> None:
        super().__init__(shell)
        self.title, self.question, self.answer, self.hidden = title, question, answer, hidden
        self.text = ""
        self.buttons: Callable[[int], Block] = lambda width: []
        """Draws what the mouse can answer with; a key `answer:TEXT` is a whole answer."""

    def draw(self, width: int, height: int) -> Block:
        width = min(width, TEXT_WIDTH)
        question = d.centred(d.wrapped(d.line(self.question, d.STRONG), width))
        field = text_field("•" * len(self.text) if self.hidden else self.text, width)
        return d.stacked(question, field, self.buttons(width))

    def commands(self) -> list[Command]:
        return [Command("enter", "Done", lambda: self.answer(self.text)), *super().commands()]

    def on_key(self, key: str) -> None:
        self.text = edited(self.text, key)
        self.say()
        if key.startswith("answer:"):
            self.answer(key.removeprefix("answer:"))

    def paste(self, text: str) -> None:
        self.text += one_line(text)


class Paragraphs(Page):
    """Paragraphs to read."""

    scrolls = True

    def __init__(self, shell: Shell, title: str, paragraphs: Block) -> None:
        super().__init__(shell)
        self.title, self.paragraphs = title, paragraphs

    def draw(self, width: int, height: int) -> Block:
        return [row for text in self.paragraphs for row in d.wrapped(text, min(width, TEXT_WIDTH))]
