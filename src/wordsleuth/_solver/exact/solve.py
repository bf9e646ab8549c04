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

from wordsleuth._errors import Contradiction, InputError
from wordsleuth._rules.base import Position, Rules, has_fast_table
from wordsleuth._rules.playable import require_playable
from wordsleuth._solver.exact.analyst import log_notice, problem_at
from wordsleuth._solver.exact.bounds import Findings, new_findings
from wordsleuth._solver.exact.checkpoint import Checkpoint
from wordsleuth._solver.exact.cluster import Cluster, ClusterLost
from wordsleuth._solver.exact.driver import Driver
from wordsleuth._solver.exact.jobs import Line, Threads
from wordsleuth._solver.exact.model import GOALS, MEGABYTE, NEVER, Problem
from wordsleuth._solver.exact.ranking import RankedOpener, new_ranking, ranking
from wordsleuth._solver.exact.registry import Notice, load_kernel
from wordsleuth._solver.kinds import KINDS
from wordsleuth._text import count, listing, quote
from wordsleuth._words.alphabet import extended
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools, Words, as_guesses, as_lexicon

DEFAULT_MEMORY = 512
_MOST_JOBS = 1024
_WORTH_TELLING = 1_000_000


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
    openers: tuple[RankedOpener, ...] = ()
    """The ranking, best first, if one was asked for."""
    ranking_proved: bool = False
    """Whether each of those is proved, and no opener that was left out is better than the last."""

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
    opener: str | Sequence[str] | None = None,
    top: int | None = None,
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

    A list as `opener` ranks those openers, and `top` ranks so many of the best.

    Raises `Contradiction` if it proves that no strategy can keep to the guess limit. If it stops
    before it has found one or proved that, the solution's `value` is None.
    """
    _check(seconds, jobs, memory, top)
    notice = notice or log_notice
    alphabet = (game.rules if isinstance(game, Position) else game).alphabet
    guesses = secrets if guesses is None and isinstance(secrets, Pools) else guesses
    secrets = as_lexicon(secrets, alphabet)
    guesses = None if guesses is None else as_guesses(guesses, secrets.alphabet)
    problems = _problems(game, secrets, guesses, goal, memory * MEGABYTE)
    openers = _read_openers(problems[0], opener)
    if top is None and not isinstance(opener, str | None):
        top = len(openers)
    clues = sum(len(problem.secrets) * len(problem.guesses) for problem in problems)
    if clues > _WORTH_TELLING and not has_fast_table(problems[0].position.rules):
        notice(f"Tabling {clues:,} clues one by one first. A clue_table method would be quicker.")
    kernels = [load_kernel(problem, notice) for problem in problems]
    only = openers[0] if openers else None
    findings = new_ranking(kernels, openers, top) if top else new_findings(kernels, only)
    began, saved = time.monotonic(), None
    if checkpoint is not None:
        saved = Checkpoint(Path(checkpoint), kernels, sorted(openers) if top else only, findings)
        if saved.is_resumed:
            notice(f"Resuming from {quote(Path(checkpoint))}.")
    runner = Threads(kernels, jobs) if scheduler is None else Cluster(scheduler, kernels, notice)

    def tick() -> None:
        if saved:
            saved.keep_up(notice)
        if progress and findings.lower < NEVER:
            progress(_so_far(problems, findings, began, runner.nodes_under_way()))

    with closing(runner):
        driver = Driver(kernels, findings, runner, time.monotonic() + seconds, nodes, tick)
        interrupted = _drive(driver, notice)
    if saved:
        saved.keep_up(notice, last=True)
    if findings.lower == NEVER:
        raise Contradiction(_impossible(problems, openers))
    order = {word: index for index, word in enumerate(secrets)}
    tree = sorted(findings.lines, key=lambda line: order[line[-1]])
    found = replace(_so_far(problems, findings, began), interrupted=interrupted, tree=tuple(tree))
    if not top:
        return found
    ranked = ranking(findings, openers, top)
    return replace(found, openers=ranked, ranking_proved=findings.is_settled())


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


def _so_far(problems: list[Problem], findings: Findings, began: float, nodes: int = 0) -> Solution:
    """Return how a search stands, without its tree; `nodes` are those of the jobs under way."""
    firsts = {(part.prefix + line)[0] for part in findings.parts for line in part.tree.lines[:1]}
    opener = firsts.pop() if len(firsts) == 1 else None
    return Solution(
        goal=findings.goal,
        value=findings.upper if findings.upper < NEVER else None,
        lower_bound=findings.lower,
        opener=opener if opener in problems[0].guesses else None,
        secrets=sum(len(problem.secrets) for problem in problems),
        nodes=findings.nodes + nodes,
        seconds=time.monotonic() - began,
    )


def _check(seconds: float, jobs: int | None, memory: int, top: int | None) -> None:
    if top is not None and top < 1:
        raise InputError(f"The number of openers to rank must be 1 or more: {top}.")
    if math.isnan(seconds) or seconds < 0:
        raise InputError(f"The time must be 0 seconds or more: {seconds}.")
    if jobs is not None and not 1 <= jobs <= _MOST_JOBS:
        raise InputError(f"The number of jobs must be from 1 to {_MOST_JOBS:,}: {jobs}.")
    if memory < 0:
        raise InputError(f"The memory must be 0 megabytes or more: {memory}.")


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
    words, boards = require_playable(game, secrets), defaultdict(list)
    game = replace(game, alphabet=extended(game.alphabet, words.alphabet.letters))
    for index, word in enumerate(words):
        boards[game.opening(word)].append(index)
    problems = []
    for board, indexes in boards.items():
        own, share = words.take(np.array(indexes)), memory * len(indexes) // len(words)
        problems.append(problem_at(Position(game, board), own, guesses, goal, share))
    return problems


def _read_openers(problem: Problem, given: str | Sequence[str] | None) -> list[str]:
    if given is None:
        return []
    texts = [given] if isinstance(given, str) else given
    if not texts:
        raise InputError("The list of openers is empty.")
    return list(dict.fromkeys(_read_opener(problem, text) for text in texts))


def _read_opener(problem: Problem, text: str) -> str:
    position, rules = problem.position, problem.position.rules
    # Hard mode's reason for a refusal is more use than "not in the list", so it comes first.
    opener = rules.read_guess(position, text, lambda _: True)
    if opener not in problem.guesses:
        raise InputError(KINDS[rules.guess_kind].bad_opener.format(quote(text)))
    return opener


def _impossible(problems: Sequence[Problem], openers: list[str]) -> str:
    position, words = problems[0].position, sum(len(problem.secrets) for problem in problems)
    strategy = f"No strategy that opens with {listing(openers, 'or')}" if openers else "No strategy"
    limit = count(position.left, *position.rules.limit_name)
    secrets = f"all {words:,} secrets" if words > 1 else "the secret"
    return f"{strategy} finds {secrets} within {limit}: that is proved."
