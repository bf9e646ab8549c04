"""A game's own page, and its review."""

from functools import partial

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from wordsleuth._games.nudge import nudge
from wordsleuth._games.review import review
from wordsleuth._service.games import new_id
from wordsleuth._web.board import Board
from wordsleuth._web.charts import replay_of, words_left_chart
from wordsleuth._web.moves import Entry, submit
from wordsleuth._web.pages.solver import solver_link
from wordsleuth._web.visit import Visit, Visitor, redirect, slow

router = APIRouter()


@router.get("/games/{game_id}")
async def show(visit: Visit, game_id: str) -> Response:
    draw = partial(_draw, visit, game_id)
    return await (visit.slowly(draw) if visit.fields["hint"] else run_in_threadpool(draw))


@router.post("/games/{game_id}")
async def move(visit: Visit, game_id: str) -> Response:
    saved = await run_in_threadpool(visit.games.load, visit.player, game_id)
    if entry := await submit(visit, saved):
        return await run_in_threadpool(_draw, visit, game_id, entry)
    # With scripts off, the fragment puts whoever was typing back in the field.
    is_typing = visit.fields["guess"] and not visit.fields["by_key"]
    return redirect(f"/games/{game_id}{'#guess' if is_typing else ''}")


@router.get("/games/{game_id}/review")
@slow
def show_review(visit: Visit, game_id: str) -> Response:
    saved = visit.games.load(visit.player, game_id)
    if not saved.game.is_over:  # the words that are left would give the game away
        return redirect(f"/games/{game_id}")
    graded = review(saved.game, exact=bool(visit.fields["exact"]))
    chart = words_left_chart(graded)
    return visit.page("review.html", saved=saved, board=Board.of(saved), review=graded, chart=chart)


def _draw(visit: Visitor, game_id: str, entry: Entry | None = None) -> Response:
    saved = visit.games.load(visit.player, game_id)
    game = saved.game
    wants_hint = visit.fields["hint"] and entry is None and not game.is_over
    return visit.page(
        "game.html",
        saved=saved,
        game=game,
        board=Board.of(saved, entry),
        nudge=nudge(game) if wants_hint else None,
        solver=solver_link(saved) if wants_hint else None,
        replay=replay_of(game) if game.is_over and game.host.secret is None else None,
        today=visit.today,
        key=new_id(),
    )
