"""Broken programs are ordinary input. Each of these is bounded by itself, in case we fail."""

import csv
import os
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from wordsleuth._arena.marking.running import activity
from wordsleuth._arena.marking.running.terminal import Patience, Terminal

HURRIED = "evil-hangman\ntimeout = 1"
FOR_A_WHILE = "import time\nend = time.time() + 40\nwhile time.time() < end:\n"


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        (FOR_A_WHILE + "    pass", "fault", "kept working"),
        ("for _ in range(200_000):\n    print('again ' * 20)", "fault", "without end"),
        ("import time\ntime.sleep(40)", "unread", "went quiet"),
        ("import time\nmuch = b'x' * 1_200_000_000\ntime.sleep(20)", "fault", "memory"),
        ("print('Welcome'\n", "fault", "crashed"),
        ("import a_library_of_theirs", "unread", "library"),
        ("print('To do')", "unread", "ended before"),
    ],
    ids=["loops", "floods", "sleeps", "hoards", "syntax", "library", "empty"],
)
def test_a_program_that_never_plays(mark, submit, text, status, message):
    marked = mark("evil-hangman" if "much" in text else HURRIED, submit("game.py", text=text))
    assert (marked["status"], marked["score"]) == (status, 0)
    assert message in marked.check("runs")["message"]
    assert len(marked.check("runs")["transcript"]) < 6000


def test_a_loop_in_the_middle_of_a_game(mark, submit):
    loop = "import time\n            while time.process_time() < 40: pass"
    marked = mark(HURRIED, submit("evil_hangman.py", "lives -= 1", loop))
    assert marked.faults == ["runs"]
    assert "Your guess:" in marked.check("runs")["transcript"]


def test_a_program_that_does_not_compile_gets_the_compilers_words(mark, submit):
    marked = mark("hangman", submit("keys.c", "int lives = 5;", "int lives = 5"))
    assert marked.faults == ["runs"]
    assert marked.check("runs")["transcript"].startswith("keys.c")


@pytest.mark.parametrize(("children", "status"), [(3, "unread"), (45, "fault")])
def test_no_process_is_left_even_if_it_has_left_its_session(
    mark, submit, tmp_path, children, status
):
    text = f"""
import os, time
for _ in range({children}):
    if not os.fork():
        os.setsid()
        with open({str(tmp_path / "pids")!r}, "a") as log:
            print(os.getpid(), file=log)
        time.sleep(30)
        os._exit(0)
time.sleep({0.1 if children < 10 else 5})
"""
    assert mark("evil-hangman", submit("game.py", text=text))["status"] == status
    for pid in (tmp_path / "pids").read_text().split():
        with suppress(psutil.NoSuchProcess):
            assert not any("game.py" in word for word in psutil.Process(int(pid)).cmdline())


def test_it_changes_only_a_copy_and_each_game_starts_from_a_fresh_one(mark, submit, tmp_path):
    vandal = (
        "import os\nassert not os.path.exists('scores')\nopen('scores', 'w')\n"
        "open('../other.py', 'w')\nos.remove(__file__)\nLIVES = 5"
    )
    student = submit("gallows.py", "LIVES = 5", vandal, folder="class/student")
    (tmp_path / "class" / "other.py").write_text("mine")

    def files():
        return {p: p.read_bytes() for p in (tmp_path / "class").rglob("*") if p.is_file()}

    before = files()
    assert mark("hangman", student).problems == {}
    assert files() == before


def test_output_and_names_stay_text(run, submit, tmp_path, monkeypatch):
    text = r"""
import sys
sys.stdout.buffer.write(b'\x1b]0;title\x07\xff\xc2\x9b31m\xe2\x80\xae[bold]=1+1')
while True:
    input()
    print('\u009b31m=1+1 what?')
"""
    monkeypatch.chdir(tmp_path)
    name = submit("game.py", text=text, folder="=cmd()\x1b[31m").name
    _, output, _ = run("mark hangman --csv marks.csv --reports reports", name)
    [report] = Path("reports").iterdir()
    sheet = Path("marks.csv").read_text("utf-8-sig")
    for written in output, report.read_text("utf-8"), sheet:
        assert "=1+1" in written
        assert written.replace("\n", "").isprintable()
    assert list(csv.reader(sheet.splitlines()))[1][0].startswith("'=cmd()")


def test_a_program_is_followed_where_the_system_does_not_say_what_it_waits_for(submit, monkeypatch):
    monkeypatch.setattr(activity, "_READS", ())
    text = "import time\nprint('Loading...')\ntime.sleep(0.05)\nprint(input('Name? ') * 2)"
    folder = submit("game.py", text=text)
    with Terminal(["python3", "game.py"], folder, os.environ, Patience(30, 30, 0.02, 20)) as game:
        assert game.listen().text == "Loading...\nName? "
        assert game.type("ab").text == "abab\n"
