"""The first page, the daily puzzles, the help and a browser's preferences."""

import re
from datetime import date, timedelta

from fastapi import APIRouter, Response

from wordsleuth._games.daily import FIRST_DAY, Daily, read_date
from wordsleuth._rules import GAMES
from wordsleuth._service.games import new_id
from wordsleuth._service.puzzles import play_daily
from wordsleuth._web.config import DAY
from wordsleuth._web.guards import COOKIE_AGE
from wordsleuth._web.rendering import LOOKS
from wordsleuth._web.visit import Visit, Visitor, date_at, redirect

router = APIRouter()


@router.get("/")
def home(visit: Visit) -> Response:
    unfinished = visit.games.unfinished(visit.player, 6)
    own = [saved for saved in unfinished if not saved.puzzle][:3]
    today = max(visit.today, FIRST_DAY)  # a laptop's clock may be far out
    return visit.page("home.html", unfinished=own, key=new_id(), **_puzzles(visit, today))


@router.get("/daily")
def daily_puzzles(visit: Visit) -> Response:
    day = _chosen_day(visit)
    puzzles = _puzzles(visit, day)
    before = day - timedelta(1) if day > FIRST_DAY else None
    after = day + timedelta(1) if day < visit.today else None
    return visit.page("daily.html", before=before, after=after, first=FIRST_DAY, **puzzles)


@router.post("/daily")
def start_daily(visit: Visit) -> Response:
    daily = Daily.of(visit.fields["game"], _chosen_day(visit), date_at(14))
    hard = bool(visit.fields["hard"]) and GAMES[daily.game].has_hard_mode
    return redirect(f"/games/{play_daily(visit.games, visit.player, daily, hard).id}")


@router.post("/today")
async def note_date(visit: Visit) -> Response:
    """Remember the date that a script found on the player's device, until that day ends."""
    seconds = visit.fields.number("seconds", 0, 2 * DAY) or 0
    response = Response(status_code=204)
    _set_cookie(visit, response, "today", str(read_date(visit.fields["date"])), seconds)
    return response


@router.get("/help")
async def how_to_play(visit: Visit) -> Response:
    return visit.page("help.html")


@router.post("/look")
async def change_look(visit: Visit) -> Response:
    back = visit.fields["back"]
    is_own_page = re.fullmatch(r"/(?!/)[\w/-]*(\?[\w%&=+.~-]*)?", back, re.ASCII)
    return remember_look(visit, redirect(back if is_own_page else "/"))


def remember_look(visit: Visitor, response: Response) -> Response:
    """Return `response` with a cookie for the colours or the picture, if the form chose any."""
    for name, allowed in LOOKS.items():
        if visit.fields[name] in allowed:
            _set_cookie(visit, response, name, visit.fields[name], COOKIE_AGE)
    return response


def _set_cookie(visit: Visitor, response: Response, name: str, value: str, seconds: int) -> None:
    is_tls = visit.request.scope["scheme"] == "https"
    response.set_cookie(name, value, seconds, secure=is_tls, httponly=True)


def _chosen_day(visit: Visitor) -> date:
    return read_date(visit.fields["date"]) if visit.fields["date"] else visit.today


def _puzzles(visit: Visitor, day: date) -> dict[str, object]:
    dailies = [Daily.of(name, day, max(date_at(14), FIRST_DAY)) for name in GAMES]
    puzzles = [(daily, visit.games.find(visit.player, daily.id)) for daily in dailies]
    return {"day": day, "today": visit.today, "puzzles": puzzles}
