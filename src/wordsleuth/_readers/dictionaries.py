"""Spelling dictionaries: plain lists, and Hunspell's, which put flags after a stem's slash."""

import re
from pathlib import Path

from wordsleuth._readers.affixes import Affixes
from wordsleuth._readers.decoding import decode, decode_as
from wordsleuth._readers.entries import as_typed, is_name_or_possessive
from wordsleuth._readers.reading import Entries, ListFile
from wordsleuth._text import say
from wordsleuth._words.alphabet import Alphabet

_PYTHON_NAMES = {"MICROSOFT-CP1251": "cp1251", "TIS620-2533": "tis-620"}


def affixes_beside(dictionary: Path, file: ListFile) -> Affixes:
    """Return the rules of the `.aff` file beside a `.dic` file, or no rules."""
    if file.suffix != ".dic":
        return Affixes()
    try:
        data = Path(str(dictionary).removesuffix(".gz")).with_suffix(".aff").read_bytes()
    except OSError:
        return Affixes()
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([\w-]+)", data)
    name = found[1].decode() if found else None
    encoding = name and _PYTHON_NAMES.get(name.upper(), name)
    # Hunspell takes bytes as they come, so comments are often in another encoding.
    return Affixes(decode_as(data, encoding or "ISO8859-1", file, "replace"), encoding)


def stems_and_flags(text: str) -> list[tuple[str, str]]:
    """Return each line's stem and flags: none for the count, a comment or a forbidden `*word`."""
    text = re.sub(r"\A(?:\d+\b|[#*]).*", "", text)
    text = re.sub(r"\t.*| \w\w:.*| #.*", "", re.sub(r"\n[ /#*].*", "\n", text))
    # An escaped slash is part of the stem: a look-alike keeps it from starting the flags.
    lines = text.replace("\\/", "\u2215").split("\n")
    return [line.strip().partition("/")[::2] for line in lines]


def read_stems(text: str, affixes: Affixes, file: ListFile) -> Entries:
    """Return the stems that are words, which are the base forms that make good secrets."""
    stems = []
    for line, (stem, flags) in enumerate(stems_and_flags(text), 1):
        is_word = not flags or affixes.is_word(stem, flags)
        stems.append(stem if is_word else "")
        if not is_word:
            file.skip(line, stem, say("It is no word by itself, the .aff file says."))
    return Entries("Hunspell", range(1, len(stems) + 1), stems)


def spellings(path: Path, alphabet: Alphabet, length: int) -> list[str]:
    """Return a file's ordinary words that have `length` letters once folded."""
    file = ListFile(str(path), alphabet)
    affixes = affixes_beside(path, file)
    text, _ = decode(path.read_bytes(), file, affixes.encoding)
    text = text.replace("\r", "")
    # A ligature is one character, and folds to two.
    has_ligatures = any(len(plain) > 1 and letter in text for letter, plain in alphabet.folds)
    lengths = range(max(length - 2 * has_ligatures, 1), length + 1)
    if file.suffix == ".dic":
        words = sorted(affixes.forms(stems_and_flags(text), lengths))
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
        and not is_name_or_possessive(spelling, alphabet)
    ]
