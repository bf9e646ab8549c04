"""How words are spelled, learned from a list, for guessing a word that the list lacks.

The model gives the chance of each letter after the few before it (interpolated Kneser-Ney). A
forward and a backward pass over the board then sum over every spelling that fits the clues.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wordsleuth._rules.base import Position
from wordsleuth._solver.parts import sample_of
from wordsleuth._solver.splits import Indexes, Scores
from wordsleuth._words.alphabet import SEPARATORS
from wordsleuth._words.lexicon import BLANK, Lexicon, code_points
from wordsleuth._words.pools import Pools

_CONTEXT = 5
"""The most letters that the model looks back on."""
_DISCOUNTS = np.array([0, 0.8, 1.2, 1.6], np.float32)
"""What a count of 0, 1, 2, and 3 or more gives up to the shorter context."""
_BEAM = 800
"""How many of the likeliest states are kept at each place of the board."""
_MOST_WORDS = 300_000
_MOST_CELLS = 1 << 23
_BREAK, _UNKNOWN = 0, 1  # the symbols for the edge of a word, and for a letter that no word has


class LetterModel:
    """A machine whose states are the runs of letters that a list holds."""

    def __init__(self, words: Lexicon) -> None:
        """Learn from `words`."""
        text = " ".join(["", *sample_of(words, _MOST_WORDS), ""])
        letters = sorted(set(text) - set(SEPARATORS))
        self._symbols = {letter: symbol for symbol, letter in enumerate(letters, _UNKNOWN + 1)}
        self._symbols |= dict.fromkeys(SEPARATORS, _BREAK)
        self._size = len(letters) + 2
        symbol_of = np.zeros(ord(max(self._symbols)) + 1, np.int32)
        symbol_of[list(map(ord, self._symbols))] = list(self._symbols.values())
        levels = _count_runs(symbol_of[code_points([text])[0]], self._size)
        self._chances, self._next = _smoothed(levels), _transitions(levels)

    def chances(self, position: Position) -> dict[str, float]:
        """Return for each untried letter the chance that it is in the word."""
        tried = position.guesses
        untried = [letter for letter in position.rules.alphabet.letters if letter not in tried]
        if not untried:
            return {}
        symbols = [self._symbols.get(letter, _UNKNOWN) for letter in untried]
        absent, hidden = np.ones(self._size), np.unique(symbols)
        for chances in self._blanks(position.rules.pattern(position) or "", hidden):
            absent[hidden] *= 1 - chances  # as if the blanks were independent
        present = (1 - absent).clip(1e-12, 1)
        present[_UNKNOWN] /= max(1, symbols.count(_UNKNOWN))
        return dict(zip(untried, present[symbols].tolist(), strict=True))

    def _blanks(self, board: str, hidden: Indexes) -> list[Scores]:
        """Return for each blank the chance of each of the `hidden` symbols."""
        # Forward: the chance that flows from each state, by each symbol, to a target state.
        states, mass = self._next[:1, _BREAK], np.ones(1)
        steps = []
        for cell in board + " ":
            symbols = hidden if cell == BLANK else self._symbols.get(cell, _UNKNOWN)
            cells = states[:, None] * self._size + symbols
            flow = self._chances.take(cells) * mass[:, None]
            states, target = np.unique(self._next.take(cells), return_inverse=True)
            arriving = np.bincount(target.ravel(), flow.ravel())
            kept = np.arange(len(states))
            if len(states) > _BEAM:
                kept = np.argpartition(-arriving, _BEAM)[:_BEAM]
            steps.append((cell, flow, target, arriving, kept))
            states, mass = states[kept], arriving[kept] / arriving.sum()
        # Backward: each state hands its share of the finished words to the flows that fed it.
        blanks, share = [], np.ones(1)
        for cell, flow, target, arriving, kept in reversed(steps):
            onward = np.zeros(len(arriving))
            onward[kept] = share / arriving[kept]
            flow *= onward[target]
            share = flow.sum(axis=1)
            if cell == BLANK:
                blanks.append(flow.sum(axis=0))
        return blanks


@dataclass
class _Level:
    """The runs of one length, with a row for each and a column for the symbol that follows."""

    counts: Indexes
    shorter: Indexes
    """For each run, the row of the level before that is the run less its first symbol."""
    longer: Indexes | None = None
    """The row of the next level that is the run and the symbol, or -1."""


def _count_runs(text: NDArray[np.int32], size: int) -> list[_Level]:
    """Return the levels from the empty run up. A break may only be the first symbol of a run."""
    levels: list[_Level] = []
    places, rows = np.arange(1, len(text)), np.zeros(len(text) - 1, np.intp)
    shorter, states = np.zeros(1, np.intp), 1
    while True:
        cells = rows * size + text[places]
        level = _Level(np.bincount(cells, minlength=len(shorter) * size).reshape(-1, size), shorter)
        seen = level.counts > 0
        seen[:, _BREAK] = not levels
        below = levels[-1].longer if levels else None
        levels.append(level)
        states += int(seen.sum())
        if len(levels) > _CONTEXT or states * size > _MOST_CELLS:
            return levels
        level.longer = np.where(seen, seen.cumsum().reshape(seen.shape) - 1, -1)
        before, last = seen.nonzero()
        if below is None:
            shorter, rows = before, level.longer[0, text[:-1]]
        else:
            shorter, rows = below[shorter[before], last], level.longer.take(cells)
            places, rows = places[rows >= 0] + 1, rows[rows >= 0]


def _smoothed(levels: list[_Level]) -> NDArray[np.float32]:
    """Return, by state and symbol, the symbol's chance."""
    size = levels[0].counts.shape[1]
    for level, above in pairwise(levels):
        # Kneser-Ney: a short run counts once for each longer run that it ends.
        rows, symbols = above.counts.nonzero()
        ends = np.bincount(above.shorter[rows] * size + symbols, minlength=level.counts.size)
        ends = ends.reshape(-1, size)
        level.counts = np.where(ends.any(axis=1, keepdims=True), ends, level.counts)
    chances = [np.full((1, size), 1 / size, np.float32)]
    for level in levels:
        given_up = _DISCOUNTS[level.counts.clip(0, 3)]
        chance = level.counts.astype(np.float32) - given_up
        chance += (given_up.sum(axis=1, keepdims=True) + 1e-3) * chances[-1][level.shorter]
        chances.append(chance / chance.sum(axis=1, keepdims=True))
    return np.concatenate(chances[1:])


def _transitions(levels: list[_Level]) -> NDArray[np.int32]:
    """Return, by state and symbol, the next state: the longest known run that they end with."""
    following, states = [np.zeros(levels[0].counts.shape, np.int32)], 0
    for level in levels:
        states += len(level.counts)
        after = following[-1][level.shorter]
        if level.longer is not None:
            np.copyto(after, level.longer + states, where=level.longer >= 0, casting="unsafe")
        following.append(after)
    return np.concatenate(following[1:])


_trained = lru_cache(maxsize=2)(LetterModel)


def letter_chances(position: Position, pools: Pools) -> dict[str, float]:
    """Return for each untried letter its chance of being in a word spelled like those in use."""
    corpus = pools.corpus() if pools.corpus else pools.guesses
    return _trained(max(corpus, pools.guesses, key=len)).chances(position)
