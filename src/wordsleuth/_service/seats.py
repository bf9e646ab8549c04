"""Games that are played from a seat in a class room or a duel.

Such a game's `player` is the seat, and no cookie hashes to that. So a player's own guesses, hints,
reviews, exports and statistics cannot reach it: the one way in is through the room or the duel.
"""

import hashlib
import time
from collections.abc import Callable

import sqlalchemy as sa

from wordsleuth._service.games import Games
from wordsleuth._service.saved import SavedGame, new_id
from wordsleuth._store import queries

Gate = Callable[[sa.Connection], bool]
"""Counts a change to a room or duel, unless it has changed since its rules were checked."""


def id_for(player: str, once: str) -> str:
    """Return an id for a new room or duel: the same one if a player sends the same `once` again."""
    asked = f"{player} {once or new_id()}".encode(errors="replace")
    return hashlib.sha256(asked).hexdigest()[:32]


def commit(games: Games, saved: SavedGame, gate: Gate) -> bool:
    """Store a game's new move together with its `gate`. Return False if either is out of date."""
    saved.moved_at = time.time()
    with games.database.writing() as connection:
        if not gate(connection):
            return False
        if saved.stored_moves is None:
            is_saved = games.insert(connection, saved)
        else:
            values = games.progress(saved)
            is_saved = queries.update_game(connection, saved.id, saved.stored_moves, values)
    if is_saved:
        saved.stored_moves = saved.moves
    return is_saved


def is_repeat(games: Games, saved: SavedGame, text: str, turn: int) -> bool:
    """Return whether a guess has been counted already; raise `OutOfTurn` if it is merely stale."""
    if turn == len(saved.game.position.turns):
        return False
    games.play(saved, text, turn)  # for another turn than the next, this stores nothing
    return True
