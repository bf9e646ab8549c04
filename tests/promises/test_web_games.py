"""The games, lists, challenges, class rooms and duels in the first release's database."""

import csv
import re

import pytest
from promises.release import assert_as_before, stored

IDS = stored("ids.json")
NEXT_GUESS = {
    "evil hangman": "l",
    "marked jotto": "elk",
    "hard wordle": "fox",
    "built-in": "a",
    "daily": "house",
    "keyed": "cat",
}


def data_of(response):
    assert response.is_success, response.text
    return {name: value for name, value in response.json().items() if name != "share"}


def page_of(response):
    assert response.is_success, response.text
    return response.text


def field(page, name):
    """Return what a board's form sends as its `turn` or its `word`."""
    return int(re.search(rf'name="{name}" value="(\d+)"', page)[1])


def next_marks(page):
    """Return what a press does to each letter: a letter that is out goes in, and so on."""
    return dict(re.findall(r'name="mark" value="(\w) (\w+)"', page))


@pytest.mark.parametrize("name", IDS["games"])
def test_a_game_opens_and_goes_on(browser_of, name):
    ada, path = browser_of("ada"), f"/games/{IDS['games'][name]}"
    game = data_of(ada.get(f"/api{path}"))
    assert_as_before(f"web {name}", game)
    assert ada.get(path).status_code == 200
    assert browser_of("ben").get(f"/api{path}").status_code == 404
    if guess := NEXT_GUESS.get(name):
        page_of(ada.post(path, data={"guess": guess, "turn": len(game["turns"])}))
        game = data_of(ada.post(f"/api{path}/give-up"))
        assert game["turns"][-1]["guess"] == guess
        assert_as_before(f"web {name} at its end", game)


def test_a_game_with_the_diabolical_host_goes_on(browser_of):
    path = f"/api/games/{IDS['games']['diabolical wordle']}/guesses"
    game = data_of(browser_of("ada").post(path, json={"guess": "elk", "turn": 1}))
    assert [turn["guess"] for turn in game["turns"]] == ["fox", "elk"]


def test_the_statistics_and_the_export(browser_of):
    ada = browser_of("ada")
    assert_as_before("web statistics", data_of(ada.get("/api/statistics")))
    assert_as_before("web export", data_of(ada.get("/api/export"))["games"])


def test_asking_again_gives_the_same_game(browser_of):
    ada, once = browser_of("ada"), {"Idempotency-Key": "once"}
    daily = ada.post("/api/daily", json={"game": "wordle", "date": "2026-01-06"})
    keyed = ada.post("/api/games", json={"game": "jotto", "length": 3}, headers=once)
    assert data_of(daily)["id"] == IDS["games"]["daily"]
    assert data_of(keyed)["id"] == IDS["games"]["keyed"]


def test_the_scratchpad(browser_of):
    marks = next_marks(page_of(browser_of("ada").get(f"/games/{IDS['games']['marked jotto']}")))
    assert [marks[letter] for letter in "ezq"] == ["none", "in", "out"]


def test_an_own_list_starts_another_game(browser_of):
    ada = browser_of("ada")
    path = ada.post("/new", data={"game": "hangman", "host": "evil", "list": IDS["list"]}).url.path
    page_of(ada.post(path, data={"guess": "e", "turn": 0}))
    page_of(ada.post(path, data={"guess": "w", "turn": 1}))
    assert data_of(ada.post(f"/api{path}/give-up"))["secret"] == "fox"
    assert "it is sly" in page_of(ada.get(path))


def test_a_challenge_keeps_its_results_and_takes_more(browser_of):
    path, dora = f"/challenges/{IDS['challenge']}", browser_of("dora")
    assert "my cousin" in page_of(dora.get(path))
    game = dora.post(path, data={"name": "Dorothea"}).url.path
    won = data_of(dora.post(f"/api{game}/guesses", json={"guess": "zoe", "turn": 0}))
    assert (won["status"], won["secret"], won["limit"]) == ("won", "Zoë", 4)
    ada = browser_of("ada")
    assert re.findall("Benji|Dorothea", page_of(ada.get(path))) == ["Dorothea", "Benji"]
    assert path in page_of(ada.get("/challenges"))


def room(name):
    return f"/rooms/{IDS['rooms'][name]['id']}"


def results(teacher, name):
    """Return the rows of a room's two spreadsheets, without their headings."""
    sheets = (teacher.get(f"{room(name)}/results-by-{row}.csv") for row in ("pupil", "word"))
    return [list(csv.reader(page_of(sheet).splitlines()))[1:] for sheet in sheets]


@pytest.mark.parametrize(
    ("name", "title"),
    [("own", "Year 5 animals"), ("together", "In step"), ("board", "Español"), ("paused", "Break")],
)
def test_a_room_opens_for_its_teacher_and_by_her_private_link(browser_of, name, title):
    teacher, laptop = browser_of("teacher"), browser_of("laptop")
    assert title in page_of(teacher.get(f"{room(name)}/projector"))
    assert_as_before(f"room {name}", results(teacher, name))
    assert laptop.get(f"{room(name)}/desk").status_code == 404
    assert title in page_of(laptop.get(f"{room(name)}/key/{IDS['rooms'][name]['key']}"))


