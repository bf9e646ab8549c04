import asyncio
import contextlib
import time

import pytest
from rich.cells import cell_len, set_cell_size
from textual import events

from wordsleuth._service.local import LocalPlayer
from wordsleuth._tui.app import WordsleuthApp
from wordsleuth._tui.pages.play import Play


class Person:
    """Uses the app through Textual's driver, and waits for its work rather than for a clock."""

    def __init__(self, runner, app, pilot):
        self.run, self.app, self.pilot = runner.run, app, pilot

    def press(self, *keys):
        """Press keys one at a time."""
        self.run(self.pilot.press(*keys))
        return self.settle()

    def type(self, *texts, settle=True):
        """Send keys in one burst: a named key such as `<enter>`, or each character of a text."""
        for text in texts:
            for key in [text[1:-1]] if text.startswith("<") else text:
                self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        return self.settle() if settle else self.glance()

    def paste(self, text):
        self.app.post_message(events.Paste(text))
        return self.settle()

    def click(self, label, times=1):
        """Click the last place on the screen that shows `label`."""
        y, row = [(y, row) for y, row in enumerate(self.rows) if label in row][-1]
        x = cell_len(row[: row.rindex(label)]) + len(label) // 2
        self.run(self.pilot.click(offset=(x, y), times=times))
        return self.settle()

    def resize(self, width, height):
        self.run(self.pilot.resize_terminal(width, height))
        return self.settle()

    def glance(self):
        """Return the screen without waiting for any job."""
        for _ in range(3):
            self.run(self.pilot.pause(0))
        return self.screen

    def wait_for(self, text):
        """Return the screen once it shows `text`, though a job is still running."""
        deadline = time.monotonic() + 60
        while text not in self.glance():
            assert time.monotonic() < deadline, self.screen
        return self.screen

    def settle(self):
        """Return the screen once every job is done."""
        while True:
            self.glance()
            done = asyncio.Event()
            self.app.shell.run(done.is_set, lambda _, done=done: done.set())
            self.run(asyncio.wait_for(done.wait(), 120))
            if not self.app.shell.tasks:
                return self.glance()

    @property
    def rows(self):
        rows = []
        for part in self.app.parts.values():
            width, height = part.size
            lines = [line.plain for line in part.block[part.scroll_offset.y :]] + [""] * height
            rows += [set_cell_size(line, width) for line in lines[:height]]
        return rows

    @property
    def screen(self):
        return "\n".join(self.rows)

    @property
    def fits(self):
        """Whether the whole page shows, without scrolling or cutting."""
        return all(
            len(part.block) <= part.size.height
            and all(line.cell_len <= part.size.width for line in part.block)
            for part in self.app.parts.values()
        )


@pytest.fixture
def player():
    return LocalPlayer()


@pytest.fixture
def open_app(player):
    """Opens the app at its home page or at a game, and gives a `Person` at it."""
    with asyncio.Runner() as runner, contextlib.ExitStack() as cleanup:

        def open_app(game=None, *, size=(80, 24), player=player, **options):
            cleanup.close()
            app = WordsleuthApp(player)
            if game:
                app.shell.pages.append(Play(app.shell, player.start(game), **options))
            running = app.run_test(size=size)
            person = Person(runner, app, runner.run(running.__aenter__()))
            cleanup.callback(lambda: runner.run(running.__aexit__(None, None, None)))
            person.settle()
            return person

        yield open_app


@pytest.fixture
def word_file(tmp_path):
    def word_file(*lines, name="words.txt"):
        (tmp_path / name).write_text("\n".join(lines), "utf-8")
        return str(tmp_path / name)

    return word_file
