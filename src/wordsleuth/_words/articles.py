"""Nouns without their articles, for the games that take no phrases."""

import re

import numpy as np

from wordsleuth._words.lexicon import Lexicon, without_phrases

# Also what marks an infinitive or a reflexive verb, as in `to run` and `se laver`.
ARTICLES = {
    "en": "a|an|the|to",
    "es": "el|la|los|las|un|una|unos|unas",
    "fr": "le|la|les|l'|un|une|des|du|de la|de l'|se|s'",
    "de": "der|die|das|ein|eine|sich",
    "it": "il|lo|la|i|gli|le|l'|un|uno|una|un'",
    "pt": "o|a|os|as|um|uma",
    "nl": "de|het|een",
    "sv": "en|ett|att",
    "el": "ο|η|το|οι|τα",
}


def bare_spellings(words: Lexicon) -> list[str]:
    """Return each word's spelling, with `chat` for `le chat`."""
    spellings = [words.spelling(word).strip("¡!¿?؟") for word in words]
    articles = ARTICLES.get(words.alphabet.language)
    article = re.compile(rf"^(?:{articles})(?: |(?<='))(?=[^ '-]{{2,}}$)", re.IGNORECASE)
    return [article.sub("", spelling) for spelling in spellings] if articles else spellings


def without_articles(words: Lexicon) -> Lexicon:
    """Return a list with `chat` for `le chat` and `hola` for `¡hola!`, or else the same lexicon."""
    if without_phrases(words) is words:
        return words
    spellings, bare = list(map(words.spelling, words)), bare_spellings(words)
    if bare == spellings:
        return words
    pairs = zip(reversed(bare), reversed(spellings), strict=True)  # so that the first hint stays
    hints = {word: hint for word, entry in pairs if (hint := words.hint(entry))}
    nouns = Lexicon(bare, words.alphabet, hints)
    if words.weights is None:
        return nouns
    places = [nouns.index(nouns.alphabet.fold(word)) for word in bare]
    return nouns.weighted(np.bincount(places, words.weights))
