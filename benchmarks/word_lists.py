"""Loading word lists: time and memory at two sizes, beside a plain Python loop.

python benchmarks/word_lists.py DATA_FOLDER    (the folder holds enable.txt)
"""

import argparse
import gzip
import json
import subprocess
import sys
import tempfile
import time
import tracemalloc
import warnings
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from wordsleuth import Lexicon, WordListWarning

SIZE = 250_000
ROUNDS = 3
CYRILLIC = str.maketrans(ascii_lowercase, "абвгдежзиклмнопрстуфхцчшщы")
FORMS = {
    "clean.txt": lambda words: "\n".join(words),
    "windows-capitals.txt": lambda words: "\r\n".join(map(str.title, words)),
    "names-possessives.txt": lambda words: "\n".join(
        word.title() + "'s" if n % 3 == 0 else word for n, word in enumerate(words)
    ),
    "russian.txt": lambda words: "\n".join(words).translate(CYRILLIC),
    "numbered.txt": lambda words: "\n".join(f"{n}. {word}" for n, word in enumerate(words, 1)),
    "counts.txt": lambda words: "\n".join(f"{word} {n}" for n, word in enumerate(words)),
    "hints.csv": lambda words: "Word,Hint\n" + "\n".join(f"{w},ends in {w[-1]}" for w in words),
    "quoted.csv": lambda words: "Word,Hint\n" + "\n".join(f'"{w}","one, two"' for w in words),
    "stems.dic": lambda words: f"{len(words)}\n" + "\n".join(f"{word}/SM" for word in words),
    "list.json": json.dumps,
    "clean.txt.gz": lambda words: "\n".join(words),
}


def plain_loop(path: Path) -> list[str]:
    """The baseline: one word a line, in lower case, without repeats."""
    with path.open(encoding="utf-8") as lines:
        return list(dict.fromkeys(w for line in lines if (w := line.strip().lower()).isalpha()))


def distinct_words(base: list[str], number: int) -> list[str]:
    """Return real words with two letters added, so that both sizes have the same word lengths."""
    endings = map("".join, product(ascii_lowercase, repeat=2))
    return list(islice((word + ending for ending in endings for word in base), number))


def measure_here(path: Path, reader: str) -> None:
    """Print the words, CPU seconds or peak megabytes of one load in this fresh process."""
    load = plain_loop if reader == "baseline" else Lexicon.load
    warnings.simplefilter("ignore", WordListWarning)
    start = time.process_time()
    size = len(load(path))
    seconds = time.process_time() - start
    megabytes = 0.0
    if reader == "memory":
        tracemalloc.start()
        load(path)
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    print(json.dumps([seconds, megabytes, size]))


def measure(path: Path, reader: str = "wordsleuth", rounds: int = ROUNDS) -> list[float]:
    command = [sys.executable, __file__, str(path), "--measure", reader]
    return min(json.loads(subprocess.check_output(command)) for _ in range(rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        measure_here(arguments.data, arguments.measure)
        return
    base = (arguments.data / "enable.txt").read_text().split()
    with tempfile.TemporaryDirectory() as folder:
        results = []
        print(f"CPU seconds, best of {ROUNDS}; peak memory allocated while loading")
        for size in (SIZE, 10 * SIZE):
            (path := Path(folder, "clean.txt")).write_text("\n".join(distinct_words(base, size)))
            seconds, _, words = measure(path)
            megabytes, baseline = measure(path, "memory", 1)[1], measure(path, "baseline")[0]
            results.append((seconds, megabytes))
            print(
                f"{words:>9,} words {seconds:6.2f} s {megabytes:5.0f} MB  (loop {baseline:.2f} s)"
            )
        (time_1, memory_1), (time_10, memory_10) = results
        print(
            f"Ten times the words: {time_10 / time_1:.1f}x time, {memory_10 / memory_1:.1f}x memory"
        )
        words = distinct_words(base, SIZE)
        for name, form in FORMS.items():
            data = form(words).encode()
            (path := Path(folder, name)).write_bytes(gzip.compress(data) if ".gz" in name else data)
            seconds, _, found = measure(path)
            print(f"{name:22} {seconds:6.2f} s {found:>9,} words")


if __name__ == "__main__":
    main()
