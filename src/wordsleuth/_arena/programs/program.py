"""Talking by lines with a program that may do anything at all.

A thread serves each pipe, since Windows cannot wait on pipes. The caller therefore never blocks
for longer than its time limit, and what is kept of the program's output is bounded.
"""

import math
import signal
import subprocess
import threading
import time
import unicodedata
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import IO

from wordsleuth._arena.programs.processes import APART, ProcessGroup
from wordsleuth._arena.programs.signals import undisturbed
from wordsleuth._errors import InputError, WordsleuthError
from wordsleuth._text import count, printable, quote

LONGEST_LINE = 1000
MOST_UNREAD_LINES = 100
MOST_ERROR_BYTES = 1_000_000
"""In one game."""

_CHUNK = 1 << 16
_TAIL_BYTES, _TAIL_LINES, _TAIL_WIDTH = 4000, 10, 200
_GRACE = 1.0
"""The seconds that a program has to exit by itself."""
_GLANCE = 0.1
_WINDOWS_EXCEPTIONS = 0xC0000000

STRAY_OUTPUT = "Prompts, greetings and debugging belong on standard error."
_FLUSH = "print(reply, flush=True) in Python, fflush(stdout) in C, out.flush() in Java"
_ADVICE = {
    "unflushed": "Its output came only once its input was closed, so flush each reply: "
    f"{_FLUSH}. If it is only slow, raise --timeout.",
    "unanswered": f"It was waiting for the next line. It must reply first, and flush: {_FLUSH}.",
    "unfinished": f"A reply ends with a newline. {STRAY_OUTPUT}",
    "busy": "It was still busy: look for an endless loop, or for a reply that is not flushed. "
    "If it is only slow, raise --timeout or --startup.",
    "exit": "One process plays many games: it must keep reading lines until quit.",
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
        self.stderr: tuple[str, ...] = ()
        """The last lines of its standard error, safe to print."""


@dataclass(frozen=True)
class Patience:
    """The seconds allowed for each reply, and the extra ones for a process's first."""

    timeout: float = 5.0
    startup: float = 5.0

    def __post_init__(self) -> None:
        if not 0 < self.timeout < math.inf:
            raise InputError(f"--timeout must be a number of seconds above 0: {self.timeout:g}.")
        if not 0 <= self.startup < math.inf:
            raise InputError(f"--startup must be a number of seconds: {self.startup:g}.")


class Program:
    """An outside program. It is started when first asked, and afresh after each forfeit."""

    def __init__(self, command: list[str], patience: Patience) -> None:
        self._command, self._patience = command, patience
        self._run: _Run | None = None
        self._unsent: list[str] = []

    def new_game(self) -> None:
        """Renew the allowance for standard error."""
        if self._run:
            self._run.error_bytes = 0

    def tell(self, line: str) -> None:
        """Send a line that takes no reply. It goes out with the next question."""
        self._unsent.append(line)

    def ask(self, line: str) -> str:
        """Send a line and return the reply, or end the process and raise `Forfeit`."""
        self.tell(line)
        seconds = self._patience.timeout + (0 if self._run else self._patience.startup)
        try:
            run = self._run or self._start()
            run.send(self._take_unsent())
            return _as_text(run.reply(line, seconds))
        except Forfeit as forfeit:
            raise self.dismiss(forfeit) from None

    def dismiss(self, forfeit: Forfeit) -> Forfeit:
        """End the process; return `forfeit` with the end of its standard error."""
        forfeit.stderr = self.kill()
        return forfeit

    def quit(self) -> None:
        """Ask the process to exit, and end whatever is left of it a moment later."""
        try:
            if self._run:
                self.tell("quit")
                self._run.finish(self._take_unsent())
        finally:
            self.kill()

    def kill(self) -> tuple[str, ...]:
        """End the process at once; return the end of its standard error."""
        with undisturbed():
            run, self._run, self._unsent = self._run, None, []
            return run.kill() if run else ()

    def _start(self) -> "_Run":
        try:
            with undisturbed():  # until there is a handle to end it by
                self._run = _Run(self._command)
        except OSError as error:
            raise Forfeit("start", f"It could not be started: {error.strerror}.") from None
        return self._run

    def _take_unsent(self) -> bytes:
        lines, self._unsent = self._unsent, []
        return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")


class _Run:
    """One process of a program."""

    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self._process = process = subprocess.Popen(
            command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, **APART
        )
        self._group = ProcessGroup(process.pid)
        self._changed = threading.Condition()
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._unwritten = 0
        self._lines: deque[bytes] = deque()
        self._partial = self._error_tail = b""
        self._flood: Forfeit | None = None
        self._is_mute = self._is_late = False
        self.error_bytes = 0
        self._serve(self._write, process.stdin)
        self._serve(self._read, process.stdout)
        self._error_reader = self._serve(self._read_errors, process.stderr)

    def send(self, content: bytes) -> None:
        with self._changed:
            self._unwritten += 1
        self._outbox.put(content)

    def reply(self, question: str, seconds: float) -> bytes:
        deadline = time.monotonic() + seconds
        with self._changed:
            while not self._changed.wait_for(self._has_news, min(seconds, _GLANCE)):
                if self._process.poll() is not None:
                    self._group.kill()  # its children may be holding the pipes open
                if time.monotonic() > deadline:
                    raise self._silence(question, seconds)
            if self._flood:
                raise self._flood
            if self._lines:
                return self._lines.popleft()
        status = self._wait()
        reason = f"It {_ending(status)} before replying to {quote(question)}."
        raise Forfeit("crash" if status else "exit", reason)

    def finish(self, content: bytes) -> None:
        self._group.note_descendants()
        self.send(content)
        self._outbox.put(b"")
        self._wait()

    def kill(self) -> tuple[str, ...]:
        self._group.kill()
        self._wait()
        self._outbox.put(b"")
        self._error_reader.join(_GRACE)
        lines = self._error_tail.decode(errors="replace").rstrip().splitlines()[-_TAIL_LINES:]
        return tuple(printable(line.expandtabs(4))[:_TAIL_WIDTH] for line in lines)

    def _has_news(self) -> bool:
        return bool(self._flood or (not self._unwritten if self._lines else self._is_mute))

    def _silence(self, question: str, seconds: float) -> Forfeit:
        if self._lines:
            return Forfeit("deaf", "It keeps writing, but does not read its input.")
        reason = f"It did not reply to {quote(question)} within {seconds:g} s."
        if self._partial:
            reason += f" It wrote {_quoted(self._partial)}, but no newline."
            return Forfeit("timeout", reason, "unfinished")
        return Forfeit("timeout", reason, self._cause_of_silence())

    def _cause_of_silence(self) -> str:
        """Close its input: a program that was waiting for more then exits, and flushes."""
        self._is_late = True
        self._outbox.put(b"")
        self._changed.wait_for(lambda: self._lines or self._is_mute, _GRACE)
        if self._lines or self._partial:
            return "unflushed"
        return "unanswered" if self._is_mute else "busy"

    def _wait(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(_GRACE)
        return None

    def _serve(self, work: Callable[[IO[bytes]], None], pipe: IO[bytes] | None) -> threading.Thread:
        def serve() -> None:
            assert pipe
            with suppress(OSError), pipe:
                work(pipe)

        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        return thread

    def _write(self, pipe: IO[bytes]) -> None:
        while content := self._outbox.get():
            with suppress(OSError):  # if it has gone, its output will tell
                while content:
                    content = content[pipe.write(content) :]
            with self._changed:
                self._unwritten -= 1
                if self._lines:
                    self._changed.notify()

    def _read(self, pipe: IO[bytes]) -> None:
        while not self._is_mute and not self._flood:
            chunk = pipe.read(_CHUNK)
            with self._changed:
                *lines, self._partial = (self._partial + chunk).split(b"\n")
                self._lines.extend(lines)
                self._is_mute = not chunk
                if max(map(len, [*lines, self._partial])) > LONGEST_LINE:
                    longest = count(LONGEST_LINE, "byte")
                    self._flood = Forfeit("flood", f"It wrote a line of more than {longest}.")
                elif len(self._lines) > MOST_UNREAD_LINES:
                    example = _quoted(self._lines[-1])
                    reason = f"It flooded its output with lines such as {example}."
                    self._flood = Forfeit("flood", reason)
                self._changed.notify()
        while pipe.read(_CHUNK):  # a broken pipe would add a misleading error of its own
            pass

    def _read_errors(self, pipe: IO[bytes]) -> None:
        while chunk := pipe.read(_CHUNK):
            with self._changed:
                if not self._is_late:  # it may complain of the input that was closed
                    self._error_tail = (self._error_tail + chunk)[-_TAIL_BYTES:]
                self.error_bytes += len(chunk)
                if self.error_bytes > MOST_ERROR_BYTES and not self._flood:
                    most = count(MOST_ERROR_BYTES, "byte")
                    reason = f"It flooded standard error with more than {most} in one game."
                    self._flood = Forfeit("noise", reason)
                    self._changed.notify()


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
