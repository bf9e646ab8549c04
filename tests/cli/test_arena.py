import csv
import json
import sys

import pytest

from wordsleuth._cli.arena.progress import progress_bar

WORDS = "bill\nfill\nhill\nmill\ncat\nCafé\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text(WORDS, "utf-8")
    (tmp_path / "other.txt").write_text("mill\nzoom\nzebra\n", "utf-8")
    return tmp_path


@pytest.fixture
def result(run):
    def result(arguments):
        status, output, _ = run(f"arena {arguments} --words words.txt --json")
        assert status == 0
        return json.loads(output)

    return result


def test_json_has_the_promised_fields(result):
    found = result("wordle --length 4 --guesser first --guesses 3")
    assert found.pop("hardest")[0]["secret"] == "mill"
    histogram = {"1": 1, "2": 2, "3": 1, "4": 1}
    assert found == {"games": 5, "wins": 4, "total": 12, "mean": 2.4, "worst": 4} | {
        "histogram": histogram
    }


def test_the_text_has_a_summary_a_histogram_and_the_hardest_words(run):
    status, output, errors = run("arena wordle --length 4 --guesser first --words words.txt")
    assert (status, errors) == (0, "")  # no progress bar without a terminal
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert lines[0] == "Wordle, 4 letters: guesser first, host honest"
    assert "Won 5 of 5 games (100%) with 6 guesses." in lines
    assert "12 guesses in all: 2.400 on average, 4 at worst." in lines
    assert "2 2 ##" in lines
    assert "mill 4 bill fill hill mill" in lines


def test_a_terminal_gets_a_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    with progress_bar("[/b]") as progress:
        progress(3, 4)
    assert "3/4" in capsys.readouterr().err


def test_hangman_plays_every_length_unless_one_is_named(result):
    assert (result("hangman")["games"], result("hangman --length 3")["games"]) == (6, 1)


def test_secrets_may_be_unknown_to_the_guesser(result, run):
    assert all(row["found"] for row in result("hangman --secrets other.txt")["hardest"])
    _, output, errors = run("arena jotto --length 4 --words words.txt --secrets other.txt")
    assert "gave up on 1 word" in output
    assert "Left out 1 secret " in errors


def test_a_sample_is_repeatable(result):
    first = result("hangman --sample 3 --seed 1 --guesser random")
    assert first == result("hangman --sample 3 --seed 1 --guesser random")
    assert (first["games"], result("hangman --sample 99")["games"]) == (3, 6)


def test_an_evil_host_plays_a_game_for_each_length(result):
    assert result("hangman --host evil")["games"] == 2


def test_the_built_in_words_need_no_file(run):
    status, output, _ = run("arena hangman --sample 4 --seed 1 --json")
    assert (status, json.loads(output)["games"]) == (0, 4)


def test_csv_has_a_row_for_each_secret_in_the_order_of_the_list(result, folder):
    result("hangman --guesser first --csv rows.csv")
    heading, *rows = csv.reader((folder / "rows.csv").read_text("utf-8-sig").splitlines())
    assert heading == ["secret", "misses", "won", "found", "played"]
    assert [row[0] for row in rows] == WORDS.split()
    assert rows[1] == ["fill", "1", "yes", "yes", "b f i l"]


def test_a_plot_is_drawn(result, folder):
    pytest.importorskip("matplotlib")
    result("hangman --lives 2 --guesser first --plot costs.SVG")
    picture = (folder / "costs.SVG").read_text("utf-8")
    assert "<svg" in picture
    assert "lost" in picture


def test_a_plot_without_matplotlib_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    status, _, errors = run("arena hangman --plot costs.png")
    assert (status, ".[plot]" in errors) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", '"chess"'),
        ("hangman --guesser clever", '"clever"'),
        ("hangman --host kind", '"kind"'),
        ("hangman --host evil --sample 2", "--sample"),
        ("hangman --sample 0", "--sample"),
        ("hangman --length 9", "9 letters"),
        ("hangman --length 0", "not 0"),
        ("wordle --length 3 --secrets other.txt", "3 letters"),
        ("wordle --lives 3", "--lives"),
        ("hangman --secrets absent.txt", "absent.txt"),
        ("hangman --csv words.txt", "overwrite"),
        ("hangman --csv a.png --plot a.png", "overwrite"),
        ("hangman --csv absent/rows.csv", "rows.csv"),
        ("hangman --plot costs.xyz", '"costs.xyz"'),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(run, folder, arguments, cause):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    status, output, errors = run(f"arena {arguments} --words words.txt")
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
    assert cause in errors
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
