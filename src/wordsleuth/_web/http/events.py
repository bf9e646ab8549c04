"""Server-sent events: a counter that tells a page when to fetch itself again.

One task in each worker asks the database about every followed room and duel at once. An idle
stream therefore holds neither a thread nor a connection, and sees what other workers have stored.
"""

import asyncio
import contextlib
import signal
from collections import Counter
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from functools import partial

import anyio
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import ServerSentEvent

from wordsleuth._errors import NotFound, StoreError
from wordsleuth._service.games import Games
from wordsleuth._store.changes import Topic, counters
from wordsleuth._web.http.visit import Visitor

SECONDS_BETWEEN_LOOKS = 0.15
STREAMS_EACH, STREAMS_IN_ALL = 2, 2000
"""Past these, a stream ends after one event, and its browser asks again in a moment. A browser
has only six connections to a host, and must keep some for moves."""
Events = AsyncIterator[ServerSentEvent]
_GONE = ServerSentEvent(raw_data="gone")


@dataclass
class _Channel:
    counter: int | None
    """None once the room or duel is no more."""
    listeners: set[asyncio.Event] = field(default_factory=set)


class Watch:
    """One worker's open streams. Use it from the event loop alone."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._channels: dict[Topic, _Channel] = {}
        self._streams: Counter[str] = Counter()
        self._task: asyncio.Task[None] | None = None
        # A thread of its own, so that it never queues behind moves.
        self._thread = anyio.CapacityLimiter(1)

    async def follow(self, player: str, topic: Topic, counter: int) -> Events:
        """Give a topic's present `counter` as an event, and then each higher one."""
        yield ServerSentEvent(raw_data=str(counter), retry=700)
        if self._streams[player] >= STREAMS_EACH or self._streams.total() >= STREAMS_IN_ALL:
            return
        channel, woken = self._channels.setdefault(topic, _Channel(counter)), asyncio.Event()
        channel.listeners.add(woken)
        self._streams[player] += 1
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._look())
        try:
            while not _is_stopping():
                woken.clear()
                if channel.counter is None:
                    yield _GONE
                    return
                if channel.counter > counter:
                    counter = channel.counter
                    yield ServerSentEvent(raw_data=str(counter))
                await woken.wait()
        finally:
            self._streams -= Counter([player])
            channel.listeners.remove(woken)
            if not channel.listeners:
                del self._channels[topic]

    async def _look(self) -> None:
        while self._channels:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            channels = dict(self._channels)
            found = {topic: channel.counter for topic, channel in channels.items()}
            if not (is_stopping := _is_stopping()):
                with contextlib.suppress(StoreError):  # the streams outlast an outage
                    asking = partial(self._games.database.read, counters, channels)
                    found = {**await anyio.to_thread.run_sync(asking, limiter=self._thread)}
            for topic, channel in channels.items():
                if is_stopping or found.get(topic) != channel.counter:
                    channel.counter = found.get(topic)
                    for listener in channel.listeners:
                        listener.set()


def _is_stopping() -> bool:
    """Uvicorn waits for open replies before it tells the app to stop, so ask its signal handler."""
    server = getattr(signal.getsignal(signal.SIGTERM), "__self__", None)
    return bool(getattr(server, "should_exit", False))


async def events(visit: Visitor, topic: Topic, counter: Callable[[], int]) -> Events:
    """Give a topic's events. `counter` raises `NotFound` for whoever may not follow it."""
    try:
        first = await run_in_threadpool(counter)
    except (NotFound, StoreError) as error:
        # After an error status, a browser would never ask again, and would not learn why.
        yield _GONE if isinstance(error, NotFound) else ServerSentEvent(retry=3000)
        return
    async for event in visit.request.app.state.watch.follow(visit.player, topic, first):
        yield event
