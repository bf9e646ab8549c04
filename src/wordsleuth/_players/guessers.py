"""Guessers: the computer in the guesser's seat."""

import random
from abc import ABC, abstractmethod
from typing import ClassVar

from wordsleuth._errors import InputError
from wordsleuth._rules.base import Position
from wordsleuth._rules.position import guess_toward
from wordsleuth._solver import ranking
from wordsleuth._solver.candidates import candidates_at, nothing_fits
from wordsleuth._text import quote, say
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools, Words, as_pools
from wordsleuth._words.sources import WordSource


class Guesser(ABC):
    """A strategy."""

    @abstractmethod
    def choose(self, position: Position) -> str:
        """Return a legal guess for an unsolved position, or raise `Contradiction`."""


class ListGuesser(Guesser):
    """A built-in strategy with a list of words. Its guess depends on the position alone."""

    name: ClassVar[str]
    pools: Pools
    seed: int

    def __init__(self, pools: Words, seed: int | None = None) -> None:
        """Take the words that it knows; `seed` matters to `random` alone."""
        self.pools, self.seed = as_pools(pools), _settled(seed)

    def choose(self, position: Position) -> str:
        if position.solved:
            raise InputError(say("The word has already been found: there is nothing to guess."))
        if candidates := candidates_at(position, self.pools).words:
            return self._among(position, candidates)
        return self._past_the_list(position)

    @abstractmethod
    def _among(self, position: Position, candidates: Lexicon) -> str:
        """Return the guess when some words fit."""

    def _past_the_list(self, position: Position) -> str:
        for guess in ranking.past_the_list(position, self.pools):
            return guess
        raise nothing_fits()


class FirstGuesser(ListGuesser):
    """Goes for the first word of the list that fits every clue."""

    name = "first"

    def _among(self, position: Position, candidates: Lexicon) -> str:
        return guess_toward(position, candidates[0])

    def _past_the_list(self, position: Position) -> str:
        raise nothing_fits()


class RandomGuesser(ListGuesser):
    """Goes for any word that fits every clue."""

    name = "random"

    def _among(self, position: Position, candidates: Lexicon) -> str:
        lot = random.Random(f"{self.seed} {position.opening} {position.turns}")
        return guess_toward(position, candidates[lot.randrange(len(candidates))])


class OneStepGuesser(ListGuesser):
    """Judges each guess by the families that it makes, and looks no further."""

    _measure: ClassVar[ranking.Measure]

    def _among(self, position: Position, candidates: Lexicon) -> str:
        return ranking.best_by(self._measure, position, self.pools, candidates)


class MinimaxGuesser(OneStepGuesser):
    """Leaves the fewest words at worst."""

    name = "minimax"
    _measure = ranking.LARGEST_FAMILY


class ExpectedGuesser(OneStepGuesser):
    """Leaves the fewest words on average."""

    name = "expected"
    _measure = ranking.WORDS_LEFT


class EntropyGuesser(OneStepGuesser):
    """Gains the most information."""

    name = "entropy"
    _measure = ranking.BITS_LEFT


class BestGuesser(ListGuesser):
    """Plays its most promising guesses out, and takes the one that loses least and costs least."""

    name = "best"

    def _among(self, position: Position, candidates: Lexicon) -> str:
        return ranking.lookahead(position, self.pools).ranking(1)[0]


_ONE_STEP = MinimaxGuesser, ExpectedGuesser, EntropyGuesser
_KINDS = {kind.name: kind for kind in (FirstGuesser, RandomGuesser, *_ONE_STEP, BestGuesser)}
GUESSERS = tuple(_KINDS)


class AnyLengthGuesser(Guesser):
    """A built-in strategy that takes, for each position, a source's words of that length."""

    def __init__(
        self, name: str, source: WordSource, seed: int | None = None, *, wide: bool = False
    ) -> None:
        """Take the strategy's name; `wide` is as for `WordSource.pools`."""
        self._kind, self._source, self._seed, self._wide = _kind(name), source, _settled(seed), wide

    def choose(self, position: Position) -> str:
        pools = self._source.pools(position.length, wide=self._wide)
        return self._kind(pools, self._seed).choose(position)


def make_guesser(name: str, pools: Words, seed: int | None = None) -> Guesser:
    """Return the built-in guesser of that name; `seed` matters to `random` alone."""
    return _kind(name)(pools, seed)


def _kind(name: str) -> type[ListGuesser]:
    if name not in GUESSERS:
        about = {"name": quote(name), "names": ", ".join(GUESSERS)}
        raise InputError(say("Unknown guesser {name}: choose {names}.", **about))
    return _KINDS[name]


def _settled(seed: int | None) -> int:
    return random.SystemRandom().getrandbits(64) if seed is None else seed
