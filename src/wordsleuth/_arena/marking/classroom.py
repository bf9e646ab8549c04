"""Marking many submissions at once."""

import tempfile
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.results import Mark, Stopped
from wordsleuth._arena.marking.submission import mark_submission, unplayed
from wordsleuth._arena.programs.workers import each_in_a_worker


def mark_all(
    names: Sequence[str], assignment: Assignment, seed: int, jobs: int | None
) -> Generator[Mark, None, None]:
    """Yield the marks as they are finished. Closing the iterator ends whatever still runs."""
    with tempfile.TemporaryDirectory(prefix="wordsleuth-", ignore_cleanup_errors=True) as scratch:
        job = partial(_mark_in, Path(scratch).resolve(), assignment, seed)
        with closing(each_in_a_worker(job, names, jobs)) as marks:
            for index, mark in marks:
                cut_short = Stopped("Its marking was cut short.")
                yield mark or unplayed(names[index], assignment, cut_short)


def _mark_in(parent: Path, assignment: Assignment, seed: int, name: str) -> Mark:
    with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as scratch:
        return mark_submission(name, assignment, seed, Path(scratch))
