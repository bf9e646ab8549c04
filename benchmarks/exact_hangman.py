"""The exact Hangman search beside the C++ baseline, and the diabolical host against its clock.

python benchmarks/exact_hangman.py solve DATA_FOLDER [BASELINE]
python benchmarks/exact_hangman.py host [--games N]

The folder holds american.txt and enable.txt. BASELINE is a program that takes a word file and a
length, and prints JSON with `value`. The exit status is 1 if a target is missed.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path

from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players import diabolical
from wordsleuth._solver.exact.analyst import Analyst
from wordsleuth._solver.exact.model import Meter
from wordsleuth._words import english
from wordsleuth._words.english import VOCABULARIES
from wordsleuth._words.sources import built_in

KNOWN = {
    "american": (15, 14, 13, 12, 11, 10, 7, 5, 4, 3, 3, 2, 2, 2),
    "enable": (14, 17, 16, 15, 12, 11, 8, 6, 5, 6, 4, 4, 3, 2),
}
"""The fewest misses that can be guaranteed, from two letters up."""
SPEED_UP = 5
BY_FREQUENCY = "etaoinshrdlcumwfgypbvkjxqz"


def timed(*command) -> tuple[dict, float]:
    """Return a program's JSON, and the CPU seconds of its whole process."""
    # An installed package has its bytecode cached.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    before = os.times()
    output = subprocess.check_output(list(map(str, command)), env=environment)
    after = os.times()
    return json.loads(output), sum(after[2:4]) - sum(before[2:4])


def solve(words: Path, length: int) -> tuple[dict, float]:
    options = ["--goal", "worst", "--jobs", 1, "--json", "--words", words, "--length", length]
    return timed(sys.executable, "-m", "wordsleuth", "solve", "hangman", *options)


def against_the_baseline(data: Path, baseline: Path | None) -> bool:
    solve(data / "american.txt", 15)  # compiles the kernel if need be
    ours = theirs = 0.0
    all_right = True
    print("list      length  misses  proved      nodes  seconds  baseline")
    for name, values in KNOWN.items():
        for length, value in enumerate(values, 2):
            words = data / f"{name}.txt"
            found, seconds = solve(words, length)
            peer, peer_seconds = timed(baseline, words, length) if baseline else (found, 0.0)
            all_right &= found["proved"] and found["value"] == peer["value"] == value
            ours, theirs = ours + seconds, theirs + peer_seconds
            print(
                f"{name:9} {length:6} {found['value']:7} {found['proved']!s:>7} "
                f"{found['nodes']:10,} {seconds:8.2f} {peer_seconds:9.2f}",
                flush=True,
            )
    print(f"In all {ours:.1f} s. Every value is {'right' if all_right else 'NOT right'}.")
    if baseline:
        print(f"The baseline takes {theirs:.1f} s, {theirs / ours:.1f} times as long.")
    return all_right and (not baseline or theirs >= SPEED_UP * ours)


def untried(game) -> list[str]:
    return [letter for letter in BY_FREQUENCY if letter not in game.position.guesses]


def commonest(game, _) -> str:
    holders = Counter(c for word in game.host.candidates(game.position) for c in set(word))
    return max(untried(game), key=holders.__getitem__)


def perfect(game, lot) -> str:
    """Play a strategy that wins if one is found, by a search that the host does not share."""
    analyst, meter = Analyst(game.position, game.pools.likely), Meter(300_000)
    node, lives = analyst.node(game.position), game.position.left
    if len(node.members) == 1:
        return commonest(game, lot)
    greedy = analyst.kernel.search(node, lives, 0, meter)
    if greedy.upper < lives:
        return greedy.guess
    return analyst.kernel.search(node, lives, None, meter).guess or greedy.guess


def ordinary(game, lot) -> str:
    return lot.choice(untried(game)[:4])


def perverse(game, lot) -> str:
    """Mix good letters with rare ones and whole words, to reach positions that are on the edge."""
    word = lot.choice(list(game.host.candidates(game.position)))
    letters = untried(game)
    return lot.choice([*[commonest(game, lot)] * 3, lot.choice(letters), letters[-1], word])


def play(source, length, lives, guesser, seed) -> list[tuple[float, bool]]:
    """Return the CPU seconds of each answer and whether it was proved, from an empty cache."""
    game, lot = (
        new_game(Settings("hangman", "diabolical", length, lives), source),
        random.Random(seed),
    )
    diabolical.shelf.clear()
    diabolical.warm_up(game.host, game.position, print)
    answers = []
    while not game.is_over:
        guess, start = guesser(game, lot), time.process_time()
        game.guess(guess)
        answers.append((time.process_time() - start, game.host.proved))
    return answers


def against_the_clock(games: int) -> bool:
    sources = {name: [built_in(name)] for name in VOCABULARIES}
    sources["themes"] = [built_in(theme=theme) for theme in english.themes()]
    players = [(perfect, 0), (commonest, 0), *product([ordinary, perverse], range(games))]
    unproved = 0
    print("list     answers  unproved  mean ms  slowest ms  (length, lives, guesser)")
    for name, group in sources.items():
        answers = [
            (seconds, proved, (length, lives, guesser.__name__))
            for source, length in product(group, range(1, 65))
            if source.pools(length, wide=True).likely
            for lives, (guesser, seed) in product(range(1, 9), players)
            for seconds, proved in play(source, length, lives, guesser, f"{seed} {length} {lives}")
        ]
        slowest, _, where = max(answers)
        mean, failed = sum(a[0] for a in answers) / len(answers), sum(not a[1] for a in answers)
        print(
            f"{name:8} {len(answers):7,} {failed:9} {mean * 1e3:8.1f} {slowest * 1e3:11.0f} ", where
        )
        unproved += failed
    return not unproved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parts = parser.add_subparsers(dest="part", required=True)
    solving, hosting = parts.add_parser("solve"), parts.add_parser("host")
    solving.add_argument("data", type=Path)
    solving.add_argument("baseline", type=Path, nargs="?")
    hosting.add_argument("--games", type=int, default=2, help="for each random guesser and setting")
    given = parser.parse_args()
    if given.part == "solve":
        sys.exit(not against_the_baseline(given.data, given.baseline))
    sys.exit(not against_the_clock(given.games))


if __name__ == "__main__":
    main()
