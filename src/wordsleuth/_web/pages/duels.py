"""Jotto duels: against a friend, by a link, or against the computer."""

from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse

from wordsleuth._errors import InputError, NotFound
from wordsleuth._rules.jotto import Jotto
from wordsleuth._service import duels
from wordsleuth._service.duels import Duel
from wordsleuth._service.rooms.joining import LONGEST_NAME
from wordsleuth._service.saved import new_id
from wordsleuth._store.changes import Topic
from wordsleuth._text import say
from wordsleuth._web.config import LONGEST_WORD
from wordsleuth._web.forms.moves import Moves, back_to_board, submit
from wordsleuth._web.forms.paging import paged
from wordsleuth._web.http.events import Events, events
from wordsleuth._web.http.invitations import reach
from wordsleuth._web.http.visit import Visit, Visitor, redirect
from wordsleuth._web.views.board import BoardView, Draft

router = APIRouter(prefix="/duels")
_LIMITS = {"duels": duels, "longest_name": LONGEST_NAME}


@router.get("")
def choose(visit: Visit) -> Response:
    return _form(visit)


@router.post("")
def create(visit: Visit) -> Response:
    fields, language = visit.fields, visit.fields["language"] or "en"
    try:
        entrant = visit.games, visit.player, *_entrant(visit)
        if fields["rival"] in ("", "friend"):
            duel_id = duels.invite(*entrant, fields["after"], fields.once, language)
        else:
            duel_id = duels.challenge_computer(*entrant, fields["rival"], fields.once, language)
    except InputError as error:
        return _form(visit, error)
    return redirect(f"/duels/{duel_id}")


@router.get("/{duel_id}")
async def show(visit: Visit, duel_id: str) -> Response:
    try:
        duel = await run_in_threadpool(duels.load, visit.games, duel_id)
    except NotFound as error:
        return await run_in_threadpool(_form, visit, error, 404)
    # The computer moves when it is looked at, so a crash after a person's move strands no duel.
    if duel.awaits_computer and duel.side_of(visit.player) is not None:
        duel = await visit.slowly(partial(duels.play_computer, visit.games, duel_id))
    return await run_in_threadpool(_draw, visit, duel)


@router.post("/{duel_id}/accept")
def accept(visit: Visit, duel_id: str) -> Response:
    try:
        duels.accept(visit.games, visit.player, duel_id, *_entrant(visit))
    except InputError as error:
        return _draw(visit, duels.load(visit.games, duel_id), problem=error)
    return redirect(f"/duels/{duel_id}")


@router.post("/{duel_id}/call-off")
def call_off(visit: Visit, duel_id: str) -> Response:
    is_deleted = duels.call_off(visit.games, visit.player, duel_id)
    return redirect("/duels" if is_deleted else f"/duels/{duel_id}")


@router.post("/{duel_id}")
def move(visit: Visit, duel_id: str) -> Response:
    who = visit.games, visit.player, duel_id
    moves = (partial(move, *who) for move in (duels.guess, duels.give_up, duels.mark))
    if draft := submit(visit.fields, Jotto.guess_kind, Moves(*moves)):
        return _draw(visit, duels.own_duel(*who), draft)
    return redirect(back_to_board(visit.fields, f"/duels/{duel_id}"))


@router.get("/{duel_id}/events", response_class=EventSourceResponse)
async def follow(visit: Visit, duel_id: str) -> Events:
    own = partial(duels.own_duel, visit.games, visit.player, duel_id)
    async for event in events(visit, Topic("duel", duel_id), lambda: own().version):
        yield event


def _entrant(visit: Visitor) -> tuple[str, str]:
    name = visit.fields.line("name", LONGEST_NAME, say("Your nickname"))
    return name, visit.fields.line("word", LONGEST_WORD, say("Your secret word"))


def _form(visit: Visitor, problem: Exception | None = None, status: int = 200) -> Response:
    earlier = paged(visit.fields, partial(duels.duels_of, visit.games, visit.player))
    values = {"problem": problem, "earlier": earlier, "key": new_id(), "player": visit.player}
    return visit.page("duels/new.html", status, **values, **_LIMITS)


def _draw(
    visit: Visitor, duel: Duel, draft: Draft | None = None, problem: Exception | None = None
) -> Response:
    side = duel.side_of(visit.player)
    page = partial(visit.page, duel=duel, side=side, problem=problem, **_LIMITS)
    if duel.is_open:
        return page("duels/invitation.html", reach=reach(visit))
    if side is None:
        raise NotFound(say(duels.TAKEN))
    own, other = duel.sides[side].saved, duel.games[1 - side]
    assert own
    # Whoever runs out of guesses first must still wait for the word.
    board = replace(BoardView.of(own, draft), secret=duel.word_of(1 - side, side))
    return page("duels/duel.html", board=board, theirs=BoardView(other.position))
