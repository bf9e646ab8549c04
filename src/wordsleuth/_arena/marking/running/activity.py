"""What a program's processes are doing: working, sleeping, or waiting for us to type."""

import platform
import time
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

import psutil

MOST_MEMORY = 1 << 30
_MOST_PROCESSES = 40
_BETWEEN_COUNTS = 0.01
_READS, _SELECTS, _POLLS = {
    "x86_64": (("0", "19"), ("23", "270"), ("7", "232", "271", "281", "441")),
    "aarch64": (("63", "65"), ("72",), ("22", "73", "441")),
}.get(platform.machine(), ((), (), ()))
"""Linux's numbers for the kinds of read, of select and of poll."""


class Activity(IntEnum):
    """A thread's state. That of a process is the highest of its threads'."""

    ASLEEP = 0
    MAYBE_READING = 1
    """It is blocked, perhaps on the terminal: in `select`, or where the system does not tell."""
    WORKING = 2
    READING = 3


class Watch:
    """Follows a program. A worker runs one at a time, so all its descendants are the program's."""

    def __init__(self, pid: int, terminal: str) -> None:
        self.worked = 0.0
        """The processor seconds that it has used."""
        self.excess: str | None = None
        """A sentence on the limit that it has broken."""
        self._terminal = terminal
        self._processes = [psutil.Process(pid)]
        self._counted = time.monotonic()

    def look(self) -> set[Activity]:
        """Return what its processes are doing."""
        if time.monotonic() - self._counted > _BETWEEN_COUNTS:
            self._count()
        return {_of_process(process, self._terminal) for process in self._processes}

    def _count(self) -> None:
        self._processes = _descendants()
        self._counted = time.monotonic()
        seconds, memory, living = 0.0, 0, 0
        for process in self._processes:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
                living += process.status() != psutil.STATUS_ZOMBIE
        self.worked = max(self.worked, seconds)
        if living > _MOST_PROCESSES:
            self.excess = f"It started more than {_MOST_PROCESSES} processes."
        elif memory > MOST_MEMORY:
            self.excess = "It used more than 1 GB of memory."


def _descendants() -> list[psutil.Process]:
    """psutil would look at every process on the machine, which is slow where there are many."""
    if not Path("/proc/thread-self/children").exists():
        return psutil.Process().children(recursive=True)
    family = [psutil.Process()]
    for parent in family:
        with suppress(OSError, psutil.Error):
            for thread in Path(f"/proc/{parent.pid}/task").iterdir():
                family += [
                    psutil.Process(int(n)) for n in (thread / "children").read_text().split()
                ]
    return family[1:]


def _of_process(process: psutil.Process, terminal: str) -> Activity:
    try:
        status = process.status()
    except psutil.Error:
        return Activity.ASLEEP
    if status == psutil.STATUS_ZOMBIE:
        return Activity.ASLEEP
    threads = Path(f"/proc/{process.pid}/task")
    if _READS:
        with suppress(OSError, ValueError):  # macOS, and some containers, do not tell
            return max(_of_thread(thread, terminal) for thread in threads.iterdir())
    is_working = status in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    # On Linux a process's status is that of its first thread, which in Java always sleeps.
    with suppress(OSError):
        states = (stat.read_text().rpartition(") ")[2][:1] for stat in threads.glob("*/stat"))
        is_working |= not {"R", "D"}.isdisjoint(states)
    return Activity.WORKING if is_working else Activity.MAYBE_READING


def _of_thread(thread: Path, terminal: str) -> Activity:
    try:
        call, *arguments = (thread / "syscall").read_text().split()
        if call in _READS:
            file = str((thread / "fd" / str(int(arguments[0], 16))).readlink())
            return Activity.READING if file in (terminal, "/dev/tty") else Activity.ASLEEP
    except (FileNotFoundError, ProcessLookupError):
        if not Path("/proc/self/syscall").exists():
            raise
        return Activity.WORKING  # the thread has just ended, or closed the file
    if call in ("running", "-1"):
        return Activity.WORKING
    if call in _SELECTS and arguments[0] == "0x1":  # on standard input alone
        return Activity.READING
    return Activity.MAYBE_READING if call in _SELECTS + _POLLS else Activity.ASLEEP
