import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from wordsleuth import common_count
from wordsleuth._cli.classic.dialogues import jotto_guess
from wordsleuth._players.guessers import GUESSERS

TRANSCRIPTS = Path(__file__).parent / "transcripts"
CASES = json.loads((TRANSCRIPTS / "cases.json").read_text())


@pytest.fixture(autouse=True)
def among_the_transcripts(monkeypatch):
    monkeypatch.chdir(TRANSCRIPTS)


@pytest.mark.parametrize("name", CASES)
def test_transcript(name, run_process):
    typed, expected = ((TRANSCRIPTS / f"{name}.{kind}").read_bytes() for kind in ("in", "out"))
    done = run_process("classic", *CASES[name].split(), typed=typed)
    assert (done.returncode, done.stdout.replace(os.linesep.encode(), b"\n"), done.stderr) == (
        0,
        expected,
        b"",
    )


def test_an_arrow_key_is_no_escape_and_no_letter(run):
    _, out, _ = run("classic hangman --secret ab", typed="\x1b[A\x1bOBé\r\nab")
    assert out.count("That is not a valid letter.") == 3
    assert out.endswith("You Win!!!\n")


def test_evil_hangman_asks_again_and_says_why(run):
    typed = "\n".join(["four", "7", "4", "0", "-2", "1", "", "ab", "3", "L", "l", "e", "a", "b"])
    status, out, _ = run("classic evil-hangman --words nine.words", typed=typed)
    for reason in [
        '"four" is not a',
        "has 7 letters",
        '"0" is not a',
        '"-2" is not a',
        "one letter",
        '"3" is not',
    ]:
        assert reason in out
    assert (status, out.splitlines()[-1]) == (0, 'You lose!  The word was "beta"')


def test_a_huge_number_and_a_letter_that_the_language_lacks_are_asked_again(run):
    status, out, _ = run("classic evil-hangman", typed="3\n99999999\n")
    assert (status, out.count("Number of guesses?")) == (0, 2)
    assert "not a valid letter" in run("classic hangman --secret kitap --language tr", typed="q")[1]


def test_a_repeated_jotto_word_shows_its_line_again(run):
    typed = "fruit\nsnake\n FRUIT \nguano\n"
    _, out, _ = run(
        "classic jotto-play --words jotto.words --secret guano --guesses 3", typed=typed
    )
    assert out.count("1       fruit 1\n") == 2
    assert out.endswith("3       guano 5\n\nYou win!!!\n")


def test_jotto_guess_asks_again_and_admits_an_unknown_word(run):
    _, out, _ = run("classic jotto-guess --words six.words", typed="7\n\n01\n0\nox\nfluff\n")
    assert out.count("answer 0 to 5, or 6") == 3
    _, out, _ = run("classic jotto-guess --words anagrams.words", typed="0\nox\nmummy\n")
    assert out.endswith("your answers were all right, but mummy is not in my dictionary\n")


@pytest.mark.parametrize("guesser", GUESSERS)
@pytest.mark.parametrize("secret", ["giver", "guano", "seems"])
def test_the_computer_finds_words_beyond_the_secrets(run, monkeypatch, capsys, guesser, secret):
    def answer(_):
        guess = capsys.readouterr().out.split()[-1]
        return "6" if guess == secret else str(common_count(guess, secret))

    monkeypatch.setattr(f"{jotto_guess.__module__}.ask", answer)
    assert "I win!" in run(f"classic jotto-guess --guesser {guesser} --seed 1")[1]


@pytest.mark.parametrize("program", ["hangman", "evil-hangman", "jotto-play", "jotto-guess"])
def test_the_built_in_lists_play_and_the_end_of_input_is_quiet(run, program):
    status, out, err = run(f"classic {program} --seed 1", typed="5\n")
    assert (status, err) == (0, "")
    assert out.endswith("\n")


def test_a_closed_output_pipe_is_quiet():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    process = subprocess.Popen([sys.executable, "-m", "wordsleuth", "classic", "hangman"], **pipes)
    process.stdout.close()
    _, err = process.communicate(b"abc", timeout=60)
    assert (process.returncode, err) == (0, b"")


def test_a_classic_game_loads_no_heavy_library(run_process):
    done = run_process(
        "classic", "jotto-guess", "--guesser", "best", env={"PYTHONPROFILEIMPORTTIME": "1"}
    )
    loaded = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"numba", "textual", "fastapi", "sqlalchemy", "rich"}


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (None, "hangman", "words.txt"),
        (b"", "hangman", "no words|empty"),
        (
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\x08\x02\0\0\0\x90wS\xde",
            "evil-hangman",
            "binary|not text|not a text",
        ),
        (b"cat\ndog\n", "jotto-play", "has 5 letters"),
        (b"cat\ndog\n", "jotto-guess", "has 5 letters"),
        (b"otter\n", "jotto-play --secret heron", '"heron" is not in'),
        (b"otter\n", "jotto-play --guesses 0", "1 or more"),
        (b"otter\n", "jotto-play --guesses many", "--guesses"),
        (b"otter\n", "jotto-guess --guesser psychic", '"psychic"'),
        (b"otter\n", "evil-hangman --host honest", '"honest"'),
        ("niño\n".encode(), "hangman --language es", "a to z"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, tmp_path, content, arguments, cause):
    if content is not None:
        (tmp_path / "words.txt").write_bytes(content)
    status, out, err = run(f"classic {arguments} --words", tmp_path / "words.txt")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert re.search(cause, err)
