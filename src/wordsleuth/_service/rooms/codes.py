"""The codes that let pupils into a room, and why they cannot be found by trying.

Wrong short codes are counted for each browser and each address. A pupil who keeps throwing her
cookie away can use up her school's share, so every room also has a long code, the one in its QR
code. That is too long to find, and is therefore never refused.
"""

import ipaddress
import secrets
import unicodedata

from wordsleuth._errors import InputError, WordsleuthError
from wordsleuth._service.games import Games
from wordsleuth._service.rooms.room import Room
from wordsleuth._store import rooms as queries
from wordsleuth._text import Message, quote, say

SYMBOLS = "34679CDFHJKMNPRTWXY"
"""None looks like another, and without vowels they spell nothing."""
SHORT, LONG = 7, 15
MINUTES = 10
TRIES_FOR_BROWSER, TRIES_FOR_ADDRESS = 10, 200
"""The wrong short codes that are answered in `MINUTES`."""
_TOO_MANY = Message(
    "Too many wrong codes have been tried from here. Scan the QR code, type the long code that is "
    "under it, or wait {minutes} minutes."
)


class TooManyTries(WordsleuthError):
    """Short codes are refused for now, right or wrong."""


def new_codes() -> dict[str, str]:
    """Return a room's `long_code`, and the short `code` that it starts with."""
    code = "".join(secrets.choice(SYMBOLS) for _ in range(LONG))
    return {"code": code[:SHORT], "long_code": code}


def grouped(code: str) -> str:
    """Return a code as people read it: `KTX-4M9R`."""
    return "-".join([code[:3], *(code[start : start + 4] for start in range(3, len(code), 4))])


def read_code(text: str) -> str:
    """Return a typed code without its case and punctuation, or raise `InputError`."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).upper()))
    if not code:
        raise InputError(say("Type the code that your teacher shows."))
    if strange := next((symbol for symbol in code if symbol not in SYMBOLS), None):
        raise InputError(say('No code has "{sign}" in it. Look at the code again.', sign=strange))
    if len(code) not in (SHORT, LONG):
        about = {"right": SHORT, "code": quote(code), "found": len(code)}
        raise InputError(say("A code has {right} characters, but {code} has {found}.", **about))
    return code


def find_room(games: Games, text: str, player: str, address: str) -> Room:
    """Return the room of a typed code, or raise `InputError` or `TooManyTries`."""
    if len(code := read_code(text)) == LONG:
        row = games.database.read(queries.room, code=code[:SHORT])
        row = row if row and secrets.compare_digest(row.long_code, code) else None
    else:
        limits = {player: TRIES_FOR_BROWSER, f"at {_network(address)}": TRIES_FOR_ADDRESS}
        with games.database.writing() as connection:
            tries = {asker: queries.wrong_tries(connection, asker) for asker in limits}
            if any(tries[asker] >= limit for asker, limit in limits.items()):
                raise TooManyTries(say(_TOO_MANY, minutes=MINUTES))
            if not (row := queries.room(connection, code=code)):
                for asker in limits:
                    queries.set_wrong_tries(connection, asker, tries[asker] + 1, 60 * MINUTES)
    if row is None:
        shown = grouped(code)
        raise InputError(say("No room has the code {code}. Look at the code again.", code=shown))
    return Room.of(row)


def _network(address: str) -> str:
    """Return what counts as one address: with IPv6, one machine has a whole /64 to pick from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
