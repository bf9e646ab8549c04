"""Taking a long list a part at a time."""

import numpy as np

from wordsleuth._words.lexicon import Lexicon


def sample_of(words: Lexicon, count: int) -> Lexicon:
    """Return at most `count` words, spread evenly over the list."""
    return words if len(words) <= count else words.take(np.arange(count) * len(words) // count)


def blocks(words: Lexicon, size: int) -> list[tuple[slice, Lexicon]]:
    """Return `words` in runs of at most `size`, each with its place among them."""
    spans = [slice(start, start + size) for start in range(0, len(words), size)]
    return [(span, words.take(np.arange(*span.indices(len(words))))) for span in spans]
