"""What a browser's cookies remember: its date, colours, picture and languages."""

import re

from fastapi import APIRouter, Response

from wordsleuth._games.daily import read_date
from wordsleuth._web.config import DAY
from wordsleuth._web.http.guards import COOKIE_AGE
from wordsleuth._web.http.visit import Visit, Visitor, redirect
from wordsleuth._web.views.rendering import LOOKS
from wordsleuth._words.languages import BUILT_IN

router = APIRouter()


@router.post("/today")
async def note_date(visit: Visit) -> Response:
    """Remember the date that a script found on the player's device, until that day ends."""
    seconds = visit.fields.number("seconds", 0, 2 * DAY) or 0
    response = Response(status_code=204)
    _set_cookie(visit, response, "today", str(read_date(visit.fields["date"])), seconds)
    return response


@router.post("/look")
async def change_look(visit: Visit) -> Response:
    back = visit.fields["back"]
    is_own_page = re.fullmatch(r"/(?!/)[\w/-]*(\?[\w%&=+.~-]*)?", back, re.ASCII)
    return remember_look(visit, redirect(back if is_own_page else "/"))


def remember_look(visit: Visitor, response: Response) -> Response:
    """Return `response` with a cookie for each of the `LOOKS` that the form chose."""
    for name, allowed in LOOKS.items():
        if visit.fields[name] in allowed:
            _set_cookie(visit, response, name, visit.fields[name], COOKIE_AGE)
    return response


def daily_language(visit: Visitor) -> str:
    """Return the language of the daily puzzles that a request asks for, or else last did."""
    remembered = visit.request.cookies.get("daily_language", "")
    return visit.fields["language"] or (remembered if remembered in BUILT_IN else "en")


def remember_daily_language(visit: Visitor, response: Response) -> Response:
    """Return `response` with a cookie for the daily puzzles' language, if the form chose one."""
    if visit.fields["language"] in BUILT_IN:
        _set_cookie(visit, response, "daily_language", visit.fields["language"], COOKIE_AGE)
    return response


def _set_cookie(visit: Visitor, response: Response, name: str, value: str, seconds: int) -> None:
    is_tls = visit.request.scope["scheme"] == "https"
    response.set_cookie(name, value, seconds, secure=is_tls, httponly=True)
