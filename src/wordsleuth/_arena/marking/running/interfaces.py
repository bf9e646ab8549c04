"""Giving a dialogue to work that is only a class or a function, from the files in `adapters`."""

import re
from importlib.resources import files
from pathlib import Path

from wordsleuth._arena.marking.assignment import Assignment, fill
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.building import Run, build, java_name, python_for
from wordsleuth._arena.marking.running.sources import Source

_DIALOGUES = {"HangmanManager": "ManagerDialogue.java", "EvilHangmanGame": "GameDialogue.java"}
_COUNTING_FUNCTION = r"(?i:\w*(?:common|shared)\w*)"


def class_dialogue(sources: list[Source], assignment: Assignment) -> Source | None:
    """Return a main class for the assignment's interface, or for one that comes without a main."""
    if not assignment.interface and any(source.has_main for source in sources):
        return None
    for name in [assignment.interface] if assignment.interface else _DIALOGUES:
        for source in sources:
            if source.language == "java" and re.search(rf"\bclass\s+{name}\b", source.code):
                package = re.search(r"\bpackage\s+[\w.]+\s*;", source.code)
                text = (package[0] if package else "") + _adapter(_DIALOGUES[name])
                return _write(source.path.with_name(_DIALOGUES[name]), text)
    if assignment.interface:
        raise Stopped(f"It has no Java class {assignment.interface}, which the assignment names.")
    return None


def function_command(
    sources: list[Source], assignment: Assignment, built: Path, run: Run
) -> list[str] | None:
    """Return a command that calls the function for each pair typed, or None if there is none."""
    name = assignment.function or _COUNTING_FUNCTION
    two = r"\((?:\s*self\s*,)?[^(),]+,[^(),]+,?\s*\)"
    definition = re.compile(
        rf"\bdef\s+({name})\s*{two}|\b(?:int|long|size_t|Integer|unsigned|auto)\s+({name})\s*{two}[\w\s]*\{{"
    )
    found = [(source, match) for source in sources for match in definition.finditer(source.code)]
    found = [(source, match) for source, match in found if "test" not in match[0].partition("(")[0]]
    exact = [each for each in found if re.search(r"(?i)\bcommon_?count\b", each[1][0])]
    if not found and assignment.function:
        raise Stopped(f"It has no function {assignment.function} that takes two words.")
    if not found:
        return None
    if not exact and len({match[1] or match[2] for _, match in found}) > 1:
        raise Stopped("Several functions might count the letters. The setting function says which.")
    source, match = (exact or found)[0]
    function = match[1] or match[2]
    if source.language == "python":
        adapter = _write(built / "count_dialogue.py", _adapter("count_dialogue.py.txt"))
        return [python_for(source), str(adapter.path), str(source.path), function]
    if source.language == "java":
        text = _adapter("CountDialogue.java")
        adapter = _write(built / "CountDialogue.java", text)
        build(source, sources, built, run)
        return [*build(adapter, [], built, run), java_name(source), function]
    values = {"file": source.path.name, "function": function}
    values["takes_strings"] = str(int("string" in match[0]))
    suffix = ".c" if source.path.suffix == ".c" else ".cpp"
    text = fill(_adapter("count_dialogue.c"), values)
    return build(
        _write(source.path.with_name(f"count_dialogue{suffix}"), text), sources, built, run
    )


def _adapter(name: str) -> str:
    return (files(__package__) / "adapters" / name).read_text("utf-8")


def _write(path: Path, text: str) -> Source:
    path.write_text(text, "utf-8")
    return Source(path)
