"""Jotto. A clue is the number of letters in common, or one more than the length for the secret."""

import re
from collections.abc import Sequence

import numpy as np

from wordsleuth._errors import InputError
from wordsleuth._rules.base import Clues, Position, both_lists
from wordsleuth._rules.counting import Bags
from wordsleuth._rules.letter_sums import Masks, summed_table
from wordsleuth._rules.word_game import WordGame
from wordsleuth._text import Message, quote, say, say_n
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import alphabet_of
from wordsleuth._words.pools import Words


def common_count(first: str, second: str, language: Alphabet | str = "en") -> int:
    """Return how many letters two words share, each copy used once, whatever their case."""
    alphabet = alphabet_of(language)
    return _shared(alphabet.fold(first), alphabet.fold(second))


def _shared(first: str, second: str) -> int:
    return sum(min(first.count(letter), second.count(letter)) for letter in set(first))


def _share(in_guess: Masks, in_secret: Masks) -> Clues:
    shared: Clues = np.minimum(np.bitwise_count(in_guess), np.bitwise_count(in_secret))
    return shared


class Jotto(WordGame):
    """Guess words, learning only how many letters each shares with the secret."""

    name = "jotto"

    title = Message("Jotto")
    blurb = Message("Crack the word by counting shared letters")
    instructions = Message(
        "Guess a word. You learn only how many of its letters are in the secret."
    )
    help = Message(
        "Guess a word. You are told how many of its letters are in the secret, but not which "
        "ones, nor where. Each letter counts once, and an anagram of the secret does not win."
    )
    example = ("case", "cave")
    clue_help = Message("Answer each guess with the number of letters in common, or correct.")
    clue_entry = "count"

    def clue(self, guess: str, secret: str) -> int:
        return len(secret) + 1 if guess == secret else _shared(guess, secret)

    def winning_clue(self, word: str) -> int:
        return len(word) + 1

    def clue_table(self, guesses: Words, secrets: Words) -> Clues:
        guesses, secrets = both_lists(self, guesses, secrets)
        length = secrets.codes.shape[1]
        table = summed_table(guesses, secrets, _share, length + 1)
        if table.size:
            rows, columns = np.divmod(np.flatnonzero(table == length), len(secrets))
            same = (guesses.codes[rows] == secrets.codes[columns]).all(axis=1)
            table[rows[same], columns[same]] = length + 1
        return table

    def is_possible(self, guess: str, clue: int) -> bool:
        return clue <= len(guess) + 1

    def known_letters(self, position: Position) -> dict[str, str]:
        marks = {0: "absent", position.length: "present", position.length + 1: "right"}
        return {c: marks[clue] for guess, clue in position.turns if clue in marks for c in guess}

    def proved_letters(self, position: Position) -> dict[str, bool]:
        shown = super().proved_letters(position)
        return shown if position.solved else shown | Bags(position).proved()

    def clue_text(
        self, position: Position, guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        return "correct" if clue == self.winning_clue(guess) else str(clue)

    def describe(self, position: Position, guess: str, clue: int) -> str:
        if clue == self.winning_clue(self.alphabet.fold(guess)):
            return super().describe(position, guess, clue)
        if clue == position.length:
            return say_n(
                "{guess} has {n} letter in common, but it is not the word",
                "{guess} has {n} letters in common, but it is not the word",
                clue,
                guess=guess,
            )
        return say_n(
            "{guess} has {n} letter in common",
            "{guess} has {n} letters in common",
            clue,
            guess=guess,
        )

    def question(self, guess: str) -> str:
        return say("How many letters of {guess} are in your word?", guess=guess)

    def read_clue(self, position: Position, guess: str, text: str) -> int:
        typed, winning = text.strip().lower(), self.winning_clue(guess)
        if typed in ("correct", "yes", "y"):
            return winning
        is_number = re.fullmatch("0|[1-9][0-9]{0,17}", typed)
        if is_number and int(typed) != winning and self.is_possible(guess, int(typed)):
            return int(typed)
        about = {"text": quote(text), "most": position.length}
        raise InputError(say("{text} is not a clue: type 0 to {most}, or correct.", **about))
