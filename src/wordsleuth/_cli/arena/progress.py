"""A progress bar."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from wordsleuth._arena.play import OnProgress
from wordsleuth._text import printable

_LABEL_WIDTH = 36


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
