"""The daily puzzles: one word for each game, language and date, from an append-only schedule."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from wordsleuth._errors import InputError
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, as_drawn, new_game
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import quote, say
from wordsleuth._words import english
from wordsleuth._words.languages import ALPHABETS, BUILT_IN, built_in_language
from wordsleuth._words.sources import WordSource, in_language

FIRST_DAY = date(2026, 1, 1)
DAILY_GAMES = sorted(path.stem for path in (english.DATA / "daily").glob("*.txt"))
"""The games that have a schedule."""
_ID = re.compile(rf"daily:([^:]*):(\d{{1,6}})(?::({'|'.join(BUILT_IN[1:])}))?")


@dataclass(frozen=True)
class Daily:
    """One game's puzzle for one date."""

    game: str
    number: int
    language: str = "en"

    @classmethod
    def of(cls, game: str, day: date, today: date, language: str = "en") -> "Daily":
        """Return the puzzle of `day`, or raise `InputError` if it has none by `today`."""
        if day > today:
            raise InputError(say("The puzzle of {day} is not out yet.", day=day))
        if day < FIRST_DAY:
            about = {"day": day, "first": FIRST_DAY}
            raise InputError(say("There is no puzzle for {day}: the first is of {first}.", **about))
        if game not in DAILY_GAMES:
            raise InputError(say("{game} has no daily puzzle.", game=make_rules(game).title))
        return cls(game, (day - FIRST_DAY).days + 1, built_in_language(language))

    @classmethod
    def from_id(cls, puzzle: str | None) -> "Daily | None":
        """Return the puzzle that has this `id`, or None for any other kind of puzzle."""
        found = _ID.fullmatch(puzzle or "")
        return cls(found[1], int(found[2]), found[3] or "en") if found else None

    @property
    def id(self) -> str:
        """The name under which games of this puzzle are stored."""
        return f"daily:{self.game}:{self.number}:{self.language}".removesuffix(":en")

    @property
    def day(self) -> date:
        """The puzzle's date."""
        return FIRST_DAY + timedelta(self.number - 1)

    @property
    def source(self) -> WordSource:
        """The words that it is played with."""
        return in_language(ALPHABETS[self.language])

    def new_game(self, hard: bool = False, strict: bool = False) -> Game:
        """Return a fresh game of this puzzle."""
        schedule = _schedule(self.game, self.language)
        secret = schedule[(self.number - 1) % len(schedule)]
        game = new_game(Settings(self.game, hard=hard, secret=secret, strict=strict), self.source)
        # A few daily words are beyond the usual secrets, and hints must give those a chance.
        return as_drawn(game) if secret in game.pools.likely else game


@cache
def _schedule(game: str, language: str) -> list[str]:
    folder = english.DATA / "daily" / ("" if language == "en" else language)
    return (folder / f"{game}.txt").read_text("utf-8").split()


def read_date(text: str) -> date:
    """Return the date written as `2026-03-31`, or raise `InputError`."""
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        reason = say("{text} is not a date such as 2026-03-31.", text=quote(text))
        raise InputError(reason) from None
