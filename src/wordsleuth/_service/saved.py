"""A game as the store knows it."""

import copy
import hashlib
import json
import secrets
import time
from dataclasses import dataclass, field, replace

import msgspec

from wordsleuth._games import summary
from wordsleuth._games.daily import Daily
from wordsleuth._games.game import Game

NEXT_MARK = {"": "out", "out": "in", "in": ""}
"""What a press does to a letter on the scratchpad."""
HELPED = "helped"
"""The key of `SavedGame.choices` that tells of a hint in a daily puzzle."""


def new_id() -> str:
    """Return 128 random bits as text that suits an address and a command line."""
    return secrets.token_hex(16)


def id_for(player: str, once: str) -> str:
    """Return an id for a new room or duel: the same one if a player sends the same `once` again."""
    asked = f"{player} {once or new_id()}".encode(errors="replace")
    return hashlib.sha256(asked).hexdigest()[:32]


def as_json(stored: object) -> str:
    """Return a value as the text of a column."""
    return msgspec.json.encode(stored).decode()


def notes_of(column: str) -> dict[str, str]:
    """Return a game's choices or marks. It plays without them, so damaged ones count as none."""
    try:
        return msgspec.convert(json.loads(column), dict[str, str])
    except (ValueError, TypeError, RecursionError):
        return {}


@dataclass
class SavedGame:
    """A game and its place in the store."""

    game: Game
    player: str
    """In a room or a duel, an id that no cookie hashes to: her own games do not include it."""
    puzzle: str | None = None
    key: str = field(default_factory=new_id)
    """Two games of one player with the same key are the same game."""
    id: str = field(default_factory=new_id)
    started_at: float = field(default_factory=time.time)
    moved_at: float = field(default_factory=time.time)
    stored_moves: int | None = None
    """How many moves the store held when it was last asked; None if it never held this game."""
    choices: dict[str, str] = field(default_factory=dict)
    """What the player chose that a record does not say, such as the theme: for playing again."""
    marks: dict[str, str] = field(default_factory=dict)
    """The player's scratchpad: `in` or `out` for some letters."""

    @property
    def moves(self) -> int:
        """The turns played, and one for giving up."""
        return len(self.game.position.turns) + self.game.gave_up

    @property
    def daily(self) -> Daily | None:
        """The daily puzzle that this is a game of, if any."""
        return Daily.from_id(self.puzzle)

    @property
    def is_challenge(self) -> bool:
        """Whether someone else chose the secret, which may then be any word."""
        return bool(self.puzzle and not self.daily)

    @property
    def title(self) -> str:
        """The game's name, with its number if it is a daily puzzle."""
        return summary.title(self.game, self.daily.number if self.daily else None)

    @property
    def share_text(self) -> str:
        """The game's result, which spoils nothing."""
        number = self.daily.number if self.daily else None
        return summary.share_text(self.game, number, was_helped=HELPED in self.choices)

    def copy(self) -> "SavedGame":
        """Return a copy in which moves can be made without touching this one."""
        return replace(self, game=copy.copy(self.game))
