"""The stack of pages, and the one thread that does their slow work in the order it was asked."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

from wordsleuth._errors import WordsleuthError
from wordsleuth._text import for_forms
from wordsleuth._tui.drawing import BAD
from wordsleuth._tui.shell import preferences

if TYPE_CHECKING:
    from wordsleuth._service.local import LocalPlayer
    from wordsleuth._tui.shell.page import Page

T = TypeVar("T")
Action = Callable[[], None]
_PATIENCE_AT_EXIT, _TIME_TO_READ = 2.0, 3.0


@dataclass(frozen=True)
class Job:
    """Work for the thread, and what to do with its result."""

    page: "Page"
    work: Callable[[], Any]
    then: Callable[[Any], None]
    label: str
    holds_input: bool


class Shell:
    """Hands input to the page on top. Only `player` and a job's `work` run off the UI thread."""

    def __init__(
        self,
        post: Callable[[Action], object],
        copy: Callable[[str], None],
        leave: Action,
        player: "LocalPlayer | None" = None,
    ) -> None:
        """Take ways to run an action on the UI thread, to fill the clipboard and to quit."""
        self.copy, self.leave = copy, leave
        self.pages: list[Page] = []
        self.jobs: deque[Job] = deque()
        self.job_started = 0.0
        self.notices: list[str] = []
        """Why the present job is slow, if it has said."""
        self.preferences = preferences.load()
        self._post, self._player = post, player
        self._held: deque[Action] = deque()
        self._queue: SimpleQueue[Job | None] = SimpleQueue()
        # A daemon, unlike an executor's thread, cannot keep a player who has quit waiting.
        self._thread = threading.Thread(target=self._work, name="wordsleuth", daemon=True)

    @property
    def page(self) -> "Page":
        """The page that is showing."""
        return self.pages[-1]

    @property
    def player(self) -> "LocalPlayer":
        """The saved games. The first use loads the database's libraries, so leave it to a job."""
        if self._player is None:
            from wordsleuth._service.local import LocalPlayer

            self._player = LocalPlayer()
        return self._player

    @property
    def is_holding(self) -> bool:
        """Whether input is waiting for a job that will change what it means."""
        return any(job.holds_input for job in self.jobs)

    def start(self) -> None:
        """Start working, once the first page has been drawn."""
        self._thread.start()
        self.page.enter()

    def stop(self) -> None:
        """Give the moves already typed a moment to be saved."""
        self._queue.put(None)
        if self._thread.is_alive():
            self._thread.join(_PATIENCE_AT_EXIT)

    def open(self, page: "Page") -> None:
        """Show `page`, on top of the present one."""
        self.pages.append(page)
        page.enter()

    def replace(self, page: "Page") -> None:
        """Show `page` in place of the present one."""
        self.pages.pop()
        self.open(page)

    def back(self) -> None:
        """Return to the page before."""
        self.replace_from(len(self.pages) - 1)

    def replace_from(self, depth: int, page: "Page | None" = None) -> None:
        """Close all but the first `depth` pages, and show `page` or else the last of them."""
        self.pages[depth:] = [page] if page else []
        self.page.enter()

    def press(self, key: str) -> None:
        """Pass on a character, the name of a key, or what a click stands for."""
        self._held.append(lambda: self.page.press(key))
        self._release()

    def paste(self, text: str) -> None:
        """Pass on pasted text."""
        self._held.append(lambda: self.page.paste(text))
        self._release()

    def run(
        self, work: Callable[[], T], then: Callable[[T], None], label: str, *, hold: bool = False
    ) -> None:
        """Do `work` off the UI thread, `then` use its result. With `hold`, input waits for that."""
        if not self.jobs:
            self.job_started = time.monotonic()
        self.jobs.append(Job(self.page, work, then, label, hold))
        self._queue.put(self.jobs[-1])

    def notice(self, text: str) -> None:
        """Tell the player, from within a job's work, what is going on."""
        self._post(partial(self.notices.append, text))

    def remember(self, choices: dict[str, str]) -> None:
        """Keep the choices of a game for the next one, and for the next run."""
        self.preferences = dict(choices)
        self.run(partial(preferences.save, self.preferences), lambda _: None, "")

    def _release(self) -> None:
        while self._held and not self.is_holding:
            self._held.popleft()()

    def _work(self) -> None:
        while job := self._queue.get():
            self._post(partial(self._finish, _outcome(job)))

    def _finish(self, outcome: Action) -> None:
        job, started, self.job_started = self.jobs.popleft(), self.job_started, time.monotonic()
        outcome()
        if self.notices and self.job_started - started < _TIME_TO_READ:
            job.page.say(" ".join(self.notices))
        self.notices.clear()
        self._release()


def _outcome(job: Job) -> Action:
    """Do a job's work, and return what the UI thread must do about it."""
    try:
        return partial(job.then, job.work())
    except (WordsleuthError, OSError) as error:
        return partial(job.page.say, for_forms(error), BAD)
    except MemoryError:
        return partial(job.page.say, "There is not enough memory for that.", BAD)
    except Exception as error:
        return partial(_raise, error)


def _raise(error: Exception) -> None:
    raise error
