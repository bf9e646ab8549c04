"""An event loop for Windows that outlives a connection which fails as it is accepted.

Python's own closes the listening socket for good when, say, a phone drops off the Wi-Fi just then.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

_T = TypeVar("_T")
_PAUSE = 0.01


async def accept_patiently(
    accept: Callable[[socket.socket], Awaitable[_T]], on: socket.socket
) -> _T:
    """Return the next connection that can be accepted, for as long as the socket is open."""
    while True:
        try:
            return await accept(on)
        except OSError:
            if on.fileno() == -1:
                raise
            await asyncio.sleep(_PAUSE)


def report_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log a loop's error, unless it only says that a client has gone."""
    error = context.get("exception")
    is_failed_accept = isinstance(error, OSError) and "accept_coro" in repr(context.get("future"))
    if not (isinstance(error, ConnectionError) or is_failed_accept):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> Any:
            return asyncio.ensure_future(accept_patiently(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        """Return the loop of a server with one worker."""
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report_unless_dropped)
        return loop
