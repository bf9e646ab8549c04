"""The geometry of the review's chart."""

import math
from typing import NamedTuple

from wordsleuth._games.review import Review


class Point(NamedTuple):
    """The words left after a guess, placed in percent of a chart's width and height."""

    x: float
    y: float
    words: int
    guess: str


def words_left_chart(review: Review) -> tuple[list[Point], dict[int, float]]:
    """Return the words left, turn by turn, and the height of each power of ten on their scale."""
    counts = [("", turn.before) for turn in review.turns[:1]]
    counts += [(turn.guess, turn.after) for turn in review.turns]
    decades = math.log10(max([10, *(words for _, words in counts)]))

    def height(words: int) -> float:
        return round(84 - 72 * math.log10(max(1, words)) / decades, 1)

    points = [
        Point(round(16 + 77 * index / max(1, len(counts) - 1), 1), height(words), words, guess)
        for index, (guess, words) in enumerate(counts)
    ]
    return points, {10**power: height(10**power) for power in range(int(decades) + 1)}
