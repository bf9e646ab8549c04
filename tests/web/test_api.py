import base64
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient

from wordsleuth._players.roster import HOSTS
from wordsleuth._rules.registry import all_games, make_rules
from wordsleuth._web.app import create_app
from wordsleuth._web.config import Config
from wordsleuth._web.http.guards import COOKIE, player_of
from wordsleuth._web.http.visit import date_at

WORDS = "salet round chick gypsy mummy vivid"
PLANS = {"hangman": "zqxjkvwfybhgmpudclsntoirae", "jotto": WORDS.split(), "wordle": WORDS.split()}


@pytest.fixture
def app(database_url):
    app = create_app(Config(database_url, rate_limit=False))
    yield app
    app.state.games.database.close()


def start(client, game="hangman", headers=None, **more):
    reply = client.post("/api/games", json={"game": game, **more}, headers=headers)
    assert reply.status_code == 201, reply.text
    return reply.json()


def guess(client, game, text, turn=None):
    move = {"guess": text, "turn": len(game["turns"]) if turn is None else turn}
    return client.post(f"/api/games/{game['id']}/guesses", json=move)


def stored(client, game):
    return client.app.state.games.load(player_of(client.cookies[COOKIE]), game["id"]).game


def test_every_game_is_played_to_an_end_whose_word_fits_every_clue(client):
    for name in all_games():
        for host in ("honest", "evil"):
            game = start(client, name, host=host, length=5, limit=2, theme="animals")
            assert (game["status"], game["left"], game["turns"]) == ("playing", 2, [])
            assert game["pattern"] == ("_____" if name == "hangman" else None)
            for text in PLANS[name]:
                if game["status"] == "playing":
                    assert game["secret"] is game["share"] is None
                    game = guess(client, game, text).json()
            rules = make_rules(name)
            position = rules.start(5)
            for turn in game["turns"]:
                clue = rules.read_clue(position, turn["guess"], turn["clue"])
                position = position.play(turn["guess"], clue)
            assert position.fits(game["secret"])
            assert game["secret"] not in game["share"].partition("\n")[2]
            assert client.get(f"/api/games/{game['id']}").json() == game
            review = client.get(f"/api/games/{game['id']}/review").json()
            assert (len(review["turns"]), review["secret_fits"]) == (len(game["turns"]), True)
    assert [t["played"] for t in client.get("/api/statistics").json().values()] == [2, 2, 2]


def test_the_diabolical_host_plays_and_a_repeat_counts_once(client):
    game = start(client, host="diabolical", length=3, limit=1, theme="animals")
    first, again = guess(client, game, "a").json(), guess(client, game, "a").json()
    assert (first["host"], first["status"], again) == ("diabolical", "lost", first)
    assert "a" not in first["secret"]


def test_a_server_sweeps_away_games_left_for_thirty_days(client, monkeypatch):
    left, finished = start(client), start(client)
    client.post(f"/api/games/{finished['id']}/give-up")
    games, swept, later = client.app.state.games, threading.Event(), time.time() + 30.01 * 86400
    remove = games.remove_expired
    monkeypatch.setattr(games, "remove_expired", lambda: (remove(), swept.set()))
    monkeypatch.setattr(time, "time", lambda: later)
    with client:
        assert swept.wait(60)
        assert guess(client, left, "e").status_code == 404
        assert client.get(f"/api/games/{finished['id']}").status_code == 200


def test_a_move_counts_once_and_a_refusal_costs_nothing(client):
    game = start(client, host="evil", length=5)
    first, again = guess(client, game, "z"), guess(client, game, "Z")
    assert (first.status_code, again.status_code, again.json()) == (200, 200, first.json())
    assert [guess(client, game, "q", turn).status_code for turn in (0, 2, -1, 10**30)] == [409] * 4
    for text in ("z", "7", "", "\0", "x" * 9000, "zzzzz"):
        refused = guess(client, first.json(), text)
        assert refused.status_code == 422
        assert len(refused.json()["detail"]) < 200
    assert client.get(f"/api/games/{game['id']}").json() == first.json()


def test_workers_that_remember_an_older_game_defer_to_the_database(client, database_url):
    game = start(client, host="evil", length=5)
    other = TestClient(create_app(Config(database_url)), cookies=client.cookies)
    assert guess(other, game, "z").status_code == 200
    assert [guess(client, game, text).status_code for text in "q7z"] == [409, 409, 200]
    game = guess(client, game, "q", 1).json()
    other.post(f"/api/games/{game['id']}/give-up")
    assert guess(client, game, "x").status_code == 422
    assert stored(client, game).position.guesses == ["z", "q"]
    other.app.state.games.database.close()


