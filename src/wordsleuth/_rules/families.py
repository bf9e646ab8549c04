"""How a guess divides the candidates."""

from typing import NamedTuple

import numpy as np

from wordsleuth._rules.base import Position
from wordsleuth._words.lexicon import Lexicon


class Family(NamedTuple):
    """The candidates that give a guess the same clue: how many, and the index of the first."""

    clue: int
    size: int
    first: int


def families(position: Position, guess: str, candidates: Lexicon) -> list[Family]:
    """Return the families of `guess`, largest first, ties as an evil host breaks them."""
    clues = position.rules.clues(guess, candidates)
    if clues.itemsize == 1:  # counting needs no sort
        sizes, first_with = np.bincount(clues).tolist(), clues.tobytes().index
        found = [Family(clue, size, first_with(clue)) for clue, size in enumerate(sizes) if size]
    else:
        clue, first, size = np.unique(clues, return_index=True, return_counts=True)
        found = list(map(Family, clue.tolist(), size.tolist(), first.tolist()))
    generosity = position.rules.generosity
    return sorted(found, key=lambda f: (-f.size, generosity(guess, f.clue), f.first))
