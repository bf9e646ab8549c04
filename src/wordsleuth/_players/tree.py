"""Tree files: a line for each secret, with the guesses that lead to it, ending with the secret."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from wordsleuth._errors import Contradiction, IllegalGuess, InputError
from wordsleuth._players.guessers import Guesser
from wordsleuth._rules.base import Position, Rules
from wordsleuth._text import quote
from wordsleuth._words.lexicon import Lexicon

_LARGEST_FILE = 200_000_000


def write_tree(path: str | os.PathLike[str], lines: Iterable[Sequence[str]]) -> None:
    """Write the lines of a strategy to a tree file."""
    text = "".join(f"{','.join(line)}\n" for line in lines)
    Path(path).write_text(text, encoding="utf-8", newline="\n")


def read_tree(path: str | os.PathLike[str]) -> Iterator[list[str]]:
    """Return the lines of a tree file."""
    with Path(path).open("rb") as file:
        content = file.read(_LARGEST_FILE + 1)
    if len(content) > _LARGEST_FILE:
        raise InputError(f"The tree {quote(path)} is larger than the limit of 200 MB.")
    try:
        return (line.split(",") for line in content.decode("utf-8-sig").splitlines())
    except UnicodeDecodeError:
        raise InputError(f"The tree {quote(path)} is not UTF-8 text.") from None


class TreeGuesser(Guesser):
    """Plays a strategy that is written out in full. It sees the clues, and never the secret."""

    secrets: Lexicon
    """The words that the tree has a line for."""

    def __init__(
        self,
        lines: Iterable[Sequence[str]],
        rules: Rules,
        accepts: Callable[[str], bool] = lambda _: True,
    ) -> None:
        """Take the lines; `accepts` knows the words that may be guessed.

        Raises `InputError` for a line that cannot be read, and `Contradiction` if the tree breaks
        the rules or peeks: that is, if two secrets that have earned the same clues part ways.
        """
        self._rules, self._accepts = rules, accepts
        self._moves: dict[tuple[object, ...], tuple[str, int]] = {}
        numbers: dict[str, int] = {}
        for number, line in enumerate(lines, 1):
            if not "".join(line).strip():
                continue
            try:
                secret = rules.read_secret(line[-1])
                if secret in numbers:
                    raise InputError(f"{quote(secret)} already has line {numbers[secret]}.")
                if not all(guess.strip() for guess in line):
                    raise InputError(f"{quote(','.join(line))} has an empty guess.")
                self._add(number, line, secret)
            except InputError as error:
                raise InputError(f"Line {number} of the tree: {error}") from None
            except IllegalGuess as error:
                raise Contradiction(
                    f"Line {number} of the tree breaks a rule: {error} "
                    "Give the words and rules that it was made for."
                ) from None
            numbers[secret] = number
        if not numbers:
            raise InputError("The tree has no lines.")
        self.secrets = Lexicon(numbers, rules.alphabet)

    def _add(self, number: int, line: Sequence[str], secret: str) -> None:
        rules = self._rules
        position = Position(rules, rules.opening(secret))
        for index, text in enumerate(line, 1):
            if position.solved:
                if rules.pattern(position) and index == len(line):
                    return  # the letters have spelled the word, which only labels the line
                raise IllegalGuess(f"{quote(text)} comes after {secret} has been found.")
            guess = rules.read_guess(position, text, self._accepts)
            known, first = self._moves.setdefault(_seen(position), (guess, number))
            if known != guess:
                raise Contradiction(
                    f"The tree peeks at the secret: after the same clues, line {first} guesses "
                    f"{known} and line {number} guesses {guess}."
                )
            position = position.play(guess, rules.clue(guess, secret))

    def choose(self, position: Position) -> str:
        if (move := self._moves.get(_seen(position))) is None:
            guesses = ",".join(position.guesses)
            where = f"these clues for {guesses}" if guesses else f"the board {position.opening}"
            raise Contradiction(f"The tree has no line for a secret with {where}.")
        return move[0]


def _seen(position: Position) -> tuple[object, ...]:
    return position.opening, position.turns
