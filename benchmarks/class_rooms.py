"""Ten class rooms of 35 pupils at once, from one address, with the rate limits on.

    python benchmarks/class_rooms.py [sqlite] [postgresql] [--seconds 45] [--workers 1]

Everyone uses the pages as a browser with scripts does, on loopback and on a throw-away database.
Pupils join by the short code, one in five after mistyping it, hold an event stream open, and play
Hangman at their own pace. Each teacher follows her room on her desk and on the projector. An update
is timed from the sending of a guess that begins or ends a word to the arrival of a projector page
that shows it. Exits 1 after any error or refusal, or if an update took over a second.
"""

import argparse
import asyncio
import random
import re
import statistics
import sys
import time
from dataclasses import dataclass, field
from urllib.parse import urlencode

import psutil
from web_load import database

ROOMS, PUPILS, WORDS = 10, 35, 12
SECONDS_TO_JOIN = 10
REST = 0.3
"""The least time between two fetches of a page, as in static/follow.js."""


class Browser:
    """The least HTTP client that will do, so that the server gets the processor."""

    def __init__(self, port, cookie=""):
        self.port, self.cookie, self.line = port, cookie, None

    async def _send(self, line, path, form=None):
        body = urlencode(form or {})
        line[1].write(
            f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\nHost: school.test\r\n"
            f"Accept: text/html\r\nCookie: {self.cookie}\r\nContent-Length: {len(body)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}".encode()
        )
        head = (await line[0].readuntil(b"\r\n\r\n")).decode()
        if head[9:12] not in ("200", "303"):
            sys.exit(f"Error: {path} answered {head[9:12]}.")
        return head

    async def page(self, path, **form):
        """Get a page or post a form, follow any redirect, and return the text."""
        self.line = self.line or await asyncio.open_connection("127.0.0.1", self.port)
        head = await self._send(self.line, path, form)
        text = await self.line[0].readexactly(int(find(r"content-length: (\d+)", head)))
        self.cookie = self.cookie or find(r"set-cookie: ([^;]+)", head)
        if head[9:12] == "303":
            return await self.page(find(r"location: ([^#\r]+)", head))
        return text.decode()

    async def follow(self, text, drawn):
        """Fetch a page anew whenever its stream says so, and hand each version to `drawn`."""
        line = await asyncio.open_connection("127.0.0.1", self.port)
        await self._send(line, find(r'data-follow="([^"]+)', text))
        rest = int(find(r'data-rest="(\d+)', text)) / 1000 if "data-rest" in text else REST
        latest, has_news = 0, asyncio.Event()

        async def listen():
            nonlocal latest
            while said := await line[0].readline():
                if said.startswith(b"data: "):
                    latest = int(said[6:])
                    has_news.set()
            sys.exit("Error: a stream ended.")

        async def catch_up(text):
            while await has_news.wait():
                has_news.clear()
                if latest > int(find(r'data-seen="(\d+)', text)):
                    rested = time.perf_counter() + rest
                    drawn(text := await self.page(find(r'data-page="([^"]+)', text)))
                    await asyncio.sleep(rested - time.perf_counter())

        await asyncio.gather(listen(), catch_up(text))

    def tab(self):
        return Browser(self.port, self.cookie)


def find(pattern, text):
    if not (found := re.search(pattern, text)):
        sys.exit(f"Error: a reply lacks {pattern}")
    return found[1]


@dataclass
class Times:
    """Seconds: for a move, for the projector to show one, and for Start to reach a pupil."""

    moves: list = field(default_factory=list)
    updates: list = field(default_factory=list)
    starts: list = field(default_factory=list)


