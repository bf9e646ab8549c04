"""The kernel for the word games."""

import hashlib
import queue
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from wordsleuth._rules.base import Position
from wordsleuth._solver.assumptions import is_built_in
from wordsleuth._solver.exact.model import NEVER, Bounds, Branch, Kernel, Meter, Node, Problem
from wordsleuth._solver.exact.wordgame import tables
from wordsleuth._solver.exact.wordgame.plans import EFFORTS, widens_fast
from wordsleuth._solver.exact.wordgame.search import ANY_GUESS, SURVEY_ONLY, run
from wordsleuth._solver.exact.wordgame.space import EXHAUSTIVE, WINNING, Ints, Space

_SOLVED = (-1,)
_PROOF_SHARE = 16
"""A few fast widenings cost as much as a proof, which is then the better use of the time."""


class WordKernel(Kernel):
    """A node's state is the guesses left, then the mask of the features that hard mode demands."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._words = problem.secrets.union(problem.guesses)
        rules = problem.position.rules
        # Pruning by features is proved for our own clue alone, whatever another game declares.
        is_known = is_built_in(rules, "clue")
        has_features = is_known and rules.shows_shared_letters
        self._features = tables.Features(self._words, rules.strict) if has_features else None
        self._shared = tables.shared_space(problem, self._words, self._features)
        self.cache = self._shared.cache
        if widens_fast(self._shared.branching, problem.goal):
            self.proof_share = _PROOF_SHARE
        # Our own games have too few twins for the search to gain by them.
        self._twins = None if is_known else tables.find_twins(self._shared)
        if not is_known:
            clues = hashlib.sha256(self._shared.clues.data)
            clues.update(" ".join(self._words).encode())
            self.rule_digest = clues.hexdigest()
        self._idle: queue.SimpleQueue[Space] = queue.SimpleQueue()
        with self._space(self.node(problem.position, self._shared.numbers[:1]), Meter()) as s:
            run(s, s.numbers[:1], 1, EXHAUSTIVE, 0, ANY_GUESS)  # compiles the search, or loads it

    def node(self, position: Position, members: Ints) -> Node:
        if position.solved:
            return Node(members, _SOLVED)
        left = min(position.left, len(self._shared.capacity) - 1)
        if not (self._features and self._shared.hard):
            return Node(members, (left,))
        # The problem's guesses already meet the demands of the turns before its position.
        bits = self._features.bits[members[0]]
        required = np.zeros_like(bits)
        for guess in position.guesses[len(self.problem.position.turns) :]:
            required |= self._features.of(guess) & bits
        return Node(members, (left, *required.tolist()))

    def ending(self, node: Node) -> list[str] | None:
        return [] if node.state == _SOLVED else None

    def split(self, node: Node, guess: str) -> list[Branch]:
        space, column = self._shared, self._words.index(guess)
        at = node.members * np.intp(space.stride) + column
        labels = space.clues[at]
        if space.high:
            labels = labels + 256 * space.clues[at + space.high].astype(int)
        branches = []
        for label, members in node.families(labels).items():
            state: tuple[int, ...] = _SOLVED if label == WINNING else (max(0, node.state[0] - 1),)
            if space.hard and label != WINNING:
                shared = space.asked_bits[column] & space.feature_bits[members[0]]
                state += tuple((shared | node.state[1:]).tolist())
            branches.append(Branch(1, Node(members, state)))
        return branches

    def openers(self, node: Node) -> list[tuple[str, int]]:
        left, count = node.state[0], len(self._words)
        if len(node.members) <= 2 or left < max(2, self._fewest_guesses(node)):
            return []
        with self._space(node, Meter()) as space:
            run(space, node.members, left, EXHAUSTIVE, NEVER, SURVEY_ONLY)
            order = np.argsort(space.ranks[0, :count], kind="stable")
            bounds = space.bounds[0, order]
        if space.any_will_do:
            bounds = np.where(bounds < NEVER, self._fewest_guesses(node), NEVER)
        return list(zip(self._words.take(order), bounds.tolist(), strict=True))

    def breadth(self, effort: int) -> int:
        is_narrow = effort < EFFORTS and self._shared.plans[effort + 1, -1]["width"] < len(
            self._words
        )
        return 2 << 2 * effort if is_narrow or not effort else 0

    def search(
        self, node: Node, budget: int, effort: int | None, meter: Meter, first: str | None = None
    ) -> Bounds:
        if self._shared.any_will_do:
            return self._worst(node, budget, effort, meter, first)
        return self._total(node, node.state[0], budget, effort, meter, first)

    def _worst(
        self, node: Node, budget: int, effort: int | None, meter: Meter, first: str | None
    ) -> Bounds:
        known = Bounds(self._fewest_guesses(node))
        left = min(node.state[0], budget - 1)
        if left >= known.lower:
            lower, upper, guess = self._total(node, left, NEVER, effort, meter, first)
            if upper < NEVER:
                return Bounds(known.lower, min(left, len(node.members) + bool(first)), guess)
            if lower == NEVER:
                known = Bounds(left + 1)
        return known if known.lower <= node.state[0] else Bounds(NEVER)

    def _total(
        self,
        node: Node,
        left: int,
        budget: int,
        effort: int | None,
        meter: Meter,
        first: str | None,
    ) -> Bounds:
        size = len(node.members)
        if left < self._fewest_guesses(node):
            return Bounds(NEVER)
        if size <= 2 and first is None:  # most of a tree's nodes, so worth a short cut
            return Bounds(2 * size - 1, 2 * size - 1, self._words[node.members[0]])
        column = ANY_GUESS if first is None else self._words.index(first)
        level = EXHAUSTIVE if effort is None else min(effort + 1, EFFORTS)
        with self._space(node, meter) as space:
            lower, upper, guess = run(space, node.members, left, level, budget, column)
        if effort is not None:
            lower = int(space.floor[size])  # a narrow search proves nothing about what it left out
        return Bounds(lower, upper, self._words[guess] if upper < NEVER else None)

    def _fewest_guesses(self, node: Node) -> int:
        fewest = int(self._shared.capacity.searchsorted(len(node.members)))
        if self._twins is None:
            return fewest
        # Twins can only be guessed one by one.
        return max(fewest, int(np.unique(self._twins[node.members], return_counts=True)[1].max()))

    @contextmanager
    def _space(self, node: Node, meter: Meter) -> Iterator[Space]:
        """Lend scratch arrays that no other thread is using, set up to search from a node."""
        try:
            space = self._idle.get_nowait()
        except queue.Empty:
            space = tables.with_scratch(self._shared)
        space.required[0] = node.state[1:] or 0
        yield space._replace(meter=meter.counts)
        self._idle.put(space)
