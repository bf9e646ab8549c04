import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi import HTTPException
from fastapi.testclient import TestClient

from wordsleuth._errors import InputError
from wordsleuth._players import hosts
from wordsleuth._players.diabolical import DiabolicalHost
from wordsleuth._store import tables
from wordsleuth._web import api
from wordsleuth._web.app import create_app
from wordsleuth._web.config import Config
from wordsleuth._web.forms import moves
from wordsleuth._web.http import guards, rates
from wordsleuth._web.http.threads import SlowJobs
from wordsleuth._web.pages import reviews

NEW = {"game": "hangman", "host": "evil", "length": 4}


def test_the_cookie_is_guarded_and_never_stored(client, new_client, app):
    cookie = client.post("/api/games", json=NEW).headers["set-cookie"]
    assert re.fullmatch(
        r"wordsleuth=[\w-]{43}; Max-Age=\d+; Path=/; HttpOnly; SameSite=Lax", cookie
    )
    assert "; Secure" in new_client(base_url="https://testserver").get("/").headers["set-cookie"]
    with app.state.games.database.reading() as connection:
        (row,) = connection.execute(tables.games.select())
    assert client.cookies["wordsleuth"] not in str(row)
    chosen = new_client(cookies={"wordsleuth": "terminal"}).get("/help")
    assert "terminal" not in chosen.headers["set-cookie"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 201),
        ({"Origin": "http://testserver"}, 201),
        ({"Origin": "https://words.example", "Sec-Fetch-Site": "same-origin"}, 201),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_another_site_can_neither_post_nor_replace_the_cookie(client, headers, status):
    reply = client.post("/api/games", json=NEW, headers=headers)
    assert (reply.status_code, "set-cookie" in reply.headers) == (status, status == 201)


def test_every_reply_has_a_strict_policy(client):
    for path in ("/", "/nowhere", "/api/games/x", "/static/x/site.js"):
        policy = client.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
    assert client.head("/").status_code == 200


@pytest.mark.parametrize("name", ["..%2fapp.py", "%2e%2e", "..%5capp.py", "%00", "nothing.js"])
def test_no_request_names_a_file(client, name):
    assert client.get(f"/static/x/{name}").status_code == 404


def test_a_body_is_limited_whether_or_not_it_declares_its_size(client):
    large, form = b"x" * 17_000, {"Content-Type": "application/x-www-form-urlencoded"}
    for path in ("/api/games", "/challenges"):
        for content in (large, iter([large[:9000], large[9000:]])):
            reply = client.post(path, content=content, headers=form)
            assert (reply.status_code, "16 KB" in reply.text) == (413, True)
    assert client.post("/new", data={"pasted": "word\n" * 4000}).status_code == 200
    reply = client.post("/new", files={"file": ("big.txt", b"word\n" * 300_000)})
    assert (reply.status_code, "1 MB" in reply.text) == (413, True)


def test_one_player_is_slowed_and_the_rest_of_the_school_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(guards, "PLAYER_RATE", rates.Rate(3, 1e-6))
    monkeypatch.setattr(guards, "ADDRESS_RATE", rates.Rate(6, 1e-6))
    app = create_app(Config(f"sqlite:///{tmp_path / 'web.db'}"))
    flooder = TestClient(app)
    replies = [flooder.get("/help") for _ in range(10)]
    assert [reply.status_code for reply in replies] == [200] * 4 + [429] * 6
    assert "each player" in replies[-1].json()["detail"]
    assert replies[-1].headers["retry-after"] == "1"
    assert [TestClient(app).get("/help").status_code for _ in range(3)] == [200, 200, 429]
    assert TestClient(app, client=("192.0.2.9", 1)).get("/help").status_code == 200


def test_the_rates_leave_room_for_350_pupils_and_forget_old_keys(monkeypatch):
    address, now = rates.RateLimit(rates.ADDRESS_RATE, most_keys=5), [0.0]
    monkeypatch.setattr(rates.time, "monotonic", lambda: now[0])
    for second in range(30):
        now[0] = second
        assert all(address.allows("school") for _ in range(2 * 350))
    assert not all(address.allows("school") for _ in range(10_000))
    assert all(address.allows(str(key)) for key in range(5))
    assert address.allows("school")


