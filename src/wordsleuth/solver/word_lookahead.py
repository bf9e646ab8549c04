"""The best guess in the word games: estimate every guess, then play the promising ones out.

A cost is the total number of guesses over all candidates, plus `LOSS` for each one not found
within the limit.
"""

import math
from functools import cached_property, lru_cache

import numpy as np

from wordsleuth.rules.base import Clues, Rules
from wordsleuth.rules.position import Position
from wordsleuth.solver.choices import Choices, clue_columns, familiar_first, word_choices
from wordsleuth.solver.splits import Indexes, Scores, grouped, over_families, spread
from wordsleuth.words.lexicon import Lexicon
from wordsleuth.words.pools import Pools

LOSS = 20.0
_WIDTH = 10
_PROBES = 500
_EFFORT = 60000

_S = 1.0


@lru_cache(maxsize=256)
def _family_costs(largest: int, slope: float, left: int) -> Scores:
    """Return by size the likely cost of a family, when `left` guesses remain for it."""
    sizes = np.arange(largest + 1.0)
    at_best = (2 * sizes - 1).clip(0)
    costs: Scores = np.maximum(
        at_best, sizes * (1.5 + slope * np.log(sizes.clip(1) / 2)) * (sizes > 1)
    )
    costs += LOSS * (sizes - left).clip(0) * (0 <= left <= 1)
    return costs


class WordLookahead:
    """Judges the guesses at one position."""

    def __init__(self, position: Position, pools: Pools, candidates: Lexicon) -> None:
        self._position, self._pools = position, pools
        self._candidates = familiar_first(candidates)
        self._everyone = np.arange(len(candidates))
        self._left = position.left or -1  # past the limit there is nothing more to lose
        self._known: dict[tuple[bytes, int], float] = {}
        self._slope = _S * _slope(position.after(0).candidates(pools.guesses), position.rules)

    def ranking(self, top: int) -> list[str]:
        """Return the `top` guesses, best first."""
        if top == 1 and (sure := self._sure_guess()):
            return [sure]
        choices = self._choices
        columns = choices.best(self._estimates, max(top, self._width)).tolist()
        costs: dict[int, float] = {}
        for column in columns[: self._width]:
            costs[column] = self._cost(choices.table[:, column], choices.wins[column])
        columns[: self._width] = sorted(costs, key=lambda c: (costs[c], not choices.wins[c], c))
        return [choices.guesses[column] for column in columns[:top]]

    def cost(self, guess: str | None) -> float:
        """Return the cost of a guess, listed or not; None stands for one that tells nothing."""
        if guess is None:
            return self._cost(np.zeros(len(self._candidates), np.uint8), False)
        return self._cost(
            self._position.rules.clues(guess, self._candidates), guess in self._candidates
        )

    def _sure_guess(self) -> str | None:
        """Return the first candidate that tells all the others apart: nothing does better."""
        if len(self._candidates) <= 2:
            return self._candidates[0]
        if len(self._candidates) <= 12:
            for guess, clues in zip(self._candidates, self._among.T.tolist(), strict=True):
                if len(set(clues)) == len(clues):
                    return guess
        return None

    @cached_property
    def _choices(self) -> Choices:
        return word_choices(self._position, self._pools, self._candidates)

    @cached_property
    def _estimates(self) -> Scores:
        return self._estimate(self._choices.table, self._left) - self._choices.wins * self._prize(
            self._left
        )

    @cached_property
    def _width(self) -> int:
        words = len(self._candidates)
        work = words * (1 + self._slope * math.log(words)) ** 2
        width = min(_WIDTH, int(_EFFORT * 4 / work))
        return width if width > 2 else 0

    @cached_property
    def _among(self) -> Clues:
        return clue_columns(self._position.rules, self._candidates, self._candidates)

    @cached_property
    def _probes(self) -> Clues:
        columns = self._choices.best(self._estimates, 0 if self._position.rules.hard else _PROBES)
        return self._choices.table.take(columns, axis=1)

    def _prize(self, left: int) -> float:
        return 1 + LOSS * (left == 1)

    def _estimate(self, table: Clues, left: int) -> Scores:
        largest = 1 << len(table).bit_length()
        return over_families(table, _family_costs(largest, self._slope, max(-1, min(left - 1, 2))))

    def _cost(self, clues: Clues, wins: bool) -> float:
        if self._width:
            return self._after(self._everyone, clues, self._left, wins)
        estimate = self._estimate(clues[:, None], self._left)[0]
        return len(clues) + float(estimate) - wins * self._prize(self._left)

    def _after(self, words: Indexes, clues: Clues, left: int, wins: bool) -> float:
        cost = sum(self._play_out(family, left - 1) for family in grouped(clues, words))
        return len(words) + cost - wins * self._prize(left)

    def _play_out(self, words: Indexes, left: int) -> float:
        size = len(words)
        lost = LOSS * size * (left == 0)
        if size <= 2:
            return lost + 2 * size - 1 + LOSS * (size - 1) * (left == 1)
        key = (words.tobytes(), left)
        if key not in self._known:
            table = self._among[words[:, None], words]
            if size <= 12 and left != 1 and any(len(set(c)) == size for c in table.T.tolist()):
                cost = 2.0 * size - 1
            else:
                table = np.concatenate([table, self._probes[words]], axis=1)
                estimates = self._estimate(table, left)
                estimates[:size] -= self._prize(left)
                column = int(estimates.argmin())
                cost = self._after(words, table[:, column], left, column < size)
            self._known[key] = lost + cost
        return self._known[key]


@lru_cache(maxsize=64)
def _slope(words: Lexicon, rules: Rules) -> float:
    sample = words.take(spread(len(words), 400))
    sizes = np.arange(len(sample) + 1)
    left = over_families(clue_columns(rules, sample, sample), sizes * np.log(sizes.clip(1))).min()
    return 1 / max(0.5, math.log(len(sample)) - float(left) / len(sample))
