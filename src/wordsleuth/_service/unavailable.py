"""What is stored of a game that is uninstalled or broken: it is kept, and hides nothing else."""

import contextlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from wordsleuth._errors import GameUnavailable, RecordError
from wordsleuth._rules.description import Description
from wordsleuth._rules.registry import all_games, installed
from wordsleuth._text import quote, say, sentences

_Row = TypeVar("_Row")
_T = TypeVar("_T")


def unavailable(game: str, error: Exception | None = None) -> GameUnavailable:
    """Return the error for whoever opens what is stored of a game, which may have raised one."""
    why: object = error if game in all_games() else installed().faults.get(game)
    why = why or say("The game {game} is not installed.", game=quote(game))
    kept = say("What is stored of it is kept, and opens again when the game is back.")
    return GameUnavailable(sentences(why, kept))


def description_of(game: str) -> Description:
    """Return a game's description, or a plain one whose `title` and `unit` can head its results."""
    return all_games().get(game) or type("Missing", (Description,), {"name": game})()


def first_that_open(
    most: int,
    read: Callable[[int | None], Sequence[_Row]],
    opened: Callable[[_Row], _T],
    skip: int = 0,
) -> list[_T]:
    """Return `most` rows that can be `opened`, after `skip`. `read` gives so many rows, or all."""
    for limit in (skip + most, None):
        rows, found = read(limit)[skip:], list[_T]()
        for row in rows:
            with contextlib.suppress(RecordError):  # a game's next version may score otherwise
                found.append(opened(row))
            if len(found) == most:
                return found
        if len(rows) < most:
            break
    return found
