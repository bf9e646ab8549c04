"""What Jotto and Wordle share: each guess is a word, and costs one."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._rules.base import Clues, Rules
from wordsleuth._rules.position import Position
from wordsleuth._text import count, quote
from wordsleuth._words.alphabet import is_letter
from wordsleuth._words.lexicon import Codes, Lexicon

Masks = NDArray[np.uint16]
_CELLS_IN_CACHE = 1 << 18


@dataclass(frozen=True)
class WordGame(Rules):
    """Rules in which a clue is a sum, with one share for each different letter of the guess."""

    limit_name = cost_name = ("guess", "guesses")
    lengths = range(2, 13)
    default_length = 5

    @abstractmethod
    def _winning_clue(self, length: int) -> int:
        """Return the clue that the secret itself earns, which is the highest."""

    @abstractmethod
    def _share(self, in_guess: Masks, in_secret: Masks, length: int) -> Clues:
        """Return what a letter adds to the clue, given masks of its places in each word."""

    def clue_table(self, guesses: Lexicon, secrets: Lexicon) -> Clues:
        length = secrets._codes.shape[1]
        kind = np.min_scalar_type(self._winning_clue(length))
        table = np.zeros((len(guesses), len(secrets)), kind)
        if not table.size:
            return table
        # Thousands of guesses are made of a few hundred (letter, places) pairs: score each once.
        pairs, pairs_of_guess = np.unique(_letter_places(guesses._codes), return_inverse=True)
        letters, letter_of_pair = np.unique(pairs >> 16, return_inverse=True)
        in_secret = np.zeros((len(letters), len(secrets)), np.uint16)
        for column in secrets._codes.T[::-1]:
            in_secret += in_secret
            in_secret += column == letters[:, None].astype(np.uint32)
        in_guess = pairs.astype(np.uint16)[:, None]
        shares = self._share(in_guess, in_secret[letter_of_pair], length).astype(kind)
        step = max(1, _CELLS_IN_CACHE // len(secrets))
        for start in range(0, len(guesses), step):
            for pair in pairs_of_guess.reshape(-1, length)[start : start + step].T:
                table[start : start + step] += shares[pair]
        return table

    def cost(self, guess: str, clue: int) -> int:
        return 1

    def _is_solved(self, position: Position) -> bool:
        winning = self._winning_clue(position.length)
        return any(turn.clue == winning for turn in position.turns)

    def read_guess(self, position: Position, text: str, accepts: Callable[[str], bool]) -> str:
        guess, quoted = self.alphabet.fold(text.strip()), quote(text.strip())
        if not guess:
            raise IllegalGuess(f"Type a word of {position.length} letters.")
        if not all(map(is_letter, guess)):
            raise IllegalGuess(f"{quoted} is not a word: use letters only.")
        if len(guess) != position.length:
            raise IllegalGuess(
                f"{quoted} has {count(len(guess), 'letter')}, not {position.length}."
            )
        if guess in position.guesses:
            raise IllegalGuess(f"You have already tried {guess}.")
        if not accepts(guess):
            raise IllegalGuess(f"{quoted} is not in the word list.")
        return guess

    def options(self, position: Position, words: Lexicon) -> Lexicon:
        words = position.after(0).candidates(words)
        untried = np.ones(len(words), bool)
        untried[[words.index(guess) for guess in position.guesses if guess in words]] = False
        return words.where(untried)

    def _toward(self, position: Position, word: str) -> str:
        return word

    def read_position(
        self, clues: Sequence[str], missed: str = "", length: int | None = None
    ) -> Position:
        if missed:
            raise InputError(f"{self.title} has no missed letters: give each turn as GUESS=CLUE.")
        turns = [text.partition("=") for text in clues]
        if length is None:
            length = len(self.alphabet.fold(turns[0][0].strip())) if turns else self.default_length
        position = self.start(length or 0)
        for word, equals, clue in turns:
            if not equals:
                raise InputError(f"{quote(word)} has no clue: give each turn as GUESS=CLUE.")
            # A game played elsewhere had its own dictionary, and may have allowed a repeat.
            guess = WordGame.read_guess(self, position.after(0), word, lambda _: True)
            position = position.play(guess, self.read_clue(position, guess, clue))
        return position


def _letter_places(codes: Codes) -> NDArray[np.int64]:
    """Return `letter << 16 | places` at the first copy of each letter of each word, else 0."""
    bits = 1 << np.arange(codes.shape[1])
    masks = (codes[:, :, None] == codes[:, None, :]) @ bits
    return np.where(masks & (bits - 1), 0, codes.astype(np.int64) << 16 | masks)
