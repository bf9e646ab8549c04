"""The manual's examples run, and it names only what exists."""

import doctest
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wordsleuth

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = runpy.run_path(str(ROOT / "tools" / "command_reference.py"))


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def pages_with(kind):
    return pytest.mark.parametrize(
        "page", [p for p in PAGES if blocks(p, kind)], ids=lambda p: p.name
    )


@pytest.fixture(autouse=True)
def in_a_copy_of_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(
        "PATH", os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    )


@pages_with("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def check_console(block):
    """Run each command after a `$`, which must print what follows it."""
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        assert command.split()[0] in ("wordsleuth", "printf", "cat", "head", "cc"), command
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        printed = subprocess.run(["sh", "-c", command], timeout=300, input="", **output).stdout
        loosely = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        is_alike = doctest.OutputChecker().check_output(shown, printed, loosely)
        assert is_alike, f"{command}\n{printed}"


def check_script(block, run):
    """Run each of our commands. Of one that would never end, check only the options."""
    for command in re.findall(r"^wordsleuth (.*)", block, re.MULTILINE):
        is_endless = command.startswith("serve") or "--time inf" in command
        arguments = shlex.split(command, comments=True) + ["--help"] * is_endless
        status, _, errors = run("", *arguments, typed="otter\n")
        assert status == 0, f"{command}\n{errors}"


@pytest.mark.skipif(not shutil.which("sh"), reason="the examples are for a POSIX shell")
@pages_with("(?:console|sh)")
def test_command_examples(page, run, tmp_path, site):
    if page.name == "own-game.md":
        site.install("bulls-and-cows")
    shutil.copytree("examples", "class/student")
    (tmp_path / "dictionaries").mkdir()
    for path in "vecka3.txt", "dictionaries/sv.txt":
        Path(path).write_text("stark\npanik\nskola\nbjörn\n", "utf-8")
    for block in blocks(page, "(?:console|sh)"):
        check_console(block) if block.startswith("$") else check_script(block, run)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_worked_example_is_shown_whole():
    page, package = ROOT / "docs" / "own-game.md", ROOT / "examples" / "bulls-and-cows"
    assert blocks(page, "python") == [(package / "bulls_and_cows.py").read_text("utf-8")]
    assert blocks(page, "toml") == [(package / "pyproject.toml").read_text("utf-8")]


def test_the_command_reference_is_current_and_each_command_has_an_example():
    assert REFERENCE["PAGE"].read_text("utf-8") == REFERENCE["reference"]()
    assert [name for name, command in REFERENCE["commands"]() if name not in command.help] == []


@pytest.mark.parametrize("name", wordsleuth.__all__)
def test_each_public_name_has_a_docstring(name):
    assert getattr(wordsleuth, name).__doc__
