"""The one thread that does the pages' slow work, and the input that waits for it."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from wordsleuth._errors import WordsleuthError
from wordsleuth._text import for_forms, say, sentences
from wordsleuth._tui.drawing import BAD

T = TypeVar("T")
Action = Callable[[], None]
Then = Callable[[T], None] | None
Tell = Callable[..., None]
"""Shows a message, in a style if one follows."""
_PATIENCE_AT_EXIT, _TIME_TO_READ = 2.0, 3.0


class Task(NamedTuple):
    """Work for the thread, and what the UI thread does with its result."""

    work: Callable[[], Any]
    then: Then[Any]
    tell: Tell
    label: str
    holds_input: bool


class Worker:
    """Does tasks off the UI thread, in the order and the locale in which they were asked."""

    def __init__(self, post: Callable[[Action], object], teller: Callable[[], Tell]) -> None:
        """Take ways to run an action on the UI thread, and to find where messages go just now."""
        self.tasks: deque[Task] = deque()
        self.busy_since = 0.0
        self.notices: list[str] = []
        """Why the present task is slow, if it has said."""
        self._post, self._teller = post, teller
        self._held: deque[Action] = deque()
        self._queue: SimpleQueue[Task | None] = SimpleQueue()
        # A daemon, unlike an executor's thread, cannot keep a player who has quit waiting.
        self.thread = threading.Thread(target=self._work, name="wordsleuth", daemon=True)

    @property
    def is_holding(self) -> bool:
        """Whether input is waiting for a task that will change what it means."""
        return any(task.holds_input for task in self.tasks)

    def run(
        self, work: Callable[[], T], then: Then[T] = None, label: str = "", hold: bool = False
    ) -> None:
        """Do `work` off the UI thread, `then` use its result. With `hold`, input waits for that."""
        if not self.tasks:
            self.busy_since = time.monotonic()
        in_context = partial(copy_context().run, work)
        self.tasks.append(Task(in_context, then, self._teller(), label, hold))
        self._queue.put(self.tasks[-1])

    def take(self, *inputs: Action) -> None:
        """Act on keys, clicks and pastes in their order, as soon as no task holds them."""
        self._held += inputs
        while self._held and not self.is_holding:
            with reporting(self._teller()):
                self._held.popleft()()

    def notice(self, text: str) -> None:
        """Tell the player, from within a task's work, what is going on."""
        self._post(partial(self.notices.append, text))

    def stop(self) -> None:
        """Give the moves already typed a moment to be saved."""
        self._queue.put(None)
        if self.thread.is_alive():
            self.thread.join(_PATIENCE_AT_EXIT)

    def _work(self) -> None:
        while task := self._queue.get():
            outcome: Future[Any] = Future()
            try:
                outcome.set_result(task.work())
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
        self.take()


@contextmanager
def reporting(tell: Tell) -> Iterator[None]:
    """Turn what bad input, the disk or a broken game raises within a block into a message."""
    try:
        yield
    except (WordsleuthError, OSError) as error:
        tell(for_forms(error), BAD)
    except MemoryError:
        tell(say("There is not enough memory for that."), BAD)
