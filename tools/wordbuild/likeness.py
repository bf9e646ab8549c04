"""Say how well known each English word is, and whether it has a form that setters pass over."""

from collections import defaultdict
from statistics import median

from wordbuild.forms import Forms, possible_bases
from wordbuild.frequencies import band_of
from wordbuild.vocabulary import DEFAULT_LEVEL, SECRET, Vocabulary

PLAIN, VARIANT, INFLECTED = "pvi"
_UNSEEN = 0.5
"""The Zipf frequency taken for a word that wordfreq lacks: it lists none below 1."""
_FAMILIAR = 3.0
_SHORT = 6


def bands(
    words: Vocabulary, zipf: dict[str, float], names: set[str], forms: dict[str, str]
) -> dict[str, int]:
    """Return each word's band: the mean of its frequency and the usual one at its SCOWL level."""
    by_level = defaultdict(list)
    for word, entry in words.items():
        if len(word) <= _SHORT and not word.endswith("s"):
            by_level[entry.level].append(zipf.get(word, _UNSEEN))
    usual = {level: median(found) for level, found in by_level.items()}

    def estimate(word: str) -> float:
        (level, kind), own = words[word], zipf.get(word, _UNSEEN)
        if word in names and kind != SECRET:  # what was counted is mostly Harry, not to harry
            own = min(own, usual[level] - 1)
        if forms[word] == INFLECTED:  # SCOWL gives fulls the level of full
            return own
        is_drawn = kind == SECRET and level <= DEFAULT_LEVEL  # our own host picks these evenly
        return max((own + usual[level]) / 2, _FAMILIAR if is_drawn else 0)

    return {word: band_of(estimate(word)) for word in words}


def forms_of(words: Vocabulary, forms: Forms, variants: set[str]) -> dict[str, str]:
    """Return `INFLECTED` for a word with -s or -ed added, `VARIANT` or `PLAIN`."""

    def is_inflected(word: str) -> bool:
        if words[word].kind == SECRET or not word.endswith(("s", "ed")):
            return False
        if word in forms.lemmas or word in forms.senses:
            return bool(forms.bases(word))
        bases = possible_bases(word, "noun") + possible_bases(word, "verb")
        return any(base in words for base in bases)

    return {w: INFLECTED if is_inflected(w) else VARIANT if w in variants else PLAIN for w in words}
