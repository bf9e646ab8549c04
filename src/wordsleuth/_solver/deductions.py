"""Which letters must be in the secret, and which cannot be."""

from collections import Counter
from dataclasses import dataclass

from wordsleuth._rules.position import Position
from wordsleuth._words.pools import Pools

_EFFORT = 150_000
"""The steps that one search for deductions may take: about a second."""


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
    known = {c: mark != "absent" for c, mark in position.rules._letter_marks(position).items()}
    if position.rules._counts_letters and not position.solved:
        known |= _Counting(position).proved()
    words = position.candidates(pools.guesses)
    listed = {}
    for letter in letters if words else ():
        holds = (words._codes == ord(letter)).any(axis=1)
        if letter not in known and (holds.all() or not holds.any()):
            listed[letter] = bool(holds[0])
    return Deductions(_sorted(known, letters), _sorted(listed, letters))


def _sorted(known: dict[str, bool], letters: str) -> Letters:
    present, absent = ("".join(c for c in letters if known.get(c) is v) for v in (True, False))
    return Letters(present, absent)


class _TooHard(Exception):
    """The search has used up its steps."""


class _Counting:
    """Searches the bags of letters that share the right number of letters with each guess."""

    def __init__(self, position: Position) -> None:
        self.length, self.steps = position.length, _EFFORT
        self.clues = tuple(clue for _, clue in position.turns)
        uses = Counter(letter for guess in position.guesses for letter in set(guess))
        self.untried = [c for c in position.rules.alphabet.letters if c not in uses]
        # The clues treat all untried letters alike, so two of them can stand for the rest.
        self.letters = sorted(uses, key=lambda c: (-uses[c], c)) + self.untried[:2]
        self.copies = [[guess.count(c) for guess in position.guesses] for c in self.letters]
        self.to_come = [
            [sum(column) for column in zip(*self.copies[index:], strict=True)]
            for index in range(len(self.letters))
        ]

    def proved(self) -> dict[str, bool]:
        """Return, for each letter that every fitting bag agrees on, whether it is in them."""
        proved: dict[str, bool] = {}
        try:
            if (first := self._bag({})) is None:
                return {}
            doubtful: set[str] = set()
            for letter in self.letters:
                if letter in doubtful:
                    continue
                other = self._bag(proved | {letter: letter not in first})
                if other is None:
                    proved[letter] = letter in first
                else:
                    doubtful |= first ^ other
        except (_TooHard, RecursionError):
            pass  # what has been proved still holds
        if self.untried and self.untried[0] in proved:
            proved |= dict.fromkeys(self.untried, proved[self.untried[0]])
        return proved

    def _bag(self, assumed: dict[str, bool]) -> set[str] | None:
        """Return the letters of a bag that fits the clues and the assumptions, if there is one."""
        dead_ends = set()

        def fill(index: int, needs: tuple[int, ...], room: int) -> set[str] | None:
            if index == len(self.letters):
                return None if room or any(needs) else set()
            self.steps -= 1
            if self.steps < 0:
                raise _TooHard
            if (index, needs, room) in dead_ends or not all(
                0 <= need <= min(room, most)
                for need, most in zip(needs, self.to_come[index], strict=True)
            ):
                return None
            letter = self.letters[index]
            is_in = assumed.get(letter)
            for number in range(bool(is_in), 1 if is_in is False else room + 1):
                shares = zip(needs, self.copies[index], strict=True)
                rest = fill(index + 1, tuple(n - min(number, c) for n, c in shares), room - number)
                if rest is not None:
                    return rest | {letter} if number else rest
            dead_ends.add((index, needs, room))
            return None

        return fill(0, self.clues, self.length)
