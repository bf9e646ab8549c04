"""A game in which the computer guesses a person's word."""

import contextlib

from wordsleuth._errors import Contradiction, InputError
from wordsleuth._games.game import ShownTurn, shown_turns
from wordsleuth._players.guessers import Guesser
from wordsleuth._rules.base import Rules
from wordsleuth._rules.position import Position
from wordsleuth._solver.corrections import Correction, corrections
from wordsleuth._solver.suspects import Suspects, suspects
from wordsleuth._text import quote
from wordsleuth._words.lexicon import BLANK
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import WordSource

WIDENED = "No likely word fits, so I am trying all the words that I know."


def read_opening(rules: Rules, text: str) -> Position:
    """Return the first position for a typed length (`7`) or board (`___ _____`)."""
    typed = text.strip().replace(".", BLANK)
    if not typed[1::2].strip() and BLANK in typed:  # spaced out, as a board is drawn
        typed = typed[::2]
    if typed.isdecimal() and len(typed) < 5:
        return rules.start(int(typed))
    if BLANK not in typed or not set(typed) <= set(BLANK + rules.separators):
        phrase = ", or a board such as ___ _____" if rules.separators else ""
        raise InputError(f"{quote(text)} is not a number of letters{phrase}.")
    rules._check_length(len(typed))
    return Position(rules, typed)


def sleuth_pools(position: Position, source: WordSource) -> Pools:
    """Return the words to seek among. Hangman can go on with none; a word game raises an error."""
    pools = source.pools(position.length, wide=True)
    if pools.guesses or position.rules.guesses_letters:
        return pools
    return source.require(position.length, wide=True)


class Sleuth:
    """The computer finding a word from the clues that a person submits. It plays past the limit."""

    def __init__(self, position: Position, pools: Pools, guesser: Guesser) -> None:
        """Take the position to go on from, the words that it knows and its strategy."""
        self.position, self.pools, self.guesser = position, pools, guesser
        self._guesses: dict[Position, str | None] = {}

    @property
    def guess(self) -> str | None:
        """The guess that awaits a clue. None once the word is found, or if the clues conflict."""
        if self.position not in self._guesses:
            try:
                guess = None if self.position.solved else self.guesser.choose(self.position)
            except Contradiction:
                guess = None
            self._guesses[self.position] = guess
        return self._guesses[self.position]

    @property
    def word(self) -> str | None:
        """The word's spelling, once it is found."""
        found = self.position._found
        return found and self.pools.guesses.spelling(found)

    @property
    def is_beaten(self) -> bool:
        """Whether the computer used up its limit before finding the word."""
        return not (self.position._is_won if self.position.solved else self.position.left)

    @property
    def doubt(self) -> str:
        """What the computer has to admit once no likely word fits; until then, nothing."""
        words, widened = self.suspects
        if self.position.solved or not widened:
            return ""
        if words:
            return WIDENED
        by_spelling = ", so I go by how words are spelled" * self.position.rules.guesses_letters
        return f"No word that I know fits those answers{by_spelling}."

    @property
    def turns(self) -> list[ShownTurn]:
        """The turns so far, as text."""
        return shown_turns(self.position)

    @property
    def suspects(self) -> Suspects:
        """The listed words that still fit, and whether none of the likely ones does."""
        return suspects(self.position, self.pools)

    def answer(self, text: str) -> None:
        """Take the typed clue for `guess`. A malformed or impossible one raises `InputError`."""
        if (guess := self.guess) is None:
            raise InputError("No guess is waiting for a clue.")
        self.position = self.position.play(guess, _possible_clue(self.position, guess, text))

    def amend(self, guess_text: str, clue_text: str) -> None:
        """Take a new clue for an earlier guess, or a turn played in place of the computer's."""
        position, rules = self.position, self.position.rules
        guess = rules.alphabet.fold(guess_text.strip())
        if guess in position.guesses:
            turn = position.guesses.index(guess)
            self.correct(turn, _possible_clue(position.after(turn), guess, clue_text))
        else:
            guess = rules.read_guess(position, guess_text, lambda _: True)
            self.position = position.play(guess, _possible_clue(position, guess, clue_text))

    def undo(self) -> None:
        """Take back the last clue, or raise `InputError` if there is none."""
        if not self.position.turns:
            raise InputError("There is nothing to undo.")
        self.position = self.position.undo()

    def corrections(self) -> list[Correction]:
        """Return the answers that could be wrong, likeliest first."""
        return corrections(self.position, self.pools)

    def correct(self, turn: int, clue: int) -> None:
        """Change the clue of the turn at an index, keeping the later turns that still count."""
        position, rules = self.position.corrected(turn, clue).after(turn + 1), self.position.rules
        for later in self.position.turns[turn + 1 :]:
            # A Hangman letter whose place has just been taken must be asked again.
            with contextlib.suppress(InputError):
                rules.read_clue(position, later.guess, rules.clue_text(position, *later))
                position = position if position.solved else position.play(*later)
        self.position = position


def _possible_clue(position: Position, guess: str, text: str) -> int:
    clue = position.rules.read_clue(position, guess, text)
    if not position.rules._is_possible(guess, clue):
        raise InputError(f"{quote(text.strip())} is impossible: no word gives {guess} that clue.")
    return clue
