"""A class's programs are tried at once, and Ctrl-C keeps what is finished."""

import csv
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

STUDENT = Path(__file__).with_name("student_host.py")
MEETING = """
import os, sys, time
open(sys.argv[1], "w").close()
end = time.time() + 30
while not os.path.exists(sys.argv[2]) and time.time() < end:
    time.sleep(0.01)
sys.exit(7 if os.path.exists(sys.argv[2]) else 1)
"""


@pytest.mark.parametrize(("option", "status"), [("--bot", 0), ("--host-bot", 1)])
def test_two_programs_run_at_once(arena, python, tmp_path, option, status):
    one, other, script = tmp_path / "one", tmp_path / "other", tmp_path / "meet.py"
    script.write_text(MEETING)
    commands = option, python(script, one, other), option, python(script, other, one)
    result = str(arena("wordle --sample 1 --jobs 2", *commands, status=status))
    assert "status 7" in result
    assert "status 1" not in result


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
@pytest.mark.parametrize("option", ["--bot", "--host-bot"])
def test_ctrl_c_keeps_what_is_finished(python, unruly, words, tmp_path, option):
    quick = python(STUDENT, "evil") if option == "--host-bot" else python("-c", "1 / 0")
    sheet = tmp_path / "sheet.csv"
    command = [sys.executable, "-m", "wordsleuth", "arena", "wordle", "--words", words]
    command += ["--sample", "1", "--timeout", "50", "--jobs", "1", "--csv", sheet]
    command += [option, quick, option, unruly("hang")]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        while process.poll() is None and not unruly.lines("new"):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        assert process.communicate(timeout=40)[1].strip() == b"Stopped with 1 of 2 finished."
    [row] = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert row.get("host", row.get("guesser")) == quick


def test_guesses_that_the_clues_had_ruled_out_are_counted(arena, run, words, unruly):
    words.write_text("crane\ncrate\nmoldy\n")  # it guesses these in order, whatever it is told
    assert arena("wordle --bot", unruly())["misfits"] == 1
    output = run("arena wordle --words", words, "--bot", unruly())[1]
    assert "The first: crate, after crane." in " ".join(output.split())
