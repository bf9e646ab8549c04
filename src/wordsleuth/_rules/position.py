"""What follows from a position, for those who play and draw it.

Stored pickles look for `Position` and `Turn` in this module.
"""

from collections.abc import Iterator

from wordsleuth._rules.base import Position, Turn
from wordsleuth._words.lexicon import BLANK


def history(position: Position) -> Iterator[tuple[Position, Turn]]:
    """Yield each turn with the position at which its guess was made."""
    for index, turn in enumerate(position.turns):
        yield position.after(index), turn


def is_won(position: Position) -> bool:
    """Return whether the word was found within the limit: a computer plays on past it."""
    return position.solved and position.undo().left > 0


def found_word(position: Position) -> str | None:
    """Return the folded word, once it has been found."""
    for reached in map(position.after, range(len(position.turns) + 1)):
        if reached.solved:
            return position.rules.pattern(reached) or reached.guesses[-1]
    return None


def letter_number(position: Position, place: int) -> int:
    """Return how a person counts to a place of the board: from 1, passing over spaces."""
    return position.opening[: place + 1].count(BLANK)


def guess_toward(position: Position, word: str) -> str:
    """Return the guess of a computer that takes the candidate `word` for the secret."""
    pattern = position.rules.pattern(position)
    return word[pattern.index(BLANK)] if pattern else word
