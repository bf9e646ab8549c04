"""The computer as the other side of a duel, at three strengths."""

import random
from dataclasses import replace

from wordsleuth._errors import InputError
from wordsleuth._players.guessers import BestGuesser, Guesser
from wordsleuth._rules.base import Position
from wordsleuth._text import quote, say
from wordsleuth._words.pools import Pools

STRENGTHS = ("easy", "medium", "hard")


class ForgetfulGuesser(Guesser):
    """Goes for any untried word that fits the last few clues, as a beginner does."""

    def __init__(self, pools: Pools, memory: int, seed: int) -> None:
        """Take the words that it knows, how many clues it keeps in mind, and a seed."""
        self.pools, self.memory, self.seed = pools, memory, seed

    def choose(self, position: Position) -> str:
        recalled = replace(position, turns=position.turns[-self.memory :])
        lot, tried = random.Random(f"{self.seed} {position.turns}"), position.guesses
        untried = [word for word in recalled.candidates(self.pools.guesses) if word not in tried]
        likely = [word for word in untried if word in self.pools.likely]
        return lot.choice(likely or untried)


def rival(strength: str, pools: Pools, seed: int) -> Guesser:
    """Return the guesser of one of `STRENGTHS`, for a word game whose secret is in `pools`."""
    if strength not in STRENGTHS:
        about = {"name": quote(strength), "names": ", ".join(STRENGTHS)}
        raise InputError(say("Unknown strength {name}: choose {names}.", **about))
    if strength == "hard":
        return BestGuesser(pools)
    return ForgetfulGuesser(pools, 3 if strength == "easy" else 4, seed)
