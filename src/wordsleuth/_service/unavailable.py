"""What is stored of a game that is uninstalled or broken: it is kept, and hides nothing else."""

import contextlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from wordsleuth._errors import GameUnavailable, RecordError
from wordsleuth._rules.description import Description
from wordsleuth._rules.registry import all_games, installed
from wordsleuth._store.queries import Row
from wordsleuth._text import quote, say, sentences

_T = TypeVar("_T")


def unavailable(game: str, cause: Exception) -> GameUnavailable:
    """Return the error for whoever opens something that is stored of a game."""
    is_installed = game in all_games() or game in installed().faults
    why = cause if is_installed else say("The game {game} is not installed.", game=quote(game))
    kept = say("What is stored of it is kept, and opens again when the game is back.")
    return GameUnavailable(sentences(why, kept))


def description_of(game: str) -> Description:
    """Return a game's description, or a plain one whose `title` and `unit` can head its results."""
    return all_games().get(game) or type("Missing", (Description,), {"name": game})()


def first_that_open(
    most: int, read: Callable[[int | None], Sequence[Row]], opened: Callable[[Row], _T]
) -> list[_T]:
    """Return the first `most` rows that can be `opened`. `read` gives so many rows, or all."""
    for limit in (most, None):
        rows, found = read(limit), list[_T]()
        for row in rows:
            with contextlib.suppress(RecordError):  # a game's next version may score otherwise
                found.append(opened(row))
            if len(found) == most:
                return found
        if len(rows) < most:
            break
    return found