class Room:
    def __init__(self, port, seed, times, tasks):
        self.teacher, self.lot, self.times = Browser(port), random.Random(seed), times
        self.tasks, self.unshown = tasks, {}

    async def open(self, words):
        form = {"pasted": "\n".join(self.lot.sample(words, WORDS)), "hints": 1}
        checked = await self.teacher.page("/rooms/new", **form)
        form = {name: find(f'name="{name}" value="([^"]+)', checked) for name in ("list", "seen")}
        desk = await self.teacher.page("/rooms/new", hints=1, **form)
        self.code = find(r'id="code">([^<]+)', desk)
        self.path = find(r'data-page="([^"]+)/desk', desk)
        projector = await self.teacher.page(f"{self.path}/projector")
        self.tasks.create_task(self.teacher.tab().follow(desk, lambda _: None))
        self.tasks.create_task(self.teacher.tab().follow(projector, self.projected))

    def projected(self, text):
        for name, marks in re.findall(r'<bdi>(\w+)</bdi></b>\s*<span class="marks"(.*)', text):
            for word, mark in enumerate(re.findall(r'<i class="(\w*)', marks), 1):
                for event in {"": (), "playing": ("begun",)}.get(mark, ("begun", "ended")):
                    if sent := self.unshown.pop((name, word, event), None):
                        self.times.updates.append(time.perf_counter() - sent)

    async def join(self, name):
        pupil, has_board = Browser(self.teacher.port), asyncio.Event()
        await asyncio.sleep(self.lot.uniform(0, SECONDS_TO_JOIN))
        await pupil.page("/join")
        if self.lot.random() < 0.2:
            wrong = self.code[:-1] + "34"[self.code[-1] == "3"]
            find("(No room has)", await pupil.page("/join", code=wrong, name=name))
        text = await pupil.page("/join", code=self.code.lower(), name=name)
        follow = pupil.tab().follow(text, lambda text: 'id="move"' in text and has_board.set())
        self.tasks.create_task(follow)
        return name, pupil, has_board

    async def play(self, pupils, seconds, pause):
        began = time.perf_counter()
        await self.teacher.page(f"{self.path}/desk", do="start")
        await asyncio.gather(*(self.work(*pupil, began, seconds, pause) for pupil in pupils))

    async def work(self, name, pupil, has_board, began, seconds, pause):
        await has_board.wait()
        self.times.starts.append(time.perf_counter() - began)
        word, turn, letters = 1, 0, "eaiorstnlcudpmhgbfywkvxzjq"
        while word <= WORDS:
            await asyncio.sleep(self.lot.uniform(0.3, 1.7) * pause)
            if (sent := time.perf_counter()) > began + seconds:
                return
            # The projector may show this guess before its own answer is back.
            self.unshown[name, word, "ended"] = sent
            if turn == 0:
                self.unshown[name, word, "begun"] = sent
            text = await pupil.page(self.path, word=word, turn=turn, guess=letters[turn])
            self.times.moves.append(time.perf_counter() - sent)
            if int(find(r'name="turn" value="(\d+)', text)) != (turn := turn + 1):
                sys.exit("Error: a guess was not counted once.")
            if 'id="ending"' not in text:
                del self.unshown[name, word, "ended"]
                continue
            await asyncio.sleep(pause)
            await pupil.page(self.path, word=word, go_on=1)
            word, turn = word + 1, 0


async def lesson(server, seconds, pause):
    from wordsleuth._words.sources import built_in

    times, words = Times(), [word for size in range(4, 10) for word in built_in().secrets(size)]
    process = psutil.Process(server.process.pid)
    workers = [process, *process.children(recursive=True)]
    async with asyncio.timeout(seconds + 40), asyncio.TaskGroup() as tasks:
        rooms = [Room(server.port, seed, times, tasks) for seed in range(ROOMS)]
        for room in rooms:
            await room.open(words)
        classes = await asyncio.gather(
            *(asyncio.gather(*(room.join(f"P{n}") for n in range(PUPILS))) for room in rooms)
        )
        used = sum(sum(worker.cpu_times()[:2]) for worker in workers)
        began = time.perf_counter()
        # The worst case: every teacher starts in the same instant.
        await asyncio.gather(
            *(r.play(c, seconds, pause) for r, c in zip(rooms, classes, strict=True))
        )
        used = sum(sum(worker.cpu_times()[:2]) for worker in workers) - used
        share = used / (time.perf_counter() - began)
        while any(room.unshown for room in rooms):
            await asyncio.sleep(0.05)
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
    megabytes = sum(worker.memory_info().rss for worker in workers) / 1e6
    print(f"  no errors or refusals; {len(times.moves) / seconds:.0f} moves a second")
    print(f"  a move and its page     {summary(times.moves)}")
    print(f"  projector update        {summary(times.updates)}")
    print(f"  Start reaches a pupil   {summary(times.starts)}")
    print(f"  server                  {share:.0%} of a core, {megabytes:.0f} MB")
    return max(times.updates) <= 1


def summary(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    shown = {"p50": cuts[49], "p99": cuts[98], "worst": max(seconds)}
    figures = ", ".join(f"{name} {1000 * value:.0f} ms" for name, value in shown.items())
    return f"{figures} ({len(seconds):,} timed)"


def main():
    from serving import Server

    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("databases", nargs="*", help="sqlite, postgresql or, by default, both")
    parser.add_argument("--seconds", type=int, default=45, help="of play on each database")
    parser.add_argument("--pause", type=float, default=3, help="a pupil's mean seconds to think")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    if not set(options.databases) <= {"sqlite", "postgresql"}:
        parser.error("choose sqlite or postgresql")
    if not 0 < 3 * options.pause <= options.seconds <= 3600:
        parser.error("play for three pauses or more, and for an hour at most")
    is_prompt = True
    for kind in options.databases or ["sqlite", "postgresql"]:
        load = f"load average {psutil.getloadavg()[0]:.1f}"
        print(f"{kind}, {ROOMS} rooms of {PUPILS}, workers: {options.workers}, {load}", flush=True)
        with database(kind) as url, Server(url, "--workers", str(options.workers)) as server:
            try:
                is_prompt &= asyncio.run(lesson(server, options.seconds, options.pause))
            except TimeoutError:
                sys.exit("Error: the lesson did not end in time.")
    sys.exit(0 if is_prompt else "An update took over a second.")


if __name__ == "__main__":
    main()
