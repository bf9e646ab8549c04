"""Talking by lines with a process that may do anything at all.

Each has an event loop of its own, which runs only while the caller waits. So any thread may call,
none blocks for longer than its time limit, and what is kept of the output is bounded.
"""

import asyncio
import math
import os
import signal
import unicodedata
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wordsleuth._arena.programs.processes import APART, ProcessGroup
from wordsleuth._errors import InputError, WordsleuthError
from wordsleuth._text import Setting, printable, quote

LONGEST_LINE = 1000
MOST_UNREAD_LINES = 100
MOST_ERROR_BYTES = 1_000_000
"""In one game."""

_STDIN, _STDOUT, _STDERR = range(3)
_TAIL_BYTES, _TAIL_LINES, _TAIL_WIDTH = 4000, 10, 200
_GRACE = 1.0
"""The seconds that a program has to exit by itself."""
_TO_QUIT = 0.5
"""One that outlasts this may be waiting for the end of its input, which is allowed."""
_WINDOWS_EXCEPTIONS = 0xC0000000

_TIMEOUT, _STARTUP = Setting("timeout"), Setting("startup")
STRAY_OUTPUT = "Prompts, greetings and debugging belong on standard error."
_FLUSH = "print(reply, flush=True) in Python, fflush(stdout) in C, out.flush() in Java"
_ADVICE = {
    "unflushed": "Its output came only once its input was closed, so flush each reply: "
    f"{_FLUSH}. If it is only slow, raise {_TIMEOUT}.",
    "unanswered": f"It was waiting for the next line. It must reply first, and flush: {_FLUSH}.",
    "unfinished": f"A reply ends with a newline. {STRAY_OUTPUT}",
    "busy": "It was still busy: look for an endless loop, or for a reply that is not flushed. "
    f"If it is only slow, raise {_TIMEOUT} or {_STARTUP}.",
    "exit": "One process plays many games: it must keep reading lines until quit.",
    "quit": "After quit it should exit with status 0.",
    "deaf": "It must read each line that it is sent.",
    "flood": "Standard output takes one short line for each question, and nothing else.",
    "noise": "Print less while it plays.",
    "garbled": "Replies are plain UTF-8 text, without colours.",
    "refused": f"After a refused guess it hears go again. {STRAY_OUTPUT}",
}


class Forfeit(WordsleuthError):
    """A program has broken the protocol, and loses the game."""

    def __init__(self, kind: str, reason: str, cause: str | None = None) -> None:
        super().__init__(reason)
        self.kind, self.advice = kind, _ADVICE.get(cause or kind, "")


@dataclass(frozen=True)
class Patience:
    """The seconds allowed for each reply, and the extra ones for a process's first."""

    timeout: float = 5.0
    startup: float = 5.0

    def __post_init__(self) -> None:
        if not 0 < self.timeout < math.inf:
            raise InputError(f"{_TIMEOUT} must be a number of seconds above 0: {self.timeout:g}.")
        if not 0 <= self.startup < math.inf:
            raise InputError(f"{_STARTUP} must be a number of seconds: {self.startup:g}.")


