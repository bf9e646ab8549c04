"""Checking that a host's secret changes from game to game, and is not shown at the start."""

import math
import re
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordsleuth._arena.marking.exams.base import Exam
from wordsleuth._arena.marking.exams.game import Finding, Game, Trial
from wordsleuth._arena.marking.reading.text import words_of
from wordsleuth._arena.marking.results import Check, Stopped
from wordsleuth._arena.marking.supplies import Words

_NEVER_BY_CHANCE = 1e-6
_REMEDY = {"points.secret": 0}
_CLOCK = re.compile(r"time ?\(|Millis")


def games_to_rule_out(choices: int) -> int:
    """Return in how many games running one of so many choices will not come up by chance."""
    return math.ceil(math.log(_NEVER_BY_CHANCE) / -math.log(max(2, choices)))


def check_secret(exam: Exam[Any], trial: Trial) -> None:
    """Give the verdict of `secret`, from a `trial` that finds the secret out."""
    if not exam.is_open("secret"):
        return
    if exam.false_starts and exam.supply.is_chosen:
        _check_draw(exam, trial)
    # With only two words, it also shows if the first or the last is never chosen.
    with suppress(Stopped):
        pair = replace(trial, words=(trial.words[0], trial.words[-1]))
        if exam.supply.is_chosen and not exam.play(pair).talk.replies[-1].breakdown:
            trial = pair
    enough = 1 + games_to_rule_out(len(trial.words) if exam.supply.is_chosen else 3)
    games = _games_until_it_changes(exam, trial, enough)
    game, secrets = games[-1], {game.secret for game in games}
    if game.talk.secret and secrets <= {game.talk.secret, None}:
        exam.passed("secret", "A player types the secret.")
    elif len(secrets) > 1 and all(secrets & set(words_of(g.opening)) == {g.secret} for g in games):
        message = f'It shows the secret, "{game.secret}", before the first guess.'
        exam.keep(Finding("secret", "shown", message, 1, remedy=_REMEDY), game)
    elif len(secrets) > 1:
        exam.passed("secret", "The secret changes from game to game, and is not shown.")
    elif len(games) == enough:
        message = (
            f'The secret was "{game.secret}" in each of {enough} games. It should be chosen at'
            " random, and each word of the dictionary should have a chance."
        )
        is_blind = exam.answerer.guessed & {"1", "{length}", "{lives}"} - {
            *exam.driver.arguments.split()
        }
        doubt = "One of our answers may have chosen it: see [answers]." if is_blind else None
        exam.keep(Finding("secret", "fixed", message, doubt=doubt, remedy=_REMEDY), game)
    else:
        exam.unread("secret", "We could not learn its secret in enough games.", game)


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


def _games_until_it_changes(exam: Exam[Any], trial: Trial, enough: int) -> list[Game]:
    """Return the games whose secret came out, or else the last one."""
    code = exam.driver.program.code
    may_seed_by_clock = _CLOCK.search(code) or exam.rules.command or not code
    games: list[Game] = []
    for _ in range(2 * enough):
        game = exam.play(trial)
        if game.secret:
            games.append(game)
        is_typed = game.talk.secret and game.secret in (game.talk.secret, None)
        if is_typed or len({each.secret for each in games}) > 1 or len(games) == enough:
            break
        if len(games) > 1 and may_seed_by_clock:
            time.sleep(1 - time.time() % 1)  # or srand(time(0)) would choose the same word
    return games or [game]
