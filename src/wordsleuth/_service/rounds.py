"""Playing a list through before any word comes again."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.json import decode

from wordsleuth._errors import StoreError
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._service.games import Games
from wordsleuth._store import queries
from wordsleuth._words.sources import WordSource


class _Secret(Struct):
    secret: str | None = None


def next_game(games: Games, player: str, settings: Settings, source: WordSource) -> Game:
    """Return `new_game`, with a word of the list that a player has not had in this round."""

    def played(digests: Collection[str]) -> list[str]:
        try:
            records = games.database.read(queries.records_on, player, settings.game, digests)
        except StoreError:  # the game is played even so, and says that it is not saved
            return []
        return [secret for text in records if (secret := decode(text, type=_Secret).secret)]

    return new_game(settings, source, played)
