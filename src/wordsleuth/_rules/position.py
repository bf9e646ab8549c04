"""What everyone at the table knows."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from wordsleuth._words.lexicon import BLANK, Lexicon

if TYPE_CHECKING:
    from wordsleuth._rules.base import Rules


class Turn(NamedTuple):
    """A folded guess and its clue, as the number that `Rules.clue` gives."""

    guess: str
    clue: int


@dataclass(frozen=True)
class Position:
    """The rules, the opening board (`___ _____`) and the turns so far. It holds no secret."""

    rules: "Rules"
    opening: str
    turns: tuple[Turn, ...] = ()

    @property
    def length(self) -> int:
        """The number of cells on the board."""
        return len(self.opening)

    @property
    def guesses(self) -> list[str]:
        """The guesses so far, in order."""
        return [turn.guess for turn in self.turns]

    @property
    def cost(self) -> int:
        """The misses so far in Hangman; the guesses in the word games."""
        return sum(self.rules.cost(*turn) for turn in self.turns)

    @property
    def left(self) -> int:
        """The lives or guesses that remain."""
        return max(0, self.rules.limit - self.cost)

    @property
    def solved(self) -> bool:
        """Whether the word has been found."""
        return self.rules._is_solved(self)

    @property
    def _is_won(self) -> bool:
        """Whether the word was found within the limit: a computer plays on past it."""
        return self.solved and self.undo().left > 0

    @property
    def _found(self) -> str | None:
        """The folded word, once it has been found."""
        for position in map(self.after, range(len(self.turns) + 1)):
            if position.solved:
                return self.rules.pattern(position) or position.guesses[-1]
        return None

    def _letter_number(self, place: int) -> int:
        """Return how a person counts to a place of the board: from 1, passing over spaces."""
        return self.opening[: place + 1].count(BLANK)

    def play(self, guess: str, clue: int) -> "Position":
        """Return the position after one more turn."""
        return Position(self.rules, self.opening, (*self.turns, Turn(guess, clue)))

    def after(self, turns: int) -> "Position":
        """Return the position as it was after so many turns."""
        return Position(self.rules, self.opening, self.turns[:turns])

    def undo(self) -> "Position":
        """Return the position before the last turn."""
        return self.after(max(0, len(self.turns) - 1))

    def corrected(self, index: int, clue: int) -> "Position":
        """Return the position with another clue for the turn at `index`."""
        turns = list(self.turns)
        turns[index] = Turn(turns[index].guess, clue)
        return Position(self.rules, self.opening, tuple(turns))

    def candidates(self, words: Lexicon) -> Lexicon:
        """Return those of `words` that fit every clue, in their order."""
        words = _of_shape(words, self.opening)
        for turn in self.turns:
            words = _fitting(words, self.rules, turn)
        return words

    def fits(self, word: str) -> bool:
        """Return whether the folded `word` could be the secret, listed or not."""
        return self.rules.opening(word) == self.opening and all(
            self.rules.clue(guess, word) == clue for guess, clue in self.turns
        )


_of_shape = lru_cache(maxsize=128)(Lexicon._of_shape)


@lru_cache(maxsize=1024)
def _fitting(words: Lexicon, rules: "Rules", turn: Turn) -> Lexicon:
    return words.where(rules.clues(turn.guess, words) == turn.clue) if words else words
