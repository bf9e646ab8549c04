"""Compiling a kernel in a process of its own, which outlives the command that wanted it."""

import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from wordsleuth._text import Message, say

_UNDER_WAY = Message(
    "The search is being compiled in the background. That happens once, and can take half a minute."
)
_NOWHERE = Message("The compiled search cannot be kept: set NUMBA_CACHE_DIR to a writable folder.")
_LONGEST = 600
"""The seconds after which a process is no longer taken for the compiler: its id may be reused."""


def start(kind: str, folder: str) -> str:
    """Have the kernel for a kind of guess compiled into its folder. Return what to say of it."""
    marker = Path(folder, "compiling")
    with suppress(OSError):
        if folder and not _is_running(marker):
            marker.write_text("")  # where not even this can be written, compiling is in vain
            marker.write_text(str(_spawn(kind)))
        if folder:
            return say(_UNDER_WAY)
    return say(_NOWHERE)


def _is_running(marker: Path) -> bool:
    import psutil

    with suppress(OSError, ValueError, psutil.Error):
        if time.time() - marker.stat().st_mtime < _LONGEST:
            return psutil.Process(int(marker.read_text())).status() != psutil.STATUS_ZOMBIE
    return False


def _spawn(kind: str) -> int:
    # It holds none of our pipes and hears no Ctrl-C. -P keeps the user's folder out of its imports.
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.ahead", kind],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    threading.Thread(target=process.wait, daemon=True).start()
    return process.pid
