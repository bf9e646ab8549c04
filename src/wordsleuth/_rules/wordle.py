"""Wordle. A clue is a number in base 3 with a digit for each tile, the leftmost highest."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._rules.base import Clues, Position, Turn, both_lists
from wordsleuth._rules.description import MARKS
from wordsleuth._rules.letter_sums import Masks, summed_table
from wordsleuth._rules.word_game import WordGame
from wordsleuth._text import Message, Plural, quote, say
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Words

ABSENT, PRESENT, RIGHT = range(3)
_SPOKEN = (Message("{letter} absent"), Message("{letter} elsewhere"), Message("{letter} right"))
_MUST_USE = Plural(
    "Hard mode: the guess must use {letter}.", "Hard mode: the guess must use {letter} {n} times."
)
_NO_CLUE = Plural(
    "{text} is not a clue: type {n} mark, G, Y or -.",
    "{text} is not a clue: type {n} marks, each G, Y or -.",
)
_TYPED = (
    dict.fromkeys("-._bx⬛⬜", ABSENT)
    | dict.fromkeys("y🟨🟦", PRESENT)
    | dict.fromkeys("g🟩🟧", RIGHT)
)


def _digits(clue: int, length: int) -> list[int]:
    """Return a clue's tiles from left to right: `ABSENT`, `PRESENT` or `RIGHT`."""
    return [clue // 3**power % 3 for power in reversed(range(length))]


def _clue_of(tiles: Sequence[int]) -> int:
    return int("".join(map(str, tiles)), 3)


def _demands(turn: Turn) -> tuple[dict[int, str], Counter[str]]:
    """Return what hard mode asks after a turn: letters by place, and copies of each letter."""
    marked = list(zip(turn.guess, _digits(turn.clue, len(turn.guess)), strict=True))
    greens = {place: letter for place, (letter, tile) in enumerate(marked) if tile == RIGHT}
    return greens, Counter(letter for letter, tile in marked if tile != ABSENT)


def _share(length: int, in_guess: Masks, in_secret: Masks) -> Clues:
    greens, misplaced = in_guess & in_secret, in_guess & ~in_secret
    spare = np.bitwise_count(in_secret & ~in_guess)
    share = np.zeros(greens.shape, np.min_scalar_type(3**length - 1))
    for place in range(length):
        green = (greens & (1 << place)) != 0
        yellow = ((misplaced & (1 << place)) != 0) & (spare > 0)
        spare -= yellow
        share *= 3
        share += green.view(np.uint8) * 2 + yellow
    return share


class Wordle(WordGame):
    """Guess words, learning of each letter whether it is in place, elsewhere or absent."""

    name = "wordle"
    limit = 6
    has_hard_mode = shows_shared_letters = True

    title = Message("Wordle")
    blurb = Message("Six tries, with a clue for every letter")
    instructions = Message(
        "Guess a word. G marks a letter in the right place, Y one that is elsewhere."
    )
    help = Message(
        "Guess a word, and each of its letters answers. A repeated letter is marked only as often "
        "as the secret has it."
    )
    example = ("cart", "coat")
    clue_help = Message(
        "Answer each guess with a mark for each letter: G right place, Y elsewhere, - or X absent."
    )
    hard_mode_help = Message("Each guess must use the letters found so far.")
    board = clue_entry = "tiles"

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

    def winning_clue(self, word: str) -> int:
        return int(3 ** len(word) - 1)

    def clue_table(self, guesses: Words, secrets: Words) -> Clues:
        guesses, secrets = both_lists(self, guesses, secrets)
        length = secrets.codes.shape[1]
        return summed_table(guesses, secrets, partial(_share, length), 3**length - 1)

    def generosity(self, guess: str, clue: int) -> tuple[int, ...]:
        marks = _digits(clue, len(guess))
        return marks.count(RIGHT), marks.count(PRESENT), clue

    def read_guess(self, position: Position, text: str, accepts: Callable[[str], bool]) -> str:
        guess = super().read_guess(position, text, accepts)
        for greens, copies in map(_demands, position.turns if self.hard else ()):
            for place, letter in greens.items():
                if guess[place] != letter:
                    about = {"place": place + 1, "letter": letter}
                    raise IllegalGuess(say("Hard mode: letter {place} must be {letter}.", **about))
            for letter, needed in copies.items():
                if guess.count(letter) < needed:
                    raise IllegalGuess(_MUST_USE(needed, letter=letter))
        return guess

    def options(self, position: Position, words: Words) -> Lexicon:
        words = super().options(position, words)
        if not self.hard or self.strict or not words:
            return words
        legal = np.ones(len(words), bool)
        for greens, copies in map(_demands, position.turns):
            for place, letter in greens.items():
                legal &= words.codes[:, place] == ord(letter)
            for letter, needed in copies.items():
                legal &= (words.codes == ord(letter)).sum(axis=1) >= needed
        return words.where(legal)

    def clue_text(
        self, position: Position, guess: str, clue: int, cells: Sequence[str] | None = None
    ) -> str:
        return "".join("-YG"[tile] for tile in _digits(clue, position.length))

    def describe(self, position: Position, guess: str, clue: int) -> str:
        if clue == self.winning_clue(self.alphabet.fold(guess)):
            return super().describe(position, guess, clue)
        marked = zip(guess, _digits(clue, position.length), strict=True)
        return ", ".join(say(_SPOKEN[tile], letter=letter) for letter, tile in marked)

    def question(self, guess: str) -> str:
        return say("I guess {guess}. How did I do?", guess=guess)

    def tiles(self, guess: str, clue: int) -> Sequence[str]:
        return [MARKS[tile] for tile in _digits(clue, len(guess))]

    def read_clue(self, position: Position, guess: str, text: str) -> int:
        typed = "".join(text.lower().replace("\ufe0f", "").split())  # pasted squares carry U+FE0F
        if typed in ("correct", "yes"):
            return self.winning_clue(guess)
        if len(typed) != position.length or not _TYPED.keys() >= set(typed):
            raise InputError(_NO_CLUE(position.length, text=quote(text)))
        return _clue_of([_TYPED[mark] for mark in typed])

    def is_possible(self, guess: str, clue: int) -> bool:
        marked = zip(guess, _digits(clue, len(guess)), strict=True)
        unplaced = [(letter, tile) for letter, tile in marked if tile != RIGHT]
        for letter in set(guess):
            own = [tile for other, tile in unplaced if other == letter]
            # Yellow goes to the leftmost copies, and each needs another letter's place to be in.
            if own != sorted(own, reverse=True) or sum(own) > len(unplaced) - len(own):
                return False
        return True

    def known_letters(self, position: Position) -> dict[str, str]:
        best: dict[str, int] = {}
        for guess, clue in position.turns:
            for letter, tile in zip(guess, _digits(clue, position.length), strict=True):
                best[letter] = max(tile, best.get(letter, ABSENT))
        return {letter: MARKS[tile] for letter, tile in best.items()}
