"""The legal guesses at a position, with their clues."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordsleuth._rules.base import Clues, Position, Rules
from wordsleuth._solver.splits import Indexes, Scores, bits_left, lowest, over_families, spread
from wordsleuth._words.lexicon import Lexicon, from_folded
from wordsleuth._words.pools import Pools

MOST_BYTES = 1 << 26
"""The largest table of clues. Past it, the guesses are first screened on a sample."""

_FEWEST = 32
"""The fewest candidates in such a sample, and the fewest guesses that pass."""
_BLOCK = 3072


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
    guesses, secrets = start.candidates(pools.guesses), start.candidates(pools.likely)
    most_cells = MOST_BYTES // _clue_type(type(rules), position.length).itemsize
    if len(guesses) * len(secrets) <= most_cells and candidates[0] in secrets:
        guesses, table = _whole_table(type(rules), guesses, secrets)
        table = table[_indexes(candidates, secrets)]
    else:
        guesses = familiar_first(rules.options(position, guesses))
        guesses = _screened(rules, guesses, candidates, most_cells)
        table = clue_columns(rules, guesses, candidates)
    legal = np.ones(len(guesses), bool)
    if rules.hard and position.turns:
        legal[:] = False
        legal[_indexes(rules.options(position, guesses), guesses)] = True
    legal[_indexes(position.guesses, guesses)] = False
    wins = np.zeros(len(guesses), bool)
    wins[_indexes(candidates, guesses)] = True
    return Choices(guesses, table, legal, wins)


def clue_columns(rules: Rules, guesses: Lexicon, candidates: Lexicon) -> Clues:
    """Return a table of clues with a row for each candidate and a column for each guess."""
    if max(len(guesses), len(candidates)) <= _BLOCK:
        return np.ascontiguousarray(rules.clue_table(guesses, candidates).T)
    # In blocks, because making a table takes several times its own memory.
    table = np.empty((len(candidates), len(guesses)), _clue_type(type(rules), len(candidates[0])))
    for rows, some_candidates in _blocks(candidates):
        for columns, some_guesses in _blocks(guesses):
            table[rows, columns] = rules.clue_table(some_guesses, some_candidates).T
    return table


def familiar_first(words: Lexicon) -> Lexicon:
    """Return `words` from the most familiar to the least, and otherwise in their order."""
    levels = words.familiarity
    return words if (levels[:-1] <= levels[1:]).all() else words.take(levels.argsort(kind="stable"))


def _blocks(words: Lexicon) -> list[tuple[slice, Lexicon]]:
    spans = [slice(start, start + _BLOCK) for start in range(0, len(words), _BLOCK)]
    return [(span, words.take(np.arange(*span.indices(len(words))))) for span in spans]


@lru_cache(maxsize=64)
def _clue_type(game: type[Rules], length: int) -> np.dtype[np.unsignedinteger]:
    word = from_folded(["a" * length])
    return game().clue_table(word, word).dtype


@lru_cache(maxsize=4)
def _whole_table(game: type[Rules], guesses: Lexicon, secrets: Lexicon) -> tuple[Lexicon, Clues]:
    """Return the guesses in order, with their clues, which no limit or mode changes."""
    guesses = familiar_first(guesses)
    return guesses, clue_columns(game(), guesses, secrets)


def _indexes(some: Lexicon | list[str], words: Lexicon) -> list[int]:
    return [words.index(word) for word in some if word in words]


def _screened(rules: Rules, guesses: Lexicon, candidates: Lexicon, most_cells: int) -> Lexicon:
    """Return the guesses that best divide a sample of the candidates: as many as a table holds."""
    if len(guesses) * len(candidates) <= most_cells:
        return guesses
    sample = candidates.take(spread(len(candidates), max(_FEWEST, most_cells // 2 // len(guesses))))
    weight = bits_left(np.arange(len(sample) + 1.0))
    scores = over_families(clue_columns(rules, guesses, sample), weight)
    kept = lowest(scores, max(_FEWEST, most_cells // 2 // len(candidates)))
    # One candidate always stays, for a last guess must be able to win.
    return guesses.take(np.union1d(kept, [guesses.index(familiar_first(candidates)[0])]))
