"""The guessers' results, and the sentences that text and pictures both use."""

from dataclasses import dataclass

from wordsleuth._arena.league import Standing
from wordsleuth._rules.base import Rules
from wordsleuth._text import count, printable
from wordsleuth._words.lexicon import Lexicon, as_weights


@dataclass(frozen=True)
class Results:
    """The standings, best first, and what they played."""

    standings: list[Standing]
    rules: Rules
    game: str
    host: str
    has_program: bool
    is_league: bool
    """Whether there were several entrants, even if only one finished."""
    weighted: Lexicon | None = None
    """The list of the secrets, if their weights count."""

    def weighted_mean(self, standing: Standing) -> float | None:
        """Return an entrant's mean cost with each secret counted by its weight, if they count."""
        if not (words := self.weighted):
            return None
        rows = standing.result.rows
        weights = as_weights(words)[[words.index(words.alphabet.fold(r.secret)) for r in rows]]
        return float(weights @ [row.cost for row in rows] / weights.sum())

    @property
    def title(self) -> str:
        """A line that names the game, the guessers and the host."""
        first, *others = self.standings
        who = count(len(self.standings), "guesser") if others else f"guesser {first.name}"
        return printable(f"{self.game}: {who}, host {self.host}")

    @property
    def summary(self) -> tuple[str, str]:
        """A sentence on the first entrant's wins, and one on its costs."""
        result = self.standings[0].result
        share = result.wins * 1000 // result.games / 10  # rounded down, so 100% means every game
        limit = count(self.rules.limit, *self.rules.limit_name)
        total = count(result.total, *self.rules.cost_name)
        return (
            f"Won {result.wins:,} of {count(result.games, 'game')} ({share:g}%) with {limit}.",
            f"{total} in all: {result.mean:.3f} on average, {result.worst:,} at worst.",
        )
