"""A program on a pseudo-terminal: typing to it, and waiting until it wants more.

Limits count the program's own time, working or asleep, so a busy machine accuses nobody.
"""

import ctypes
import os
import re
import resource
import select
import shutil
import signal
import termios
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ptyprocess import PtyProcess

from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.activity import MOST_MEMORY, Activity, Watch
from wordsleuth._arena.programs.processes import ProcessGroup, end_orphans
from wordsleuth._arena.programs.signals import undisturbed
from wordsleuth._text import quote

_MOST_OUTPUT = 4_000_000
_KEPT_START, _KEPT_END = 2_000, 10_000
_QUICK_LOOK, _SLOW_LOOK = 0.0005, 0.02
_LIMITS = {
    resource.RLIMIT_DATA: 3 * MOST_MEMORY,
    resource.RLIMIT_FSIZE: 64 << 20,
    resource.RLIMIT_CORE: 0,
    resource.RLIMIT_CPU: 3600,
}
"""These hold between two looks at a program, and if we are killed."""
_SHARE_OF_A_BUSY_MACHINE = 30
"""We wait this many times the limit on the clock for a program to get its time."""

_STUCK = "It kept working without asking for anything. Look for a loop that never stops."
_FLOOD = "It printed without end. Look for a loop that never stops."
_QUESTION_END = re.compile(rb"([^\s.]| |[:?>)\]]\s*)\Z")
_CONTROL = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*\a|[()][0-~]|[0-~])|[\0\a\b\x0e\x0f]"
)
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

    @property
    def has_ended(self) -> bool:
        """Whether the program is gone."""
        return self.status is not None

    @property
    def is_hang(self) -> bool:
        """Whether it ran out of time, which is too slow to try often."""
        return self.breakdown == _STUCK


class Patience(NamedTuple):
    """The seconds that one reply may take."""

    working: float
    asleep: float
    after_question: float
    """Where the system cannot tell that a program waits, a silence this long is taken for that."""
    after_other: float


class TypedTooSoon(Exception):
    """The program was only pausing when it was taken to be waiting."""


