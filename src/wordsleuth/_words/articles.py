"""Nouns without their articles, for the games that take no phrases."""

import re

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


def without_articles(words: Lexicon) -> Lexicon:
    """Return a list with `chat` for `le chat` and `hola` for `¡hola!`, or else the same lexicon."""
    if without_phrases(words) is words:
        return words
    articles = ARTICLES.get(words.alphabet.language, "(?!)")
    article = re.compile(rf"^(?:{articles})(?: |(?<='))(?=[^ '-]{{2,}}$)", re.IGNORECASE)
    spellings = list(map(words.spelling, words))
    bare = [article.sub("", spelling.strip("¡!¿?؟")) for spelling in spellings]
    if bare == spellings:
        return words
    pairs = zip(reversed(bare), reversed(spellings), strict=True)  # so that the first hint stays
    hints = {word: hint for word, entry in pairs if (hint := words.hint(entry))}
    return Lexicon(bare, words.alphabet, hints)
