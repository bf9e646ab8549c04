"""Jotto. A clue is the number of letters in common, or one more than the length for the secret."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordsleuth._errors import InputError
from wordsleuth._rules.base import Clues
from wordsleuth._rules.position import Position
from wordsleuth._rules.word_game import Masks, WordGame
from wordsleuth._text import count, quote
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import alphabet_of
from wordsleuth._words.lexicon import Lexicon


def common_count(first: str, second: str, language: Alphabet | str = "en") -> int:
    """Return how many letters two words share, each copy used once, whatever their case."""
    alphabet = alphabet_of(language)
    return _shared(alphabet.fold(first), alphabet.fold(second))


def _shared(first: str, second: str) -> int:
    return sum(min(first.count(letter), second.count(letter)) for letter in set(first))


@dataclass(frozen=True)
class Jotto(WordGame):
    """Guess words, learning only how many letters each shares with the secret."""

    limit: int = 15

    name = "jotto"
    _counts_letters = True
    instructions = "Guess a word. You learn only how many of its letters are in the secret."
    _clue_format = "the number of letters in common, or correct"

    def _winning_clue(self, length: int) -> int:
        return length + 1

    def clue(self, guess: str, secret: str) -> int:
        return self._winning_clue(len(secret)) if guess == secret else _shared(guess, secret)

    def _share(self, in_guess: Masks, in_secret: Masks, length: int) -> Clues:
        shared: Clues = np.minimum(np.bitwise_count(in_guess), np.bitwise_count(in_secret))
        return shared

    def clue_table(self, guesses: Lexicon, secrets: Lexicon) -> Clues:
        table = super().clue_table(guesses, secrets)
        if table.size:
            length = secrets._codes.shape[1]
            rows, columns = np.divmod(np.flatnonzero(table == length), len(secrets))
            same = (guesses._codes[rows] == secrets._codes[columns]).all(axis=1)
            table[rows[same], columns[same]] = self._winning_clue(length)
        return table

    def _generosity(self, clue: int, length: int) -> tuple[int, ...]:
        return (clue,)

    def clue_text(
        self, position: Position, guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        return "correct" if clue > position.length else str(clue)

    def describe(self, position: Position, guess: str, clue: int) -> str:
        if clue > position.length:
            return f"It is {guess}"
        anagram = ", but it is not the word" * (clue == position.length)
        return f"{guess} has {count(clue, 'letter')} in common{anagram}"

    def _tile_marks(self, guess: str, clue: int) -> list[str]:
        return ["right" if clue > len(guess) else ""] * len(guess)

    def _squares(self, position: Position) -> str:
        clues = (turn.clue for turn in position.turns)
        return " ".join("✅" if clue > position.length else str(clue) for clue in clues)

    def read_clue(self, position: Position, guess: str, text: str) -> int:
        typed = text.strip().lower()
        if typed in ("correct", "yes", "y"):
            return self._winning_clue(position.length)
        if typed not in map(str, range(position.length + 1)):
            raise InputError(
                f"{quote(text)} is not a clue: type 0 to {position.length}, or correct."
            )
        return int(typed)

    def _slip(self, given: int, meant: int, length: int) -> int:
        return abs(given - meant)

    def _letter_marks(self, position: Position) -> dict[str, str]:
        marks = {0: "absent", position.length: "present", position.length + 1: "right"}
        return {c: marks[clue] for guess, clue in position.turns if clue in marks for c in guess}
