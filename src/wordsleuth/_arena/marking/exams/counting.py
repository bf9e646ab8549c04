"""Counting the letters that two words share: the classic way, other courses' ways, and in words."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from wordsleuth._rules.jotto import common_count

WAYS: dict[str, Callable[[str, str], int]] = {
    "paired": common_count,
    "distinct": lambda guess, secret: len(set(guess) & set(secret)),
    "guess": lambda guess, secret: sum(letter in secret for letter in guess),
    "secret": lambda guess, secret: sum(letter in guess for letter in secret),
}
_RULES = {
    "paired": "Each letter pairs off with at most one equal letter of the other word.",
    "distinct": "Each different letter counts once, however often it comes.",
    "guess": "Each letter of the guess counts if the secret has it.",
    "secret": "Each letter of the secret counts if the guess has it.",
}
_REFUSAL = re.compile(
    r"(?i)invalid|not (a )?valid|(not|n't) (in (my|the|our) (dict|word ?list|list|vocab)"
    r"|a (\w+ )?word|allowed|recogni|know|found)|already|must|unknown|duplicate|repeat|unique"
)


def disagreements(guess: str, secret: str) -> int:
    """Return how many ways of counting give another count than the classic one."""
    right = common_count(guess, secret)
    return sum(way(guess, secret) != right for way in WAYS.values())


def way_that_gives(counts: Sequence[tuple[str, str, int | None]]) -> str | None:
    """Return the name of a way of counting that gives each guess and secret its count."""
    return next(
        (name for name, way in WAYS.items() if all(way(g, s) == n for g, s, n in counts)), None
    )


def explain(guess: str, secret: str, said: object, way: str) -> str:
    """Return why `said` is not the count."""
    shared = ", ".join((Counter(guess) & Counter(secret)).elements())
    letters = f" ({shared})" if shared and way == "paired" else ""
    right = WAYS[way](guess, secret)
    return (
        f'"{guess}" and "{secret}" have {right} in common{letters}, but it counts {said}.'
        f" {_RULES[way]}"
    )


def refuses(text: str) -> bool:
    """Return whether a reply turns a guess down."""
    return bool(_REFUSAL.search(text))
