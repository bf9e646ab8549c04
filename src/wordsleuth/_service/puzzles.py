"""Puzzles: one fixed secret, and a game of it for each player."""

import json
import time
from functools import partial
from typing import NamedTuple

from wordsleuth._errors import NotFound
from wordsleuth._games.daily import Daily
from wordsleuth._games.game import Game
from wordsleuth._games.record import to_record
from wordsleuth._service.games import Games, word_columns
from wordsleuth._service.saved import SavedGame, new_id, notes_of
from wordsleuth._service.unavailable import first_that_open
from wordsleuth._store import queries
from wordsleuth._text import quote, say


class Puzzle(NamedTuple):
    """A puzzle that someone set, with a fresh game of it."""

    id: str
    owner: str
    game: Game

    def row(self, lifetime: float | None = None) -> queries.Values:
        """Return its columns, if it is to last `lifetime` seconds from now."""
        row = {"id": self.id, "owner": self.owner, "record": json.dumps(to_record(self.game))}
        times = {"created_at": time.time(), "expires_at": lifetime and time.time() + lifetime}
        return row | times | word_columns(self.game)


class Standing(NamedTuple):
    """One player's result in a puzzle, which says nothing of the word."""

    player: str
    name: str
    status: str
    cost: int


def play_daily(
    games: Games, player: str, daily: Daily, hard: bool = False, strict: bool = False
) -> SavedGame:
    """Return the player's game of a daily puzzle, started now if need be."""
    begun = games.find(player, daily.id)
    return begun or games.start(player, daily.new_game(hard, strict), puzzle=daily.id)


def set_puzzle(games: Games, owner: str, game: Game, lifetime: float | None = None) -> Puzzle:
    """Store an unplayed `game` as a puzzle that lasts `lifetime` seconds, and return it."""
    puzzle = Puzzle(new_id(), owner, game)
    games.database.write(queries.add_puzzles, games.packers(game), puzzle.row(lifetime))
    return puzzle


def load_puzzle(games: Games, puzzle_id: str) -> Puzzle:
    """Return a stored puzzle, or raise `NotFound`."""
    if not (row := games.database.read(queries.puzzle, puzzle_id)):
        raise NotFound(say("There is no puzzle {id}. It may have expired.", id=quote(puzzle_id)))
    return Puzzle(row.id, row.owner, games.replay(row.record, row.id))


def play_puzzle(games: Games, player: str, puzzle_id: str, name: str = "") -> SavedGame:
    """Return the player's game of a stored puzzle, started now if need be under a nickname."""
    puzzle = load_puzzle(games, puzzle_id)
    return games.add(SavedGame(puzzle.game, player, puzzle.id, puzzle.id, choices={"name": name}))


def standings(games: Games, puzzle_id: str) -> list[Standing]:
    """Return how all but its setter stand in a puzzle: the best wins first, the unfinished last."""
    found = (
        Standing(row.player, notes_of(row.choices).get("name", ""), row.status, row.cost)
        for row in games.database.read(queries.puzzle_results, puzzle_id)
    )
    return sorted(found, key=lambda s: (s.status != "won", s.status == "playing", s.cost))


def puzzles_of(games: Games, owner: str, most: int = 10, skip: int = 0) -> list[Puzzle]:
    """Return the latest puzzles that a player set."""
    read = partial(games.database.read, queries.puzzles_of, owner)

    def opened(row: queries.Row) -> Puzzle:
        return Puzzle(row.id, owner, games.replay(row.record, row.id))

    return first_that_open(most, read, opened, skip)