def test_slow_jobs_run_one_for_each_player_and_are_refused_when_full():
    async def crowd():
        slow, gate, running = SlowJobs(threads=3, places=4, places_each=2), threading.Event(), []

        def job(player):
            return asyncio.create_task(
                slow.run(player, lambda: (running.append(player), gate.wait(60)))
            )

        jobs = [job("ann"), job("ann"), job("ann"), job("bob"), job("cy"), job("dee")]
        while len(running) < 3:
            await asyncio.sleep(0.001)
        first = sorted(running)
        gate.set()
        results = await asyncio.gather(*jobs, return_exceptions=True)
        return first, [r.status_code if isinstance(r, HTTPException) else 200 for r in results]

    assert asyncio.run(crowd()) == (["ann", "bob", "cy"], [200, 200, 429, 200, 200, 503])


@pytest.mark.parametrize("slow", ["hint", "thinking host"])
def test_moves_go_on_while_slow_work_fills_its_threads(client, monkeypatch, slow):
    gate, begun = threading.Event(), threading.Semaphore(0)

    def stuck(usual):
        return lambda *a, **k: (begun.release(), gate.wait(60), usual(*a, **k))[-1]

    monkeypatch.setattr(api, "first_hint", stuck(api.first_hint))
    monkeypatch.setattr(hosts.EvilHost, "answer", stuck(hosts.EvilHost.answer))
    monkeypatch.setattr(moves, "_QUICK_HOSTS", ("honest",))

    def ask(number):
        player = {"Cookie": f"wordsleuth={number:043}"}
        address = "/api/games/" + client.post("/api/games", json=NEW, headers=player).json()["id"]
        if slow == "hint":
            return client.get(f"{address}/hint", headers=player)
        return client.post(f"{address}/guesses", json={"guess": "e", "turn": 0}, headers=player)

    with client, ThreadPoolExecutor(45) as threads:  # more than the server has for moves
        waiting = [threads.submit(ask, number) for number in range(45)]
        assert begun.acquire(timeout=60)
        game = client.post("/api/games", json={"game": "hangman"}).json()
        move = client.post(f"/api/games/{game['id']}/guesses", json={"guess": "e", "turn": 0})
        assert (move.status_code, any(each.done() for each in waiting)) == (200, False)
        gate.set()
        assert {each.result().status_code for each in waiting} == {200}


@pytest.mark.parametrize("search", ["move", "api review", "review page"])
def test_hints_go_on_while_searches_take_long(client, monkeypatch, search):
    gate, begun = threading.Event(), threading.Semaphore(0)

    def compiling(*_, **__):
        begun.release()
        gate.wait(60)
        raise InputError("Enough.")

    monkeypatch.setattr(DiabolicalHost, "answer", compiling)
    monkeypatch.setattr(api, "review", compiling)
    monkeypatch.setattr(reviews, "review", compiling)

    def ask(number):
        player, new = {"Cookie": f"wordsleuth={number:043}"}, NEW | {"host": "diabolical"}
        game = "/games/" + client.post("/api/games", json=new, headers=player).json()["id"]
        if search == "move":
            return client.post(
                f"/api{game}/guesses", json={"guess": "e", "turn": 0}, headers=player
            )
        client.post(f"/api{game}/give-up", headers=player)
        root = "/api" if search == "api review" else ""
        return client.get(f"{root}{game}/review?exact=1", headers=player)

    with client, ThreadPoolExecutor(2) as threads:
        waiting = [threads.submit(ask, number) for number in range(2)]
        assert all(begun.acquire(timeout=60) for _ in waiting)
        game = client.post("/api/games", json=NEW).json()
        hint = client.get(f"/api/games/{game['id']}/hint")
        assert (hint.status_code, any(each.done() for each in waiting)) == (200, False)
        gate.set()


def test_a_fault_shows_no_traceback(new_client, monkeypatch):
    monkeypatch.setattr(api, "player_statistics", lambda *_: 1 / 0)
    reply = new_client(raise_server_exceptions=False).get("/api/statistics")
    assert (reply.status_code, "Zero" in reply.text, list(reply.json())) == (500, False, ["detail"])
