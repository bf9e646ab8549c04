"""Finding the numbers that matter, by how they behave rather than by what they are called."""

import re
from collections import defaultdict
from collections.abc import Hashable
from itertools import pairwise

from wordsleuth._arena.marking.reading.text import lines_of, shape_of

_IN_WORDS = {"no": 0, "none": 0, "nothing": 0, "zero": 0, "one": 1, "two": 2, "three": 3}
_IN_WORDS |= {"four": 4, "five": 5, "six": 6, "seven": 7}
_MOST_LIVES = 20
"""A greater number that falls with each guess is that of the letters not yet tried."""

Counts = tuple[tuple[str, int], ...]
Places = dict[Hashable, int]
"""The numbers in a reply, each under every description of where it stands."""


def numbers_by_place(text: str, guess: str, hint: str | None = None) -> Places:
    """Return the numbers in a reply to `guess`, from the lines that have the `hint`."""
    places: Places = {}
    everything = []
    for line in lines_of(text, hint):
        tokens = ["^", *re.findall(r"\d{1,6}|[^\W\d_]+", line), "$"]
        found = [i for i, token in enumerate(tokens) if token.isdecimal() or token in _IN_WORDS]
        values = [_IN_WORDS[t] if t in _IN_WORDS else int(t) for t in (tokens[i] for i in found)]
        words = [
            "guess word" if t == guess else "number" if t.isdecimal() else t[:5] for t in tokens
        ]
        for nth, (i, value) in enumerate(zip(found, values, strict=True)):
            described = [("after", words[i - 1]), ("before", words[i + 1])]
            if guess in tokens:
                described += [("by guess", nth), ("by guess", nth - len(found))]
            for place in described:
                places.setdefault(("first", *place), value)
                places["last", *place] = value
        everything += values
    for nth, value in enumerate(everything):
        places["nth", nth] = places["nth", nth - len(everything)] = value
    return places


def count_like(replies: list[tuple[str, Places]], length: int) -> dict[Counts, set[Hashable]]:
    """Return the series of numbers that could be the counts of some guesses, with their places.

    A count comes with most guesses, is small, and does not go in even steps as a turn does.
    """
    by_place = defaultdict(list)
    for guess, places in replies:
        for place, number in places.items():
            by_place[place].append((guess, number))
    series = defaultdict(set)
    for place, counts in by_place.items():
        numbers = [number for _, number in counts]
        is_uneven = len({after - before for before, after in pairwise(numbers)}) > 1
        if len(numbers) >= max(4, 0.6 * len(replies)) and max(numbers) <= length + 1 and is_uneven:
            series[tuple(counts)].add(place)
    return series


def announced_limit(replies: list[tuple[int, str]], nearest: int) -> int | None:
    """Return the lives or guesses that a counter promises, from replies and the cost until each."""
    totals = defaultdict(list)
    for cost, text in replies:
        for line in lines_of(text):
            for nth, number in enumerate(re.findall(r"\d{1,6}", line)):
                totals[shape_of(line)[:2], nth].append((cost, cost + int(number)))
            for used, most in re.findall(r"(\d{1,6}) ?(?:/|of|out of) ?(\d{1,6})", line):
                if int(used) - cost in (0, 1):
                    totals[shape_of(line)[:2], -1].append((cost, int(most)))
    steady = [
        seen[0][1]
        for seen in totals.values()
        if len({cost for cost, _ in seen}) > 2 and len({total for _, total in seen}) == 1
    ]
    plausible = [total for total in steady if total <= max(_MOST_LIVES, nearest + 1)]
    return min(plausible, key=lambda total: abs(total - nearest), default=None)
