"""Guessers: the computer in the guesser's seat."""

from abc import ABC, abstractmethod

from wordsleuth.errors import Contradiction, InputError
from wordsleuth.rules.position import Position
from wordsleuth.solver.suspects import suspects
from wordsleuth.text import quote
from wordsleuth.words.pools import Pools


class Guesser(ABC):
    """A strategy."""

    @abstractmethod
    def choose(self, position: Position) -> str:
        """Return a legal guess for an unsolved position, or raise `Contradiction`."""


class FirstGuesser(Guesser):
    """Goes for the first word of the list that fits every clue."""

    def __init__(self, pools: Pools) -> None:
        self.pools = pools

    def choose(self, position: Position) -> str:
        if not (words := suspects(position, self.pools).words):
            raise Contradiction("No word in the list fits the clues.")
        return position.rules.toward(position, words[0])


GUESSERS = ("first",)


def make_guesser(name: str, pools: Pools, seed: int | None = None) -> Guesser:
    """Return the built-in guesser of that name; `seed` matters to `random` alone."""
    if name not in GUESSERS:
        raise InputError(f"Unknown guesser {quote(name)}: choose {', '.join(GUESSERS)}.")
    return FirstGuesser(pools)
