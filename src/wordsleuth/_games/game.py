"""A game in which a person guesses."""

from dataclasses import dataclass
from typing import Literal

from wordsleuth._errors import Contradiction, IllegalGuess
from wordsleuth._players.hosts import Host, spelled_cells
from wordsleuth._rules.base import Position, Rules, Turn
from wordsleuth._rules.playable import with_letters_of
from wordsleuth._rules.position import history
from wordsleuth._solver.candidates import candidates_at
from wordsleuth._text import say
from wordsleuth._words.meanings import english_hint, masked, meanings_of, without_secret
from wordsleuth._words.pools import Pools, Words, as_pools

Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class ShownTurn:
    """A turn as its player sees it: the clue as text, and in words to read aloud."""

    guess: str
    clue: str
    spoken: str


def shown_turns(position: Position, cells: list[str] | None = None) -> list[ShownTurn]:
    """Return a position's turns as text; `cells` spell the letters that a pattern shows."""
    rules = position.rules
    return [
        ShownTurn(turn.guess, rules.clue_text(before, *turn, cells), rules.describe(before, *turn))
        for before, turn in history(position)
    ]


class Game:
    """One game under way. It never waits for input: a front end submits each guess."""

    rules: Rules
    host: Host
    pools: Pools
    hint: str | None
    position: Position
    gave_up: bool
    is_chosen: bool = False
    """Whether a person chose the secret, which may then be any word."""

    def __init__(self, rules: Rules, host: Host, pools: Words, hint: str | None = None) -> None:
        """Take the rules, the host, the words in play and the secret's hint, if it has one."""
        self.host, self.pools, self.hint = host, as_pools(pools, rules.alphabet), hint
        if hint:  # a byte of another encoding on the command line could never be stored
            self.hint = hint.encode(errors="replace").decode()
        self.rules = with_letters_of(rules, self.pools.likely)
        self.position = host.start(self.rules)
        self.gave_up = False

    @property
    def status(self) -> Status:
        """`playing`, `won` or `lost`."""
        if self.position.solved:
            return "won"
        return "playing" if self.position.left and not self.gave_up else "lost"

    @property
    def is_over(self) -> bool:
        """Whether the game has been won or lost."""
        return self.status != "playing"

    def guess(self, text: str) -> Turn:
        """Play a typed guess and return the turn, or raise `IllegalGuess` and change nothing."""
        guess = legal_guess(self, text)
        return add_turn(self, guess, self.host.answer(self.position, guess))

    def give_up(self) -> None:
        """End an unfinished game as a loss."""
        self.gave_up = self.gave_up or not self.is_over

    def undo(self) -> None:
        """Take back the last turn, or the giving up."""
        self.position = self.position if self.gave_up else self.position.undo()
        self.gave_up = False

    @property
    def secret(self) -> str | None:
        """The word's spelling, once the game is over."""
        return self.host.reveal(self.position) if self.is_over else None

    @property
    def pattern(self) -> str | None:
        """The word so far, if the board has one, with its accents and capitals."""
        return self.rules.pattern(self.position, spelled_cells(self.host, self.position))

    @property
    def turns(self) -> list[ShownTurn]:
        """The turns so far, as text."""
        return shown_turns(self.position, spelled_cells(self.host, self.position))

    @property
    def remaining(self) -> int:
        """How many words still fit, as far as the player could know."""
        return 1 if self.position.solved else len(candidates_at(self.position, self.pools).words)

    @property
    def meanings(self) -> list[str]:
        """What the word means, once the game is over."""
        return self._meanings() if self.is_over else []

    @property
    def meaning_hint(self) -> str | None:
        """A meaning that does not give the word away, if there is one and the host has a secret."""
        if self.host.secret is None or not (meanings := self._meanings()):
            return None
        secret, alphabet = self.host.secret, self.rules.alphabet
        if self.hint or self.pools.likely.hint(secret):
            return without_secret(meanings[0], secret, alphabet)
        if alphabet.language == "en":
            return english_hint(alphabet.fold(secret))
        return masked(meanings[0], secret, alphabet)

    def _meanings(self) -> list[str]:
        word = self.host.reveal(self.position)
        if hint := self.hint or self.pools.likely.hint(word):
            return [hint]
        return meanings_of(word, self.rules.alphabet)


def legal_guess(game: Game, text: str) -> str:
    """Return `text` as a folded guess that is legal now, or raise `IllegalGuess`."""
    if game.is_over:
        raise IllegalGuess(say("The game is over."))
    secret = game.rules.alphabet.fold(game.host.secret or "")  # a chosen one need not be listed
    return game.rules.read_guess(
        game.position, text, lambda w: game.pools.accepts(w) or w == secret
    )


def add_turn(game: Game, guess: str, clue: int) -> Turn:
    """Add a legal guess with its clue, as playing and loading both do, and return the turn."""
    position = game.position.play(guess, clue)
    if not game.host.could_reach(position):
        raise Contradiction(say("No secret gives {guess} that clue.", guess=guess))
    game.position = position
    return position.turns[-1]
