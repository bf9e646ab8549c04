"""Proved costs for hints and reviews, where few enough words are left."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from wordsleuth._errors import WordsleuthError
from wordsleuth._rules.base import Position
from wordsleuth._solver.exact.analyst import Analyst, log_notice
from wordsleuth._solver.exact.model import GOALS, MEGABYTE, NEVER, Bounds, Meter
from wordsleuth._solver.exact.registry import Notice
from wordsleuth._words.lexicon import Lexicon

_MOST_FOR_LETTERS, _MOST_FOR_WORDS = 400, 100
_NODES = 200_000
"""For each goal. Nodes, not seconds, and an empty cache: the same question gets the same answer."""
_CACHE = 8 * MEGABYTE


@dataclass(frozen=True)
class ExactCost:
    """The misses, or guesses, from a position on: proved the least that any play can reach.

    The least `mean` and the least `worst` may take different strategies. As in `solve`, Hangman's
    ignore the lives. The word games' keep to the guess limit, and are None if no strategy does.
    """

    mean: float | None
    worst: int | None


@dataclass(frozen=True)
class ExactBest(ExactCost):
    """The cost with a free choice of guess, and a guess that reaches each figure."""

    for_mean: str | None
    for_worst: str | None


class Figures(NamedTuple):
    """What was proved of a position, and of each guess made there."""

    best: ExactBest | None
    by_guess: dict[str, ExactCost]


def exact_figures(
    position: Position,
    candidates: Lexicon,
    words: Lexicon,
    guesses: Sequence[str],
    notice: Notice | None,
) -> Figures:
    """Return what a short search proves when `words` may be played. Ties go to earlier `guesses`.

    Numba loads only if there is something to search. If it must compile, `notice` is told first.
    """
    most = _MOST_FOR_LETTERS if position.rules.guesses_letters else _MOST_FOR_WORDS
    if not (1 < len(candidates) <= most and position.left):
        return Figures(None, {})
    proofs, once = [], cache(notice or log_notice)
    for goal in GOALS:
        try:
            analyst = Analyst(position, candidates, words, goal, _CACHE, once)
        except WordsleuthError:  # past a limit of the search, which a hint can do without
            return Figures(None, {})
        proofs.append(_prove(analyst, position, guesses))
        if None not in proofs[-1]:
            return Figures(None, {})
    totals, worsts = proofs

    def cost(guess: str | None) -> tuple[float | None, int | None]:
        total, worst = totals[guess].upper, worsts[guess].upper
        return (None, None) if worst == NEVER else (total / len(candidates), worst)

    by_guess = {g: ExactCost(*cost(g)) for g in guesses if g in totals and g in worsts}
    best = ExactBest(*cost(None), _reaching(totals), _reaching(worsts))
    return Figures(best, by_guess)


Proofs = dict[str | None, Bounds]
"""Bounds that meet, by first guess; under None for a free choice."""


def _prove(analyst: Analyst, position: Position, guesses: Sequence[str]) -> Proofs:
    meter, legal = Meter(_NODES), analyst.kernel.problem.guesses
    proofs: Proofs = {}
    for guess in [None, *(guess for guess in guesses if guess in legal)]:
        found = analyst.bounds(position, meter, guess)
        if found.lower < found.upper:
            break
        proofs[guess] = found
    return proofs


def _reaching(proofs: Proofs) -> str | None:
    """Return a guess that is as good as the free choice."""
    ties = [guess for guess, found in proofs.items() if guess and found.upper == proofs[None].upper]
    return ties[0] if ties and proofs[None].guess else proofs[None].guess
