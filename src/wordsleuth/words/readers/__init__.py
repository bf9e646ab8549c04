"""Reading word files."""

import os
from dataclasses import dataclass
from pathlib import Path

from wordsleuth.errors import WordListError
from wordsleuth.text import quote
from wordsleuth.words.languages import alphabet_of
from wordsleuth.words.lexicon import Lexicon


@dataclass(frozen=True)
class Reading:
    """What was understood of a list."""

    lexicon: Lexicon


def read_file(
    path: str | os.PathLike[str],
    language: str = "en",
    *,
    column: str | int | None = None,
    encoding: str | None = None,
) -> Reading:
    """Return the words of a file with one on each line, or raise `WordListError`."""
    try:
        words = Path(path).read_text(encoding or "utf-8-sig").split()
    except (OSError, UnicodeError) as error:
        raise WordListError(f"Cannot read {quote(path)}: {error}") from None
    if not words:
        raise WordListError(f"{quote(path)} has no words.")
    return Reading(Lexicon(words, alphabet_of(language)))
