"""The English word lists that ship in the package.

Each zip has a member for each word length, so that a game reads only the one it needs. A line is:

- in `words.zip`, `aback 35 s 6p`: word, level, kind, band and form (see docs/word-data.md), at a
  fixed width, ordered by level, kind (`s r g x`) and word;
- in `definitions.zip`, a word and one to three definitions, with tabs between;
- in `hints.zip`, a word whose hint is not its first definition, a tab, and the hint or nothing;
- in `inflections.zip`, an inflection, a tab and its base form.

The kids' list, the themes and the daily schedules (from 2026-01-01) have a word a line.
"""

import zipfile
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordsleuth._errors import InputError
from wordsleuth._text import quote, say
from wordsleuth._words.chances import weights_of
from wordsleuth._words.lexicon import Lexicon, from_folded

DATA = Path(__file__).parent / "data"
VOCABULARIES = ("common", "kids", "rare")
LEVELS = {"common": range(36), "rare": range(36, 51)}
"""The familiarity of the vocabularies that are not curated lists."""
_TAIL = len(" 35 s 6p\n")


def member(archive: str, length: int) -> bytes:
    """Return what one of the data archives holds for words of one length."""
    with zipfile.ZipFile(DATA / archive) as members:
        return members.read(str(length)) if str(length) in members.namelist() else b""


def lengths() -> list[int]:
    """Return the lengths that English words have."""
    with zipfile.ZipFile(DATA / "words.zip") as members:
        return sorted(int(name) for name in members.namelist() if name.isdecimal())


def _rows(length: int, kinds: bytes, levels: range) -> tuple[list[str], NDArray[np.uint8]]:
    """Return the words of some kinds and levels, and a row of level, kind, band and form."""
    rows = np.frombuffer(member("words.zip", length), np.uint8).reshape(-1, length + _TAIL)
    _, tens, units, _, kind, _, band, form, _ = rows[:, length:].T
    level = (tens - ord("0")) * 10 + (units - ord("0"))
    wanted = np.isin(kind, list(kinds)) & (level >= levels.start) & (level < levels.stop)
    words = rows[wanted, : length + 1].tobytes().decode("ascii").split()
    return words, np.stack([level, kind, band - ord("0"), form], axis=1)[wanted]


def _lexicon(lengths: list[int], kinds: bytes, levels: range, *, weighed: bool = False) -> Lexicon:
    parts = [_rows(length, kinds, levels) for length in lengths]
    level, kind, band, form = np.concatenate([marks for _, marks in parts]).T
    words = [word for words, _ in parts for word in words]
    weights = weights_of(band, form) if weighed else None
    return from_folded(words, familiarity=level.copy(), blocked=kind == ord("x"), weights=weights)


@cache
def secrets(levels: range, length: int | None = None) -> Lexicon:
    """Return the base forms of some familiarity levels, of one length or of all.

    Only the default ones have weights: to choose any other list is to say that it has the secret.
    """
    wanted = lengths() if length is None else [length]
    return _lexicon(wanted, b"s", levels, weighed=levels == LEVELS["common"])


@cache
def recognisable(levels: range, length: int | None = None) -> Lexicon:
    """Return the words, inflections too, that a player who knows those levels would recognise."""
    return _lexicon(lengths() if length is None else [length], b"sr", range(levels.stop))


@lru_cache(maxsize=32)
def commonest_first(words: Lexicon) -> Lexicon:
    """Return some accepted words of one length by their band of frequency, the highest first."""
    listed, marks = _rows(len(words[0]), b"srgx", range(100))
    bands = dict(zip(listed, marks[:, 2].tolist(), strict=True))
    return words.take(np.argsort([-bands[word] for word in words], kind="stable"))


@cache
def dictionary(length: int) -> Lexicon:
    """Return every accepted word of one length, the familiar ones first."""
    return _lexicon([length], b"srgx", range(100), weighed=True)


def corpus() -> Lexicon:
    """Return words of every length, to learn spelling from."""
    return recognisable(LEVELS["rare"])


def chosen_secrets(vocabulary: str, theme: str | None, length: int | None = None) -> Lexicon:
    """Return the secrets of a theme or else a vocabulary; a wrong name is an `InputError`."""
    check_choice(vocabulary, theme)
    if not theme and vocabulary in LEVELS:
        return secrets(LEVELS[vocabulary], length)
    words = curated(f"themes/{theme}" if theme else vocabulary)
    return words if length is None else words.of_length(length)


def check_choice(vocabulary: str, theme: str | None) -> None:
    """Raise `InputError` unless there is such a vocabulary and theme."""
    if vocabulary not in VOCABULARIES:
        about = {"name": quote(vocabulary), "names": ", ".join(VOCABULARIES)}
        raise InputError(say("Unknown vocabulary {name}: choose {names}.", **about))
    if theme is not None and theme not in themes():
        about = {"name": quote(theme), "names": ", ".join(themes())}
        raise InputError(say("Unknown theme {name}: choose {names}.", **about))


@cache
def curated(name: str) -> Lexicon:
    """Return a one-word-a-line list such as `kids` or `themes/animals`."""
    return from_folded((DATA / f"{name}.txt").read_text("ascii").split())


def themes() -> list[str]:
    """Return the names of the themes."""
    return sorted(path.stem for path in (DATA / "themes").glob("*.txt"))
