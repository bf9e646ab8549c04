"""A game's own page, and its review."""

from functools import partial

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from wordsleuth._games.hints import first_hint, spoiler
from wordsleuth._web.forms.moves import Moves, back_to_board, host_thinks, submit
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow
from wordsleuth._web.pages.reviews import review_page
from wordsleuth._web.views.board import BoardView, Draft
from wordsleuth._web.views.replay import replay_of

router = APIRouter()


@router.get("/games/{game_id}")
async def show(visit: Visit, game_id: str) -> Response:
    return await visit.apart_if(visit.fields["hint"], partial(_draw, visit, game_id))


@router.post("/games/{game_id}")
async def move(visit: Visit, game_id: str) -> Response:
    games, fields = visit.games, visit.fields
    saved = await run_in_threadpool(games.load, visit.player, game_id)
    own = visit.player, game_id
    moves = Moves(
        partial(games.guess, *own), partial(games.give_up, *own), partial(games.mark, saved)
    )
    job = partial(submit, fields, saved.game.rules.guess_kind, moves)
    thinks = host_thinks(saved.game) and not (fields["mark"] or fields["give_up"])
    if draft := await visit.apart_if(thinks, job, searches=True):
        return await run_in_threadpool(_draw, visit, game_id, draft)
    return redirect(back_to_board(fields, f"/games/{game_id}"))


@router.get("/games/{game_id}/review")
@slow
def show_review(visit: Visit, game_id: str) -> Response:
    saved = visit.games.load(visit.player, game_id)
    if not saved.game.is_over:  # the words that are left would give the game away
        return redirect(f"/games/{game_id}")
    return review_page(visit, saved.game, {}, saved=saved)


def _draw(visit: Visitor, game_id: str, draft: Draft | None = None) -> Response:
    saved = visit.games.load(visit.player, game_id)
    game, fields = saved.game, visit.fields
    wants_hint = fields["hint"] and draft is None and not game.is_over
    # A challenge's results are compared, so it is never spoiled.
    wants_words = wants_hint and fields["hint"] == "words" and not saved.is_challenge
    if wants_hint:
        visit.games.note_help(saved)
    return visit.page(
        "game.html",
        saved=saved,
        board=BoardView.of(saved, draft),
        hint=first_hint(game, is_chosen=saved.is_challenge) if wants_hint else None,
        spoiler=spoiler(game) if wants_words else None,
        replay=[*replay_of(game)] if game.is_over and game.host.secret is None else [],
        today=visit.today,
    )
