"""The supported languages, as data."""

from dataclasses import dataclass, replace
from functools import cache

from wordsleuth._errors import InputError
from wordsleuth._text import Message, quote, say
from wordsleuth._words.alphabet import Alphabet, alphabet_for_text, extended, script_of

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_NORDIC = "qwertyuiopå asdfghjklöä zxcvbnm"
_UNICODE_BLOCK, _RUN = 128, 16
_RARE_LATIN = "ðþđħıłŋŧəɛɔ"
_LIGATURES = (("œ", "oe"), ("æ", "ae"), ("ß", "ss"), ("ĳ", "ij"), ("ø", "o"))


@dataclass(frozen=True)
class Language:
    """What is needed to read and play one language's words."""

    english_name: str
    own_name: str
    alphabet: Alphabet
    accented: str
    """The language's everyday letters that fold to plain ones, unless accents count."""
    code_pages: tuple[str, ...] = ("cp1252", "mac-roman", "cp850")
    """The 8-bit encodings that its files come in, the likeliest first."""

    @property
    def name(self) -> str:
        """What the reader calls it."""
        return say(self.english_name)

    @property
    def label(self) -> str:
        """The name for a menu: `German (Deutsch)`."""
        return self.name if self.name == self.own_name else f"{self.name} ({self.own_name})"


def _latin(code: str, letters: str = _LATIN, keys: str = _QWERTY) -> Alphabet:
    ligatures = tuple(pair for pair in _LIGATURES if pair[0] not in letters)
    return Alphabet(code, letters, tuple(keys.split()), ligatures)


