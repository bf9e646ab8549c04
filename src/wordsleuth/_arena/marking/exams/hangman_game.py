"""A game of Hangman as we followed it, and the letter that each plan types next."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.exams.evil import telling_power, upsets, upsets_after
from wordsleuth._arena.marking.exams.game import Game
from wordsleuth._arena.marking.reading.boards import Reading
from wordsleuth._arena.marking.reading.endings import Ending, State
from wordsleuth._arena.marking.running.terminal import Reply
from wordsleuth._rules.base import Position
from wordsleuth._rules.hangman import Hangman, places
from wordsleuth._words.lexicon import BLANK, Lexicon

RULES = Hangman()
VOWELS = "aeiou"
_COMMONEST_FIRST = "eaiorstlnudcmpghbfkwvyzjx"
_RAREST_FIRST = "zjvwkfbgpmcdhltrsxnyuoiae"
"""Neither has q, and x, n and y come late, as any of them might mean more than a guess."""
_MOST_WEIGHED = 200


class Plan(StrEnum):
    """How to choose what to type."""

    HIT = "a likely hit"
    MISS = "a likely miss"
    LOSE = "misses, while the lives are not yet known"
    VOWEL = "a vowel that misses"
    LAST_VOWEL = "misses down to the last life, and then a vowel that misses"
    BRINK = "misses down to the last life, and then hits"
    TELLING = "the letter that best tests an evil host"
    LATE_DODGE = "the commonest letter that an evil host can dodge"
    REPEAT = "the first guess again"
    INVALID = "no letter"
    NOTHING = "an empty line"
    CAPITAL = "a likely hit, in upper case"
    SECOND_GAME = "the letter whose family would most upset a second game, were it left over"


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
    left_over: Sequence[str] = ()
    """The words that fitted at the end of the game before."""
    is_second: bool = False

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
        if not isinstance(plan, Plan):
            return plan
        if plan is Plan.REPEAT:
            return self.typed[0]
        if plan in (Plan.INVALID, Plan.NOTHING):
            return "7" if plan is Plan.INVALID else ""
        words = self.candidates()
        words = lot.sample(words, _MOST_WEIGHED) if len(words) > _MOST_WEIGHED else words
        if plan is Plan.BRINK:
            plan = Plan.MISS if self._can_spare_a_life(words) else Plan.HIT
        if plan is Plan.LAST_VOWEL:
            plan = Plan.VOWEL if self.cost + 1 == self.lives else Plan.MISS
        wants_miss = plan in (Plan.MISS, Plan.LOSE, Plan.VOWEL)
        having = Counter(letter for word in words for letter in set(word))
        order = _RAREST_FIRST if wants_miss else _COMMONEST_FIRST
        untried = [c for c in order + ("q" if having["q"] else "") if c not in self.letters]
        if not untried:
            return None
        if wants_miss:
            return min(untried, key=lambda c: (having[c], plan is Plan.VOWEL and c not in VOWELS))
        if plan is Plan.SECOND_GAME:
            return max(untried, key=lambda c: (upsets_after(c, words), having[c]))
        if plan is Plan.LATE_DODGE:
            return max(untried, key=lambda c: (_evil_odds(c, words) < 0, having[c]))
        if plan is Plan.TELLING and len(words) > 1:
            return self._most_telling([c for c in untried if having[c]] or untried, words, lot)
        is_evil = self.rules.assignment == "evil-hangman"
        letter = max(untried, key=lambda c: (is_evil and _evil_odds(c, words) > 0, having[c]))
        return letter.upper() if plan is Plan.CAPITAL else letter

    def _most_telling(self, letters: list[str], words: list[str], lot: random.Random) -> str:
        if self.left_over and not self.moves:
            letters = upsets(words, self.left_over) or letters
        stale = list(self.words_of_length(len(words[0])))[:_MOST_WEIGHED]
        power = {c: telling_power(c, words, stale, self.rules.ties) for c in letters}
        return max(letters, key=lambda c: power[c] + 2.5 * lot.random())

    def _can_spare_a_life(self, words: list[str]) -> bool:
        hidden = {letter for word in words for letter in word} - set(self.letters)
        is_nearly_won = (self.board or BLANK * 9).count(BLANK) <= 2
        needed = max(1, self.rules.hit_cost * len(hidden))
        return (len(words) == 1 or is_nearly_won) and (self.lives or 0) - self.cost > needed


def _evil_odds(letter: str, words: list[str]) -> int:
    """Return by how much the largest family with the letter exceeds the family without."""
    sizes = Counter(places(letter, word) for word in words)
    without = sizes.pop(0, 0)
    return max(sizes.values(), default=0) - without


def cost_of(rules: Assignment, letter: str, clue: int) -> int:
    """Return the lives that a guess costs under a course's rules."""
    if clue:
        return rules.hit_cost
    return rules.vowel_cost if letter in VOWELS else 1
