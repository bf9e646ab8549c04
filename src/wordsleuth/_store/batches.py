"""Group commit: small writes that wait at the same time share a transaction, and its disk flush."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import copy_context
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

_T = TypeVar("_T")
_Write = tuple[Callable[[sa.Connection], Any], Future[Any]]
_LARGEST = 100


class Batches:
    """Runs writes in order on one thread. None is reported done before it is committed."""

    def __init__(self, transaction: Callable[[], AbstractContextManager[sa.Connection]]) -> None:
        self._transaction = transaction
        self._waiting: deque[_Write] = deque()
        self._thread = ThreadPoolExecutor(1, "commits")

    def submit(self, write: Callable[[sa.Connection], _T]) -> Future[_T]:
        """Return the future result of `write`, which is run again if its transaction fails."""
        future: Future[_T] = Future()
        future.set_running_or_notify_cancel()
        self._waiting.append((write, future))
        self._thread.submit(copy_context().run, self._drain)  # errors speak the caller's language
        return future

    def _drain(self) -> None:
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _LARGEST))]
        if not batch or (len(batch) > 1 and not self._commit(batch)):
            return
        # Alone, one write's fault fails no other. In an outage, though, each would wait its turn.
        outage = None
        for write in batch:
            if error := outage or self._commit([write]):
                write[1].set_exception(error)
                outage = error if isinstance(error.__cause__, OperationalError) else None

    def _commit(self, batch: list[_Write]) -> Exception | None:
        try:
            with self._transaction() as connection:
                results = [write(connection) for write, _ in batch]
        except Exception as error:
            return error
        for (_, future), result in zip(batch, results, strict=True):
            future.set_result(result)
        return None
