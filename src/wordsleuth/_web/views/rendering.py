"""Drawing pages from templates, in which all text is escaped.

Every sentence and label in a template is one call of `say` or `say_n`, on a literal:

    {{ say("The word was <b>{word}</b>.", word=secret) }}
    {{ say_n("{n} word fits.", "{n} words fit.", remaining) }}

A message may hold simple markup, such as `<b>` or `<a href="{address}">`; its fields are escaped.
One without markup may also stand in an attribute. Users' text is only ever a field.
`number(value, decimals)`, `listing(items)` and `date_text(day, style)` write as the reader does.
"""

import re
from collections.abc import Callable, Hashable, Mapping, MutableMapping
from datetime import date
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

import jinja2
from babel import Locale
from babel.dates import format_date
from fastapi import Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup, escape

from wordsleuth._games import summary
from wordsleuth._locales import translated
from wordsleuth._players.roster import HOSTS
from wordsleuth._rules.base import Rules
from wordsleuth._rules.position import history
from wordsleuth._rules.registry import installed
from wordsleuth._service.lists import saved as saved_lists
from wordsleuth._service.saved import NEXT_MARK, new_id
from wordsleuth._service.unavailable import description_of
from wordsleuth._text import current_locale, for_forms, listing, number, say, say_n
from wordsleuth._web import config
from wordsleuth._web.views.assets import static
from wordsleuth._web.views.board import language_attributes
from wordsleuth._web.views.list_table import table_page
from wordsleuth._words.languages import BUILT_IN, LANGUAGES

LOOKS = {
    "colours": ("auto", "light", "dark"),
    "picture": ("snowman", "gallows"),
    "speech": translated(),
}
"""What a browser remembers in a cookie of each name; the first is the default."""
_QUOTE_OUTSIDE_TAGS = re.compile(r'"(?![^<]*>)')


def link(path: str, *fields: Mapping[str, object], **more: object) -> str:
    """Return an address with a query. Empty fields are left out, and a list repeats its name."""
    merged = {name: value for part in (*fields, more) for name, value in part.items()}
    query = urlencode({name: value for name, value in merged.items() if value}, doseq=True)
    return f"{path}?{query}" if query else path


def kind(rules: Rules, declaration: str) -> object:
    """Return the macros that draw a game's kind of `board`, `guess_kind` or `clue_entry`."""
    return templates.get_template(f"kinds/{declaration}/{getattr(rules, declaration)}.html").module


def _in_html(speak: Callable[..., str]) -> Callable[..., Markup]:
    """Return `say` or `say_n` for templates: the message is markup, and its fields are escaped."""

    def speaking_html(*message: object, **fields: object) -> Markup:
        text = speak(*message, **{name: escape(value) for name, value in fields.items()})
        return Markup(_QUOTE_OUTSIDE_TAGS.sub("&#34;", text) if '"' in text else text)

    return speaking_html


@lru_cache(maxsize=4096)
def drawn(_locale: str, macro: Callable[..., str], *arguments: Hashable) -> str:
    """Draw a part that whole classes ask for again and again: `cached(macro, ...)` to templates."""
    return macro(*arguments)


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Return a plain dictionary: searching Jinja's chain of them is a sixth of a drawing."""
        return {**self.globals, **(d or {})}


templates = _Environment(
    loader=jinja2.PackageLoader("wordsleuth._web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(
    HOSTS=HOSTS,
    BUILT_IN=BUILT_IN,
    LANGUAGES=LANGUAGES,
    LOOKS=LOOKS,
    NEXT_MARK=NEXT_MARK,
    cached=lambda macro, *arguments: drawn(current_locale(), macro, *arguments),
    config=config,
    date_text=lambda day, style="long": format_date(day, style, current_locale()),
    day_of=date.fromtimestamp,
    description_of=description_of,
    history=history,
    installed=installed,
    kind=kind,
    language_attributes=language_attributes,
    label=say,  # for a text that may be someone else's, and so is no markup
    link=link,
    list_limits=saved_lists,
    listing=listing,
    new_id=new_id,
    number=number,
    say=_in_html(say),
    say_n=_in_html(say_n),
    static=static,
    own_name=lambda code: str(Locale(code).display_name).capitalize(),
    summary=summary,
    table_page=table_page,
)
templates.filters.update(for_forms=for_forms, mark_in=lambda letter, marks: marks.get(letter, ""))


def page(request: Request, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    """Return a template drawn with `values`, and with the browser's `colours` and `picture`."""
    sent = request.cookies.get
    common = {name: sent(name) if sent(name) in own else own[0] for name, own in LOOKS.items()}
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    common |= {"path": path, "here": f"{path}?{query}" if query else path, "problem": None}
    common["speech"] = current_locale().partition("_")[0]
    text = templates.get_template(template).render({**common, "status": status, **values})
    return HTMLResponse(text.encode(errors="replace"), status)
