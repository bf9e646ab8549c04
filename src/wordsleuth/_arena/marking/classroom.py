"""Marking many submissions at once."""

import tempfile
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.results import Mark, Stopped
from wordsleuth._arena.marking.submission import mark_submission, unplayed
from wordsleuth._arena.play import OnProgress
from wordsleuth._arena.programs.workers import CUT_SHORT, each_in_a_worker


def mark_all(
    names: Sequence[str],
    assignment: Assignment,
    seed: int,
    jobs: int | None,
    progress: OnProgress = lambda *_: None,
) -> Generator[tuple[int, Mark], None, None]:
    """Yield each index and mark as it is finished. Closing the iterator ends what still runs."""
    progress(0, len(names))
    with tempfile.TemporaryDirectory(prefix="wordsleuth-", ignore_cleanup_errors=True) as scratch:
        job = partial(_mark_in, Path(scratch).resolve(), assignment, seed)
        with closing(each_in_a_worker(job, names, jobs)) as marks:
            for done, (index, mark) in enumerate(marks, 1):
                progress(done, len(names))
                yield index, mark or unplayed(names[index], assignment, Stopped(CUT_SHORT))


def _mark_in(parent: Path, assignment: Assignment, seed: int, name: str) -> Mark:
    with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as scratch:
        return mark_submission(name, assignment, seed, Path(scratch))
