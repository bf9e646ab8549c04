"""What to guess next, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from wordsleuth._errors import InputError
from wordsleuth._rules.base import Position
from wordsleuth._solver.candidates import candidates_at
from wordsleuth._solver.corrections import Correction, corrections
from wordsleuth._solver.exact.figures import ExactBest, ExactCost, exact_figures
from wordsleuth._solver.exact.registry import Notice
from wordsleuth._solver.kinds import KINDS
from wordsleuth._solver.ranking import lookahead, past_the_list
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools, Words, as_pools


@dataclass(frozen=True)
class RankedGuess:
    """A guess, with the number of words that it leaves on average and at worst."""

    guess: str
    expected: float
    worst: int
    candidate: bool
    """Whether it could be the secret or, for a letter, is in a word that could."""
    chance: float
    """The chance, 0 to 1, that it is the secret or, for a letter, is in the secret."""
    exact: ExactCost | None = None
    """What the rest of the game costs with this guess and perfect play, if that was proved."""


@dataclass(frozen=True)
class Hint:
    """The words that fit a position, and the best guesses."""

    remaining: int
    candidates: Lexicon
    widened: bool
    """Whether no likely secret fits, so that the candidates are other accepted words."""
    ranking: tuple[RankedGuess, ...]
    """Best first, none wasted. Empty once solved, and in a word game that nothing fits."""
    corrections: tuple[Correction, ...]
    """When no word fits, the answers that could be wrong, likeliest first."""
    exact: ExactBest | None = None
    """What it costs with the best guess of all, if that was proved."""


def hint(
    position: Position,
    pools: Words,
    top: int = 10,
    *,
    exact: bool = False,
    notice: Notice | None = None,
) -> Hint:
    """Return the candidates at `position` and the `top` guesses; the first is what `best` plays.

    `exact` adds proved costs if few words are left; `notice` is told before any compiling.
    """
    if top < 0:
        raise InputError(f"The number of guesses to rank must be 0 or more: {top}.")
    pools = as_pools(pools, position.rules.alphabet)
    words, widened = candidates_at(position, pools)
    ranking = list(islice(ranked(position, pools, top), top))
    mistakes = () if words else tuple(corrections(position, pools))
    best = None
    if exact:
        guesses = [each.guess for each in ranking]
        best, costs = exact_figures(position, words, pools.guesses, guesses, notice)
        ranking = [replace(each, exact=costs.get(each.guess)) for each in ranking]
    return Hint(len(words), words, widened and bool(words), tuple(ranking), mistakes, best)


def ranked(position: Position, pools: Pools, most: int) -> Iterator[RankedGuess]:
    """Give those of the `most` best guesses that are not wasted, the best first."""
    if position.solved or not most:
        return
    if not (words := candidates_at(position, pools).words):
        for guess, chance in past_the_list(position, pools).items():
            yield RankedGuess(guess, 0.0, 0, False, chance)
        return
    for guess in lookahead(position, pools, words).ranking(most):
        if (each := _described(guess, position, words)).candidate or each.worst < len(words):
            yield each


def _described(guess: str, position: Position, candidates: Lexicon) -> RankedGuess:
    clues = position.rules.clues(guess, candidates)
    sizes = np.unique(clues, return_counts=True)[1]
    hits = KINDS[position.rules.guess_kind].hits(guess, candidates, clues)
    expected = float(sizes @ sizes / len(candidates))
    return RankedGuess(guess, expected, int(sizes.max()), bool(hits), hits / len(candidates))
