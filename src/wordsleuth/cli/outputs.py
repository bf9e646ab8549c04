"""Files that a long command writes when it ends."""

from collections.abc import Iterable
from pathlib import Path

from wordsleuth.errors import InputError
from wordsleuth.text import quote


def check_writable(option: str, path: Path | None, others: Iterable[Path | None]) -> None:
    """Fail before the work rather than after it, and never overwrite one of the `others`."""
    if path is None:
        return
    if path.resolve() in [other.resolve() for other in others if other]:
        raise InputError(f"{option} would overwrite {quote(path)}, which this command also uses.")
    existed = path.exists()
    path.open("a").close()
    if not existed:
        path.unlink()
