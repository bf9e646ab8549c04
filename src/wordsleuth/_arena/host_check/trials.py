"""The games that an outside host is tried with."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from wordsleuth._arena.host_check.guess_kinds import GUESS_KINDS
from wordsleuth._rules.base import Rules
from wordsleuth._rules.playable import require_playable
from wordsleuth._words.lexicon import Lexicon, without_phrases

GAMES = 300
_SIZES = (1, 2, 3, 1, 5, 8, 1, 12, 20, 40)
_WHOLE_LISTS = 15
"""One game in so many is played with all the words of a length."""
_REAL_SHARE = 2 / 3
"""Real words come first, since they make the better examples."""
_CENTRES = 20_000
_NEIGHBOURS = 12
_MOST_GUESSES = 40


@dataclass(frozen=True)
class Trial:
    """A game to play against a host: its words, and the guesses to make while it lasts."""

    words: tuple[str, ...]
    guesses: tuple[str, ...]
    answers: tuple[str, ...] = field(default=(), compare=False)
    """The host's replies, once it has been played."""


Script = tuple[Trial, ...]
"""The games that one process plays."""


def make_trials(rules: Rules, words: Lexicon, games: int, seed: int) -> Iterator[Trial]:
    """Yield trials made from `words`: short lists first, then whole ones.

    On a long list almost any answer fits some word. It is the short lists that force an answer.
    Some are of made-up words, since `words` may lack a rare letter, a triple one or an anagram.
    """
    lot, words = random.Random(seed), require_playable(rules, without_phrases(words))
    by_length = {length: words.of_length(length) for length in np.unique(words.lengths).tolist()}
    centres = _centres(words, lot)
    for number in range(games):
        centre = lot.choice(centres[number % len(centres)])
        peers = by_length[len(centre)]
        is_whole = number >= games - games // _WHOLE_LISTS
        size = len(peers) if is_whole else min(len(peers), _SIZES[number % len(_SIZES)])
        near = _most_alike(centre, peers, size + _NEIGHBOURS, lot)
        chosen = near[:size] if lot.random() < 0.7 else lot.sample(range(len(peers)), size)
        own = tuple(peers.take(np.array(sorted(chosen))))
        strangers = [lot.randrange(len(peers)) for _ in range(_NEIGHBOURS)]
        indexes = [*near[:2] * (_NEIGHBOURS // 2), *near[:_NEIGHBOURS], *strangers]
        others = [peers[index] for index in indexes]
        if number >= games * _REAL_SHARE and not is_whole:
            letter = rules.alphabet.letters[number % len(rules.alphabet.letters)]
            others = _made_up(centre, letter, size + _NEIGHBOURS, lot)
            own = tuple(sorted(others[:size]))
        yield Trial(own, _guesses(rules, own, others, lot))


def _made_up(centre: str, letter: str, most: int, lot: random.Random) -> list[str]:
    """Return words from `letter` and two of `centre`'s, each followed by an anagram."""
    letters = [letter, *lot.choices(centre, k=2)]
    drawn = (lot.choices(letters, k=len(centre)) for _ in range(most))
    pairs = ((word, lot.sample(word, len(word))) for word in drawn)
    return list(dict.fromkeys("".join(word) for pair in pairs for word in pair))[:most]


def _centres(words: Lexicon, lot: random.Random) -> list[list[str]]:
    """Return words to build trials round: any, and those on which most hosts go wrong."""
    some = lot.sample(list(words), min(len(words), _CENTRES))
    spellings = Counter("".join(sorted(word)) for word in some)
    with_anagrams = [word for word in some if spellings["".join(sorted(word))] > 1]
    with_repeats = [word for word in some if len(set(word)) < len(word)]
    return [own or some for own in (some, with_repeats, with_anagrams)]


def _most_alike(centre: str, peers: Lexicon, most: int, lot: random.Random) -> list[int]:
    """Return the indexes of the words that share most letters with `centre`: anagrams first."""
    likeness = np.random.default_rng(lot.getrandbits(64)).random(len(peers))
    for letter in sorted(set(centre)):
        likeness += np.minimum((peers.codes == ord(letter)).sum(axis=1), centre.count(letter))
    order: list[int] = np.argsort(-likeness)[:most].tolist()
    return order


def _guesses(
    rules: Rules, own: tuple[str, ...], others: list[str], lot: random.Random
) -> tuple[str, ...]:
    """Return guesses that go for the list's `own` words, mixed with some that go for `others`."""
    aim = lot.choice((0.2, 0.5, 0.9))
    targets = (lot.choice(own if lot.random() < aim else others) for _ in range(_MOST_GUESSES))
    kind = GUESS_KINDS[rules.guess_kind]
    return tuple(dict.fromkeys(kind.aimed_at(word, rules, lot) for word in targets))
