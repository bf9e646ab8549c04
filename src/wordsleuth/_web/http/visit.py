"""All that a route needs to know about one request."""

import functools
import re
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse

from wordsleuth._errors import InputError
from wordsleuth._games.daily import read_date
from wordsleuth._service.games import Games
from wordsleuth._service.lists.saved import Lists
from wordsleuth._web.config import Config
from wordsleuth._web.http.fields import Fields, Upload
from wordsleuth._web.views.rendering import page

_T = TypeVar("_T")
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f]")


class Visitor:
    """A request, its player and the store. `fields` holds a POST's form, or a GET's query."""

    def __init__(self, request: Request) -> None:
        self.request, self.fields = request, Fields()
        self.player: str = request.scope["player"]
        self.path: str = request.scope["path"]
        self.games: Games = request.app.state.games
        self.config: Config = request.app.state.config

    @property
    def lists(self) -> Lists:
        """The player's word lists."""
        return Lists(self.games.database, self.player)

    def page(self, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
        """Return a drawn template, which also knows the `fields` and the player's `lists`."""
        own = {"fields": self.fields, "lists": self.lists}
        return page(self.request, template, status, **own | values)

    def address(self, path: str) -> str:
        """Return the whole address of a page, to be sent to someone else."""
        own = f"{self.request.scope['scheme']}://{self.request.headers.get('host', 'localhost')}"
        return (self.config.public_url or own) + path

    async def slowly(self, job: Callable[[], _T], *, searches: bool = False) -> _T:
        """Return what `job` returns, having run it apart from everyone's moves.

        A job that `searches` may take seconds, so it runs apart from hints too.
        """
        client, state = self.request.client, self.request.app.state
        # Throwing away the cookie must not buy a place for each request.
        asker = client.host if self.request.scope["is_new"] and client else self.player
        result: _T = await (state.searches if searches else state.slow_jobs).run(asker, job)
        return result

    async def apart_if(
        self, is_slow: object, job: Callable[[], _T], *, searches: bool = False
    ) -> _T:
        """Return what `job` returns: `slowly` if it `is_slow`, else from an ordinary thread."""
        return await (self.slowly(job, searches=searches) if is_slow else run_in_threadpool(job))

    @property
    def today(self) -> date:
        """The player's date, if a script has told it; else the server's."""
        try:
            claimed = read_date(self.request.cookies.get("today", ""))
        except InputError:
            return date.today()
        return claimed if date_at(-12) <= claimed <= date_at(14) else date.today()


def date_at(hours: int) -> date:
    """Return the date in a time zone. The first to begin a day is 14 hours ahead of UTC."""
    return (datetime.now(UTC) + timedelta(hours=hours)).date()


def redirect(address: str) -> RedirectResponse:
    """Return the answer to a form that sends the browser on to a page."""
    return RedirectResponse(address, 303)


def slow(route: Callable[..., _T]) -> Callable[..., Awaitable[_T]]:
    """Run a whole route through `Visitor.slowly`, as a search if `exact` is asked for.

    The route's parameter must be called `visit`.
    """

    async def waiting(**arguments: Any) -> _T:
        visit: Visitor = arguments["visit"]
        is_exact = bool(arguments.get("exact") or visit.fields["exact"])
        return await visit.slowly(functools.partial(route, **arguments), searches=is_exact)

    return functools.update_wrapper(waiting, route)


def _typed(text: str) -> str:
    """Return a field without control codes, but for tabs and all that ends a line."""
    return _CONTROLS.sub("", text.replace("\v", "\n").replace("\f", "\n"))


async def _visit(request: Request) -> Visitor:
    visit = Visitor(request)
    if request.method != "POST":
        visit.fields.values = {
            name: list(map(_typed, request.query_params.getlist(name)))
            for name in request.query_params
        }
        return visit
    async with request.form(max_files=2, max_fields=400) as form:
        for name, value in form.multi_items():
            if isinstance(value, str):
                visit.fields.values.setdefault(name, []).append(_typed(value))
            elif value.filename:
                visit.fields.uploads[name] = Upload(_typed(value.filename), await value.read())
    return visit


Visit = Annotated[Visitor, Depends(_visit)]
