"""The words of the other languages that ship in the package, as `languages/CODE.zip`.

A member has a word a line, as it is spelled: `familiar` has the secrets and the evil host's words,
and the others are by length. The same line of `NAME.marks` has its kind, band and form, such as
`s7p`. `meanings` has a word, a tab and its definition.
"""

import re
import zipfile
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.chances import weights_of
from wordsleuth._words.english import DATA
from wordsleuth._words.lexicon import Lexicon, from_folded

_SECRET, _RECOGNISABLE, _GUESS, _BLOCKED = b"srgx"
_FAMILIARITY = {_SECRET: 20, _RECOGNISABLE: 35, _BLOCKED: 50, _GUESS: 60}
"""Of two spellings that fold alike, the lower stands for both: so a blocked one stays hidden."""


class _Table(NamedTuple):
    """Words, the secrets first and within each kind the commonest, with their marks."""

    words: Lexicon
    kinds: NDArray[np.uint8]
    bands: NDArray[np.uint8]


def _member(language: str, name: str) -> bytes:
    with zipfile.ZipFile(DATA / "languages" / f"{language}.zip") as archive:
        return archive.read(name) if name in archive.namelist() else b""


@lru_cache(maxsize=32)
def _table(alphabet: Alphabet, length: int | None) -> _Table:
    """Return every word of one length or, for None, the familiar words of all lengths."""
    names = ["familiar"] if length is None else ["familiar", str(length)]
    text = b"".join(_member(alphabet.language, name) for name in names).decode()
    marks = b"".join(_member(alphabet.language, f"{name}.marks") for name in names)
    kinds, digits, forms, _ = np.frombuffer(marks, np.uint8).reshape(-1, 4).T
    bands = digits - np.uint8(ord("0"))
    levels = np.select([kinds == kind for kind in _FAMILIARITY], list(_FAMILIARITY.values()))
    spellings, folded = text.split(), alphabet.fold(text).split()
    count = "+" if length is None else f"{{{length}}}"
    fits = re.compile(f"[{alphabet.letters}]{count}").fullmatch
    rows: dict[str, int] = {}
    for row in np.lexsort((~bands, levels)).tolist():
        if fits(folded[row]):
            rows.setdefault(folded[row], row)
    kept = np.fromiter(rows.values(), np.intp, len(rows))
    words = from_folded(
        list(rows),
        alphabet,
        spellings={word: spellings[row] for word, row in rows.items() if word != spellings[row]},
        familiarity=levels[kept].astype(np.uint8),
        blocked=kinds[kept] == _BLOCKED,
        weights=weights_of(bands[kept], forms[kept]),
    )
    return _Table(words, kinds[kept], bands[kept])


@lru_cache(maxsize=64)
def secrets(alphabet: Alphabet, length: int | None = None) -> Lexicon:
    """Return the familiar base forms, of one length or of all."""
    if length is not None:
        return secrets(alphabet).of_length(length)
    table = _table(alphabet, None)
    return table.words.take(table.kinds == _SECRET)


@lru_cache(maxsize=64)
def recognisable(alphabet: Alphabet, length: int | None = None) -> Lexicon:
    """Return the secrets and their common inflections, of one length or of all."""
    words = _table(alphabet, None).words
    return (words if length is None else words.of_length(length)).weighted(None)


def dictionary(alphabet: Alphabet, length: int) -> Lexicon:
    """Return every accepted word of one length, the familiar ones first."""
    return _table(alphabet, length).words


@lru_cache(maxsize=32)
def commonest_first(alphabet: Alphabet, words: Lexicon) -> Lexicon:
    """Return some recognisable words by their band of frequency, the highest first."""
    table = _table(alphabet, None)
    bands = table.bands[[table.words.index(word) for word in words]]
    return words.take(np.argsort(~bands, kind="stable"))


@lru_cache(maxsize=8)
def meanings(language: str) -> dict[str, list[str]]:
    """Return the secrets' meanings by their spellings in lower case; most languages have none."""
    rows = (line.split("\t") for line in _member(language, "meanings").decode().splitlines())
    return {word.lower(): senses for word, *senses in rows}
