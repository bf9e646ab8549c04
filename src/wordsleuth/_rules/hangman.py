"""Hangman. A clue is a mask of the places that the guess reveals, the first place lowest."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._rules.base import Clues, Rules
from wordsleuth._rules.position import Position
from wordsleuth._text import count, listing, quote
from wordsleuth._words.alphabet import SEPARATORS, is_letter
from wordsleuth._words.lexicon import BLANK, Lexicon, shape_of


def places(letter: str, word: str) -> int:
    """Return the mask of the places where `word` has `letter`."""
    return sum(1 << place for place, other in enumerate(word) if other == letter)


@dataclass(frozen=True)
class Hangman(Rules):
    """Guess letters, or the whole word, before `limit` misses."""

    name = "hangman"
    limit_name = ("life", "lives")
    cost_name = ("miss", "misses")
    lengths = range(1, 65)
    default_length = None
    separators = SEPARATORS
    guesses_letters = True
    instructions = "Guess a letter, or the whole word. Each miss costs a life."
    _clue_format = "the word so far (_oo_), the places of the letter (2 3), or no"

    def clue(self, guess: str, secret: str) -> int:
        if len(guess) == 1:
            return places(guess, secret)
        return places(BLANK, shape_of(secret)) if guess == secret else 0

    def clue_table(self, guesses: Lexicon, secrets: Lexicon) -> Clues:
        length = secrets._codes.shape[1]
        table = np.zeros((len(guesses), len(secrets)), np.min_scalar_type((1 << length) - 1))
        letters = np.array([ord(g) if len(g) == 1 else 0 for g in guesses], np.uint32)[:, None]
        for column in secrets._codes.T[::-1]:
            table += table
            table += column == letters
        for row, guess in enumerate(guesses):
            if len(guess) > 1 and guess in secrets:
                table[row, secrets.index(guess)] = self.clue(guess, guess)
        return table

    def cost(self, guess: str, clue: int) -> int:
        return int(clue == 0)

    def _is_solved(self, position: Position) -> bool:
        return BLANK not in self.pattern(position)

    def _generosity(self, clue: int, length: int) -> tuple[int, ...]:
        return (clue.bit_count(),)

    def pattern(self, position: Position, cells: Sequence[str] | None = None) -> str:
        board = list(position.opening)
        for guess, clue in position.turns:
            for place in _members(clue):
                board[place] = cells[place] if cells else guess[place if len(guess) > 1 else 0]
        return "".join(board)

    def read_guess(self, position: Position, text: str, accepts: Callable[[str], bool]) -> str:
        guess = self.alphabet.fold(" ".join(text.split()))
        if guess in position.guesses:
            raise IllegalGuess(f"You have already tried {guess}.")
        if not guess:
            raise IllegalGuess("Type a letter, or the whole word.")
        if len(guess) == 1:
            if guess not in self.alphabet.letters:
                raise IllegalGuess(f"{quote(text.strip())} is not a letter of this game.")
        elif len(text.strip()) == 1:
            raise IllegalGuess(f"{quote(text.strip())} counts as {listing(list(guess))}: try each.")
        elif shape_of(guess) != position.opening or not all(
            is_letter(c) or c in SEPARATORS for c in guess
        ):
            is_phrase = set(position.opening) != {BLANK}
            size = f"like {position.opening}" if is_phrase else f"of {position.length} letters"
            raise IllegalGuess(f"{quote(text.strip())} is not one letter, nor a word {size}.")
        elif set(position.opening) == {BLANK} and not accepts(guess):  # no list has every phrase
            raise IllegalGuess(f"{quote(text.strip())} is not in the word list.")
        return guess

    def options(self, position: Position, words: Lexicon) -> Lexicon:
        tried = position.guesses
        untried = [letter for letter in self.alphabet.letters if letter not in tried]
        return Lexicon._from_folded(untried, self.alphabet)

    def _toward(self, position: Position, word: str) -> str:
        return word[self.pattern(position).index(BLANK)]

    def clue_text(
        self, position: Position, guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        return self.pattern(position.play(guess, clue), cells)

    def describe(self, position: Position, guess: str, clue: int) -> str:
        if len(guess) > 1:
            return f"It is {guess}" if clue else f"It is not {guess}"
        numbers = [str(position._letter_number(place)) for place in _members(clue)]
        if not numbers:
            return f"There is no {guess}"
        return f"{guess} is in place{'s' * (len(numbers) > 1)} {listing(numbers)}"

    def _squares(self, position: Position) -> str:
        return "".join("🟩" if turn.clue else "❌" for turn in position.turns)

    def read_clue(self, position: Position, guess: str, text: str) -> int:
        before = self.pattern(position)
        typed = self._read_pattern(text, position.length)
        if re.fullmatch(r"[0-9]{1,2}([ ,]+[0-9]{1,2})*", text.strip()) and typed != "0":
            numbers = {int(number) for number in re.findall("[0-9]+", text)}
            blanks = {position._letter_number(p): p for p in _members(places(BLANK, before))}
            if not numbers <= blanks.keys():
                raise InputError(f"{quote(text)} names a place that is no blank of {before}.")
            return sum(1 << blanks[number] for number in numbers)
        clue = places(guess, typed) if len(guess) == 1 else self.clue(guess, typed)
        if len(typed) == len(before) and typed == self.clue_text(position, guess, clue):
            if len(guess) > 1 or all(before[place] == BLANK for place in _members(clue)):
                return clue
        elif typed in ("no", "n", "0", "-"):
            return 0
        raise InputError(
            f"{quote(text)} is not {before} with {guess} added. Type {self._clue_format}."
        )

    def _slip(self, given: int, meant: int, length: int) -> int:
        # A letter put one place off is as likely as a copy overlooked.
        return 1 if given.bit_count() == meant.bit_count() == 1 else (given ^ meant).bit_count()

    def read_position(
        self, clues: Sequence[str], missed: str = "", length: int | None = None
    ) -> Position:
        board = self._read_pattern(" ".join(clues)) or BLANK * (length or 0)
        if not board:
            raise InputError("Give the word so far, such as _oo_, or its length.")
        if length not in (None, len(board)):
            raise InputError(f"{quote(board)} does not have {count(length, 'letter')}.")
        self._check_length(len(board))
        shown = [c for c in board if c not in SEPARATORS + BLANK]
        misses = [c for c in self.alphabet.fold(missed) if c not in " ,"]
        position = Position(self, shape_of(board))
        for letter in dict.fromkeys(shown + misses):
            if letter not in self.alphabet.letters:
                raise InputError(f"{quote(letter)} is not a letter of this game.")
            if letter in shown and letter in misses:
                raise InputError(f"{quote(letter)} is both missed and in {quote(board)}.")
            position = position.play(letter, places(letter, board))
        return position

    def _letter_marks(self, position: Position) -> dict[str, str]:
        letters = (turn for turn in position.turns if len(turn.guess) == 1)
        return {letter: "right" if clue else "absent" for letter, clue in letters}

    def _read_pattern(self, text: str, length: int | None = None) -> str:
        pattern = self.alphabet.fold(text.strip()).replace(".", BLANK)
        is_spaced_out = len(pattern) > 2 and not pattern[1::2].strip() and len(pattern) != length
        return pattern[::2] if is_spaced_out else pattern


def _members(mask: int) -> list[int]:
    return [place for place in range(mask.bit_length()) if mask >> place & 1]
