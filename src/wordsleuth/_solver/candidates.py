"""The words that the computer still takes for possible."""

from typing import NamedTuple

from wordsleuth._rules.base import Position
from wordsleuth._words.lexicon import Lexicon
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
    return Candidates(position.candidates(pools.guesses), True)
