"""Writing an assignment's file from the teacher's own solution."""

import json
from typing import Any

import msgspec

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.classroom import mark_all
from wordsleuth._arena.marking.reports import as_toml
from wordsleuth._arena.marking.results import Mark, Settings
from wordsleuth._text import printable

_STRICTEST = {"invalid": "free", "capitals": "same", "names_word": True}
_MOST_ROUNDS = 10
_LINES = "\n"


def draft(name: str, assignment: Assignment, seed: int) -> tuple[str, Mark]:
    """Return the TOML of the strictest rules that the solution keeps, and its mark under them."""
    usual = msgspec.to_builtins(Assignment(assignment.assignment))
    settings = msgspec.to_builtins(assignment)
    if "input" in assignment.checks:
        settings |= {rule: _STRICTEST[rule] for rule in _STRICTEST if settings[rule] == usual[rule]}
    tried: list[Settings] = []
    while True:
        [(_, mark)] = mark_all([name], msgspec.convert(settings, Assignment), seed, jobs=1)
        remedy = next((c.remedy for c in mark.checks if c.remedy and c.remedy not in tried), None)
        if not remedy or len(tried) == _MOST_ROUNDS:
            break
        tried.append(remedy)
        for setting, value in remedy.items():
            table, _, key = setting.rpartition(".")
            (settings[table] if table else settings)[key] = value
    changed = {key: value for key, value in settings.items() if value != usual[key]}
    return _toml({"assignment": assignment.assignment} | changed, mark), mark


def _toml(settings: dict[str, Any], mark: Mark) -> str:
    # Students word their questions otherwise, and then these answers do no harm.
    asked = {question[-60:]: answer for question, answer in mark.answers.items() if question}
    answers = asked | settings.pop("answers", {})
    tables = {
        "prompts": {key: text for key, text in settings.pop("prompts", {}).items() if text},
        "answers": {json.dumps(key, ensure_ascii=False): text for key, text in answers.items()},
        "points": settings.pop("points", {}),
    }
    heading = f"# Drafted from {printable(mark.name)}. Remove any rule that the course lacks."
    parts = [f"{heading}\n{as_toml(settings, _LINES)}"]
    parts += [f"[{name}]\n{as_toml(table, _LINES)}" for name, table in tables.items() if table]
    return "\n\n".join(parts) + "\n"
