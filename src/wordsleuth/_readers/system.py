"""The dictionaries that are installed on this computer, for languages other than English."""

import contextlib
import os
import re
import sys
from functools import lru_cache
from pathlib import Path

import numpy as np

from wordsleuth._errors import WordListError
from wordsleuth._text import printable, say
from wordsleuth._words.alphabet import WORD_SIGNS, Alphabet
from wordsleuth._words.languages import LANGUAGES
from wordsleuth._words.lexicon import Lexicon, from_folded

VARIABLE = "WORDSLEUTH_DICTIONARIES"
_FAMILIARITY = 50
_CACHE_VERSION = 2
# Most plain lists are named after their language, in English.
_FILE_NAMES = {"de": ("ngerman", "german", "swiss", "ogerman"), "pt": ("portuguese", "brazilian")}


def _folders() -> list[Path]:
    """Return the folders in which dictionaries are looked for, in order."""
    if VARIABLE in os.environ:
        return _listed(VARIABLE)
    if sys.platform == "win32":
        roots = [*_listed("PROGRAMFILES"), *_listed("PROGRAMFILES(X86)")]
        usual = [root / "hunspell" for root in _listed("APPDATA")]
        suites = [root / "LibreOffice/share/extensions" for root in roots]
    else:
        shares = ("/usr/share", "/usr/local/share", "/opt/homebrew/share")
        kinds = ("dict", "hunspell", "myspell", "myspell/dicts")
        usual = [Path(share, kind) for share in shares for kind in kinds]
        usual += [Path(os.path.expanduser("~/Library/Spelling")), Path("/Library/Spelling")]  # noqa: PTH111
        suites = [Path("/Applications/LibreOffice.app/Contents/Resources/extensions")]
    return [*_listed("DICPATH"), *usual, *(f for s in suites for f in sorted(s.glob("dict-*")))]


def _listed(variable: str) -> list[Path]:
    return [Path(part) for part in os.environ.get(variable, "").split(os.pathsep) if part]


def dictionary_files(language: str) -> tuple[Path, ...]:
    """Return a language's first plain word list and first Hunspell dictionary, where they exist."""
    if language not in LANGUAGES or language == "en":
        return ()
    names = (*_FILE_NAMES.get(language, [LANGUAGES[language].name.lower()]), f"{language}.txt")
    stems = (f"{language}_{language.upper()}*.dic", f"{language}.dic", f"{language}[_-]*.dic")
    found = (_first_file(names), _first_file(stems))
    return tuple(path for path in found if path)


def _first_file(patterns: tuple[str, ...]) -> Path | None:
    for folder in _folders():
        with contextlib.suppress(OSError):
            for path in (path for pattern in patterns for path in sorted(folder.glob(pattern))):
                if path.is_file() and os.access(path, os.R_OK):
                    return path
    return None


@lru_cache(maxsize=32)
def dictionary(files: tuple[Path, ...], alphabet: Alphabet, length: int) -> Lexicon:
    """Return the files' words of one length that an alphabet can spell, names left out."""
    try:
        text = "\n".join(_cached_spellings(path, alphabet.language, length) for path in files)
    except OSError as error:
        fault = say("Cannot read a dictionary: {cause}.", cause=printable(str(error)))
        raise WordListError(fault) from None
    fits = re.compile(f"[{alphabet.letters}{WORD_SIGNS}]{{{length}}}").fullmatch
    first: dict[str, str] = {}
    for word, spelling in zip(alphabet.fold(text).split("\n"), text.split("\n"), strict=True):
        if len(word) == length and (word == spelling or word not in first) and fits(word):
            first[word] = spelling
    return from_folded(
        list(first),
        alphabet,
        spellings={word: spelling for word, spelling in first.items() if word != spelling},
        familiarity=np.full(len(first), _FAMILIARITY, np.uint8),
    )


def _cached_spellings(path: Path, language: str, length: int) -> str:
    """Return a file's words of one length, as lines. Picking them out takes seconds."""
    from wordsleuth._folders import cache_folder  # slow to import, and English needs none of it

    status = path.stat()
    stamp = f"{_CACHE_VERSION} {status.st_size} {status.st_mtime_ns} {str(path)!a}\n"
    cache = cache_folder() / "dictionaries" / f"{language}-{path.name}-{length}.txt"
    with contextlib.suppress(OSError, UnicodeError):
        if (text := cache.read_text("utf-8")).startswith(stamp):
            return text.removeprefix(stamp)
    from wordsleuth._readers.dictionaries import spellings

    text = "\n".join(spellings(path, LANGUAGES[language].alphabet, length))
    with contextlib.suppress(OSError):  # without a cache it is only slower
        cache.parent.mkdir(parents=True, exist_ok=True)
        draft = cache.with_suffix(f".{os.urandom(4).hex()}")
        draft.write_text(stamp + text, "utf-8")
        draft.replace(cache)
    return text
