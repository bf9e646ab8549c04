"""Building the word-game search's arrays from a problem."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsleuth.errors import InputError
from wordsleuth.rules.word_game import WordGame
from wordsleuth.rules.wordle import Wordle
from wordsleuth.solver.exact.cache import MOST_GUESSES, new_cache, random_keys
from wordsleuth.solver.exact.compiling import entry
from wordsleuth.solver.exact.lanes import LANES
from wordsleuth.solver.exact.model import MEGABYTE, Problem
from wordsleuth.solver.exact.wordgame_space import WINNING, Ints, Longs, Space
from wordsleuth.words.lexicon import Lexicon

_LARGEST_TABLE = 2048 * MEGABYTE
_LARGEST_ARENA = 64 * MEGABYTE
_DEEPEST = 250
_SLAB = 1 << 21


class Features:
    """Numbers each (letter, place) and (letter, nth copy) of some words, from 1."""

    def __init__(self, words: Lexicon) -> None:
        self._known, numbers = np.unique(self._names(words), return_inverse=True)
        self.numbers = (numbers.reshape(len(words), -1) + 1).astype(np.int16)
        self.count = len(self._known) + 1
        self.bits = self._masks(self.numbers)

    @staticmethod
    def _names(words: Lexicon) -> Longs:
        codes = words.codes.astype(np.int64)
        earlier = np.tril(codes[:, :, None] == codes[:, None, :], -1).sum(axis=2)
        return np.hstack([codes << 5 | np.arange(codes.shape[1]), codes << 5 | 16 | earlier])

    def _masks(self, numbers: NDArray[Any]) -> Longs:
        held = np.zeros((len(numbers), -(-self.count // 64) * 64), bool)
        np.put_along_axis(held, numbers, True, axis=1)
        return np.packbits(held, axis=1).view(np.int64)

    def of(self, word: str) -> Longs:
        """Return the mask of those features of any word that a numbered word has too."""
        shared = np.isin(self._known, self._names(Lexicon.from_folded([word])))
        mask: Longs = self._masks(np.flatnonzero(shared)[None] + 1)[0]
        return mask


@entry()
def _relabel(slab: NDArray[np.uint32], board: NDArray[Any], first: int, labels: Ints) -> int:
    """Copy some guesses' clues into their columns as labels. Return the highest label."""
    highest = 1
    for guess in range(len(slab)):
        clues, count = slab[guess], 0
        for secret in range(len(clues)):
            if secret != first + guess and not labels[clues[secret]]:
                count += 1
                labels[clues[secret]] = count
            # The winning clue has been given no label, so it becomes WINNING.
            board[secret, guess] = labels[clues[secret]]
        for clue in clues:
            labels[clue] = WINNING
        highest = max(highest, count)
    return highest


