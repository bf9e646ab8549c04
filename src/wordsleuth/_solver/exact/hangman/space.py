"""The arrays that the Hangman search reads and writes.

A set of letters is a 64-bit mask, the commonest letter lowest. A *cluster* is a set of words that
are equal but for one letter (`_ill`), and is stored as the mask of that letter's values.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsleuth._errors import WordListError
from wordsleuth._solver.exact.jit.cache import Cache, random_keys
from wordsleuth._text import Message, say
from wordsleuth._words.lexicon import are_separators

Longs = NDArray[np.int64]
Members = NDArray[np.uint32]

MOST_LETTERS, LETTER_BITS = 64, 6
_TOO_MANY = Message(
    "An exact Hangman search handles {most} different letters at most: "
    "the words of this length have {used}."
)
KEY, TALLY = range(2)
"""The two hashes of a word. Those of a set of words are their sums."""
COUNT_MASK = (1 << 24) - 1
"""These bits of a word's `TALLY` hold 1, so that the same sum also counts the words."""


class Space(NamedTuple):
    """One thread's view of a search."""

    letters: Longs
    """By word: the mask of its letters."""
    spelled: NDArray[np.uint8]
    """By word: each of its letters once, padded with `MOST_LETTERS`."""
    places: Longs
    """By letter and word: the clue."""
    hashes: Longs
    """By word: `KEY` and `TALLY`."""
    clusters: Longs
    """By word: its clusters, the largest first, then at least one 0."""
    mates: Longs
    """By word: a part of its largest cluster. No word is in two of these parts."""
    cache: Cache

    meter: Longs
    sums: Longs
    """By depth and letter: the hashes of the candidates that have the letter."""
    paths: NDArray[np.uint8]
    """By word and depth: one more than the letter guessed, then zeros."""
    floors: Longs
    """By depth and place among the candidates: a lower bound for the family that starts there."""


def number_letters(codes: NDArray[np.uint32]) -> tuple[str, NDArray[np.uint8]]:
    """Return the letters of words of one shape, commonest first, and the words in their numbers."""
    codes = codes[:, ~are_separators(codes[0])]  # separators show from the start
    uses = np.bincount(codes.ravel())
    used = np.argsort(-uses, kind="stable")[: np.count_nonzero(uses)]
    if len(used) > MOST_LETTERS:
        raise WordListError(say(_TOO_MANY, most=MOST_LETTERS, used=len(used)))
    numbers = np.zeros(len(uses), np.uint8)
    numbers[used] = np.arange(len(used))
    return "".join(map(chr, used)), numbers[codes]


def shared_space(words: NDArray[np.uint8], cache: Cache) -> Space:
    """Return the tables for words given as letter numbers, without scratch arrays."""
    count, length = words.shape
    every = np.arange(count)
    places = np.zeros((int(words.max()) + 1, count), np.int64)
    letters = np.zeros(count, np.int64)
    spelled = np.full((count, length), MOST_LETTERS, np.uint8)
    for place, column in enumerate(words.T):
        places[column, every] |= np.int64(1) << place
        spelled[every, np.bitwise_count(letters.view(np.uint64))] = column
        letters |= np.int64(1) << column
    distinct = np.bitwise_count(letters.view(np.uint64))
    spelled[np.arange(length) >= distinct[:, None]] = MOST_LETTERS
    hashes = random_keys(count, seed=1)
    hashes[:, TALLY] = hashes[:, TALLY] & ~COUNT_MASK | 1
    spelled = np.ascontiguousarray(spelled[:, : distinct.max()])
    clusters, mates = find_clusters(words, every)
    unset: Any = None
    return Space(letters, spelled, places, hashes, clusters, mates, cache, *[unset] * 4)


def with_scratch(shared: Space, meter: Longs, size: int) -> Space:
    """Return a space that one thread may search `size` candidates in."""
    depths = len(shared.places) + 1  # every guess uses up a letter
    return shared._replace(
        meter=meter,
        sums=np.empty((depths, MOST_LETTERS + 1, 2), np.int64),
        paths=np.zeros((len(shared.letters), depths), np.uint8),
        floors=np.empty((depths, size), np.int64),
    )


def find_clusters(words: NDArray[np.uint8], chosen: NDArray[np.intp]) -> tuple[Longs, Longs]:
    """Return `Space.clusters` and `Space.mates` as if only the `chosen` words were listed."""
    owners, bits, patterns = _blanked(words[chosen])
    order = np.argsort(patterns)
    owners, bits, patterns = chosen[owners[order]], bits[order], patterns[order]
    is_first = np.concatenate([[True], patterns[1:] != patterns[:-1]])
    cluster = np.cumsum(is_first) - 1
    masks = np.bitwise_or.reduceat(bits, np.flatnonzero(is_first))
    sizes = np.bincount(cluster)[cluster]

    # Give each word its clusters of two or more, the largest first.
    kept = np.flatnonzero(sizes > 1)
    kept = kept[np.argsort(owners[kept] * (MOST_LETTERS + 1) - sizes[kept], kind="stable")]
    owners, bits, cluster = owners[kept], bits[kept], cluster[kept]
    ranks = np.arange(len(kept)) - np.searchsorted(owners, owners)
    clusters = np.zeros((len(words), ranks.max(initial=0) + 2), np.int64)
    clusters[owners, ranks] = masks[cluster]

    largest = ranks == 0
    parts, mates = np.zeros_like(masks), np.zeros(len(words), np.int64)
    np.bitwise_or.at(parts, cluster[largest], bits[largest])
    mates[owners[largest]] = parts[cluster[largest]]
    return clusters, mates


def _blanked(words: NDArray[np.uint8]) -> tuple[NDArray[np.intp], Longs, Longs]:
    """Return each word and letter of it: the word's row, the letter's bit, a hash of the rest."""
    count, length = words.shape
    keys = random_keys(length * MOST_LETTERS, seed=2)[:, KEY].reshape(length, MOST_LETTERS)
    shares = np.zeros((int(words.max()) + 1, count), np.int64)
    for place, column in enumerate(words.T):
        shares[column, np.arange(count)] += keys[place, column]
    letters, owners = np.nonzero(shares)
    return owners, np.int64(1) << letters, shares.sum(axis=0)[owners] - shares[letters, owners]
