"""Which letters must be in the secret, and which cannot be."""

from dataclasses import dataclass

from wordsleuth._rules.base import Position
from wordsleuth._words.pools import Pools


@dataclass(frozen=True)
class Letters:
    """Letters that are in the secret and letters that are not, each in the alphabet's order."""

    present: str = ""
    absent: str = ""

    def __bool__(self) -> bool:
        return bool(self.present or self.absent)


@dataclass(frozen=True)
class Deductions:
    """What is certain of the secret's letters."""

    from_clues: Letters
    """True of any string of letters that fits the clues."""
    from_words: Letters
    """What is also true of every listed word that fits: certain only if the secret is listed."""


def deductions(position: Position, pools: Pools) -> Deductions:
    """Return what follows from the clues alone, and what more follows from the word list.

    All of it is true. With very long words, the search may stop before it has found everything.
    """
    letters = position.rules.alphabet.letters
    known = position.rules.proved_letters(position)
    words = position.candidates(pools.guesses)
    listed = {}
    for letter in letters if words else ():
        holds = (words.codes == ord(letter)).any(axis=1)
        if letter not in known and (holds.all() or not holds.any()):
            listed[letter] = bool(holds[0])
    return Deductions(_sorted(known, letters), _sorted(listed, letters))


def _sorted(known: dict[str, bool], letters: str) -> Letters:
    present, absent = ("".join(c for c in letters if known.get(c) is v) for v in (True, False))
    return Letters(present, absent)
