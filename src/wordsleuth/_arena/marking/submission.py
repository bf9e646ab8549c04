"""Marking one submission: finding a way to play with it, and then sitting it through its exam."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.driver import Asleep, Broke, Driver
from wordsleuth._arena.marking.exams.base import Exam
from wordsleuth._arena.marking.exams.common_count import CommonCountExam
from wordsleuth._arena.marking.exams.hangman import HangmanExam
from wordsleuth._arena.marking.exams.jotto_guess import JottoGuessExam
from wordsleuth._arena.marking.exams.jotto_play import JottoPlayExam
from wordsleuth._arena.marking.results import Check, Mark, Stopped
from wordsleuth._arena.marking.running.program import Program
from wordsleuth._arena.marking.supplies import Supply, supplies_for
from wordsleuth._text import count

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
        program = Program(Path(name), assignment, scratch)
        exam = _best_exam(program, assignment, seed)
    except Stopped as stop:
        return unplayed(name, assignment, stop)
    except OSError as error:
        return unplayed(
            name, assignment, Stopped(f"Its files could not be used: {error.strerror}.")
        )
    checks = [
        replace(exam.checks[check], points=points) for check, points in assignment.checks.items()
    ]
    return Mark(name, tuple(checks), exam.driver.answers)


def unplayed(name: str, assignment: Assignment, stop: Stopped) -> Mark:
    """Return the mark of a submission with which no game could be played."""
    first, *others = assignment.checks.items()
    checks = [
        Check(
            first[0], "fault" if stop.is_fault else "unread", str(stop), stop.transcript, first[1]
        )
    ]
    checks += [
        Check(check, "unread", "No game could be played.", "", points) for check, points in others
    ]
    return Mark(name, tuple(checks))


def _best_exam(program: Program, assignment: Assignment, seed: int) -> Exam[Any]:
    """Try each supply of words in turn. A breakdown counts only if a longer list does not cure it."""
    broken: list[Exam[Any]] = []
    stops: list[Stopped] = []
    breakdown: Broke | None = None
    for supply in supplies_for(program, assignment):
        is_long = supply.kind in ("sample", "own")
        if (broken and not is_long) or (breakdown and supply.kind in ("code", "unknown")):
            break
        try:
            exam = _acquainted(program, assignment, supply, seed)
        except Asleep:
            raise
        except Stopped as stop:
            stops.append(stop)
            if is_long:
                breakdown = stop if isinstance(stop, Broke) else None
            if breakdown and breakdown.is_hang:
                break
            continue
        _sit(exam)
        if exam.breakdown_after is None:
            return exam
        broken.append(exam)
        if is_long and (exam.has_hung or exam.breakdown_after > 1):
            break
    if broken:
        return broken[0]
    followed = [stop for stop in stops if not isinstance(stop, Broke)]
    raise breakdown or max(followed or stops, key=lambda stop: stop.transcript.count("\n>"))


def _acquainted(program: Program, assignment: Assignment, supply: Supply, seed: int) -> Exam[Any]:
    """Return an exam that can follow the program, with the first arguments that let it."""
    stops = []
    for arguments in program.possible_arguments:
        exam = _EXAMS[assignment.assignment](Driver(program, assignment, supply, arguments, seed))
        try:
            exam.get_acquainted()
        except Stopped as stop:
            if isinstance(stop, Asleep) or (isinstance(stop, Broke) and stop.is_hang):
                raise
            stops.append(stop)
        else:
            return exam
    raise max(stops, key=lambda stop: stop.transcript.count("\n>"))


def _sit(exam: Exam[Any]) -> None:
    """Give every check a verdict."""
    try:
        exam.examine()
    except Stopped as stop:
        if stop.transcript and not isinstance(stop, Asleep):
            exam.breakdown_after = 0
            exam.has_hung = isinstance(stop, Broke) and stop.is_hang
        if stop.transcript and exam.is_open("runs"):
            exam.checks["runs"] = Check(
                "runs", "fault" if stop.is_fault else "unread", str(stop), stop.transcript
            )
        for check in exam.rules.checks:
            exam.unread(check, "The games could not be finished." if stop.transcript else str(stop))
    exam.passed("runs", f"It played {count(exam.games, 'game')} without a crash.")
    for check in exam.rules.checks:
        exam.unread(check, "It could not be tried.")
