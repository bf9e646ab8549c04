"""Moves on a game that has just been loaded. Each gives what `Games.move` must commit, if any."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from wordsleuth._errors import OutOfTurn
from wordsleuth._service.saved import SavedGame
from wordsleuth._text import say

Gate = Callable[[Connection], bool]
"""Counts a change to a room or duel, unless it has changed since its rules were checked."""


class Change(NamedTuple):
    """A game's new moves and a gate, which are stored together or not at all."""

    saved: SavedGame | None
    gate: Gate | None = None
    room: tuple[str, int] | None = None
    """In place of a gate, for a move that is no news: the id and version of its room."""


Move = Callable[[SavedGame, Gate], Change | None]


def guess(saved: SavedGame, gate: Gate | None = None, *, text: str, turn: int) -> Change | None:
    """Play a guess meant for a game that has had `turn` turns, unless it `is_repeat`."""
    if is_repeat(saved, text, turn):
        return None
    saved.game.guess(text)
    return Change(saved, gate)


def is_repeat(saved: SavedGame, text: str, turn: int) -> bool:
    """Return whether a guess has been counted already; raise `OutOfTurn` if it is merely stale."""
    played, fold = saved.game.position.guesses, saved.game.rules.alphabet.fold
    if not 0 <= turn <= len(played):
        at = {"turn": turn, "reached": len(played)}
        raise OutOfTurn(say("That guess is for turn {turn}, but the game is at {reached}.", **at))
    if turn < len(played) and played[turn] != fold(" ".join(text.split())):
        raise OutOfTurn(say("That did not count, as the game had moved on."))
    return turn < len(played)


def give_up(saved: SavedGame, gate: Gate | None = None) -> Change | None:
    """End a game as a loss, unless it is over already."""
    if saved.game.is_over:
        return None
    saved.game.give_up()
    return Change(saved, gate)


def begin(saved: SavedGame, gate: Gate) -> Change | None:
    """Store a room's game that has had no move yet, so that its scratchpad has a row."""
    return Change(saved, gate) if saved.stored_moves is None and not saved.game.is_over else None
