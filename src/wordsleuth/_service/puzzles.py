"""Puzzles: one fixed secret, and a game of it for each player."""

import json
import time
from dataclasses import dataclass
from functools import partial

from wordsleuth._errors import NotFound
from wordsleuth._games.daily import Daily
from wordsleuth._games.game import Game
from wordsleuth._games.record import to_record
from wordsleuth._service.games import Games
from wordsleuth._service.saved import SavedGame, is_id, new_id
from wordsleuth._service.unavailable import first_that_open
from wordsleuth._store import queries, tables
from wordsleuth._text import quote


@dataclass(frozen=True)
class Puzzle:
    """A puzzle that someone set, with a fresh game of it."""

    id: str
    owner: str
    game: Game


@dataclass(frozen=True)
class Standing:
    """One player's result in a puzzle, which says nothing of the word."""

    player: str
    name: str
    status: str
    cost: int


def play_daily(games: Games, player: str, daily: Daily, hard: bool = False) -> SavedGame:
    """Return the player's game of a daily puzzle, started now if need be."""
    return games.find(player, daily.id) or games.start(
        player, daily.new_game(hard), puzzle=daily.id
    )


def set_puzzle(games: Games, owner: str, game: Game, lifetime: float | None = None) -> Puzzle:
    """Store an unplayed `game` as a puzzle that lasts `lifetime` seconds, and return it."""
    puzzle, now = Puzzle(new_id(), owner, game), time.time()
    row = {"id": puzzle.id, "owner": owner, "record": json.dumps(to_record(game))}
    times = {"created_at": now, "expires_at": lifetime and now + lifetime}
    games.pack_ahead(game)
    with games.database.writing() as connection:
        pools = games.store_pools(connection, game)
        connection.execute(tables.puzzles.insert(), row | times | pools)
    return puzzle


def load_puzzle(games: Games, puzzle_id: str) -> Puzzle:
    """Return a stored puzzle, or raise `NotFound`."""
    with games.database.reading() as connection:
        row = queries.puzzle(connection, puzzle_id) if is_id(puzzle_id) else None
    if row is None:
        raise NotFound(f"There is no puzzle {quote(puzzle_id)}. It may have expired.")
    return Puzzle(row.id, row.owner, games.replay(row.record))


def play_puzzle(games: Games, player: str, puzzle_id: str, name: str = "") -> SavedGame:
    """Return the player's game of a stored puzzle, started now if need be under a nickname."""
    puzzle = load_puzzle(games, puzzle_id)
    return games.add(SavedGame(puzzle.game, player, puzzle.id, puzzle.id, choices={"name": name}))


def standings(games: Games, puzzle_id: str) -> list[Standing]:
    """Return how everyone stands in a stored puzzle: the best wins first, the unfinished last."""
    with games.database.reading() as connection:
        rows = queries.results(connection, puzzle=puzzle_id)
    found = (
        Standing(row.player, json.loads(row.choices).get("name", ""), row.status, row.cost)
        for row in rows
    )
    return sorted(found, key=lambda s: (s.status != "won", s.status == "playing", s.cost))


def puzzles_of(games: Games, owner: str, most: int = 10) -> list[Puzzle]:
    """Return the latest puzzles that a player set."""
    read = partial(games.database.read, queries.puzzles_of, owner)
    return first_that_open(most, read, lambda row: Puzzle(row.id, owner, games.replay(row.record)))
