"""The legal guesses at a position, with their clues."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordsleuth.errors import WordListError
from wordsleuth.rules.base import Clues, Rules
from wordsleuth.rules.position import Position
from wordsleuth.solver.splits import Indexes, Scores, lowest, over_families, spread
from wordsleuth.text import quote
from wordsleuth.words.lexicon import Lexicon
from wordsleuth.words.pools import Pools

MOST_CELLS = 1 << 26
"""The largest table of clues that is built. Past it, guesses are first screened on a sample."""

_FEWEST_GUESSES = 64


@dataclass(frozen=True)
class Choices:
    """Guesses, the familiar ones first, and a table of clues with a row for each candidate."""

    guesses: Lexicon
    table: Clues
    legal: NDArray[np.bool_]
    wins: NDArray[np.bool_]
    """For each guess, whether it is a candidate."""

    def best(self, scores: Scores, count: int) -> Indexes:
        """Return the columns of the `count` legal guesses with the lowest scores."""
        columns = lowest(np.where(self.legal, scores, np.inf), count)
        return columns[self.legal[columns]]


def word_choices(position: Position, pools: Pools, candidates: Lexicon) -> Choices:
    """Return the words that may be guessed; of a very long list, only the promising ones."""
    rules, start = position.rules, position.after(0)
    guesses, secrets = (
        familiar_first(start.candidates(pools.guesses)),
        start.candidates(pools.likely),
    )
    if len(guesses) * len(secrets) <= MOST_CELLS and candidates[0] in secrets:
        table = _whole_table(type(rules)(), guesses, secrets)[_indexes(candidates, secrets)]
    else:
        guesses = _screened(rules, rules.options(position, guesses), candidates)
        table = clue_columns(rules, guesses, candidates)
    legal = np.full(len(guesses), not rules.hard)
    if rules.hard:
        legal[_indexes(rules.options(position, guesses), guesses)] = True
    legal[_indexes(position.guesses, guesses)] = False
    wins = np.zeros(len(guesses), bool)
    wins[_indexes(candidates, guesses)] = True
    return Choices(guesses, table, legal, wins)


def letter_choices(position: Position, candidates: Lexicon) -> tuple[list[str], Clues]:
    """Return the untried letters that some candidate holds, and a row of clues for each.

    The commonest comes first; among equals, the one that is in the more familiar words.
    """
    letters = position.rules.options(position, candidates)
    table = position.rules.clue_table(letters, candidates)
    holds = table != 0
    hits = holds.sum(axis=1)
    if not hits.any():
        raise WordListError(f"{quote(candidates[0])} has a letter that this game's alphabet lacks.")
    obscurity = holds @ candidates.familiarity.astype(np.intp)
    order = np.lexsort((obscurity, -hits))[: np.count_nonzero(hits)]
    return [letters[index] for index in order.tolist()], table[order]


def clue_columns(rules: Rules, guesses: Lexicon, candidates: Lexicon) -> Clues:
    """Return a table of clues with a row for each candidate and a column for each guess."""
    return rules.clue_table(guesses, candidates).T


@lru_cache(maxsize=64)
def familiar_first(words: Lexicon) -> Lexicon:
    """Return `words` from the most familiar to the least, and otherwise in their order."""
    return words.take(words.familiarity.argsort(kind="stable"))


@lru_cache(maxsize=4)
def _whole_table(rules: Rules, guesses: Lexicon, secrets: Lexicon) -> Clues:
    first = clue_columns(rules, guesses.take(np.arange(1)), secrets)
    table = np.empty((len(secrets), len(guesses)), first.dtype)
    for start in range(0, len(guesses), 2048):
        part = guesses.take(np.arange(start, min(start + 2048, len(guesses))))
        table[:, start : start + 2048] = clue_columns(rules, part, secrets)
    return table


def _indexes(some: Lexicon | list[str], words: Lexicon) -> list[int]:
    return [words.index(word) for word in some if word in words]


def _screened(rules: Rules, guesses: Lexicon, candidates: Lexicon) -> Lexicon:
    """Return the guesses that best divide a sample of the candidates: as many as a table holds."""
    if len(guesses) * len(candidates) <= MOST_CELLS:
        return guesses
    sample = candidates.take(spread(len(candidates), max(32, MOST_CELLS // 2 // len(guesses))))
    sizes = np.arange(len(sample) + 1)
    scores = over_families(clue_columns(rules, guesses, sample), sizes * np.log(sizes.clip(1)))
    kept = lowest(scores, max(_FEWEST_GUESSES, MOST_CELLS // 4 // len(candidates)))
    # One candidate always stays, for a last guess must be able to win.
    return guesses.take(np.union1d(kept, [guesses.index(familiar_first(candidates)[0])]))
