"""`wordsleuth mark`: mark students' programs as they are."""

import json
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import Annotated

from msgspec import structs
from typer import Argument, Exit, Option

from wordsleuth._arena.marking import reports
from wordsleuth._arena.marking.assignment import CHECKS, Assignment, check_commands, read_assignment
from wordsleuth._arena.marking.results import Mark
from wordsleuth._arena.marking.running.handed_in import one_for_each_student, submissions_in
from wordsleuth._arena.programs.signals import exiting_on_signals
from wordsleuth._cli.arena.progress import collect
from wordsleuth._cli.layout import print_json
from wordsleuth._cli.options import Jobs, Json, notice
from wordsleuth._cli.outputs import check_writable
from wordsleuth._errors import InputError
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._text import printable, quote

_HAS_TERMINALS = sys.platform != "win32"
_LONGEST_REASON = 110
_ASSIGNMENT = Argument(
    metavar="ASSIGNMENT", help=f"{', '.join(CHECKS)}, or a TOML file.", show_default=False
)
_SUBMISSIONS = Argument(
    metavar="SUBMISSION...", help="Files or folders, or one folder of them.", show_default=False
)


def mark(
    assignment: Annotated[str, _ASSIGNMENT],
    submissions: Annotated[list[str], _SUBMISSIONS],
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Write or update a grade sheet.")
    ] = None,
    folder: Annotated[
        Path | None, Option("--reports", metavar="FOLDER", help="Write a report for each student.")
    ] = None,
    gradescope: Annotated[
        Path | None, Option(metavar="FILE", help="Write one submission's results.json.")
    ] = None,
    command: Annotated[
        str | None, Option("--command", metavar="COMMAND", help="What starts each, in its folder.")
    ] = None,
    jobs: Jobs = None,
    seed: Annotated[int, Option(metavar="N", help="Chooses the games.")] = 0,
    draft: Annotated[
        bool, Option("--draft", help="Print a TOML file with the rules that your solution keeps.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Mark students' programs, unchanged, by playing against them.

    This is no sandbox: the programs run with your rights. Use a container for a class's work.

    Example: wordsleuth mark evil-hangman class/* --csv marks.csv --reports reports
    """
    if not _HAS_TERMINALS:
        raise InputError(
            "mark cannot work on Windows itself, since it gives each program a Unix terminal. "
            "Run it in WSL (wsl --install), or in Docker with examples/marking/Dockerfile."
        )
    settings = read_assignment(assignment)
    if command is not None:
        settings = structs.replace(settings, command=command)
        check_commands(settings)
    if (draft or gradescope) and len(submissions) > 1:
        option = "--draft" if draft else "--gradescope"
        raise InputError(f"{option} takes one submission, not {len(submissions)}.")
    names = _names(submissions, settings, may_be_class=not (draft or gradescope))
    if draft:
        if csv or folder or gradescope or as_json:
            raise InputError("--draft only prints settings: leave out the other outputs.")
        raise Exit(_draft(names[0], settings, seed))
    if folder:  # an earlier run's reports, beside the students' folders, are no student's
        names = [
            name
            for name in names
            if name in submissions or Path(name).resolve() != folder.resolve()
        ]
    for option, path in {"--csv": csv, "--gradescope": gradescope, "--reports": folder}.items():
        if path and _would_overwrite(path, names):
            raise InputError(f"{option} would write into a submission: {quote(path)}.")
    check_writable("--csv", csv, [Path(assignment), gradescope])
    check_writable("--gradescope", gradescope, [Path(assignment)])
    earlier = reports.earlier_sheet(csv, list(settings.checks)) if csv else []
    if folder:
        folder.mkdir(parents=True, exist_ok=True)

    from wordsleuth._arena.marking.classroom import mark_all  # which Windows cannot import

    def show(marks: list[Mark]) -> None:
        if csv:
            rows = reports.sheet(marks, list(settings.checks))
            csv.write_bytes(csv_bytes(reports.with_earlier_rows(rows, earlier)))
        if gradescope:
            gradescope.write_text(json.dumps(reports.for_gradescope(marks[0]), indent=1))
        if folder:
            files = reports.file_names(names)
            for each in marks:
                text = reports.report(each, settings.assignment, seed)
                (folder / files[each.name]).write_text(text, "utf-8")
        if as_json:
            print_json(reports.as_json(marks, seed))
        elif len(names) == 1:
            print(reports.report(marks[0], settings.assignment, seed), end="")
        else:
            _summarise(marks)

    marks = collect("Marking", partial(mark_all, names, settings, seed, jobs), len(names), show)
    raise Exit(int(any(each.status != "pass" for each in marks)))


def _names(given: list[str], settings: Assignment, *, may_be_class: bool) -> list[str]:
    """Return the submissions, each once. A lone folder may be a whole class's."""
    for name in given:
        if not Path(name).is_dir() and not Path(name).is_file():
            raise InputError(f"There is no file or folder {quote(name)}.")
    if may_be_class and len(given) == 1 and Path(given[0]).is_dir():
        return list(map(str, submissions_in(Path(given[0]), settings))) or given
    return one_for_each_student(given)


def _would_overwrite(path: Path, names: list[str]) -> bool:
    """Return whether `path` is a submission, or a file of one other than a result of ours."""
    path, submissions = path.resolve(), [Path(name).resolve() for name in names]
    is_theirs = path.is_file() and path.suffix not in (".csv", ".json")
    return path in submissions or (is_theirs and any(map(path.is_relative_to, submissions)))


def _draft(name: str, settings: Assignment, seed: int) -> int:
    from wordsleuth._arena.marking.draft import draft  # which Windows cannot import

    with exiting_on_signals():
        text, result = draft(name, settings, seed)
    print(text, end="")
    if result.status != "pass":
        notice(f"No settings make it pass.\n\n{reports.report(result, settings.assignment, seed)}")
    return int(result.status != "pass")


def _summarise(marks: list[Mark]) -> None:
    width = max((len(printable(each.name)) for each in marks), default=0)
    for each in marks:
        row = f"{printable(each.name):{width}}  {each.status:6}  {each.score:g}/{each.max_score:g}"
        reason = shorten(printable(each.worst.message), _LONGEST_REASON, placeholder=" ...")
        print(row if each.status == "pass" else f"{row}  {each.worst.name}: {reason}")
    tally = Counter(each.status for each in marks)
    print(f"{tally['pass']} passed, {tally['fault']} with a fault, {tally['unread']} unread.")
    remedies = Counter(reports.as_toml(c.remedy) for each in marks for c in each.checks if c.remedy)
    for remedy, students in remedies.items():
        if students > max(1, len(marks) / 2):
            print(
                f"{students} programs break one rule alike. If the course allows it, set {remedy}."
            )
