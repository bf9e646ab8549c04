"""The first page, the daily puzzles and the help."""

from datetime import date, timedelta
from functools import partial

from fastapi import APIRouter, Response

from wordsleuth._games.daily import DAILY_GAMES, FIRST_DAY, Daily, read_date
from wordsleuth._rules.registry import make_rules
from wordsleuth._service.puzzles import play_daily
from wordsleuth._web.forms.paging import paged
from wordsleuth._web.http.visit import Visit, Visitor, date_at, redirect
from wordsleuth._web.pages.preferences import daily_language, remember_daily_language

router = APIRouter()
_OFFERED = 3


@router.get("/")
def home(visit: Visit) -> Response:
    today = max(visit.today, FIRST_DAY)  # a laptop's clock may be far out
    unfinished = visit.games.unfinished(visit.player, _OFFERED + len(DAILY_GAMES))
    on_cards = _dailies(visit, today)
    others = [saved for saved in unfinished if saved.daily not in on_cards]
    return visit.page("home.html", unfinished=others[:_OFFERED], **_puzzles(visit, today))


@router.get("/games")
def unfinished_games(visit: Visit) -> Response:
    read = partial(visit.games.recent, visit.player, finished=False)
    return visit.page("games.html", unfinished=paged(visit.fields, read))


@router.get("/daily")
def daily_puzzles(visit: Visit) -> Response:
    day = _chosen_day(visit)
    puzzles = _puzzles(visit, day)
    before = day - timedelta(1) if day > FIRST_DAY else None
    after = day + timedelta(1) if day < visit.today else None
    page = visit.page("daily.html", before=before, after=after, first=FIRST_DAY, **puzzles)
    return remember_daily_language(visit, page)


@router.post("/daily")
def start_daily(visit: Visit) -> Response:
    daily = Daily.of(visit.fields["game"], _chosen_day(visit), date_at(14), daily_language(visit))
    hard = bool(visit.fields["hard"]) and make_rules(daily.game).has_hard_mode
    return redirect(f"/games/{play_daily(visit.games, visit.player, daily, hard).id}")


@router.get("/help")
async def how_to_play(visit: Visit) -> Response:
    return visit.page("help.html")


def _chosen_day(visit: Visitor) -> date:
    return read_date(visit.fields["date"]) if visit.fields["date"] else visit.today


def _dailies(visit: Visitor, day: date) -> list[Daily]:
    latest, language = max(date_at(14), FIRST_DAY), daily_language(visit)
    return [Daily.of(name, day, latest, language) for name in DAILY_GAMES]


def _puzzles(visit: Visitor, day: date) -> dict[str, object]:
    dailies = _dailies(visit, day)
    puzzles = [(daily, visit.games.find(visit.player, daily.id)) for daily in dailies]
    return {"day": day, "today": visit.today, "puzzles": puzzles, "language": dailies[0].language}
