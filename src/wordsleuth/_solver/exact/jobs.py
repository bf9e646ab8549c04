"""One piece of a search, and the threads that run such pieces."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from wordsleuth._solver.exact.model import NEVER, Bounds, Goal, Kernel, Meter, Node

Line = tuple[str, ...]
"""The guesses that lead to a secret, ending with the secret."""


class Tree(NamedTuple):
    """A strategy: its cost, and a line for each secret."""

    cost: int
    lines: tuple[Line, ...] = ()


NO_TREE = Tree(NEVER)


class Job(NamedTuple):
    """A call of `Kernel.search`. Its tree is wanted if it costs less than `to_beat`."""

    problem: int
    node: Node
    first: str | None
    budget: int
    effort: int | None
    to_beat: int


class Outcome(NamedTuple):
    """What a job found. It is `finished` unless its meter ran out."""

    lower: int
    upper: int
    tree: Tree
    nodes: int
    finished: bool


def entry_cost(goal: Goal, cost: int, node: Node) -> int:
    """Return what a turn that leads to `node` adds to the goal."""
    return cost * len(node.members) if goal == "total" else cost


def combined(goal: Goal, costs: Sequence[int]) -> int:
    """Return the cost of several groups of secrets together."""
    return min(NEVER, sum(costs) if goal == "total" else max(costs))


def work(kernel_of: Callable[[int], Kernel], jobs: Sequence[Job], meter: Meter) -> list[Outcome]:
    """Do jobs in turn, up to the one in which the meter runs out."""
    outcomes: list[Outcome] = []
    for job in jobs:
        kernel, began = kernel_of(job.problem), meter.used
        found = kernel.search(job.node, job.budget, job.effort, meter, job.first)
        finished = not meter.spent
        tree = _read_tree(kernel, job, found) if found.upper < job.to_beat else NO_TREE
        outcomes.append(Outcome(found.lower, found.upper, tree, meter.used - began, finished))
        if not finished:
            break
    return outcomes


def _read_tree(kernel: Kernel, job: Job, found: Bounds) -> Tree:
    """Return the strategy behind an upper bound. Its cost is added up afresh, turn by turn."""
    goal, effort, meter = kernel.problem.goal, job.effort, Meter()

    def read(node: Node, found: Bounds, line: Line, lines: list[Line]) -> int:
        if found.guess is None:
            return NEVER  # the cache forgot a branch, and a narrow search did not find it again
        free = line or job.first is None
        if free and (ready := kernel.strategy(node, effort)) and ready[0] <= found.upper:
            lines += [line + rest for rest in ready[1]]
            return ready[0]
        line, costs = (*line, found.guess), []
        for cost, branch in kernel.split(node, found.guess):
            if (ending := kernel.ending(branch)) is not None:
                lines.append((*line, *ending))
                rest = 0
            else:
                below = kernel.search(branch, found.upper - cost + 1, effort, meter)
                rest = read(branch, below, line, lines)
            costs.append(entry_cost(goal, cost, branch) + rest)
        return combined(goal, costs)

    lines: list[Line] = []
    cost = read(job.node, found, (), lines)
    return Tree(cost, tuple(lines)) if cost < NEVER else NO_TREE


class Threads:
    """Runs jobs on this machine. They share each kernel's cache."""

    def __init__(self, kernels: Sequence[Kernel], count: int | None) -> None:
        usable = getattr(os, "sched_getaffinity", None)
        cores = len(usable(0)) if usable else os.cpu_count() or 1
        self._kernels, self._count = kernels, count or cores
        self._pool = ThreadPoolExecutor(self._count, "search")
        self._meters: set[Meter] = set()

    def slots(self) -> int:
        """Return how many batches can run at once."""
        return self._count

    def submit(self, jobs: list[Job], nodes: int) -> "Future[list[Outcome]]":
        """Start a batch of jobs, which have so many nodes between them."""
        meter = Meter(nodes)
        self._meters.add(meter)
        future = self._pool.submit(work, self._kernels.__getitem__, jobs, meter)
        future.add_done_callback(lambda _: self._meters.discard(meter))
        return future

    def nodes_under_way(self) -> int:
        """Return the nodes of the jobs that have not ended, as far as is known."""
        return sum(meter.used for meter in self._meters.copy())

    def stop(self) -> None:
        """Tell every job to end soon with what it has."""
        for meter in self._meters.copy():
            meter.stop()

    def close(self) -> None:
        self.stop()
        self._pool.shutdown()
