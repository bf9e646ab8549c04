"""The games that the first release saved in a terminal: in its database, records and export."""

import base64
import json
import zlib

import pytest
from promises.release import RELEASE, assert_as_before, narrowed, stored

from wordsleuth import load_game, review, save_game

# Each game refuses those that do not suit it. "??" asks for the meaning, and "!" gives up.
TYPED = {
    "hangman": "??\ns\nu\n!\n",
    "jotto": "pen\nsun\n!\n",
    "wordle": "pen\ncot\nмышка\nhouse\n!\n",
}
UNFINISHED = {"hangman": 5, "jotto": 4, "wordle": 6}
RECORDS = {
    "hangman-phrase": "buenos días",
    "hangman-spanish": "DUEÑO",
    "jotto-diabolical": "pen",
    "jotto-given-up": None,
    "wordle-hard": "cut",
    "wordle-russian": "кошка",
    "wordle-won": None,
}


def unpacked(export):
    """Return an export with its pools open, as zlib's bytes differ between systems."""
    pools = export["pools"].items()
    return export | {
        "pools": {k: json.loads(zlib.decompress(base64.b64decode(v))) for k, v in pools}
    }


def without_wording(event):
    return {name: value for name, value in event.items() if name != "reason"}


@pytest.fixture(params=["database", "export"])
def saved_games(request, run):
    """Gives the terminal's player her games, from one place or the other."""
    if request.param == "database":
        request.getfixturevalue("database")
    else:
        assert run("import", RELEASE / "export.json")[0] == 0


@pytest.mark.usefixtures("saved_games")
def test_the_statistics(run_json):
    assert_as_before("stats", run_json("stats"))


@pytest.mark.usefixtures("saved_games")
def test_the_export_is_the_same_even_after_importing_it_again(run, tmp_path):
    assert run("import", RELEASE / "export.json")[0] == 0
    assert run("export", tmp_path / "again.json")[0] == 0
    before = unpacked(stored("export.json"))
    again = unpacked(json.loads((tmp_path / "again.json").read_text("utf-8")))
    assert narrowed(again, before) == before


@pytest.mark.usefixtures("saved_games")
@pytest.mark.parametrize("game", UNFINISHED)
def test_each_unfinished_game_goes_on(run, run_json, game):
    for number in range(UNFINISHED[game]):
        status, output, errors = run(f"play {game} --resume --json", typed=TYPED[game])
        assert status == 0, errors
        events = [without_wording(json.loads(line)) for line in output.splitlines()]
        assert events[-1]["event"] == "end"
        # Which of several equally hard answers the diabolical host gives is its own affair.
        is_diabolical = number == stored("ids.json")["diabolical"][game]
        assert_as_before(f"resume {game} {number}", events[:1] if is_diabolical else events)
    assert run(f"play {game} --resume --json")[0] == 2
    assert_as_before(f"stats after {game}", run_json("stats")[game]["played"])


@pytest.mark.usefixtures("saved_games")
def test_a_finished_daily_puzzle_is_not_played_again(run):
    _, output, _ = run("play wordle --date 2026-01-05 --json", typed="claim\n")
    start, end = map(json.loads, output.splitlines())
    assert (start["puzzle"], [turn["guess"] for turn in start["turns"]]) == (5, ["crane"])
    assert (end["won"], end["secret"]) == (False, "claim")


def state(game):
    rules = game.rules
    return {
        "rules": [rules.name, rules.limit, rules.hard, rules.alphabet.letters],
        "host": [game.host.name, game.host.think],
        "turns": [[turn.guess, turn.clue] for turn in game.turns],
        "board": [game.pattern, game.status, game.secret, game.remaining, game.hint],
        "pools": [game.pools.likely.digest, game.pools.dictionary.digest, game.pools.any_word],
    }


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_opens_and_goes_on(run_json, tmp_path, name):
    path = RELEASE / "records" / f"{name}.json"
    game = load_game(path)
    assert_as_before(f"record {name}", state(game))
    turns = run_json("review --no-exact", path)["turns"]
    assert_as_before(f"review {name}", [[turn["before"], turn["after"]] for turn in turns])
    if guess := RECORDS[name]:
        game.guess(guess)
        assert len(review(game, exact=False).turns) == len(turns) + 1
    if game.host.name != "diabolical":
        assert_as_before(f"record {name} at its end", state(game))
    save_game(game, tmp_path / "again.json")
    assert state(load_game(tmp_path / "again.json")) == state(game)
