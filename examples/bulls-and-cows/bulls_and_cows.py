"""Bulls and Cows, as a game for Wordsleuth."""

import re

from wordsleuth import Position, WordGame


class BullsAndCows(WordGame):
    name = "bulls-and-cows"
    title = "Bulls and Cows"
    instructions = "A bull (B) is a letter in its place. A cow (C) is one that belongs elsewhere."
    clue_help = "Answer each guess with its bulls and cows, such as 1B 2C."
    example = ("cart", "coat")
    limit = 10

    def clue(self, guess: str, secret: str) -> int:
        bulls = sum(mine == theirs for mine, theirs in zip(guess, secret, strict=True))
        shared = sum(min(guess.count(letter), secret.count(letter)) for letter in set(guess))
        return 100 * bulls + (shared - bulls)

    def clue_text(self, position: Position, guess: str, clue: int, cells: object = None) -> str:
        return f"{clue // 100}B {clue % 100}C"

    def read_clue(self, position: Position, guess: str, text: str) -> int:
        bulls, cows = map(int, re.findall(r"\d+", text))  # a ValueError means "that is no clue"
        if bulls + cows > len(guess):
            raise ValueError(text)
        return 100 * bulls + cows
