"""Run every benchmark, one at a time, and say which missed a target or failed.

python benchmarks/run.py DATA_FOLDER [NAME ...] [--wordle-peer PROGRAM] [--hangman-peer PROGRAM]
    [--agents-peer PYTHON]

docs/benchmarks.md describes the folder and the peers. Keep the machine otherwise idle.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from exact_words import ROWS

LONG_SECONDS = 1200


def commands(
    data: Path, wordle_peer: Path | None, hangman_peer: Path | None, agents_peer: Path | None
) -> dict[str, list]:
    """Return each benchmark's script and arguments, by its name."""
    beside_selby = ["--peer", wordle_peer] if wordle_peer else []
    return {
        "classic": ["classic.py", data],
        "guessers": ["guessers.py", data],
        "duels": ["duel_strengths.py"],
        "openers": ["exact_words.py", "openers", data, *beside_selby],
        "ranking": ["exact_words.py", "ranking", data, *beside_selby],
        "agents": ["agents.py", data, *(["--peer", agents_peer] if agents_peer else [])],
        "hangman": ["exact_hangman.py", "solve", data, *filter(None, [hangman_peer])],
        "diabolical": ["exact_hangman.py", "host"],
        "lists": ["word_lists.py", data],
        "table": ["list_pages.py", data],
        "terminal": ["terminal.py"],
        "web": ["web_load.py"],
        "rooms": ["class_rooms.py"],
        "marking": ["marking.py"],
    } | {row: ["exact_words.py", "long", data, row, "--seconds", LONG_SECONDS] for row in ROWS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder of word lists")
    parser.add_argument("names", nargs="*", help="the benchmarks to run; by default all")
    parser.add_argument("--short", action="store_true", help="leave out the long searches")
    parser.add_argument("--wordle-peer", type=Path, help="Alex Selby's solver")
    parser.add_argument("--hangman-peer", type=Path, help="a Hangman search to compare with")
    parser.add_argument("--agents-peer", type=Path, help="a Python that has TextArena")
    given = parser.parse_intermixed_args()
    paths = given.data, given.wordle_peer, given.hangman_peer, given.agents_peer
    known = commands(*paths)
    if unknown := set(given.names) - set(known):
        parser.error(f"there is no benchmark {min(unknown)}: choose from {', '.join(known)}")
    for path in filter(None, paths):
        if not path.exists():
            parser.error(f"{path} does not exist")
    failed = []
    for name in given.names or [name for name in known if not (given.short and name in ROWS)]:
        script, *arguments = known[name]
        print(f"\n== {name}", flush=True)
        began, path = time.monotonic(), Path(__file__).with_name(script)
        if subprocess.run([sys.executable, path, *map(str, arguments)]).returncode:
            failed.append(name)
        print(f"({time.monotonic() - began:.0f} s)", flush=True)
    sys.exit(f"Missed a target, or failed: {', '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    main()
