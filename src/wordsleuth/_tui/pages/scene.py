"""A game as its page may show it."""

import contextlib
from dataclasses import dataclass

from wordsleuth._errors import StoreError
from wordsleuth._games import summary
from wordsleuth._games.game import Status
from wordsleuth._rules.base import Position
from wordsleuth._service.local import LocalPlayer
from wordsleuth._service.saved import SavedGame
from wordsleuth._service.statistics import player_statistics
from wordsleuth._text import number, say, say_n
from wordsleuth._tui import drawing as d


@dataclass(frozen=True)
class Scene:
    """A copy taken after saving. The page draws only this, so no answer can show before that."""

    title: str
    position: Position
    pattern: str | None
    status: Status
    allowance: str
    meaning_hint: str | None
    problem: str | None
    secret: str | None
    meanings: list[str]
    outcome: str
    tally: str

    @classmethod
    def of(cls, saved: SavedGame, player: LocalPlayer) -> "Scene":
        """Return the scene of a game as it stands. This may read the disk."""
        game = saved.game
        allowance = "" if game.is_over else summary.allowance(game)
        if allowance and game.host.secret is None:
            allowance = say_n("{n} word fits", "{n} words fit", game.remaining) + f" · {allowance}"
        return cls(
            title=saved.title,
            position=game.position,
            pattern=game.pattern,
            status=game.status,
            allowance=allowance,
            meaning_hint=game.meaning_hint,
            problem=player.problem,
            secret=game.secret,
            meanings=game.meanings,
            outcome=summary.outcome(game),
            tally=_tally(saved, player) if game.is_over and not player.problem else "",
        )

    @property
    def is_over(self) -> bool:
        """Whether the result is showing."""
        return self.status != "playing"

    def result(self, width: int, airy: bool) -> d.Block:
        """Return the panel of how the game ended, its word and what that means."""
        word = self.position.rules.alphabet.upper(self.secret or "")
        won = self.status == "won"
        verdict = d.line(f"★ {self.outcome} ★", d.GOOD) if won else d.line(self.outcome, d.BAD)
        said = d.stressing(say("The word was {word}.", word=word), word, d.NEAR)
        meanings = [
            d.line("  " if index else "• ", d.QUIET) + row
            for text in self.meanings[: 1 + airy]
            for index, row in enumerate(d.wrapped(d.line(text), width - 2, most=4))
        ]
        head = d.centred(d.wrapped(verdict, width) + d.wrapped(said, width))
        return d.stacked(head, meanings, d.paragraph(self.tally, width, d.ACCENT), gap=int(airy))


def _tally(saved: SavedGame, player: LocalPlayer) -> str:
    with contextlib.suppress(StoreError):
        record = player_statistics(player.games, saved.player)[saved.game.rules.name]
        won = say("Won {won} of {played}", won=number(record.won), played=number(record.played))
        streak = say_n("{n} in a row!", "{n} in a row!", record.streak)
        return f"{won} · {streak}" if record.streak > 1 else won
    return ""
