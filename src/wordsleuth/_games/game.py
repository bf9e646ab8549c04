"""A game in which a person guesses."""

from dataclasses import dataclass
from typing import Literal

from wordsleuth._errors import Contradiction, IllegalGuess
from wordsleuth._players.hosts import Host
from wordsleuth._rules.base import Rules
from wordsleuth._rules.position import Position, Turn
from wordsleuth._solver.suspects import suspects
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.meanings import definitions, masked
from wordsleuth._words.pools import Pools

Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class ShownTurn:
    """A turn as its player sees it: the clue as text, and in words to read aloud."""

    guess: str
    clue: str
    spoken: str


def shown_turns(position: Position, cells: list[str] | None = None) -> list[ShownTurn]:
    """Return a position's turns as text; `cells` spell the letters that Hangman reveals."""
    rules, shown = position.rules, []
    for index, turn in enumerate(position.turns):
        before = position.after(index)
        clue = rules.clue_text(before, *turn, cells)
        shown.append(ShownTurn(turn.guess, clue, rules.describe(before, *turn)))
    return shown


class Game:
    """One game under way. It never waits for input: a front end submits each guess."""

    rules: Rules
    host: Host
    pools: Pools
    hint: str | None
    position: Position
    gave_up: bool

    def __init__(
        self, rules: Rules, host: Host, pools: Pools | Lexicon, hint: str | None = None
    ) -> None:
        """Take the rules, the host, the words in play and the secret's hint, if it has one."""
        self.host, self.pools, self.hint = host, Pools._of(pools), hint
        self.rules = rules._for_words(self.pools.likely)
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
        guess = self._read_guess(text)
        return self._apply(guess, self.host.answer(self.position, guess))

    def _read_guess(self, text: str) -> str:
        """Return `text` as a folded guess that is legal now, or raise `IllegalGuess`."""
        if self.is_over:
            raise IllegalGuess("The game is over.")
        return self.rules.read_guess(self.position, text, self._accepts)

    def _apply(self, guess: str, clue: int) -> Turn:
        """Add a legal guess with its clue, as playing and loading both do, and return the turn."""
        position = self.position.play(guess, clue)
        if not self.host.could_reach(position):
            raise Contradiction(f"No secret gives {guess} that clue.")
        self.position = position
        return position.turns[-1]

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
        """Hangman's word so far, with the accents and capitals of what is revealed."""
        return self.rules.pattern(self.position, self.host._cells(self.position))

    @property
    def turns(self) -> list[ShownTurn]:
        """The turns so far, as text."""
        return shown_turns(self.position, self.host._cells(self.position))

    @property
    def remaining(self) -> int:
        """How many words still fit, as far as the player could know."""
        return 1 if self.position.solved else len(suspects(self.position, self.pools).words)

    @property
    def meanings(self) -> list[str]:
        """What the word means, once the game is over."""
        return self._meanings() if self.is_over else []

    @property
    def meaning_hint(self) -> str | None:
        """A meaning that does not spell out the word. A host without a secret has none."""
        if self.host.secret is None or not (meanings := self._meanings()):
            return None
        return masked(meanings[0], self.host.secret, self.rules.alphabet)

    def _meanings(self) -> list[str]:
        word = self.rules.alphabet.fold(self.host.reveal(self.position))
        if hint := self.hint or self.pools.likely.hint(word):
            return [hint]
        return definitions(word) if self.rules.alphabet.language == "en" else []

    def _accepts(self, word: str) -> bool:
        # A chosen secret need not be listed.
        return self.pools.accepts(word) or word == self.rules.alphabet.fold(self.host.secret or "")
