"""The alphabets of the supported languages."""

from wordsleuth.errors import InputError
from wordsleuth.text import quote
from wordsleuth.words.alphabet import Alphabet

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LIGATURES = (("œ", "oe"), ("æ", "ae"), ("ß", "ss"), ("ĳ", "ij"), ("ø", "o"))

ENGLISH = Alphabet("en", _LATIN, _QWERTY, _LIGATURES)

ALPHABETS = {"en": ENGLISH}


def alphabet_of(language: str) -> Alphabet:
    """Return the alphabet of a language code such as `en`."""
    if language not in ALPHABETS:
        raise InputError(f"Unknown language {quote(language)}: choose {', '.join(ALPHABETS)}.")
    return ALPHABETS[language]
