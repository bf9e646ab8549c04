"""A game in which the computer guesses a person's word."""

import contextlib

from wordsleuth._errors import Contradiction, InputError
from wordsleuth._games.game import ShownTurn, shown_turns
from wordsleuth._players.guessers import Guesser
from wordsleuth._rules.base import Position, Rules, check_length
from wordsleuth._rules.position import found_word, history, is_won
from wordsleuth._rules.refusals import Clash
from wordsleuth._solver.candidates import Candidates, candidates_at, only_blocked_fits, others_at
from wordsleuth._solver.corrections import Correction, corrections
from wordsleuth._text import Message, quote, say
from wordsleuth._words.lexicon import BLANK, Lexicon, dots_as_blanks
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import WordSource

WIDENED = Message("No likely word fits, so I am trying all the words that I know.")
UNSHOWN = Message("A word fits those clues, but it is one that I do not show.")


def read_opening(rules: Rules, text: str) -> Position:
    """Return the first position for a typed length (`7`) or board (`___ _____`)."""
    typed = text.strip()
    if not typed[1::2].strip() and typed[:1] in BLANK + rules.separators + ".":  # spaced out
        typed = typed[::2]
    typed = dots_as_blanks(typed)
    if typed.isdecimal() and len(typed) < 5:
        return rules.start(int(typed))
    if BLANK not in typed or not set(typed) <= set(BLANK + rules.separators):
        if rules.separators:
            raise InputError(
                say(
                    "{text} is not a number of letters, or a board such as ___ _____.",
                    text=quote(text),
                )
            )
        raise InputError(say("{text} is not a number of letters.", text=quote(text)))
    check_length(rules, len(typed))
    return Position(rules, typed)


def pools_to_search(position: Position, source: WordSource) -> Pools:
    """Return the words to seek among. Having none is an error, unless guesses are letters."""
    pools = source.thought_of(position.length)
    if pools.guesses or position.rules.guess_kind == "letter":
        return pools
    return source.require(position.length, wide=True, among=position.rules.lengths)


class ComputerGuesses:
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
        found = found_word(self.position)
        return found and self.pools.guesses.spelling(found)

    @property
    def is_beaten(self) -> bool:
        """Whether the computer used up its limit before finding the word."""
        return not (is_won(self.position) if self.position.solved else self.position.left)

    @property
    def doubt(self) -> str:
        """What the computer has to admit once no likely word fits; until then, nothing."""
        words, widened = self.candidates
        if self.position.solved or not widened:
            return ""
        if words:
            return say(WIDENED)
        if self.is_unshown:
            return say(UNSHOWN)
        if self.guess:
            return say("No word that I know fits those answers, so I go by how words are spelled.")
        return say("No word that I know fits those answers.")

    @property
    def turns(self) -> list[ShownTurn]:
        """The turns so far, as text."""
        return shown_turns(self.position)

    @property
    def candidates(self) -> Candidates:
        """The listed words that still fit, and whether none of the likely ones does."""
        return candidates_at(self.position, self.pools)

    @property
    def others(self) -> Lexicon:
        """The rarer words that fit too, likeliest first."""
        return others_at(self.position, self.pools)

    @property
    def is_unshown(self) -> bool:
        """Whether all that fits is a word that the computer never shows."""
        return only_blocked_fits(self.position, self.pools)

    @property
    def suspects_slip(self) -> bool:
        """Whether no listed word fits at all, which is when the answers are questioned."""
        return not (self.position.solved or self.candidates.words or self.is_unshown)

    def answer(self, text: str) -> None:
        """Take the typed clue for `guess`. A malformed or impossible one raises `InputError`."""
        if (guess := self.guess) is None:
            raise InputError(say("No guess is waiting for a clue."))
        self.position = self.position.play(guess, possible_clue(self.position, guess, text))

    def amend(self, guess_text: str, clue_text: str) -> None:
        """Take a new clue for an earlier guess, or a turn played in place of the computer's."""
        position, rules = self.position, self.position.rules
        guess = rules.alphabet.fold(guess_text.strip())
        if guess in position.guesses:
            turn = position.guesses.index(guess)
            self.correct(turn, possible_clue(position.after(turn), guess, clue_text))
        else:
            guess = rules.read_guess(position, guess_text, lambda _: True)
            self.position = position.play(guess, possible_clue(position, guess, clue_text))

    def undo(self) -> None:
        """Take back the last clue, or raise `InputError` if there is none."""
        if not self.position.turns:
            raise InputError(say("There is nothing to undo."))
        self.position = self.position.undo()

    def corrections(self) -> list[Correction]:
        """Return the answers that could be wrong, likeliest first."""
        return corrections(self.position, self.pools)

    def corrections_for(self, clash: Clash) -> list[Correction]:
        """Return the changes to an earlier answer that would let a refused one stand."""
        found = corrections(self.position.play(clash.guess, clash.clue), self.pools)
        return [fix for fix in found if fix.turn == clash.turn]

    def correct(self, turn: int, clue: int) -> None:
        """Change the clue of the turn at an index, keeping the later turns that still count."""
        position, rules = self.position.corrected(turn, clue).after(turn + 1), self.position.rules
        for later in self.position.turns[turn + 1 :]:
            # A letter whose place has just been taken must be asked again.
            with contextlib.suppress(InputError):
                rules.read_clue(position, later.guess, rules.clue_text(position, *later))
                position = position if position.solved else position.play(*later)
        self.position = position


def possible_clue(position: Position, guess: str, text: str) -> int:
    """Return a typed clue, or raise `InputError` if it is malformed or no word could give it."""
    clue = position.rules.read_clue(position, guess, text)
    if not position.rules.is_possible(guess, clue):
        raise InputError(impossible(guess, text.strip()))
    return clue


def why_nothing_fits(position: Position) -> str:
    """Return the message for clues that no listed word fits."""
    for before, turn in history(position):
        if not position.rules.is_possible(*turn):
            return impossible(turn.guess, position.rules.clue_text(before, *turn))
    return say("No word in the list fits those clues.")


def impossible(guess: str, clue: str) -> str:
    """Return the message for a clue that no string of letters gives."""
    return say(
        "{clue} is impossible: no word gives {guess} that clue.", clue=quote(clue), guess=guess
    )
