"""Building the word-game search's arrays from a problem."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsleuth._errors import InputError
from wordsleuth._rules.base import Clues, Rules, has_fast_table
from wordsleuth._solver.exact.jit.cache import MOST_GUESSES, new_cache, random_keys
from wordsleuth._solver.exact.jit.compiling import entry
from wordsleuth._solver.exact.jit.vectors import BLOCK
from wordsleuth._solver.exact.model import MEGABYTE, Problem
from wordsleuth._solver.exact.wordgame.plans import plans
from wordsleuth._solver.exact.wordgame.scan import BYTE, FEW_CLUES
from wordsleuth._solver.exact.wordgame.space import FAMILY, UNIT, WINNING, Bytes, Ints, Longs, Space
from wordsleuth._solver.parts import blocks
from wordsleuth._text import Message, number, say
from wordsleuth._words.lexicon import Lexicon, from_folded

_LARGEST_TABLE = 2048 * MEGABYTE
_LARGEST_ARENA = 64 * MEGABYTE
_DEEPEST = 250
_LONGEST = 64
_SLAB = 1 << 21
_TOO_MANY = Message(
    "{secrets} secrets and {guesses} guesses are too many to search: "
    "their table of clues would pass the limit of 2 GB."
)
_TOO_DEEP = Message("The search takes a limit of at most {most} guesses: {limit}.")


class Features:
    """Numbers each (letter, place) and (letter, nth copy) of some words, from 1."""

    def __init__(self, words: Lexicon, strict: bool) -> None:
        self._known, numbers = np.unique(self._names(words), return_inverse=True)
        self.numbers = (numbers.reshape(len(words), -1) + 1).astype(np.int32)
        self.count = len(self._known) + 1
        self.bits = self.asked = own = self._masks(self.numbers)
        self._copies = 1 + strict
        if strict:  # a clue then also forbids the guess's features that the secret lacks
            self.bits, self.asked = np.hstack([own, ~own]), np.hstack([own, own])

    @staticmethod
    def _names(words: Lexicon) -> Longs:
        codes = words.codes.astype(np.int64)
        earlier = np.tril(codes[:, :, None] == codes[:, None, :], -1).sum(axis=2)
        letters, places = codes * 2 * _LONGEST, np.arange(codes.shape[1])
        return np.hstack([letters + places, letters + _LONGEST + earlier])

    def _masks(self, numbers: NDArray[Any]) -> Longs:
        masks = np.zeros((len(numbers), -(-self.count // 64)), np.int64)
        for column in numbers.T:
            masks[np.arange(len(masks)), column // 64] |= np.int64(1) << column % 64
        return masks

    def of(self, word: str) -> Longs:
        """Return `asked` for any word, of those of its features that a numbered word has too."""
        shared = np.isin(self._known, self._names(from_folded([word])))
        mask: Longs = np.tile(self._masks(np.flatnonzero(shared)[None] + 1)[0], self._copies)
        return mask


@entry
def _relabel(clues: NDArray[np.uint32], block: NDArray[np.uint16], first: int, labels: Ints) -> int:
    """Write a block of guesses' clues into its columns as labels. Return the highest label."""
    highest = 1
    for guess in range(len(clues)):
        count = 0
        for secret in range(len(block)):
            clue = clues[guess, secret]
            if not labels[clue] and secret != first + guess:  # the winning clue stays `WINNING`
                count += 1
                labels[clue] = count
            block[secret, guess] = labels[clue]
        if len(labels) < len(block):
            for clue in range(len(labels)):
                labels[clue] = WINNING
        else:
            for secret in range(len(block)):
                labels[clues[guess, secret]] = WINNING
        highest = highest if highest > count else count
    return highest


