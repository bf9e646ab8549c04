"""Ranking openers: one search, in which several keep their own costs."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordsleuth._errors import InputError
from wordsleuth._solver.exact.bounds import Findings, Part
from wordsleuth._solver.exact.jobs import Tree, combined
from wordsleuth._solver.exact.model import NEVER, Kernel


@dataclass(frozen=True)
class RankedOpener:
    """The best strategy that starts with `opener` costs from `lower_bound` to `value`."""

    opener: str
    value: int | None
    """None if no strategy that keeps to the guess limit was found."""
    lower_bound: int | None
    """None if it is proved that there is none."""

    @property
    def proved(self) -> bool:
        """Whether no strategy with this opener is better."""
        return self.value == self.lower_bound


def new_ranking(kernels: Sequence[Kernel], openers: Sequence[str], top: int) -> Findings:
    """Return the findings of a search for the `top` best of `openers`, or of all if it is empty."""
    problems = [kernel.problem for kernel in kernels]
    ranked = openers or problems[0].guesses
    if not all(guess in problem.guesses for problem in problems for guess in ranked):
        raise InputError("Words of several lengths have no opener in common: choose one length.")
    parts = []
    for index, kernel in enumerate(kernels):
        members = np.arange(len(kernel.problem.secrets), dtype=np.int32)
        root, lowers = kernel.node(kernel.problem.position, members), dict.fromkeys(ranked, 0)
        # An opener's cost adds up over the boards, so each board needs the cost of every opener.
        places = min(top, len(ranked)) if len(kernels) == 1 else len(ranked)
        part = Part(index, root, (), 0, lowers, places=places)
        if (ending := kernel.ending(root)) is not None:
            part.tree, part.uppers = Tree(0, (tuple(ending),)), dict(lowers)
        else:
            promising = {guess: bound for guess, bound in kernel.openers(root) if guess in lowers}
            part.lowers = promising | {guess: 0 for guess in lowers if guess not in promising}
        parts.append(part)
    return Findings(problems[0].goal, parts)


def ranking(findings: Findings, openers: Sequence[str], top: int) -> tuple[RankedOpener, ...]:
    """Return the best so far. One that has no strategy is listed only if it is among `openers`."""
    parts = findings.parts

    def bounds(guess: str) -> tuple[int, int]:
        upper = combined(findings.goal, [part.uppers.get(guess, NEVER) for part in parts])
        return upper, combined(findings.goal, [part.lowers[guess] for part in parts])

    def order(guess: str) -> tuple[int, bool, bool]:
        upper, lower = bounds(guess)
        return upper, lower == NEVER, lower < upper  # of equals, the proved comes first

    found = openers or [guess for guess in parts[0].uppers if bounds(guess)[0] < NEVER]
    return tuple(
        RankedOpener(guess, *(cost if cost < NEVER else None for cost in bounds(guess)))
        for guess in heapq.nsmallest(top, found, key=order)
    )
