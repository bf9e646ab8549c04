"""The words that the computer still takes for possible."""

from typing import NamedTuple

from wordsleuth._errors import Contradiction
from wordsleuth._rules.base import Position
from wordsleuth._text import say
from wordsleuth._words.lexicon import Lexicon, among, likeliest_first
from wordsleuth._words.pools import Pools


class Candidates(NamedTuple):
    """The candidates, and whether they had to be sought beyond the likely secrets."""

    words: Lexicon
    widened: bool


def candidates_at(position: Position, pools: Pools) -> Candidates:
    """Return the likely secrets that fit or, if none does, all the unblocked words that do."""
    likely = position.candidates(pools.likely)
    if likely := likely.where(~likely.blocked):
        return Candidates(likely, False)
    return Candidates(likeliest_first(position.candidates(pools.fallback)), True)


def possible_at(position: Position, pools: Pools) -> Lexicon:
    """Return the candidates and any rarer words that have a chance too, the likeliest first."""
    words = position.candidates(pools.possible) or position.candidates(pools.fallback)
    return likeliest_first(words)


def others_at(position: Position, pools: Pools) -> Lexicon:
    """Return the words that have a chance but are no candidates, the likeliest first."""
    possible = possible_at(position, pools)
    return possible.take(~among(possible, candidates_at(position, pools).words))


def only_blocked_fits(position: Position, pools: Pools) -> bool:
    """Return whether the clues fit a listed word, but none that the computer may show."""
    if position.candidates(pools.guesses):
        return False
    return bool(position.candidates(pools.likely) or position.candidates(pools.dictionary))


def require_candidates(position: Position, words: Lexicon) -> Lexicon:
    """Return those of `words` that fit, or raise `Contradiction` if none does."""
    if not (candidates := position.candidates(words)):
        raise nothing_fits()
    return candidates


def nothing_fits() -> Contradiction:
    """Return the error for clues that leave no candidate."""
    return Contradiction(say("No word in the list fits the clues."))
