"""What a word game costs from some position on, if the best-looking guess is always made.

A cost is the total number of guesses over all candidates, plus `LOSS` for each candidate that is
not found within the limit. Each counts by its weight, if they have weights; the heaviest then come
first. `left` counts the guesses that remain, and is negative past the limit.
"""

import math
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from wordsleuth._rules.base import Clues, Position, Rules, has_fast_table
from wordsleuth._solver.parts import sample_of
from wordsleuth._solver.splits import (
    Choices,
    Indexes,
    Scores,
    Sizes,
    grouped,
    lowest,
    over_families,
    over_members,
)
from wordsleuth._solver.words.choices import bits_hidden, clue_columns
from wordsleuth._words.lexicon import Lexicon, Weights, as_weights

LOSS = 20.0
FEW = 12
"""Up to so many candidates, it pays to look first for one that tells the others apart."""

_SAMPLE, _SLOW_SAMPLE = 400, 150
_LEGAL_PROBES = 400
_ESCAPES = 150
"""How many traps one hard-mode play-out may try to get out of."""
_WAYS_OUT = 4
_SLIGHT = 0.002
"""A family with less than this share of all the weight is estimated, not played out."""
_FAVOURITE = 0.8
"""A word with this share of its family's weight is guessed without a look at the others."""
_LONGEST_CHAIN = 40
"""The largest family that is played out though each guess rules out under a tenth of it."""


@dataclass(frozen=True)
class Estimator:
    """Guesses costs from the sizes of families alone."""

    branching: float
    """Into how many equal families a good guess divides the words, in effect."""

    @staticmethod
    @lru_cache(maxsize=32)
    def of(rules: Rules, words: Lexicon) -> "Estimator":
        """Return the estimator for a game and a list, measured on a sample of the words."""
        sample = sample_of(words, _SAMPLE if has_fast_table(rules) else _SLOW_SAMPLE)
        unknown = bits_hidden(rules, sample, sample)
        return Estimator(max(2.0, len(sample) / 2 ** float(unknown.min() / len(sample))))

    def costs(self, table: Clues, hits: Scores, left: int, weights: Weights | None) -> Scores:
        """Return the likely cost of each guess of `table`. The first ones win `hits` at once."""
        then = max(-1, min(left - 1, 2))
        if weights is None:
            by_size = _by_size(1 << len(table).bit_length(), self.branching, then)
            costs = over_families(table, by_size) + len(table)
        else:
            each = partial(_each, branching=self.branching, left=then)
            costs = over_members(table, weights, each) + weights.sum()
        costs[: len(hits)] -= hits * _prize(left)
        return costs

    def family(self, weights: Weights, left: int) -> float:
        """Return the likely cost of one family."""
        return float(weights @ _each(weights.sum() / weights, self.branching, left))

    def loses(self, cost: float, weights: Weights) -> bool:
        """Return whether `cost` is so high for a family that it must hold a loss."""
        return bool(cost > LOSS / 2 * weights[0] + self.family(weights, -1))


def _each(sizes: Sizes, branching: float, left: int) -> Sizes:
    """Return the likely cost for each word of a family, by its size, with `left` guesses to go."""
    # At best one word takes one guess and the others two. Past that, depth grows as a logarithm,
    # and later where guesses divide finely. That onset was fitted on Jotto and Wordle lists.
    deeper = np.log1p(np.maximum(sizes - 2, 0) * (36 / branching**3)) / math.log(branching)
    costs: Sizes = 2 - 1 / sizes + deeper
    return costs + LOSS * (1 - left / sizes) if 0 <= left <= 1 else costs


@lru_cache(maxsize=128)
def _by_size(largest: int, branching: float, left: int) -> Scores:
    """Return by size the likely cost of a family for which `left` guesses remain."""
    sizes = np.arange(largest + 1.0)
    costs: Scores = sizes * _each(sizes.clip(1), branching, left)
    return costs


def _prize(left: int) -> float:
    """Return what the family of the winning clue is counted as, though it costs nothing more."""
    return 1 + LOSS * (left == 1)


