"""A sentence for the page that a form leads to. It shows once, so a reload repeats nothing."""

from urllib.parse import quote, unquote

from fastapi import Response

from wordsleuth._web.http.visit import Visitor, redirect

_COOKIE, _LONGEST, _SECONDS = "news", 400, 60


def redirect_with(address: str, text: object, *, is_bad: bool = False) -> Response:
    """Return a redirect whose page will say something."""
    response = redirect(address)
    value = quote(f"{int(is_bad)}{str(text)[:_LONGEST]}", safe="", errors="replace")
    response.set_cookie(_COOKIE, value, _SECONDS, httponly=True)
    return response


def page_with_news(visit: Visitor, template: str, **values: object) -> Response:
    """Return a page with any good `news` or `problem` that is waiting, and forget that."""
    waiting = unquote(visit.request.cookies.get(_COOKIE, ""))
    news = {"news": None} | {"problem" if waiting[:1] == "1" else "news": waiting[1:]}
    response = visit.page(template, **news | values)
    if waiting:
        response.delete_cookie(_COOKIE)
    return response
