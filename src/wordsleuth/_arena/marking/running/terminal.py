"""A program on a pseudo-terminal: typing to it, and waiting until it wants more.

Limits count the program's own time, working or asleep, so a busy machine accuses nobody.
"""

import fcntl
import os
import re
import resource
import select
import signal
import subprocess
import termios
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.activity import (
    Activity,
    activity_of,
    descendants,
    end_orphans,
    usage_of,
)
from wordsleuth._arena.programs.processes import APART, ProcessGroup
from wordsleuth._arena.programs.signals import undisturbed
from wordsleuth._text import quote

MOST_OUTPUT = 4_000_000
MOST_MEMORY = 1 << 30
MOST_PROCESSES = 40
_LARGEST_FILE = 64 << 20
_KEPT_START, _KEPT_END = 2_000, 10_000
_QUICK_LOOK, _SLOW_LOOK = 0.001, 0.02
_SHARE_OF_A_BUSY_MACHINE = 30
"""We wait this many times the limit on the clock for a program to get its time."""

_STUCK = "It kept working without asking for anything. Look for a loop that never stops."
_CONTROL = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*\a|[()][0-~]|[0-~])|[\0\a\x0e\x0f]")
_CRASH = re.compile(
    r"^Traceback \(most|^\w*Error: |Exception in thread|^\s+at \S.*:\d+|terminate called"
    r"|Segmentation fault|Non-exhaustive patterns|: Prelude\.|: std::",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Reply:
    """What was typed, and what the program printed until it wanted more, or ended."""

    typed: str | None
    text: str
    status: int | None = None
    """Its exit status, once it has ended."""
    breakdown: str | None = None
    """A sentence on how it crashed, or broke a limit."""
    is_hang: bool = False

    @property
    def has_ended(self) -> bool:
        """Whether the program is gone."""
        return self.status is not None


class Patience(NamedTuple):
    """The seconds that one reply may take."""

    working: float
    asleep: float
    after_question: float
    """Where the system cannot tell that a program waits, a silence this long is taken to show it."""
    after_other: float


class TypedTooSoon(Exception):
    """The program was only pausing when it was taken to be waiting."""


class Terminal:
    """A running program. Leaving the `with` block ends it, and all that it has started."""

    def __init__(
        self,
        command: list[str],
        folder: Path,
        environment: Mapping[str, str],
        patience: Patience,
    ) -> None:
        self.replies: list[Reply] = []
        self._patience = patience
        self._worked = self._slept = 0.0
        self._is_surely_waiting = True
        self._ours, self._theirs = os.openpty()
        self._name = os.ttyname(self._theirs)
        termios.tcsetwinsize(self._theirs, (50, 200))
        modes = termios.tcgetattr(self._theirs)
        modes[3] &= ~termios.ECHO
        termios.tcsetattr(self._theirs, termios.TCSANOW, modes)
        os.set_blocking(self._ours, False)
        streams: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), self._theirs)
        try:
            self._leader = subprocess.Popen(
                command, cwd=folder, env=environment, preexec_fn=_take_terminal, **streams, **APART
            )
        except OSError as error:
            self._close()
            raise Stopped(
                f"The command {quote(command[0])} cannot be run: {error.strerror}."
            ) from None
        self._group = ProcessGroup(self._leader.pid)
        self._processes = [psutil.Process(self._leader.pid)]

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        with undisturbed():
            self._group.kill()
            self._leader.wait()
            end_orphans()
            self._close()

    def _close(self) -> None:
        os.close(self._ours)
        os.close(self._theirs)

    @property
    def seconds(self) -> float:
        """The time that it has spent working or asleep."""
        return self._worked + self._slept

    def listen(self) -> Reply:
        """Return what the program prints when it starts."""
        self.replies.append(self._reply(None))
        return self.replies[-1]

    def type(self, text: str) -> Reply:
        """Type a line, or only a key to a program that reads single keys; return its reply."""
        takes_keys = not termios.tcgetattr(self._theirs)[3] & termios.ICANON
        if takes_keys and len(text) == 1:
            reply = self._send(text)
            if reply.text.strip() in ("", text) and not reply.has_ended:  # it edits a line
                reply = self._send("\n")
        else:
            reply = self._send(text + "\n")
        # A program that reads keys echoes them itself.
        printed = re.sub(rf"\A{re.escape(text)}\n", "", reply.text) if takes_keys else reply.text
        self.replies.append(replace(reply, typed=text, text=printed))
        return self.replies[-1]

    def _send(self, keys: str) -> Reply:
        with suppress(OSError):  # it has hung up, as the reply will show
            os.write(self._ours, keys.encode())
        return self._reply(keys)

    def _reply(self, typed: str | None) -> Reply:
        output = bytearray()
        breakdown = self._wait(output)
        if len(output) > _KEPT_START + _KEPT_END:
            output[_KEPT_START:-_KEPT_END] = b"\n[...]\n"
        text = re.sub(r"\r*\n|\r|\f", "\n", _CONTROL.sub("", output.decode(errors="replace")))
        if breakdown:
            self._group.kill()
            return Reply(typed, text, -signal.SIGKILL, breakdown, breakdown == _STUCK)
        status = self._leader.poll()
        return Reply(typed, text, status, _crash(status, text))

    def _wait(self, output: bytearray) -> str | None:
        """Collect `output` until the program waits or ends; return the limit that it broke."""
        began = quiet_since = looked = measured = time.monotonic()
        worked_before, slept_before = self._worked, self._slept
        while True:
            # In this order: once it has taken our input, a read that blocks is its next one.
            has_taken_input = not select.select([self._theirs], [], [], 0)[0]
            has_ended = self._leader.poll() is not None
            activities = [activity_of(process, self._name) for process in self._processes]
            has_printed = self._collect(output)
            now = time.monotonic()
            if has_printed and not has_taken_input and not self._is_surely_waiting:
                if select.select([self._theirs], [], [], 0)[0]:
                    raise TypedTooSoon
            if len(output) > MOST_OUTPUT:
                return "It printed without end. Look for a loop that never stops."
            is_working = Activity.WORKING in activities
            if has_printed or (is_working and Activity.READING not in activities):
                quiet_since = now
            quiet = now - quiet_since
            if has_ended:
                return None
            if now - measured > _SLOW_LOOK or not any(activities):
                known, measured = self._processes, now
                if breakdown := self._measure():
                    return breakdown
                if known != self._processes:
                    continue
            if has_taken_input and self._is_waiting(activities, quiet, output):
                return self._measure(look_for_more=False)
            if not is_working:
                self._slept += min(now - looked, 2 * _SLOW_LOOK)
            if self._worked - worked_before > self._patience.working:
                return _STUCK
            if self._slept - slept_before > self._patience.asleep or (
                now - began > max(60, _SHARE_OF_A_BUSY_MACHINE * self._patience.asleep)
            ):
                self.replies.append(Reply(None, output[-_KEPT_END:].decode(errors="replace")))
                raise TimeoutError
            looked = now
            select.select([self._ours], [], [], min(_SLOW_LOOK, _QUICK_LOOK + (now - began) / 10))

    def _is_waiting(self, activities: list[Activity], quiet: float, output: bytearray) -> bool:
        self._is_surely_waiting = Activity.READING in activities
        if self._is_surely_waiting:  # but another process may be passing its output on
            return Activity.WORKING not in activities or quiet > 0.5
        has_asked = re.search(rb"[^\s.]\Z|[:?>)\]]\s*\Z| \Z", output[-20:])
        enough = self._patience.after_question if has_asked else self._patience.after_other
        return Activity.MAYBE_READING in activities and quiet > enough

    def _collect(self, output: bytearray) -> bool:
        before = len(output)
        with suppress(OSError):
            while len(output) <= MOST_OUTPUT and (more := os.read(self._ours, 65_536)):
                output += more
        return len(output) > before

    def _measure(self, *, look_for_more: bool = True) -> str | None:
        if look_for_more:
            self._processes = descendants()
        if len(self._processes) > MOST_PROCESSES:
            return f"It started more than {MOST_PROCESSES} processes."
        worked, memory = usage_of(self._processes)
        self._worked = max(self._worked, worked)
        return "It used more than 1 GB of memory." if memory > MOST_MEMORY else None


def _take_terminal() -> None:
    """Run in the new process. The limits hold between two looks at it, and if we are killed."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for kind, most in [
        (resource.RLIMIT_DATA, 3 * MOST_MEMORY),
        (resource.RLIMIT_FSIZE, _LARGEST_FILE),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_CPU, 3600),
    ]:
        with suppress(ValueError, OSError):  # it is lower already
            resource.setrlimit(kind, (most, most))


def _crash(status: int | None, text: str) -> str | None:
    """A failing status alone is no crash: many programs give one for a lost game."""
    if status is not None and status < 0:
        return f"It crashed: {signal.strsignal(-status)}."
    return "It crashed." if status and _CRASH.search(text) else None
