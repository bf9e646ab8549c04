"""What whoever runs the server may choose, and the limits that are fixed."""

from dataclasses import dataclass

from wordsleuth._readers.reading import WEB_LIMITS

CONFIG_VARIABLE = "WORDSLEUTH_WORKER_CONFIG"
"""How `serve` hands a `Config` to its workers."""

DAY = 24 * 60 * 60
GAME_DAYS = 30
"""How long an unfinished game outlives its last move."""
CHALLENGE_DAYS = 90

BODY_LIMIT = 16 * 1024
LIST_BODY_LIMIT = WEB_LIMITS.size + 400_000
"""A list, and the rest of its form with a page of rows."""
IMPORT_LIMIT = 8_000_000
IMPORT_UNPACKED_LIMIT = 16_000_000
IMPORT_TURNS, IMPORT_SECRETS = 200, 50_000
"""The most turns, and possible secrets, of one imported game."""

LONGEST_WORD = 64
HIGHEST_LIMIT = 99
"""The most lives or guesses."""


@dataclass(frozen=True)
class Config:
    """One server's settings. Every worker gets the same."""

    database_url: str | None = None
    rate_limit: bool = True
    public_url: str | None = None
    """Where players reach the server, if that is not the address in their requests."""
    bind: str = "127.0.0.1"
    """The address that it listens on."""
