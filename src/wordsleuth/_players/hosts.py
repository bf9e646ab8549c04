"""Hosts: the side that answers guesses."""

from abc import ABC, abstractmethod
from collections import Counter
from functools import lru_cache
from typing import ClassVar

import numpy as np

from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.families import families
from wordsleuth._rules.playable import require_playable
from wordsleuth._solver.candidates import require_candidates
from wordsleuth._words.alphabet import cells_of
from wordsleuth._words.lexicon import BLANK, Lexicon, has_spellings, without_phrases
from wordsleuth._words.pools import Words, as_lexicon


class Host(ABC):
    """Chooses the opening board and answers guesses. Its answers always fit some word."""

    name: ClassVar[str]
    secret: str | None = None
    """The spelling of the word, if the host chose one at the start."""
    think: float = 1.0
    """The most seconds that it may spend on an answer."""

    @abstractmethod
    def start(self, rules: Rules) -> Position:
        """Return the first position of a game."""

    @abstractmethod
    def answer(self, position: Position, guess: str) -> int:
        """Return the clue for a legal guess made at `position`."""

    @abstractmethod
    def could_reach(self, position: Position) -> bool:
        """Return whether the clues of `position` fit a word that this host may have in mind."""

    @abstractmethod
    def reveal(self, position: Position) -> str:
        """Return the spelling of a word that fits every answer."""


class HonestHost(Host):
    """Tells the truth about a secret that was chosen at the start."""

    name = "honest"
    secret: str

    def __init__(self, secret: str) -> None:
        """Take the secret as it is spelled."""
        self.secret = " ".join(secret.split())

    def start(self, rules: Rules) -> Position:
        return Position(rules, rules.opening(rules.read_secret(self.secret)))

    def answer(self, position: Position, guess: str) -> int:
        return position.rules.clue(guess, position.rules.alphabet.fold(self.secret))

    def reveal(self, position: Position) -> str:
        return self.secret

    def could_reach(self, position: Position) -> bool:
        return position.fits(position.rules.alphabet.fold(self.secret))


class EvilHost(Host):
    """Has no secret: it answers each guess so as to keep the largest family of candidates."""

    name = "evil"
    words: Lexicon

    def __init__(self, words: Words) -> None:
        """Take the words to dodge among. It opens with their commonest length and shape."""
        self.words = as_lexicon(words)

    def start(self, rules: Rules) -> Position:
        return Position(rules, _commonest_opening(rules, self.words))

    def answer(self, position: Position, guess: str) -> int:
        return families(position, guess, self.candidates(position))[0].clue

    def could_reach(self, position: Position) -> bool:
        return bool(position.candidates(self.words))

    def reveal(self, position: Position) -> str:
        return self.words.spelling(self.candidates(position)[0])

    def candidates(self, position: Position) -> Lexicon:
        """Return the words that the host may still end on."""
        return require_candidates(position, self.words)


@lru_cache(maxsize=128)
def _commonest_opening(rules: Rules, words: Lexicon) -> str:
    words = require_playable(rules, words)
    if without_phrases(words) is words:
        return BLANK * int(np.bincount(words.lengths).argmax())
    return Counter(map(rules.opening, words)).most_common(1)[0][0]


def spelled_cells(host: Host, position: Position) -> list[str]:
    """Return how the board would spell each letter of a host's word."""
    alphabet = position.rules.alphabet
    if not isinstance(host, EvilHost):
        return cells_of(alphabet, host.reveal(position))
    # An accent or a capital shows only once every candidate has it; else it might be a lie.
    candidates = host.candidates(position)
    if not has_spellings(candidates):
        return list(candidates[0])
    columns = zip(*(cells_of(alphabet, candidates.spelling(w)) for w in candidates), strict=True)
    return [c[0] if len(set(c)) == 1 else alphabet.fold(c[0]) for c in columns]
