import csv
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from outside_games import WORKING

from wordsleuth._players.guessers import GUESSERS

JOIN = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
PROGRAM = JOIN([sys.executable, str(Path(__file__).with_name("any_game.py"))])


@pytest.fixture(params=[*WORKING, "marked"])
def game(request, site, words):
    site.install(*WORKING, marked="bots.marked_game:Marked")
    words.write_text("cart\ncoat\ntaco\nmill\nbook\nease\n")
    return f"{request.param} --length 4"


def test_every_kind_of_guesser_plays(arena, game, words, tmp_path):
    tree, table, picture = (tmp_path / name for name in ("tree.txt", "league.csv", "league.svg"))
    games = arena(f"{game} --guesser first")["hardest"]
    tree.write_text("\n".join(",".join(row["guesses"]) for row in games))
    guessers = " ".join(f"--guesser {name}" for name in GUESSERS)
    outputs = "--csv", table, "--plot", picture
    league = arena(f"{game} {guessers} --tree", tree, "--bot", PROGRAM, *outputs)["league"]
    by_name = {row["guesser"]: row for row in league}
    assert {(row["wins"], row["forfeits"], row["refused"]) for row in league} == {(6, 0, 0)}
    assert by_name[PROGRAM]["total"] == by_name[str(tree)]["total"] == by_name["first"]["total"]
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [row["guesser"] for row in rows] == list(by_name)
    assert "won 6 of 6" in picture.read_text()


def test_one_guesser_plays_an_evil_host_and_is_drawn(arena, game, tmp_path):
    assert arena(f"{game} --host evil --plot", tmp_path / "one.svg")["wins"] == 1
    assert "Won 1 of 1 game" in (tmp_path / "one.svg").read_text()


def test_a_host_is_checked(arena, game):
    assert arena(f"{game} --host evil --sample 20 --host-bot", PROGRAM)["passed"]


@pytest.mark.parametrize("game", ["marked", "distance"], indirect=True)
def test_a_lying_host_is_shown_the_clue_as_text(run, game, words):
    words.write_text("cart\ncoat\n")
    status, output, _ = run(
        f"arena {game} --timeout 60 --words", words, "--host-bot", f"{PROGRAM} lie"
    )
    assert status == 1
    if "marked" in game:
        assert "The right answer is [bold]{1} <i> vowels[/]." in output
    else:
        assert output.startswith("<b>Far & {near}</b>, 4 letters: host ")
        assert 'No word fits its answer "0".' in output


@pytest.mark.parametrize("broken", ["raises", "malformed"])
@pytest.mark.parametrize("option", ["--guesser", "--bot", "--host-bot"])
def test_a_fault_of_the_game_is_no_forfeit(run, site, words, unruly, broken, option):
    site.install(broken, "vowels")
    player = {"--guesser": "first", "--bot": unruly(), "--host-bot": f"{PROGRAM} vowels"}[option]
    status, output, errors = run(f"arena {broken} --timeout 60 --words", words, option, player)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert f'"{broken}-package"' in errors
