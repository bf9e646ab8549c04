"""What the forms of rooms and duels share."""

from collections.abc import Callable
from typing import NamedTuple

from wordsleuth._errors import IllegalGuess, OutOfTurn
from wordsleuth._web.fields import Fields
from wordsleuth._web.moves import Entry, read_entry


class Moves(NamedTuple):
    """What a seat can do with its board."""

    guess: Callable[[str, int], object]
    give_up: Callable[[], object]
    mark: Callable[[str, str], object]


def submit(fields: Fields, guesses_letters: bool, moves: Moves) -> Entry | None:
    """Do as `web.moves.submit` does, with `moves` that keep to a room's or a duel's rules."""
    try:
        if fields["give_up"]:
            moves.give_up()
        elif fields["mark"]:
            moves.mark(*fields["mark"].partition(" ")[::2])
            return Entry(fields["guess"]) if fields["guess"] else None
        elif isinstance(entry := read_entry(fields, guesses_letters), Entry):
            return entry
        else:
            moves.guess(*entry)
    except (IllegalGuess, OutOfTurn) as error:
        return Entry(fields["guess"] if len(fields["guess"]) > 1 else "", str(error))
    return None


def once(fields: Fields) -> str:
    """Return what is the same for both requests of a double click, and for no other two."""
    return fields["key"] and str(sorted(fields.values.items()))


def back_to_board(fields: Fields, path: str) -> str:
    """Return where a move leads. With scripts off, whoever was typing lands in the field again."""
    return f"{path}#guess" if fields["guess"] and not fields["by_key"] else path