def test_a_lesson_at_each_pupils_own_pace_goes_on(browser_of):
    teacher, ada, ben, path = *map(browser_of, ["teacher", "ada", "ben"]), room("own")
    board = page_of(ada.get(path))
    assert (field(board, "word"), field(board, "turn"), "it is sly" in board) == (2, 1, True)
    page_of(ada.post(path, data={"word": 2, "turn": 1, "guess": "fox"}))
    assert field(page_of(ben.post(path, data={"word": 1, "go_on": 1})), "word") == 2
    for name, code in [("Dora", "code"), ("Emil", "long_code")]:
        form = {"code": IDS["rooms"]["own"][code], "name": name}
        assert browser_of(name).post("/join", data=form).url.path == path
    assert_as_before("room own, later", results(teacher, "own"))


def test_a_removed_pupil_stays_out_until_she_is_let_in(browser_of):
    teacher, cleo, path = browser_of("teacher"), browser_of("cleo"), room("own")
    form = {"code": IDS["rooms"]["own"]["code"], "name": "Cleo"}
    cleo.post("/join", data=form)
    assert 'name="turn"' not in page_of(cleo.get(path))
    page_of(teacher.post(f"{path}/desk", data={"do": f"readmit {IDS['removed']}"}))
    assert field(page_of(cleo.post("/join", data=form)), "turn") == 0


def test_a_locked_lesson_in_step_goes_on(browser_of):
    teacher, ada, path = browser_of("teacher"), browser_of("ada"), room("together")
    form = {"code": IDS["rooms"]["together"]["code"], "name": "Dora"}
    assert browser_of("dora").post("/join", data=form).url.path == "/join"
    assert next_marks(page_of(ada.get(path)))["q"] == "in"
    page_of(ada.post(path, data={"word": 2, "turn": 1, "guess": "fox"}))
    page_of(teacher.post(f"{path}/desk", data={"do": "next", "word": 2}))
    assert field(page_of(browser_of("ben").get(path)), "word") == 3
    assert_as_before("room together, later", results(teacher, "together"))


def test_a_lesson_on_the_big_board_goes_on_with_its_vote(browser_of):
    teacher, projector = browser_of("teacher"), f"{room('board')}/projector"
    page_of(browser_of("ben").post(room("board"), data={"word": 2, "turn": 1, "guess": "mapa"}))
    votes = re.findall(r'value="show (\w+)"', page_of(teacher.get(f"{room('board')}/desk")))
    assert sorted(votes) == ["capa", "mapa"]
    assert "papá" in page_of(teacher.post(projector, data={"word": 2, "turn": 1, "guess": "papa"}))
    assert_as_before("room board, later", results(teacher, "board"))


def test_a_paused_lesson_goes_on(browser_of):
    ada, path = browser_of("ada"), room("paused")
    assert 'name="turn"' not in page_of(ada.get(path))
    page_of(browser_of("teacher").post(f"{path}/desk", data={"do": "start"}))
    assert field(page_of(ada.get(path)), "turn") == 1


def has_won(page):
    return "ending won" in page


def test_an_open_invitation_is_accepted(browser_of):
    ada, dora, path = browser_of("ada"), browser_of("dora"), f"/duels/{IDS['duels']['invitation']}"
    assert "Adaline" in page_of(dora.get(path))
    page_of(dora.post(f"{path}/accept", data={"word": "cat", "name": "Dora"}))
    page_of(dora.post(path, data={"guess": "owl", "turn": 0}))
    assert not has_won(page_of(ada.post(path, data={"guess": "dog", "turn": 0})))
    assert has_won(page_of(dora.get(path)))


def test_a_duel_goes_on(browser_of):
    ada, ben, path = browser_of("ada"), browser_of("ben"), f"/duels/{IDS['duels']['under way']}"
    board = page_of(ada.get(path))
    assert ("Benji" in board, next_marks(board)["q"]) == (True, "in")
    assert field(page_of(ada.post(path, data={"guess": "elk", "turn": 1})), "turn") == 1  # too soon
    page_of(ben.post(path, data={"guess": "box", "turn": 1}))
    assert has_won(page_of(ada.post(path, data={"guess": "elk", "turn": 1})))
    assert not has_won(page_of(ben.get(path)))


def test_a_duel_with_the_computer_goes_on(browser_of):
    ada, path = browser_of("ada"), f"/duels/{IDS['duels']['computer']}"
    assert field(page_of(ada.get(path)), "turn") == 1
    page = page_of(ada.post(path, data={"guess": IDS["computers_word"], "turn": 1}))
    assert "ending won" in page or "ending drawn" in page


@pytest.mark.parametrize("game", ["hangman", "jotto", "wordle"])
def test_a_week_of_daily_words(browser_of, game):
    dora, week = browser_of("dora"), []
    for day in range(1, 8):
        begun = data_of(dora.post("/api/daily", json={"game": game, "date": f"2026-02-0{day}"}))
        ended = data_of(dora.post(f"/api/games/{begun['id']}/give-up"))
        week.append([ended["daily"], ended["secret"], ended["limit"]])
    assert_as_before(f"daily {game}", week)
