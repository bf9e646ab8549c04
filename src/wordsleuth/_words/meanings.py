"""What a word means, and how to say so without giving the word away."""

import re
from functools import lru_cache
from itertools import groupby

from wordsleuth._words import english, shipped
from wordsleuth._words.alphabet import Alphabet, is_letter
from wordsleuth._words.languages import BUILT_IN

_MASK = "..."


def meanings_of(spelling: str, alphabet: Alphabet) -> list[str]:
    """Return what the built-in dictionary of its language says that a word means, if anything."""
    if alphabet.language == "en":
        return definitions(alphabet.fold(spelling))
    known = shipped.meanings(alphabet.language) if alphabet.language in BUILT_IN else {}
    return list(known.get(spelling.lower(), ()))


def definitions(word: str) -> list[str]:
    """Return up to three short definitions of a folded English word, or of its base form."""
    if own := _entries("definitions.zip", len(word)).get(word):
        return own.split("\t")
    base = _entries("inflections.zip", len(word)).get(word, "")
    of_base = _entries("definitions.zip", len(base)).get(base)
    return [f"({base}) {text}" for text in of_base.split("\t")] if of_base else []


def english_hint(word: str) -> str | None:
    """Return the usual sense of a folded English word, if it can be put without giving it away."""
    base = _entries("inflections.zip", len(word)).get(word, word)
    for form in (word, base):
        if (chosen := _entries("hints.zip", len(form)).get(form)) is not None:
            return chosen or None
    return next(iter(definitions(base)), None)


@lru_cache(maxsize=32)
def _entries(archive: str, length: int) -> dict[str, str]:
    lines = english.member(archive, length).decode().splitlines()
    return dict(line.split("\t", 1) for line in lines)


def without_secret(hint: str, secret: str, alphabet: Alphabet) -> str:
    """Return a person's hint as she wrote it, less the secret (or its plural), however spaced."""
    wanted = "".join(filter(is_letter, alphabet.fold(secret)))
    words = [list(run) for _, run in groupby(hint, is_letter)]
    for first in range(len(words)):
        spelled = ""
        for last in range(first, len(words), 2):  # every other run is what lies between words
            spelled += alphabet.fold("".join(words[last]))
            if spelled in (wanted, f"{wanted}s"):
                words[first : last + 1] = [[_MASK], *([] for _ in range(first, last))]
            if not (spelled and wanted.startswith(spelled)) or spelled == wanted:
                break
    return "".join(map("".join, words))


def masked(hint: str, secret: str, alphabet: Alphabet) -> str:
    """Return `hint` without the secret's words, nor their inflections, stems and compounds."""
    folded = alphabet.fold(secret)
    words = re.findall(r"[^ '-]+", folded)
    # In a phrase, "a" and "in" give nothing away.
    telling = [word for word in words if len(word) > 2] or words

    def hide(match: re.Match[str]) -> str:
        token = alphabet.fold(match[0])
        is_telling = token == "".join(words) or any(_related(token, word) for word in telling)
        # Other languages' endings are not known, so a shared start stands in for the stem.
        starts_alike = alphabet.language != "en" and len(token) > 3 and token[:4] == folded[:4]
        return _MASK if is_telling or starts_alike else match[0]

    return re.sub(r"[^\s!-@\[-`{-~\u00a1-\u00bf\u2010-\u2027]+", hide, hint)


def _related(token: str, word: str) -> bool:
    if len(word) < 3:
        return token == word
    is_part = word in token or (len(token) >= 4 and token in word)
    return is_part or _stem(token) == _stem(word)


def _stem(word: str) -> str:
    """Return a rough English stem; hiding a word too many does little harm."""
    stem = re.sub(r"(?<=...)(ing|ion|ness|ly|ers?|ed|es|s|e)$", "", word)
    return re.sub(r"(.)\1$", r"\1", stem).replace("y", "i")
