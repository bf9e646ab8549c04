"""The exact Wordle and Jotto searches, with one job, against their targets.

python benchmarks/exact_words.py openers DATA_FOLDER [--peer WORDLE]
python benchmarks/exact_words.py ranking DATA_FOLDER [--peer WORDLE]
python benchmarks/exact_words.py long DATA_FOLDER ROW [--seconds N] [--tree FILE]

The folder holds the -secrets.txt and -allowed.txt of wordle and of wordle-2023, jotto-2845.txt,
jotto-1391.txt and selby-2023-top.txt, which lists the best openers of 2023 in order. WORDLE
is Alex Selby's solver (alex1770/wordle). Times are CPU seconds of a whole process, so other work on
the machine does not shorten a search. The exit status is 1 if a target is missed.
"""

import argparse
import json
import math
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from wordsleuth._arena.play import arena
from wordsleuth._players.tree import TreeGuesser
from wordsleuth._players.tree_files import write_tree
from wordsleuth._rules.base import Rules
from wordsleuth._rules.jotto import Jotto
from wordsleuth._rules.wordle import Wordle
from wordsleuth._solver.exact.solve import Solution, solve
from wordsleuth._words.lexicon import Lexicon

OPENERS = [
    ("salet", False, 7920),
    ("reast", False, 7923),
    ("crane", False, 7930),
    ("raise", False, 8014),
    ("salet", True, 8122),
]
SPEED_UP = 2
STOPPING = 0.8
"""The seconds that are kept back to stop a search and end its process."""
BEST_OF_2023, USUAL_PEER_SECONDS = 11_219, 6.0
TOP, TOP_SECONDS, TOP_TARGET = 10, 30, 9


class Row(NamedTuple):
    rules: Rules
    words: str
    goal: str
    target: int
    within: float
    needs_proof: bool = False


ROWS = {
    "wordle-total": Row(Wordle(), "wordle-secrets", "total", 7920, 3600, needs_proof=True),
    "wordle-worst": Row(Wordle(), "wordle-secrets", "worst", 5, 3600, needs_proof=True),
    "wordle-2023-total": Row(
        Wordle(), "wordle-2023-secrets", "total", BEST_OF_2023, 5400, needs_proof=True
    ),
    "jotto-2845-total": Row(Jotto(), "jotto-2845", "total", 18_750, 60),
    "jotto-1391-total": Row(Jotto(), "jotto-1391", "total", 8300, 60),
    "jotto-2845-worst": Row(Jotto(), "jotto-2845", "worst", 8, 60),
    "jotto-1391-worst": Row(Jotto(), "jotto-1391", "worst", 8, 60),
}


def timed(*command) -> tuple[str, float]:
    """Return a program's output, and the CPU seconds of its whole process."""
    # An installed package has its bytecode cached.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    before = os.times()
    output = subprocess.check_output(list(map(str, command)), env=environment, text=True)
    return output, sum(os.times()[2:4]) - sum(before[2:4])


def openers(data: Path, peer: Path | None) -> bool:
    secrets, allowed = data / "wordle-secrets.txt", data / "wordle-allowed.txt"
    command = [sys.executable, "-m", "wordsleuth", "solve", "wordle", "--jobs", 1, "--json"]
    command += ["--words", secrets, "--allowed", allowed]
    timed(*command, "--time", 0)  # compiles the kernel if need be
    ours = theirs = 0.0
    all_right = True
    print("opener       total  proved   nodes  seconds     peer")
    for opener, hard, total in OPENERS:
        output, seconds = timed(*command, "--opener", opener, *["--hard"] * hard)
        found, peer_seconds = json.loads(output), 0.0
        all_right &= found["proved"] and found["value"] == total
        if peer:
            options = ["-a", allowed, "-h", secrets, "-w", opener, *["-H"] * hard]
            output, peer_seconds = timed(peer, *options)
            all_right &= bool(re.search(rf"= +{total}\b", output))
        ours, theirs = ours + seconds, theirs + peer_seconds
        print(
            f"{opener + ', hard' * hard:11} {found['value']:6} {found['proved']!s:>7} "
            f"{found['nodes']:7,} {seconds:8.2f} {peer_seconds:8.2f}",
            flush=True,
        )
    print(f"In all {ours:.1f} s. Every value is {'right' if all_right else 'NOT right'}.")
    if peer:
        print(f"The peer takes {theirs:.1f} s, {theirs / ours:.1f} times as long.")
    return all_right and (not peer or theirs >= SPEED_UP * ours)


