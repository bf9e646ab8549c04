"""Ending another program with all that it has started."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

from wordsleuth._arena.programs.signals import undisturbed

_PR_SET_CHILD_SUBREAPER = 36
_has_adopted = False


class ProcessGroup:
    """A process that has just been started with `Popen(command, **APART)`, and its descendants."""

    def __init__(self, pid: int) -> None:
        self._kill_members: Callable[[], None] | None = _killer(pid)
        self._known: set[psutil.Process] = set()
        self._leader: psutil.Process | None = None
        with suppress(psutil.Error):  # it may be over already
            self._leader = psutil.Process(pid)

    def note_descendants(self) -> None:
        """Remember them while their parent lives: one that left the group is then still found."""
        if self._leader:
            with suppress(psutil.Error):
                self._known.update([self._leader], self._leader.children(recursive=True))

    def kill(self) -> None:
        """End them all at once. Whoever started the process then waits for it."""
        if self._kill_members is None:
            return
        with undisturbed():
            self.note_descendants()
            with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of zombies
                self._kill_members()
            self._kill_members = None
            for process in self._known:
                with suppress(psutil.Error):  # it has gone, or is another user's, as under sudo
                    process.kill()


def adopt_orphans() -> None:
    """Make this process the parent of any descendant that loses its own. Only Linux can.

    That is for a worker, all of whose descendants are one program's.
    """
    global _has_adopted
    if sys.platform == "linux":
        _has_adopted = ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0


def end_orphans() -> None:
    """After `adopt_orphans`, end all our descendants, and any that they start meanwhile."""
    if sys.platform != "linux" or not _has_adopted:
        return
    with undisturbed(), suppress(ChildProcessError):  # which says that none is left
        for _ in range(1000):  # one that is another user's would keep us for ever
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    process.kill()
            time.sleep(0.002)


if sys.platform == "win32":
    _CREATE_SUSPENDED = 0x4  # or it could start a child before it is in the job
    # In a group of its own, it does not get the Ctrl-C that is meant for the arena.
    APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | _CREATE_SUSPENDED
    }

    def _killer(pid: int) -> Callable[[], None]:
        """Resume a process in a job, which its children inherit; return what ends the job."""
        from ctypes.wintypes import HANDLE

        set_quota_and_terminate = 0x0101
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        process = HANDLE(kernel.OpenProcess(set_quota_and_terminate, False, pid))
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)
        psutil.Process(pid).resume()

        def kill() -> None:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)

        return kill

else:
    APART: dict[str, Any] = {"start_new_session": True}

    def _killer(pid: int) -> Callable[[], None]:
        """Return what ends the process group that `pid` leads."""
        return lambda: os.killpg(pid, signal.SIGKILL)
