"""The server as a process: crashes, outages, workers and its options."""

import contextlib
import itertools
import re
import signal
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from serving import PATIENCE, Server
from visiting import Form

from wordsleuth._web.http.addresses import reachable


def test_killing_the_workers_under_load_loses_no_acknowledged_move(database_url):
    acknowledged, counted = {}, threading.Semaphore(0)

    def play(client):
        with contextlib.suppress(httpx.TransportError):
            while True:
                new = {"game": "hangman", "host": "evil", "length": 4}
                game = client.post("/api/games", json=new).json()
                while game["status"] == "playing":
                    turn = len(game["turns"])
                    move = {"guess": "zqxjkvwfybhgmpudclsntoirae"[turn], "turn": turn}
                    game = client.post(f"/api/games/{game['id']}/guesses", json=move).json()
                    acknowledged[game["id"]] = client, game["turns"]
                    counted.release()

    server = Server(database_url, "--rate-limit", "off", "--workers", "2")
    with ThreadPoolExecutor(12) as threads:
        with server:
            players = [threads.submit(play, server.client()) for _ in range(12)]
            assert all(counted.acquire(timeout=PATIENCE) for _ in range(150))
        for player in players:
            player.result()
    server.options = ("--rate-limit", "off")
    with server:
        for game_id, (client, turns) in acknowledged.items():
            assert client.get(f"/api/games/{game_id}").json()["turns"][: len(turns)] == turns


def test_killing_the_workers_loses_no_acknowledged_list_edit_or_move_in_a_room(database_url):
    words = ["".join(letters) for letters in itertools.product("bcdfg", "aeiou", "lmnpr", "stz")]
    edits, moves, counted, moved = [], {}, threading.Semaphore(0), threading.Semaphore(0)

    def add_rows(own):
        with contextlib.suppress(httpx.TransportError):
            for word in own:
                row = {"row": word, "row_word": word, "row_hint": ""}
                assert teacher.post(path, data=row, follow_redirects=False).status_code == 303
                edits.append(word), counted.release()

    def play(pupil):
        with contextlib.suppress(httpx.TransportError):
            room = pupil.post("/join", data={"code": code, "name": "Ada"}).url.path
            for turn, letter in enumerate("abcdfghijklmnpqsuvwxyz"):
                pupil.post(room, data={"word": 1, "turn": turn, "guess": letter}).raise_for_status()
                moves[pupil] = room, turn + 1
                moved.release()

    server = Server(database_url, "--rate-limit", "off", "--workers", "2")
    with ThreadPoolExecutor(7) as threads:
        with server:
            teacher = server.client(follow_redirects=True)
            path = teacher.post("/lists", data={"pasted": "otter"}).url.path
            form = teacher.get(f"/rooms/new?list={path[7:]}&pace=practice&limit=30")
            code = re.search('id="code">([^<]*)', Form(form, "/rooms/new").send(teacher).text)[1]
            jobs = [threads.submit(add_rows, words[start::3]) for start in range(3)]
            jobs += [threads.submit(play, server.client(follow_redirects=True)) for _ in range(4)]
            assert all(each.acquire(timeout=PATIENCE) for each in [counted, moved] * 20)
        for job in jobs:
            job.result()
    server.options = ("--rate-limit", "off")
    with server:
        kept = teacher.get(f"{path}/export.json").json()["words"]
        assert set(edits) <= {entry["word"] for entry in kept}
        assert moves
        for pupil, (room, turns) in moves.items():
            assert int(re.search(r'name="turn" value="(\d+)', pupil.get(room).text)[1]) >= turns


def test_an_outage_gives_503_and_ends_by_itself(postgres):
    from fastapi.testclient import TestClient

    from wordsleuth._web.app import create_app
    from wordsleuth._web.config import Config

    with TestClient(create_app(Config(postgres.new_database()))) as client:
        address = "/api/games/" + client.post("/api/games", json={"game": "hangman"}).json()["id"]

        def ask():
            move = client.post(f"{address}/guesses", json={"guess": "e", "turn": 0})
            return [move, client.get("/healthz"), client.get("/"), client.get(address)]

        with postgres.outage():
            during = ask()
        after = ask()
    assert [reply.status_code for reply in during + after] == [503] * 4 + [200] * 4
    assert "127.0.0.1" not in during[0].json()["detail"]
    assert len(after[-1].json()["turns"]) == 1


def test_forwarded_headers_count_only_from_a_named_proxy(server, tmp_path):
    def is_secure(server):
        reply = server.client().get("/help", headers={"X-Forwarded-Proto": "https"})
        return "Secure" in reply.headers["set-cookie"]

    assert not is_secure(server)
    options = "--proxy", "127.0.0.0/8", "--public-url", "https://words.example/"
    with Server(f"sqlite:///{tmp_path / 'web.db'}", *options) as behind:
        assert is_secure(behind)
        made = behind.client(follow_redirects=True).post(
            "/challenges", data={"secret": "otter"}, headers={"Origin": "https://words.example"}
        )
    assert "https://words.example/challenges/" in made.text


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit, nor signal")
def test_it_takes_a_class_of_connections_and_stops_cleanly_amid_a_request(tmp_path, capfd):
    server = Server(f"sqlite:///{tmp_path / 'web.db'}")
    limit = "r.setrlimit(r.RLIMIT_NOFILE, (64, r.getrlimit(r.RLIMIT_NOFILE)[1]))"
    start = "from wordsleuth._cli import main; main()"
    server.command = ("-c", f"import resource as r; {limit}; {start}", "serve")
    with server, contextlib.ExitStack() as stack:
        for _ in range(100):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        line.settimeout(PATIENCE)
        head = "POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\nExpect: 100-continue"
        line.sendall(f"{head}\r\n\r\n".encode())
        assert b"100 Continue" in line.recv(100)
        server.process.send_signal(signal.SIGINT)
        server.process.wait(PATIENCE)
    assert "Traceback" not in capfd.readouterr().err
    assert [path.name for path in tmp_path.glob("web.db*")] == ["web.db"]  # all of it is in there


def test_it_listens_on_loopback_unless_told_otherwise(server):
    import psutil

    sockets = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]
    assert reachable("::1", 80) == ["http://[::1]:80"]
    assert reachable("0.0.0.0", 80)[-1] == "http://localhost:80"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--port {taken}", "Cannot listen"),
        ("--port 70000", "70000"),
        ("--workers 0", "--workers"),
        ("--rate-limit maybe", "maybe"),
        ("--proxy *", '"*"'),
        ("--public-url words.example", '"words.example"'),
        ("--public-url https://words.example/games", "/games"),
    ],
)
def test_bad_options_get_one_line(run, options, cause):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, error = run("serve " + options.format(taken=taken.getsockname()[1]))
    assert (status, error.count("\n"), cause in error) == (2, 1, True)
