"""Hunspell's `.dic` files: a count, then a stem a line, with its flags after a slash."""

import re
from pathlib import Path

from wordsleuth._readers.affixes import Affixes
from wordsleuth._readers.decoding import decode_as
from wordsleuth._readers.reading import Entries, Job

_PYTHON_NAMES = {"MICROSOFT-CP1251": "cp1251", "TIS620-2533": "tis-620"}


def affixes_beside(dictionary: Path, job: Job) -> Affixes:
    """Return the rules of the `.aff` file beside a `.dic` file, or no rules."""
    if job.suffix != ".dic":
        return Affixes()
    try:
        data = Path(str(dictionary).removesuffix(".gz")).with_suffix(".aff").read_bytes()
    except OSError:
        return Affixes()
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([\w-]+)", data)
    name = found[1].decode() if found else None
    encoding = name and _PYTHON_NAMES.get(name.upper(), name)
    # Hunspell takes bytes as they come, so comments are often in another encoding.
    return Affixes(decode_as(data, encoding or "ISO8859-1", job, "replace"), encoding)


def stems_and_flags(text: str) -> list[tuple[str, str]]:
    """Return each line's stem and flags: none for the count, a comment or a forbidden `*word`."""
    text = re.sub(r"\A(?:\d+\b|[#*]).*", "", text)
    text = re.sub(r"\t.*| \w\w:.*| #.*", "", re.sub(r"\n[ /#*].*", "\n", text))
    # An escaped slash is part of the stem: a look-alike keeps it from starting the flags.
    lines = text.replace("\\/", "\u2215").split("\n")
    return [line.strip().partition("/")[::2] for line in lines]


def read_stems(text: str, affixes: Affixes, job: Job) -> Entries:
    """Return the stems that are words, which are the base forms that make good secrets."""
    stems = []
    for line, (stem, flags) in enumerate(stems_and_flags(text), 1):
        is_word = not flags or affixes.is_word(stem, flags)
        stems.append(stem if is_word else "")
        if not is_word:
            job.skip(line, stem, "is no word by itself, the .aff file says")
    return Entries("Hunspell", range(1, len(stems) + 1), stems)
