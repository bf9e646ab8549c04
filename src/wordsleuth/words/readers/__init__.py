"""Reading word files."""

import os
from pathlib import Path

from wordsleuth.errors import WordListError
from wordsleuth.text import quote
from wordsleuth.words.alphabet import Alphabet
from wordsleuth.words.languages import alphabet_of
from wordsleuth.words.lexicon import Lexicon
from wordsleuth.words.readers.reading import FILE_LIMITS, WEB_LIMITS, Limits, Reading, Skipped

__all__ = ["FILE_LIMITS", "WEB_LIMITS", "Limits", "Reading", "Skipped", "read_bytes", "read_file"]


def read_file(
    path: str | os.PathLike[str],
    language: str | Alphabet = "en",
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
) -> Reading:
    """Return the words of a file with one on each line, or raise `WordListError`."""
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise WordListError(f"Cannot read {quote(path)}: {error.strerror}.") from None
    return read_bytes(data, str(path), language, encoding=encoding)


def read_bytes(
    data: bytes,
    name: str = "",
    language: str | Alphabet = "en",
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
    limits: Limits = FILE_LIMITS,
) -> Reading:
    """Return the words of a pasted or uploaded list, or raise `WordListError`."""
    lines = data.decode(encoding or "utf-8-sig", "replace").splitlines()
    words = [line.strip() for line in lines if line.strip()]
    if not words:
        raise WordListError(f"{quote(name) if name else 'The list'} has no words.")
    return Reading(Lexicon(words, alphabet_of(language)), "text", encoding or "UTF-8")