class Run(asyncio.SubprocessProtocol):
    """One process of a program. Whatever happens, it must be ended with `kill`."""

    def __init__(self, command: list[str]) -> None:
        self.error_bytes = 0
        self._lines = deque[bytes]()
        self._partial = self._error_tail = b""
        self._flood: Forfeit | None = None
        self._is_mute = self._is_deaf = self._is_late = self._is_over = False
        self._awaited: Callable[[], object] = lambda: False
        self._loop = asyncio.new_event_loop()
        environment = {"PYTHONUTF8": "1", **os.environ}  # Windows would use a code page
        starting = self._loop.subprocess_exec(lambda: self, *command, env=environment, **APART)
        try:
            self._loop.run_until_complete(starting)
        except OSError as error:
            self._loop.close()
            raise Forfeit("start", f"It could not be started: {error.strerror}.") from None

    def ask(self, lines: list[str], seconds: float) -> str:
        """Send lines, and return the reply to the last, or raise `Forfeit`."""
        self._send(lines)
        if not self._wait(self._has_news, seconds):
            raise self._silence(f"It did not reply to {quote(lines[-1])} within {seconds:g} s.")
        if self._flood:
            raise self._flood
        if self._lines:
            return _as_text(self._lines.popleft())
        self._wait(lambda: self._status() is not None, _GRACE)
        reason = f"It {_ending(self._status())} before replying to {quote(lines[-1])}."
        raise Forfeit("crash" if self._status() else "exit", reason)

    def finish(self, lines: list[str]) -> None:
        """Send the last lines, and give it a moment to exit. Raises `Forfeit` if it crashes."""
        self._group.note_descendants()
        self._send(lines)
        status = self._wait(lambda: self._status() is not None, _TO_QUIT) and self._status()
        self._input.close()
        self._wait(lambda: self._is_over, _GRACE)
        if status:
            raise Forfeit("quit", f"It {_ending(status)} after the last end and quit.")

    def kill(self) -> tuple[str, ...]:
        """End it at once; return the last lines of its standard error, safe to print."""
        self._group.kill()
        self._input.close()
        self._wait(lambda: self._is_over, _GRACE)
        with suppress(PermissionError):  # another user's, as under sudo
            self._transport.close()
        self._wait(lambda: self._is_over, 0)  # the pipes close in the loop's next round
        self._loop.close()
        lines = self._error_tail.decode(errors="replace").rstrip().splitlines()[-_TAIL_LINES:]
        return tuple(printable(line.expandtabs(4))[:_TAIL_WIDTH] for line in lines)

    def _send(self, lines: list[str]) -> None:
        if not self._input.is_closing():  # if it has gone, its output will tell
            self._input.write("\n".join([*lines, ""]).encode(errors="surrogateescape"))

    def _wait(self, condition: Callable[[], object], seconds: float) -> bool:
        """Run the loop until `condition` holds or the time is up; return whether it holds."""
        if not condition():
            self._awaited = condition
            timer = self._loop.call_later(seconds, self._loop.stop)
            try:
                self._loop.run_forever()
            finally:
                timer.cancel()
        return bool(condition())

    def _wake(self) -> None:
        if self._awaited():
            self._loop.stop()

    def _has_news(self) -> bool:
        return bool(self._flood or (not self._is_deaf if self._lines else self._is_mute))

    def _silence(self, reason: str) -> Forfeit:
        if self._lines:
            return Forfeit("deaf", "It keeps writing, but does not read its input.")
        if self._partial:
            reason += f" It wrote {_quoted(self._partial)}, but no newline."
            return Forfeit("timeout", reason, "unfinished")
        # With its input closed, a program that was waiting for more exits, and flushes.
        self._is_late = True
        self._input.close()
        self._wait(lambda: self._lines or self._is_mute, _GRACE)
        if self._lines or self._partial:
            return Forfeit("timeout", reason, "unflushed")
        return Forfeit("timeout", reason, "unanswered" if self._is_mute else "busy")

    def _take_output(self, chunk: bytes) -> None:
        *lines, self._partial = (self._partial + chunk).split(b"\n")
        self._lines.extend(lines)
        if max(map(len, [*lines, self._partial])) > LONGEST_LINE:
            self._flood = Forfeit("flood", f"It wrote a line of more than {LONGEST_LINE:,} bytes.")
        elif len(self._lines) > MOST_UNREAD_LINES:
            reason = f"It flooded its output with lines such as {_quoted(self._lines[-1])}."
            self._flood = Forfeit("flood", reason)

    def _take_errors(self, chunk: bytes) -> None:
        if not self._is_late:  # it may complain of the input that was closed
            self._error_tail = (self._error_tail + chunk)[-_TAIL_BYTES:]
        self.error_bytes += len(chunk)
        if self.error_bytes > MOST_ERROR_BYTES and not self._flood:
            reason = (
                f"It flooded standard error with more than {MOST_ERROR_BYTES:,} bytes in one game."
            )
            self._flood = Forfeit("noise", reason)

    # The event loop calls the rest.

    def connection_made(self, transport: Any) -> None:
        self._transport, self._status = transport, transport.get_returncode
        self._group = ProcessGroup(transport.get_pid())
        self._input = transport.get_pipe_transport(_STDIN)
        self._input.set_write_buffer_limits(0)  # so as to hear of any input that it has not taken

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == _STDERR:
            self._take_errors(data)
        elif not self._flood:
            self._take_output(data)
        self._wake()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self._is_mute |= fd == _STDOUT
        self._is_deaf &= fd != _STDIN
        self._wake()

    def pause_writing(self) -> None:
        self._is_deaf = True

    def resume_writing(self) -> None:
        self._is_deaf = False
        self._wake()

    def process_exited(self) -> None:
        self._group.kill()  # its children may be holding the pipes open
        self._wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_over = True
        self._wake()


def _ending(status: int | None) -> str:
    if status is None:
        return "closed its output"
    if status < 0:
        return f"crashed ({signal.strsignal(-status)})"
    if status >= _WINDOWS_EXCEPTIONS:
        return f"crashed (exception 0x{status:X})"
    return f"exited with status {status}"


def _as_text(line: bytes) -> str:
    try:
        text = line.decode("utf-8-sig").strip()  # .NET starts its output with a byte-order mark
    except UnicodeDecodeError:
        raise Forfeit("garbled", f"Its reply {_quoted(line)} is not UTF-8.") from None
    if not text.isprintable() and any(unicodedata.category(c) == "Cc" for c in text.expandtabs()):
        raise Forfeit("garbled", f"Its reply {quote(text)} holds control codes.")
    return text


def _quoted(content: bytes) -> str:
    return quote(content.decode(errors="backslashreplace"))