ENGLISH = _latin("en")
_SPANISH = _latin("es", "abcdefghijklmnñopqrstuvwxyz", "qwertyuiop asdfghjklñ zxcvbnm")
_FRENCH = _latin("fr", keys="azertyuiop qsdfghjklm wxcvbn")
_GERMAN = _latin("de", _LATIN + "äöüß", "qwertzuiopü asdfghjklöä yxcvbnmß")
_POLISH = _latin("pl", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", _QWERTY + " ąćęłńóśźż")
_TURKISH = Alphabet(
    "tr",
    "abcçdefgğhıijklmnoöprsştuüvyz",
    ("ertyuıopğü", "asdfghjklşi", "zcvbnmöç"),
    folds_accents=False,
)
_RUSSIAN = Alphabet(
    "ru", "абвгдежзийклмнопрстуфхцчшщъыьэюя", ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю")
)
_GREEK = Alphabet(
    "el", "αβγδεζηθικλμνξοπρστυφχψω", ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"), (("ς", "σ"),)
)
_CYRILLIC_PAGES = ("cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5")

LANGUAGES = {
    language.alphabet.language: language
    for language in (
        # An English list has too few accents to tell one code page from another.
        Language(Message("English"), "English", ENGLISH, "éèêïñç", ("cp1252",)),
        Language(Message("Spanish"), "Español", _SPANISH, "áéíóúü"),
        Language(Message("French"), "Français", _FRENCH, "àâçéèêëîïôùûü"),
        Language(Message("German"), "Deutsch", _GERMAN, "é"),
        Language(Message("Italian"), "Italiano", _latin("it"), "àèéìòù"),
        Language(Message("Portuguese"), "Português", _latin("pt"), "áàâãçéêíóôõú"),
        Language(Message("Dutch"), "Nederlands", _latin("nl"), "éèêëïöü"),
        Language(Message("Polish"), "Polski", _POLISH, "", ("cp1250", "iso8859-2", "cp852")),
        Language(Message("Swedish"), "Svenska", _latin("sv", _LATIN + "åäö", _NORDIC), "é"),
        Language(Message("Finnish"), "Suomi", _latin("fi", _LATIN + "åäö", _NORDIC), "šž"),
        Language(Message("Turkish"), "Türkçe", _TURKISH, "âîû", ("cp1254", "cp857")),
        Language(Message("Russian"), "Русский", _RUSSIAN, "ё", _CYRILLIC_PAGES),
        Language(Message("Greek"), "Ελληνικά", _GREEK, "άέήίόύώϊϋΐ", ("cp1253", "iso8859-7")),
    )
}
ALPHABETS = {code: language.alphabet for code, language in LANGUAGES.items()}
BUILT_IN = ("en", "es", "fr", "de", "it", "pt", "nl")
"""The languages whose words ship in the package."""


# For these there is no keyboard layout or list of articles, only the letters beyond A to Z.
_FURTHER_LETTERS = {
    "cs": "áčďéěíňóřšťúůýž", "sk": "áäčďéíĺľňóôŕšťúýž", "hu": "áéíóöőúüű", "ro": "ăâîșț",
    "hr": "čćđšž", "sl": "čšž", "da": "æøå", "no": "æøå", "nb": "æøå", "nn": "æøå",
    "is": "áðéíóúýþæö", "et": "šžõäöü", "lv": "āčēģīķļņšūž", "lt": "ąčęėįšųūž",
}  # fmt: skip
_CENTRAL_EUROPEAN = ("cs", "sk", "hu", "ro", "hr", "sl")


def language_of(code: str) -> Language:
    """Return the language of a code such as `pt`; `PT` and `pt-BR` will do too."""
    plain = code.strip().lower().replace("_", "-").partition("-")[0]
    if language := LANGUAGES.get(plain) or (len(plain) == 2 and _further_language(plain)):
        return language
    about = {"name": quote(code), "names": ", ".join(LANGUAGES)}
    raise InputError(say("Unknown language {name}: choose {names}.", **about))


@cache
def _further_language(code: str) -> Language | None:
    """Return a language that is known by name. Its accents count, but for Catalan and Latin."""
    from babel import Locale

    if not (name := Locale("en").languages.get(code)):
        return None
    alphabet = Alphabet(code, _LATIN, tuple(_QWERTY.split()), folds_accents=code in ("ca", "la"))
    alphabet = extended(alphabet, _FURTHER_LETTERS.get(code, ""))
    pages = ("cp1250", "iso8859-2") if code in _CENTRAL_EUROPEAN else ("cp1252",)
    return Language(name, name, alphabet, "", pages)


def language_behind(alphabet: Alphabet) -> Language | None:
    """Return an alphabet's language, unless it was made from a list's own letters."""
    code = alphabet.language
    return LANGUAGES.get(code) or (_further_language(code) if len(code) == 2 else None)


def built_in_language(code: str) -> str:
    """Return the plain code of a language whose words are built in, or raise `InputError`."""
    language = language_of(code)
    if language.alphabet.language not in BUILT_IN:
        about = {"language": language.name, "names": ", ".join(BUILT_IN)}
        raise InputError(say("No {language} words are built in: choose {names}.", **about))
    return language.alphabet.language


def alphabet_around(secret: str, usual: Alphabet) -> Alphabet:
    """Return `usual` or, for a secret in another script, an alphabet with letters to miss too."""
    if (own := alphabet_for_text(usual, secret)) is usual:
        return usual
    letters = {c for c in own.fold(secret) if c.isalpha()}
    for alphabet in ALPHABETS.values():
        if set(alphabet.fold("".join(letters))) <= set(alphabet.letters):
            return alphabet
    # A script's everyday letters stand together in Unicode.
    first = ord(min(letters)) // _UNICODE_BLOCK * _UNICODE_BLOCK
    script, near = script_of(min(letters)), map(chr, range(first, first + _UNICODE_BLOCK))
    block = (letter for letter in near if letter.isalpha() and script_of(letter) == script)
    return extended(own, own.fold("".join(block) + secret))


def with_keys_for(secret: str, alphabet: Alphabet) -> Alphabet:
    """Return an alphabet with any further letters of a secret, among others that hide which."""
    if not (lacking := set(filter(str.isalpha, alphabet.fold(secret))) - set(alphabet.letters)):
        return extended(alphabet, alphabet.fold(secret))
    runs = {ord(letter) // _RUN * _RUN for letter in lacking - set(_RARE_LATIN)}
    near = [chr(code) for first in runs for code in range(first, first + _RUN)] + [*_RARE_LATIN]
    scripts = set(map(script_of, lacking))
    others = "".join(c for c in near if c.isalpha() and script_of(c) in scripts)
    return extended(alphabet, alphabet.fold(others + secret))


def alphabet_of(language: str | Alphabet, *, accents: bool = False) -> Alphabet:
    """Return the alphabet of a language code. With `accents`, `é` and `e` are different letters."""
    alphabet = language if isinstance(language, Alphabet) else language_of(language).alphabet
    if not accents or alphabet.language not in LANGUAGES:
        return alphabet
    # All the usual accents get keys, or the keyboard would tell which ones a short list has.
    return extended(replace(alphabet, folds_accents=False), LANGUAGES[alphabet.language].accented)