def _board(rules: WordGame, words: Lexicon, secrets: Lexicon) -> tuple[NDArray[Any], int]:
    """Return the board of all secrets and guesses, and the most groups that a guess makes."""
    winning = rules.winning_clue(len(secrets[0]))
    kind = np.dtype(np.uint8 if min(len(secrets), winning) < 256 else np.uint16)
    stride = -(-len(words) // LANES) * LANES
    if len(secrets) * stride * kind.itemsize > _LARGEST_TABLE or stride > MOST_GUESSES:
        raise InputError(
            f"{len(secrets):,} secrets and {len(words):,} guesses are too many to search: "
            "their table of clues would pass the limit of 2 GB."
        )
    board, block = np.ones((len(secrets), stride), kind), np.ones((len(secrets), LANES), kind)
    labels, branching = np.zeros(winning + 1, np.int32), 1
    step = max(1, _SLAB // len(secrets) // LANES) * LANES
    for start in range(0, len(words), step):
        slab = rules.clue_table(
            words.take(np.arange(start, min(start + step, len(words)))), secrets
        )
        for first in range(start, start + len(slab), LANES):
            part = slab[first - start : first - start + LANES].astype(np.uint32)
            branching = max(branching, _relabel(part, block, first, labels))
            board[:, first : first + len(part)] = block[:, : len(part)]
    return board, branching


def _perfect_trees(size: int, branching: int, deepest: int) -> tuple[Ints, Ints]:
    """Return `Space.floor` and `Space.capacity`."""
    capacity = [0]
    while len(capacity) <= deepest or capacity[-1] < size:
        capacity.append(min(size, 1 + branching * capacity[-1]))
    depth_of_nth = np.searchsorted(capacity, np.arange(size + 1))
    return np.cumsum(depth_of_nth).astype(np.int32), np.array(capacity, np.int32)


def usual_totals(size: int, branching: int) -> NDArray[np.float64]:
    """Return a rough total for a group of each size: a curve fitted to solved English lists."""
    sizes = np.arange(size + 1.0)
    slope = 1.2 / math.log(branching + 0.5)
    usual: NDArray[np.float64] = sizes * (1.5 + slope * np.log(np.maximum(sizes, 2) / 2))
    usual[:2] = 0, 1
    return usual


def shared_space(problem: Problem, words: Lexicon, features: Features | None) -> Space:
    """Return the arrays that all threads share; `words` are the secrets, then the other guesses."""
    rules, size = problem.position.rules, len(problem.secrets)
    assert isinstance(rules, WordGame)
    deepest = min(problem.position.left, size + 1)
    if deepest > _DEEPEST:
        raise InputError(f"The search takes a limit of at most {_DEEPEST} guesses: {rules.limit}.")
    board, branching = _board(rules, words, problem.secrets)
    floor, capacity = _perfect_trees(size, branching, deepest)
    bits = features.bits if features else np.zeros((0, 0), np.int64)
    fields = dict.fromkeys(Space._fields)
    return Space(**fields)._replace(  # type: ignore[arg-type]
        clues=board.reshape(-1),
        stride=board.shape[1],
        numbers=np.arange(len(words), dtype=np.int32),
        branching=branching,
        floor=floor,
        capacity=capacity,
        estimate=(16 * usual_totals(size, branching)).round().astype(np.int32),
        features=features.numbers if features else np.zeros((0, 0), np.int16),
        feature_bits=bits,
        hard=int(rules.hard),
        any_will_do=int(problem.goal == "worst"),
        keys=random_keys(size, seed=1),
        salts=random_keys(len(capacity) + bits.shape[1], seed=2),
        cache=new_cache(min(problem.memory, 16 * size**2 * math.isqrt(len(words)))),
    )


def with_scratch(space: Space) -> Space:
    """Return the shared arrays with a new set of those that one thread writes."""
    size, stride, labels = len(space.keys), space.stride, space.branching + 1
    depths, features = len(space.capacity) + 1, 64 * space.feature_bits.shape[1]
    arena = min(3 * space.clues.size, _LARGEST_ARENA // space.clues.itemsize) if features else 0
    return space._replace(
        required=np.zeros((depths, space.feature_bits.shape[1]), np.int64),
        bounds=np.empty((depths, stride), np.int32),
        ranks=np.empty((depths, stride), np.int32),
        shortlist=np.empty((depths, stride), np.int64),
        grouped=np.empty((depths, size), np.int32),
        groups=np.empty((depths, labels, 6), np.int64),
        words=np.empty((depths, stride), np.int32),
        arena=np.empty(arena, space.clues.dtype),
        offsets=np.empty(size, np.int64),
        labels=np.empty(size, np.int32),
        tally=np.zeros(labels, np.int32),
        counts=np.empty((labels, LANES), np.uint16),
        heads=np.empty(space.features.shape[1] + 1, np.int32),
        links=np.empty(stride, np.int32),
        aliases=np.empty(features, np.int32),
        columns=np.empty(stride, np.int32),
        owners=np.empty((stride // (8 * LANES) + 1, features, LANES), np.uint8),
    )


def features_of(problem: Problem, words: Lexicon) -> Features | None:
    """Return the words' features, in a game whose clue says which of them the secret shares."""
    return Features(words) if isinstance(problem.position.rules, Wordle) else None