class Playouts:
    """Plays games out against all `candidates`, guessing among them and the `probes` columns."""

    def __init__(
        self,
        rules: Rules,
        candidates: Lexicon,
        choices: Choices,
        probes: Indexes,
        estimator: Estimator,
    ) -> None:
        self._candidates, self._choices, self._estimator = candidates, choices, estimator
        self._weights, self._are_even = as_weights(candidates), candidates.weights is None
        self._slight = 0 if self._are_even else _SLIGHT * self._weights.sum()
        self._among = clue_columns(rules, candidates, candidates)
        # Candidates are always legal; in hard mode the probes seldom stay so.
        self._probes = probes[:0] if rules.hard else probes
        self._probe_clues = choices.table.take(self._probes, axis=1)
        self._known: dict[tuple[object, ...], float] = {}
        self._escapes = 0

    def cost(self, position: Position, left: int, guess: str | None, clues: Clues) -> float:
        """Return the cost of a guess that gives the candidates these `clues`."""
        self._escapes = _ESCAPES * position.rules.hard
        cost = self._after(position, np.arange(len(clues)), left, guess, clues)
        if guess and guess in self._candidates:
            cost -= self._weights[self._candidates.index(guess)] * _prize(left)
        return cost

    def _weight(self, words: Indexes) -> float:
        return len(words) if self._are_even else sum(self._weights[words].tolist())

    def _estimates(self, table: Clues, words: Indexes, left: int) -> Scores:
        """Return the likely costs for a table whose first columns are the `words` themselves."""
        weights = self._weights[words]
        return self._estimator.costs(table, weights, left, None if self._are_even else weights)

    def _after(
        self, position: Position, words: Indexes, left: int, guess: str | None, clues: Clues
    ) -> float:
        cost, reached = self._weight(words), position
        for family in grouped(clues, words):
            if position.rules.hard and guess and len(family) > 2:  # only then do the turns matter
                reached = position.play(guess, int(clues[words.searchsorted(family[0])]))
            cost += self._family(reached, family, left - 1)
        return cost

    def _family(self, position: Position, words: Indexes, left: int) -> float:
        weight = self._weight(words)
        lost = LOSS * weight * (left == 0)
        if len(words) <= 2:
            second = weight - self._weight(words[:1])
            return lost + weight + second * (1 + LOSS * (left == 1))
        if weight < self._slight:
            return self._estimator.family(self._weights[words], left)
        key = (words.tobytes(), left, position.turns)
        if key not in self._known:
            self._known[key] = lost + self._search(position, words, left)
        return self._known[key]

    def _search(self, position: Position, words: Indexes, left: int) -> float:
        size, own = len(words), self._among[words[:, None], words]
        weights, weight = self._weights[words], self._weight(words)
        if size <= FEW and left != 1:
            likeliest = own.T if self._are_even else own.T[weights == weights[0]]
            if any(len(set(clues)) == size for clues in likeliest.tolist()):
                return 2 * weight - float(weights[0])
        if weights[0] >= _FAVOURITE * weight and left != 2:
            return self._with_guess(position, words, left, own, self._probes, 0)
        table = np.concatenate([own, self._probe_clues[words]], axis=1)
        best = int(self._estimates(table, words, left).argmin())
        if size > _LONGEST_CHAIN:
            ruled_out = max(1, size - np.unique(table[:, best], return_counts=True)[1].max())
            if 10 * ruled_out < size:  # it is taken to go on at this pace
                turns = 1 + np.arange(size) // ruled_out
                return float(weights @ (turns + LOSS * (left > 0) * (turns > left)))
        cost = self._with_guess(position, words, left, table, self._probes, best)
        if self._escapes and left > 2 and self._estimator.loses(cost, weights):
            self._escapes -= 1
            return self._escape(position, words, left, own, cost)
        return cost

    def _escape(
        self, position: Position, words: Indexes, left: int, own: Clues, cost: float
    ) -> float:
        """Return `cost` or a lower one, trying a few of the words that hard mode allows."""
        guesses = self._choices.guesses
        legal = list(position.rules.options(position, guesses))[:_LEGAL_PROBES]
        columns = np.array([guesses.index(guess) for guess in legal], np.intp)
        table = np.concatenate([own, self._choices.table[words[:, None], columns]], axis=1)
        for way in lowest(self._estimates(table, words, left), _WAYS_OUT):
            cost = min(cost, self._with_guess(position, words, left, table, columns, way))
            if not self._estimator.loses(cost, self._weights[words]):
                break
        return cost

    def _with_guess(
        self, position: Position, words: Indexes, left: int, table: Clues, columns: Indexes, at: int
    ) -> float:
        """Return the cost of the guess `at` in a table of the `words`, then the `columns`."""
        if at < len(words):
            guess, won = self._candidates[words[at]], float(self._weights[words[at]])
        else:
            guess, won = self._choices.guesses[columns[at - len(words)]], 0
        return self._after(position, words, left, guess, table[:, at]) - won * _prize(left)
