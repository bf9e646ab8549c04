"""Read SCOWL's word lists into each word's familiarity level."""

import gzip
import re
import unicodedata

from wordbuild.sources import Files

HIGHEST_LEVEL = 80


def read_levels(files: Files, spellings: str = r"\w+") -> dict[str, int]:
    """Return each a-z word's lowest level in the spellings that match a regular expression."""
    levels: dict[str, int] = {}
    for path, content in files.items():
        match = re.fullmatch(rf"usr/share/dict/scowl/(?:{spellings})-words\.(\d+)", path)
        if not match or (level := int(match[1])) > HIGHEST_LEVEL:
            continue
        for word in re.findall(r"(?m)^[a-z]+$", _fold(content.decode())):
            levels[word] = min(level, levels.get(word, level))
    return levels


def read_names(files: Files) -> set[str]:
    """Return in lower case the words that are listed with a capital."""
    paths = (path for path in files if re.search(r"-(upper|proper-names)\.\d+$", path))
    return {word for path in paths for word in _fold(files[path].decode()).lower().split()}


def read_variants(files: Files) -> set[str]:
    """Return the spellings that are more usual outside American English, or second choices."""
    usual = read_levels(files, "english|american")
    return {word for word, level in read_levels(files).items() if usual.get(word, 100) > level}


def notice(files: Files) -> bytes:
    """Return the copyright section of SCOWL's own README, which includes VarCon's."""
    readme = gzip.decompress(files["usr/share/doc/scowl/README.gz"])
    return readme[readme.index(b"COPYRIGHT, SOURCES") : readme.index(b"FUTURE PLANS:")]


def _fold(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
