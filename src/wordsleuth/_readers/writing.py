"""Noticing that a list is written in another language than the chosen one, or has no alphabet."""

import re
from collections import Counter

from wordsleuth._readers.headings import role_of
from wordsleuth._readers.reading import ANOTHER_COLUMN, WEB_LIMITS
from wordsleuth._text import Message, Setting, quote, say
from wordsleuth._words import english
from wordsleuth._words.alphabet import UNKNOWN, Alphabet, has_no_alphabet, script_of
from wordsleuth._words.articles import ARTICLES
from wordsleuth._words.languages import ENGLISH, LANGUAGES, Language
from wordsleuth._words.lexicon import LONGEST_WORD

_SAMPLE = 200
_NO_ALPHABET = Message(
    "A script such as that of {word} cannot be played letter by letter: each character is a key. "
    "If the list also spells its words in letters, use {column}."
)
_NOT_ENGLISH = Message(
    "Many words, such as {word}, are not English: check them, or use {language}."
)
_ACCENTS = Message("{word} has a letter that {language} lacks: if it counts, use {accents}.")


def language_advice(code: str) -> str:
    """Return the note for words that seem to be in another language than the chosen one."""
    setting = Setting("language", code, name := LANGUAGES[code].name)
    return say("If the words are {language}, use {setting}.", language=name, setting=setting)


def writing_notes(
    spellings: list[str], alphabet: Alphabet, chosen: Alphabet, column: str
) -> list[str]:
    """Return what must be said of a list's script or language, given the alphabet that it got."""
    sample = spellings[:: len(spellings) // _SAMPLE + 1]
    if (named := role_of(column.strip('"'))) in LANGUAGES and chosen.language == "en" != named:
        return [language_advice(named)]
    if alphabet.language != UNKNOWN:
        return (
            _other_language(sample, chosen, len(spellings)) if chosen.language in LANGUAGES else []
        )
    if wide := list(filter(has_no_alphabet, sample)):
        return [say(_NO_ALPHABET, word=quote(wide[0]), column=ANOTHER_COLUMN)]
    known = (LANGUAGES[code].alphabet for code in ("ru", "el"))
    fitting = (a for a in known if set(a.fold(alphabet.letters)) <= set(a.letters))
    return [language_advice(each.language) for each in fitting]


def _other_language(sample: list[str], chosen: Alphabet, size: int) -> list[str]:
    """Return advice if letters, articles or the dictionary point to another language."""
    own = LANGUAGES[chosen.language]
    accented = [word for word in map(str.lower, sample) if not word.isascii()]
    if chosen.language == "en":  # its accents are those of loan words, which the dictionary has
        foreign = [word for word in accented if _accents([word]) and not is_english(word)]
    else:
        foreign = [word for word in accented if _accents([word]).keys() - _letters(own)]
    accents = _accents(foreign if 30 * len(foreign) >= len(sample) else [])

    def fit(language: Language) -> tuple[int, int, int, bool]:
        code = language.alphabet.language
        article = re.compile(rf"(?i)(?:{ARTICLES.get(code, '(?!)')})(?: |(?<='))\w")
        return (
            sum(count for letter, count in accents.items() if letter in _letters(language)),
            sum(bool(article.match(word)) for word in sample) // 3,
            len(accents.keys() & set(language.alphabet.letters) - {"ç"}),
            code == "fr",
        )

    best = max([own, *LANGUAGES.values()], key=fit)
    covered, articles, *_ = fit(best)
    if accents and not articles and covered < 0.85 * accents.total():
        about = {"word": quote(foreign[0]), "language": own.name, "accents": Setting("accents")}
        return [say(_ACCENTS, **about)] if chosen.folds_accents else []
    is_clear = accents or articles > max(3 * fit(own)[1], len(sample) / 12)
    if is_clear and best is not own:
        return [language_advice(best.alphabet.language)]
    common = [word for word in sample[::5] + sample[1:10] if word.islower()]  # names are unknown
    is_checked = chosen.language == "en" and size <= WEB_LIMITS.entries  # a class's list
    unknown = [word for word in common if is_checked and not is_english(word)]
    if len(set(unknown)) < max(5, 0.4 * len(common)):
        return []
    return [say(_NOT_ENGLISH, word=quote(unknown[0]), language=Setting("language"))]


def _accents(words: list[str]) -> Counter[str]:
    return Counter(c for word in words for c in word if script_of(c) == "LATIN" and not c.isascii())


def _letters(language: Language) -> set[str]:
    return {*language.alphabet.letters, *language.accented, "œ"}


def is_english(phrase: str) -> bool:
    """Return whether the English dictionary has each word of three letters or more."""
    words = re.findall(r"\w+", ENGLISH.fold(phrase[:LONGEST_WORD]))
    return all(word in english.dictionary(len(word)) for word in words if len(word) > 2)
