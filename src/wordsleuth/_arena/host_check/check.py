"""Checking an outside host, and shrinking a failure until a person can see through it."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import TypeVar

from wordsleuth._arena.host_check.examiner import Examiner, Fault, Played
from wordsleuth._arena.host_check.trials import Trial, make_trials
from wordsleuth._arena.play import Progress
from wordsleuth._errors import WordListError
from wordsleuth._rules.playable import playable
from wordsleuth._words.lexicon import Lexicon, without_phrases

GAMES = 300
_SHRINKING_SECONDS = 20
_RERUNS = 3
_CHANCES = 8
_FEW = 8
_KEEPS_STATE = "It takes an earlier game to show this: does new reset the words and the guesses?"

Item = TypeVar("Item")
Script = tuple[Trial, ...]
"""The games that one process plays."""


@dataclass(frozen=True)
class Failure:
    """The games that lead a new process to a fault. There are several if it keeps state."""

    games: tuple[Played, ...]
    fault: Fault
    reruns: int = 0
    reproduced: int = 0
    """In how many of the `reruns` of these games it failed again."""

    @property
    def script(self) -> Script:
        """The games, to play again."""
        return tuple(played.trial for played in self.games)


@dataclass(frozen=True)
class HostReport:
    """How many games and answers were checked, up to the first failure if there was one."""

    host: str
    games: int
    answers: int
    failure: Failure | None


def check_host(
    examiner: Examiner, words: Lexicon, games: int, seed: int, progress: Progress
) -> HostReport:
    """Return how a host does in so many games, on lists drawn from `words`."""
    rules = examiner.rules
    if not (words := without_phrases(playable(rules, words))):
        raise WordListError(f"No word in the list can be given to a {rules.title} program.")
    history: list[Played] = []
    with examiner.host:
        for played in examiner.run(make_trials(rules, words, games, seed)):
            history.append(played)
            progress(len(history), games)
        if failure := _failure_in(history):
            failure = _confirmed(examiner, _isolated(examiner, _shrunk(examiner, failure)))
    answers = sum(len(played.answers) for played in history)
    return HostReport(examiner.host.name, len(history), answers, failure)


def _failure_in(games: Sequence[Played]) -> Failure | None:
    return Failure(tuple(games), fault) if (fault := games[-1].fault) else None


def _rerun(examiner: Examiner, script: Script, like: Failure) -> Failure | None:
    """Return how a new process fails on `script`, if it does so in the same way as before."""
    failure = _failure_in(list(examiner.run(script)))
    return failure if failure and failure.fault.is_forfeit == like.fault.is_forfeit else None


def _confirmed(examiner: Examiner, failure: Failure) -> Failure:
    reruns = 1 if failure.fault.is_forfeit else _RERUNS  # a forfeit may mean a long wait
    again = [_rerun(examiner, failure.script, failure) for _ in range(reruns)]
    return replace(failure, reruns=reruns, reproduced=sum(map(bool, again)))


def _isolated(examiner: Examiner, failure: Failure) -> Failure:
    """Return the last game's failure if, by chance, it can fail alone; else blame the others."""
    if len(failure.games) == 1 or failure.fault.is_forfeit:
        return failure
    for _ in range(_CHANCES):
        if alone := _rerun(examiner, failure.script[-1:], failure):
            return alone
    return replace(failure, fault=replace(failure.fault, advice=_KEEPS_STATE))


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
        if smaller and (smaller.fault.is_forfeit or _rerun(examiner, smaller.script, failure)):
            failure, scripts = smaller, _smaller_scripts(smaller)
    return failure


def _smaller_scripts(failure: Failure) -> Iterator[Script]:
    """Yield scripts with less in them, the boldest first."""
    script = failure.script
    earlier, last = script[:-1], script[-1]
    candidates = {word for option in failure.fault.options for word in option.words}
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
