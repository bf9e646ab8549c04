"""The games in which each guess is a word, and costs one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from wordsleuth._errors import GameError, IllegalGuess, InputError
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.refusals import ask_for_word, no_clue, repeated, unlisted, wrong_length
from wordsleuth._text import Message, quote, say
from wordsleuth._words.alphabet import is_letter
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Words

_CLUES_SOUGHT = range(10_000)
_UNFIT = Message("Strict mode: {guess} would give {earlier} the clue {would}, not {clue}.")


class WordGame(Rules):
    """A game of your own: give it a `name`, and a `clue` for a guess and a secret of one length.

    A clue is a whole number from 0, and the secret itself earns one that no other guess earns.

    >>> class Vowels(WordGame):
    ...     name = "vowels"
    ...
    ...     def clue(self, guess, secret):
    ...         return 9 if guess == secret else len(set(guess) & set(secret) & set("aeiou"))
    >>> list(Vowels().read_position(["house=1"]).candidates(["mouse", "horse", "north"]))
    ['north']
    """

    limit = 15
    limit_name = cost_name = ("guess", "guesses")
    lengths = range(2, 13)
    default_length = 5

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if cls.default_length not in cls.lengths:
            cls.default_length = min(cls.lengths, key=lambda length: abs(length - 5))

    def cost(self, guess: str, clue: int) -> int:
        return 1

    def is_solved(self, position: Position) -> bool:
        return any(clue == self.winning_clue(guess) for guess, clue in position.turns)

    def generosity(self, guess: str, clue: int) -> tuple[int, ...]:
        return clue == self.winning_clue(guess), clue

    def tiles(self, guess: str, clue: int) -> Sequence[str]:
        return ["right" if _is_win(self, guess, clue) else ""] * len(guess)

    def read_guess(self, position: Position, text: str, accepts: Callable[[str], bool]) -> str:
        guess, quoted, length = (
            self.alphabet.fold(text.strip()),
            quote(text.strip()),
            position.length,
        )
        if not guess:
            raise IllegalGuess(ask_for_word(length))
        if not all(map(is_letter, guess)):
            raise IllegalGuess(say("{text} is not a word: use letters only.", text=quoted))
        if len(guess) != length:
            raise IllegalGuess(wrong_length(text, len(guess), length))
        if guess in position.guesses:
            raise repeated(guess)
        if not accepts(guess):
            raise unlisted(text)
        for index, (earlier, clue) in enumerate(position.turns if self.strict else ()):
            if (would := self.clue(earlier, guess)) != clue:
                texts = (self.clue_text(position.after(index), earlier, c) for c in (would, clue))
                about = dict(zip(("would", "clue"), texts, strict=True))
                raise IllegalGuess(say(_UNFIT, guess=guess, earlier=earlier, **about))
        return guess

    def options(self, position: Position, words: Words) -> Lexicon:
        words = (position if self.strict else position.after(0)).candidates(words)
        untried = np.ones(len(words), bool)
        untried[[words.index(guess) for guess in position.guesses if guess in words]] = False
        return words.where(untried)

    def clue_text(
        self, position: Position, guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        return str(clue)

    def describe(self, position: Position, guess: str, clue: int) -> str:
        folded = self.alphabet.fold(guess)
        if _is_win(self, guess, clue):
            return say("It is {guess}", guess=guess)
        return say("{guess} earns {clue}", guess=guess, clue=self.clue_text(position, folded, clue))

    def read_clue(self, position: Position, guess: str, text: str) -> int:
        typed = _plain(text)
        if type(self).clue_text is not WordGame.clue_text:  # a game need not say how to read them
            for clue in (self.winning_clue(guess), *_CLUES_SOUGHT):
                with suppress(GameError):  # it need not have a text for a clue that it never gives
                    if _plain(self.clue_text(position, guess, clue)) == typed:
                        return clue
        elif typed.isascii() and typed.isdecimal() and len(typed) <= 20 and int(typed) < 1 << 64:
            return int(typed)
        if typed in ("correct", "yes", "y"):
            return self.winning_clue(guess)
        raise no_clue(text, self.clue_help)

    def read_position(
        self, clues: Sequence[str], missed: str = "", length: int | None = None
    ) -> Position:
        if missed:
            raise InputError(
                say("{game} has no missed letters: give each turn as GUESS=CLUE.", game=self.title)
            )
        turns = [text.partition("=") for text in clues]
        if length is None:
            length = len(self.alphabet.fold(turns[0][0].strip())) if turns else self.default_length
        position = self.start(length or 0)
        for word, equals, clue in turns:
            if not equals:
                raise InputError(
                    say("{text} has no clue: give each turn as GUESS=CLUE.", text=quote(word))
                )
            # A game played elsewhere had its own dictionary, and may have allowed a repeat.
            guess = WordGame.read_guess(self, position.after(0), word, lambda _: True)
            position = position.play(guess, self.read_clue(position, guess, clue))
        return position


def _is_win(rules: Rules, guess: str, clue: int) -> bool:
    """Return whether a turn wins. A guess that is being shown may be in capitals."""
    return clue == rules.winning_clue(rules.alphabet.fold(guess))


def _plain(text: str) -> str:
    return "".join(text.casefold().split())
