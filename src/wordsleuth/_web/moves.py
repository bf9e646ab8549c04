"""Starting games and making moves, for the pages and the API alike."""

import contextlib
from dataclasses import dataclass
from functools import partial

from fastapi.concurrency import run_in_threadpool

from wordsleuth._errors import IllegalGuess, OutOfTurn
from wordsleuth._players.hosts import EvilHost, HonestHost
from wordsleuth._service.games import SavedGame
from wordsleuth._web.config import LONGEST_WORD
from wordsleuth._web.fields import Fields
from wordsleuth._web.visit import Visitor

_QUICK_HOSTS = (HonestHost.name, EvilHost.name)
_LAST_TURN = 10_000


@dataclass(frozen=True)
class Entry:
    """What a board's form holds that is not a move: a half-typed guess, or a refused one."""

    draft: str = ""
    problem: str | None = None


def read_entry(fields: Fields, guesses_letters: bool) -> tuple[str, int] | Entry:
    """Return the guess and the turn that a board's form sent; or, after a key, the new draft."""
    draft, key = fields["guess"][: 4 * LONGEST_WORD], fields["key"][:LONGEST_WORD]
    if key and not guesses_letters:  # with scripts off, each key comes here
        return Entry(draft[:-1] if key == "back" else draft + key)
    return key or draft, fields.number("turn", 0, _LAST_TURN) or 0


async def guess(visit: Visitor, player: str, game_id: str, text: str, turn: int) -> SavedGame:
    """Play a guess as `Games.guess` does. A host that thinks does so apart from other moves."""

    # The usual move takes no thread and reads nothing. Whatever is unusual asks the database.
    saved = visit.games.remembered(player, game_id)
    if saved and saved.game.host.name in _QUICK_HOSTS and saved.moves == turn:
        with contextlib.suppress(IllegalGuess):
            saved.game.guess(text)
            if await visit.games.save_soon(saved):
                return saved

    def play_if_quick() -> SavedGame | None:
        saved = visit.games.load(player, game_id)
        return visit.games.play(saved, text, turn) if saved.game.host.name in _QUICK_HOSTS else None

    play = partial(visit.games.guess, player, game_id, text, turn)
    return await run_in_threadpool(play_if_quick) or await visit.slowly(play, searches=True)


async def submit(visit: Visitor, saved: SavedGame) -> Entry | None:
    """Do what a board's form asks. Return None once it is stored, else what to draw again."""
    fields, games = visit.fields, visit.games
    if fields["give_up"]:
        await run_in_threadpool(games.give_up, saved.player, saved.id)
        return None
    if fields["mark"]:
        letter, _, mark = fields["mark"].partition(" ")
        await run_in_threadpool(games.mark, saved, letter, mark)
        return Entry(fields["guess"]) if fields["guess"] else None
    entry = read_entry(fields, saved.game.rules.guesses_letters)
    if isinstance(entry, Entry):
        return entry
    try:
        await guess(visit, saved.player, saved.id, *entry)
    except IllegalGuess as error:
        return Entry(fields["guess"] if len(entry[0]) > 1 else "", str(error))
    except OutOfTurn:
        return Entry(
            fields["guess"], "This game had moved on in another tab. Here is how it stands."
        )
    return None
