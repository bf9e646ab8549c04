"""The arrays that the word-game search reads and writes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsleuth.solver.exact.cache import Cache

Ints = NDArray[np.int32]
Longs = NDArray[np.int64]

WINNING = 0
"""The label of the clue that a secret earns from itself. Each guess numbers its others from 1."""

START, SIZE, LOWER, KEY, CHECK, SCANNED = range(6)
"""The columns of `Space.groups`."""


class Board(NamedTuple):
    """A table of clue labels with a row for each secret and a column for each guess.

    Column i is the word of row i. Rows are padded to whole vectors with guesses that tell nothing.
    """

    clues: NDArray[Any]
    stride: int
    words: Ints
    """The guess in each column, by its number in the whole list."""
    free: int
    """Where the unused part of `Space.arena` begins."""


class Space(NamedTuple):
    """One thread's view of a search. A first axis called `depth` has a row for each guess made."""

    clues: NDArray[Any]
    """The board of all secrets and guesses."""
    stride: int
    numbers: Ints
    """0, 1, 2... for every guess."""
    branching: int
    """The most groups that one guess makes, not counting its own word."""
    floor: Ints
    """By size: the total of a tree in which every guess is a candidate and makes that many."""
    capacity: Ints
    """By guesses left: the size of such a tree."""
    estimate: Ints
    """By size: the usual total, in sixteenths of a guess. It only orders the guesses."""
    features: NDArray[np.int16]
    """For each Wordle guess: its (letter, place) and (letter, nth copy) pairs, numbered from 1."""
    feature_bits: Longs
    """The same as bit masks."""
    hard: int
    any_will_do: int
    """Whether the first strategy within the guess limit ends the search."""
    keys: Longs
    """A pair of random numbers for each secret."""
    salts: Longs
    """Random pairs for the guesses left, and for the words of a hard-mode mask."""
    cache: Cache

    meter: Longs
    effort: int
    exact_up_to: int
    """The largest group in which every guess is tried."""
    widths: Ints
    """By size: how many guesses are tried in larger groups."""
    hopes: Ints
    """By size: the least that a larger group is assumed to cost."""

    required: Longs
    """By depth: the features that hard mode demands."""
    bounds: Ints
    """By depth and column: a lower bound on the total with that guess."""
    ranks: Ints
    """By depth and column: lowest for the guess to try first."""
    shortlist: Longs
    grouped: Ints
    """By depth: the candidates, group after group."""
    groups: Longs
    """By depth: the groups that are not settled yet."""
    words: Ints
    """By depth: the columns of a pruned board."""
    arena: NDArray[Any]
    """The clues of the pruned boards, stacked."""
    offsets: Longs
    labels: Ints
    tally: Ints
    """A count for each label, all zero between uses."""
    counts: NDArray[np.uint16]
    """By label and lane: the size of a group."""
    heads: Ints
    links: Ints
    aliases: Ints
    columns: Ints
    owners: NDArray[np.uint8]
    """By feature: a bit for each kept guess that has it."""
