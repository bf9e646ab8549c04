"""`wordsleuth mark`: mark students' programs as they are."""

import json
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from wordsleuth._arena.marking import reports
from wordsleuth._arena.marking.assignment import CHECKS, Assignment, check_commands, read_assignment
from wordsleuth._arena.marking.results import Mark
from wordsleuth._arena.marking.running.sources import submissions_in
from wordsleuth._arena.programs.signals import exiting_on_signals, undisturbed
from wordsleuth._cli.arena.progress import progress_bar
from wordsleuth._cli.options import Json, notice
from wordsleuth._cli.outputs import check_writable
from wordsleuth._errors import InputError
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._text import count, printable, quote


def mark(
    assignment: Annotated[
        str,
        typer.Argument(
            metavar="ASSIGNMENT", help=f"{', '.join(CHECKS)}, or a TOML file.", show_default=False
        ),
    ],
    submissions: Annotated[
        list[str],
        typer.Argument(
            metavar="SUBMISSION...",
            help="Files or folders, or one folder of them.",
            show_default=False,
        ),
    ],
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a grade sheet.")] = None,
    folder: Annotated[
        Path | None,
        typer.Option("--reports", metavar="FOLDER", help="Write a report for each student."),
    ] = None,
    gradescope: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write Gradescope's results.json for one submission."),
    ] = None,
    command: Annotated[
        str | None,
        typer.Option(
            "--command", metavar="COMMAND", help="What starts a program, run in its folder."
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=256,
            metavar="N",
            help="How many to mark at once: by default, one for each core.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the games.")] = 0,
    draft: Annotated[
        bool,
        typer.Option(
            "--draft", help="Print a TOML file with the rules that your own solution keeps."
        ),
    ] = False,
    as_json: Json = False,
) -> None:
    """Mark students' programs, unchanged, by playing against them.

    This is no sandbox: the programs run with your rights. Use a container for a class's work.

    Example: wordsleuth mark evil-hangman class/* --csv marks.csv --reports reports
    """
    if sys.platform == "win32":
        raise InputError("mark needs a Unix terminal for each program: run it in WSL or Docker.")
    settings = read_assignment(assignment)
    if command is not None:
        settings = structs.replace(settings, command=command)
        check_commands(settings)
    names = _names(submissions, settings)
    if (draft or gradescope) and len(names) > 1:
        raise InputError(
            f"{'--draft' if draft else '--gradescope'} takes one submission, not {len(names)}."
        )
    if draft:
        if csv or folder or gradescope or as_json:
            raise InputError("--draft only prints settings: leave out the other outputs.")
        raise typer.Exit(_draft(names[0], settings, seed))
    inputs = [Path(assignment), *map(Path, names)]
    check_writable("--csv", csv, [*inputs, gradescope])
    check_writable("--gradescope", gradescope, inputs)
    if folder:
        if any(folder.resolve().is_relative_to(Path(name).resolve()) for name in names):
            raise InputError(f"--reports would write into a submission: {quote(folder)}.")
        folder.mkdir(parents=True, exist_ok=True)

    finished: dict[str, Mark] = {}
    try:
        _mark_each(names, settings, seed, jobs, folder, finished)
    finally:
        with undisturbed():
            marks = [finished[name] for name in names if name in finished]
            if csv and marks:
                csv.write_bytes(csv_bytes(reports.sheet(marks, list(settings.checks))))
            if gradescope and marks:
                gradescope.write_text(json.dumps(reports.for_gradescope(marks[0]), indent=1))
            if as_json:
                print(json.dumps(reports.as_json(marks, seed)))
            elif len(names) == len(marks) == 1:
                print(reports.report(marks[0], settings.assignment, seed), end="")
            else:
                _summarise(marks)
            if len(marks) < len(names):
                notice(f"Stopped with {len(marks)} of {count(len(names), 'submission')} marked.")
    raise typer.Exit(any(each.status != "pass" for each in marks))


def _names(given: list[str], settings: Assignment) -> list[str]:
    """Return the submissions, each once. A lone folder may be a whole class's."""
    for name in given:
        if not Path(name).is_dir() and not Path(name).is_file():
            raise InputError(f"There is no file or folder {quote(name)}.")
    if len(given) == 1 and Path(given[0]).is_dir():
        return list(map(str, submissions_in(Path(given[0]), settings))) or given
    return list(dict.fromkeys(given))


def _mark_each(
    names: list[str],
    settings: Assignment,
    seed: int,
    jobs: int | None,
    folder: Path | None,
    finished: dict[str, Mark],
) -> None:
    from wordsleuth._arena.marking.classroom import mark_all  # which Windows cannot import

    files = reports.file_names(names)
    marks = mark_all(names, settings, seed, jobs)
    with exiting_on_signals(), progress_bar("Marking") as progress, closing(marks):
        progress(0, len(names))
        for each in marks:
            finished[each.name] = each
            if folder:
                text = reports.report(each, settings.assignment, seed)
                (folder / files[each.name]).write_text(text, "utf-8")
            progress(len(finished), len(names))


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
        reason = f"  {each.worst.name}: {printable(each.worst.message)}"
        print(row if each.status == "pass" else row + reason)
    tally = Counter(each.status for each in marks)
    print(f"{tally['pass']} passed, {tally['fault']} with a fault, {tally['unread']} unread.")
    remedies = Counter(reports.as_toml(c.remedy) for each in marks for c in each.checks if c.remedy)
    for remedy, students in remedies.items():
        if students > max(1, len(marks) / 2):
            print(
                f"{students} programs break one rule alike. If the course allows it, set {remedy}."
            )
