import asyncio
import contextlib
import re
import signal
import sys

import pytest
from serving import PATIENCE, Server

from wordsleuth._errors import StoreError
from wordsleuth._service import duels
from wordsleuth._service.games import Games
from wordsleuth._store.changes import Topic, counters
from wordsleuth._store.database import Database
from wordsleuth._web.http import events


@pytest.fixture
def workers(database_url, monkeypatch):
    """Two workers' games in one database."""
    monkeypatch.setattr(events, "SECONDS_BETWEEN_LOOKS", 0.001)
    workers = [Games(Database(database_url)) for _ in range(2)]
    yield workers
    for games in workers:
        games.database.close()


def test_a_stream_sees_another_workers_changes_and_outlasts_an_outage(workers, monkeypatch):
    here, there = workers
    duel_id, outages = duels.invite(there, "ada", "", "crane"), [StoreError("Down.")] * 3
    topic = Topic("duel", duel_id)

    def unsteady(*asked):
        if outages:
            raise outages.pop()
        return counters(*asked)

    async def follow():
        watch = events.Watch(here)
        stream = watch.follow("ada", topic, 0)
        assert (await anext(stream)).raw_data == "0"
        duels.accept(there, "ben", duel_id, "", "moist")
        assert (await anext(stream)).raw_data == "1"
        missing = watch.follow("ben", Topic("pupil", "deleted"), 0)
        assert [event.raw_data async for event in missing] == ["0", "gone"]
        await stream.aclose()

    monkeypatch.setattr(events, "counters", unsteady)
    asyncio.run(asyncio.wait_for(follow(), PATIENCE))
    assert not outages


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_streams_leave_connections_for_moves_and_let_the_server_stop(tmp_path, capfd):
    server = Server(f"sqlite:///{tmp_path / 'web.db'}", "--rate-limit", "off")
    with server, server.client() as ada, server.client() as ben, contextlib.ExitStack() as stack:
        path = ada.post("/duels", data={"word": "crane"}).headers["location"]
        ben.post(f"{path}/accept", data={"word": "moist"})

        def numbers(player):
            reply = stack.enter_context(player.stream("GET", f"{path}/events"))
            found = (re.fullmatch(r"data: (\d+)", line) for line in reply.iter_lines())
            return reply, (int(each[1]) for each in found if each)

        (closing, first), (_, second) = numbers(ada), numbers(ada)
        assert [next(first), next(second)] == [1, 1]
        assert list(numbers(ada)[1]) == [1]  # a third tab is told to ask again
        closing.close()
        ben.post(path, data={"guess": "fruit"})
        assert next(second) == 2
        _, third = numbers(ada)
        assert next(third) == 2
        ada.post(path, data={"guess": "house"})
        assert [next(second), next(third)] == [3, 3]

        server.process.send_signal(signal.SIGINT)
        assert list(second) == list(third) == []  # a stream that was cut off would raise
        server.process.wait(PATIENCE)
    assert capfd.readouterr().err == ""