def within(seconds: float, secrets: Path, allowed: Path, top: int | None) -> None:
    """Print as JSON what a search has found once this whole process has used so much CPU."""

    def watch(_: Solution) -> None:
        if time.process_time() >= seconds - STOPPING:
            raise KeyboardInterrupt

    words = Lexicon.load(secrets), Lexicon.load(allowed)
    found = solve(Wordle().start(5), *words, top=top, seconds=math.inf, jobs=1, progress=watch)
    print(json.dumps([found.value, [(o.opener, o.value, o.proved) for o in found.openers]]))


def ranking(data: Path, peer: Path | None) -> bool:
    """With no opener given: the best tree in the time of the peer's -n10, and the best openers."""
    secrets, allowed = data / "wordle-2023-secrets.txt", data / "wordle-2023-allowed.txt"
    command = [sys.executable, __file__, "within", secrets, allowed]
    timed(*command, 0)  # compiles the kernel if need be
    peer_seconds = USUAL_PEER_SECONDS
    if peer:
        output, peer_seconds = timed(peer, "-a", allowed, "-h", secrets, "-n10")
        theirs = re.findall(r"score = (\d+)", output)[-1]
        print(f"The peer finds {int(theirs):,} in {peer_seconds:.1f} s.")
    output, seconds = timed(*command, peer_seconds)
    value = json.loads(output)[0]
    print(f"Wordsleuth finds {value:,} in {seconds:.1f} s.")

    output, top_seconds = timed(*command, TOP_SECONDS, "--top", TOP)
    lines = (data / "selby-2023-top.txt").read_text().splitlines()
    best, found = dict(line.split() for line in lines[:TOP]), json.loads(output)[1]
    print("opener   total  proved  published")
    for opener, total, proved in found:
        print(f"{opener:7} {total:6} {proved!s:>7} {best.get(opener, '-'):>10}")
    shared = sum(opener in best for opener, _, _ in found)
    print(f"{shared} of the peer's {TOP} best openers in {top_seconds:.1f} s.")
    in_time = seconds <= peer_seconds and top_seconds <= TOP_SECONDS
    return in_time and value <= BEST_OF_2023 and shared >= TOP_TARGET


def long_search(data: Path, row: Row, seconds: float, tree: Path | None, checkpoint) -> bool:
    """Print each change of the bounds, then replay the tree."""
    secrets = Lexicon.load(data / f"{row.words}.txt")
    allowed = Lexicon.load(data / f"{row.words.replace('secrets', 'allowed')}.txt")
    shown, reached = None, math.inf

    def show(found: Solution) -> None:
        nonlocal shown, reached
        now, bounds = time.process_time(), (found.lower_bound, found.value)
        if bounds != shown:
            print(f"{now:7.1f} s  {bounds[0]} to {bounds[1]}  {found.opener}", flush=True)
        if found.value and found.value <= row.target and (found.proved or not row.needs_proof):
            reached = min(reached, now)
        shown = bounds

    def watch(found: Solution) -> None:
        show(found)
        if time.process_time() >= seconds:
            raise KeyboardInterrupt

    options = {"seconds": math.inf, "jobs": 1, "progress": watch, "checkpoint": checkpoint}
    found = solve(row.rules, secrets, allowed, goal=row.goal, notice=print, **options)
    show(found)
    print(f"{time.process_time():7.1f} s  proved: {found.proved}, {found.nodes:,} nodes")
    if tree:
        write_tree(tree, found.tree)
    played = arena(row.rules, TreeGuesser(found.tree, row.rules, allowed.__contains__), secrets)
    print(f"Replayed: total {played.total}, worst {played.worst}, {played.wins} wins.")
    print(f"The target of {row.target} took {reached:.1f} s of the {row.within} allowed.")
    return reached <= row.within and getattr(played, row.goal) == found.value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(dest="command", required=True)
    fixed, long = commands.add_parser("openers"), commands.add_parser("long")
    fixed.add_argument("data", type=Path)
    fixed.add_argument("--peer", type=Path)
    long.add_argument("data", type=Path)
    long.add_argument("row", choices=ROWS)
    long.add_argument("--seconds", type=float)
    long.add_argument("--tree", type=Path)
    long.add_argument("--checkpoint", type=Path)
    free, limited = commands.add_parser("ranking"), commands.add_parser("within")
    free.add_argument("data", type=Path)
    free.add_argument("--peer", type=Path)
    limited.add_argument("lists", type=Path, nargs=2)
    limited.add_argument("seconds", type=float)
    limited.add_argument("--top", type=int)
    given = parser.parse_args()
    if given.command == "within":
        return within(given.seconds, *given.lists, given.top)
    if given.command == "ranking":
        sys.exit(not ranking(given.data, given.peer))
    if given.command == "openers":
        sys.exit(not openers(given.data, given.peer))
    row = ROWS[given.row]
    seconds = given.seconds or row.within
    sys.exit(not long_search(given.data, row, seconds, given.tree, given.checkpoint))


if __name__ == "__main__":
    main()
