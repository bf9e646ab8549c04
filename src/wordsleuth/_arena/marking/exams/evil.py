"""Which answers an evil host may give, and the guesses that show up a wrong way of choosing."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from statistics import multimode

from wordsleuth._rules.families import Family
from wordsleuth._rules.hangman import places

_GROUPINGS: list[Callable[[int], Hashable]] = [
    bool,  # whether the word has the letter
    int.bit_count,  # how often
    lambda clue: clue & -clue,  # where first
    int.bit_length,  # where last
]
"""Wrong ways to sort words into families, each as what it sees of the right clue."""

TIES = {
    "fewest": "the one that shows the fewest letters",
    "classic": "the one that shows the fewest letters, and then the one with the earliest word",
    "rightmost": "the one that shows the fewest letters, and then the one with the rightmost",
    "alphabetical": "the one whose pattern sorts first, with blanks before letters",
}


def allowed_clues(found: list[Family], ties: str) -> list[int]:
    """Return the clues that keep a largest of the families, which come in the classic order."""
    largest = [family.clue for family in found if family.size == found[0].size]
    fewest = [clue for clue in largest if clue.bit_count() == largest[0].bit_count()]
    return {
        "any": largest,
        "fewest": fewest,
        "classic": largest[:1],
        "rightmost": [max(fewest)],
        "alphabetical": [min(largest, key=lambda clue: f"{clue:064b}"[::-1])],
    }[ties]


def telling_power(letter: str, candidates: Sequence[str], stale: Sequence[str], ties: str) -> int:
    """Return how many likely mistakes would answer `letter` wrongly.

    `stale` is the whole list, which a host might be counting instead of the `candidates`.
    """
    sizes = Counter(places(letter, word) for word in candidates)
    best = max(sizes.values())
    choices = [[clue] for clue in (0, min(sizes, key=sizes.__getitem__)) if clue in sizes]
    choices.append([clue for clue in sizes if clue])
    choices.append([clue for clue in sizes if clue.bit_count() < 2])
    for grouping in _GROUPINGS:
        groups = Counter(grouping(clue) for clue in sizes.elements())
        choices.append([clue for clue in sizes if groups[grouping(clue)] == max(groups.values())])
    choices.append(multimode(places(letter, word) for word in stale))
    is_tie = ties != "any" and list(sizes.values()).count(best) > 1
    wrong = sum(all(sizes[clue] < best for clue in choice) for choice in choices if choice)
    return wrong + (9 if is_tie else 0)


def upsets(words: Sequence[str], left_over: Sequence[str]) -> list[str]:
    """Return the first guesses that a host would answer wrongly if it counted `left_over` too."""

    def largest(letter: str, listed: Sequence[str]) -> set[int]:
        return set(multimode(places(letter, word) for word in listed))

    letters = sorted(set("".join(words)))
    return [c for c in letters if largest(c, words).isdisjoint(largest(c, [*words, *left_over]))]


def upsets_after(letter: str, words: Sequence[str]) -> int:
    """Return how many `upsets` there are if the words left after `letter` stay for a new game."""
    kept = multimode(places(letter, word) for word in words)
    return len(upsets(words, [word for word in words if [places(letter, word)] == kept]))


def close_calls(words: Sequence[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield lists and letters for which a family of three beats one of two.

    Either is at both ends of a list, which shows a first or last word that is lost or read twice.
    """
    for letter, clue in sorted({(c, places(c, word)) for word in words for c in word}):
        hits = [word for word in words if places(letter, word) == clue]
        misses = [word for word in words if letter not in word]
        if min(len(hits), len(misses)) >= 3:
            for many, few in (hits, misses), (misses, hits):
                yield (few[0], *many[:3], few[1]), letter
                yield (many[0], few[0], many[1], few[1], many[2]), letter
            return


def advice(found: list[Family], clue: int) -> str:
    """Return a question that points to the likely cause of keeping the family of `clue`."""
    if clue == 0:
        return "Does it always dodge the letter when it can, even if that leaves fewer words?"
    if found[0].clue == 0:
        return (
            "Are the words without the letter a family too, and are the others split by where the"
            " letter is?"
        )
    return "Are the words split by all the places of the letter, and is the biggest group kept?"
