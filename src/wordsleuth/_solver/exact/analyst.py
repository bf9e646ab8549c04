"""Quick questions about the positions of a game under way, for hosts and hints."""

import numpy as np

from wordsleuth._errors import InputError
from wordsleuth._rules.base import Position
from wordsleuth._solver.candidates import require_candidates
from wordsleuth._solver.exact.model import MEGABYTE, NEVER, Bounds, Goal, Meter, Node, Problem
from wordsleuth._solver.exact.registry import Notice, load_kernel, refusal
from wordsleuth._words.lexicon import Lexicon


def problem_at(
    position: Position, secrets: Lexicon, guesses: Lexicon | None, goal: Goal, memory: int
) -> Problem:
    """Return the problem of finding one of `secrets` from a position; they are guesses too."""
    if reason := refusal(position.rules):
        raise InputError(reason)
    candidates = require_candidates(position, secrets)
    known = secrets if guesses is None else secrets.union(guesses)
    return Problem(position, candidates, position.rules.options(position, known), goal, memory)


def log_notice(text: str) -> None:
    """Tell of a wait when the caller gave no other way: by default, on standard error."""
    import logging

    logging.getLogger("wordsleuth").warning(text)


class Analyst:
    """Bounds the cost of a position and of those after it, and remembers what it finds.

    Costs count from the position asked about. The word games keep to the guess limit, so a lower
    bound of `NEVER` there means that the game can be lost against any play. Threads may share one.
    """

    def __init__(
        self,
        position: Position,
        secrets: Lexicon,
        guesses: Lexicon | None = None,
        goal: Goal = "worst",
        memory: int = 32 * MEGABYTE,
        notice: Notice = log_notice,
        wait: bool = True,
    ) -> None:
        """Take the earliest position to be asked about; `notice` and `wait` are `load_kernel`'s."""
        problem = problem_at(position, secrets, guesses, goal, memory)
        self.kernel = load_kernel(problem, notice, wait)

    def node(self, position: Position) -> Node:
        """Return the kernel's node for a position."""
        secrets = self.kernel.problem.secrets
        members = [secrets.index(word) for word in require_candidates(position, secrets)]
        return self.kernel.node(position, np.array(members, np.int32))

    def bounds(self, position: Position, meter: Meter, first: str | None = None) -> Bounds:
        """Return bounds that meet, unless the meter runs out. `first` fixes the next guess."""
        node = self.node(position)
        if self.kernel.ending(node) is not None:
            return Bounds(0, 0)
        known = self.kernel.search(node, NEVER, 0, meter, first)
        while known.lower < known.upper and not meter.spent:
            # A worst case is small, and a tight budget is the quickest to refute.
            target = known.lower + 1 if self.kernel.problem.goal == "worst" else known.upper
            found = self.kernel.search(node, target, None, meter, first)
            best = found if found.upper < known.upper else known
            known = best._replace(lower=max(known.lower, found.lower))
        return known
