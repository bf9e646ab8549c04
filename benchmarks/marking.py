"""Marking one typical program, and whether a class grows linearly and uses every core.

python benchmarks/marking.py [--students N]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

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
    """Return the seconds on the clock, and the share of them for which the cores were busy."""
    command = [sys.executable, "-m", "wordsleuth", "mark", "evil-hangman", submission]
    psutil.cpu_percent()
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start, psutil.cpu_percent() / 100


def mark_class(students: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        for number in range(students):
            shutil.copytree(SOLUTION, Path(folder, f"student-{number}"))
        seconds, busy = mark(Path(folder))
    print(f"{students} students: {seconds:.0f} s, {busy:.0%} of {cores()} cores busy")
    return seconds / students, busy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    students = parser.parse_args().students
    times = {name: median(mark(path)[0] for _ in range(3)) for name, path in TYPICAL.items()}
    print(", ".join(f"{name} {seconds:.1f} s" for name, seconds in times.items()))
    (few, _), (many, busy) = mark_class(students // 10), mark_class(students)
    print(f"each student of the larger class takes {many / few:.2f} times as long")
    sys.exit(max(times.values()) > MOST_SECONDS or many / few > MOST_GROWTH or busy < LEAST_BUSY)


if __name__ == "__main__":
    main()
