"""Which threads do what, so that no kind of work holds up another."""

import asyncio
from collections.abc import Callable
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

import anyio
from fastapi import HTTPException, Request

from wordsleuth._text import say

_T = TypeVar("_T")
_RETRY = {"Retry-After": "5"}


class SlowJobs:
    """Runs slow jobs on a few threads, in order, and one at a time for each player."""

    def __init__(self, threads: int = 2, places: int = 400, places_each: int = 4) -> None:
        """Take the number of threads, and how many jobs may be waiting: in all, and each."""
        self._threads = anyio.CapacityLimiter(threads)
        self._places, self._places_each = places, places_each
        self._waiting: list[str] = []  # the player of each job
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def run(self, player: str, job: Callable[[], _T]) -> _T:
        """Return what `job` returns, or refuse at once if there is no place for it."""
        if self._waiting.count(player) >= self._places_each:
            message = say("Your slow requests are at the limit of {most}.", most=self._places_each)
            raise HTTPException(429, message, _RETRY)
        if len(self._waiting) >= self._places:
            message = say("The server has too many slow requests waiting. Try again shortly.")
            raise HTTPException(503, message, _RETRY)
        self._waiting.append(player)
        try:
            async with self._turns.setdefault(player, asyncio.Lock()):
                return await anyio.to_thread.run_sync(job, limiter=self._threads)
        finally:
            self._waiting.remove(player)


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
