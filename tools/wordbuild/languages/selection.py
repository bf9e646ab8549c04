"""Decide what each word of a language is used for."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wordbuild import blocklist, curated, frequencies
from wordbuild.languages.dictionaries import LENGTHS, Dictionary, Packages
from wordbuild.sources import BuildError
from wordbuild.vocabulary import BLOCKED, SECRET
from wordsleuth._words.languages import LANGUAGES

RECOGNISABLE, GUESS = "r", "g"
SECRET_LENGTHS = range(3, 13)
EVERY_FORM_UP_TO = 8
"""A longer word ships only if it is a headword or has been seen in use."""
FAMILIAR, FAMILIAR_IF_FIVE = 3.6, 3.0
"""The least Zipf frequency of a secret. Five-letter words are few, and the most played."""
_SECRET_BAND = 6
_NOT_PICKED_BAND = 5
# Their dictionaries are the smallest, so a word in use counts if it is known to have a base form.
_FILLED_FROM_USE = ("de", "it")


class Entry(NamedTuple):
    """A word's kind, band of frequency and form, as docs/word-data.md describes them."""

    kind: str
    band: int
    form: str


@dataclass(frozen=True)
class Evidence:
    """What the packages say about one language's words."""

    code: str
    dictionary: Dictionary
    frequencies: Mapping[str, float]
    lemmas: Mapping[str, str]
    english: Mapping[str, float]
    stop_words: set[str]
    flagged: set[str]

    def zipf(self, word: str) -> float:
        """Return a word's Zipf frequency, or 0 if it has not been seen."""
        return self.frequencies.get(word.casefold(), 0)

    def listed(self, name: str) -> set[str]:
        """Return the entries of one of the language's curated lists."""
        return curated.words(f"{self.code}/{name}")


def public_hits(packages: Packages, code: str) -> set[str]:
    """Return the words that the public lists flag in a language."""
    rated = packages["cuss"].get(f"package/{code}.js", b"").decode()
    listed = json.loads(packages["naughty-words"][f"package/{code}.json"])
    return {*re.findall(r"(?m)^  (\w+): 2,?$", rated), *map(str.lower, listed)}


def select(evidence: Evidence) -> dict[str, Entry]:
    """Return every accepted word, as it is spelled, with what it is used for."""
    words = accepted(evidence)
    blocked = blocked_words(evidence, words)
    left_out = evidence.listed("not-secret")
    secrets = _secrets(evidence, {w for w in words - blocked if w.lower() not in left_out})

    def entry(word: str) -> Entry:
        band, lemma = frequencies.band_of(evidence.zipf(word)), evidence.lemmas.get(word, word)
        if word in secrets:
            return Entry(SECRET, max(band, _SECRET_BAND), "p")
        form = "p" if lemma.lower() == word.lower() else "i"
        if word in blocked:
            return Entry(BLOCKED, band, form)
        if word.lower() in left_out:
            return Entry(GUESS, min(band, _NOT_PICKED_BAND), form)
        is_known = lemma in secrets and len(word) in SECRET_LENGTHS and _is_familiar(evidence, word)
        return Entry(RECOGNISABLE if is_known else GUESS, band, form)

    return {word: entry(word) for word in sorted(words)}


def accepted(evidence: Evidence) -> set[str]:
    """Return the words that may be guessed."""
    alphabet, dictionary = LANGUAGES[evidence.code].alphabet, evidence.dictionary
    words = set(dictionary.headwords)
    words |= {w for w in dictionary.forms if len(w) <= EVERY_FORM_UP_TO or evidence.zipf(w)}
    if evidence.code in _FILLED_FROM_USE:
        known = set(map(str.casefold, words))
        words |= {w for w in evidence.lemmas.keys() & evidence.frequencies.keys() - known if w[3:]}
    # The lists have the last word on capitals: `Eisen`, not the rare verb `eisen`.
    listed = evidence.listed("extra") | evidence.listed("secret")
    words = (words - set(map(str.lower, listed)) - set(map(str.capitalize, listed))) | listed
    fits = re.compile(f"[{alphabet.letters}]{{2,{LENGTHS[-1]}}}").fullmatch
    has_vowel = re.compile("[aeiouyäöü]").search  # units and abbreviations have none
    return {word for word in words if fits(folded := alphabet.fold(word)) and has_vowel(folded)}


def blocked_words(evidence: Evidence, words: set[str]) -> set[str]:
    """Return the words that are never shown: those listed or flagged, and their inflections."""
    lower = set(map(str.lower, words))
    allowed = blocklist.matching(evidence.listed("allow"), lower)
    # The public lists flag `leche` and `envoyer` too, so they decide only about rare words.
    flagged = {word for word in evidence.flagged if evidence.zipf(word) < FAMILIAR_IF_FIVE}
    listed = blocklist.matching(evidence.listed("block") | flagged, lower) - allowed
    return {
        word
        for word in words
        if word.lower() not in allowed
        and (word.lower() in listed or evidence.lemmas.get(word, "").lower() in listed)
    }


def _secrets(evidence: Evidence, words: set[str]) -> set[str]:
    """Return the familiar base forms; of two that differ only in accents, the commoner."""
    added = evidence.listed("secret")
    if unfit := sorted(added - words):
        raise BuildError(f"{evidence.code}/secret.txt has words that another list bars: {unfit}")
    fit = {word for word in words & evidence.dictionary.headwords if _is_fair(evidence, word)}
    rarest_first = sorted(fit | added, key=lambda word: (word in added, evidence.zipf(word), word))
    fold = LANGUAGES[evidence.code].alphabet.fold
    return set({fold(word): word for word in rarest_first}.values())


def _is_familiar(evidence: Evidence, word: str) -> bool:
    zipf = evidence.zipf(word)
    is_common = zipf >= (FAMILIAR_IF_FIVE if len(word) == 5 else FAMILIAR)
    return is_common and evidence.english.get(word.lower(), 0) < zipf + 0.5


def _is_fair(evidence: Evidence, word: str) -> bool:
    return (
        len(word) in SECRET_LENGTHS
        and _is_familiar(evidence, word)
        and _is_base_form(evidence, word)
        and word.lower() not in evidence.stop_words
        and not word.endswith(("amente", "emente", "lmente", "rmente"))
    )


def _is_base_form(evidence: Evidence, headword: str) -> bool:
    lemma = evidence.lemmas.get(headword, "")
    if evidence.code == "it":  # Morph-it has participles and feminines among its headwords
        verb = re.sub("(?<=[aiu])t[ao]$", "re", headword).replace("ure", "ere")
        is_participle = verb != headword and verb in evidence.dictionary.headwords
        return not is_participle and (
            len(headword) <= 5 or lemma != headword[:-1] + "o" or lemma == headword
        )
    # A noun that is spelled like a verb's form shows itself by its diminutive, or by its plural.
    if evidence.code == "nl":
        is_noun = any(evidence.zipf(headword + end) > 2.3 for end in ("je", "tje", "pje"))
        return lemma == headword or (is_noun and lemma.endswith("en"))
    is_noun = headword.istitle() or (
        evidence.code in ("es", "fr", "pt")
        and lemma.endswith(("r", "re"))
        and not headword.endswith(("ado", "ido", "ada", "ida", "é", "ée", "ant"))
        and evidence.zipf(headword + "s") > evidence.zipf(headword) - 1.2
    )
    return lemma == headword or is_noun
