"""The best letter in Hangman: play the commonest few out against every candidate.

A cost is the total number of misses over all candidates, plus `LOSS` for each candidate that takes
the last life. Each counts by its weight, if they have weights.
"""

import numpy as np

from wordsleuth._errors import WordListError
from wordsleuth._rules.base import Clues, Position
from wordsleuth._solver.parts import bulk_of, sample_of
from wordsleuth._solver.splits import Choices, Scores
from wordsleuth._text import quote, say
from wordsleuth._words.lexicon import Lexicon, as_weights, from_folded, likeliest_first
from wordsleuth._words.pools import Pools

LOSS = 20.0

_WIDTH = 6
"""The most letters that are played out."""
_MOST_LETTERS = 120
"""With more, as in Chinese, a game takes hundreds of guesses: far too many to play out."""
_MOST_WORDS, _MOST_WEIGHED = 30_000, 3000
"""Of more candidates than these, a sample is used. Those with weights are slower to play out."""


def letter_choices(position: Position, pools: Pools, candidates: Lexicon) -> Choices:
    """Return the untried letters that some candidate holds.

    The commonest comes first; among equals, the one that is in the more familiar words.
    """
    letters = position.rules.options(position, candidates)
    if len(candidates) < len(letters):  # most letters are in none of so few words
        held = set("".join(candidates))
        letters = from_folded([letter for letter in letters if letter in held])
    table = position.rules.clue_table(letters, candidates)
    holds = table != 0
    hits = holds.sum(axis=1) if candidates.weights is None else (holds * candidates.weights).sum(1)
    if not hits.any():
        word = quote(candidates[0])
        raise WordListError(say("{word} has a letter that this game's alphabet lacks.", word=word))
    obscurity = (holds * candidates.familiarity).sum(axis=1)
    order = np.lexsort((obscurity, -hits.round(9)))[: np.count_nonzero(hits)]
    return Choices(letters.take(order), table[order].T, np.ones(len(order), bool), hits[order])


class LetterLookahead:
    """Judges the guesses at one position."""

    def __init__(self, position: Position, pools: Pools, candidates: Lexicon) -> None:
        self._position = position
        most = _MOST_WORDS if candidates.weights is None else _MOST_WEIGHED
        self._candidates = sample_of(bulk_of(likeliest_first(candidates)), most)
        choices = letter_choices(position, pools, self._candidates)
        self._letters, self._table = choices.guesses, choices.table.T
        self.weight = float(as_weights(self._candidates).sum())
        """The number of games that a cost is the total of."""

    def ranking(self, top: int) -> list[str]:
        """Return the `top` letters, best first, of those that are in some candidate."""
        order = np.arange(len(self._letters))
        # A letter that is in every candidate costs nothing, so none can be better.
        if len(self._candidates) > 2 and len(order) <= _MOST_LETTERS and not self._table[0].all():
            order[:_WIDTH] = self._play_out(self._table[:_WIDTH]).argsort(kind="stable")
        return [self._letters[index] for index in order[:top]]

    def cost(self, guess: str | None) -> float:
        """Return the cost of a letter or a whole word; None stands for a sure miss."""
        clues: Clues = np.zeros_like(self._table[0])
        if guess is not None:
            clues = self._position.rules.clues(guess, self._candidates)
        if len(self._letters) > _MOST_LETTERS:
            return float(as_weights(self._candidates)[clues == 0].sum())
        return float(self._play_out(clues[None])[0])

    def _play_out(self, openers: Clues) -> Scores:
        """Return the cost of each row of clues, if the commonest letter is guessed from then on.

        There is a game for each row and candidate, and each pass makes one move in all of them.
        """
        holds, clues = np.ascontiguousarray(self._table.T != 0), openers.ravel()
        weights = as_weights(self._candidates)
        if self._candidates.weights is not None:
            holds = (holds * weights[:, None]).astype(np.float32)
        kind = np.int32 if holds.dtype == bool else holds.dtype
        game = np.arange(clues.size)
        family, word = np.divmod(game, openers.shape[1])
        untried = np.ones((len(openers), len(self._table)), bool)
        misses = (clues == 0).astype(np.intp)
        for _ in self._table:
            order = np.lexsort((clues, family))
            game, word, family, clues = game[order], word[order], family[order], clues[order]
            is_start = np.ones(len(game) + 1, bool)
            is_start[1:-1] = (family[1:] != family[:-1]) | (clues[1:] != clues[:-1])
            unsolved = ~(is_start[:-1] & is_start[1:])  # a family of one has no more misses
            if not unsolved.any():
                break
            game, word, is_start = game[unsolved], word[unsolved], is_start[:-1][unsolved]
            untried = untried[family[unsolved][is_start]]
            family = is_start.cumsum() - 1
            hits = np.add.reduceat(holds[word], is_start.nonzero()[0], dtype=kind)
            letter = (hits * untried).argmax(axis=1)
            untried[np.arange(len(letter)), letter] = False
            clues = self._table[letter[family], word]
            misses[game] += clues == 0
        lost = misses >= (self._position.left or np.inf)
        costs: Scores = (
            ((misses + LOSS * lost).reshape(openers.shape) * weights).sum(axis=1).round(6)
        )
        return costs
