"""Stored lists. One with a name is kept until it is deleted, and one without for a while."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import msgspec

from wordsleuth._errors import InputError, NotFound
from wordsleuth._games.stored_words import pack, unpack
from wordsleuth._service.lists.table import Checked, Table, check, table_of
from wordsleuth._service.saved import as_json, id_for, new_id
from wordsleuth._store import lists as queries
from wordsleuth._store.database import Database
from wordsleuth._store.queries import Row
from wordsleuth._text import say
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.lexicon import Lexicon

UNNAMED_DAYS = 30
"""How long a list without a name outlives its last change."""
MOST_UNNAMED, MOST_NAMED = 20, 300
LONGEST_NAME = 60


class _StoredAlphabet(msgspec.Struct, array_like=True):
    """A stored format: a JSON array of these fields of an `Alphabet`, in this order."""

    language: str
    letters: str
    keyboard: tuple[str, ...]
    folds: tuple[tuple[str, str], ...]
    folds_accents: bool


@dataclass(frozen=True)
class SavedList:
    """A list as it was last read from the store."""

    id: str
    name: str
    key: str
    version: int
    words: Lexicon
    stored_table: str | None

    @cached_property
    def table(self) -> Table:
        """Its rows."""
        if self.stored_table is None:
            return table_of(self.words)
        return msgspec.json.decode(self.stored_table, type=Table)

    @cached_property
    def checked(self) -> Checked:
        """What needs a look."""
        return check(self.table)


@dataclass(frozen=True)
class Lists:
    """One player's lists. Every method raises `NotFound` for a list that is not hers."""

    database: Database
    player: str

    def add(self, table: Table, name: str = "", once: str = "") -> SavedList:
        """Store a new list and return it; or the earlier one, if she has sent `once` before."""
        row = {"id": (list_id := id_for(self.player, once)), "key": new_id(), "version": 0}
        self._check_room_for(name)
        self.database.write(queries.add, self.player, row | _columns(table, name), MOST_UNNAMED)
        return self.open(list_id)

    def open(self, list_id: str) -> SavedList:
        """Return a list."""
        if not (row := self.database.read(queries.find, self.player, list_id)):
            raise _no_list()
        stored = msgspec.json.decode(row.alphabet, type=_StoredAlphabet)
        words = _unpacked(row.packed, row.digest, Alphabet(**msgspec.structs.asdict(stored)))
        return SavedList(row.id, row.name or "", row.key or "", row.version, words, row.editable)

    def named(self) -> Sequence[Row]:
        """Return the id, name and size of each list that has a name, in alphabetical order."""
        rows = self.database.read(queries.named, self.player)
        return sorted(rows, key=lambda row: row.name.casefold())

    def change(self, list_id: str, change: Callable[[Table], Table], name: str = "") -> SavedList:
        """Store a change to a list's table, and any new name, and return the list."""
        while True:
            saved = self.open(list_id)
            table, wanted = change(saved.table), name or saved.name
            if (table, wanted) == (saved.table, saved.name):
                return saved
            self._check_room_for("" if saved.name else name)
            values = _columns(table, wanted) | {"key": saved.key or new_id()}
            if self.database.write(queries.change, saved.id, saved.version, values):
                return self.open(list_id)

    def copy(self, list_id: str, once: str = "") -> SavedList:
        """Store and return a copy of a list."""
        saved = self.open(list_id)
        return self.add(saved.table, say("{name} (copy)", name=saved.name[:50]), once)

    def delete(self, list_id: str) -> None:
        """Delete a list, on every device. Games and rooms keep their own words."""
        self.database.write(queries.delete, self.open(list_id).id)

    def admit(self, list_id: str, key: str) -> None:
        """Make a list one of hers, if she has its private key."""
        with self.database.writing() as connection:
            right = queries.key_of(connection, list_id)
            if not (right and key.isascii() and secrets.compare_digest(right, key)):
                raise _no_list()
            queries.add_keeper(connection, list_id, self.player)

    def rekey(self, list_id: str) -> None:
        """Give a list a new key, and shut out every other device."""
        self.database.write(queries.change_key, self.open(list_id).id, new_id(), self.player)

    def _check_room_for(self, name: str) -> None:
        if name and len(self.named()) >= MOST_NAMED:
            full = say("You have {n} lists, which is the limit: delete one first.", n=MOST_NAMED)
            raise InputError(full)


def _no_list() -> NotFound:
    return NotFound(say("There is no such list for you. It may have expired, or been deleted."))


def _columns(table: Table, name: str) -> dict[str, object]:
    words = check(table).words
    return {
        "name": name or None,
        "editable": as_json(table),
        "alphabet": as_json(msgspec.convert(words.alphabet, _StoredAlphabet, from_attributes=True)),
        "digest": words.digest,
        "packed": pack(words),
        "size": len(words),
        "expires_at": None if name else time.time() + UNNAMED_DAYS * 24 * 60 * 60,
    }


_unpacked = lru_cache(maxsize=16)(unpack)
