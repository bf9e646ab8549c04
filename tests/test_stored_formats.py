"""What an earlier release stored still opens whole. Never change a fixture: add another folder."""

import json
import shutil
from pathlib import Path

import pytest

from wordsleuth import _documents as documents
from wordsleuth import load_game, review
from wordsleuth._service import duels
from wordsleuth._service.games import Games
from wordsleuth._service.lists.exports import from_export
from wordsleuth._service.lists.saved import Lists
from wordsleuth._service.lists.table import Edit, edited
from wordsleuth._service.local import PLAYER
from wordsleuth._service.puzzles import load_puzzle
from wordsleuth._service.rooms.pupil import Pupil
from wordsleuth._service.rooms.teacher import Teacher
from wordsleuth._service.statistics import Statistics, player_statistics, puzzle_statistics
from wordsleuth._service.transfer import import_games
from wordsleuth._store.database import Database
from wordsleuth._web.http.guards import player_of
from wordsleuth._words.lexicon import own_hints

FIRST = Path(__file__).parent / "fixtures" / "format-1"


def assert_is_the_spanish_game(game):
    assert [turn.after for turn in review(game).turns] == [2, 2, 1]
    assert (game.host.name, game.pattern, game.position.left) == ("evil", "__eñ_", 5)
    game.guess("DUEÑO")
    assert (game.status, game.secret) == ("won", "dueño")


def assert_holds_the_players_games(games):
    assert player_statistics(games, PLAYER) == {
        "hangman": Statistics(0, 0, 0, 0, {}),
        "jotto": Statistics(1, 1, 1, 1, {2: 1}),
        "wordle": Statistics(2, 1, 1, 1, {2: 1}),
    }
    unfinished, daily, given_up, _ = games.recent(PLAYER)
    assert_is_the_spanish_game(unfinished.game)
    assert (daily.daily.number, daily.game.secret) == (1, "delta")
    assert (given_up.game.gave_up, given_up.game.rules.hard) == (True, True)


def test_the_first_record():
    assert_is_the_spanish_game(load_game(FIRST / "record.json"))


def test_the_first_export(database_url):
    games = Games(Database(database_url))
    assert import_games(games, PLAYER, documents.read(FIRST / "export.json")).added == 4
    assert_holds_the_players_games(games)
    games.database.close()


@pytest.fixture
def ids(monkeypatch):
    ids = json.loads((FIRST / "ids.json").read_text())
    monkeypatch.setattr("time.time", lambda: ids["made_at"] + 60.0)  # before anything expires
    return ids


def test_the_first_database(tmp_path, ids):
    games = Games(Database(f"sqlite:///{shutil.copy(FIRST / 'wordsleuth.db', tmp_path)}"))
    assert_holds_the_players_games(games)
    assert load_puzzle(games, ids["puzzle"]).game.host.secret == "Zoë"
    assert puzzle_statistics(games, ids["puzzle"]).histogram == {0: 1}
    assert own_hints(Lists(games.database, "miss").open(ids["list"]).words) == {"otter": "it swims"}
    assert Pupil(games, "pupil", ids["room"]).guess(1, "o", 1).saved.game.pattern == "ott__"
    duel = duels.guess(games, "ada", ids["duel"], "moist", 0)
    assert (duel.outcome(1), duel.word_of(1, seen_by=0)) == ("won", "crane")
    games.database.close()


THIRD = FIRST.with_name("database-3")


def test_a_named_list_and_a_room_for_practice(tmp_path, monkeypatch):
    ids = json.loads((THIRD / "ids.json").read_text())
    monkeypatch.setattr("time.time", lambda: ids["made_at"] + 60.0)
    games = Games(Database(f"sqlite:///{shutil.copy(THIRD / 'wordsleuth.db', tmp_path)}"))
    saved = Lists(games.database, player := player_of(ids["teacher"])).open(ids["list"])
    assert (saved.name, list(saved.words)) == ("Semana 3", ["niño", "sueño"])
    assert [row.state for row in saved.table.rows] == ["skipped", "used", "used", "used"]
    assert saved.table.source.data.startswith(b"Semana 3:")
    lesson = Teacher(games, player, ids["room"]).room().lesson
    assert (lesson.is_practice, lesson.most, lesson.list_id) == (True, 1, saved.id)
    games.database.close()


def test_the_first_export_of_a_list():
    table, name = from_export((THIRD / "list.json").read_bytes())
    assert (name, table.language, table.accents) == ("Semana 3", "es", False)
    assert [(row.word, row.hint) for row in table.rows][:2] == [
        ("niño", "a boy"),
        ("r2d2", "a robot"),
    ]


def test_a_list_from_before_lists_had_names_is_named_and_edited(tmp_path, ids):
    database = Database(f"sqlite:///{shutil.copy(FIRST / 'wordsleuth.db', tmp_path)}")
    lists, newt = Lists(database, "miss"), Edit("new", "newt", "small")
    saved = lists.change(ids["list"], lambda table: edited(table, [newt]), "Animals")
    assert own_hints(saved.words) == {"otter": "it swims", "newt": "small"}
    assert ([row.name for row in lists.named()], len(saved.key)) == (["Animals"], 32)
    database.close()


def test_the_second_record_has_strict_mode_weights_and_a_chosen_secret():
    game = load_game(FIRST.with_name("format-2") / "record.json")
    assert (game.rules.strict, game.is_chosen, game.position.guesses) == (True, True, ["bill"])
    assert game.pools.likely.weights.tolist() == [1, 1, 97, 0.5]
    assert review(game).turns[0].best == "hill"
