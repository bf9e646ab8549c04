"""Players' own word lists, kept for a while so that one upload serves many games."""

import time
from functools import lru_cache

import msgspec

from wordsleuth._errors import NotFound
from wordsleuth._games.stored_words import pack, unpack
from wordsleuth._service.saved import as_json, new_id
from wordsleuth._store import queries
from wordsleuth._store.database import Database
from wordsleuth._text import say
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.lexicon import Lexicon

MOST_LISTS = 20
"""How many of one player's lists are kept."""


class _StoredAlphabet(msgspec.Struct, array_like=True):
    """A stored format: a JSON array of these fields of an `Alphabet`, in this order."""

    language: str
    letters: str
    keyboard: tuple[str, ...]
    folds: tuple[tuple[str, str], ...]
    folds_accents: bool


def keep_list(database: Database, owner: str, words: Lexicon, lifetime: float) -> str:
    """Store a list for `lifetime` seconds, and return its id."""
    alphabet = msgspec.convert(words.alphabet, _StoredAlphabet, from_attributes=True)
    row = {"id": new_id(), "digest": words.digest, "packed": pack(words)}
    more = {"alphabet": as_json(alphabet), "expires_at": time.time() + lifetime}
    database.write(queries.add_list, owner, row | more, MOST_LISTS)
    return row["id"]


def load_list(database: Database, owner: str, list_id: str) -> Lexicon:
    """Return one of a player's lists, or raise `NotFound`."""
    if not (row := database.read(queries.word_list, owner, list_id)):
        raise NotFound(say("That word list has expired: paste or upload it again."))
    stored = msgspec.json.decode(row.alphabet, type=_StoredAlphabet)
    return _unpacked(row.packed, row.digest, Alphabet(**msgspec.structs.asdict(stored)))


_unpacked = lru_cache(maxsize=16)(unpack)
