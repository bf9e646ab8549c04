"""The one thread that does the pages' slow work, in the order in which it was asked."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import Context, copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple

from wordsleuth._errors import WordsleuthError
from wordsleuth._text import for_forms, say, sentences
from wordsleuth._tui.drawing import BAD

Action = Callable[[], None]
Tell = Callable[..., None]
"""Shows a message, in a style if one follows."""
_PATIENCE_AT_EXIT, _TIME_TO_READ = 2.0, 3.0


class Task(NamedTuple):
    """Work for the thread, and what the UI thread does with its result."""

    work: Callable[[], Any]
    then: Callable[[Any], None] | None
    tell: Tell
    label: str
    holds_input: bool


class Worker:
    """Does tasks off the UI thread, each in the locale of whoever added it."""

    def __init__(self, post: Callable[[Action], object], on_done: Action) -> None:
        """Take a way to run an action on the UI thread, and one to run there after each task."""
        self.tasks: deque[Task] = deque()
        self.busy_since = 0.0
        self.notices: list[str] = []
        """Why the present task is slow, if it has said."""
        self._post, self._on_done = post, on_done
        self._queue: SimpleQueue[tuple[Context, Task] | None] = SimpleQueue()
        # A daemon, unlike an executor's thread, cannot keep a player who has quit waiting.
        self.thread = threading.Thread(target=self._work, name="wordsleuth", daemon=True)

    def add(self, task: Task) -> None:
        """Do `task` after those added before."""
        if not self.tasks:
            self.busy_since = time.monotonic()
        self.tasks.append(task)
        self._queue.put((copy_context(), task))

    def notice(self, text: str) -> None:
        """Tell the player, from within a task's work, what is going on."""
        self._post(partial(self.notices.append, text))

    def stop(self) -> None:
        """Give the moves already typed a moment to be saved."""
        self._queue.put(None)
        if self.thread.is_alive():
            self.thread.join(_PATIENCE_AT_EXIT)

    def _work(self) -> None:
        for context, task in iter(self._queue.get, None):
            outcome: Future[Any] = Future()
            try:
                outcome.set_result(context.run(task.work))
            except Exception as error:
                outcome.set_exception(error)
            self._post(partial(self._finish, outcome))

    def _finish(self, outcome: Future[Any]) -> None:
        task, started, self.busy_since = self.tasks.popleft(), self.busy_since, time.monotonic()
        with reporting(task.tell):
            result = outcome.result()
            if task.then:
                task.then(result)
            if self.notices and self.busy_since - started < _TIME_TO_READ:
                task.tell(sentences(*self.notices))
        self.notices.clear()
        self._on_done()


@contextmanager
def reporting(tell: Tell) -> Iterator[None]:
    """Turn what bad input, the disk or a broken game raises within a block into a message."""
    try:
        yield
    except (WordsleuthError, OSError) as error:
        tell(for_forms(error), BAD)
    except MemoryError:
        tell(say("There is not enough memory for that."), BAD)
