"""The daily puzzles: one word for each game and calendar date, from an append-only schedule."""

from dataclasses import dataclass
from datetime import date, timedelta

from wordsleuth._errors import InputError
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, as_drawn, new_game
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import quote, say
from wordsleuth._words import english

FIRST_DAY = date(2026, 1, 1)
DAILY_GAMES = sorted(path.stem for path in (english.DATA / "daily").glob("*.txt"))
"""The games that have a schedule."""


@dataclass(frozen=True)
class Daily:
    """One game's puzzle for one date."""

    game: str
    number: int

    @classmethod
    def of(cls, game: str, day: date, today: date) -> "Daily":
        """Return the puzzle of `day`, or raise `InputError` if it has none by `today`."""
        if day > today:
            raise InputError(say("The puzzle of {day} is not out yet.", day=day))
        if day < FIRST_DAY:
            about = {"day": day, "first": FIRST_DAY}
            raise InputError(say("There is no puzzle for {day}: the first is of {first}.", **about))
        if game not in DAILY_GAMES:
            raise InputError(say("{game} has no daily puzzle.", game=make_rules(game).title))
        return cls(game, (day - FIRST_DAY).days + 1)

    @classmethod
    def from_id(cls, puzzle: str | None) -> "Daily | None":
        """Return the puzzle that has this `id`, or None for any other kind of puzzle."""
        match (puzzle or "").split(":"):
            case ["daily", game, number] if number.isdecimal() and len(number) < 7:
                return cls(game, int(number))
        return None

    @property
    def id(self) -> str:
        """The name under which games of this puzzle are stored."""
        return f"daily:{self.game}:{self.number}"

    @property
    def day(self) -> date:
        """The puzzle's date."""
        return FIRST_DAY + timedelta(self.number - 1)

    def new_game(self, hard: bool = False, strict: bool = False) -> Game:
        """Return a fresh game of this puzzle."""
        schedule = english.curated(f"daily/{self.game}")
        secret = schedule[(self.number - 1) % len(schedule)]
        return as_drawn(new_game(Settings(self.game, hard=hard, secret=secret, strict=strict)))


def read_date(text: str) -> date:
    """Return the date written as `2026-03-31`, or raise `InputError`."""
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        reason = say("{text} is not a date such as 2026-03-31.", text=quote(text))
        raise InputError(reason) from None
