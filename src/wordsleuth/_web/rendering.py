"""Drawing pages from templates, in which all text is escaped."""

import operator
from functools import lru_cache
from urllib.parse import urlencode

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from wordsleuth._games import summary
from wordsleuth._players.roster import HOSTS
from wordsleuth._rules.registry import all_games
from wordsleuth._service.saved import NEXT_MARK
from wordsleuth._text import count, for_forms, listing
from wordsleuth._web import config
from wordsleuth._web.assets import static
from wordsleuth._words import english
from wordsleuth._words.english import VOCABULARIES
from wordsleuth._words.languages import LANGUAGES

NAVIGATION = (
    ("/new", "Play"),
    ("/daily", "Daily"),
    ("/challenges", "Challenge"),
    ("/duels", "Duel"),
    ("/rooms", "Class"),
    ("/guess", "Stump the computer"),
    ("/hints", "Hints"),
    ("/statistics", "Statistics"),
)
LOOKS = {"colours": ("auto", "light", "dark"), "picture": ("snowman", "gallows")}
"""What a browser remembers in a cookie of each name; the first is the default."""


def link(path: str, *fields: dict[str, object], **more: object) -> str:
    """Return an address with a query. Empty fields are left out, and a list repeats its name."""
    merged = {name: value for part in (*fields, more) for name, value in part.items()}
    query = urlencode({name: value for name, value in merged.items() if value}, doseq=True)
    return f"{path}?{query}" if query else path


def look_of(request: Request, name: str) -> str:
    """Return this browser's choice of `colours` or `picture`."""
    chosen = request.cookies.get(name, "")
    return chosen if chosen in LOOKS[name] else LOOKS[name][0]


templates = jinja2.Environment(
    loader=jinja2.PackageLoader("wordsleuth._web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(
    GAMES=all_games(),
    HOSTS={name: host.does for name, host in HOSTS.items()},
    LANGUAGES=LANGUAGES,
    LOOKS=LOOKS,
    THEMES=[(name, name.capitalize()) for name in english.themes()],
    VOCABULARIES=[(name, name.capitalize()) for name in VOCABULARIES],
    NEXT_MARK=NEXT_MARK,
    NAVIGATION=NAVIGATION,
    # `cached(macro, ...)` spares redrawing a part that whole classes ask for again and again.
    cached=lru_cache(maxsize=2048)(operator.call),
    config=config,
    count=count,
    link=link,
    listing=listing,
    static=static,
    summary=summary,
)
templates.filters.update(number="{:,}".format, for_forms=for_forms)


def page(request: Request, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    """Return a template drawn with `values`, and with the browser's `colours` and `picture`."""
    common = {name: look_of(request, name) for name in LOOKS}
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    common |= {"path": path, "here": f"{path}?{query}" if query else path}
    text = templates.get_template(template).render({**common, "status": status, **values})
    return HTMLResponse(text.encode(errors="replace"), status)
