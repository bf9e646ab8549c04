"""A class at once, the files that are written, and the assignment's file."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import tomllib
import zipfile
from pathlib import Path

import psutil
import pytest

from wordsleuth._arena.marking.assignment import Assignment, read_assignment
from wordsleuth._arena.marking.reports import file_names
from wordsleuth._arena.marking.running.handed_in import submissions_in

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sheet():
    return list(csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines()))


def test_a_class_gets_a_sheet_and_a_report_each(run, examples):
    shutil.copytree(examples / "class", "class")
    Path("class/student-3").mkdir()
    status, output, _ = run("mark evil-hangman class --csv marks.csv --reports out --jobs 2")
    assert status == 1
    assert "1 passed, 1 with a fault, 1 unread." in output
    assert [(row["name"], row["status"], row["score"], row["families"]) for row in sheet()] == [
        ("class/student-1", "pass", "7", "pass"),
        ("class/student-2", "fault", "6", "fault"),
        ("class/student-3", "unread", "0", "unread"),
    ]
    assert "FAULT: families" in Path("out/student-2.txt").read_text()
    assert len(list(Path("out").iterdir())) == 3


@pytest.mark.parametrize(
    ("files", "submissions"),
    [
        ("a/x.py b/x.py", "a b"),
        ("a/x.py b/x.py __MACOSX/a/x.py grades.csv", "a b"),
        ("a.py b.py words.txt", "a.py b.py"),
        ("hangman.py evil_hangman.py jotto.py", ""),
        ("src/x.py data/words.txt", ""),
        ("hangman.py test_hangman.py", ""),
        ("game/x.py pictures/head.txt", ""),
        ("a.zip b/work.zip c.zip c/x.py", "a.zip b c"),
        (
            "ab_101_501_words.txt ab_101_502_x.py ab_101_503_y.py cd_LATE_102_504_x.pdf",
            "ab_101_503_y.py cd_LATE_102_504_x.pdf",
        ),
    ],
)
def test_a_folder_is_one_submission_or_a_class(files, submissions):
    for name in files.split():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("import hangman" if "test" in name else "input()")
    found = submissions_in(Path(), Assignment("hangman"))
    assert list(map(str, found)) == submissions.split()


def test_marking_a_resubmission_changes_its_row_alone(run, examples):
    shutil.copytree(examples / "class", "class")
    run("mark evil-hangman class --csv marks.csv")
    lines = Path("marks.csv").read_text("utf-8-sig").splitlines()
    Path("marks.csv").write_text(
        "\n".join(map(",".join, zip(lines, ["late", "-1", "2"], strict=True)))
    )
    shutil.rmtree("class/student-2")
    shutil.copytree("class/student-1", "class/student-2")
    assert run("mark evil-hangman class/student-2/ --csv marks.csv")[0] == 0
    assert [(row["score"], row["late"]) for row in sheet()] == [("7", "-1"), ("7", "2")]


@pytest.mark.parametrize("content", [b"name,grade\nAda,A\n", "name;Zoë".encode("cp1252")])
def test_a_file_that_cannot_be_updated_is_not_overwritten(run, examples, content):
    Path("marks.csv").write_bytes(content)
    status, _, errors = run("mark evil-hangman --csv marks.csv", examples / "solution")
    assert (status, Path("marks.csv").read_bytes()) == (2, content)
    assert "no grade sheet of these checks" in errors


def test_archives_and_the_files_of_a_canvas_download_are_marked(run):
    helper, main = (
        "def size(a, b):\n    return sum(min(a.count(c), b.count(c)) for c in set(a))\n",
        "from helper import size\nprint(size(input('First word: '), input('Second word: ')))\n",
    )
    Path("class").mkdir()
    Path("class/ab_101_501_helper-1.py").write_text(helper)
    Path("class/ab_101_502_count.py").write_text(main)
    with zipfile.ZipFile("class/cd_102_503_work.zip", "w") as archive:
        archive.writestr("work/helper.py", helper)
        archive.writestr("work/count.py", main)
    Path("class/ef_103_504_work.zip").write_bytes(b"PK")
    run("mark common-count --csv marks.csv", *sorted(Path("class").iterdir()))
    assert [row["status"] for row in sheet()] == ["pass", "pass", "unread"]
    assert "unpack it first" in sheet()[2]["message"]


def test_each_report_has_a_file_of_its_own():
    names = ["x/a/main.py", "x/b/main.py", "x/B/main.py", "x/b-main.py"]
    files = file_names(names)
    assert files["x/a/main.py"] == "a-main.py.txt"
    assert len({file.lower() for file in files.values()}) == len(names)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_stopping_keeps_what_is_finished_and_leaves_nothing(submit, tmp_path, ending):
    started = tmp_path / "started"
    slow = f"import os, time\nopen({str(started)!r}, 'w').write(str(os.getpid()))\ntime.sleep(50)"
    submit("game.py", text="print('To do')", folder="a")
    submit("game.py", text=slow, folder="b")
    Path("course.toml").write_text('assignment = "hangman"\ntimeout = 600')
    Path("tmp").mkdir()
    command = [sys.executable, "-m", "wordsleuth", "mark", "course.toml", "a", "b"]
    with subprocess.Popen(
        [*command, "--csv", "marks.csv", "--jobs", "1"],
        env=os.environ | {"TMPDIR": str(tmp_path / "tmp")},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        while process.poll() is None and not (started.exists() and started.read_text()):
            time.sleep(0.02)
        os.killpg(process.pid, ending)  # as a terminal does
        errors = process.communicate(timeout=40)[1]
    assert errors.strip() == "Stopped with 1 of 2 finished."
    assert process.returncode == 128 + ending
    assert [row["name"] for row in sheet()] == ["a"]
    assert not psutil.pid_exists(int(started.read_text()))
    assert list(Path("tmp").iterdir()) == []


def test_the_gradescope_example(examples):
    shutil.copytree(examples / "gradescope", "source")
    shutil.copytree(examples / "class" / "student-2", "submission")
    Path("results").mkdir()
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run("source/run_autograder", env=os.environ | {"PATH": path}, check=True)
    results = json.loads(Path("results/results.json").read_text())
    [failed] = [test for test in results["tests"] if test["status"] == "failed"]
    assert (results["score"], failed["name"], failed["max_score"]) == (6, "families", 4)
    assert "Dictionary: " in failed["output"]


def test_a_draft_has_the_rules_of_the_solution_and_marks_others_by_them(run, submit):
    solution = submit("gallows.py", "LIVES = 5", "LIVES = 8", folder="solution")
    status, drafted, _ = run("mark hangman --draft", solution)
    settings = tomllib.loads(drafted)
    assert (status, settings["lives"], settings["capitals"]) == (0, 8, "same")
    Path("course.toml").write_text(drafted)
    assert run("mark course.toml", solution)[0] == 0
    assert "The assignment gives 8 lives" in run("mark course.toml", submit("gallows.py"))[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_assignment_reads_however_it_was_saved(encoding):
    text = 'assignment = "hangman"\r\n[answers]\r\n"Prénom" = "Zoé"\r\n'
    Path("course.toml").write_bytes(text.encode(encoding))
    assert read_assignment("course.toml").answers == {"Prénom": "Zoé"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("live = 6", "try lives"),
        ("lives = 0", "lives"),
        ("lives = six\n", "line 2"),
        ('ties = "mine"', "ties"),
        ('command = "run {wordz}"', "try words"),
        ('command = "run \'a"', "lacks a quote"),
        ('files = ["Main.java"]', "no file"),
        ("[points]\nfamilies = 1", "no check"),
        ("[answers]\nvowel_cost = 2", "before [answers]"),
    ],
)
def test_a_wrong_setting_is_named(run, settings, cause):
    Path("course.toml").write_text(f'assignment = "hangman"\n{settings}')
    status, _, errors = run("mark course.toml .")
    assert status == 2
    assert cause in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hang a", "evil-hangman"),
        ("hangman missing", '"missing"'),
        ("hangman a b --gradescope results.json", "one submission"),
        ("hangman a --reports a", "into a submission"),
        ("hangman a --csv a/game.py", "into a submission"),
        ("hangman a --draft --json", "--draft"),
    ],
)
def test_a_wrong_command_is_refused_before_any_work(run, submit, arguments, cause):
    for folder in "ab":
        submit("game.py", text="mine", folder=folder)
    status, _, errors = run(f"mark {arguments}")
    assert (status, Path("a/game.py").read_text()) == (2, "mine")
    assert cause in errors


def test_windows_is_told_the_way_round(run, monkeypatch):
    monkeypatch.setattr("wordsleuth._cli.mark._HAS_TERMINALS", False)
    status, _, errors = run("mark hangman .")
    assert status == 2
    assert "WSL" in errors


def test_the_manual_names_every_setting():
    page = (DOCS / "marking.md").read_text("utf-8")
    assert [name for name in Assignment.__struct_fields__ if name not in page] == []
