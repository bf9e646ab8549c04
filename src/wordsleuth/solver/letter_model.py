"""How words are spelled, learned from a list, for guessing a word that the list lacks.

The model gives the chance of each letter after the few before it (interpolated Kneser-Ney). A
forward and a backward pass over the board then sum over every spelling that fits the clues.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordsleuth.rules.position import Position
from wordsleuth.solver.splits import Scores, spread
from wordsleuth.words.alphabet import SEPARATORS
from wordsleuth.words.lexicon import BLANK, Lexicon, code_points
from wordsleuth.words.pools import Pools

CONTEXT = 5
"""The most letters that the model looks back on."""
DISCOUNT = 0.8

_BEAM = 800
_MOST_WORDS = 300_000
_MOST_CELLS = 1 << 23
_BREAK, _UNKNOWN = 0, 1


class LetterModel:
    """A machine whose states are the runs of letters that the list holds."""

    def __init__(self, words: Lexicon, context: int = CONTEXT, discount: float = DISCOUNT) -> None:
        """Learn from `words`, looking back on `context` letters."""
        text = " ".join(["", *words.take(spread(len(words), _MOST_WORDS)), ""])
        for separator in SEPARATORS:
            text = text.replace(separator, " ")
        letters = sorted(set(text) - {" "})
        self._symbols = {letter: i for i, letter in enumerate(letters, _UNKNOWN + 1)}
        self._symbols |= dict.fromkeys(SEPARATORS, _BREAK)
        codes = code_points([text])[0]
        symbol_of = np.zeros(codes.max() + 1, np.int32)
        symbol_of[[ord(letter) for letter in letters]] = np.arange(len(letters)) + _UNKNOWN + 1
        self._size = len(letters) + 2
        self._chances, self._next = _train(symbol_of[codes], self._size, context, discount)

    def chances(self, position: Position) -> dict[str, float]:
        """Return for each untried letter the chance that it is in the word."""
        untried = [c for c in position.rules.alphabet.letters if c not in position.guesses]
        symbols = [self._symbols.get(letter, _UNKNOWN) for letter in untried]
        if not untried:
            return {}
        board = position.rules.pattern(position) or ""
        absent = np.ones(self._size)
        hidden = np.unique(symbols)
        for chances in self._blanks(board, hidden):
            absent[hidden] *= 1 - chances
        present = 1 - absent
        present[_UNKNOWN] /= max(1, symbols.count(_UNKNOWN))
        return dict(zip(untried, present[symbols].tolist(), strict=True))

    def _blanks(self, board: str, hidden: NDArray[np.intp]) -> list[Scores]:
        """Return for each blank the chance of each of the `hidden` symbols."""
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
        blanks, share = [], np.ones(1)
        for cell, flow, target, arriving, kept in reversed(steps):
            onward = np.zeros(len(arriving))
            onward[kept] = share / arriving[kept]
            flow *= onward[target]
            share = flow.sum(axis=1)
            if cell == BLANK:
                blanks.append(flow.sum(axis=0))
        return blanks


def _train(
    text: NDArray[np.int32], size: int, context: int, discount: float
) -> tuple[NDArray[np.float32], NDArray[np.int32]]:
    """Return, by state and symbol, the symbol's chance and the state that follows."""
    # A level has a state for each run of so many symbols. No run reaches back past a break.
    places, state = np.arange(1, len(text)), np.zeros(len(text) - 1, np.intp)
    counts, shorter, runs = [], [np.zeros(1, np.intp)], []
    for length in range(context + 1):
        cell = state * size + text[places]
        counts.append(np.bincount(cell, minlength=len(shorter[-1]) * size).reshape(-1, size))
        seen = counts[-1] > 0
        seen[:, _BREAK] = length == 0
        if length == context or (sum(map(len, shorter)) + seen.sum()) * size > _MOST_CELLS:
            break
        runs.append(np.where(seen, seen.cumsum().reshape(seen.shape) - 1, -1))
        before, last = seen.nonzero()
        shorter.append(runs[-2][shorter[-1][before], last] if length else before)
        if length == 0:
            state = runs[0][0, text[:-1]]
        else:
            state = runs[-1].take(cell)
            goes_on = state >= 0
            places, state = places[goes_on] + 1, state[goes_on]
    # Kneser-Ney: a short run counts once for each longer run that it ends.
    for length in range(len(counts) - 1):
        rows, symbols = counts[length + 1].nonzero()
        ends = np.bincount(
            shorter[length + 1][rows] * size + symbols, minlength=counts[length].size
        )
        ends = ends.reshape(-1, size)
        counts[length] = np.where(ends.any(axis=1, keepdims=True), ends, counts[length])
    chances, following = [np.full((1, size), 1 / size, np.float32)], [np.zeros((1, size), np.int32)]
    first = 0
    for length, count in enumerate(counts):
        first += len(count)
        taken = (discount * np.array([0, 1, 1.5, 2], np.float32))[count.clip(0, 3)]
        chance = count.astype(np.float32) - taken
        chance += (taken.sum(axis=1, keepdims=True) + 1e-3) * chances[-1][shorter[length]]
        chances.append(chance / chance.sum(axis=1, keepdims=True))
        after = following[-1][shorter[length]]
        if length < len(runs):
            np.copyto(after, runs[length] + first, where=runs[length] >= 0, casting="unsafe")
        following.append(after)
    return np.concatenate(chances[1:]), np.concatenate(following[1:])


_trained = lru_cache(maxsize=2)(LetterModel)


def letter_chances(position: Position, pools: Pools) -> dict[str, float]:
    """Return for each untried letter its chance of being in a word spelled like those in use."""
    corpus = pools.corpus() if pools.corpus else pools.guesses
    return _trained(max(corpus, pools.guesses, key=len)).chances(position)
