"""The best letter in Hangman: play the commonest few out against every candidate.

A cost is the total number of misses over all candidates, plus `LOSS` for each one that takes the
last life.
"""

from functools import cached_property

import numpy as np

from wordsleuth.rules.base import Clues
from wordsleuth.rules.position import Position
from wordsleuth.solver.splits import Scores, spread
from wordsleuth.words.lexicon import Lexicon
from wordsleuth.words.pools import Pools

LOSS = 20.0
_WIDTH = 6
_MOST_WORDS = 30_000


class LetterLookahead:
    """Judges the guesses at one position."""

    def __init__(self, position: Position, pools: Pools, candidates: Lexicon) -> None:
        self._position, self._pools = position, pools
        self._candidates = candidates.take(spread(len(candidates), _MOST_WORDS))
        self._letters = position.rules.options(position, candidates)

    def ranking(self, top: int) -> list[str]:
        """Return the `top` letters, best first."""
        hits = np.count_nonzero(self._table, axis=1)
        order = np.argsort(-hits, kind="stable")
        if hits[order[0]] < len(self._candidates) > 2:
            tried = order[: min(_WIDTH, np.count_nonzero(hits))]
            order[: len(tried)] = tried[self._play_out(self._table[tried]).argsort(kind="stable")]
        return [self._letters[index] for index in order[:top]]

    def cost(self, guess: str | None) -> float:
        """Return the cost of a letter or a whole word; None stands for a sure miss."""
        clues = self._position.rules.clues(guess or "?", self._candidates)
        return float(self._play_out(clues[None])[0])

    @cached_property
    def _table(self) -> Clues:
        return self._position.rules.clue_table(self._letters, self._candidates)

    def _play_out(self, openers: Clues) -> Scores:
        """Return the cost of each row of clues, if the commonest letter is guessed from then on."""
        table = self._table[self._table.any(axis=1)]
        holds = np.ascontiguousarray(table.T != 0)
        clues = openers.ravel()
        game = np.arange(clues.size)
        family, word = np.divmod(game, openers.shape[1])
        untried = np.ones((len(openers), len(table)), bool)
        misses = np.zeros(clues.size, np.intp)
        while True:
            misses[game] += clues == 0
            order = np.lexsort((clues, family))
            game, word, family, clues = game[order], word[order], family[order], clues[order]
            is_start = np.ones(len(game) + 1, bool)
            is_start[1:-1] = (family[1:] != family[:-1]) | (clues[1:] != clues[:-1])
            unsolved = ~(is_start[:-1] & is_start[1:])
            if not unsolved.any():
                break
            game, word, is_start = game[unsolved], word[unsolved], is_start[:-1][unsolved]
            untried = untried[family[unsolved][is_start]]
            family = is_start.cumsum() - 1
            hits = np.add.reduceat(holds[word], is_start.nonzero()[0], dtype=np.int32)
            letter = (hits * untried).argmax(axis=1)
            untried[np.arange(len(letter)), letter] = False
            clues = table[letter[family], word]
        lost = misses >= (self._position.left or np.inf)
        costs: Scores = (misses + LOSS * lost).reshape(openers.shape).sum(axis=1)
        return costs
