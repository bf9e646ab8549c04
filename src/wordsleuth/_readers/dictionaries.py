"""Picking the words of one length out of a spelling dictionary, plain or Hunspell's."""

import re
from pathlib import Path

from wordsleuth._readers import hunspell
from wordsleuth._readers.decoding import decode
from wordsleuth._readers.entries import as_typed, name_or_possessive
from wordsleuth._readers.reading import Job
from wordsleuth._words.alphabet import Alphabet


def spellings(path: Path, alphabet: Alphabet, length: int) -> list[str]:
    """Return a file's ordinary words that have `length` letters once folded."""
    job = Job(str(path), alphabet)
    affixes = hunspell.affixes_beside(path, job)
    text, _ = decode(path.read_bytes(), job, None, affixes.encoding)
    text = text.replace("\r", "")
    # A ligature is one character, and folds to two.
    has_ligatures = any(len(plain) > 1 and letter in text for letter, plain in alphabet.folds)
    lengths = range(max(length - 2 * has_ligatures, 1), length + 1)
    if job.suffix == ".dic":
        words = sorted(affixes.forms(hunspell.stems_and_flags(text), lengths))
    else:
        words = re.findall(rf"\n(.{{{lengths.start},{length}}}+)(?=\n)", f"\n{text}\n")
    joined = as_typed("\n".join(words))
    pairs = zip(joined.split("\n"), alphabet.fold(joined).split("\n"), strict=True)
    return [
        spelling
        for spelling, word in pairs
        if len(word) == length
        and word[0].isalpha()
        and word[-1].isalpha()
        and not name_or_possessive(spelling, alphabet)
    ]
