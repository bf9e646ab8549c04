"""Checking that a host's secret changes from game to game, and is not shown at the start."""

import math
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from wordsleuth._arena.marking.exams.base import Exam, G
from wordsleuth._arena.marking.exams.game import Finding, Game, Trial
from wordsleuth._arena.marking.reading.text import words_of
from wordsleuth._arena.marking.results import Check, Stopped
from wordsleuth._arena.marking.supplies import Words

_NEVER_BY_CHANCE = 1e-6
_TRIES = 4
_REMEDY = {"points.secret": 0}
_CLOCK = re.compile(r"time ?\(|Millis")


def games_to_rule_out(choices: int) -> int:
    """Return in how many games running one of so many choices will not come up by chance."""
    return math.ceil(math.log(_NEVER_BY_CHANCE) / -math.log(max(2, choices)))


def check_secret(exam: Exam[Any], trial: Trial) -> None:
    """Give the verdict of `secret`, from a `trial` that finds the secret out."""
    if not exam.is_open("secret"):
        return
    if exam.uses_typed_secret:
        exam.passed("secret", "A player types the secret.")
        return
    if exam.false_starts and exam.supply.is_chosen:
        _check_draw(exam, trial)
    games: list[Game] = []
    if exam.supply.is_chosen:  # two words also show if the first or the last is never chosen
        with suppress(Stopped):
            pair = replace(trial, words=(trial.words[0], trial.words[-1]))
            games = _until_it_changes(exam, pair, 1 + games_to_rule_out(2))
    if not (games and games[-1].secret):
        choices = len(trial.words) if exam.supply.is_chosen else 3
        for _ in range(_TRIES):
            if (games := _until_it_changes(exam, trial, 1 + games_to_rule_out(choices)))[-1].secret:
                break
    game, secrets = games[-1], {game.secret for game in games}
    if None in secrets:
        exam.unread("secret", "We could not learn its secret in enough games.", game)
    elif len(secrets) > 1 and all(secrets & set(words_of(g.opening)) == {g.secret} for g in games):
        message = f'It shows the secret, "{game.secret}", before the first guess.'
        exam.keep(Finding("secret", "shown", message, 1, remedy=_REMEDY), game)
    elif len(secrets) > 1:
        exam.passed("secret", "The secret changes from game to game, and is not shown.")
    else:
        message = (
            f'The secret was "{game.secret}" in each of {len(games)} games. It should be chosen at'
            " random, and each word of the dictionary should have a chance."
        )
        is_blind = exam.answerer.guessed.intersection(exam.answerer.answers.values())
        doubt = "One of our answers may have chosen it: see [answers]." if is_blind else None
        exam.keep(Finding("secret", "fixed", message, doubt=doubt, remedy=_REMEDY), game)


def _check_draw(exam: Exam[Any], trial: Trial) -> None:
    """A draw that can go one past the list's end often crashes on one word, and seldom on many."""

    def crashes(words: Words, games: int) -> list[Stopped]:
        before = len(exam.false_starts)
        for _ in range(games):
            exam.play(Trial(words))
        return exam.false_starts[before:]

    with suppress(Stopped):
        if len(few := crashes(trial.words[:1], 10)) > 3 and not crashes(trial.words * 40, 30):
            message = (
                "It sometimes crashes as it draws its word, and more often the fewer words there"
                " are. Can the random number go one past the end of the list?"
            )
            exam.checks["secret"] = Check("secret", "fault", message, few[0].transcript)


def _until_it_changes(exam: Exam[Any], trial: Trial, most: int) -> list[Game]:
    """Return games up to the first with another secret, or with one that did not come out.

    To pass over those would be unfair: it may be just the other secrets that we miss.
    """
    games: list[Game] = []
    for game in islice(games_with_new_secrets(exam, trial), most):
        games.append(game)
        if not game.secret or game.secret != games[0].secret:
            break
    return games


def games_with_new_secrets(exam: Exam[G], trial: Trial) -> Iterator[G]:
    """Yield games without end. With `srand(time(0))` a new secret takes a new second."""
    code, secret = exam.driver.program.code, None
    may_seed_by_clock = _CLOCK.search(code) or exam.rules.command or not code
    while True:
        yield (game := exam.play(trial))
        if may_seed_by_clock and game.secret and game.secret == secret:
            time.sleep(1 - time.time() % 1)
        secret = game.secret