def test_of_requests_sent_at_once_one_counts(client):
    client.get("/healthz")
    with client, ThreadPoolExecutor(8) as threads:
        key = {"Idempotency-Key": "once"}
        games = list(threads.map(lambda _: start(client, headers=key), range(8)))
        assert len({game["id"] for game in games}) == 1
        replies = list(threads.map(lambda text: guess(client, games[0], text), "abcdefgh"))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert len(stored(client, games[0]).position.turns) == 1


def test_a_game_and_a_key_are_their_players_alone(client, new_client):
    key, stranger = {"Idempotency-Key": "k" * 5000}, new_client()
    game = start(client, headers=key)
    assert start(stranger, headers=key)["id"] != game["id"]
    address = f"/api/games/{game['id']}"
    replies = [stranger.get(address + end) for end in ("", "/hint", "/review")]
    replies += [guess(stranger, game, "e"), stranger.post(f"{address}/give-up")]
    replies += [client.get(f"/api/games/{bad}") for bad in ("%00", "x" * 500, "%ff")]
    assert {reply.status_code for reply in replies} == {404}


def test_nothing_about_an_unfinished_game_holds_its_secret(client):
    for name, length in [("hangman", 13), ("wordle", 11)]:
        game = start(client, name, length=length, vocabulary="rare")
        secret, address = stored(client, game).host.secret, f"/games/{game['id']}"
        paths = [f"/api{address}", f"/api{address}/hint", f"/api{address}/review", "/api/export"]
        paths += [address, f"{address}?hint=1", f"{address}/review", "/", "/statistics/export"]
        for reply in map(client.get, paths):
            text = reply.text + str(reply.headers)
            assert reply.status_code in (200, 409)
            assert secret not in text.lower()
            assert base64.b64encode(secret[:9].encode()).decode() not in text


def test_bad_requests_get_one_line_that_names_the_cause(client):
    for body, cause in [
        ({}, '"game" is missing'),
        ({"game": "chess"}, '"chess"'),
        ({"game": "jotto", "host": "../x"}, '"../x"'),
        ({"game": "jotto", "host": ""}, "Unknown host"),
        ({"game": "jotto", "length": 13}, "13"),
        ({"game": "hangman", "length": 50}, "50"),
        ({"game": "hangman", "length": True}, '"length"'),
        ({"game": "hangman", "limit": 10**9}, "99"),
        ({"game": "hangman", "limit": 0}, '"limit"'),
        ({"game": "hangman", "hard": True}, "hard mode"),
        ({"game": "hangman", "theme": "../kids"}, "Unknown theme"),
        ({"game": "\ud800"}, "game"),
        ([], "JSON object"),
        ("{", "JSON object"),
        ("[" * 9000, "JSON object"),
        ('{"game": "é"}'.encode("cp1252"), "UTF-8"),
    ]:
        content = body if isinstance(body, str | bytes) else json.dumps(body)
        reply = client.post(
            "/api/games", content=content, headers={"Content-Type": "application/json"}
        )
        assert reply.status_code in (400, 422), body
        assert cause in reply.json()["detail"]


def test_the_daily_puzzle_is_one_game_for_a_date_and_none_for_the_future(client):
    def daily(day):
        return client.post("/api/daily", json={"game": "wordle", "date": str(day)})

    first = daily("2026-01-02").json()
    assert (first["daily"], daily("2026-01-02").json()["id"]) == (2, first["id"])
    assert start(client, headers={"Idempotency-Key": "daily:wordle:2"})["id"] != first["id"]
    assert "#2 " in client.post(f"/api/games/{first['id']}/give-up").json()["share"]
    assert daily(date_at(14)).status_code == 200
    assert daily(date_at(14) + timedelta(2)).status_code == 422


def test_an_export_carries_finished_games_and_adds_nothing_twice(client, new_client):
    won, _unfinished = start(client, "jotto", theme="animals"), start(client)
    guess(client, won, stored(client, won).host.secret)
    export, other = client.get("/api/export").json(), new_client()
    assert len(export["games"]) == 1
    assert [other.post("/api/import", json=export).json()["added"] for _ in range(2)] == [1, 0]
    assert other.get("/api/statistics").json() == client.get("/api/statistics").json()
    export["games"][0]["record"]["turns"] *= 201
    assert "201 turns" in other.post("/api/import", json=export).json()["detail"]
    assert other.post("/api/import", content=b"[]").status_code == 422
    assert "8 MB" in other.post("/api/import", content=b" " * 8_000_001).json()["detail"]


def test_the_description_covers_the_api_and_no_page(client):
    description = client.get("/openapi.json").json()
    assert {"/api/games", "/api/games/{id}", "/api/games/{id}/guesses"} < set(description["paths"])
    assert all(path.startswith(("/api/", "/healthz")) for path in description["paths"])
    host = description["components"]["schemas"]["NewGame"]["properties"]["host"]
    assert set(HOSTS) < set(host["enum"])
