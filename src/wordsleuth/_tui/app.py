"""The Textual app: a title bar, the page on top of the shell's stack, a message and the keys."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rich.style import Style
from rich.text import Text
from textual import events, on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from wordsleuth._text import say, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.pages.home import Home
from wordsleuth._tui.shell.controls import LONGEST_ANSWER
from wordsleuth._tui.shell.page import Command, Page, Shell
from wordsleuth._tui.shell.worker import Action, reporting

if TYPE_CHECKING:
    from wordsleuth._service.local import LocalPlayer

MakePage = Callable[[Shell], Page]
_ARROWS = {"left": "←", "right": "→"}
_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_NOTICEABLE, _LONG = 0.2, 3.0
"""The seconds of work after which the spinner shows, and after which the wait is explained."""
_TICK = 0.06
_MESSAGE_LINES, _WARNING_LINES = 2, 6
_PARTS = {"title": d.PANEL, "body": d.BACKGROUND, "message": d.BACKGROUND, "keys": d.PANEL}


class Lines(ScrollView, can_focus=False):
    """Shows a block, and repaints only the lines that change."""

    def __init__(self, name: str, background: str) -> None:
        super().__init__(id=name)
        self.styles.background = background
        self.base = Style(color=d.FOREGROUND, bgcolor=background)
        self.block: d.Block = []

    def show(self, block: d.Block) -> None:
        """Show `block` in place of the last one."""
        before, self.block = self.block, block
        if len(before) != len(block):
            self.virtual_size = Size(0, len(block))
            self.refresh(layout=True)
        for y, (old, new) in enumerate(zip(before, block, strict=False)):
            if old != new:
                self.refresh_line(y)

    def render_line(self, y: int) -> Strip:
        """Return a visible line."""
        y += self.scroll_offset.y
        segments = self.block[y].render(d.CONSOLE) if y < len(self.block) else ()
        return Strip(segments).apply_style(self.base).crop_extend(0, self.size.width, self.base)


class WordsleuthApp(App[None], inherit_bindings=False):
    """Draws the shell's page, and turns keys, clicks and pastes into its input."""

    TITLE = "Wordsleuth"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", priority=True)]
    CSS = """
    Screen { overflow: hidden; }
    Lines { height: auto; overflow: hidden; }
    #body { height: 1fr; overflow-y: auto; scrollbar-size-vertical: 1; }
    """

    def __init__(self, player: "LocalPlayer | None" = None) -> None:
        """Take the saved games, if they are open already."""
        # Under NO_COLOR, Textual would otherwise still paint, in greys.
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        post = partial(self.call_later, self._do)
        self.shell = Shell(post, self._copy, self.exit, player)
        self.shell.pages.append(Home(self.shell))
        self.parts = {name: Lines(name, background) for name, background in _PARTS.items()}
        self._is_stale = False
        self._drawn: Page | None = None
        self._clicked: Page | None = None

    def compose(self) -> ComposeResult:
        """Give the four parts of the screen."""
        yield from self.parts.values()

    def on_mount(self) -> None:
        """Draw the first page, and only then load what is slow."""
        self._ticker = self.set_interval(_TICK, self._tick, pause=True)
        self.shell.page.enter()
        self._draw()
        self.call_after_refresh(self.shell.thread.start)

    def on_unmount(self) -> None:
        """Finish saving."""
        self.shell.stop()

    def on_key(self, event: events.Key) -> None:
        """Take a key."""
        event.prevent_default()
        body = self.parts["body"]
        page = body.size.height - 1
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        if event.key in steps and self.shell.page.scrolls:
            body.scroll_relative(y=steps[event.key], animate=False, immediate=True)
        else:
            self._press(event.character or "" if event.is_printable else event.key)

    def on_click(self, event: events.Click) -> None:
        """Take a click as the key that the text under it stands for."""
        page, key = self.shell.page, event.style.meta.get("key")
        # The second half of a double click must not land on the page that the first half opened.
        is_stray = page is not self._drawn or (event.chain > 1 and page is not self._clicked)
        if key and not is_stray and not self.shell.is_holding:
            self._clicked = page
            self._press(key)

    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    def _turn_wheel(self, event: events.MouseEvent) -> None:
        """Move a page's pointer, unless the wheel scrolls the page."""
        if not (self.parts["body"].max_scroll_y or self.shell.page.scrolls):
            self._press("up" if isinstance(event, events.MouseScrollUp) else "down")

    def on_paste(self, event: events.Paste) -> None:
        """Take the first line of pasted text that is not empty."""
        text = next(iter(event.text.strip().splitlines()), "").strip()[:LONGEST_ANSWER]
        self._do(partial(self.shell.take, lambda: self.shell.page.paste(text)))

    def on_resize(self) -> None:
        """Lay the page out for the new size."""
        self._is_stale = True

    def on_idle(self) -> None:
        """Draw once for a whole burst of input, and once for a key and its quick answer."""
        if self.shell.tasks:
            self._ticker.resume()
        is_due = not self.shell.tasks or time.monotonic() - self.shell.busy_since > _TICK
        if self._is_stale and is_due and self.is_running:
            self._draw()

    def _copy(self, text: str) -> None:
        self.copy_to_clipboard(text)
        if pbcopy := shutil.which("pbcopy"):  # Apple's Terminal ignores the escape code
            utf8 = os.environ | {"LC_ALL": "en_US.UTF-8"}
            subprocess.run(pbcopy, input=text.encode(), env=utf8, check=False)

    def _press(self, key: str) -> None:
        self._do(partial(self.shell.take, lambda: self.shell.page.press(key)))

    def _do(self, action: Action) -> None:
        action()
        self._is_stale = True

    def _tick(self) -> None:
        if self._is_stale:
            self._draw()
        elif self.shell.tasks:
            self._draw_message()
        else:
            self._ticker.pause()

    def _draw(self) -> None:
        self._is_stale = False
        page, (width, height) = self.shell.page, self.size
        keys = d.flowed((_key_label(c) for c in page.commands() if c.when), width, gap=0)
        self.parts["title"].show([_title_bar(page, width)])
        self.parts["keys"].show(keys)
        message = self._draw_message()
        room = max(1, height - 1 - len(keys) - len(message))
        block: d.Block = []
        with reporting(page.tell):  # a board asks its game, which may be broken
            block = page.draw(width - 2, room)
        message = message if block else self._draw_message()
        # A longer message takes its lines from below the page, which stays where it was.
        spare = room - len(block)
        top = min(spare, (spare + len(message) - _MESSAGE_LINES + 1) // 2)
        block = [Text()] * top + d.indented(block, (width - d.width_of(block)) // 2)
        body = self.parts["body"]
        body.show(block)
        if page is not self._drawn:
            body.scroll_home(animate=False, immediate=True)
        self._drawn = page
        if spare < 0:
            self.call_after_refresh(self._scroll_into_view)

    def _draw_message(self) -> d.Block:
        page, width = self.shell.page, self.size.width
        text = self._progress() or page.message or d.line(page.prompt(), d.QUIET)
        lines = d.filled(d.wrapped(text, width - 2, most=4), _MESSAGE_LINES)
        if page.warning:
            lines += d.wrapped(d.line(f"! {page.warning}", d.NEAR), width - 2, most=_WARNING_LINES)
        self.parts["message"].show(d.centred(lines, width))
        return lines

    def _progress(self) -> Text | None:
        """Return what the player is waiting for, if that has taken long enough to notice."""
        label = next((task.label for task in self.shell.tasks if task.label), None)
        seconds = time.monotonic() - self.shell.busy_since
        if label is None or seconds < _NOTICEABLE:
            return None
        patience = say("This can take a while.") if seconds > _LONG else ""
        why = sentences(*self.shell.notices) or patience
        return d.line(f"{_SPINNER[int(seconds * 10) % len(_SPINNER)]} {label}… {why}", d.ACCENT)

    def _scroll_into_view(self) -> None:
        body = self.parts["body"]
        for y, text in reversed(list(enumerate(body.block))):
            if any(isinstance(s.style, Style) and "in_view" in s.style.meta for s in text.spans):
                body.scroll_to_region(Region(0, y - 1, 1, 3), animate=False, immediate=True)
                return


def _title_bar(page: Page, width: int) -> Text:
    title = Text.assemble((" Wordsleuth", d.ACCENT), d.line(f"  {page.title}", d.STRONG))
    status = d.line(f" {page.status} ")
    return d.padded(title, width - status.cell_len) + status


def _key_label(command: Command) -> Text:
    names = {"enter": say("Enter"), "escape": say("Esc"), " ": say("Space"), **_ARROWS}
    name = names.get(command.key, command.key.title())
    label = d.button(command.label, command.key, d.PLAIN)
    return Text.assemble((f" {name}", d.NEAR + d.presses(command.key)), label, " ")


def run_app(player: "LocalPlayer | None" = None, page: MakePage | None = None) -> None:
    """Open the app at its home page or at another `page`, and return when the player quits."""
    app = WordsleuthApp(player)
    if page:
        app.shell.pages.append(page(app.shell))
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
