"""Start-up of the classic games, and the evil host's first answer, each beside its baseline.

python benchmarks/classic.py DATA_FOLDER    (the folder holds enable.txt)
"""

import argparse
import random
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import psutil

from wordsleuth import EvilHost, Hangman, Lexicon

ROUNDS = 15
PROMPTS = {
    "hangman": (b"", b"Enter a letter: "),
    "evil-hangman": (b"8\n6\n", b"Guess a letter:"),  # past its questions, with the words loaded
    "jotto-play": (b"", b"guess: "),
    "jotto-guess": (b"", b"in common? "),
}


def to_prompt(program: str) -> tuple[float, float]:
    """Return the seconds and the megabytes that a classic game takes to ask for its first move."""
    typed, prompt = PROMPTS[program]
    command = [sys.executable, "-m", "wordsleuth", "classic", program]
    start, shown = time.perf_counter(), b""
    with psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        game.stdin.write(typed)
        while prompt not in shown:
            shown += game.stdout.read(4096) or sys.exit(f"{program} ended early")
        measured = time.perf_counter() - start, game.memory_info().rss / 1e6
        game.communicate()
    return measured


def seconds(work, *arguments) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def start_up() -> None:
    baseline, games = [], defaultdict(list)
    for _ in range(ROUNDS):
        baseline.append(seconds(subprocess.check_call, [sys.executable, "-c", "import numpy"]))
        for program in PROMPTS:
            games[program].append(to_prompt(program))
    print(f"import numpy: {median(baseline) * 1000:.0f} ms")
    for program, runs in games.items():
        wall, memory = map(median, zip(*runs, strict=True))
        print(f"{program}: {wall * 1000:.0f} ms, {wall / median(baseline):.2f}x, {memory:.0f} MB")


def plain_answer(words: list[str]) -> list[str]:
    families = defaultdict(list)
    for word in words:
        families["".join(letter if letter == "e" else "_" for letter in word)].append(word)
    return max(families.values(), key=len)


def evil_answer(words: Lexicon) -> Lexicon:
    """Open, answer and narrow, with nothing yet known about the words."""
    host = EvilHost(words)
    position = host.start(Hangman())
    return host.candidates(position.play("e", host.answer(position, "e")))


def first_answer(words: list[str]) -> float:
    assert list(evil_answer(Lexicon(words))) == plain_answer(words)
    runs = [(seconds(plain_answer, words), seconds(evil_answer, Lexicon(words))) for _ in range(9)]
    plain, evil = map(median, zip(*runs, strict=True))
    times = f"loop {plain * 1000:.1f} ms, host {evil * 1000:.2f} ms"
    print(f"{len(words):,} words: {times}, {plain / evil:.1f}x")
    return evil


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    start_up()
    words = [word for word in (data / "enable.txt").read_text().split() if len(word) == 8]
    lot, larger = random.Random(1), dict.fromkeys(words)
    while len(larger) < 10 * len(words):  # halves of real words keep the letters' frequencies
        larger[lot.choice(words)[:4] + lot.choice(words)[4:]] = None
    small, large = first_answer(words), first_answer("\n".join(larger).split())
    print(f"ten times the words take {large / small:.1f} times as long")


if __name__ == "__main__":
    main()
