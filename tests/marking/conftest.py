import json
import os
import shutil
import sys
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).parent / "programs"
EXAMPLES = Path(__file__).parents[2] / "examples" / "marking"
COMPILERS = {".c": "cc", ".cpp": "c++", ".java": "javac"}
WORD_FILES = {
    "gallows.py": {"data/lexicon.txt": "APPLE BANANA CHERRY DAMSON"},
    "families.cpp": {"words": "4\r\nally\r\nbeta\r\ncool\r\ndeal\r\n"},
}
"""The other programs come without theirs, as students often hand them in."""

collect_ignore_glob = ["test_*.py"] if sys.platform == "win32" else []


@pytest.fixture
def examples():
    return EXAMPLES


@pytest.fixture
def submit(tmp_path):
    """Gives a folder with a program of ours and some changes to it, or with the `text` given."""

    def submit(name, *changes, text=None, folder="student"):
        compiler = COMPILERS.get(Path(name).suffix)
        if compiler and not shutil.which(compiler):
            give_up = pytest.fail if os.environ.get("WORDSLEUTH_TEST_EVERYTHING") else pytest.skip
            give_up(f"{compiler} is not installed")
        if text is None:
            text = next(iter([*PROGRAMS.glob(name), *EXAMPLES.rglob(name)])).read_text()
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        for file, content in {name: text, **WORD_FILES.get(name, {})}.items():
            (tmp_path / folder / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / file).write_bytes(content.encode())
        return tmp_path / folder

    return submit


class Marked(dict):
    """A submission of `--json`."""

    @property
    def problems(self):
        return {c["name"]: c["status"] for c in self["checks"] if c["status"] != "pass"}

    @property
    def faults(self):
        return [name for name, status in self.problems.items() if status == "fault"]

    def check(self, name):
        return next(check for check in self["checks"] if check["name"] == name)


@pytest.fixture
def mark(run, tmp_path):
    """Marks one submission. The assignment is a name, and then any lines of settings."""

    def mark(assignment, submission, *options):
        name, _, settings = assignment.partition("\n")
        if settings:
            (tmp_path / "course.toml").write_text(f'assignment = "{name}"\n{settings}')
        first = tmp_path / "course.toml" if settings else name
        status, output, errors = run("mark --json", first, submission, *options)
        [marked] = json.loads(output)["submissions"]
        assert (status, errors) == (marked["status"] != "pass", "")
        return Marked(marked)

    return mark
