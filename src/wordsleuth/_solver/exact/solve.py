"""Finding the best strategy for a game."""

import math
import os
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from wordsleuth._errors import Contradiction, InputError, WordListError
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.playable import playable
from wordsleuth._solver.exact.analyst import log_notice, problem_at
from wordsleuth._solver.exact.bounds import Findings, new_findings
from wordsleuth._solver.exact.checkpoint import Checkpoint
from wordsleuth._solver.exact.cluster import Cluster, ClusterLost
from wordsleuth._solver.exact.driver import Driver
from wordsleuth._solver.exact.jobs import Line, Runner, Threads
from wordsleuth._solver.exact.model import GOALS, MEGABYTE, NEVER, Problem
from wordsleuth._solver.exact.registry import Notice, load_kernel
from wordsleuth._text import count, listing, quote
from wordsleuth._words.alphabet import extended
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools, Words, as_guesses, as_lexicon

DEFAULT_MEMORY = 512
_MOST_JOBS = 1024
_SAVE_EVERY = 1.0


@dataclass(frozen=True)
class Solution:
    """The best strategy found. The best that exists costs from `lower_bound` to `value`."""

    goal: str
    value: int | None
    """The strategy's cost; None if the search stopped before any fitted the guess limit."""
    lower_bound: int
    opener: str | None
    """The first guess, if it is the same for every secret."""
    secrets: int
    nodes: int
    seconds: float
    interrupted: bool = False
    """Whether Ctrl-C, or the loss of the cluster, ended the search."""
    tree: tuple[Line, ...] = field(default=(), repr=False)
    """For each secret, in the list's order: the guesses that lead to it, then the secret."""

    @property
    def proved(self) -> bool:
        """Whether no strategy is better."""
        return self.value == self.lower_bound


def solve(
    game: Rules | Position,
    secrets: Words,
    guesses: Words | None = None,
    *,
    goal: str = "total",
    opener: str | None = None,
    seconds: float = 60.0,
    nodes: int | None = None,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: Callable[[Solution], None] | None = None,
    notice: Notice | None = None,
) -> Solution:
    """Return the best strategy for `secrets` that so many `seconds` and `nodes` find.

    `game` is a position, such as `Jotto().start(5)`; or the rules, to solve each length of word
    apart and add them up. `guesses` may be played besides the secrets. `memory` caps the cache, in
    megabytes. `progress` is told the bounds ten times a second, and `notice` of any wait, which is
    otherwise logged. Ctrl-C ends the search, not the program.

    Raises `Contradiction` if it proves that no strategy can keep to the guess limit. If it stops
    before it has found one or proved that, the solution's `value` is None.
    """
    _check(seconds, jobs, memory)
    notice = notice or log_notice
    alphabet = (game.rules if isinstance(game, Position) else game).alphabet
    guesses = secrets if guesses is None and isinstance(secrets, Pools) else guesses
    secrets = as_lexicon(secrets, alphabet)
    guesses = None if guesses is None else as_guesses(guesses, secrets.alphabet)
    problems = _problems(game, secrets, guesses, goal, memory * MEGABYTE)
    opener = None if opener is None else _read_opener(problems[0], opener)
    kernels = [load_kernel(problem, notice) for problem in problems]
    findings = new_findings(kernels, opener)
    report = _Reporter(problems, findings, progress)
    if checkpoint is not None:
        report.keep(Checkpoint(Path(checkpoint), kernels, opener), notice)
    runner: Runner = (
        Threads(kernels, jobs or _cores())
        if scheduler is None
        else Cluster(scheduler, problems, notice)
    )
    with closing(runner):
        deadline = time.monotonic() + seconds
        driver = Driver(kernels, findings, runner, deadline, nodes, lambda: report.tick(runner))
        interrupted = _drive(driver, notice)
    report.save(last=True)
    if findings.lower == NEVER:
        raise Contradiction(_impossible(problems, opener))
    order = {word: index for index, word in enumerate(secrets)}
    tree = (
        sorted(findings.lines, key=lambda line: order[line[-1]]) if findings.upper < NEVER else []
    )
    return replace(report.solution(), interrupted=interrupted, tree=tuple(tree))


def _drive(driver: Driver, notice: Notice) -> bool:
    """Run a search, and return whether it was interrupted."""
    driver.first_tree()
    try:
        driver.search()
    except KeyboardInterrupt:
        return True
    except ClusterLost as error:
        notice(f"The search stops here, because the cluster failed: {error}")
        return True
    finally:
        driver.finish()
    return False


