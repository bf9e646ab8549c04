"""Marking one submission: finding a way to play with it, and then giving it its exam."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.driver import Driver
from wordsleuth._arena.marking.exams.base import Exam
from wordsleuth._arena.marking.exams.common_count import CommonCountExam
from wordsleuth._arena.marking.exams.hangman import HangmanExam
from wordsleuth._arena.marking.exams.jotto_guess import JottoGuessExam
from wordsleuth._arena.marking.exams.jotto_play import JottoPlayExam
from wordsleuth._arena.marking.results import Check, Mark, Stopped
from wordsleuth._arena.marking.running.program import Program
from wordsleuth._arena.marking.supplies import Supply, supplies_for

_EXAMS: dict[str, type[Exam[Any]]] = {
    "hangman": HangmanExam,
    "evil-hangman": HangmanExam,
    "jotto-play": JottoPlayExam,
    "jotto-guess": JottoGuessExam,
    "common-count": CommonCountExam,
}


def mark_submission(name: str, assignment: Assignment, seed: int, scratch: Path) -> Mark:
    """Return the mark of the file or folder `name`. The process must have no other children."""
    try:
        exams = _exams(Program(Path(name), assignment, scratch), assignment, seed)
    except Stopped as stop:
        return unplayed(name, assignment, stop)
    except OSError as error:
        return unplayed(name, assignment, Stopped(f"Its files cannot be used: {error.strerror}."))
    checks = [
        replace(_verdict(check, exams), points=points)
        for check, points in assignment.checks.items()
    ]
    return Mark(name, tuple(checks), exams[-1].answerer.answers)


def unplayed(name: str, assignment: Assignment, stop: Stopped) -> Mark:
    """Return the mark of a submission with which no game could be played."""
    first, *others = assignment.checks.items()
    unread = [Check(check, "unread", "No game could be played.", "", n) for check, n in others]
    return Mark(name, (stop.as_check(*first), *unread))


def _exams(program: Program, assignment: Assignment, seed: int) -> list[Exam[Any]]:
    """Return the exam with the first supply of words that the program can be followed with.

    A short list can break a correct program, so after a breakdown there follow longer ones.
    """
    exams: list[Exam[Any]] = []
    stops: list[Stopped] = []
    breakdown = None
    for supply in supplies_for(program, assignment):
        if (exams or breakdown or any(stop.is_hang for stop in stops)) and not supply.is_long:
            continue
        if exams:
            supply = replace(supply, form=exams[0].supply.form)
        try:
            exam = _acquainted(program, assignment, supply, seed)
        except Stopped as stop:
            if stop.is_hang and not (supply.is_chosen and stop.is_breakdown):
                stops, breakdown = [stop], None
                break
            stops.append(stop)
            if supply.is_long:
                breakdown = stop if stop.is_breakdown else None
            continue
        breakdown = None
        exam.sit()
        exams.append(exam)
        if exam.checks["runs"].status == "pass" or exam.is_surely_broken:
            break
    if not exams:
        followed = [stop for stop in stops if not stop.is_breakdown]
        raise breakdown or _furthest(followed or stops)
    if breakdown and breakdown.is_fault:
        exams[-1].checks["runs"] = breakdown.as_check("runs")
    return exams


def _acquainted(program: Program, assignment: Assignment, supply: Supply, seed: int) -> Exam[Any]:
    """Return an exam that can follow the program, with the first arguments that let it."""
    stops = []
    for arguments in program.possible_arguments:
        exam = _EXAMS[assignment.assignment](Driver(program, assignment, supply, arguments, seed))
        try:
            exam.get_acquainted()
        except Stopped as stop:
            if stop.is_hang:
                raise
            stops.append(stop)
        else:
            return exam
    raise _furthest(stops)


def _furthest(stops: list[Stopped]) -> Stopped:
    return max(stops, key=lambda stop: stop.transcript.count("\n>"))


def _verdict(check: str, exams: list[Exam[Any]]) -> Check:
    """Return the first fault, or else a pass. Only the longest list tells if a crash is one."""
    verdicts = [exam.checks[check] for exam in exams]
    if check == "runs" and verdicts[-1].status != "fault":
        return verdicts[-1]
    return min(verdicts, key=lambda verdict: ["fault", "pass", "unread"].index(verdict.status))
