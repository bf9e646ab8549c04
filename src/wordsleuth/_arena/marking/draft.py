"""Writing an assignment's file from the teacher's own solution."""

import json

import msgspec

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.classroom import mark_all
from wordsleuth._arena.marking.reports import as_toml
from wordsleuth._arena.marking.results import Mark
from wordsleuth._text import printable

_STRICTEST = {"invalid": "free", "capitals": "same", "names_word": True}
_MOST_ROUNDS = 10


def draft(name: str, assignment: Assignment, seed: int) -> tuple[str, Mark]:
    """Return the TOML of the strictest rules that the solution keeps, and its mark under them."""
    usual = msgspec.to_builtins(Assignment(assignment.assignment))
    settings = msgspec.to_builtins(assignment)
    if "input" in assignment.checks:
        settings |= {
            rule: value for rule, value in _STRICTEST.items() if settings[rule] == usual[rule]
        }
    tried = []
    for _ in range(_MOST_ROUNDS):
        [mark] = mark_all([name], msgspec.convert(settings, Assignment), seed, jobs=1)
        remedies = [
            check.remedy for check in mark.checks if check.remedy and check.remedy not in tried
        ]
        if not remedies:
            break
        tried.append(remedies[0])
        for setting, value in remedies[0].items():
            table, _, key = setting.rpartition(".")
            (settings[table] if table else settings)[key] = value
    changed = {key: value for key, value in settings.items() if value != usual[key]}
    return _toml({"assignment": assignment.assignment} | changed, mark), mark


def _toml(settings: dict[str, object], mark: Mark) -> str:
    lines = [
        f"# Drafted from {printable(mark.name)}. Remove any rule that the course does not ask for."
    ]
    lines += [
        f"# {check.status}, {check.name}: {printable(check.message)}"
        for check in mark.checks
        if check.status != "pass"
    ]
    tables = {name: table for name, table in settings.items() if isinstance(table, dict)}
    lines.append(
        as_toml({name: value for name, value in settings.items() if name not in tables}, "\n")
    )
    answers = {question[-60:]: answer for question, answer in mark.answers.items() if question}
    tables["answers"] = answers | tables.get("answers", {})
    for name, table in tables.items():
        entries = {
            json.dumps(k, ensure_ascii=False) if name == "answers" else k: v
            for k, v in table.items()
            if v is not None
        }
        if entries:
            lines += ["", f"[{name}]", as_toml(entries, "\n")]
    return "\n".join(lines) + "\n"
