"""Files that a command writes."""

from collections.abc import Iterable
from pathlib import Path

from wordsleuth._errors import InputError
from wordsleuth._text import quote, say

_DATABASE = b"SQLite format 3\0"


def check_writable(option: str, path: Path | None, others: Iterable[Path | None]) -> None:
    """Fail before the work rather than after it, and never overwrite one of the `others`."""
    if path is None:
        return
    about = {"option": option, "file": quote(path)}
    if path.resolve() in [other.resolve() for other in others if other]:
        raise InputError(
            say("{option} would overwrite {file}, which this command also uses.", **about)
        )
    existed = path.exists()
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(_DATABASE)) == _DATABASE:
                raise InputError(say("{option} would overwrite the database {file}.", **about))
    elif existed and not path.is_dir():
        return  # opening a pipe would use up its reader
    path.open("a").close()
    if not existed:
        path.unlink()
