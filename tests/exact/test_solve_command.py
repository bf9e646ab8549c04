"""`wordsleuth solve`."""

import json
import subprocess
import sys

import pytest
from exact.obvious import random_words

from wordsleuth._solver.exact import solve as exact
from wordsleuth._solver.exact.registry import load_kernel


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Whichever test runs first might otherwise get the notice of compiling.
    monkeypatch.setattr(exact, "load_kernel", lambda problem, _: load_kernel(problem))
    (tmp_path / "ill.txt").write_text("bill\nfill\nhill\nmill\npill\n")
    (tmp_path / "more.txt").write_text("hump\n")
    (tmp_path / "mixed.txt").write_text("a\ni\ncat\ncot\nice cream\n")
    (tmp_path / "many.txt").write_text("\n".join(random_words(5, "abcdefghijklmnopqrst", 300)))


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("wordle --words ill.txt --length 4", 15),
        ("wordle --words ill.txt --length 4 --allowed more.txt", 11),
        ("jotto --words ill.txt --length 4 --allowed more.txt", 14),
        ("hangman --words ill.txt", 10),
        ("hangman --words mixed.txt", 2),
    ],
)
def test_the_arena_replays_a_tree_at_its_value(run, game, expected):
    status, output, _ = run(f"solve {game} --tree tree.txt --json")
    found = json.loads(output)
    assert (status, found["value"], found["lower_bound"]) == (0, expected, expected)
    assert found["proved"] is True
    assert {"opener", "nodes"} < found.keys()
    played = json.loads(run(f"arena {game} --tree tree.txt --json")[1])
    assert (played["total"], played["wins"]) == (expected, found["secrets"])


def test_a_proof_in_words(run):
    options = "--words ill.txt --allowed more.txt --length 4 --goal worst"
    _, output, errors = run(f"solve wordle {options}")
    assert output.startswith("At most 3 guesses for any of 5 secrets of 4 letters.\nOpen with ")
    assert "Proved: no strategy does better." in output
    assert "--" not in errors


def test_a_proof_says_what_it_leaves_out(run):
    _, output, errors = run("solve wordle --words ill.txt --length 4 --opener PILL")
    assert "Proved: no strategy that starts with pill does better." in output
    assert "Only the list's own words were tried" in errors


def test_several_openers_are_compared(run, tmp_path):
    command = "solve wordle --words ill.txt --allowed more.txt --length 4"
    _, output, _ = run(f"{command} --opener bill --opener hump")
    assert "1  hump         11  2.2000  proved\n2  bill         13  2.6000  proved\n" in output
    assert "The ranking is proved." in output
    found = json.loads(run(f"{command} --top 1 --json")[1])
    assert found["openers"] == [{"opener": "hump", "value": 11, "lower_bound": 11, "proved": True}]
    assert "openers" not in json.loads(run(f"{command} --opener bill --json")[1])
    (tmp_path / "more.txt").write_text("hump\nzany\n")
    _, output, _ = run(f"{command} --opener zany --opener hump --guesses 3")
    assert "proved: it cannot keep to 3 guesses" in output


def test_a_ranking_that_is_not_proved_says_so(run):
    _, output, errors = run("solve jotto --words many.txt --top 2 --time 0")
    assert output.count("not proved: at least") == 2
    assert "The ranking is not proved: time ran out." in output
    assert "raise --time" in errors


def test_a_sheet_is_written_but_never_over_an_input(run, tmp_path):
    assert run("solve wordle --words ill.txt --length 4 --sheet crib.html")[0] == 0
    assert "It finds 5 words." in (tmp_path / "crib.html").read_text("utf-8")
    status, _, errors = run("solve wordle --words ill.txt --length 4 --sheet ill.txt")
    assert (status, "would overwrite" in errors) == (2, True)


def test_out_of_time_it_gives_bounds_and_a_way_on(run):
    status, output, errors = run("solve jotto --words many.txt --time 0")
    assert status == 0
    assert "in all for 300 secrets" in output
    assert "Not proved best: time ran out.\nNo strategy does better than" in output
    assert "raise --time" in errors
    assert 'go on from "c"' in run("solve jotto --words many.txt --time 0 --checkpoint c")[2]


def test_out_of_time_before_any_tree_fits(run, tmp_path):
    command = "solve jotto --words many.txt --language cs --time 0 --guesses 6"
    told = "No strategy within 6 guesses was found before time ran out. One may still exist."
    assert run(command)[1].startswith(told)
    status, output, errors = run(f"{command} --json --tree t")
    assert json.loads(output).items() >= {"value": None, "proved": False}.items()
    assert (status, errors) == (0, f'{told}\nThere is no strategy to write to "t".\n')
    assert not (tmp_path / "t").exists()


def test_from_a_position_the_tree_has_the_whole_game(run, tmp_path):
    output = run("solve wordle bill=-GGG --words ill.txt --allowed more.txt --tree t --json")[1]
    assert json.loads(output).items() >= {"value": 8, "opener": "hump", "secrets": 4}.items()
    assert (tmp_path / "t").read_text().splitlines()[0] == "bill,hump,fill"


def test_an_impossible_limit_has_status_1(run):
    status, output, errors = run("solve wordle --words ill.txt --length 4 --guesses 4")
    assert (status, output) == (1, "")
    assert errors.endswith("No strategy finds all 5 secrets within 4 guesses: that is proved.\n")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("wordle --goal mean", '"mean"'),
        ("wordle --opener zzzz", '"zzzz" is not in the word list'),
        ("wordle --opener bills", "5 letters, not 4"),
        ("hangman --opener bill", '"bill" is not a letter'),
        ("wordle --time -1", "-1"),
        ("wordle --time nan", "nan"),
        ("wordle --jobs 0", "jobs"),
        ("wordle --memory -5", "-5"),
        ("wordle --length 7", "7 letters"),
        ("jotto --any-word", "--any-word"),
        ("jotto --hard", "no hard mode"),
        ("hangman --guesses 3", "--guesses"),
        ("wordle --tree ill.txt", "overwrite"),
        ("wordle --tree same --checkpoint same", "overwrite"),
        ("wordle --tree nowhere/tree.txt", "nowhere"),
        ("wordle --checkpoint nowhere/saved", "saved: "),
        ("wordle --checkpoint .", "not a file"),
        ("wordle --checkpoint ill.txt", "not a checkpoint"),
    ],
)
def test_bad_options_get_one_line(run, options, message):
    status, output, errors = run(f"solve --words ill.txt --length 4 {options}")
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


def test_numba_and_dask_wait_for_a_search():
    program = (
        "import sys, wordsleuth._cli.solve; print({'numba', 'distributed'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
