"""Making a move from a board's form: in a player's own game, a class room or a duel."""

from collections.abc import Callable
from typing import NamedTuple

from wordsleuth._errors import IllegalGuess, OutOfTurn
from wordsleuth._games.game import Game
from wordsleuth._players.hosts import EvilHost, HonestHost
from wordsleuth._rules.description import GuessKind
from wordsleuth._web.config import LONGEST_WORD
from wordsleuth._web.http.fields import Fields
from wordsleuth._web.views.board import Draft

_QUICK_HOSTS = (HonestHost.name, EvilHost.name)
_LAST_TURN = 10_000


class Moves(NamedTuple):
    """What can be done with a board."""

    guess: Callable[[str, int], object]
    give_up: Callable[[], object]
    mark: Callable[[str, str], object]


def submit(fields: Fields, guess_kind: GuessKind, moves: Moves) -> Draft | None:
    """Do what a board's form asks. Return None once it is stored, else what to draw again."""
    draft, key = fields["guess"][: 4 * LONGEST_WORD], fields["key"][:LONGEST_WORD]
    try:
        if fields["give_up"]:
            moves.give_up()
        elif fields["mark"]:
            moves.mark(*fields["mark"].partition(" ")[::2])
            return Draft(draft) if draft else None
        elif key and guess_kind == "word":  # with scripts off, each key comes here
            return Draft(draft[:-1] if key == "back" else draft + key)
        else:
            guess = fields["suggested"][:LONGEST_WORD] or key or draft
            moves.guess(guess, fields.number("turn", 0, _LAST_TURN) or 0)
    except IllegalGuess as error:
        return Draft(draft if len(draft) > 1 else "", str(error))
    except OutOfTurn as error:
        return Draft(draft, str(error))
    return None


def back_to_board(fields: Fields, path: str) -> str:
    """Return where a move leads. With scripts off, whoever was typing lands in the field again."""
    if fields["give_up"]:
        return f"{path}#ending"
    return f"{path}#guess" if fields["guess"] and not fields["by_key"] else path


def host_thinks(game: Game) -> bool:
    """Return whether a game's host takes time to answer, which must hold up no one else."""
    return game.host.name not in _QUICK_HOSTS
