"""Hangman. A clue is a mask of the places that the guess reveals, the first place lowest."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._rules.base import Clues, Position, Rules, both_lists, check_length
from wordsleuth._rules.position import letter_number
from wordsleuth._rules.refusals import Clash, no_letter, repeated, unlisted, wrong_length
from wordsleuth._rules.units import Lives
from wordsleuth._text import Message, listing, quote, say, say_n, sentences
from wordsleuth._words.alphabet import SEPARATORS, WORD_SIGNS, is_letter
from wordsleuth._words.lexicon import BLANK, Lexicon, dots_as_blanks, from_folded, shape_of
from wordsleuth._words.pools import Words


def places(letter: str, word: str) -> int:
    """Return the mask of the places where `word` has `letter`."""
    return sum(1 << place for place, other in enumerate(word) if other == letter)


class Hangman(Rules):
    """Guess letters, or the whole word, before `limit` misses."""

    name = "hangman"
    limit_name = ("life", "lives")
    cost_name = ("miss", "misses")
    lengths = range(1, 65)
    default_length = None
    separators = SEPARATORS

    title = Message("Hangman")
    blurb = Message("Find the word, one letter at a time")
    instructions = Message("Guess a letter, or the whole word. Each miss costs a life.")
    help = Message(
        "Guess a letter. If the word has it, you see every place where it stands. If not, you "
        "lose a life. You may also guess the whole word, and a wrong one costs a life."
    )
    example = ("o", "book")
    clue_help = Message(
        "Answer each guess with the word so far (_oo_), the places of the letter (2 3), or no."
    )
    guess_kind, board, clue_entry, unit = "letter", "pattern", "places", Lives()

    def clue(self, guess: str, secret: str) -> int:
        if len(guess) == 1:
            return places(guess, secret)
        return places(BLANK, shape_of(secret)) if guess == secret else 0

    def clue_table(self, guesses: Words, secrets: Words) -> Clues:
        guesses, secrets = both_lists(self, guesses, secrets)
        length = secrets.codes.shape[1]
        table = np.zeros((len(guesses), len(secrets)), np.min_scalar_type((1 << length) - 1))
        letters = np.array([ord(g) if len(g) == 1 else 0 for g in guesses], np.uint32)[:, None]
        for column in secrets.codes.T[::-1]:
            table += table
            table += column == letters
        for row, guess in enumerate(guesses):
            if len(guess) > 1 and guess in secrets:
                table[row, secrets.index(guess)] = self.clue(guess, guess)
        return table

    def cost(self, guess: str, clue: int) -> int:
        return int(clue == 0)

    def is_solved(self, position: Position) -> bool:
        return BLANK not in self.pattern(position)

    def generosity(self, guess: str, clue: int) -> tuple[int, ...]:
        return (clue.bit_count(),)

    def pattern(self, position: Position, cells: Sequence[str] | None = None) -> str:
        board = list(position.opening)
        for guess, clue in position.turns:
            for place in _members(clue):
                board[place] = cells[place] if cells else guess[place if len(guess) > 1 else 0]
        return "".join(board)

    def read_guess(self, position: Position, text: str, accepts: Callable[[str], bool]) -> str:
        guess = self.alphabet.fold(" ".join(text.split()))
        guess, typed = _punctuated(guess, position.opening), text.strip()
        if guess in position.guesses:
            raise repeated(guess)
        if not guess:
            raise IllegalGuess(say("Type a letter, or the whole word."))
        if len(guess) == 1:
            if guess not in self.alphabet.letters:
                raise IllegalGuess(no_letter(typed))
        elif len(typed) == 1:
            about = {"text": quote(typed), "letters": listing(guess)}
            raise IllegalGuess(say("{text} counts as {letters}: try each.", **about))
        elif shape_of(guess) != position.opening or not all(
            is_letter(c) or c in SEPARATORS for c in guess
        ):
            raise IllegalGuess(_misshapen(quote(typed), position.opening))
        elif set(position.opening) == {BLANK} and not accepts(guess):  # no list has every phrase
            raise unlisted(text)
        return guess

    def options(self, position: Position, words: Words) -> Lexicon:
        tried = position.guesses
        untried = [letter for letter in self.alphabet.letters if letter not in tried]
        return from_folded(untried, self.alphabet)

    def clue_text(
        self, position: Position, guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        return self.pattern(position.play(guess, clue), cells)

    def describe(self, position: Position, guess: str, clue: int) -> str:
        if not clue and len(guess) > 1:
            return say("It is not {guess}", guess=guess)
        if not clue:
            return say("There is no {letter}", letter=guess)
        if len(guess) > 1:
            return say("It is {guess}", guess=guess)
        numbers = [str(letter_number(position, place)) for place in _members(clue)]
        return say_n(
            "{letter} is in place {places}",
            "{letter} is in places {places}",
            len(numbers),
            letter=guess,
            places=listing(numbers),
        )

    def question(self, guess: str) -> str:
        return say("Is the letter {letter} in your word?", letter=guess)

    def read_clue(self, position: Position, guess: str, text: str) -> int:
        before = self.pattern(position)
        about = {"text": quote(text), "board": before, "guess": guess}
        typed = self._read_pattern(text, position.opening)
        if re.fullmatch(r"[0-9]{1,2}([ ,]+[0-9]{1,2})*", text.strip()) and typed != "0":
            numbers = {int(number) for number in re.findall("[0-9]+", text)}
            cells = {
                letter_number(position, p): p for p in _members(places(BLANK, position.opening))
            }
            if not numbers <= cells.keys():
                raise InputError(say("{text} names a place that is no blank of {board}.", **about))
            return _unless_taken(position, guess, sum(1 << cells[number] for number in numbers))
        clue = places(guess, typed) if len(guess) == 1 else self.clue(guess, typed)
        if len(guess) == 1 and shape_of(typed) == position.opening:
            _unless_taken(position, guess, clue)
        if len(typed) == len(before) and typed == self.clue_text(position, guess, clue):
            if len(guess) > 1 or all(before[place] == BLANK for place in _members(clue)):
                return clue
        elif typed in ("no", "n", "0", "-"):
            return 0
        unfit = say("{text} is not {board} with {guess} added.", **about)
        raise InputError(sentences(unfit, self.clue_help))

    def read_position(
        self, clues: Sequence[str], missed: str = "", length: int | None = None
    ) -> Position:
        if length:
            check_length(self, length)
        board = self._read_pattern(" ".join(clues)) or BLANK * (length or 0)
        if not board:
            raise InputError(say("Give the word so far, such as _oo_, or its length."))
        if length is not None and length != len(board):
            raise InputError(wrong_length(board, len(board), length))
        check_length(self, len(board))
        # Without a blank, `c?t` is a pattern in another notation.
        signs = SEPARATORS + BLANK if BLANK in board or " " in board else WORD_SIGNS
        shown = [c for c in board if c not in signs]
        misses = [c for c in self.alphabet.fold(missed) if c not in " ,"]
        position = Position(self, shape_of(board))
        for letter in dict.fromkeys(shown + misses):
            if letter not in self.alphabet.letters:
                raise InputError(no_letter(letter))
            if letter in shown and letter in misses:
                about = {"letter": quote(letter), "board": quote(board)}
                raise InputError(say("{letter} is both missed and in {board}.", **about))
            position = position.play(letter, places(letter, board))
        return position

    def known_letters(self, position: Position) -> dict[str, str]:
        letters = (turn for turn in position.turns if len(turn.guess) == 1)
        return {letter: "right" if clue else "absent" for letter, clue in letters}

    def _read_pattern(self, text: str, opening: str = "") -> str:
        pattern = self.alphabet.fold(text.strip())
        if len(pattern) > 2 and not pattern[1::2].strip() and len(pattern) != len(opening):
            pattern = pattern[::2]  # it is spaced out
        if len(pattern) != len(opening):
            return dots_as_blanks(pattern)
        return "".join(BLANK if c == "." != o else c for c, o in zip(pattern, opening, strict=True))


def _punctuated(guess: str, opening: str) -> str:
    """Return a whole guess with the punctuation that the board shows, if that is all it lacks."""

    def bare(text: str) -> list[str]:
        return "".join(c for c in text if c in WORD_SIGNS or c not in SEPARATORS).split()

    if len(guess) < 2 or bare(shape_of(guess)) != bare(opening):
        return guess
    letters = (c for c in guess if c not in SEPARATORS)
    return "".join(next(letters) if c == BLANK else c for c in opening)


def _unless_taken(position: Position, guess: str, clue: int) -> int:
    """Return a letter's clue, or raise `Clash` if another letter has one of its places."""
    for index, earlier in enumerate(position.turns):
        if shared := _members(earlier.clue & clue):
            about = {"place": letter_number(position, shared[0]), "letter": earlier.guess}
            question = say("Place {place} already holds {letter}. Was that answer wrong?", **about)
            raise Clash(question, guess, clue, index)
    return clue


def _misshapen(text: str, board: str) -> str:
    if set(board) != {BLANK}:
        return say("{text} is not one letter, nor a word like {board}.", text=text, board=board)
    return say_n(
        "{text} is not one letter, nor a word of {n} letter.",
        "{text} is not one letter, nor a word of {n} letters.",
        len(board),
        text=text,
    )


def _members(mask: int) -> list[int]:
    return [place for place in range(mask.bit_length()) if mask >> place & 1]
