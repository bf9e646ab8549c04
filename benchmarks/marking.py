"""Marking one typical program, and whether a class grows linearly and uses every core.

python benchmarks/marking.py [--students N]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from wordsleuth._arena.programs.processes import adopt_orphans
from wordsleuth._arena.programs.workers import cores

ROOT = Path(__file__).parent.parent
SOLUTION = ROOT / "examples" / "marking" / "solution"
PROGRAMS = ROOT / "tests" / "marking" / "programs"
TYPICAL = {
    "Python": SOLUTION,
    "C++": PROGRAMS / "families.cpp",
    "Java": PROGRAMS / "EvilHangmanGame.java",
}
MOST_SECONDS, MOST_GROWTH, LEAST_BUSY = 10, 1.25, 0.8


def mark(submission: Path) -> tuple[float, float]:
    """Return the seconds on the clock, and the processor seconds of all that it took."""
    command = [sys.executable, "-m", "wordsleuth", "mark", "evil-hangman", submission]
    start, before = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    with suppress(ChildProcessError):
        while True:
            os.wait()  # for the workers' parent, whose time would not count otherwise
    return time.perf_counter() - start, sum(os.times()[2:4]) - before


def mark_class(students: int) -> tuple[float, float]:
    """Return the processor seconds for each student, and the share of the cores in use."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(students):
            shutil.copytree(SOLUTION, Path(folder, f"student-{number}"))
        clock, cpu = mark(Path(folder))
    print(f"{students} students: {clock:.0f} s, {cpu:.0f} s CPU, on {cores()} cores", flush=True)
    return cpu / students, cpu / clock / cores()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    students = parser.parse_args().students
    adopt_orphans()
    slowest = 0.0
    for name, path in TYPICAL.items():
        clock, cpu = map(median, zip(*(mark(path) for _ in range(3)), strict=True))
        print(f"{name}: {clock:.1f} s, {cpu:.1f} s CPU", flush=True)
        slowest = max(slowest, clock)
    (few, _), (many, busy) = mark_class(max(2, students // 10)), mark_class(students)
    print(f"{many / few:.2f} times the CPU for each student, and {busy:.0%} of the cores in use")
    sys.exit(slowest > MOST_SECONDS or many / few > MOST_GROWTH or busy < LEAST_BUSY)


if __name__ == "__main__":
    main()
