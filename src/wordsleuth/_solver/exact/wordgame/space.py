"""The arrays that the word-game search reads and writes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsleuth._solver.exact.jit.cache import Cache
from wordsleuth._solver.exact.jit.compiling import step

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int32]
Longs = NDArray[np.int64]
Records = NDArray[Any]

WINNING = 0
"""The label of the clue that a secret earns from itself. Each guess numbers its others from 1."""

FAMILY = np.dtype([(name, "i8") for name in ("start", "size", "lower", "key", "check", "scanned")])
"""A run of `Space.by_family`, with a bound, its hashes, and whether the cache knew of it."""
EXHAUSTIVE, GREEDY = range(2)
"""Inside the search: the effort that tries every guess, and the first of the narrow ones."""
UNIT = 64
"""One guess, in ranks."""
SCORE = 1 << 32
"""An entry of a shortlist is its score times this, plus its column. So entries sort by score."""


class Table(NamedTuple):
    """A table of clue labels with a row for each secret and a column for each guess.

    Column i is the word of row i. Rows are padded to whole vectors with guesses that tell nothing.
    """

    clues: Bytes
    stride: int
    high: int
    """If labels need two bytes: how far along its row each label's high byte lies. Else 0."""
    words: Ints
    """The guess in each column, by its number in the whole list."""
    free: int
    """Where the unused part of `Space.arena` begins."""


class Space(NamedTuple):
    """One thread's view of a search. A first axis called `depth` has a row for each guess made."""

    clues: Bytes
    """The table of all secrets and guesses."""
    stride: int
    high: int
    numbers: Ints
    """0, 1, 2... for every guess."""
    branching: int
    """The most families that one guess makes, not counting its own word."""
    floor: Ints
    """By size: the total of a tree in which every guess is a candidate and makes that many."""
    capacity: Ints
    """By guesses left: the size of such a tree."""
    bends: Records
    """The sizes `at` which each further word adds more to `floor`, or to the `usual` total."""
    features: Ints
    """For each Wordle guess: its (letter, place) and (letter, nth copy) pairs, numbered from 1."""
    feature_bits: Longs
    """The same as bit masks. In strict mode each is followed by the mask of the features lacked."""
    asked_bits: Longs
    """For each guess: the bits that later guesses must have if the secret has them."""
    clusters: Ints
    """For each secret and letter: a number for the bag of its other letters."""
    hard: int
    strict: int
    any_will_do: int
    """Whether the first strategy within the guess limit ends the search."""
    keys: Longs
    """A pair of random numbers for each secret."""
    salts: Longs
    """Random pairs for the guesses left, and for the words of a hard-mode mask."""
    cache: Cache
    plans: Records
    """By effort and size: how a narrow search picks its guesses. See `plans.py`."""

    meter: Longs
    required: Longs
    """By depth: the features that hard mode demands."""
    bounds: Ints
    """By depth and column: a lower bound on the total with that guess."""
    ranks: Ints
    """By depth and column: the usual total with that guess. It only orders the guesses."""
    shortlist: Longs
    by_family: Ints
    """By depth: the candidates, family after family."""
    families: Records
    """By depth: the families that are not settled yet."""
    words: Ints
    """By depth: the columns of a pruned table."""
    arena: Bytes
    """The clues of the pruned tables, stacked."""
    offsets: Longs
    labels: Ints
    tally: Ints
    """A count for each label, all zero between uses."""
    counts: NDArray[np.uint16]
    """By label and guess of a block: the size of a family."""
    crowds: Ints
    """A count for each cluster, all zero between uses."""
    marks: Longs
    heads: Ints
    links: Ints
    aliases: Ints
    columns: NDArray[np.uint32]
    owners: Bytes
    """By feature: a bit for each kept guess that has it."""


@step
def label_of(table: Table, row: int, column: int) -> int:
    """Return the label of the clue that a guess earns from a secret."""
    at = np.uint64(row * table.stride + column)  # unsigned, so that no negative index is sought
    low: int = table.clues[at]
    return low + 256 * table.clues[at + np.uint64(table.high)] if table.high else low + 0
