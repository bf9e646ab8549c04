"""A game that is to be played, the game as it went, and what was wrong in it."""

from dataclasses import dataclass, field

from wordsleuth._arena.marking.driver import Talk
from wordsleuth._arena.marking.results import Settings
from wordsleuth._arena.marking.supplies import Words

UNSURE_OF_END = (
    "We could not tell when the game was over. The settings over and guess under [prompts] would"
    " help."
)


@dataclass(frozen=True)
class Trial:
    """A game to play. A move is what to type, or one of its exam's plans for choosing that."""

    words: Words
    moves: tuple[str, ...] = ()
    plan: str | None = None
    """How to go on after the `moves`, if at all."""
    lives: int = 8
    secret: str | None = None


@dataclass(frozen=True)
class Finding:
    """Something wrong in a game, as far as we can read it."""

    check: str
    kind: str
    """Findings of one kind are the same mistake."""
    message: str
    moves: int | None = None
    """How many of the game's moves it takes to show it, if not all."""
    doubt: str | None = None
    """Why we cannot be sure, and the setting that would help."""
    remedy: Settings = field(default_factory=dict)
    shortcuts: tuple[Trial, ...] = ()
    """Shorter games that are likely to show it too."""

    @property
    def text(self) -> str:
        """The message, with any doubt."""
        if self.doubt:
            return f"We cannot be sure of this. {self.message} {self.doubt}"
        return self.message


@dataclass
class Game:
    """A trial as it was played."""

    trial: Trial
    talk: Talk
    opening: str = ""
    """What the program printed before the first move."""
    typed: list[str] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    """How many replies there had been at the end of each move."""
    findings: list[Finding] = field(default_factory=list)
    secret: str | None = None
    """The program's word, if it came out."""

    def replies_for(self, finding: Finding) -> int:
        """Return how many replies it takes to show a finding."""
        return self.ends[finding.moves - 1] if finding.moves else len(self.talk.replies)
