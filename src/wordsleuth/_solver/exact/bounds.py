"""What a search has established so far."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from wordsleuth._solver.exact.jobs import NO_TREE, Job, Line, Outcome, Tree, combined, entry_cost
from wordsleuth._solver.exact.model import NEVER, Branch, Goal, Kernel, Node

WHOLE = ""
"""In place of an opener: a part that is searched as one job."""


@dataclass
class Part:
    """Secrets whose strategy is independent of the rest: an opening board, or an opener's clue."""

    problem: int
    node: Node
    prefix: Line
    """The guesses that lead here."""
    entry: int
    """What they cost."""
    lowers: dict[str, int] = field(default_factory=lambda: {WHOLE: 0})
    """A lower bound for each next guess, the most promising first."""
    uppers: dict[str, int] = field(default_factory=dict)
    """The best cost seen with each guess that has been tried."""
    efforts: dict[str, int] = field(default_factory=dict)
    """The last effort that each has been searched with."""
    tree: Tree = NO_TREE
    target: int = 0
    """The budget that the proof is working on."""
    places: int = 1
    """How many of the best next guesses must have their own costs proved."""
    _last_place: int | None = field(default=None, init=False, compare=False)

    @property
    def lower(self) -> int:
        """A lower bound on the part's cost."""
        return min(self.tree.cost, min(self.lowers.values()))

    def leaders(self) -> list[str]:
        """Return the next guesses that hold the places so far, best first."""
        return heapq.nsmallest(self.places, self.uppers, key=self.uppers.__getitem__)

    @property
    def cutoff(self) -> int:
        """The cost that a next guess must beat to take a place."""
        if self.places == 1:
            return self.tree.cost
        if self._last_place is None:
            leaders = self.leaders()
            self._last_place = self.uppers[leaders[-1]] if len(leaders) == self.places else NEVER
        return max(self.tree.cost, self._last_place)

    def to_beat(self, guess: str) -> int:
        """Return the cost under which a strategy with this next guess would be news."""
        return max(self.tree.cost, min(self.cutoff, self.uppers.get(guess, NEVER)))

    def contenders(self) -> list[str]:
        """Return the next guesses for the proof to work on: the leaders, until they are proved."""
        if self.places == 1:
            return list(self.lowers)
        leaders = [guess for guess in self.leaders() if self._is_open(guess)]
        return leaders or list(filter(self._is_open, self.lowers))

    def _is_open(self, guess: str) -> bool:
        return self.lowers[guess] < self.to_beat(guess)

    def job(self, guess: str, budget: int, effort: int | None) -> Job:
        """Return the job that searches one next guess."""
        return Job(self.problem, self.node, guess or None, budget, effort, self.tree.cost)

    def record(self, job: Job, outcome: Outcome) -> None:
        """Take in what a job found."""
        guess = job.first or WHOLE
        if outcome.tree.cost < self.tree.cost:
            self.tree = outcome.tree
        self.lowers[guess] = max(self.lowers[guess], outcome.lower)
        if (upper := min(outcome.upper, outcome.tree.cost)) < self.uppers.get(guess, NEVER):
            self.uppers[guess], self._last_place = upper, None
        if outcome.finished and job.effort is not None:
            self.efforts[guess] = job.effort

    def favourites(self, count: int) -> list[str]:
        """Return so many next guesses with the best costs so far, and any as promising without.

        A good guess may have no cost because a narrower search overran the guess limit.
        """
        best = heapq.nsmallest(count, self.uppers, key=self.uppers.__getitem__)
        return best + [guess for guess in islice(self.lowers, count) if guess not in self.uppers]


@dataclass
class Findings:
    """The parts of a search, and how far its schedule has come."""

    goal: Goal
    parts: list[Part]
    effort: int = 0
    stale: int = 0
    """How many efforts in a row have found nothing better."""
    nodes: int = 0

    @property
    def lower(self) -> int:
        """A lower bound on the goal: `NEVER` if no strategy exists."""
        return combined(self.goal, [part.entry + part.lower for part in self.parts])

    @property
    def upper(self) -> int:
        """The cost of the best strategy so far: `NEVER` if there is none."""
        return combined(self.goal, [part.entry + part.tree.cost for part in self.parts])

    @property
    def lines(self) -> list[Line]:
        """The best strategy so far, if there is one for every part."""
        parts = self.parts if self.upper < NEVER else []
        return [part.prefix + line for part in parts for line in part.tree.lines]

    @property
    def is_ranking(self) -> bool:
        """Whether more openers than the best are to be proved."""
        return self.parts[0].places > 1

    def standings(self) -> tuple[int, list[set[str]]]:
        """Return what narrow searches are run to change: the best cost, and who holds a place."""
        return self.upper, [set(part.leaders()) for part in self.parts if self.is_ranking]

    def is_settled(self) -> bool:
        """Return whether there is nothing left to prove."""
        if self.is_ranking and any(part.contenders() for part in self.parts):
            return False
        return self.lower >= self.upper

    def floor(self, part: Part, lower: int) -> int:
        """Return the cost below which a part cannot go, or need not, given the goal's `lower`."""
        if self.is_ranking:
            return min((part.lowers[guess] for guess in part.contenders()), default=NEVER)
        return part.lower if self.goal == "total" else lower - part.entry

    def open_parts(self) -> list[Part]:
        """Return the parts that keep the bounds apart, largest first."""
        lower = self.lower
        unsettled = (part for part in self.parts if part.cutoff > self.floor(part, lower))
        return sorted(unsettled, key=lambda part: -len(part.node.members))


def new_findings(kernels: Sequence[Kernel], opener: str | None) -> Findings:
    """Return the findings of a search that has not begun."""
    parts = [part for index, k in enumerate(kernels) for part in _parts(index, k, opener)]
    return Findings(kernels[0].problem.goal, parts)


def _parts(index: int, kernel: Kernel, opener: str | None) -> Iterator[Part]:
    problem = kernel.problem
    root = kernel.node(problem.position, np.arange(len(problem.secrets), dtype=np.int32))
    prefix = (opener,) if opener and kernel.ending(root) is None else ()
    for cost, node in kernel.split(root, *prefix) if prefix else [Branch(0, root)]:
        part = Part(index, node, prefix, entry_cost(problem.goal, cost, node))
        if (ending := kernel.ending(node)) is not None:
            part.tree = Tree(0, (tuple(ending),))
        elif not prefix:
            part.lowers = dict(kernel.openers(node)) or part.lowers
        yield part
