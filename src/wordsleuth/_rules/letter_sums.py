"""A quick table for clues that are sums, with one share for each different letter of the guess."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordsleuth._rules.base import Clues
from wordsleuth._words.lexicon import Codes, Lexicon

Masks = NDArray[np.uint16]
Share = Callable[[Masks, Masks], Clues]
"""Gives what a letter adds to the clue, from masks of its places in the guess and the secret."""
_CELLS_IN_CACHE = 1 << 18
_WORTH_KEEPING = 4000


def summed_table(guesses: Lexicon, secrets: Lexicon, share: Share, highest: int) -> Clues:
    """Return the sum of the shares, at most `highest`, for each guess (a row) and secret."""
    length = secrets.codes.shape[1]
    kind = np.min_scalar_type(highest)
    table = np.zeros((len(guesses), len(secrets)), kind)
    if not table.size:
        return table
    # Thousands of guesses are made of a few hundred (letter, places) pairs: score each once.
    pairs, pairs_of_guess = (_pairs if len(guesses) < _WORTH_KEEPING else _kept_pairs)(guesses)
    letters, letter_of_pair = np.unique(pairs >> 16, return_inverse=True)
    in_secret = np.zeros((len(letters), len(secrets)), np.uint16)
    for column in secrets.codes.T[::-1]:
        in_secret += in_secret
        in_secret += column == letters[:, None].astype(np.uint32)
    in_guess = pairs.astype(np.uint16)[:, None]
    shares = share(in_guess, in_secret[letter_of_pair]).astype(kind)
    step = max(1, _CELLS_IN_CACHE // len(secrets))
    for start in range(0, len(guesses), step):
        for pair in pairs_of_guess.reshape(-1, length)[start : start + step].T:
            table[start : start + step] += shares[pair]
    return table


def _pairs(guesses: Lexicon) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    return np.unique(_letter_places(guesses.codes), return_inverse=True)


_kept_pairs = lru_cache(maxsize=4)(_pairs)


def _letter_places(codes: Codes) -> NDArray[np.int64]:
    """Return `letter << 16 | places` at the first copy of each letter of each word, else 0."""
    bits = 1 << np.arange(codes.shape[1])
    masks = (codes[:, :, None] == codes[:, None, :]) @ bits
    return np.where(masks & (bits - 1), 0, codes.astype(np.int64) << 16 | masks)
