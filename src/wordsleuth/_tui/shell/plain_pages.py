"""Three plain kinds of page: a menu, a question and a text to read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.text import Text

from wordsleuth._text import Message, say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.shell.controls import edited, menu_row, moved, text_field
from wordsleuth._tui.shell.page import Command, Page, Shell
from wordsleuth._tui.shell.worker import Action

TEXT_WIDTH = 72


class Item(NamedTuple):
    """A line of a menu."""

    label: str
    detail: str
    action: Action


class Menu(Page):
    """A list to choose from with the arrows, by number or with the mouse."""

    tip: str = Message("Use ↑ ↓ and Enter, or click.")
    if_empty = ""
    shortcuts = "123456789"
    """The key of each item, unless there are more items than keys."""

    def __init__(
        self, shell: Shell, title: str = "", items: Sequence[Item] = (), selected: int = 0
    ) -> None:
        super().__init__(shell)
        self.title, self.items, self.selected = title or self.title, items, selected

    def draw(self, width: int, height: int) -> d.Block:
        rows = self.rows(width)
        return d.first_fitting([d.spaced(rows), rows], width, height)

    def columns(self) -> tuple[int, int]:
        """Return the cells that the labels take, and those that the details do."""
        labels = d.width_of([d.line(item.label) for item in self.items])
        return max(16, labels), d.width_of([d.line(item.detail) for item in self.items])

    def rows(self, width: int) -> d.Block:
        """Return a line for each item."""
        if not self.items:
            return d.paragraph(self.if_empty, width, d.QUIET)
        (labels, details), keys, rows = self.columns(), self._keys, []
        width = min(width, labels + details + 9)
        for index, item in enumerate(self.items):
            is_selected = index == self.selected
            row = Text.assemble(
                (f"{keys[index]}  " if keys else "", d.PLAIN if is_selected else d.ACCENT),
                d.padded(d.line(item.label, d.STRONG), labels) + "  ",
                d.line(item.detail, d.PLAIN if is_selected else d.QUIET),
            )
            rows.append(menu_row(row, width, index, self.selected))
        return rows

    def commands(self) -> list[Command]:
        choose = Command("enter", say("Choose"), lambda: self.choose(self.selected), self.items)
        return [choose, *super().commands()]

    def prompt(self) -> str:
        return self.tip if self.items else ""

    def on_key(self, key: str) -> None:
        if key.startswith("item:"):
            self.choose(int(key.removeprefix("item:")))
        elif key.lower() in self._keys:
            self.choose(self._keys.index(key.lower()))
        elif self.items:
            self.selected = moved(self.selected, key, len(self.items))

    def choose(self, index: int) -> None:
        """Act on the item at `index`, if there is one."""
        if index < len(self.items):
            self.selected = index
            self.tell()
            self.items[index].action()

    def show(self, items: Sequence[Item]) -> None:
        """Take a new list of items."""
        self.items, self.selected = items, max(0, min(self.selected, len(items) - 1))

    @property
    def _keys(self) -> list[str]:
        return list(self.shortcuts) if len(self.items) <= len(self.shortcuts) else []


class Question(Page):
    """Asks for a line of text, which shows as dots if it is `hidden`."""

    hidden = False

    def __init__(self, shell: Shell, title: str, ask: str, answer: Callable[[str], None]) -> None:
        super().__init__(shell)
        self.title, self.question, self.answer, self.text = title, ask, answer, ""
        self.buttons: Callable[[int], d.Block] = lambda width: []
        """Draws what the mouse can answer with; a key `answer:TEXT` is a whole answer."""

    def draw(self, width: int, height: int) -> d.Block:
        width = min(width, TEXT_WIDTH)
        field = text_field("•" * len(self.text) if self.hidden else self.text, width)
        return d.stacked(d.paragraph(self.question, width, d.STRONG), field, self.buttons(width))

    def commands(self) -> list[Command]:
        return [Command("enter", say("Done"), lambda: self.answer(self.text)), *super().commands()]

    def on_key(self, key: str) -> None:
        self.text = edited(self.text, key)
        self.tell()
        if key.startswith("answer:"):
            self.answer(key.removeprefix("answer:"))

    def paste(self, text: str) -> None:
        self.text += text


class Paragraphs(Page):
    """Paragraphs to read."""

    scrolls = True

    def __init__(self, shell: Shell, title: str, paragraphs: d.Block) -> None:
        super().__init__(shell)
        self.title, self.paragraphs = title, paragraphs

    def draw(self, width: int, height: int) -> d.Block:
        return [row for text in self.paragraphs for row in d.wrapped(text, min(width, TEXT_WIDTH))]
