"""A slow Hangman solver that is plainly right, and small lists to try it on."""

import random
from functools import cache

from wordsleuth._rules.hangman import places

clue_of = cache(places)


def split(letter, words):
    families = {}
    for word in words:
        families.setdefault(clue_of(letter, word), []).append(word)
    return families


def price(letter, words, goal):
    """Return the least cost of a tuple of words if a letter is guessed first."""
    families = split(letter, words).items()
    if goal == "total":
        return sum((not clue) * len(part) + obvious(tuple(part), goal) for clue, part in families)
    return max((not clue) + obvious(tuple(part), goal) for clue, part in families)


@cache
def obvious(words, goal):
    """Return the least cost of a tuple of words, by trying every letter that divides them."""
    if len(words) == 1:
        return 0
    letters = [c for c in set("".join(words)) if len({clue_of(c, word) for word in words}) > 1]
    return min(price(letter, words, goal) for letter in letters)


def random_list(seed):
    """Few letters and short words, so that clusters overlap and letters repeat."""
    lot = random.Random(seed)
    letters, length = "abcdefghi"[: lot.randint(3, 9)], lot.choice([1, 2, 2, 3, 3, 3, 4, 5])
    weights = [lot.random() + 0.2 for _ in letters]
    words = ("".join(lot.choices(letters, weights, k=length)) for _ in range(lot.randint(3, 40)))
    return tuple(dict.fromkeys(words))
