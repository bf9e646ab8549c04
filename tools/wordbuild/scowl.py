"""Read SCOWL's word lists into each word's familiarity level."""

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


def _fold(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
