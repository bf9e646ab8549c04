"""Moves a second of `wordsleuth serve`, beside a bare FastAPI route that commits one row.

    python benchmarks/web_load.py [sqlite] [postgresql] [--moves N]

200 players at once play all three games through the API, against the honest and the evil host, on
loopback and on a throw-away database. Starting a game takes time but counts as no move. Both
servers have one worker and take turns, so that whatever else the machine does falls on both.
"""

import argparse
import asyncio
import contextlib
import json
import os
import random
import re
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

PLAYERS, ROUNDS, REVIEWERS = 200, 10, 8
MOVES = {"sqlite": 100_000, "postgresql": 30_000}


def bare_app():
    """The baseline: the same server, database and settings, and one transaction for a request."""
    import sqlalchemy as sa
    from fastapi import FastAPI

    from wordsleuth._store.database import Database

    app, database = FastAPI(), Database()
    table = sa.Table("bare", sa.MetaData(), sa.Column("text", sa.Text))
    with database.writing() as connection:
        table.create(connection)
    insert = table.insert()

    @app.post("/row")
    def add_row():
        with database.writing() as connection:
            connection.execute(insert, {"text": "move"})
        return {"ok": True}

    return app


class Connection:
    """The least HTTP client that will do, so that the servers get the processor."""

    def __init__(self, port):
        self.port, self.cookie = port, b""

    async def __aenter__(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)

    async def __aexit__(self, *_):
        self.writer.close()

    async def ask(self, path, content=None):
        body = b"" if content is None else json.dumps(content).encode()
        self.writer.write(
            b"%s %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Content-Length: %d\r\n%s\r\n%s"
            % (b"POST" if body else b"GET", path.encode(), len(body), self.cookie, body)
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        reply = await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        if not self.cookie and (cookie := re.search(rb"set-cookie: ([^;]+)", head)):
            self.cookie = b"Cookie: %s\r\n" % cookie[1]
        if head[9:10] != b"2":
            sys.exit(f"Error: {path} answered {head[9:12].decode()} {reply.decode()}")
        return json.loads(reply)


class BarePlayer(Connection):
    async def get_ready(self):
        pass

    async def move(self):
        await self.ask("/row", {"guess": "e", "turn": 0})


class Player(Connection):
    def __init__(self, port, seed, words):
        super().__init__(port)
        self.lot, self.words, self.game = random.Random(seed), words, {"status": None}

    async def get_ready(self):
        if self.game["status"] != "playing":
            name = self.lot.choice(["hangman", "jotto", "wordle"])
            host = self.lot.choice(["honest", "evil"])
            self.game = await self.ask("/api/games", {"game": name, "host": host})
            is_hangman = name == "hangman"
            self.plan = (
                "eaiorstnlcudpmhgbfywkvxzjq" if is_hangman else self.lot.sample(self.words, 15)
            )

    async def move(self):
        turn = len(self.game["turns"])
        move = {"guess": self.plan[turn], "turn": turn}
        self.game = await self.ask(f"/api/games/{self.game['id']}/guesses", move)
        if len(self.game["turns"]) != turn + 1:
            sys.exit(f"Error: turn {turn} was not counted once.")

    async def review_for_ever(self):
        async with self:
            while True:
                await self.get_ready()
                while self.game["status"] == "playing":
                    await self.move()
                await self.ask(f"/api/games/{self.game['id']}/review")


@dataclass
class Side:
    """One server, its players, and what was measured in each round."""

    process: psutil.Process
    players: list
    rates: list = field(default_factory=list)
    cpu: list = field(default_factory=list)
    megabytes: list = field(default_factory=list)
    waits: list = field(default_factory=list)

    async def round(self, moves):
        tickets = iter(range(moves))

        async def play(player):
            async with player:
                for _ in tickets:
                    await player.get_ready()
                    sent = time.perf_counter()
                    await player.move()
                    self.waits.append(time.perf_counter() - sent)

        began, used = time.perf_counter(), sum(self.process.cpu_times()[:2])
        await asyncio.gather(*map(play, self.players))
        self.rates.append(moves / (time.perf_counter() - began))
        self.cpu.append((sum(self.process.cpu_times()[:2]) - used) / moves)
        self.megabytes.append(self.process.memory_info().rss / 1e6)

    def afresh(self, players=PLAYERS):
        return Side(self.process, self.players[:players])

    def __str__(self):
        rate, cpu = statistics.median(self.rates), 1000 * statistics.median(self.cpu)
        return f"{rate:,.0f} a second, {cpu:.2f} ms of server CPU each, {self.percentiles}"

    @property
    def percentiles(self):
        cuts = statistics.quantiles(self.waits, n=100)
        return f"p50 {1000 * cuts[49]:.0f} ms, p99 {1000 * cuts[98]:.0f} ms"


async def compare(server, baseline, moves):
    from wordsleuth._words.sources import built_in

    words = list(built_in().secrets(5))
    players = [Player(server.port, seed, words) for seed in range(PLAYERS + REVIEWERS)]
    ours = Side(psutil.Process(server.process.pid), players)
    bare = Side(psutil.Process(baseline.process.pid), [BarePlayer(baseline.port) for _ in players])
    for side in (ours, bare):
        await side.afresh().round(3000)  # loads the word lists and fills the caches
    ours, bare = ours.afresh(), bare.afresh()
    for _ in range(ROUNDS):
        await bare.round(min(1500, moves // ROUNDS))
        await ours.round(moves // ROUNDS)
    ratios = sorted(own / other for own, other in zip(ours.rates, bare.rates, strict=True))
    print(f"  bare route  {bare}\n  moves       {ours}, no errors in {len(ours.waits):,}")
    print(
        f"  ratio       {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f});"
        f" by CPU {statistics.median(bare.cpu) / statistics.median(ours.cpu):.2f}"
    )
    print(f"  memory      {' '.join(f'{size:.0f}' for size in ours.megabytes)} MB after each round")

    calm, busy = ours.afresh(10), ours.afresh(10)
    await calm.round(500)
    reviewing = [asyncio.create_task(player.review_for_ever()) for player in players[PLAYERS:]]
    await busy.round(500)
    for task in reviewing:
        task.cancel()
    print(f"  10 players  {calm.percentiles}; beside {REVIEWERS} who review: {busy.percentiles}")


@contextlib.contextmanager
def database(kind):
    if kind == "sqlite":
        # Not the system's temporary folder, which may be held in memory and make commits free.
        with tempfile.TemporaryDirectory(dir=Path.home()) as folder:
            yield f"sqlite:///{folder}/load.db"
        return
    from postgres import Postgres

    postgres = Postgres()
    postgres.start()
    try:
        yield postgres.new_database()
    finally:
        postgres.remove()


def main():
    from serving import Server

    class Baseline(Server):
        command = ("-m", "uvicorn", "--factory", "web_load:bare_app", "--log-level", "warning")

    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("databases", nargs="*", help="sqlite, postgresql or, by default, both")
    parser.add_argument("--moves", type=int, help="on each database; by default 100,000 and 30,000")
    options = parser.parse_args()
    if not set(options.databases) <= set(MOVES) or (options.moves or 3000) < 3000:
        parser.error("choose sqlite or postgresql, and at least 3000 moves")
    for kind in options.databases or MOVES:
        print(f"{kind}, {PLAYERS} players, load average {psutil.getloadavg()[0]:.1f}", flush=True)
        with (
            database(kind) as url,
            Server(url, "--rate-limit", "off") as server,
            Baseline(url, "--app-dir", os.fspath(Path(__file__).parent)) as baseline,
        ):
            asyncio.run(compare(server, baseline, options.moves or MOVES[kind]))


if __name__ == "__main__":
    main()
