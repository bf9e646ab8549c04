"""Fitting a game and a list of words to each other."""

from dataclasses import replace

import numpy as np

from wordsleuth._errors import WordListError
from wordsleuth._rules.base import Rules
from wordsleuth._text import say
from wordsleuth._words.alphabet import extended
from wordsleuth._words.languages import ENGLISH
from wordsleuth._words.lexicon import Lexicon, without_phrases


def with_letters_of(rules: Rules, words: Lexicon) -> Rules:
    """Return the rules with every letter of `words`; a default alphabet yields to theirs."""
    own = words.alphabet if rules.alphabet == ENGLISH else rules.alphabet
    alphabet = extended(own, words.alphabet.letters) if words else rules.alphabet
    return rules if alphabet == rules.alphabet else replace(rules, alphabet=alphabet)


def playable(rules: Rules, words: Lexicon) -> Lexicon:
    """Return those of `words` that can be a game's secret."""
    words = words.where(np.isin(words.lengths, rules.lengths))
    return words if rules.separators else without_phrases(words)


def require_playable(rules: Rules, words: Lexicon) -> Lexicon:
    """Return `playable`, or raise `WordListError` if that is no word."""
    if not (words := playable(rules, words)):
        raise WordListError(say("No word in the list can be used in {game}.", game=rules.title))
    return words
