"""What counts as a letter, and which characters are the same letter."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

WORD_SIGNS = " '-"
"""What an ordinary word or phrase may hold besides letters."""
SEPARATORS = (
    "".join(
        sign
        for sign in map(chr, (*range(0x1400), *range(0x2010, 0x2060), *range(0x3000, 0x3020)))
        if unicodedata.category(sign)[0] == "P" and sign not in "_[\\]{}" + WORD_SIGNS
    )
    + WORD_SIGNS
)
"""All that a secret may hold besides letters: a space and punctuation. It fits a regex's `[]`."""

_PUNCTUATION = dict.fromkeys("\u2019\u2018\u02bc", "'") | dict.fromkeys("\u2010\u2011\u2013", "-")
_JOINERS = dict.fromkeys("\u200c\u200d", "")
_SCRIPT_FOLDS = {
    "GREEK": dict(zip("άέήίόύώϊϋΐΰ", "αεηιουωιυιυ", strict=True)),
    "HEBREW": dict(zip("ךםןףץ", "כמנפצ", strict=True))
    | {mark: "" for mark in map(chr, range(0x591, 0x5C8)) if unicodedata.combining(mark)},
    "ARABIC": dict.fromkeys("أإآٱ", "ا")
    | dict.fromkeys(map(chr, (0x640, *range(0x64B, 0x653), 0x670)), ""),
}
"""Final forms, and the accents and vowel points that a script's readers take as no letters."""
_KEYS_IN_A_ROW = 11
_SCRIPT_SAMPLE = 5000

UNKNOWN = "und"
"""The language of an alphabet that was made from a list's own letters."""


def is_letter(character: str) -> bool:
    """Return whether a character is a letter in any script; vowel signs count."""
    return unicodedata.category(character)[0] in "LM"


def script_of(character: str) -> str:
    """Return the script that a letter belongs to, such as `LATIN` or `HEBREW`."""
    return unicodedata.name(character, "").partition(" ")[0]


def has_no_alphabet(word: str) -> bool:
    """Return whether a word is in a script with thousands of characters, as Chinese has."""
    return any(script_of(character) in ("CJK", "HANGUL", "YI") for character in word)


@dataclass(frozen=True)
class Alphabet:
    """One language's letters. Games compare words in their *folded* form: see `fold`."""

    language: str
    letters: str
    """The folded letters, in alphabetical order."""
    keyboard: tuple[str, ...]
    """Rows of keys that hold every letter."""
    folds: tuple[tuple[str, str], ...] = ()
    """Lower-case characters that stand for other letters, such as `œ` for `oe`."""
    folds_accents: bool = True
    """Whether an accented letter that is not in `letters` counts as the plain one."""

    def fold(self, text: str) -> str:
        """Return `text` in lower case, without the accents that do not count."""
        if text.isascii() and not self._has_dotless_i:
            return text.lower()
        return unicodedata.normalize("NFC", text).translate(self._folding)

    def upper(self, text: str) -> str:
        """Return `text` in capitals, one character for each character."""
        if self._has_dotless_i:
            text = text.replace("i", "İ")
        return "".join(c.upper() if len(c.upper()) == 1 else c for c in text.replace("ß", "ẞ"))

    @cached_property
    def _has_dotless_i(self) -> bool:
        return self.language == "tr"

    @cached_property
    def _folding(self) -> dict[int, str]:
        return _Translation(self._fold_character)

    def _fold_character(self, character: str) -> str:
        if self._has_dotless_i and character in "Iİ":
            return "ı" if character == "I" else "i"
        lower = character.lower()[0]
        folds = _PUNCTUATION | _JOINERS | dict(self.folds)
        if lower in folds or lower in self.letters or not self.folds_accents:
            return folds.get(lower, lower)
        if "\u0300" <= lower <= "\u036f":  # an accent that has no composed form
            return ""
        plain = unicodedata.normalize("NFD", lower)[0]
        return folds.get(plain, plain if plain in self.letters else lower)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name[0] != "_"}


def cells_of(alphabet: Alphabet, spelling: str) -> list[str]:
    """Return what a board shows for each character of the folded `spelling`."""
    cells: list[str] = []
    for character in unicodedata.normalize("NFC", spelling):
        folded = alphabet.fold(character)
        if len(folded) == 1:
            cells.append(character)
        elif folded:
            cells.extend(folded.upper() if character.isupper() else folded)
        elif cells:
            cells[-1] += character
    return cells


def extended(alphabet: Alphabet, characters: Iterable[str]) -> Alphabet:
    """Return an alphabet with any further letters among the folded `characters`."""
    new = "".join(sorted(filter(is_letter, set(characters) - set(alphabet.letters))))
    if not new:
        return alphabet
    rows = (new[i : i + _KEYS_IN_A_ROW] for i in range(0, len(new), _KEYS_IN_A_ROW))
    return replace(alphabet, letters=alphabet.letters + new, keyboard=(*alphabet.keyboard, *rows))


def alphabet_for_text(alphabet: Alphabet, text: str) -> Alphabet:
    """Return `alphabet` or, if `text` is mostly in another script, one without letters."""
    sample = [c for c in text[:: len(text) // _SCRIPT_SAMPLE + 1] if c.isalpha()]
    scripts = set(map(script_of, alphabet.letters))
    foreign = {c for c in set(sample) if script_of(c) not in scripts}
    if alphabet.language == UNKNOWN or 2 * sum(c in foreign for c in sample) <= len(sample):
        return alphabet
    # A final sigma is a matter of case, and a loose acute accent only marks the stress.
    folds = {"ς": "σ", "\u0301": ""}
    for script in sorted(set(map(script_of, foreign)) & _SCRIPT_FOLDS.keys()):
        folds |= _SCRIPT_FOLDS[script]
    return Alphabet(UNKNOWN, "", (), tuple(folds.items()), folds_accents=False)


def is_right_to_left(letters: str) -> bool:
    """Return whether the first letter among some belongs to a script such as Hebrew or Arabic."""
    first = next(filter(str.isalpha, letters), " ")
    return unicodedata.bidirectional(first) in ("R", "AL")


class _Translation(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self._translate = translate

    def __missing__(self, code: int) -> str:
        translated = self._translate(chr(code))
        if len(self) < 10_000:  # a server must not grow with whatever it is sent
            self[code] = translated
        return translated
