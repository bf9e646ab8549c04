"""Which letters follow from clues that only count the letters in common."""

from collections import Counter

from wordsleuth._rules.base import Position

_EFFORT = 150_000
"""The steps that one search may take: about a second."""


class _TooHard(Exception):
    """The search has used up its steps."""


class Bags:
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
