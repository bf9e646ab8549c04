"""Doing a job for each of a class's programs, several at once, each in a process of its own."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from wordsleuth._arena.programs.processes import adopt_orphans, end_orphans
from wordsleuth._arena.programs.signals import exiting_once, undisturbed

Item = TypeVar("Item")
Result = TypeVar("Result")

CUT_SHORT = "The process that was trying it died."
_WINDOWS = sys.platform == "win32"
_SECONDS_TO_CLEAN_UP = 5


def cores() -> int:
    """Return how many cores this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def each_in_a_worker(
    job: Callable[[Item], Result], items: Sequence[Item], at_once: int | None
) -> Generator[tuple[int, Result | None], None, None]:
    """Yield each item's index and result as it is finished: None if its worker died.

    Closing the iterator ends the workers, and all that they have started. A pool would not do: it
    cannot stop a job, and could not tell whose a stray process is.
    """
    context: Any = multiprocessing.get_context("spawn" if _WINDOWS else "forkserver")
    if not _WINDOWS:
        context.set_forkserver_preload([getattr(job, "func", job).__module__])
    waiting = list(reversed(list(enumerate(items))))
    running: dict[Any, tuple[int, BaseProcess]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < (at_once or cores()):
                index, item = waiting.pop()
                pipe, theirs = context.Pipe(duplex=False)
                worker = context.Process(target=_work, args=(job, item, theirs, dict(os.environ)))
                with undisturbed(), theirs:
                    worker.start()
                    running[pipe] = index, worker
            for pipe in running.keys() & wait(list(running)):
                result = None
                with pipe, suppress(EOFError):
                    result = pipe.recv()
                index, worker = running.pop(pipe)
                worker.join()
                yield index, result
    finally:
        with undisturbed():
            _end([worker for _, worker in running.values()])


def _end(workers: list[BaseProcess]) -> None:
    for worker in workers:
        if _WINDOWS:  # it has heard Ctrl-C itself, and to terminate it would cut its cleaning short
            worker.join(_SECONDS_TO_CLEAN_UP)
        worker.terminate()
    for worker in workers:
        worker.join()


def _work(job: Callable[[Item], object], item: Item, pipe: Any, environ: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(environ)  # the fork server has that of its own start
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # even under a shell that ignores it
    adopt_orphans()
    with exiting_once():
        try:
            result = job(item)
        finally:
            end_orphans()
        with suppress(BrokenPipeError):  # the parent was killed
            pipe.send(result)