class Terminal:
    """A running program. Leaving the `with` block ends it, and all that it has started."""

    def __init__(
        self, command: list[str], folder: Path, environment: Mapping[str, str], patience: Patience
    ) -> None:
        self.replies: list[Reply] = []
        self._patience = patience
        self._slept = 0.0
        self._is_surely_waiting = True
        name = command[0]
        path = shutil.which(folder / name if "/" in name else name)
        try:
            self._process = PtyProcess.spawn(
                [str(path or folder / name), *command[1:]],
                cwd=folder,
                env=environment,
                echo=False,
                preexec_fn=_set_limits,
                dimensions=(50, 200),
            )
        except OSError:
            raise Stopped(f"The command {quote(name)} is missing, or cannot be run.") from None
        self._group = ProcessGroup(self._process.pid)  # it leads a session of its own
        self._ours = self._process.fd
        os.set_blocking(self._ours, False)
        # Only the program's own end of the terminal shows whether it has taken what we typed.
        device = _other_end(self._ours)
        self._theirs = os.open(device, os.O_RDWR | os.O_NOCTTY)
        self._watch = Watch(self._process.pid, device)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        with undisturbed():
            self._group.kill()
            os.close(self._theirs)
            self._process.fileobj.close()  # on macOS it could not end with output unread
            self._process.wait()
            self._process.closed = True
            end_orphans()

    @property
    def seconds(self) -> float:
        """The time that it has spent working or asleep."""
        return self._watch.worked + self._slept

    def listen(self) -> Reply:
        """Return what the program prints when it starts."""
        self.replies.append(self._reply(None))
        return self.replies[-1]

    def type(self, text: str) -> Reply:
        """Type a line, or only a key to a program that reads single keys; return its reply."""
        takes_keys = not termios.tcgetattr(self._ours)[3] & termios.ICANON
        if takes_keys and len(text) == 1:
            reply = self._reply(text)
            if reply.text.strip() in ("", text) and not reply.has_ended:  # it edits a line
                reply = self._reply("\n")
        else:
            reply = self._reply(text + "\n")
        # A program that reads keys echoes them itself.
        printed = reply.text.removeprefix(text + "\n") if takes_keys else reply.text
        self.replies.append(replace(reply, typed=text, text=printed))
        return self.replies[-1]

    def _reply(self, keys: str | None) -> Reply:
        """Raises `TimeoutError` if the program only sleeps."""
        if keys:
            with suppress(OSError):  # it has hung up, as the reply will show
                os.write(self._ours, keys.encode())
        output = bytearray()
        try:
            breakdown = self._wait(output)
        except TimeoutError:
            self.replies.append(Reply(keys and keys.strip(), _as_text(output)))
            raise
        text = _as_text(output)
        if breakdown:
            self._group.kill()
            return Reply(keys, text, -signal.SIGKILL, breakdown)
        status = self._status()
        return Reply(keys, text, status, _crash(status, text))

    def _wait(self, output: bytearray) -> str | None:
        """Collect `output` until the program waits or ends; return the limit that it broke."""
        watch, patience = self._watch, self._patience
        began = quiet_since = looked = time.monotonic()
        most_work, most_sleep = watch.worked + patience.working, self._slept + patience.asleep
        latest = began + max(60, _SHARE_OF_A_BUSY_MACHINE * patience.asleep)
        while True:
            # In this order: once it has taken our input, a read that blocks is its next one.
            has_taken_input = not self._has_input()
            has_ended = self._status() is not None
            activities = watch.look()
            has_printed = self._collect(output)
            now = time.monotonic()
            if len(output) > _MOST_OUTPUT:
                return _FLOOD
            if has_ended or watch.excess:
                return watch.excess
            if has_printed and not self._is_surely_waiting and self._has_input():
                raise TypedTooSoon
            is_working = Activity.WORKING in activities
            if has_printed or (is_working and Activity.READING not in activities):
                quiet_since = now
            if has_taken_input and self._is_waiting(activities, now - quiet_since, output):
                return None
            if not is_working:
                self._slept += min(now - looked, 2 * _SLOW_LOOK)
            if watch.worked > most_work:
                return _STUCK
            if self._slept > most_sleep or now > latest:
                raise TimeoutError
            looked = now
            select.select([self._ours], [], [], min(_SLOW_LOOK, _QUICK_LOOK + (now - began) / 5))

    def _is_waiting(self, activities: set[Activity], quiet: float, output: bytearray) -> bool:
        if Activity.READING in activities:
            self._is_surely_waiting = True
            # Another of its processes may still be passing its output on.
            return Activity.WORKING not in activities or quiet > 0.5
        has_asked = _QUESTION_END.search(output[-20:])
        enough = self._patience.after_question if has_asked else self._patience.after_other
        if Activity.MAYBE_READING in activities and quiet > enough:
            self._is_surely_waiting = False
            return True
        return False

    def _has_input(self) -> bool:
        return bool(select.select([self._theirs], [], [], 0)[0])

    def _status(self) -> int | None:
        process = self._process
        return None if process.isalive() else os.waitstatus_to_exitcode(process.status)

    def _collect(self, output: bytearray) -> bool:
        before = len(output)
        with suppress(OSError):
            while len(output) <= _MOST_OUTPUT and (more := os.read(self._ours, 65_536)):
                output += more
        return len(output) > before


def _set_limits() -> None:
    """Run in the new process."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # which Python ignores
    for kind, most in _LIMITS.items():
        with suppress(ValueError, OSError):  # it is lower already
            resource.setrlimit(kind, (most, most))


def _other_end(ours: int) -> str:
    """This is `os.ptsname`, which Python has only from 3.13."""
    ptsname = ctypes.CDLL(None).ptsname
    ptsname.restype = ctypes.c_char_p
    return os.fsdecode(ptsname(ours))


def _as_text(output: bytearray) -> str:
    if len(output) > _KEPT_START + _KEPT_END:
        output[_KEPT_START:-_KEPT_END] = b"\n[...]\n"
    return re.sub(r"\r*\n|\r|\f", "\n", _CONTROL.sub("", output.decode(errors="replace")))


def _crash(status: int | None, text: str) -> str | None:
    """A failing status alone is no crash: many programs give one for a lost game."""
    if status is not None and status < 0:
        return f"It crashed: {signal.strsignal(-status)}."
    return "It crashed." if status and _CRASH.search(text) else None