class _Reporter:
    """Tells the caller and the checkpoint how a search stands."""

    def __init__(
        self,
        problems: Sequence[Problem],
        findings: Findings,
        progress: Callable[[Solution], None] | None,
    ) -> None:
        self._problems, self._findings, self._progress = problems, findings, progress
        self._began = self._saved = time.monotonic()
        self._checkpoint: Checkpoint | None = None
        self._notice: Notice | None = None

    def keep(self, checkpoint: Checkpoint, notice: Notice) -> None:
        """Resume from a checkpoint if it exists, and save to it from now on."""
        if checkpoint.restore(self._findings):
            notice(f"Resuming from {quote(checkpoint.path)}.")
        checkpoint.save(self._findings)  # an unwritable path fails now, before any work is lost
        self._checkpoint, self._notice = checkpoint, notice

    def save(self, *, last: bool = False) -> None:
        """Write the checkpoint. A failure is told once, and does not end the search."""
        try:
            if self._checkpoint:
                self._checkpoint.save(self._findings, last=last)
        except OSError as error:
            if self._notice:
                self._notice(f"The checkpoint could not be saved: {error.strerror}.")
            self._notice = None
        self._saved = time.monotonic()

    def tick(self, runner: Runner) -> None:
        if time.monotonic() - self._saved >= _SAVE_EVERY:
            self.save()
        if self._progress and self._findings.lower < NEVER:
            self._progress(self.solution(runner.nodes_under_way()))

    def solution(self, nodes_under_way: int = 0) -> Solution:
        findings, found = self._findings, self._findings.upper < NEVER
        firsts = {
            (part.prefix + line)[0] for part in findings.parts for line in part.tree.lines[:1]
        }
        opener = firsts.pop() if len(firsts) == 1 else None
        return Solution(
            goal=findings.goal,
            value=findings.upper if found else None,
            lower_bound=findings.lower,
            opener=opener if opener in self._problems[0].guesses else None,
            secrets=sum(len(problem.secrets) for problem in self._problems),
            nodes=findings.nodes + nodes_under_way,
            seconds=time.monotonic() - self._began,
        )


def _check(seconds: float, jobs: int | None, memory: int) -> None:
    if math.isnan(seconds) or seconds < 0:
        raise InputError(f"The time must be 0 seconds or more: {seconds}.")
    if jobs is not None and not 1 <= jobs <= _MOST_JOBS:
        raise InputError(f"The number of jobs must be from 1 to {_MOST_JOBS:,}: {jobs}.")
    if memory < 0:
        raise InputError(f"The memory must be 0 megabytes or more: {memory}.")


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _problems(
    game: Rules | Position, secrets: Lexicon, guesses: Lexicon | None, goal: str, memory: int
) -> list[Problem]:
    """Return a problem for each opening board. They share the memory by their sizes."""
    if goal not in GOALS:
        raise InputError(f"Unknown goal {quote(goal)}: choose {listing(list(GOALS), 'or')}.")
    if isinstance(game, Position):
        if game.solved:
            raise InputError("The word has already been found: there is nothing to solve.")
        return [problem_at(game, secrets, guesses, goal, memory)]
    words, boards = playable(game, secrets), defaultdict(list)
    if not words:
        raise WordListError(f"No word in the list can be used in {game.title}.")
    game = replace(game, alphabet=extended(game.alphabet, words.alphabet.letters))
    for index, word in enumerate(words):
        boards[game.opening(word)].append(index)
    return [
        problem_at(
            Position(game, board),
            words.take(np.array(indexes)),
            guesses,
            goal,
            memory * len(indexes) // len(words),
        )
        for board, indexes in boards.items()
    ]


def _read_opener(problem: Problem, text: str) -> str:
    position, rules = problem.position, problem.position.rules
    # Hard mode's reason for a refusal is more use than "not in the list", so it comes first.
    opener = rules.read_guess(position, text, lambda _: True)
    if opener not in problem.guesses:
        unlisted = "in the word list: add it to the allowed guesses"
        fault = "a letter" if rules.guesses_letters else unlisted
        raise InputError(f"The opener {quote(text)} is not {fault}.")
    return opener


def _impossible(problems: Sequence[Problem], opener: str | None) -> str:
    position, words = problems[0].position, sum(len(problem.secrets) for problem in problems)
    strategy = f"No strategy that opens with {opener}" if opener else "No strategy"
    limit = count(position.left, *position.rules.limit_name)
    secrets = f"all {words:,} secrets" if words > 1 else "the secret"
    return f"{strategy} finds {secrets} within {limit}: that is proved."
