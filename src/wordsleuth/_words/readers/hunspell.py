"""Hunspell's `.dic` files: a count, then a stem a line, with its flags after a slash."""

import re
from pathlib import Path

from wordsleuth._words.readers.reading import Entries


def declared_encoding(dictionary: Path) -> str | None:
    """Return the encoding that the `.aff` file beside a dictionary names, if there is one."""
    try:
        with Path(str(dictionary).removesuffix(".gz")).with_suffix(".aff").open("rb") as affixes:
            match = re.search(rb"(?m)^\W*?SET[ \t]+([\w-]+)", affixes.read(100_000))
    except OSError:
        return None
    return match[1].decode().removeprefix("microsoft-") if match else None


def entry_lines(text: str) -> list[str]:
    """Return each line as `stem/flags`; the count, comments and grammar fields are blanked."""
    text = re.sub(r"\A\d+\b.*", "", text)
    return re.sub(r"\t.*| \w\w:.*|#.*", "", re.sub(r"\n[ /].*", "\n", text)).split("\n")


def read_stems(text: str) -> Entries:
    """Return the stems, which are the base forms that make good secrets."""
    stems = [line.partition("/")[0] for line in entry_lines(text)]
    return Entries("Hunspell", range(1, len(stems) + 1), stems)
