"""How strong and how quick `best` is, beside a plain baseline in the same run.

Usage: python benchmarks/guessers.py DATA [hint] [jotto] [wordle] [answers] [hangman] [unknown]

DATA holds jotto-2845.txt, wordle-secrets.txt, wordle-allowed.txt, answers-2296.txt,
answers-3109.txt, american.txt, unknown-train.txt and unknown-test.txt.
Times are CPU seconds. The exit status is 1 if `best` misses a target of
strength; times depend on the machine, and are only shown.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

from wordsleuth._arena.play import arena
from wordsleuth._players.guessers import BestGuesser, EntropyGuesser, Guesser
from wordsleuth._rules.registry import make_rules
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools


class CommonestLetter(Guesser):
    """Guesses the letter that most candidates hold, or most of the list if none fits."""

    def __init__(self, pools):
        self.words = pools.likely
        self.overall = Counter(letter for word in self.words for letter in set(word))

    def choose(self, position):
        letters = position.rules.options(position, self.words)
        if not (candidates := position.candidates(self.words)):
            return max(letters, key=self.overall.__getitem__)
        table = position.rules.clue_table(letters, candidates)
        return letters[np.count_nonzero(table, axis=1).argmax()]


def load(data, name):
    return Lexicon((data / f"{name}.txt").read_text("utf-8").split())


def compare(title, game, baseline, pools, secrets):
    """Print how the baseline and `best` do, and return the result of `best`."""
    print(f"\n{title}, {len(secrets):,} secrets")
    for kind in (baseline, BestGuesser):
        # A copy of the lists, so that the second guesser finds nothing in a cache.
        fresh = Pools(Lexicon(pools.likely), Lexicon(pools.dictionary))
        start = time.process_time()
        result = arena(make_rules(game), kind(fresh), secrets)
        print(
            f"  {kind.__name__:16} total {result.total:7,}  worst {result.worst:2}  "
            f"wins {result.wins:6,} ({result.wins / result.games:.2%})  "
            f"{time.process_time() - start:.1f} s",
            flush=True,
        )
    return result


def target(text, is_met):
    print(f"  target: {text}: {'met' if is_met else 'MISSED'}", flush=True)
    return is_met


def jotto(data):
    words = load(data, "jotto-2845")
    best = compare("Jotto, jotto-2845", "jotto", EntropyGuesser, Pools(words), words)
    return target("19,100 guesses or fewer", best.total <= 19_100)


def wordle(data):
    pools = Pools(load(data, "wordle-secrets"), load(data, "wordle-allowed"))
    best = compare("Wordle, the original lists", "wordle", EntropyGuesser, pools, pools.likely)
    return target("7,930 or fewer, no loss", best.total <= 7_930 and best.wins == best.games)


def answers(data):
    """Play published answers knowing only the built-in words, with their chances and without."""
    pools, rules, met = Pools.english(5), make_rules("wordle"), []
    for name, mean, most_lost in ("answers-2296", 3.54, 3), ("answers-3109", 3.73, 20):
        print(f"\nWordle, {name} knowing the built-in words")
        for label, known in ("equal chances", pools.even), ("best", pools):
            start = time.process_time()
            result = arena(rules, BestGuesser(known), load(data, name))
            lost, seconds = result.games - result.wins, time.process_time() - start
            print(f"  {label:16} mean {result.mean:.3f}  lost {lost}  {seconds:.1f} s", flush=True)
        met.append(target(f"{mean}, {most_lost} lost", result.mean <= mean and lost <= most_lost))
    refused = sum(not pools.accepts(word) for word in load(data, "wordle-allowed"))
    return target(f"{refused} allowed guesses refused, of 320 at most", refused <= 320) and all(met)


def hangman(data):
    words = load(data, "american")
    best = compare("Hangman, american", "hangman", CommonestLetter, Pools(words), words)
    return target("more than 59,175 wins", best.wins > 59_175)


def unknown(data):
    pools, secrets = Pools(load(data, "unknown-train")), load(data, "unknown-test")
    title = "Hangman, unknown-test knowing unknown-train"
    best = compare(title, "hangman", CommonestLetter, pools, secrets)
    return target("71% wins or more", best.wins >= 0.71 * best.games)


def usage(*arguments):
    """Return the CPU time and peak memory of a Python process; on Windows, its wall time."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        if hasattr(os, "wait4"):
            _, status, used = os.wait4(process.pid, 0)
            megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            report = f"{used.ru_utime + used.ru_stime:.2f} s  {megabytes:.0f} MB"
        else:
            status = process.wait()
            report = f"{time.perf_counter() - start:.2f} s by the clock"
    if status:
        sys.exit(f"Failed: {' '.join(arguments)}")
    return report


def hint(data):
    print("\nhint, the whole process, at the first position of the built-in lists")
    print(f"  {'importing NumPy and Typer':32} {usage('-c', 'import numpy, typer')}")
    commands = ["wordle", "wordle --hard", "jotto"]
    commands += [f"hangman --length {length}" for length in (3, 5, 7, 9, 12)]
    commands += [f"{game} --length 8 --inflected" for game in ("wordle", "jotto")]
    for command in commands:
        print(f"  {command:32} {usage('-m', 'wordsleuth', 'hint', *command.split())}", flush=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as fresh:
        command = [
            sys.executable,
            "-m",
            "wordsleuth",
            "hint",
            "jotto",
            "fruit=1",
            "snake=2",
            "piano=3",
        ]
        for label, more in ("nothing compiled", []), ("the same, with --wait", ["--wait"]):
            start, cold = time.perf_counter(), os.environ | {"NUMBA_CACHE_DIR": fresh}
            subprocess.run([*command, *more], env=cold, capture_output=True, check=True)
            print(f"  {label:32} {time.perf_counter() - start:.1f} s by the clock", flush=True)
    return True


# `hint` comes first: on Linux a child's peak memory starts from its parent's.
PARTS = {part.__name__: part for part in (hint, jotto, wordle, answers, hangman, unknown)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder of word lists")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    given = parser.parse_args()
    if strangers := set(given.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(strangers))}")
    met = [part(given.data) for name, part in PARTS.items() if name in (given.parts or PARTS)]
    sys.exit(not all(met))
