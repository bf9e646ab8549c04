"""The kernel for Hangman."""

import numpy as np
from numpy.typing import NDArray

from wordsleuth._rules.base import Position
from wordsleuth._solver.exact.hangman import space as tables
from wordsleuth._solver.exact.hangman.space import MOST_LETTERS, Members, Space, with_scratch
from wordsleuth._solver.exact.hangman.steps import NO_LETTER, follow
from wordsleuth._solver.exact.hangman.total import least
from wordsleuth._solver.exact.hangman.worst import FAILS, HOLDS, hold
from wordsleuth._solver.exact.jit.cache import new_cache
from wordsleuth._solver.exact.model import NEVER, Bounds, Branch, Kernel, Meter, Node, Problem
from wordsleuth._words.lexicon import code_points

_WIDTHS = (1, 2, 3, 4, 6)
"""By effort: how many letters the search for `total` tries at each node."""
_BYTES_A_NODE = 16
_SMALL_PART = 64
_SHORT_STINT, _LONG_STINT = 1 << 12, 1 << 17


class HangmanKernel(Kernel):
    """Guesses letters only. A node's state is the secrets that were guessed whole, and missed."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._alphabet, self._words = tables.number_letters(problem.secrets.codes)
        space = tables.shared_space(self._words, new_cache(0))
        self.cache = new_cache(min(problem.memory, self._needs(space)))
        self._whole = space._replace(cache=self.cache)
        self._latest: tuple[tuple[int, ...], Space] = (), self._whole
        self._floors: dict[bytes, int] = {}  # by candidates: what one opener tells of all
        self.search(Node(np.zeros(1, np.int32)), 1, None, Meter())  # compiles it, or loads it

    def node(self, position: Position, members: NDArray[np.int32]) -> Node:
        secrets = self.problem.secrets
        missed = (guess for guess, clue in position.turns if len(guess) > 1 and not clue)
        return Node(members, tuple(secrets.index(word) for word in missed if word in secrets))

    def ending(self, node: Node) -> list[str] | None:
        return [self.problem.secrets[int(node.members[0])]] if len(node.members) == 1 else None

    def split(self, node: Node, guess: str) -> list[Branch]:
        if guess not in self._alphabet:
            return [Branch(1, node)]
        clues = self._whole.places[self._alphabet.index(guess), node.members]
        families = node.families(clues).items()
        return [Branch(int(not clue), Node(members, node.state)) for clue, members in families]

    def openers(self, node: Node) -> list[tuple[str, int]]:
        # A worst case stays one job: one letter's family often refutes all the other letters.
        if self.problem.goal == "worst" or len(node.members) <= _SMALL_PART:
            return []
        clues = self._whole.places[:, node.members]
        misses, divides = (clues == 0).sum(axis=1), (clues != clues[:, :1]).any(axis=1)
        letters = [letter for letter in np.argsort(misses, kind="stable") if divides[letter]]
        if not misses[letters[0]]:
            return []
        return [(self._alphabet[letter], int(misses[letter])) for letter in letters]

    def breadth(self, effort: int) -> int:
        return _WIDTHS[effort] if effort < len(_WIDTHS) else 0

    def search(
        self, node: Node, budget: int, effort: int | None, meter: Meter, first: str | None = None
    ) -> Bounds:
        if first is not None:
            return self._after(first, node, budget, effort, meter)
        members = node.members.astype(np.uint32)  # a copy, which the search reorders
        space = with_scratch(self._without(node.state), meter.counts, len(members))
        if self.problem.goal == "total":
            found = self._total(space, members, max(0, budget), effort)
            if effort and len(members) > (largest := _SMALL_PART << effort):
                return found._replace(lower=self._sum_of_parts(node, largest, meter))
            return found
        if effort == 0:
            return Bounds(0, follow(space, members, 1)[1], self._first_letter(space, members))
        if effort is None:
            return self._worst(space, members, budget)
        return self._hopefully(space, members, budget, len(members) * effort, meter)

    def strategy(self, node: Node, effort: int | None) -> tuple[int, list[tuple[str, ...]]]:
        space = with_scratch(self._whole, Meter().counts, 0)
        total, worst = follow(space, node.members.astype(np.uint32), self._width(effort))
        codes = code_points(["\0" + self._alphabet])[0, space.paths[node.members]]
        guesses: list[str] = codes.view(f"<U{codes.shape[1]}").ravel().tolist()
        secrets = self.problem.secrets.take(node.members)
        lines = [(*letters, secret) for letters, secret in zip(guesses, secrets, strict=True)]
        return total if self.problem.goal == "total" else worst, lines

    def _needs(self, space: Space) -> int:
        """Return a generous size for the cache. Clearing more takes longer than most searches."""
        count = len(self._words)
        members = np.arange(count, dtype=np.uint32)
        worst = follow(with_scratch(space, Meter().counts, 0), members, 1)[1]
        # On English lists, the nodes double with each miss that a greedy guesser can be dealt.
        nodes = 2**worst * (8 * count if self.problem.goal == "total" else 128)
        return _BYTES_A_NODE * max(nodes, min(count**3, 1 << 19))

    def _width(self, effort: int | None) -> int:
        if effort is None or (effort and self.problem.goal == "worst"):
            return MOST_LETTERS
        return _WIDTHS[min(effort, len(_WIDTHS) - 1)]

    def _first_letter(self, space: Space, members: Members) -> str:
        """Return how the strategy that was just followed begins."""
        return self._alphabet[int(space.paths[members[0], 0]) - 1]

    def _worst(self, space: Space, members: Members, budget: int) -> Bounds:
        misses = min(budget, len(members), MOST_LETTERS) - 1  # more are never needed
        outcome, letter = hold(space, members, misses) if misses >= 0 else (FAILS, 0)
        if outcome != HOLDS:
            return Bounds(max(0, budget) if outcome == FAILS else 0)
        if letter != NO_LETTER:
            return Bounds(0, misses, self._alphabet[letter])
        return Bounds(0, follow(space, members, 1)[1], self._first_letter(space, members))

    def _hopefully(
        self, space: Space, members: Members, budget: int, nodes: int, meter: Meter
    ) -> Bounds:
        """Return `_worst` if about so many nodes decide it, as they do when there is room."""
        found, last = Bounds(0), meter.used + nodes
        while found == Bounds(0) and budget > 0 and meter.used < last and not meter.spent:
            with meter.stint(_SHORT_STINT) as stint:
                found = self._worst(space._replace(meter=stint.counts), members, budget)
        return found

    def _total(self, space: Space, members: Members, budget: int, effort: int | None) -> Bounds:
        if effort == 0:
            lower = least(space, members, 0, MOST_LETTERS)[0]
            return Bounds(lower, follow(space, members, 1)[0], self._first_letter(space, members))
        lower, upper, letter = least(space, members, budget, self._width(effort))
        guess = self._alphabet[letter] if upper < NEVER else None
        # A narrow search proves nothing about the letters that it left out.
        return Bounds(lower if effort is None else 0, upper, guess)

    def _sum_of_parts(self, node: Node, largest: int, meter: Meter) -> int:
        """Return a lower bound on the total: a strategy for all serves for each part of them."""
        size, lower, upper = len(node.members), 0, NEVER
        if size <= largest:
            with meter.stint(min(size * largest // 2, _LONG_STINT)) as stint:
                lower, upper, _ = self.search(node, NEVER, None, stint)
        if lower == upper or meter.spent:
            return lower
        parts = self.split(node, self.search(node, NEVER, 0, meter).guess or "")
        return max(lower, sum(self._sum_of_parts(part, largest, meter) for _, part in parts))

    def _after(
        self, letter: str, node: Node, budget: int, effort: int | None, meter: Meter
    ) -> Bounds:
        """Return `search` for strategies that start with a letter."""
        is_total, key = self.problem.goal == "total", node.members.tobytes()
        if (floor := self._floors.get(key, 0)) >= budget:
            return Bounds(floor)
        join = sum if is_total else max
        branches = sorted(self.split(node, letter), key=lambda branch: len(branch.node.members))
        fees = [cost * (len(child.members) if is_total else 1) for cost, child in branches]
        lowers, uppers = fees.copy(), [NEVER] * len(branches)
        for index, (fee, (_, child)) in enumerate(zip(fees, branches, strict=True)):
            left = budget - (sum(lowers) if is_total else fee)
            is_open = len(child.members) > 1
            lower, upper, _ = self.search(child, left, effort, meter) if is_open else Bounds(0, 0)
            lowers[index], uppers[index] = fee + lower, fee + upper
            if join(lowers) >= budget or upper == NEVER:
                break
            if is_total and effort is not None:
                budget -= upper - lower  # what this family takes is not there for the next
        upper = min(join(uppers), NEVER)
        # Whatever the families cost without this turn, they cost with any first letter.
        floor = max(floor, join(lower - fee for lower, fee in zip(lowers, fees, strict=True)))
        self._floors[key] = max(floor, self._floors.get(key, 0))
        return Bounds(max(floor, join(lowers)), upper, letter if upper < NEVER else None)

    def _without(self, missed: tuple[int, ...]) -> Space:
        """Return the tables for the list less some words: a cluster must not count those."""
        if not missed:
            return self._whole
        known, space = self._latest
        if known != missed:
            kept = np.delete(np.arange(len(self._words)), missed)
            clusters, mates = tables.find_clusters(self._words, kept)
            space = self._whole._replace(clusters=clusters, mates=mates)
            self._latest = missed, space
        return space
