"""How many of a public text's words a language's built-in dictionary accepts.

The text is a CoNLL-U file, such as a Universal Dependencies treebank, whose tags tell the names.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wordsleuth import Pools


def ordinary_words(path: Path) -> Iterator[str]:
    """Yield the words as they are written, less names and what is tagged as foreign."""
    joined_until = 0
    for line in path.read_text("utf-8").splitlines():
        if not line[:1].isdecimal():
            joined_until = 0
            continue
        place, word, _, tag, _, features, *_ = line.split("\t")
        if "-" in place:  # a contraction, whose parts follow
            joined_until = int(place.partition("-")[2])
        elif float(place) <= joined_until:
            continue
        if word.isalpha() and tag not in ("PROPN", "X") and "Foreign=Yes" not in features:
            yield word.lower()


def main() -> None:
    """Print the share that is accepted, and the words that are not."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("text", type=Path)
    parser.add_argument("--length", type=int, default=5)
    options = parser.parse_args()
    pools = Pools.built_in(options.language, options.length)
    folded = map(pools.likely.alphabet.fold, ordinary_words(options.text))
    counts = Counter(word for word in folded if len(word) == options.length)
    refused = [word for word, _ in counts.most_common() if not pools.accepts(word)]
    running = 1 - sum(counts[word] for word in refused) / counts.total()
    distinct = 1 - len(refused) / len(counts)
    print(f"{running:.1%} of {counts.total():,} words, {distinct:.1%} of {len(counts):,} distinct")
    print("Refused:", *refused)


if __name__ == "__main__":
    main()
