"""Choosing guesses: by looking ahead, or by one measure of how they divide the candidates."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wordsleuth._errors import Contradiction
from wordsleuth._rules.base import Position
from wordsleuth._solver.letters.lookahead import LetterLookahead, letter_choices
from wordsleuth._solver.letters.model import letter_chances
from wordsleuth._solver.splits import Scores, bits_left, over_families
from wordsleuth._solver.words.choices import word_choices
from wordsleuth._solver.words.lookahead import WordLookahead
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools

NOTHING_FITS = "No word in the list fits the clues."


class Measure(NamedTuple):
    """A weight for each size of family, and how a guess's weights combine. Lower is better."""

    weigh: Callable[[Scores], Scores]
    combine: np.ufunc = np.add


LARGEST_FAMILY = Measure(lambda sizes: sizes, np.maximum)
WORDS_LEFT = Measure(np.square)
BITS_LEFT = Measure(bits_left)


def lookahead(
    position: Position, pools: Pools, candidates: Lexicon
) -> LetterLookahead | WordLookahead:
    """Return what ranks and costs the guesses at a position that has `candidates`."""
    if position.rules.guesses_letters:
        return LetterLookahead(position, candidates)
    return WordLookahead(position, pools, candidates)


def past_the_list(position: Position, pools: Pools) -> dict[str, float]:
    """Return what may be guessed when no word fits, likeliest first, with its chance of a hit."""
    chances = letter_chances(position, pools) if position.rules.guesses_letters else {}
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))


def guess_past_the_list(position: Position, pools: Pools) -> str:
    """Return the likeliest letter when no word fits, or raise `Contradiction`."""
    for guess in past_the_list(position, pools):
        return guess
    raise Contradiction(NOTHING_FITS)


def best_by(measure: Measure, position: Position, pools: Pools, candidates: Lexicon) -> str:
    """Return the guess that `measure` likes best; among equals, one that may hit, and familiar."""
    guesses: Lexicon | list[str]
    if position.rules.guesses_letters:
        guesses, rows = letter_choices(position, candidates)
        table, legal, hits = rows.T, np.ones(len(rows), bool), np.count_nonzero(rows, axis=1)
    else:
        choices = word_choices(position, pools, candidates)
        guesses, table, legal, hits = choices.guesses, choices.table, choices.legal, choices.wins
    if position.left == 1:  # information is worth nothing to one who has lost
        legal = legal & (hits == hits.max())
    scores = over_families(table, measure.weigh(np.arange(len(table) + 1.0)), measure.combine)
    scores = np.where(legal, scores.round(6), np.inf)
    tied = np.flatnonzero(scores == scores.min())
    return guesses[tied[hits[tied].argmax()]]
