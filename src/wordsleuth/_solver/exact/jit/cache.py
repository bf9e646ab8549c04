"""A table of bounds with a fixed size, which threads share without locks.

A position is known by two independent 64-bit hashes: one picks a row, the other is stored. A slot
holds `check ^ data` beside `data`, so a slot that two threads wrote at once matches nothing.
"""

import hashlib
import mmap

import numpy as np
from numpy.typing import NDArray

from wordsleuth._solver.exact.jit.compiling import step
from wordsleuth._solver.exact.model import NEVER

Cache = NDArray[np.int64]

_SLOTS = 4
_ROW_BYTES = 16 * _SLOTS
_COST_BITS, _GUESS_BITS, _WORTH_BITS = 19, 22, 4
_TOP_COST = (1 << _COST_BITS) - 1
_TOP_WORTH = (1 << _WORTH_BITS) - 1
MOST_GUESSES = 1 << _GUESS_BITS


def new_cache(size: int, *, sparse: bool = False) -> Cache:
    """Return an empty cache of at most `size` bytes, but with one row at least.

    NumPy asks for huge pages, so a few entries make the system clear the whole table. A `sparse`
    cache has small ones, which suits a search that may end after some thousands of nodes.
    """
    rows = max(1, min(size // _ROW_BYTES, 1 << 31))
    if sparse:
        try:
            pages = mmap.mmap(-1, rows * _ROW_BYTES, access=mmap.ACCESS_COPY)
        except OSError as error:
            raise MemoryError from error
        return np.frombuffer(pages, np.int64).reshape(rows, 2 * _SLOTS)
    cells = np.zeros((rows + 1) * 2 * _SLOTS, np.int64)
    start = -cells.ctypes.data % _ROW_BYTES // 8  # a row is then one line of the processor's cache
    return cells[start : start + rows * 2 * _SLOTS].reshape(rows, 2 * _SLOTS)


def random_keys(count: int, seed: int) -> NDArray[np.int64]:
    """Return a pair of random numbers for each of `count` things. A set's hashes are their sums."""
    bits = hashlib.shake_128(str(seed).encode()).digest(16 * count)
    return np.frombuffer(bits, np.int64).reshape(count, 2).copy()


def worthiest(cache: Cache, most: int) -> NDArray[np.int64]:
    """Return up to `most` of the largest positions, each as its slot's number and two cells."""
    slots = cache.reshape(-1, 2)
    worth = slots[:, 1].astype(np.uint8) & _TOP_WORTH
    chosen = np.zeros(0, np.int64)
    for level in range(int(worth.max()), 0, -1):
        if len(chosen) < most:
            chosen = np.append(chosen, np.flatnonzero(worth == level)[: most - len(chosen)])
    return np.column_stack([chosen, slots[chosen]])


@step
def _row(cache: Cache, key: int) -> int:
    fraction = key >> 32 & 0xFFFFFFFF  # of the way through the table, in 32 bits
    return fraction * len(cache) >> 32


@step
def recall(cache: Cache, key: int, check: int) -> tuple[int, int, int]:
    """Return the lower bound, upper bound and guess of a position: (0, NEVER, 0) if unknown."""
    row = _row(cache, key)
    for slot in range(_SLOTS):
        data = cache[row, 2 * slot + 1]
        if cache[row, 2 * slot] ^ data == check and data:
            lower = data >> _WORTH_BITS & _TOP_COST
            upper = data >> (_WORTH_BITS + _COST_BITS) & _TOP_COST
            guess = data >> (_WORTH_BITS + 2 * _COST_BITS) & (MOST_GUESSES - 1)
            lower = NEVER if lower == _TOP_COST else lower
            return lower, NEVER if upper == _TOP_COST else upper, guess
    return 0, NEVER, 0


@step
def remember(
    cache: Cache, key: int, check: int, lower: int, upper: int, guess: int, size: int
) -> None:
    """Store a position of `size` candidates. A full row forgets the one with the fewest."""
    row = _row(cache, key)
    chosen, least = 0, _TOP_WORTH + 1
    for slot in range(_SLOTS):
        data = cache[row, 2 * slot + 1]
        if cache[row, 2 * slot] ^ data == check:
            chosen = slot
            break
        if data & _TOP_WORTH < least:
            chosen, least = slot, data & _TOP_WORTH
    worth = 1
    while size > 3 and worth < _TOP_WORTH:
        size, worth = size * 2 // 3, worth + 1
    # A cost too large for its field is stored as a weaker bound.
    lower = _TOP_COST if lower >= NEVER else min(lower, _TOP_COST - 1)
    data = ((guess << _COST_BITS | min(upper, _TOP_COST)) << _COST_BITS | lower) << _WORTH_BITS
    data |= worth
    cache[row, 2 * chosen] = check ^ data
    cache[row, 2 * chosen + 1] = data
