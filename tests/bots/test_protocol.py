import sys
import tempfile

import pytest

from wordsleuth._arena.programs import commands

POSIX_QUOTING = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other quotes")
HEARD = ("new", "go", "clue", "end", "quit")


def conversation(unruly):
    return [" ".join(line.split()[:4]) for line in unruly.lines(*HEARD)]


@pytest.fixture
def secret(tmp_path):
    def secret(word):
        (tmp_path / "secret.txt").write_text(word, encoding="utf-8")
        return "--secrets", tmp_path / "secret.txt"

    return secret


def test_a_won_game(arena, unruly, secret):
    result = arena("wordle", "--bot", unruly(), *secret("slate"))
    assert conversation(unruly) == [
        *("new wordle 5 6", "go", "clue crane --G-G", "go", "clue slate GGGGG"),
        *("end won slate", "quit"),
    ]
    assert result.items() >= {"games": 1, "wins": 1, "total": 2, "mean": 2, "worst": 2}.items()
    assert (result["histogram"], result["hardest"][0]["secret"]) == ({"2": 1}, "slate")


def test_a_lost_game_ends_at_the_limit(arena, unruly, secret):
    result = arena("jotto --guesses 1", "--bot", unruly(), *secret("speed"))
    assert conversation(unruly) == ["new jotto 5 1", "go", "clue crane 1", "end lost speed", "quit"]
    assert (result["wins"], result["total"], result["forfeits"]) == (0, 2, 0)


def test_whole_words_in_hangman(arena, unruly, secret):
    result = arena("hangman", "--bot", unruly(), *secret("Slaté"))
    assert unruly.lines("clue", "end") == ["clue crane _____", "clue slate slate", "end won slate"]
    assert result["total"] == 1


def test_a_refused_guess_is_followed_by_go_and_costs_nothing(arena, unruly, secret):
    result = arena("wordle", "--bot", unruly("slip"), *secret("crane"))
    assert conversation(unruly)[1:4] == ["go", "go", "clue crane GGGGG"]
    assert (result["total"], result["refused"], result["forfeits"]) == (1, 1, 0)


def test_one_process_plays_every_game_in_an_order_that_tells_nothing(arena, unruly, words):
    listed = [f"{letter}ills" for letter in "bdfghkmpstw"]
    words.write_text("\n".join(listed))
    arena("wordle --seed 1", "--bot", unruly())
    played = [line.split()[2] for line in unruly.lines("end")]
    assert sorted(played) == listed != played
    assert len(unruly.lines("pid")) == 1


def test_the_word_file_is_the_whole_list_without_phrases(run, unruly, words):
    words.write_text("crane\nice t\nSlaté\nspeed\nox\n", encoding="utf-8")
    status, _, errors = run(
        "arena hangman --timeout 60 --length 5 --sample 1 --bot", unruly(), "--words", words
    )
    assert (status, unruly.lines("words")) == (0, ["words crane slate speed"])
    assert "Left out 1 phrase" in errors


def test_an_unlisted_secret_stays_out_of_the_word_file_but_may_be_guessed(
    arena, unruly, python, secret
):
    arena("wordle --guesses 2", "--bot", unruly(), *secret("zzzzz"))
    assert unruly.lines("words") == ["words crane slate speed"]
    assert arena("wordle", "--bot", unruly("stubborn"), *secret("zzzzz"))["wins"] == 1


def test_the_allowed_guesses_lie_beside_the_word_file(arena, python, tmp_path):
    (tmp_path / "more.txt").write_text("aahed\n")
    code = "import sys; sys.exit(open(input().split(' ', 4)[4] + '.allowed').read())"
    result = arena(
        "wordle --sample 1 --allowed", tmp_path / "more.txt", "--bot", python("-c", code)
    )
    assert result["troubles"][0]["stderr"] == ["crane", "slate", "speed", "aahed"]


def test_windows_line_ends_and_paths_with_spaces(arena, unruly, tmp_path, monkeypatch):
    (folder := tmp_path / "My  Documents").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    unruly.log = folder / "heard.log"
    assert arena("wordle", "--bot", unruly("windows"))["total"] == 1 + 2 + 3
    assert str(folder) in unruly.lines("new")[0]


@pytest.mark.parametrize("host", ["evil", "diabolical --think 0"])
def test_a_host_without_a_secret(arena, unruly, host):
    result = arena(f"wordle --host {host}", "--bot", unruly())
    assert (result["games"], result["forfeits"]) == (1, 0)
    assert unruly.lines("clue", "end") == [
        *("clue crane ----Y", "clue slate G---Y", "clue speed GGGGG", "end won speed")
    ]


@pytest.mark.parametrize("option", ["--bot", "--host-bot"])
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("no-such-program --fast", 'There is no command "no-such-program".'),
        ("", "The command is empty"),
        pytest.param("python 'bot.py", "cannot be read", marks=POSIX_QUOTING),
        ("words.txt", '"words.txt" is not executable'),
        ("x" * 5000, "There is no command"),
        ("python class/*.py", 'No file matches "class/*.py"'),
        ("python *.txt *.txt", "Only one word"),
    ],
    ids=["missing", "empty", "quotes", "not-executable", "long", "no-match", "two-stars"],
)
def test_a_command_that_cannot_run(run, words, monkeypatch, option, command, message):
    monkeypatch.chdir(words.parent)
    status, output, errors = run(f"arena wordle --words words.txt {option}", command)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


@pytest.mark.parametrize(
    "option", ["--timeout 0", "--timeout nan", "--startup -1", "--startup inf"]
)
def test_impossible_time_limits(run, option):
    status, _, errors = run(f"arena wordle {option}")
    assert status == 2
    assert option.split()[0] in errors
    assert "a number" in errors


@POSIX_QUOTING
def test_a_star_stands_for_each_file_unless_it_is_quoted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "class [2]").mkdir()
    for name in ("b.py", "O'Neil *.py", "notes.txt"):
        (folder / name).touch()
    found = commands.expand_command(f"'{sys.executable}' 'class [2]'/*.py 'lib/*'")
    assert [commands.read_command(command)[1:] for command in found] == [
        ["class [2]/O'Neil *.py", "lib/*"],
        ["class [2]/b.py", "lib/*"],
    ]


def test_windows_is_given_the_program_that_was_found_and_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(commands, "_WINDOWS", True)
    monkeypatch.setattr(commands.shutil, "which", {"run": r"C:\My Tools\run.BAT"}.get)
    words = commands.read_command(r' "run"  bots\a.py "x y" "print(\"a\")"')
    assert words == [r"C:\My Tools\run.BAT", r"bots\a.py", "x y", 'print("a")']
