"""What every game's rules must say."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from wordsleuth._errors import InputError
from wordsleuth._rules.position import Position
from wordsleuth._text import quote
from wordsleuth._words.alphabet import Alphabet, is_letter
from wordsleuth._words.languages import ENGLISH, alphabet_of
from wordsleuth._words.lexicon import BLANK, Lexicon, shape_of

Clues = NDArray[np.unsignedinteger[Any]]
_FEW_SECRETS = 24
HIGHEST_LIMIT = 1_000_000


@dataclass(frozen=True)
class Rules(ABC):
    """One game's rules. Guesses and secrets are folded words, and a clue is a number."""

    limit: int = 6
    """The cost at which an unsolved game is lost."""
    alphabet: Alphabet = ENGLISH
    hard: bool = False

    name: ClassVar[str]
    limit_name: ClassVar[tuple[str, str]]
    """What the limit counts, singular and plural."""
    cost_name: ClassVar[tuple[str, str]]
    lengths: ClassVar[range]
    default_length: ClassVar[int | None]
    separators: ClassVar[str] = ""
    """What a secret may hold besides letters."""
    has_hard_mode: ClassVar[bool] = False
    guesses_letters: ClassVar[bool] = False
    _counts_letters: ClassVar[bool] = False
    """Whether a clue is a count that names no letter, so that a player wants a scratchpad."""
    instructions: ClassVar[str]
    """How to guess, and what the clues mean."""
    _clue_format: ClassVar[str]
    """How to type a clue."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "alphabet", alphabet_of(self.alphabet))  # a code will do too
        if not 1 <= self.limit <= HIGHEST_LIMIT:
            allowed = "1 or more" if self.limit < 1 else f"at most {HIGHEST_LIMIT:,}"
            raise InputError(f"The number of {self.limit_name[1]} must be {allowed}: {self.limit}.")
        if self.hard and not self.has_hard_mode:
            raise InputError(f"{self.title} has no hard mode.")

    @property
    def title(self) -> str:
        """The game's name as it starts a sentence."""
        return self.name.capitalize()

    def _for_words(self, words: Lexicon) -> Self:
        """Return these rules with every letter of `words`; a default alphabet yields to theirs."""
        own = words.alphabet if self.alphabet == ENGLISH else self.alphabet
        alphabet = own._extended(words.alphabet.letters) if words else self.alphabet
        return self if alphabet == self.alphabet else replace(self, alphabet=alphabet)

    def _check_length(self, length: int) -> None:
        """Raise `InputError` unless the game can be played with words that long."""
        if length not in self.lengths:
            shortest, longest = self.lengths[0], self.lengths[-1]
            raise InputError(
                f"A {self.title} word has {shortest} to {longest} letters, not {length}."
            )

    def read_secret(self, text: str) -> str:
        """Return `text` as a folded secret, or raise `InputError` if it cannot be one."""
        secret = self.alphabet.fold(" ".join(text.split()))
        for character in secret:
            if not is_letter(character) and character not in self.separators:
                raise InputError(
                    f"{quote(text)} is no {self.title} word: {quote(character)} is not a letter."
                )
        if not any(map(is_letter, secret)):
            raise InputError(f"{quote(text)} is no {self.title} word: it has no letters.")
        self._check_length(len(secret))
        return secret

    def _playable(self, words: Lexicon) -> Lexicon:
        """Return those of `words` that can be this game's secret."""
        words = words.where(
            (words._lengths >= self.lengths[0]) & (words._lengths <= self.lengths[-1])
        )
        return words if self.separators else words._without_phrases()

    def opening(self, secret: str) -> str:
        """Return the board that a game with this secret starts from."""
        return shape_of(secret)

    def start(self, length: int) -> Position:
        """Return the first position of a game with a word of `length` letters."""
        self._check_length(length)
        return Position(self, BLANK * length)

    def pattern(self, position: Position, cells: Sequence[str] | None = None) -> str | None:
        """Return the partly revealed word, drawn with `cells` if given, in a game that has one."""
        return None

    @abstractmethod
    def clue(self, guess: str, secret: str) -> int:
        """Return the clue that `guess` earns."""

    @abstractmethod
    def clue_table(self, guesses: Lexicon, secrets: Lexicon) -> Clues:
        """Return `clue` for each guess (a row) and secret (a column), all at once."""

    def clues(self, guess: str, secrets: Lexicon) -> Clues:
        """Return the clue that one guess earns from each of `secrets`."""
        if len(secrets) <= _FEW_SECRETS:  # quicker than setting up a table
            return np.array([self.clue(guess, secret) for secret in secrets], np.uint64)
        row: Clues = self.clue_table(Lexicon._from_folded([guess]), secrets)[0]
        return row

    @abstractmethod
    def cost(self, guess: str, clue: int) -> int:
        """Return how much of the limit a turn uses."""

    @abstractmethod
    def _is_solved(self, position: Position) -> bool:
        """Return whether the word has been found."""

    @abstractmethod
    def _generosity(self, clue: int, length: int) -> tuple[int, ...]:
        """Return a key that is lowest for the clue that an evil host prefers among equals."""

    @abstractmethod
    def read_guess(self, position: Position, text: str, accepts: Callable[[str], bool]) -> str:
        """Return `text` as a folded guess, or raise `IllegalGuess`; `accepts` knows the words."""

    @abstractmethod
    def options(self, position: Position, words: Lexicon) -> Lexicon:
        """Return the legal guesses for a computer that knows `words`."""

    @abstractmethod
    def _toward(self, position: Position, word: str) -> str:
        """Return the guess of a computer that takes the candidate `word` for the secret."""

    @abstractmethod
    def clue_text(
        self, position: Position, guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        """Return, as text, the clue for a guess made at `position`; `cells` spell the secret."""

    @abstractmethod
    def describe(self, position: Position, guess: str, clue: int) -> str:
        """Return the clue for a guess made at `position` in words, fit to be read aloud."""

    def _tile_marks(self, guess: str, clue: int) -> list[str]:
        """Return `right`, `present`, `absent` or nothing for each letter of a guess."""
        return [""] * len(guess)

    @abstractmethod
    def _squares(self, position: Position) -> str:
        """Return the course of a game in emoji that give nothing away."""

    @abstractmethod
    def read_clue(self, position: Position, guess: str, text: str) -> int:
        """Return the clue typed for a guess made at `position`, or raise `InputError`."""

    def _is_possible(self, guess: str, clue: int) -> bool:
        """Return whether any string of letters could give `guess` this clue."""
        return True

    @abstractmethod
    def _slip(self, given: int, meant: int, length: int) -> int:
        """Return how far a mistyped clue is from the right one; small slips are likelier."""

    @abstractmethod
    def read_position(
        self, clues: Sequence[str], missed: str = "", length: int | None = None
    ) -> Position:
        """Return the position typed as `fruit=1 snake=2`, or as `_oo_` with `missed` letters."""

    @abstractmethod
    def _letter_marks(self, position: Position) -> dict[str, str]:
        """Return `right`, `present` or `absent` for the letters that the clues show outright."""
