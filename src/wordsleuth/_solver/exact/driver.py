"""The schedule of a search: it looks for better trees and for better bounds in turn.

Narrow searches, which try a few guesses at each position, look for a better tree. Exhaustive ones
refute ever larger budgets, and get more of the work once the tree stops improving. Openers are
raced: many in the narrowest search, and the best of them in wider ones.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice

from wordsleuth._solver.exact.bounds import WHOLE, Findings, Part
from wordsleuth._solver.exact.cluster import Cluster
from wordsleuth._solver.exact.jobs import Job, Outcome, Threads, work
from wordsleuth._solver.exact.model import ENDLESS, NEVER, Kernel, Meter

_TICK = 0.1
_PATIENCE = 5.0
"""The seconds that stopped jobs get to hand in what they have."""
_LEAST_ALLOWANCE = 2000
_LIGHT_BATCH = 200
_LARGEST_BATCH = 64
_LEAST_STEP = 16
_MOST_FIRST_TREES = 32
_FIRST_STRIDE = 1 / 32
"""The share of the gap between the bounds that the first step of a proof takes."""

Jobs = Iterator[tuple[Part, Job]]
Batch = list[tuple[Part, Job]]


class Driver:
    """Fills in the findings until their bounds meet, or the time or the nodes run out."""

    def __init__(
        self,
        kernels: Sequence[Kernel],
        findings: Findings,
        runner: Threads | Cluster,
        deadline: float,
        nodes: int | None,
        tick: Callable[[], None],
    ) -> None:
        """`deadline` is on the clock of `time.monotonic`; `tick` is called ten times a second."""
        self.kernels, self.findings, self.runner = kernels, findings, runner
        self._deadline, self._tick, self._next_tick = deadline, tick, 0.0
        self._last_node = ENDLESS if nodes is None else findings.nodes + nodes
        self._running: dict[Future[list[Outcome]], Batch] = {}
        self._batch = 1
        self._stride, self._pass_began, self._last_pass = _FIRST_STRIDE, findings.nodes, ENDLESS

    def first_tree(self) -> None:
        """Search greedily, whatever the time, so that there is always an answer to give."""
        for part in self.findings.parts:
            for guess in part.favourites(min(part.places, _MOST_FIRST_TREES)):
                if part.to_beat(guess) == NEVER:
                    job = part.job(guess, NEVER, 0)
                    self._record([(part, job)], work(self.kernels.__getitem__, [job], Meter()))

    def search(self) -> None:
        """Widen and prove in turn."""
        known = self.findings
        while self._goes_on():
            standings, began = known.standings(), known.nodes
            if not any(self.kernels[p.problem].breadth(known.effort) for p in known.open_parts()):
                self._prove(ENDLESS)
            elif self._widen():
                known.effort += 1
                known.stale = 0 if known.standings() != standings else known.stale + 1
                # While widening finds better trees it gets most of the work; then the proof does.
                allowance = max(_LEAST_ALLOWANCE, known.nodes - began) * 4 ** min(known.stale, 4)
                if (
                    not self._prove(known.nodes + allowance * self._proof_share() // 4)
                    and not known.stale
                ):
                    self._aim_lower()

    def finish(self) -> None:
        """Stop the jobs under way, and take in what they have found."""
        self.runner.stop()
        for future in wait(self._running, _PATIENCE).done:
            if not future.cancelled() and not future.exception():
                self._record(self._running.pop(future), future.result())

    def _proof_share(self) -> int:
        if self.findings.is_ranking:
            return 4  # there are several openers to prove
        return self.kernels[0].proof_share if self.findings.parts[0].prefix else 1

    def _goes_on(self) -> bool:
        return not self.findings.is_settled() and self._has_time()

    def _has_time(self) -> bool:
        return time.monotonic() < self._deadline and self.findings.nodes < self._last_node

    def _widen(self) -> bool:
        """Run a round of narrow searches, and return whether it was done in time.

        Totals are raced: many openers at a low effort, then ever fewer of the best at higher ones.
        """
        highest = self.findings.effort
        lowest = 0 if self.findings.goal == "total" else highest
        heats = (
            self._heat(effort, highest - effort + lowest) for effort in range(lowest, highest + 1)
        )
        return all(self._run(heat, ENDLESS) for heat in heats)

    def _heat(self, effort: int, spread: int) -> Jobs:
        lower = self.findings.lower
        for part in self.findings.open_parts():
            floor = 0 if self.findings.is_ranking else self.findings.floor(part, lower)
            # Each further place is raced for by two more openers.
            breadth = self.kernels[part.problem].breadth(spread) + 2 * (part.places - 1)
            for guess in part.favourites(breadth):
                hopeful = max(floor, part.lowers[guess]) < part.to_beat(guess)
                if hopeful and part.efforts.get(guess, -1) < effort:
                    # A race needs each opener's own total, even if it is not the best.
                    racing = self.findings.goal == "total" and guess != WHOLE
                    budget = part.uppers.get(guess, NEVER) if racing else part.to_beat(guess)
                    yield part, part.job(guess, budget, effort)

    def _prove(self, last_node: int) -> bool:
        """Refute ever larger budgets, so that the lower bound rises even if no proof is reached."""
        while self._goes_on() and self._run(self._refuting(), last_node):
            this_pass = self.findings.nodes - self._pass_began
            if this_pass < 4 * max(self._last_pass, _LEAST_ALLOWANCE):
                self._stride *= 2
            self._pass_began, self._last_pass = self.findings.nodes, this_pass
        return self.findings.is_settled()

    def _aim_lower(self) -> None:
        """Halve the step that the proof is stuck on: a nearer bound is better than none."""
        self._stride = max(_FIRST_STRIDE, min(1, self._stride) / 2)
        for part in self.findings.parts:
            floor = self.findings.floor(part, 0) if self.findings.is_ranking else part.lower
            part.target = (min(part.target, part.cutoff) + floor + 1) // 2

    def _refuting(self) -> Jobs:
        lower = self.findings.lower
        for part in self.findings.open_parts():
            floor = self.findings.floor(part, lower)
            if part.target <= floor:
                step = max(_LEAST_STEP, int((part.cutoff - floor) * min(1, self._stride)))
                part.target = floor + (step if self.findings.goal == "total" else 1)
            for guess in part.contenders():
                budget = min(part.target, part.to_beat(guess))
                if max(floor, part.lowers[guess]) < budget:
                    yield part, part.job(guess, budget, None)

    def _run(self, jobs: Jobs, last_node: int) -> bool:
        """Run jobs as slots come free, and return whether all were done in time.

        A job is made only when it can start, so that its budget is the tightest known.
        """
        last_node, done_all, more = min(last_node, self._last_node), True, True
        self._batch = 1
        while more or self._running:
            if time.monotonic() >= self._deadline:
                return False
            while more and len(self._running) < self.runner.slots():
                batch, nodes = list(islice(jobs, self._batch)), last_node - self.findings.nodes
                if not batch or nodes <= 0:
                    done_all, more = done_all and not batch, False
                    break
                self._running[self.runner.submit([job for _, job in batch], nodes)] = batch
            done_all &= self._collect()
        return done_all

    def _collect(self) -> bool:
        """Wait a moment, record the jobs that end, and return whether none was cut short."""
        finished = True
        for future in wait(self._running, _TICK, FIRST_COMPLETED).done:
            outcomes = future.result()
            self._record(self._running.pop(future), outcomes)
            finished &= outcomes[-1].finished
            # Most openers fall at once, and then handing them out one by one is most of the work.
            light = sum(outcome.nodes for outcome in outcomes) < _LIGHT_BATCH
            self._batch = min(2 * self._batch, _LARGEST_BATCH) if light else (self._batch + 1) // 2
        if time.monotonic() >= self._next_tick:
            self._tick()
            self._next_tick = time.monotonic() + _TICK
        return finished

    def _record(self, batch: Batch, outcomes: list[Outcome]) -> None:
        for (part, job), outcome in zip(batch, outcomes, strict=False):
            part.record(job, outcome)
            self.findings.nodes += outcome.nodes
