"""Short word lists on which a mistake has nowhere to hide."""

import random
from collections import defaultdict

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.supplies import Words, english

_GAME_WORDS = """
    again allow alone answer awful begin blank board chance choice choose close clue common
    correct count dead dealt doubt eight empty ended enter equal error exact failed final first
    found game games given good great guess guessed hanged hearts hello hidden input later least
    left length letter letters level life lives loaded lose loser losing lost luck lucky match
    maybe missed misses mistake never next nice none number other out over played player please
    point points press ready remain right round rounds rules score secret seven share shared
    solved sorry start state status still thank thanks that the their there these think those
    three times total tried tries turn turns under used using valid value was where which win
    winner won word words would wrong you your yours
"""
GAME_WORDS = frozenset(_GAME_WORDS.split())
"""What a program is likely to say, and so must not be taken for a word of its list."""


class Lists:
    """Draws lists of familiar words, none of which the program uses in its own text."""

    def __init__(self, length: int, avoided: frozenset[str], lot: random.Random) -> None:
        self._length, self._lot = length, lot
        words = [word for word in english(length) if word not in GAME_WORDS and "q" not in word]
        # Its code may hold a whole dictionary.
        self._words = [word for word in words if word not in avoided] or words
        self._letters = {word: frozenset(word) for word in self._words}
        self._repeating = list(filter(has_repeat, self._words))
        self._plain = list({frozenset(w): w for w in self._words if not has_repeat(w)}.values())

    def playable(self, words: Words, rules: Assignment) -> Words:
        """Return those of `words` that the rules allow in a game, each once."""
        fitting = (word for word in dict.fromkeys(words) if len(word) == self._length)
        return tuple(word for word in fitting if not (rules.distinct_letters and has_repeat(word)))

    def without_repeats(self, size: int) -> Words:
        """Return words in which no letter comes twice, and no two of which are anagrams."""
        return self._alike(self._plain, size)

    def with_repeats(self, size: int) -> Words:
        """Return words that share their few letters, many of which they have twice."""
        some_plain = self._lot.sample(self._plain, len(self._plain) // 4)
        return self._alike(self._repeating + some_plain, size)

    def all_with_repeats(self, size: int) -> Words:
        """Return words that each have a letter twice."""
        return self._alike(self._repeating, size)

    def anagrams(self) -> Words:
        """Return one of the largest sets of words with the same letters."""
        sets = defaultdict(list)
        for word in self._words:
            if not has_repeat(word):
                sets[frozenset(word)].append(word)
        return tuple(self._lot.choice(sorted(sets.values(), key=len)[-3:]))

    def _alike(self, words: list[str], size: int) -> Words:
        """Return words from as few letters as may be, which leaves many that are sure to miss."""
        words = words or self._words  # every long word repeats a letter
        size, letters = min(size, len(words)), self._letters[self._lot.choice(words)]
        while len(alike := [word for word in words if self._letters[word] <= letters]) < size:
            some = self._lot.sample(words, min(len(words), 100))
            lacking = [more for word in some if (more := self._letters[word] - letters)]
            letters |= min(lacking, key=len, default=frozenset())
        return tuple(sorted(self._lot.sample(alike, size)))


def has_repeat(word: str) -> bool:
    """Return whether some letter comes twice in `word`."""
    return len(set(word)) < len(word)
