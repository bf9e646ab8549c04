"""Choosing guesses: by looking ahead, or by one measure of how they divide the candidates."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wordsleuth._rules.base import Position
from wordsleuth._solver.candidates import possible_at
from wordsleuth._solver.kinds import KINDS, Lookahead
from wordsleuth._solver.splits import Scores, bits_left, over_families
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools


class Measure(NamedTuple):
    """A weight for each size of family, and how a guess's weights combine. Lower is better."""

    weigh: Callable[[Scores], Scores]
    combine: np.ufunc = np.add


LARGEST_FAMILY = Measure(lambda sizes: sizes, np.maximum)
WORDS_LEFT = Measure(np.square)
BITS_LEFT = Measure(bits_left)


def lookahead(position: Position, pools: Pools) -> Lookahead:
    """Return what ranks and costs the guesses at a position that some word fits."""
    return KINDS[position.rules.guess_kind].lookahead(position, pools, possible_at(position, pools))


def past_the_list(position: Position, pools: Pools) -> dict[str, float]:
    """Return what may be guessed when no word fits, likeliest first, with its chance of a hit."""
    chances = KINDS[position.rules.guess_kind].chances(position, pools)
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))


def best_by(measure: Measure, position: Position, pools: Pools, candidates: Lexicon) -> str:
    """Return the guess that `measure` likes best; among equals, one that may hit, and familiar."""
    choices = KINDS[position.rules.guess_kind].choices
    guesses, table, legal, hits = choices(position, pools, candidates.weighted(None))
    if position.left == 1:  # information is worth nothing to one who has lost
        legal = legal & (hits == hits[legal].max())
    scores = over_families(table, measure.weigh(np.arange(len(table) + 1.0)), measure.combine)
    scores = np.where(legal, scores.round(6), np.inf)
    tied = np.flatnonzero(scores == scores.min())
    return guesses[tied[hits[tied].argmax()]]
