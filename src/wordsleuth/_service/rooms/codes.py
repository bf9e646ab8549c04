"""The codes that let pupils into a room, and why they cannot be found by trying.

Wrong short codes are counted for each browser and each address. A pupil who keeps throwing her
cookie away can use up her school's share, so every room also has a long code, the one in its QR
code. That is too long to find, and is therefore never refused.
"""

import ipaddress
import secrets
import time
import unicodedata

from wordsleuth._errors import InputError, WordsleuthError
from wordsleuth._service.games import Games
from wordsleuth._service.rooms.room import Room
from wordsleuth._store import rooms as queries
from wordsleuth._text import quote

SYMBOLS = "34679CDFHJKMNPRTWXY"
"""None looks like another, and without vowels they spell nothing."""
SHORT, LONG = 7, 15
MINUTES = 10
TRIES_FOR_BROWSER, TRIES_FOR_ADDRESS = 10, 200
"""The wrong short codes that are answered in `MINUTES`."""


class TooManyTries(WordsleuthError):
    """Short codes are refused for now, right or wrong."""


def new_code() -> str:
    """Return a long code, which starts with the short one."""
    return "".join(secrets.choice(SYMBOLS) for _ in range(LONG))


def grouped(code: str) -> str:
    """Return a code as people read it: `KTX-4M9R`."""
    return "-".join([code[:3], *(code[start : start + 4] for start in range(3, len(code), 4))])


def read_code(text: str) -> str:
    """Return a typed code without its case and punctuation, or raise `InputError`."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).upper()))
    if not code:
        raise InputError("Type the code that your teacher shows.")
    if strange := next((symbol for symbol in code if symbol not in SYMBOLS), None):
        raise InputError(f"No code has {quote(strange)} in it. Look at the code again.")
    if len(code) not in (SHORT, LONG):
        raise InputError(f"A code has {SHORT} characters, but {quote(code)} has {len(code)}.")
    return code


def find_room(games: Games, text: str, player: str, address: str) -> Room:
    """Return the room of a typed code, or raise `InputError` or `TooManyTries`."""
    code, now, database = read_code(text), time.time(), games.database
    if len(code) == LONG:
        with database.reading() as connection:
            row = queries.room(connection, now, code=code[:SHORT])
        row = row if row and secrets.compare_digest(row.long_code, code) else None
    else:
        limits = {player: TRIES_FOR_BROWSER, f"at {_network(address)}": TRIES_FOR_ADDRESS}
        with database.writing() as connection:
            tries = {each: queries.wrong_tries(database, connection, each, now) for each in limits}
            if any(tries[asker] >= limit for asker, limit in limits.items()):
                raise TooManyTries(
                    "Too many wrong codes have been tried from here. Scan the QR code, type the "
                    f"long code that is under it, or wait {MINUTES} minutes."
                )
            if not (row := queries.room(connection, now, code=code)):
                for asker in limits:
                    queries.set_wrong_tries(connection, asker, tries[asker] + 1, now + 60 * MINUTES)
    if row is None:
        raise InputError(f"No room has the code {grouped(code)}. Look at the code again.")
    return Room.of(row)


def _network(address: str) -> str:
    """Return what counts as one address: with IPv6, one machine has a whole /64 to pick from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
