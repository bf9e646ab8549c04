"""The best guess in the word games: estimate every guess, then play the promising ones out.

Work is bounded by counts, never by the clock: with thousands of candidates, fewer guesses are
played out, or none. An obscure word must save a fifth of a guess a game to be played.
"""

import math
from functools import cached_property

import numpy as np

from wordsleuth._rules.base import Position
from wordsleuth._solver.assumptions import has_usual_options
from wordsleuth._solver.parts import bulk_of
from wordsleuth._solver.splits import Choices, Scores
from wordsleuth._solver.words.choices import familiar_first, most_clues, prices, word_choices
from wordsleuth._solver.words.playouts import FEW, Estimator, Playouts
from wordsleuth._words.lexicon import Lexicon, as_weights, likeliest_first
from wordsleuth._words.pools import Pools

_WIDTH = 8
"""The most guesses that are played out."""
_SHORTLIST = 60
_PROBES = 300
"""How many of the best-looking guesses a play-out may use, besides the candidates."""
_EFFORT = 150_000
"""What bounds a move's work, in candidates times turns squared. A clock would make it vary."""
_HARD_WORK = 2
"""How much more work a play-out is in hard mode."""


class WordLookahead:
    """Judges the guesses at one position."""

    def __init__(self, position: Position, pools: Pools, candidates: Lexicon) -> None:
        self._position, self._pools = position, pools
        self._candidates = bulk_of(likeliest_first(familiar_first(candidates)))
        self._weights = as_weights(self._candidates)
        self.weight = float(self._weights.sum())
        """The number of games that a cost is the total of."""
        self._left = position.left or -1  # past the limit there is nothing more to lose

    def ranking(self, top: int) -> list[str]:
        """Return the `top` guesses, best first."""
        sure = self._sure_guess()
        if sure and top == 1:
            return [sure]
        choices = self._choices
        columns = choices.best(self._estimates, max(top, _SHORTLIST)).tolist()
        tried = self._different(columns[:_SHORTLIST])[: self._width]
        costs = {c: self.cost(choices.guesses[c]) + self._prices[c] for c in tried}
        tried.sort(key=lambda c: (costs[c], -choices.hits[c], c))
        guesses = [choices.guesses[column] for column in tried + columns]
        return list(dict.fromkeys([sure, *guesses] if sure else guesses))[:top]

    def cost(self, guess: str | None) -> float:
        """Return the cost of a guess, listed or not; None stands for one that tells nothing."""
        if guess is None:
            clues = np.zeros(len(self._candidates), np.uint8)
        elif guess in self._choices.guesses:
            clues = self._choices.table[:, self._choices.guesses.index(guess)]
        else:
            clues = self._position.rules.clues(guess, self._candidates)
        if self._width:
            return self._playouts.cost(self._position, self._left, guess, clues)
        hits = self._weights[[word == guess for word in self._candidates]].sum(keepdims=True)
        weights = self._candidates.weights
        return float(self._estimator.costs(clues[:, None], hits, self._left, weights)[0])

    def _sure_guess(self) -> str | None:
        """Return the first of the likeliest that tells the others apart: nothing does better."""
        words, clue = list(self._candidates), self._position.rules.clue
        if len(words) > FEW or not has_usual_options(self._position.rules):
            return None
        for guess in words[: np.count_nonzero(self._weights == 1)]:
            if len(words) <= 2 or len({clue(guess, secret) for secret in words}) == len(words):
                return guess
        return None

    def _different(self, columns: list[int]) -> list[int]:
        """Return `columns` without repeats of earlier clues, or anagrams that look no different."""
        choices, seen, different = self._choices, set[object](), []
        for column in columns:
            looks = (*sorted(choices.guesses[column]), round(self._estimates[column], 6))
            marks = {choices.table[:, column].tobytes(), looks}
            if seen.isdisjoint(marks):
                different.append(column)
            seen |= marks
        return different

    @cached_property
    def _choices(self) -> Choices:
        return word_choices(self._position, self._pools, self._candidates)

    @cached_property
    def _estimator(self) -> Estimator:
        start = self._position.after(0)
        return Estimator.of(start.rules, start.candidates(self._pools.guesses))

    @cached_property
    def _estimates(self) -> Scores:
        _, table, _, hits = self._choices
        costs = self._estimator.costs(table, hits, self._left, self._candidates.weights)
        return costs + self._prices

    @cached_property
    def _prices(self) -> Scores:
        return prices(self._choices) * self.weight

    @cached_property
    def _width(self) -> int:
        """How many guesses there is time to play out: none, unless there are some to compare."""
        words = len(self._candidates)
        turns = 1 + math.log(words, self._estimator.branching)
        work = words * turns**2 * (_HARD_WORK if self._position.rules.hard else 1)
        width = min(_WIDTH, int(_EFFORT / work))
        fits = words**2 <= most_clues(self._position, self._candidates[0])
        return width if width > 2 and fits else 0

    @cached_property
    def _playouts(self) -> Playouts:
        probes = self._choices.best(self._estimates, _PROBES)
        rules = self._position.rules
        return Playouts(rules, self._candidates, self._choices, probes, self._estimator)
