"""Working through several programs: a progress bar, and keeping what is finished."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

from wordsleuth._arena.play import OnProgress
from wordsleuth._arena.programs.signals import exiting_on_signals, undisturbed
from wordsleuth._cli.options import notice
from wordsleuth._text import printable

_LABEL_WIDTH = 36


Result = TypeVar("Result")


def collect(
    label: str,
    work: Callable[[OnProgress], Generator[tuple[int, Result], None, None]],
    total: int,
    show: Callable[[list[Result]], None],
) -> list[Result]:
    """Return and `show` the numbered results of `work` in order: after Ctrl-C, those it has."""
    finished: dict[int, Result] = {}
    try:
        with exiting_on_signals(), progress_bar(label) as progress, closing(work(progress)) as each:
            finished.update(each)
    finally:
        with undisturbed():
            if results := [finished[index] for index in sorted(finished)]:
                show(results)
            if 0 < len(results) < total:
                notice(f"Stopped with {len(results):,} of {total:,} finished.")
    return results


@contextmanager
def progress_bar(label: str) -> Iterator[OnProgress]:
    """Give a callback that draws a bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda _done, _games: None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
    ) as bar:
        task = bar.add_task(printable(label)[-_LABEL_WIDTH:], total=None)
        yield lambda done, games: bar.update(task, completed=done, total=games)
