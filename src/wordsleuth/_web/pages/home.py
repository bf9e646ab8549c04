"""The first page, the daily puzzles and the help."""

from datetime import date, timedelta

from fastapi import APIRouter, Response

from wordsleuth._games.daily import DAILY_GAMES, FIRST_DAY, Daily, read_date
from wordsleuth._rules.registry import make_rules
from wordsleuth._service.puzzles import play_daily
from wordsleuth._web.http.visit import Visit, Visitor, date_at, redirect

router = APIRouter()


@router.get("/")
def home(visit: Visit) -> Response:
    unfinished = visit.games.unfinished(visit.player, 6)
    own = [saved for saved in unfinished if not saved.puzzle][:3]
    today = max(visit.today, FIRST_DAY)  # a laptop's clock may be far out
    return visit.page("home.html", unfinished=own, **_puzzles(visit, today))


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
    hard = bool(visit.fields["hard"]) and make_rules(daily.game).has_hard_mode
    return redirect(f"/games/{play_daily(visit.games, visit.player, daily, hard).id}")


@router.get("/help")
async def how_to_play(visit: Visit) -> Response:
    return visit.page("help.html")


def _chosen_day(visit: Visitor) -> date:
    return read_date(visit.fields["date"]) if visit.fields["date"] else visit.today


def _puzzles(visit: Visitor, day: date) -> dict[str, object]:
    dailies = [Daily.of(name, day, max(date_at(14), FIRST_DAY)) for name in DAILY_GAMES]
    puzzles = [(daily, visit.games.find(visit.player, daily.id)) for daily in dailies]
    return {"day": day, "today": visit.today, "puzzles": puzzles}
