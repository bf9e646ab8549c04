"""Which answer to a guess is the worst for the guesser."""

import time
from dataclasses import dataclass

from wordsleuth._rules.base import Position
from wordsleuth._rules.families import families
from wordsleuth._solver.exact.analyst import Analyst
from wordsleuth._solver.exact.model import NEVER, Bounds, Kernel, Meter, Node, metered
from wordsleuth._words.lexicon import Lexicon

_FIRST_ALLOWANCE = 256


@dataclass
class _Answer:
    """A clue, with bounds on what the game costs from this turn on against the best guesser."""

    rank: int
    """Its place in the evil host's order."""
    clue: int
    fee: int
    """What this turn costs."""
    lower: int
    upper: int
    node: Node | None = None
    """Set once a greedy guesser has been tried on it."""


class HardestAnswer:
    """Narrows the bounds of a guess's families until one is known to cost the most.

    Every cost that loses the game counts the same, and ties go as for the evil host.
    """

    def __init__(self, position: Position, guess: str, candidates: Lexicon) -> None:
        self._position, self._guess, self._candidates = position, guess, candidates
        rules, word = position.rules, candidates[0]
        winning_turn = rules.cost(word, rules.clue(word, word))
        self._fatal = position.left + winning_turn
        self._answers = []
        for rank, (clue, size, _) in enumerate(families(position, guess, candidates)):
            fee = rules.cost(guess, clue)
            lower = fee if position.play(guess, clue).solved else fee + winning_turn
            upper = lower + size - 1  # each wrong guess can rule out a word
            self._answers.append(
                _Answer(rank, clue, fee, min(lower, self._fatal), min(upper, self._fatal))
            )
        self._leader = max(self._answers, key=lambda answer: answer.lower)

    @property
    def is_settled(self) -> bool:
        """Whether the leader is known to be the right answer, ties included."""
        return not any(a.upper >= self._bar(a) for a in self._answers if a is not self._leader)

    @property
    def is_proved(self) -> bool:
        """Whether `choice` is known to be the best, or to win."""
        return self.is_settled or self._leader.lower == self._fatal

    @property
    def choice(self) -> int:
        """The clue to give. Short of a proof, it is the one that has resisted the search best."""
        if self.is_proved:
            return self._leader.clue
        hopeful = [a for a in self._answers if a is self._leader or a.upper >= self._bar(a)]
        tried = [answer for answer in hopeful if answer.node] or hopeful[:1]
        return max(tried, key=lambda answer: (answer.upper, answer.lower)).clue

    def run(self, analyst: Analyst, deadline: float) -> None:
        """Search until the answer is settled, or `time.monotonic` reaches the deadline."""
        position, guess, kernel = self._position, self._guess, analyst.kernel
        members = analyst.node(position).members
        clues = position.rules.clues(guess, self._candidates)
        allowance = _FIRST_ALLOWANCE
        # The families take turns with ever more nodes, so a hard one cannot starve an easy one.
        while not self.is_settled:
            for answer in self._answers:
                if answer.upper < self._bar(answer) or self.is_settled:
                    continue
                if (seconds := deadline - time.monotonic()) <= 0:
                    return
                if answer.node is None:
                    family = members[clues == answer.clue]
                    node = kernel.node(position.play(guess, answer.clue), family)
                    with metered(seconds) as meter:
                        self._estimate(answer, node, kernel, meter)
                    if meter.spent:
                        return
                    answer.node = node
                with metered(deadline - time.monotonic(), allowance) as meter:
                    self._challenge(answer, answer.node, kernel, meter)
            allowance *= 2

    def _bar(self, answer: _Answer) -> int:
        """Return the cost with which an answer would take the lead, or the leader extend it."""
        return self._leader.lower + (answer.rank >= self._leader.rank)

    def _estimate(self, answer: _Answer, node: Node, kernel: Kernel, meter: Meter) -> None:
        """Bound an answer by the tightest budget that a greedy guesser keeps to."""
        for cost in range(max(answer.lower + 1, self._bar(answer)), answer.upper + 1):
            found = kernel.search(node, cost - answer.fee, 0, meter)
            self._record(answer, found)
            if found.upper < NEVER or meter.spent:
                return

    def _challenge(self, answer: _Answer, node: Node, kernel: Kernel, meter: Meter) -> None:
        """Raise an answer over the bar for as long as it goes."""
        while answer.upper >= self._bar(answer) and not meter.spent and not self.is_settled:
            self._record(answer, kernel.search(node, self._bar(answer) - answer.fee, None, meter))

    def _record(self, answer: _Answer, found: Bounds) -> None:
        answer.lower = max(answer.lower, min(answer.fee + found.lower, self._fatal))
        answer.upper = min(answer.upper, answer.fee + found.upper)
        if answer.lower >= self._bar(answer):
            self._leader = answer
