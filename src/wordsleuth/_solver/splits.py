"""Measuring how guesses divide the candidates into families, for thousands of guesses at once."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsleuth._rules.base import Clues
from wordsleuth._words.lexicon import Lexicon, Weights

Scores = NDArray[np.float64]
Sizes = NDArray[np.floating[Any]]
Indexes = NDArray[np.intp]

_FEW_CLUES = 16
_FEW_WORDS = 40
_FEW_WEIGHTS = 16
_MOST_BINS = 1024
_SLICE = 1 << 18  # cells that stay in the processor's cache


class Choices(NamedTuple):
    """Guesses, the preferred ones first, and a table of clues with a row for each candidate."""

    guesses: Lexicon
    table: Clues
    legal: NDArray[np.bool_]
    hits: NDArray[Any]
    """For each guess, the weight of the candidates that it is or, for a letter, is in."""

    def best(self, scores: Scores, count: int) -> Indexes:
        """Return the columns of the `count` legal guesses with the lowest scores."""
        columns = lowest(np.where(self.legal, scores, np.inf), count)
        return columns[self.legal[columns]]


def over_families(table: Clues, weight: Scores, combine: np.ufunc = np.add) -> Scores:
    """Return for each guess the sum (or the `np.maximum`) of `weight[size]` over its families.

    `table` has a row of clues for each candidate and a column for each guess. `weight[0]` is 0.
    """
    words, guesses = table.shape
    step = max(64, _SLICE // words)
    if guesses > step:
        slices = (table[:, start : start + step] for start in range(0, guesses, step))
        return np.concatenate([over_families(part, weight, combine) for part in slices])
    scores: Scores
    if (clues := int(table.max()) + 1) <= min(_FEW_CLUES, words):
        every_clue = np.arange(clues, dtype=table.dtype)[:, None, None]
        scores = combine.reduce(weight.take(_matches(table == every_clue, words)))
    elif words <= _FEW_WORDS:
        if combine is np.add:  # each member of a family carries its share
            weight = weight[: words + 1] / np.arange(words + 1).clip(1)
        scores = combine.reduce(weight.take(_matches(table == table[:, None], words)))
    else:
        scores = _by_sorting(table, weight, combine)
    return scores


def over_members(table: Clues, weights: Weights, cost: Callable[[Sizes], Sizes]) -> Scores:
    """Return for each guess the sum of each candidate's weight times the `cost` of its family.

    A member measures its family in its own weight, which gives the size if all weigh the same.
    """
    words, guesses = table.shape
    step = max(64, _SLICE // 4 // max(words, 64))
    if guesses > step:
        slices = (table[:, start : start + step] for start in range(0, guesses, step))
        return np.concatenate([over_members(part, weights, cost) for part in slices])
    own = weights.astype(np.float32)
    if words <= _FEW_WEIGHTS:
        totals = np.einsum("j,jig->ig", own, (table == table[:, None]).astype(np.float32))
    else:
        table = table if table.max() < _MOST_BINS else _relabelled(table)
        bins = table.astype(np.intp) + np.arange(guesses) * (int(table.max()) + 1)
        totals = np.bincount(bins.ravel(), weights.repeat(guesses)).take(bins).astype(np.float32)
    scores: Scores = np.einsum("i,ig->g", weights, cost(totals / own[:, None]))
    return scores


def _relabelled(table: Clues) -> Clues:
    """Return the same families, with each guess's clues numbered from 0."""
    order = table.argsort(axis=0)
    ordered, labels = np.take_along_axis(table, order, 0), np.zeros(table.shape, np.uint32)
    np.put_along_axis(labels, order[1:], (ordered[1:] != ordered[:-1]).cumsum(axis=0), 0)
    return labels


def _matches(equal: NDArray[np.bool_], most: int) -> NDArray[Any]:
    counts: NDArray[Any] = equal.view(np.uint8).sum(axis=1, dtype=np.min_scalar_type(most))
    return counts


def _by_sorting(table: Clues, weight: Scores, combine: np.ufunc) -> Scores:
    words = len(table)
    # NumPy sorts 32 bits with vector instructions on more processors than it does 8 or 16.
    rows = table.T.astype(np.promote_types(table.dtype, np.uint32), order="C")
    rows.sort()
    clues = rows.ravel()
    is_start = np.ones(clues.size + 1, bool)
    np.not_equal(clues[1:], clues[:-1], out=is_start[1:-1])
    is_start[::words] = True
    starts = np.flatnonzero(is_start)
    first_of_guess = starts.searchsorted(np.arange(0, clues.size, words))
    scores: Scores = combine.reduceat(weight.take(starts[1:] - starts[:-1]), first_of_guess)
    return scores


def bits_left(sizes: Scores) -> Scores:
    """Return for each size of family the bits that its members still hide, added up."""
    bits: Scores = sizes * np.log2(sizes.clip(1))
    return bits


def grouped(clues: Clues, members: Indexes) -> list[Indexes]:
    """Return `members`, one for each of `clues`, divided into families that keep their order."""
    order = clues.argsort(kind="stable")
    clues, members = clues[order], members[order]
    ends = [*((clues[1:] != clues[:-1]).nonzero()[0] + 1).tolist(), len(clues)]
    return [members[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def lowest(scores: Scores, count: int) -> Indexes:
    """Return the indexes of the `count` lowest scores in order, the earlier first among equals."""
    scores = scores.round(6)  # sums taken in another order must still tie
    near = np.arange(len(scores))
    if count < len(scores):
        near = np.flatnonzero(scores <= np.partition(scores, count)[count])
    return near[scores[near].argsort(kind="stable")[:count]]
