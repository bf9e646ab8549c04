"""Starting another program so that it can be ended with all that it has started."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

from wordsleuth._arena.programs.commands import Command
from wordsleuth._arena.programs.signals import undisturbed


class ProcessGroup:
    """A process with pipes for its three streams, and its descendants."""

    def __init__(self, command: Command) -> None:
        pipe = subprocess.PIPE
        self.leader = subprocess.Popen(
            command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, **_APART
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
            with suppress(PermissionError):  # another user's, as under sudo: its input is closed
                self.leader.kill()
                self.leader.wait()


if sys.platform == "win32":
    _CREATE_SUSPENDED = 0x4  # or it could start a child before it is in the job
    # In a group of its own, it does not get the Ctrl-C that is meant for the arena.
    _APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | _CREATE_SUSPENDED
    }

    def _killer(pid: int) -> Callable[[], None]:
        """Resume a process in a job, which its children inherit; return what ends the job."""
        import ctypes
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
    _APART: dict[str, Any] = {"start_new_session": True}

    def _killer(pid: int) -> Callable[[], None]:
        """Return what ends the process group that `pid` leads."""

        def kill() -> None:
            with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of zombies
                os.killpg(pid, signal.SIGKILL)

        return kill
