"""What real processes do when they are killed, share a database, or cannot write."""

import json
import random
import subprocess
import sys
from string import ascii_lowercase

import pytest

from wordsleuth._service.local import LocalPlayer

LONG_GAME = ["play", "hangman", "--secret", "z", "--lives", "30", "--json"]


def start(*arguments):
    command = [sys.executable, "-m", "wordsleuth", *arguments]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(command, text=True, bufsize=1, **pipes)


def lines(letters):
    return "".join(f"{letter}\n" for letter in letters)


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_loses_no_answered_move(seed):
    with start(*LONG_GAME) as process:
        process.stdin.write(lines(ascii_lowercase[:25]))
        shown = [process.stdout.readline() for _ in range(random.Random(seed).randint(2, 12))]
        process.kill()
        shown += process.stdout.readlines()
    answered = [json.loads(line)["guess"] for line in shown[1:] if line.endswith("\n")]
    assert answered
    assert LocalPlayer().resume().game.position.guesses[: len(answered)] == answered


def test_two_terminals_play_at_once_from_the_very_first_use():
    processes = [start(*LONG_GAME) for _ in range(2)]
    for process in processes:
        process.stdin.write(lines(ascii_lowercase))
    for process in processes:
        out, err = process.communicate(timeout=120)
        assert (json.loads(out.splitlines()[-1])["won"], err) == (True, "")
    played = LocalPlayer().games.recent("terminal")
    assert [len(saved.game.turns) for saved in played] == [26, 26]


def assert_plays_unsaved(process, cause):
    out, err = process.communicate(lines(ascii_lowercase), timeout=120)
    assert (process.returncode, json.loads(out.splitlines()[-1])["won"]) == (0, True)
    assert err.startswith("This game is not being saved.")
    assert cause in err
    assert "Traceback" not in err


def test_a_disk_that_fills_up_does_not_stop_the_game(home):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux's limit on another process's file sizes")
    process = start(*LONG_GAME)
    process.stdout.readline()
    room = (home / "wordsleuth.db-wal").stat().st_size + 40_000
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, room))
    assert_plays_unsaved(process, "disk")
    assert 0 < len(LocalPlayer().resume().game.turns) < 26


def test_a_read_only_database_does_not_stop_the_game(home, monkeypatch):
    database = LocalPlayer().games.database
    database.prepare()
    database.close()
    # File permissions would not stop root.
    address = f"sqlite:///file:{(home / 'wordsleuth.db').as_posix()}?mode=ro&uri=true"
    monkeypatch.setenv("WORDSLEUTH_DATABASE_URL", address)
    assert_plays_unsaved(start(*LONG_GAME), "readonly")


def test_a_folder_that_cannot_be_made_does_not_stop_the_game(home):
    home.write_text("a file in the folder's place")
    assert_plays_unsaved(start(*LONG_GAME), "wordsleuth.db")


def test_a_damaged_database_is_reported_and_left_untouched(home, run_process):
    home.mkdir()
    (home / "wordsleuth.db").write_bytes(b"precious" * 1000)
    assert_plays_unsaved(start(*LONG_GAME), "not a database")
    done = run_process("stats")
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert [file.read_bytes() for file in home.iterdir()] == [b"precious" * 1000]


def test_a_bad_import_changes_nothing(run, run_process, tmp_path, monkeypatch):
    for _ in range(2):
        run("play jotto --secret horse", typed="horse\n")
    file = tmp_path / "games.json"
    run("export", file)
    export = json.loads(file.read_text("utf-8"))
    export["games"][1]["record"]["turns"][0]["clue"] = "3"
    file.write_text(json.dumps(export))
    monkeypatch.setenv("WORDSLEUTH_HOME", str(tmp_path / "elsewhere"))
    done = run_process("import", file)
    assert (done.returncode, b"Game 2 is damaged" in done.stderr) == (2, True)
    assert LocalPlayer().games.recent("terminal") == []
