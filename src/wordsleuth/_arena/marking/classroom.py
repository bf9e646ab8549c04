"""Marking many submissions at once, each in a process of its own."""

import multiprocessing
import os
import signal
import tempfile
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.results import Mark, Stopped
from wordsleuth._arena.marking.running.activity import adopt_orphans, end_orphans
from wordsleuth._arena.marking.submission import mark_submission, unplayed
from wordsleuth._arena.programs.signals import exiting_on_signals, undisturbed


def mark_all(
    names: Sequence[str], assignment: Assignment, seed: int, jobs: int
) -> Generator[Mark, None, None]:
    """Yield the marks as they are finished. Closing the iterator ends whatever still runs."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    waiting = list(reversed(names))
    running: dict[Connection, tuple[str, BaseProcess, tempfile.TemporaryDirectory[str]]] = {}

    def finish(pipe: Connection) -> None:
        _, worker, scratch = running.pop(pipe)
        worker.join()
        pipe.close()
        scratch.cleanup()

    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                with undisturbed():
                    name = waiting.pop()
                    scratch = tempfile.TemporaryDirectory(
                        prefix="wordsleuth-", ignore_cleanup_errors=True
                    )
                    pipe, theirs = context.Pipe(duplex=False)
                    job = (
                        theirs,
                        name,
                        assignment,
                        seed,
                        Path(scratch.name).resolve(),
                        dict(os.environ),
                    )
                    worker = context.Process(target=_work, args=job)
                    worker.start()
                    theirs.close()
                    running[pipe] = name, worker, scratch
            for pipe in set(running).intersection(wait(list(running))):
                try:
                    mark = pipe.recv()
                except EOFError:
                    mark = unplayed(
                        running[pipe][0], assignment, Stopped("Its marking was cut short.")
                    )
                finish(pipe)
                yield mark
    finally:
        with undisturbed():
            for pipe, (_, process, _) in running.items():
                pipe.close()
                process.terminate()
            for pipe in list(running):
                finish(pipe)


def _work(
    pipe: Connection,
    name: str,
    assignment: Assignment,
    seed: int,
    scratch: Path,
    environment: dict[str, str],
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends us
    os.environ.clear()
    os.environ.update(environment)  # the fork server has that of its own start
    adopt_orphans()
    with exiting_on_signals():
        try:
            mark = mark_submission(name, assignment, seed, scratch)
        finally:
            with undisturbed():
                end_orphans()
        if not pipe.closed:
            pipe.send(mark)
