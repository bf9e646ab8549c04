"""Players' own word lists, kept for a while so that one upload serves many games."""

import json
import time
from dataclasses import astuple
from functools import lru_cache

from wordsleuth._errors import NotFound
from wordsleuth._games.stored_words import pack, unpack
from wordsleuth._service.saved import is_id, new_id
from wordsleuth._store import queries, tables
from wordsleuth._store.database import Database
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.lexicon import Lexicon

MOST_LISTS = 20
"""How many of one player's lists are kept."""


def keep_list(database: Database, owner: str, words: Lexicon, lifetime: float) -> str:
    """Store a list for `lifetime` seconds, and return its id."""
    list_id = new_id()
    row = {"id": list_id, "owner": owner, "expires_at": time.time() + lifetime}
    content = {"digest": words.digest, "packed": pack(words)}
    alphabet = {"alphabet": json.dumps(astuple(words.alphabet))}
    with database.writing() as connection:
        connection.execute(tables.lists.insert(), row | content | alphabet)
        queries.trim_lists(connection, owner, MOST_LISTS)
    return list_id


def load_list(database: Database, owner: str, list_id: str) -> Lexicon:
    """Return one of a player's lists, or raise `NotFound`."""
    with database.reading() as connection:
        row = queries.word_list(connection, owner, list_id) if is_id(list_id) else None
    if row is None:
        raise NotFound("That word list has expired: paste or upload it again.")
    return _lexicon(row.packed, row.digest, row.alphabet)


@lru_cache(maxsize=16)
def _lexicon(packed: str, digest: str, alphabet: str) -> Lexicon:
    language, letters, keyboard, folds, *rest = json.loads(alphabet)
    pairs = tuple((old, new) for old, new in folds)
    return unpack(packed, digest, Alphabet(language, letters, tuple(keyboard), pairs, *rest))
