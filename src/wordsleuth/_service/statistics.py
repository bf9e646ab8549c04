"""How a player, or everyone who tried a puzzle, has done."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from wordsleuth._rules.registry import all_games
from wordsleuth._service.games import Games
from wordsleuth._store import queries


@dataclass(frozen=True)
class Statistics:
    """A tally of finished games. A streak is wins in a row."""

    played: int
    won: int
    streak: int
    best_streak: int
    histogram: dict[int, int]
    """The wins, by their cost in the game's `unit`."""


def player_statistics(games: Games, player: str) -> dict[str, Statistics]:
    """Return a player's tally for each game's name: see `description_of` for an uninstalled one."""
    rows = games.database.read(queries.results, player)
    names = [*all_games(), *sorted({row.game for row in rows} - all_games().keys())]
    return {name: _tally([row for row in rows if row.game == name]) for name in names}


def unfinished_but_missing(games: Games, player: str) -> list[str]:
    """Return the names of the games that a player could continue, if they were installed."""
    rows = games.database.read(queries.results, player)
    return sorted({row.game for row in rows if row.status == "playing"} - all_games().keys())


def puzzle_statistics(games: Games, puzzle_id: str) -> Statistics:
    """Return the tally of a puzzle's games, less its setter's."""
    return _tally(games.database.read(queries.puzzle_results, puzzle_id))


def _tally(rows: Sequence[queries.Row]) -> Statistics:
    wins = [row.status == "won" for row in rows if row.status != "playing"]
    return Statistics(
        played=len(wins),
        won=sum(wins),
        streak=sum(takewhile(bool, reversed(wins))),
        best_streak=max((sum(run) for _, run in groupby(wins)), default=0),
        histogram=dict(sorted(Counter(row.cost for row in rows if row.status == "won").items())),
    )
