"""Proved costs for hints and reviews, where few enough words are left."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from wordsleuth._rules.base import Position, has_fast_table
from wordsleuth._solver.exact.analyst import Analyst, log_notice
from wordsleuth._solver.exact.model import GOALS, MEGABYTE, NEVER, Bounds, Meter
from wordsleuth._solver.exact.registry import LIMITS, NotCompiled, Notice
from wordsleuth._solver.kinds import KINDS
from wordsleuth._text import say, sentences
from wordsleuth._words.lexicon import Lexicon

_MOST_SLOW_CLUES = 200_000
"""For each goal, in a game without a fast table."""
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


class Prover:
    """Makes short searches. Numba loads only if there is something to search."""

    def __init__(self, notice: Notice | None, wait: bool) -> None:
        """Take whom to tell, once, if the search must be compiled, and whether to wait for that."""
        self._notice, self._wait = cache(notice or log_notice), wait

    def figures(
        self, position: Position, candidates: Lexicon, words: Lexicon, guesses: Sequence[str]
    ) -> tuple[ExactBest | None, dict[str, ExactCost]]:
        """Return what is proved of the position, and of `guesses` and the best guess made there.

        Any of `words` may be played, and ties go to the earlier guess.
        """
        most = KINDS[position.rules.guess_kind].quick
        if not has_fast_table(position.rules):
            most = min(most, _MOST_SLOW_CLUES // max(1, len(position.after(0).candidates(words))))
        if not (1 < len(candidates) <= most and position.left):
            return None, {}
        proofs: list[Proofs] = []
        for goal in GOALS:
            try:
                analyst = Analyst(
                    position, candidates, words, goal, _CACHE, self._notice, self._wait
                )
            except NotCompiled as delay:
                self._notice(sentences(say("There are no exact figures yet."), delay))
                return None, {}
            except LIMITS:  # past a limit of the search, which a hint can do without
                return None, {}
            proofs.append(found := _prove(analyst, position, guesses))
            if None not in found:
                return None, {}
            if len(proofs) == 1 and (chosen := _reaching(found)):
                found[chosen], guesses = found[None], [chosen, *guesses]
        totals, worsts = proofs

        def cost(guess: str | None) -> tuple[float | None, int | None]:
            total, worst = totals[guess].upper, worsts[guess].upper
            return (None, None) if worst == NEVER else (total / len(candidates), worst)

        by_guess = {g: ExactCost(*cost(g)) for g in guesses if g in totals and g in worsts}
        return ExactBest(*cost(None), _reaching(totals), _reaching(worsts)), by_guess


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
