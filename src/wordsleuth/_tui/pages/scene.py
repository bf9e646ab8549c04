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
    share: str
    tally: str

    @classmethod
    def of(cls, saved: SavedGame, player: LocalPlayer) -> "Scene":
        """Return the scene of a game as it stands. This may read the disk."""
        game = saved.game
        dodges = game.host.secret is None and not game.is_over
        fitting = f"{summary.fitting(game.remaining)[:-1]} · " if dodges else ""
        return cls(
            title=saved.title,
            position=game.position,
            pattern=game.pattern,
            status=game.status,
            allowance="" if game.is_over else fitting + summary.allowance(game),
            meaning_hint=game.meaning_hint,
            problem=player.problem,
            secret=game.secret,
            meanings=game.meanings,
            outcome=summary.outcome(game),
            share=saved.share_text,
            tally=_tally(saved, player) if game.is_over and not player.problem else "",
        )


def _tally(saved: SavedGame, player: LocalPlayer) -> str:
    with contextlib.suppress(StoreError):
        record = player_statistics(player.games, saved.player)[saved.game.rules.name]
        streak = f" · {record.streak} in a row!" * (record.streak > 1)
        return f"Won {record.won:,} of {record.played:,}{streak}"
    return ""
