import json
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from wordsleuth._arena.programs import run as runs

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def ample_time(monkeypatch):
    """These waits end when the work does, so no busy machine should reach their limits."""
    monkeypatch.setattr(runs, "_GRACE", 60)
    monkeypatch.setattr("wordsleuth._arena.host_check.check._SHRINKING_SECONDS", 600)


@pytest.fixture
def no_grace(ample_time, monkeypatch):
    """For a program that never exits by itself, so that any wait would have the same result."""
    monkeypatch.setattr(runs, "_GRACE", 0.01)


@pytest.fixture
def python():
    """Gives the command that runs Python with some arguments, started the quickest way."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return lambda *arguments: join([sys.executable, "-SEB", *map(str, arguments)])


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("crane\nslate\nspeed\n")
    return path


@pytest.fixture
def arena(run, words):
    """Runs `arena --json` on `words` with time limits that no busy machine reaches."""

    def arena(arguments, *more, status=0):
        result = run("arena --json --timeout 60 --words", words, *arguments.split(), *more)
        assert result[0] == status, result
        return json.loads(result[1])

    return arena


class Unruly:
    def __init__(self, log, python):
        self.log, self._python = log, python

    def __call__(self, *trick):
        return self._python(HERE / "unruly.py", self.log, *trick)

    def lines(self, *starts):
        lines = self.log.read_text(encoding="utf-8").splitlines() if self.log.exists() else []
        return [line for line in lines if line.startswith(starts)]

    def survivors(self):
        """Return the logged processes that still run, after time for a signal to arrive."""
        deadline = time.monotonic() + 20
        while (alive := list(self._alive())) and time.monotonic() < deadline:
            time.sleep(0.02)
        return alive

    def _alive(self):
        for line in self.lines("pid"):
            with suppress(psutil.NoSuchProcess):
                if (process := psutil.Process(int(line[4:]))).status() != psutil.STATUS_ZOMBIE:
                    yield process


@pytest.fixture
def unruly(tmp_path, python):
    """Gives the command for a trick, and checks afterwards that nothing of it is left."""
    bot = Unruly(tmp_path / "heard.log", python)
    yield bot
    survivors = bot.survivors()
    for process in survivors:
        process.kill()
    assert not survivors
    for line in bot.lines("new"):
        assert not Path(line.split(" ", 4)[4]).parent.exists()
