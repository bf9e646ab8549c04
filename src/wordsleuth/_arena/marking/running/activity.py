"""What a program's processes are doing: working, sleeping, or waiting for us to type.

A worker runs one program at a time, so the program's processes are all that descend from it.
"""

import ctypes
import os
import platform
import sys
import time
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

import psutil

_READS, _POLLS = {
    "x86_64": (("0", "19"), ("7", "23", "232", "270", "271", "281", "441")),
    "aarch64": (("63", "65"), ("22", "72", "73", "441")),
}.get(platform.machine(), ((), ()))
"""Linux's numbers for read and readv, and for the kinds of select and poll."""
_PR_SET_CHILD_SUBREAPER = 36


class Activity(IntEnum):
    """A thread's state. That of a process is the highest of its threads'."""

    ASLEEP = 0
    MAYBE_READING = 1
    """It is blocked, perhaps on the terminal: in `select`, or where the system does not tell."""
    WORKING = 2
    READING = 3


def activity_of(process: psutil.Process, terminal: str) -> Activity:
    """Return what `process` is doing, where `terminal` is the path of its terminal."""
    try:
        status = process.status()
    except psutil.Error:
        return Activity.ASLEEP
    if status == psutil.STATUS_ZOMBIE:
        return Activity.ASLEEP
    if _READS:
        with suppress(OSError, ValueError):
            tasks = Path(f"/proc/{process.pid}/task").iterdir()
            return max(_activity_of_thread(task, terminal) for task in tasks)
    is_working = status in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    return (
        Activity.WORKING if is_working or _has_working_thread(process) else Activity.MAYBE_READING
    )


def _activity_of_thread(task: Path, terminal: str) -> Activity:
    try:
        call, *arguments = (task / "syscall").read_text().split()
        if call in _READS:
            file = str((task / "fd" / str(int(arguments[0], 16))).readlink())
            return Activity.READING if file in (terminal, "/dev/tty") else Activity.ASLEEP
    except (FileNotFoundError, ProcessLookupError):
        if task.exists():
            raise
        return Activity.WORKING  # the thread has just ended
    if call in ("running", "-1"):
        return Activity.WORKING
    return Activity.MAYBE_READING if call in _POLLS else Activity.ASLEEP


def _has_working_thread(process: psutil.Process) -> bool:
    """On Linux a process's status is that of its first thread, which in Java always sleeps."""
    with suppress(OSError):
        stats = Path(f"/proc/{process.pid}/task").glob("*/stat")
        return any(stat.read_text().rpartition(") ")[2].startswith(("R", "D")) for stat in stats)
    return False


def usage_of(processes: list[psutil.Process]) -> tuple[float, int]:
    """Return the processor seconds used so far, and the bytes of memory in use."""
    seconds, memory = 0.0, 0
    for process in processes:
        with suppress(psutil.Error):
            seconds += sum(process.cpu_times()[:4])
            memory += process.memory_info().rss
    return seconds, memory


def descendants() -> list[psutil.Process]:
    """Return the program's processes."""
    return psutil.Process().children(recursive=True)


def adopt_orphans() -> None:
    """Keep as our descendant a process that leaves its group and its parent. Only Linux can."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def end_orphans() -> None:
    """End the adopted processes, and any that they start meanwhile."""
    for _ in range(1000):
        try:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        except ChildProcessError:
            return
        for process in descendants():
            with suppress(psutil.Error):
                process.kill()
        time.sleep(0.002)
