"""What is stored of a game that is uninstalled or broken: it is kept, and hides nothing else."""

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


def damaged(game_id: str, cause: object) -> RecordError:
    """Return the error that names a stored game which cannot be read."""
    named = say("The stored game {id} cannot be opened.", id=game_id[:8])
    return RecordError(sentences(named, cause))


def description_of(game: str) -> Description:
    """Return a game's description, or a plain one whose `title` and `unit` can head its results."""
    return all_games().get(game) or type("Missing", (Description,), {"name": game})()


def first_that_open(
    most: int,
    read: Callable[[int | None], Sequence[_Row]],
    opened: Callable[[_Row], _T],
    skip: int = 0,
    on_damage: Callable[[RecordError], object] | None = None,
) -> list[_T]:
    """Return `most` rows that can be `opened`, after `skip`. `read` gives so many rows, or all."""
    found, tried = list[_T](), skip
    for limit in (skip + most, None):
        rows = read(limit)
        for row in rows[tried:]:
            try:
                found.append(opened(row))
            except RecordError as error:  # also when a game's next version scores otherwise
                if on_damage and not isinstance(error, GameUnavailable):
                    on_damage(error)
            if len(found) == most:
                return found
        if (tried := len(rows)) < skip + most:
            break
    return found
