"""Starting another program so that it can be ended with all that it has started."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from wordsleuth._errors import InputError
from wordsleuth._text import quote

Command = str | list[str]
"""A list of arguments or, on Windows, the line that the program will split for itself."""

_ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


def read_command(text: str) -> Command:
    """Return a typed command ready to run, or raise `InputError` if there is no such program."""
    windows = sys.platform == "win32"
    try:
        is_one_path = os.path.isfile(text)  # noqa: PTH113 (Path raises for a long line)
        arguments = [text] if is_one_path else shlex.split(text, posix=not windows)
    except ValueError as error:
        raise InputError(f"The command {quote(text)} cannot be read: {error}.") from None
    if not arguments:
        raise InputError('The command is empty: give one such as "python guesser.py".')
    name = arguments[0].strip('"') if windows else os.path.expanduser(arguments[0])  # noqa: PTH111
    if shutil.which(name):
        return text if windows and not is_one_path else [name, *arguments[1:]]
    if shutil.which(str(Path.cwd() / name)):
        raise InputError(f"There is no command {quote(name)}: try {quote(f'./{name}')}.")
    if os.path.isfile(name):  # noqa: PTH113
        raise InputError(
            f"{quote(name)} is not executable: put what runs it first, "
            f"as in {quote(f'python {name}')}."
        )
    raise InputError(f"There is no command {quote(name)}.")


class ProcessGroup:
    """A process with pipes for its three streams, and its descendants."""

    def __init__(self, command: Command) -> None:
        pipe = subprocess.PIPE
        self.leader = subprocess.Popen(
            command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._kill_members: Callable[[], None] | None = _killer(self.leader.pid)
        self._descendants: set[psutil.Process] = set()

    def note_descendants(self) -> None:
        """Remember them while their parent lives: one that left the group is then still found."""
        if self.leader.poll() is None:
            with suppress(psutil.Error):
                self._descendants.update(psutil.Process(self.leader.pid).children(recursive=True))

    def kill(self) -> None:
        """End them all at once."""
        if self._kill_members is None:
            return
        with undisturbed():
            self.note_descendants()
            self._kill_members()
            self._kill_members = None
            for process in self._descendants:
                with suppress(psutil.Error):
                    process.kill()
            self.leader.kill()
            self.leader.wait()


if sys.platform == "win32":

    def _killer(pid: int) -> Callable[[], None]:
        """Put a process in a job, which its children inherit; return what ends the job."""
        import ctypes
        from ctypes.wintypes import HANDLE

        set_quota_and_terminate = 0x0101
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        process = HANDLE(kernel.OpenProcess(set_quota_and_terminate, False, pid))
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)

        def kill() -> None:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)

        return kill

else:

    def _killer(pid: int) -> Callable[[], None]:
        """Return what ends the process group that `pid` leads."""

        def kill() -> None:
            with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of zombies
                os.killpg(pid, signal.SIGKILL)

        return kill


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Make a request to terminate unwind the stack as Ctrl-C does, so that cleaning up is done."""
    with _handling(_ENDINGS, lambda number: sys.exit(128 + number)):
        yield


@contextmanager
def undisturbed() -> Iterator[None]:
    """Put off Ctrl-C and requests to terminate until the block ends."""
    heard: list[int] = []
    try:
        with _handling([signal.SIGINT, *_ENDINGS], heard.append):
            yield
    finally:
        if heard:
            signal.raise_signal(heard[0])


@contextmanager
def _handling(numbers: list[signal.Signals], handle: Callable[[int], None]) -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    before = {
        number: signal.signal(number, lambda heard, _: handle(heard))
        for number in numbers
        if is_main and signal.getsignal(number) not in (signal.SIG_IGN, None)  # as under nohup
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
