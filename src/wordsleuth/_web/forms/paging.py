"""A long listing, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wordsleuth._web.http.fields import Fields

PAGE_SIZE = 20
_LAST_PAGE = 1_000_000


class Paged(NamedTuple):
    """One page of a listing, as `forms.pages` links it to its neighbours."""

    rows: Sequence[Any]
    number: int
    has_more: bool


def paged(fields: Fields, read: Callable[..., Sequence[Any]]) -> Paged:
    """Return the page that is asked for. `read` gives `most` rows, after those to `skip`."""
    number = fields.number("page", 1, _LAST_PAGE) or 1
    rows = read(most=PAGE_SIZE + 1, skip=(number - 1) * PAGE_SIZE)
    return Paged(rows[:PAGE_SIZE], number, len(rows) > PAGE_SIZE)
