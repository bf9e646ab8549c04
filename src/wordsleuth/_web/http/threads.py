"""Which threads do what, so that no kind of work holds up another."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

import anyio
from fastapi import HTTPException, Request

_T = TypeVar("_T")
_RETRY = {"Retry-After": "5"}


@dataclass
class _Asker:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    jobs: int = 0


class SlowJobs:
    """Runs slow jobs on a few threads, in order, and one at a time for each player."""

    def __init__(self, threads: int = 2, places: int = 400, places_each: int = 4) -> None:
        """Take the number of threads, and how many jobs may be waiting: in all, and each."""
        self._threads = anyio.CapacityLimiter(threads)
        self._places, self._places_each = places, places_each
        self._askers: dict[str, _Asker] = {}
        self._jobs = 0

    async def run(self, player: str, job: Callable[[], _T]) -> _T:
        """Return what `job` returns, or refuse at once if there is no place for it."""
        asker = self._askers.get(player) or _Asker()
        if asker.jobs >= self._places_each:
            message = f"You have {asker.jobs} slow requests waiting, which is the limit."
            raise HTTPException(429, message, _RETRY)
        if self._jobs >= self._places:
            message = f"The server has {self._jobs} slow requests waiting. Try again shortly."
            raise HTTPException(503, message, _RETRY)
        self._askers[player] = asker
        asker.jobs += 1
        self._jobs += 1
        try:
            async with asker.turn:
                return await anyio.to_thread.run_sync(job, limiter=self._threads)
        finally:
            self._jobs -= 1
            asker.jobs -= 1
            if not asker.jobs:
                del self._askers[player]


def new_lines(is_sqlite: bool) -> dict[str, anyio.CapacityLimiter]:
    """Return the threads of `in_line`.

    Whole classes ask in the same instant, and many threads would only fight for the interpreter.
    A move on PostgreSQL, though, mostly waits for its replies.
    """
    threads = {"moves": 1 if is_sqlite else 3, "boards": 1, "screens": 1}
    return {line: anyio.CapacityLimiter(number) for line, number in threads.items()}


async def in_line(
    request: Request, line: Literal["moves", "boards", "screens"], job: Callable[[], _T]
) -> _T:
    """Return what a class room's quick `job` returns, having run it in its turn.

    Pupils' `boards` are drawn apart, so that a guess passes them on its way through `moves` to the
    teachers' `screens`.
    """
    return await anyio.to_thread.run_sync(job, limiter=request.app.state.lines[line])
