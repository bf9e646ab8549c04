"""Rules and positions, which are defined in terms of each other."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsleuth._errors import InputError
from wordsleuth._rules.description import Description
from wordsleuth._rules.guard import clues_one_by_one, guard
from wordsleuth._text import number, quote, say
from wordsleuth._words.alphabet import Alphabet, is_letter
from wordsleuth._words.languages import ENGLISH, alphabet_of
from wordsleuth._words.lexicon import BLANK, Lexicon, from_folded, of_shape, shape_of
from wordsleuth._words.pools import Words, as_guesses, as_lexicon

Clues = NDArray[np.unsignedinteger[Any]]
HIGHEST_LIMIT = 1_000_000
_FEW_SECRETS = 24
_SHORTCUTS = (
    "clue_table",
    "winning_clue",
    "is_possible",
    "known_letters",
    "proved_letters",
    "shows_shared_letters",
)
"""What holds only for the `clue` that it was written for."""


class _UsualLimit(int):
    """Stands for the class's `limit`, which a subclass can thus set without being a dataclass."""


@dataclass(frozen=True)
class Rules(Description, ABC):
    """One game's rules. Guesses and secrets are folded words, and a clue is a number."""

    limit: int = _UsualLimit(6)
    """The cost at which an unsolved game is lost."""
    alphabet: Alphabet = ENGLISH
    hard: bool = False
    strict: bool = field(default=False, kw_only=True)
    """Whether every guess must fit all the clues so far. That is a form of `hard`."""

    limit_name: ClassVar[tuple[str, str]]
    """What the limit counts, singular and plural, in English."""
    cost_name: ClassVar[tuple[str, str]]
    lengths: ClassVar[range]
    default_length: ClassVar[int | None]
    separators: ClassVar[str] = ""
    """What a secret may hold besides letters."""
    has_hard_mode: ClassVar[bool] = False
    guesses_letters: ClassVar[bool] = False
    """Whether `guess_kind` is `letter`."""
    shows_shared_letters: ClassVar[bool] = False
    """Whether a clue says just which letters, in which places, the guess shares with the secret."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.guesses_letters = cls.guess_kind == "letter"
        for name in _SHORTCUTS:
            if _depth(cls, name) > _depth(cls, "clue"):
                setattr(cls, name, vars(Rules)[name])
        guard(cls, [name for name, _ in inspect.getmembers(Rules, callable) if name[0] != "_"])

    def __post_init__(self) -> None:
        object.__setattr__(self, "alphabet", alphabet_of(self.alphabet))  # a code will do too
        if isinstance(self.limit, _UsualLimit):
            object.__setattr__(self, "limit", type(self).limit + 0)
        if not 1 <= self.limit <= HIGHEST_LIMIT:
            most = number(HIGHEST_LIMIT)
            raise InputError(self.unit.bad_limit.format(most=most, limit=self.limit))
        if self.strict:
            object.__setattr__(self, "hard", True)
        if self.hard and not self.has_hard_mode:
            raise InputError(say("{game} has no hard mode.", game=self.title))

    def read_secret(self, text: str) -> str:
        """Return `text` as a folded secret, or raise `InputError` if it cannot be one."""
        secret = self.alphabet.fold(" ".join(text.split()))
        about = {"text": quote(text), "game": self.title}
        for c in secret:
            if not is_letter(c) and c not in self.separators:
                raise InputError(
                    say("{text} is no {game} word: {sign} is not a letter.", sign=quote(c), **about)
                )
        if not any(map(is_letter, secret)):
            raise InputError(say("{text} is no {game} word: it has no letters.", **about))
        check_length(self, len(secret))
        return secret

    def opening(self, secret: str) -> str:
        """Return the board that a game with this secret starts from."""
        return shape_of(secret)

    def start(self, length: int) -> "Position":
        """Return the first position of a game with a word of `length` letters."""
        check_length(self, length)
        return Position(self, BLANK * length)

    def pattern(self, position: "Position", cells: Sequence[str] | None = None) -> str | None:
        """Return the partly revealed word, drawn with `cells` if given, in a game that has one."""
        return None

    @abstractmethod
    def clue(self, guess: str, secret: str) -> int:
        """Return the clue that `guess` earns."""

    def clue_table(self, guesses: Words, secrets: Words) -> Clues:
        """Return `clue` for each guess (a row) and secret (a column), all at once."""
        table: Clues = clues_one_by_one(self, *map(list, both_lists(self, guesses, secrets)))
        return table

    def clues(self, guess: str, secrets: Words) -> Clues:
        """Return the clue that one guess earns from each of `secrets`."""
        secrets = as_lexicon(secrets, self.alphabet)
        if len(secrets) <= _FEW_SECRETS:  # quicker than setting up a table
            return np.array([self.clue(guess, secret) for secret in secrets], np.uint64)
        row: Clues = self.clue_table(from_folded([guess]), secrets)[0]
        return row

    def winning_clue(self, word: str) -> int:
        """Return the clue that a word earns when it is the secret."""
        return self.clue(word, word)

    @abstractmethod
    def cost(self, guess: str, clue: int) -> int:
        """Return how much of the limit a turn uses."""

    @abstractmethod
    def is_solved(self, position: "Position") -> bool:
        """Return whether the word has been found."""

    @abstractmethod
    def generosity(self, guess: str, clue: int) -> tuple[int, ...]:
        """Return a key that is lowest for the clue that an evil host prefers among equals."""

    def is_possible(self, guess: str, clue: int) -> bool:
        """Return False if no string of letters could give `guess` this clue."""
        return True

    def known_letters(self, position: "Position") -> dict[str, str]:
        """Return `right`, `present` or `absent` for the letters that the clues show outright."""
        return {}

    def proved_letters(self, position: "Position") -> dict[str, bool]:
        """Return, for each letter that follows from the clues, whether it is in the secret."""
        return {letter: mark != "absent" for letter, mark in self.known_letters(position).items()}

    @abstractmethod
    def read_guess(self, position: "Position", text: str, accepts: Callable[[str], bool]) -> str:
        """Return `text` as a folded guess, or raise `IllegalGuess`; `accepts` knows the words."""

    @abstractmethod
    def options(self, position: "Position", words: Words) -> Lexicon:
        """Return the legal guesses for a computer that knows `words`."""

    @abstractmethod
    def clue_text(
        self, position: "Position", guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        """Return, as text, the clue for a guess made at `position`; `cells` spell the secret."""

    @abstractmethod
    def describe(self, position: "Position", guess: str, clue: int) -> str:
        """Return the clue for a guess made at `position` in words, fit to be read aloud."""

    @abstractmethod
    def read_clue(self, position: "Position", guess: str, text: str) -> int:
        """Return the clue typed for a guess made at `position`, or raise `InputError`."""

    @abstractmethod
    def read_position(
        self, clues: Sequence[str], missed: str = "", length: int | None = None
    ) -> "Position":
        """Return the position typed as `fruit=1 snake=2`, or as `_oo_` with `missed` letters."""


def _depth(kind: type, name: str) -> int:
    """Return how far up its bases a class finds a member."""
    return next(depth for depth, base in enumerate(kind.__mro__) if name in vars(base))


def both_lists(rules: Rules, guesses: Words, secrets: Words) -> tuple[Lexicon, Lexicon]:
    """Return the arguments of `clue_table` as lexicons."""
    return as_guesses(guesses, rules.alphabet), as_lexicon(secrets, rules.alphabet)


def has_fast_table(rules: Rules) -> bool:
    """Return whether a game scores many words at once, which is some hundred times quicker."""
    return type(rules).clue_table is not Rules.clue_table


def check_length(rules: Rules, length: int) -> None:
    """Raise `InputError` unless the game can be played with words that long."""
    if length not in rules.lengths:
        about = {"game": rules.title, "shortest": rules.lengths[0], "longest": rules.lengths[-1]}
        raise InputError(
            say("A {game} word has {shortest} to {longest} letters, not {n}.", n=length, **about)
        )


class Turn(NamedTuple):
    """A folded guess and its clue, as the number that `Rules.clue` gives."""

    guess: str
    clue: int


@dataclass(frozen=True)
class Position:
    """The rules, the opening board (`___ _____`) and the turns so far. It holds no secret."""

    rules: Rules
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

    @cached_property
    def cost(self) -> int:
        """The misses so far in Hangman; the guesses in the word games."""
        return sum(self.rules.cost(*turn) for turn in self.turns)

    @property
    def left(self) -> int:
        """The lives or guesses that remain."""
        return max(0, self.rules.limit - self.cost)

    @cached_property
    def solved(self) -> bool:
        """Whether the word has been found."""
        return self.rules.is_solved(self)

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

    def candidates(self, words: Words) -> Lexicon:
        """Return those of `words` that fit every clue, in their order."""
        words = _of_shape(as_lexicon(words, self.rules.alphabet), self.opening)
        for turn in self.turns:
            words = _fitting(words, self.rules, turn)
        return words

    def fits(self, word: str) -> bool:
        """Return whether the folded `word` could be the secret, listed or not."""
        return self.rules.opening(word) == self.opening and all(
            self.rules.clue(guess, word) == clue for guess, clue in self.turns
        )


_of_shape = lru_cache(maxsize=128)(of_shape)


@lru_cache(maxsize=1024)
def _fitting(words: Lexicon, rules: Rules, turn: Turn) -> Lexicon:
    return words.where(rules.clues(turn.guess, words) == turn.clue) if words else words
