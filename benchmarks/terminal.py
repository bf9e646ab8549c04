"""The full-screen app's first screen and its answer to a key, beside an empty Textual app.

python benchmarks/terminal.py

Each app runs as a process on a pseudo-terminal of 80x24, so this needs Linux, macOS or WSL. A time
ends when the bytes that draw the result arrive. Moves are saved, to a temporary folder.
"""

import os
import re
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles

if sys.platform == "win32":
    sys.exit("This benchmark needs a pseudo-terminal: run it under WSL.")

import termios

ROUNDS = 11
WORDSLEUTH = ["-m", "wordsleuth"]
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("ready")

    def on_key(self, event):
        self.query_one(Static).update(f"got {event.key}")

Empty().run()
"""
# Guesses that keep any game going, each with what the screen says only once it is answered.
WORDS = ["crane", "moist", "dumpy", "fjord", "waltz"]
GUESSES = {
    "hangman": {c: f"(no {c.upper()}\\.|{c.upper()} is in)" for c in "eaqzx"},
    "jotto": {word: f"{word.upper()} has \\d" for word in WORDS},
    "wordle": {word: f" {5 - turn} guess(es)? left" for turn, word in enumerate(WORDS)},
}
ESCAPES = re.compile(r"\x1b\[[0-9;?<>=$]*[a-zA-Z]")


class Terminal:
    """The far end of an app's pseudo-terminal."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor

    def wait_for(self, pattern: str) -> None:
        shown = b""
        while not re.search(pattern, ESCAPES.sub("", shown.decode(errors="ignore"))):
            if not select.select([self.descriptor], [], [], 30)[0]:
                sys.exit(f"The screen never showed {pattern}.")
            shown += os.read(self.descriptor, 1 << 16)

    def rest(self) -> None:
        """Wait until nothing more is drawn, as a person would between keys."""
        while select.select([self.descriptor], [], [], 0.15)[0]:
            os.read(self.descriptor, 1 << 16)

    def answer_time(self, keys: str, pattern: str) -> float:
        """Return the seconds from the last of `keys` to the `pattern` on the screen."""
        os.write(self.descriptor, keys[:-1].encode())
        self.rest()
        start = time.perf_counter()
        os.write(self.descriptor, keys[-1].encode())
        self.wait_for(pattern)
        return time.perf_counter() - start


@contextmanager
def running(arguments: list[str]) -> Iterator[Terminal]:
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as app:
        try:
            yield Terminal(ours)
        finally:
            app.kill()
            os.close(ours)
            os.close(theirs)


def start_time(arguments: list[str], pattern: str) -> float:
    start = time.perf_counter()
    with running(arguments) as terminal:
        terminal.wait_for(pattern)
        return time.perf_counter() - start


def first_screens() -> None:
    apps = {
        "empty Textual app": (["-c", EMPTY_APP], "ready"),
        "wordsleuth": (WORDSLEUTH, "Evil Hangman"),
        "wordsleuth play wordle": ([*WORDSLEUTH, "play", "wordle"], "6 guesses left"),
    }
    # The first round fills the caches, and makes the database.
    rounds = [[start_time(*app) for app in apps.values()] for _ in range(ROUNDS + 1)][1:]
    times = [median(column) for column in zip(*rounds, strict=True)]
    print(f"First screen, median of {ROUNDS} (target for the home page: twice the empty app)")
    for name, seconds in zip(apps, times, strict=True):
        print(f"  {name:24}{seconds * 1000:6.0f} ms {seconds / times[0]:6.2f}x")


def report(name: str, times: list[float]) -> None:
    figures = median(times), quantiles(times, n=10, method="inclusive")[-1], max(times)
    print(f"  {name:24}{len(times):6}" + "".join(f"{t * 1000:8.1f}" for t in figures))


def answers() -> None:
    print(f"{'Key to answer, in ms':26}  keys  median     90%   worst   (target: 50)")
    with running(["-c", EMPTY_APP]) as terminal:
        terminal.wait_for("ready")
        report("empty Textual app", [terminal.answer_time(c, f"got {c}") for c in "abcde" * 4])
    for game, guesses in GUESSES.items():
        for host in ("honest", "evil"):
            times = []
            for seed in range(4):
                options = ["play", game, "--host", host, "--seed", str(seed)]
                with running([*WORDSLEUTH, *options]) as terminal:
                    terminal.wait_for(" left")
                    for guess, pattern in guesses.items():
                        times.append(terminal.answer_time(guess + "\r" * (len(guess) > 1), pattern))
            report(f"{game}, {host}", times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        for name in ("WORDSLEUTH_DATABASE_URL", "PYTHONDONTWRITEBYTECODE", "NO_COLOR"):
            os.environ.pop(name, None)
        os.environ.update(WORDSLEUTH_HOME=home, TERM="xterm-256color", COLORTERM="truecolor")
        first_screens()
        answers()
