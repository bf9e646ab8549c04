"""Taking a long list a part at a time."""

import numpy as np

from wordsleuth._words.lexicon import Lexicon

_BULK = 0.96
_ALWAYS_KEPT = 60


def sample_of(words: Lexicon, count: int) -> Lexicon:
    """Return at most `count` words, spread evenly over the list."""
    return words if len(words) <= count else words.take(np.arange(count) * len(words) // count)


def typical(words: Lexicon, count: int) -> Lexicon:
    """Return at most `count` words that can stand for the list as equally likely ones."""
    if words.weights is None:
        return sample_of(words, count)
    running = words.weights.cumsum()
    marks = (np.arange(count) + 0.5) * running[-1] / count
    return words.take(np.unique(running.searchsorted(marks))).weighted(None)


def bulk_of(words: Lexicon) -> Lexicon:
    """Return a list, whose likeliest come first, without a long tail that has hardly any chance.

    The weights are scaled so that the first is 1, and dropped if all are the same.
    """
    if words.weights is None:
        return words
    weights = (words.weights / words.weights[0]).clip(1e-12)
    running = weights.cumsum()
    count = min(len(words), max(_ALWAYS_KEPT, 1 + int(running.searchsorted(_BULK * running[-1]))))
    return words.take(np.arange(count)).weighted(None if weights[-1] == 1 else weights[:count])


def blocks(words: Lexicon, size: int) -> list[tuple[slice, Lexicon]]:
    """Return `words` in runs of at most `size`, each with its place among them."""
    spans = [slice(start, start + size) for start in range(0, len(words), size)]
    return [(span, words.take(np.arange(*span.indices(len(words))))) for span in spans]
