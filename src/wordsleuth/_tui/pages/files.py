"""Picking a word file."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from wordsleuth._errors import InputError
from wordsleuth._text import Message, quote, say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.shell.controls import around, edited, text_field
from wordsleuth._tui.shell.page import Command, Shell
from wordsleuth._tui.shell.plain_pages import TEXT_WIDTH, Item, Menu

_MOST_LISTED = 200


class FilePicker(Menu):
    """A path to type or paste, above the folders and files that it could go on to."""

    title = Message("Pick a list of words")
    tip = Message("Pick a text file or a spreadsheet with ↑ ↓ and Enter, or type its path.")
    if_empty = Message("Nothing has that name.")
    shortcuts = ""

    def __init__(self, shell: Shell, last: str, pick: Callable[[str], None]) -> None:
        """Take the file that was picked last, if any, and what to do with the new one's path."""
        super().__init__(shell)
        self.pick = pick
        self.typed = f"{Path(last).parent}{os.sep}" if last else ""

    def enter(self) -> None:
        self._go(self.typed)

    def draw(self, width: int, height: int) -> d.Block:
        width, room = min(width, TEXT_WIDTH), max(1, height - 3)
        rows = around(self.rows(width), self.selected, room)
        return text_field(self.typed, width) + d.filled(rows, room)

    def commands(self) -> list[Command]:
        choose, back = super().commands()
        return [choose, Command("ctrl+u", say("Clear"), partial(self._go, "")), back]

    def on_key(self, key: str) -> None:
        if (typed := edited(self.typed, key)) != self.typed:
            self._go(typed)
        else:
            super().on_key(key)

    def paste(self, text: str) -> None:
        # A terminal quotes a file that is dropped on it, or on macOS puts backslashes into it.
        path = re.sub(r"\\(.)", r"\1", text) if text.startswith("/") else text.strip("'\"")
        self._go(path if Path(path).is_absolute() else self.typed + path)

    def _go(self, typed: str) -> None:
        self.typed, self.items, self.selected = typed, [], 0
        self.tell()
        self.shell.run(partial(self._list, typed), self.show, hold=True)

    def _list(self, typed: str) -> list[Item]:
        name, start = os.path.split(os.path.expanduser(typed))  # noqa: PTH111 (never raises)
        try:
            folder = Path(name).resolve()
            paths = [p for p in folder.iterdir() if p.name.lower().startswith(start.lower())]
        except (OSError, ValueError):
            raise InputError(say("Cannot open the folder {name}.", name=quote(name))) from None
        paths = [path for path in paths if start or not path.name.startswith(".")]
        paths.sort(key=lambda path: (path.name != start, path.name.lower()))
        up = [] if start or folder == folder.parent else [self._item(folder.parent, "..")]
        return up + [self._item(path, path.name) for path in paths[:_MOST_LISTED]]

    def _item(self, path: Path, name: str) -> Item:
        if os.path.isdir(path):  # noqa: PTH112 (never raises)
            inside = str(path).rstrip(os.sep) + os.sep
            return Item(name + os.sep, "", partial(self._go, inside))
        return Item(name, "", partial(self.pick, str(path)))
