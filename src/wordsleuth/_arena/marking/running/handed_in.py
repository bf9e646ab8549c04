"""What was handed in: folders, files, zip archives, and the files of a Canvas download."""

import os
import re
import shutil
import zipfile
from pathlib import Path

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.sources import (
    CLUTTER,
    LANGUAGES,
    Source,
    files_in,
    likeliest_mains,
    needed_by,
    sources_in,
)
from wordsleuth._zips import ZIP_ERRORS, member_sizes

_MOST_FILES, _MOST_BYTES = 2_000, 100_000_000
_MOST_PROGRAMS = 7
"""A folder with more than this side by side is a class's."""
_PARTS_OF_A_PROJECT = {"src", "test", "tests", "bin", "out", "build", "lib", "data", "include"}
_CANVAS = re.compile(r"([^\W_]+_)(?:(?i:late)_)?(\d{3,})_\d{3,}_(.+?)(?:-\d\d?)?(\.\w+)")
"""A student's name and number, the file's number and name, and a count of resubmissions."""


def copy_submission(submission: Path, copy: Path) -> Path | None:
    """Copy a folder, or a file with those that go with it. Return the program if that is clear."""
    main = None
    if submission.is_dir():
        files = {file.relative_to(submission): file for file in files_in(submission)}
    elif student := _canvas_student(submission):
        own = (
            path for path in sorted(submission.parent.iterdir()) if _canvas_student(path) == student
        )
        files = {Path(_CANVAS.sub(r"\3\4", path.name)): path for path in own}
    else:
        files = {Path(file.name): file for file in _with_needs(submission)}
        main = None if _is_zip(submission) else copy / submission.name
    _check_size([file.stat().st_size for file in files.values()])
    copy.mkdir(parents=True)
    for name, file in files.items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy / name)
        (copy / name).chmod(0o755 if os.access(file, os.X_OK) else 0o644)
    archives = list(filter(_is_zip, files_in(copy)))
    if len(archives) == 1 and not sources_in(copy):
        _unpack(archives[0], copy)
    return main


def _check_size(sizes: list[int]) -> None:
    if len(sizes) > _MOST_FILES or sum(sizes) > _MOST_BYTES:
        raise Stopped(f"It has more than {_MOST_FILES:,} files or 100 MB, which is the limit.")


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _unpack(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(member_sizes(archive))
            archive.extractall(folder)
    except ZIP_ERRORS:
        raise Stopped(
            "Its zip archive is damaged, protected or unusual: unpack it first."
        ) from None


def _with_needs(file: Path) -> list[Path]:
    if _is_zip(file):
        return [file]
    beside = [path for path in sorted(file.parent.iterdir()) if path.is_file()]
    needed = needed_by(Source(file), [Source(path) for path in beside if path.suffix in LANGUAGES])
    code = " ".join(source.code for source in needed).lower()
    data = [path for path in beside if path.suffix not in LANGUAGES and path.name.lower() in code]
    return list(dict.fromkeys([*(source.path for source in needed), *data]))


def _canvas_student(path: Path) -> str | None:
    found = _CANVAS.fullmatch(path.name)
    return found[1] + found[2] if found and path.is_file() else None


def _holds_code(path: Path) -> bool:
    return _is_zip(path) or Source(path).language is not None


def one_for_each_student(names: list[str]) -> list[str]:
    """Return some paths without repeats. Of a student's files from Canvas, one stands for all."""
    code_last = sorted(names, key=lambda name: _holds_code(Path(name)))
    chosen = {(Path(n).parent, _canvas_student(Path(n)) or n): n for n in code_last}
    return sorted(chosen.values(), key={name: i for i, name in enumerate(names)}.__getitem__)


def submissions_in(folder: Path, assignment: Assignment) -> list[Path]:
    """Return the submissions in a class's folder, or nothing if it is one submission itself."""
    inside = [path for path in sorted(folder.iterdir()) if not CLUTTER.fullmatch(path.name)]
    students = one_for_each_student([str(path) for path in inside if _canvas_student(path)])
    if len(students) > 1:
        return list(map(Path, students))
    folders = [path for path in inside if path.is_dir()]
    if any(path.name.lower() in _PARTS_OF_A_PROJECT for path in folders):
        return []
    loose = [Source(path) for path in inside if path.is_file() and Source(path).language]
    programs = [s for s in loose if s.has_main and not any(other.uses(s) for other in loose)]
    archives = [path for path in inside if _is_zip(path) and path.with_suffix("") not in folders]
    if not loose:
        has_code = (any(map(_holds_code, files_in(each))) for each in folders)
        return sorted(folders + archives) if sum(has_code) + len(archives) > 1 else []
    is_toss_up = len(likeliest_mains(programs, assignment.assignment)) > 1
    if assignment.main or assignment.command or not (is_toss_up or len(programs) > _MOST_PROGRAMS):
        return []
    return sorted([*folders, *archives, *(program.path for program in programs)])
