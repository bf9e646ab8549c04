"""What a game family's kernel offers the driver."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsleuth._rules.base import Position
from wordsleuth._words.lexicon import Lexicon

Goal = Literal["total", "worst"]
GOALS: tuple[Goal, ...] = ("total", "worst")

NEVER = 1 << 30
"""As an upper bound: no strategy is known. As a lower bound: none exists."""
MEGABYTE = 1 << 20
ENDLESS = 1 << 62
USED, ALLOWED = range(2)
"""The cells of `Meter.counts`."""


@dataclass(frozen=True)
class Problem:
    """All that a kernel is built from. It can be pickled."""

    position: Position
    secrets: Lexicon
    """The candidates at `position`."""
    guesses: Lexicon
    """`Rules.options` at `position`."""
    goal: Goal
    memory: int
    """The most bytes for the kernel's cache."""


class Node(NamedTuple):
    """A position as a kernel sees it. It can be pickled."""

    members: NDArray[np.int32]
    """The candidates, as indexes into `Problem.secrets`."""
    state: tuple[int, ...] = ()
    """Whatever else the kernel needs, such as the guesses left."""

    def families(self, clues: NDArray[Any]) -> dict[int, NDArray[np.int32]]:
        """Return the members by the clue that each gives."""
        found: dict[int, list[int]] = {}
        for clue, member in zip(clues.tolist(), self.members.tolist(), strict=True):
            found.setdefault(clue, []).append(member)
        return {clue: np.array(members, np.int32) for clue, members in found.items()}


class Branch(NamedTuple):
    """One answer to a guess: what the turn costs each of the words left, and where it leads."""

    cost: int
    node: Node


class Bounds(NamedTuple):
    """The best cost from a node lies between these; `guess` starts a strategy within `upper`."""

    lower: int
    upper: int = NEVER
    guess: str | None = None


class Meter:
    """Counts the nodes of one thread's search, and tells it when to stop.

    A kernel adds to `counts[USED]`, and returns soon after that reaches `counts[ALLOWED]`.
    """

    def __init__(self, nodes: int | None = None) -> None:
        self.counts = np.array([0, ENDLESS if nodes is None else min(nodes, ENDLESS)], np.int64)

    @property
    def used(self) -> int:
        """The nodes so far."""
        return int(self.counts[USED])

    @property
    def spent(self) -> bool:
        """Whether the search must stop."""
        return bool(self.counts[USED] >= self.counts[ALLOWED])

    def stop(self) -> None:
        """End the search. Any thread may call this."""
        self.counts[ALLOWED] = 0

    @contextmanager
    def stint(self, nodes: int) -> Iterator["Meter"]:
        """Give a meter for a few of this one's nodes: few, because it cannot be stopped."""
        stint = Meter(min(nodes, int(self.counts[ALLOWED]) - self.used))
        yield stint
        self.counts[USED] += stint.used


@contextmanager
def metered(seconds: float, nodes: int | None = None) -> Iterator[Meter]:
    """Give a meter that runs out after so many seconds or nodes."""
    meter = Meter(nodes)
    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), meter.stop)
    timer.daemon = True
    timer.start()
    try:
        yield meter
    finally:
        timer.cancel()


class Kernel(ABC):
    """The search for one `Problem`. Several threads may call it at once, and share its cache.

    Costs count from the node on. A kernel has compiled all that it needs once it is built.
    """

    cache: NDArray[np.int64]
    """Its table from `cache.new_cache`, which a checkpoint carries to a later run."""
    proof_share = 1
    """How many times its usual share of the nodes a proof gets once the opener is fixed."""
    rule_digest = ""
    """A hash of an outside game's clues: its name does not say which version of it this is."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @abstractmethod
    def node(self, position: Position, members: NDArray[np.int32]) -> Node:
        """Return the node for the problem's position, or a later one, with these candidates."""

    @abstractmethod
    def ending(self, node: Node) -> list[str] | None:
        """Return None if the node needs a guess; else the words that end its line of the tree.

        A node with an ending costs nothing more, and is never searched.
        """

    @abstractmethod
    def split(self, node: Node, guess: str) -> list[Branch]:
        """Return a branch for each clue that a legal guess can earn."""

    @abstractmethod
    def openers(self, node: Node) -> list[tuple[str, int]]:
        """Return guesses with a quick lower bound on each, the most promising first.

        One of them must be a best guess. Each becomes a job; if there are none, the node is one.
        """

    @abstractmethod
    def breadth(self, effort: int) -> int:
        """Return how many openers to try in a round from 0 up, or 0 past the last effort."""

    def strategy(self, node: Node, effort: int | None) -> tuple[int, list[tuple[str, ...]]] | None:
        """Return the cost and lines of a strategy, if the cache gives one quicker than searches."""
        return None

    @abstractmethod
    def search(
        self, node: Node, budget: int, effort: int | None, meter: Meter, first: str | None = None
    ) -> Bounds:
        """Look for a strategy that costs less than `budget`, starting with `first` if given.

        The bounds are true whatever the effort, and also when the meter runs out. Effort 0 is a
        quick greedy search, and each further one tries more guesses. Effort None tries all: unless
        the meter runs out, it ends with `upper < budget` or `lower >= budget`.

        For `total`, `upper` is the least that the effort finds; for `worst`, any under the budget
        will do. The driver reads the tree off by asking each branch again at the same effort, with
        what is left of `upper` as the budget. The cache should make that cheap.
        """
