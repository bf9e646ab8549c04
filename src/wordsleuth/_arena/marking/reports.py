"""Marks as a student, a spreadsheet, a script and Gradescope read them."""

import json
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from wordsleuth._arena.marking.results import Check, Mark, Settings
from wordsleuth._errors import InputError
from wordsleuth._spreadsheet import csv_rows
from wordsleuth._text import printable, quote

_VERDICTS = {
    "pass": "Every check passed.",
    "fault": "The program has a fault. Each is shown below, with a game that shows it.",
    "unread": "We could not follow the program everywhere. That is no fault: someone must look.",
}
_LEGEND = (
    "In a game, > marks what we typed. Put the dictionary's words in your word file to try it."
)


def report(mark: Mark, title: str, seed: int) -> str:
    """Return the report to hand back to a student."""
    parts = [
        f"{printable(mark.name)}: {title}, {mark.score:g} of {mark.max_score:g} points",
        _VERDICTS[mark.status],
    ]
    if any(check.transcript for check in mark.checks):
        parts[-1] += f"\n{_LEGEND}"
    parts += [
        f"{check.status.upper()}: {check.name}\n{textwrap.indent(details(check), '  ')}"
        for check in mark.checks
    ]
    return "\n\n".join([*parts, f"The same games are played again with --seed {seed}."]) + "\n"


def details(check: Check) -> str:
    """Return a check's message, and the game that shows it."""
    parts = [textwrap.fill(printable(check.message), 96, break_on_hyphens=False)]
    if check.transcript:
        parts.append("\n".join(map(printable, check.transcript.split("\n"))))
    if check.remedy:
        parts.append(f"For the teacher: if the course allows this, set {as_toml(check.remedy)}.")
    return "\n\n".join(parts)


def as_toml(settings: Settings, separator: str = ", ") -> str:
    """Return settings as they are written in an assignment's file."""
    return separator.join(
        f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in settings.items()
    )


def file_names(names: Sequence[str]) -> dict[str, str]:
    """Return a different file name for each submission's report, from what sets its path apart."""
    paths = [Path(name).absolute().parts for name in names]
    shared = 0
    while all(len(parts) > shared + 1 and parts[shared] == paths[0][shared] for parts in paths):
        shared += 1
    files: dict[str, str] = {}
    taken: set[str] = set()
    for name, parts in zip(names, paths, strict=True):
        stem = file = (
            re.sub(r"[^\w.-]+", "-", "-".join(parts[shared:])).strip("-.")[-100:] or "report"
        )
        while file.lower() in taken:
            file = f"{stem}-{len(taken)}" if file == stem else f"{file}+"
        taken.add(file.lower())
        files[name] = f"{file}.txt"
    return files


def sheet(marks: Sequence[Mark], checks: Sequence[str]) -> list[list[object]]:
    """Return the grade sheet's rows."""
    rows: list[list[object]] = [["name", "status", "score", "max_score", *checks, "message"]]
    for mark in marks:
        message = "" if mark.status == "pass" else mark.worst.message
        rows.append(
            [
                mark.name,
                mark.status,
                mark.score,
                mark.max_score,
                *(c.status for c in mark.checks),
                message,
            ]
        )
    return rows


def earlier_sheet(path: Path, checks: Sequence[str]) -> list[list[object]]:
    """Return the rows of the sheet at `path`, if any. Refuse a file that cannot be updated."""
    if not (path.is_file() and (data := path.read_bytes())):
        return []
    rows, [header] = csv_rows(data), sheet([], checks)
    if not rows or rows[0][: len(header)] != header:
        raise InputError(
            f"{quote(path)} is no grade sheet of these checks in UTF-8, and would be lost: "
            "delete it, or name another file."
        )
    return rows


def with_earlier_rows(rows: list[list[object]], earlier: list[list[object]]) -> list[list[object]]:
    """Return an earlier sheet with `rows` put in.

    So a resubmission changes one row, and any column that the teacher has added stays.
    """
    merged: dict[Path, list[object]] = {}
    for row in filter(None, [*earlier, *rows]):
        name = Path(printable(str(row[0])).lstrip("'"))
        merged[name] = row + merged.get(name, [])[len(row) :]
    return list(merged.values())


def as_json(marks: Sequence[Mark], seed: int) -> dict[str, object]:
    """Return the document of `--json`."""
    fields = ("name", "status", "message", "transcript", "score", "remedy")
    submissions = [
        {
            **{field: getattr(mark, field) for field in ("name", "status", "score", "max_score")},
            "checks": [{field: getattr(check, field) for field in fields} for check in mark.checks],
        }
        for mark in marks
    ]
    return {"submissions": submissions, "seed": seed}


def for_gradescope(mark: Mark) -> dict[str, object]:
    """Return Gradescope's results.json, which has no unread: that goes in a test's name."""
    tests = [
        {
            "name": f"{check.name} (unread: to be marked by hand)"
            if check.status == "unread"
            else check.name,
            "score": check.score,
            "max_score": check.points,
            "status": "passed" if check.status == "pass" else "failed",
            "output": details(check),
            "output_format": "text",
        }
        for check in mark.checks
    ]
    return {
        "score": mark.score,
        "output": f"{_VERDICTS[mark.status]}\n{_LEGEND}",
        "output_format": "text",
        "tests": tests,
    }
