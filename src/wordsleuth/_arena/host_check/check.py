"""Checking an outside host, and shrinking a failure until a person can see through it."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import TypeVar

from wordsleuth._arena.host_check.examiner import Examiner, Failure, HostReport
from wordsleuth._arena.host_check.trials import Script, Trial
from wordsleuth._arena.play import OnProgress
from wordsleuth._arena.programs.run import Forfeit
from wordsleuth._arena.programs.workers import CUT_SHORT, each_in_a_worker

_SHRINKING_SECONDS = 20
_RERUNS = 3
_CHANCES = 8
_FEW = 8
_KEEPS_STATE = "It takes an earlier game to show this: does new reset the words and the guesses?"

Item = TypeVar("Item")


def check_hosts(
    examiners: Sequence[Examiner], script: Script, jobs: int | None, progress: OnProgress
) -> Generator[tuple[int, HostReport], None, None]:
    """Yield each host's index and report as it is finished. Several are checked at once."""
    if len(examiners) == 1:
        yield 0, check_host(examiners[0], script, progress)
        return
    progress(0, len(examiners))
    with closing(each_in_a_worker(partial(check_host, script=script), examiners, jobs)) as reports:
        for done, (index, report) in enumerate(reports, 1):
            progress(done, len(examiners))
            cut_short = Failure(script[:1], CUT_SHORT, "", (), (), is_forfeit=True)
            yield index, report or HostReport(examiners[index].host.name, 0, 0, cut_short)


def check_host(
    examiner: Examiner, script: Script, progress: OnProgress = lambda *_: None
) -> HostReport:
    """Return how a host does in some games, with any failure made small."""
    with examiner.host.running():
        report = examiner.run(script, progress)
        if not report.failure:
            return replace(report, failure=_failure_to_quit(examiner, script))
        failure = _isolated(examiner, _shrunk(examiner, report.failure))
        return replace(report, failure=_confirmed(examiner, failure))


def _failure_to_quit(examiner: Examiner, script: Script) -> Failure | None:
    try:
        examiner.host.quit()
    except Forfeit as forfeit:
        games = (Trial(script[0].words, ()),)
        return Failure(games, str(forfeit), forfeit.advice, (), examiner.host.kill(), True)
    return None


def _rerun(examiner: Examiner, script: Script, like: Failure) -> Failure | None:
    """Return how a new process fails on `script`, if it does so in the same way as before."""
    failure = examiner.run(script).failure
    return failure if failure and failure.is_forfeit == like.is_forfeit else None


def _confirmed(examiner: Examiner, failure: Failure) -> Failure:
    reruns = 1 if failure.is_forfeit else _RERUNS  # a forfeit may mean a long wait
    again = [_rerun(examiner, failure.games, failure) for _ in range(reruns)]
    return replace(failure, reruns=reruns, reproduced=sum(map(bool, again)))


def _isolated(examiner: Examiner, failure: Failure) -> Failure:
    """Return the last game's failure if, by chance, it can fail alone; else blame the others."""
    if len(failure.games) == 1 or failure.is_forfeit:
        return failure
    for _ in range(_CHANCES):
        if alone := _rerun(examiner, failure.games[-1:], failure):
            return alone
    return replace(failure, advice=_KEEPS_STATE)


def _shrunk(examiner: Examiner, failure: Failure) -> Failure:
    """Return the smallest failure that can be found by leaving things out of this one."""
    deadline = time.monotonic() + _SHRINKING_SECONDS
    tried: set[Script] = set()
    scripts = _smaller_scripts(failure)
    while (script := next(scripts, None)) and time.monotonic() < deadline:
        if script in tried:
            continue
        tried.add(script)
        smaller = _rerun(examiner, script, failure)
        # A host that draws lots may fail by chance, which would make a poor example.
        if smaller and (smaller.is_forfeit or _rerun(examiner, smaller.games, failure)):
            failure, scripts = smaller, _smaller_scripts(smaller)
    return failure


def _smaller_scripts(failure: Failure) -> Iterator[Script]:
    """Yield scripts with less in them, the boldest first."""
    script = failure.games
    earlier, last = script[:-1], script[-1]
    candidates = {word for family in failure.families for word in family.words}
    # Often only the last guess matters, and only one word or those that were left.
    left = tuple(word for word in last.words if word in candidates)
    for words in [*((word,) for word in left[:_FEW]), left]:
        if (bold := (Trial(words, last.guesses[-1:]),)) != script:
            yield bold
    for games in _parts(earlier):
        yield (*games, last)
    for index, trial in reversed(list(enumerate(script))):
        for smaller in _smaller_trials(trial):
            if smaller.words and (smaller.guesses or index < len(earlier)):
                yield (*script[:index], smaller, *script[index + 1 :])


def _smaller_trials(trial: Trial) -> Iterator[Trial]:
    for guesses in _parts(trial.guesses):
        yield Trial(trial.words, guesses)
    for words in _parts(trial.words):
        yield Trial(words, trial.guesses)


def _parts(items: tuple[Item, ...]) -> Iterator[tuple[Item, ...]]:
    """Yield shorter selections of `items`: none, an end, then all but ever smaller pieces."""
    if items:
        yield ()
    if len(items) > 1:
        yield from (items[-1:], items[:1])
    piece = len(items)
    while piece := piece // 2:
        for start in range(0, len(items), piece):
            yield items[:start] + items[start + piece :]
    if 2 < len(items) <= _FEW:  # two families may have to lose a word each
        yield from combinations(items, len(items) - 2)