def _label_by_frequency(clues: Clues, winning: int, table: Bytes) -> tuple[Bytes, int]:
    """Label the commonest clue first, since it is the first to show that a family is too large."""
    frequency = np.bincount(clues[:: 1 + len(clues) // BLOCK].ravel(), minlength=FEW_CLUES + 1)
    frequency[winning] = 0  # as a rule only the secret earns it, so its label is left unused
    labels = (np.argsort(-frequency, kind="stable").argsort() + 1).astype(np.uint8)
    for start in range(0, len(clues), BLOCK):
        block = labels[clues[start : start + BLOCK]]
        table[:, 0, start : start + len(block)] = block.T
    np.fill_diagonal(table[:, 0], WINNING)
    return table, max(1, int(table.max()))


def _aligned_zeros(size: int) -> Bytes:
    """Return bytes that start at a vector's boundary: a load across cache lines costs double."""
    cells = np.zeros(size + BLOCK, np.uint8)
    return cells[-cells.ctypes.data % BLOCK :][:size]


def _blank_table(size: int, planes: int, guesses: int) -> Bytes:
    width = -(-guesses // BLOCK) * BLOCK
    if size * planes * width > _LARGEST_TABLE or width > MOST_GUESSES:
        raise InputError(say(_TOO_MANY, secrets=number(size), guesses=number(guesses)))
    table = _aligned_zeros(size * planes * width).reshape(size, planes, width)
    table[:, 0, guesses:] = 1
    return table


def _table(rules: Rules, words: Lexicon, secrets: Lexicon) -> tuple[Bytes, int]:
    """Return the labels by secret, byte and guess, and the most families that a guess makes."""
    size, branching = len(secrets), 1
    table, block = _blank_table(size, 1, len(words)), np.empty((size, BLOCK), np.uint16)
    if has_fast_table(rules) and (first_row := rules.clues(words[0], secrets)).max() <= FEW_CLUES:
        whole = rules.clue_table(words, secrets)
        if whole.max() <= FEW_CLUES:
            return _label_by_frequency(whole, int(first_row[0]), table)
    for span, some in blocks(words, max(1, _SLAB // size // BLOCK) * BLOCK):
        slab = rules.clue_table(some, secrets)
        if slab.max() >= _SLAB:  # too large to serve as indexes
            slab = np.unique(slab, return_inverse=True)[1].reshape(slab.shape).astype(np.uint32)
        labels = np.zeros(int(slab.max()) + 1, np.int32)
        for first in range(span.start, span.start + len(slab), BLOCK):
            clues = np.ascontiguousarray(slab[first - span.start :][:BLOCK], np.uint32)
            branching = max(branching, _relabel(clues, block, first, labels))
            if branching > BYTE and table.shape[1] == 1:
                table, low = _blank_table(size, 2, len(words)), table
                table[:, :1, :first] = low[:, :, :first]
            for plane in range(table.shape[1]):
                table[:, plane, first : first + len(clues)] = block[:, : len(clues)] >> 8 * plane
    return table, branching


def find_twins(space: Space) -> Longs:
    """Return a number for each secret, shared only by twins: no guess tells those apart.

    The rows of twins are the same once the right label stands in for each one's winning clue.
    """
    rows, keys = space.clues.reshape(-1, space.stride), random_keys(space.stride, seed=3)[:, 0]
    stand_ins = keys[: len(rows), None] * np.arange(1, min(space.branching, BYTE) + 1)
    hashes = np.array([row @ keys for row in rows])[:, None] + stand_ins
    _, numbers, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    twins: Longs = numbers[np.arange(len(rows)), counts[numbers].argmax(axis=1)]
    return twins


def _perfect_trees(size: int, branching: int, deepest: int) -> tuple[Ints, Ints]:
    """Return `Space.floor` and `Space.capacity`."""
    capacity = [0]
    while len(capacity) <= deepest or capacity[-1] < size:
        capacity.append(min(size, 1 + branching * capacity[-1]))
    depth_of_nth = np.searchsorted(capacity, np.arange(size + 1))
    return np.cumsum(depth_of_nth).astype(np.int32), np.array(capacity, np.int32)


def _bends(floor: Ints, capacity: Ints, branching: int) -> NDArray[Any]:
    """Return `Space.bends`: the floor and the usual total as sums of straight lines."""
    size = len(floor) - 1
    steps = {int(1.5**power) for power in range(28)} | set(capacity.tolist())
    at = np.array([*sorted(step for step in steps if step < size), size])
    # A curve fitted to the totals of English lists that have been solved.
    usual = at * (1.5 + 1.2 / math.log(branching + 0.5) * np.log(np.maximum(at, 2) / 2))
    usual = np.where(at > 2, np.maximum(usual, floor[at]), floor[at])
    slopes = np.round(UNIT * np.diff(usual) / np.diff(at))
    columns = [at[:-1], np.isin(at[:-1], capacity), np.diff(slopes, prepend=0)]
    return np.asarray(np.rec.fromarrays(columns, [("at", "i4"), ("floor", "i4"), ("usual", "i4")]))


def _clusters(secrets: list[str]) -> Ints:
    numbers: dict[str, int] = {}
    bags = ("".join(sorted(secret)) for secret in secrets)
    rests = ([bag[:i] + bag[i + 1 :] for i in range(len(bag))] for bag in bags)
    rows = [[numbers.setdefault(rest, len(numbers)) for rest in row] for row in rests]
    return np.array(rows, np.int32, ndmin=2)


def shared_space(problem: Problem, words: Lexicon, features: Features | None) -> Space:
    """Return the arrays that all threads share; `words` are the secrets, then the other guesses."""
    rules, size = problem.position.rules, len(problem.secrets)
    deepest = min(problem.position.left, size + 1)
    if deepest > _DEEPEST:
        raise InputError(say(_TOO_DEEP, most=_DEEPEST, limit=rules.limit))
    table, branching = _table(rules, words, problem.secrets)
    floor, capacity = _perfect_trees(size, branching, deepest)
    bits = features.bits if features else np.zeros((0, 0), np.int64)
    seeks_clusters = problem.goal == "worst" and branching <= FEW_CLUES
    fields: dict[str, Any] = dict.fromkeys(Space._fields)
    return Space(**fields)._replace(
        clues=table.reshape(-1),
        stride=table[0].size,
        high=table[0, 1:].size,
        numbers=np.arange(len(words), dtype=np.int32),
        branching=branching,
        floor=floor,
        capacity=capacity,
        bends=_bends(floor, capacity, branching),
        features=features.numbers if features else np.zeros((0, 0), np.int32),
        feature_bits=bits,
        asked_bits=features.asked if features else bits,
        clusters=_clusters(list(problem.secrets) if seeks_clusters else []),
        hard=int(rules.hard),
        strict=int(rules.strict),
        any_will_do=int(problem.goal == "worst"),
        keys=random_keys(size, seed=1),
        salts=random_keys(len(capacity) + bits.shape[1], seed=2),
        plans=plans(size, len(words), branching, problem.goal),
        cache=new_cache(min(problem.memory, 16 * size**2 * math.isqrt(len(words))), sparse=True),
    )


def with_scratch(space: Space) -> Space:
    """Return the shared arrays with a new set of those that one thread writes."""
    size, stride, labels = len(space.keys), space.stride - space.high, space.branching + 1
    depths, features = min(len(space.capacity), _DEEPEST + 1) + 1, 64 * space.feature_bits.shape[1]
    arena = min(3 * space.clues.size, _LARGEST_ARENA) if features else 0
    return space._replace(
        required=np.zeros((depths, space.feature_bits.shape[1]), np.int64),
        bounds=np.empty((depths, stride), np.int32),
        ranks=np.empty((depths, stride), np.int32),
        shortlist=np.empty((depths, stride), np.int64),
        by_family=np.empty((depths, size), np.int32),
        families=np.empty((depths, labels), FAMILY),
        words=np.empty((depths, stride), np.int32),
        arena=_aligned_zeros(arena),
        offsets=np.empty(size, np.int64),
        labels=np.empty(size, np.int32),
        tally=np.zeros(labels, np.int32),
        counts=np.empty((labels, BLOCK), np.uint16),
        crowds=np.zeros(space.clusters.size, np.int32),
        heads=np.empty(space.features.shape[1] + 1, np.int32),
        links=np.empty(stride, np.int32),
        aliases=np.empty(features, np.int32),
        columns=np.empty(stride, np.uint32),
        marks=np.empty(stride, np.int64),
        owners=np.empty((stride // (8 * BLOCK) + 1, features, BLOCK), np.uint8),
    )
