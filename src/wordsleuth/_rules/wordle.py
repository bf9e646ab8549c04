"""Wordle. A clue is a number in base 3 with a digit for each tile, the leftmost highest."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._rules.base import Clues
from wordsleuth._rules.position import Position, Turn
from wordsleuth._rules.word_game import Masks, WordGame
from wordsleuth._text import count, quote
from wordsleuth._words.lexicon import Lexicon

ABSENT, PRESENT, RIGHT = range(3)
MARKS = ("absent", "present", "right")
_TYPED = (
    dict.fromkeys("-._b⬛⬜", ABSENT)
    | dict.fromkeys("y🟨🟦", PRESENT)
    | dict.fromkeys("g🟩🟧", RIGHT)
)


def tiles(clue: int, length: int) -> list[int]:
    """Return a clue's tiles from left to right: `ABSENT`, `PRESENT` or `RIGHT`."""
    return [clue // 3**power % 3 for power in reversed(range(length))]


def _clue_of(tiles: Sequence[int]) -> int:
    return int("".join(map(str, tiles)), 3)


def _demands(turn: Turn) -> tuple[dict[int, str], Counter[str]]:
    """Return what hard mode asks after a turn: letters by place, and copies of each letter."""
    marked = list(zip(turn.guess, tiles(turn.clue, len(turn.guess)), strict=True))
    greens = {place: letter for place, (letter, tile) in enumerate(marked) if tile == RIGHT}
    return greens, Counter(letter for letter, tile in marked if tile != ABSENT)


@dataclass(frozen=True)
class Wordle(WordGame):
    """Guess words, learning of each letter whether it is in place, elsewhere or absent."""

    name = "wordle"
    has_hard_mode = True
    instructions = "Guess a word. G marks a letter in the right place, Y one that is elsewhere."
    _clue_format = "a mark for each letter: G right place, Y elsewhere, - absent"

    def _winning_clue(self, length: int) -> int:
        return int(3**length - 1)

    def clue(self, guess: str, secret: str) -> int:
        pairs = list(zip(guess, secret, strict=True))
        spare = [hidden for letter, hidden in pairs if letter != hidden]
        clue = 0
        for letter, hidden in pairs:
            tile = RIGHT if letter == hidden else PRESENT if letter in spare else ABSENT
            if tile == PRESENT:
                spare.remove(letter)
            clue = 3 * clue + tile
        return clue

    def _share(self, in_guess: Masks, in_secret: Masks, length: int) -> Clues:
        greens, misplaced = in_guess & in_secret, in_guess & ~in_secret
        spare = np.bitwise_count(in_secret & ~in_guess)
        share = np.zeros(greens.shape, np.min_scalar_type(self._winning_clue(length)))
        for place in range(length):
            green = (greens & (1 << place)) != 0
            yellow = ((misplaced & (1 << place)) != 0) & (spare > 0)
            spare -= yellow
            share *= 3
            share += green.view(np.uint8) * 2 + yellow
        return share

    def _generosity(self, clue: int, length: int) -> tuple[int, ...]:
        marks = tiles(clue, length)
        return marks.count(RIGHT), marks.count(PRESENT), clue

    def read_guess(self, position: Position, text: str, accepts: Callable[[str], bool]) -> str:
        guess = super().read_guess(position, text, accepts)
        for greens, copies in map(_demands, position.turns if self.hard else ()):
            for place, letter in greens.items():
                if guess[place] != letter:
                    raise IllegalGuess(f"Hard mode: letter {place + 1} must be {letter}.")
            for letter, needed in copies.items():
                if guess.count(letter) < needed:
                    times = f" {needed} times" * (needed > 1)
                    raise IllegalGuess(f"Hard mode: the guess must use {letter}{times}.")
        return guess

    def options(self, position: Position, words: Lexicon) -> Lexicon:
        words = super().options(position, words)
        if not self.hard or not words:
            return words
        legal = np.ones(len(words), bool)
        for greens, copies in map(_demands, position.turns):
            for place, letter in greens.items():
                legal &= words._codes[:, place] == ord(letter)
            for letter, needed in copies.items():
                legal &= (words._codes == ord(letter)).sum(axis=1) >= needed
        return words.where(legal)

    def clue_text(
        self, position: Position, guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        return "".join("-YG"[tile] for tile in tiles(clue, position.length))

    def describe(self, position: Position, guess: str, clue: int) -> str:
        if clue == self._winning_clue(position.length):
            return f"It is {guess}"
        marked = zip(guess, tiles(clue, position.length), strict=True)
        words = ("absent", "elsewhere", "right")
        return ", ".join(f"{letter} {words[tile]}" for letter, tile in marked)

    def _tile_marks(self, guess: str, clue: int) -> list[str]:
        return [MARKS[tile] for tile in tiles(clue, len(guess))]

    def _squares(self, position: Position) -> str:
        rows = (tiles(turn.clue, position.length) for turn in position.turns)
        return "\n".join("".join("⬛🟨🟩"[tile] for tile in row) for row in rows)

    def read_clue(self, position: Position, guess: str, text: str) -> int:
        typed = "".join(text.lower().replace("\ufe0f", "").split())  # pasted squares carry U+FE0F
        if typed in ("correct", "yes"):
            return self._winning_clue(position.length)
        if len(typed) != position.length or not _TYPED.keys() >= set(typed):
            marks = count(position.length, "mark")
            raise InputError(f"{quote(text)} is not a clue: type {marks}, each G, Y or -.")
        return _clue_of([_TYPED[mark] for mark in typed])

    def _is_possible(self, guess: str, clue: int) -> bool:
        marked = zip(guess, tiles(clue, len(guess)), strict=True)
        unplaced = [(letter, tile) for letter, tile in marked if tile != RIGHT]
        for letter in set(guess):
            own = [tile for other, tile in unplaced if other == letter]
            # Yellow goes to the leftmost copies, and each needs another letter's place to be in.
            if own != sorted(own, reverse=True) or sum(own) > len(unplaced) - len(own):
                return False
        return True

    def _slip(self, given: int, meant: int, length: int) -> int:
        return sum(a != b for a, b in zip(tiles(given, length), tiles(meant, length), strict=True))

    def _letter_marks(self, position: Position) -> dict[str, str]:
        best: dict[str, int] = {}
        for guess, clue in position.turns:
            for letter, tile in zip(guess, tiles(clue, position.length), strict=True):
                best[letter] = max(tile, best.get(letter, ABSENT))
        return {letter: MARKS[tile] for letter, tile in best.items()}
