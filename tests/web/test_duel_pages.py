import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from serving import PATIENCE

from wordsleuth._players.rivals import ForgetfulGuesser
from wordsleuth._service import duels
from wordsleuth._store import tables


@pytest.fixture
def duel(new_client, monkeypatch):
    """A duel of one turn each: its path, Ben who hunts zebra, and Ada who hunts moist."""
    monkeypatch.setattr(duels, "TURNS", 1)
    ada, ben = new_client(), new_client()
    path = ada.post("/duels", data={"word": "zebra", "name": "<i>Ada"}).url.path
    invitation = ben.get(path).text
    assert "&lt;i&gt;Ada" in invitation
    assert "zebra" not in invitation
    assert "choose a word of 5" in ben.post(f"{path}/accept", data={"word": "cat"}).text
    ben.post(f"{path}/accept", data={"word": "moist", "name": "Ben"})
    return path, ben, ada


def test_running_out_first_shows_no_word(duel):
    path, ben, ada = duel
    assert "not your turn" in ada.post(path, data={"guess": "house", "turn": 0}).text
    pages = [ben.post(path, data=form) for form in ({"guess": "fruit"}, {"give_up": 1})]
    pages += [ben.post(f"{path}/call-off"), ben.get("/duels"), ben.get("/statistics")]
    assert "out of guesses" in pages[0].text
    assert not any(told in page.text.lower() for page in pages for told in ("zebra", "striped"))
    assert "moist" not in ada.get(path).text
    assert "moist" in ada.post(path, data={"guess": "house"}).text
    assert "Neither of you" in ben.get(path).text


def test_nobody_else_and_no_other_route_gets_in(app, duel, client):
    path, ben, _ = duel
    ben.post(path, data={"guess": "fruit"})
    assert client.get(path).status_code == 404
    assert client.get(f"{path}/events").text == "data: gone\n\n"
    for action in ("", "/accept", "/call-off"):
        assert client.post(path + action, data={"word": "light", "give_up": 1}).status_code == 404
    with app.state.games.database.reading() as connection:
        for game_id in connection.scalars(sa.select(tables.games.c.id)):
            assert ben.get(f"/api/games/{game_id}").status_code == 404
    assert ben.get(path.replace("duels", "challenges")).status_code == 404
    assert ben.get("/api/export").json()["games"] == []


@pytest.mark.parametrize("rival", ["friend", "hard"])
def test_a_double_click_starts_one_duel(client, rival):
    form = {"word": "cat", "rival": rival, "key": "once"}
    assert client.post("/duels", data=form).url == client.post("/duels", data=form).url
    assert client.get("/duels").text.count('href="/duels/') == 1


def test_the_computers_thinking_stalls_nobody(client, new_client, monkeypatch):
    is_thinking, may_answer = threading.Event(), threading.Event()

    def think(*_):
        is_thinking.set()
        assert may_answer.wait(PATIENCE)
        return "zebra"

    monkeypatch.setattr(ForgetfulGuesser, "choose", think)
    with client, ThreadPoolExecutor(1) as pool:  # in the block, all requests share one event loop
        path = client.post("/duels", data={"word": "zebra", "rival": "easy"}).url.path
        answer = pool.submit(client.post, path, data={"guess": "aahed"})
        assert is_thinking.wait(PATIENCE)
        game = client.post("/api/games", json={"game": "hangman"}).json()
        move = client.post(f"/api/games/{game['id']}/guesses", json={"guess": "e", "turn": 0})
        assert (move.status_code, answer.done()) == (200, False)
        may_answer.set()
        assert "You lose" in answer.result().text
