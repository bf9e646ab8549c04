"""A game of Hangman as we followed it, and the letter that each plan types next."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.exams.base import Game
from wordsleuth._arena.marking.exams.evil import telling_power
from wordsleuth._arena.marking.reading.boards import Reading
from wordsleuth._arena.marking.reading.endings import Ending, State
from wordsleuth._arena.marking.running.terminal import Reply
from wordsleuth._rules.base import Position
from wordsleuth._rules.hangman import Hangman, places
from wordsleuth._words.lexicon import BLANK, Lexicon

HIT, MISS, VOWEL, TELLING, BRINK = "HIT", "MISS", "VOWEL", "TELLING", "BRINK"
"""Plans: a likely hit or miss, a vowel that misses, the letter that best tests an evil host, and
misses down to the last life followed by hits."""
AGAIN, INVALID, CAPITAL = "AGAIN", "INVALID", "CAPITAL"

RULES = Hangman()
VOWELS = "aeiou"
_COMMONEST_FIRST = "eaiorstlnudcmpghbfkwvyzjx"
_RAREST_FIRST = "zjvwkfbgpmcdhltrsxnyuoiae"
"""Neither has q, and x, n and y come late, as any of them might mean more than a guess."""
_MOST_WEIGHED = 200


@dataclass(frozen=True)
class Move:
    """Something typed in a game, and how the program took it."""

    typed: str
    is_free: bool
    """Whether it is a repeat or no letter, and so should change nothing."""
    reply: Reply
    reading: Reading
    ending: Ending
    named: list[str]
    state: State

    @property
    def board(self) -> str | None:
        """The board that followed, if it was one that could."""
        return None if self.reading.has_forgotten else self.reading.board


@dataclass(kw_only=True)
class HangmanGame(Game):
    """What has happened so far, taking each board at its word."""

    rules: Assignment
    words_of_length: Callable[[int], Lexicon]
    lengths: set[int]
    """Those that the word may have: one, as soon as the board has a letter."""
    lives: int | None
    moves: list[Move] = field(default_factory=list)
    stale: Sequence[Sequence[str]] = ()
    """Lists that an evil host may be counting by mistake."""

    @property
    def letters(self) -> str:
        """The letters guessed, in order."""
        return "".join(move.typed.lower() for move in self.moves if not move.is_free)

    @property
    def board(self) -> str | None:
        """The latest board, once it has a letter."""
        boards = (move.board for move in reversed(self.moves))
        return next((board for board in boards if board and board.strip(BLANK)), None)

    @property
    def is_solved(self) -> bool:
        """Whether the board is full."""
        return BLANK not in (self.board or BLANK)

    @property
    def cost(self) -> int:
        """The lives that should be gone."""
        return sum(cost_of(self.rules, c, places(c, self.board or "")) for c in self.letters)

    @property
    def should_be_over(self) -> bool:
        """Whether it is won or lost."""
        return self.is_solved or (self.lives is not None and self.cost >= self.lives)

    def candidates(self) -> list[str]:
        """Return the words that fit, as far as we know the program's words."""
        fitting: list[str] = []
        for length in sorted(self.lengths):
            position = Position(RULES, BLANK * length)
            for letter in self.letters:
                position = position.play(letter, places(letter, self.board or ""))
            fitting += position.candidates(self.words_of_length(length))
        return fitting

    def choose(self, plan: str, lot: random.Random) -> str | None:
        """Return what to type for a plan, or a move as it stands. None if no letter is left."""
        if plan in (AGAIN, INVALID):
            return self.typed[-1] if plan == AGAIN else "7"
        if plan not in (HIT, MISS, VOWEL, TELLING, BRINK, CAPITAL):
            return plan
        words = self.candidates()
        words = lot.sample(words, _MOST_WEIGHED) if len(words) > _MOST_WEIGHED else words
        if plan == BRINK:
            plan = MISS if self._can_spare_a_life(words) else HIT
        order = _RAREST_FIRST if plan in (MISS, VOWEL) else _COMMONEST_FIRST
        order += "q" * any("q" in word for word in words[:3])
        untried = [letter for letter in order if letter not in self.letters]
        having = Counter(letter for word in words for letter in set(word))
        if not untried:
            return None
        if plan in (MISS, VOWEL):
            return min(untried, key=lambda c: (having[c], plan == VOWEL and c not in VOWELS))
        if plan == TELLING and len(words) > 1:
            stale = [*self.stale, list(self.words_of_length(len(words[0])))[:_MOST_WEIGHED]]
            power = {
                c: telling_power(c, words, stale, self.rules.ties) for c in untried if having[c]
            }
            return max(power, key=lambda c: power[c] + 2.5 * lot.random(), default=untried[0])
        letter = max(untried, key=lambda c: self._chance_of_hit(c, words, having[c]))
        return letter.upper() if plan == CAPITAL else letter

    def _can_spare_a_life(self, words: list[str]) -> bool:
        hidden = {letter for word in words for letter in word} - set(self.letters)
        is_nearly_won = (self.board or BLANK * 9).count(BLANK) <= 2
        needed = max(1, self.rules.hit_cost * len(hidden))
        return (len(words) == 1 or is_nearly_won) and (self.lives or 0) - self.cost > needed

    def _chance_of_hit(self, letter: str, words: list[str], having: int) -> tuple[bool, int]:
        if self.rules.assignment != "evil-hangman":
            return True, having
        sizes = Counter(places(letter, word) for word in words)
        return max(sizes.values(), default=0) > sizes[0], having


def cost_of(rules: Assignment, letter: str, clue: int) -> int:
    """Return the lives that a guess costs under a course's rules."""
    if clue:
        return rules.hit_cost
    return rules.vowel_cost if letter in VOWELS else 1
