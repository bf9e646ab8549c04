"""A pupil's pages: joining a room, and her place in it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Response
from fastapi.sse import EventSourceResponse

from wordsleuth._errors import InputError, NotFound
from wordsleuth._service.rooms import codes
from wordsleuth._service.rooms.joining import LONGEST_NAME, DeviceInUse, join
from wordsleuth._service.rooms.lesson import MOST_WORDS
from wordsleuth._service.rooms.pupil import Place, Pupil
from wordsleuth._service.rooms.room import Room
from wordsleuth._service.unavailable import description_of
from wordsleuth._store.changes import Topic
from wordsleuth._text import say
from wordsleuth._web.forms.moves import Moves, back_to_board, submit
from wordsleuth._web.http.events import Events, events
from wordsleuth._web.http.fields import Fields
from wordsleuth._web.http.threads import in_line
from wordsleuth._web.http.visit import Visit, Visitor, redirect
from wordsleuth._web.views.board import BoardView, Draft

router = APIRouter()


@router.get("/join")
def ask_for_code(visit: Visit) -> Response:
    return _form(visit)


@router.get("/join/{code}")
def scanned(visit: Visit, code: str) -> Response:
    visit.fields["code"] = code
    if len(code) < codes.LONG:  # a mere link must not use up anyone's tries
        return _form(visit)
    try:
        room = _room(visit)
    except (InputError, codes.TooManyTries) as error:
        return _form(visit, problem=error)
    return _form(visit, room)


@router.post("/join")
def come_in(visit: Visit) -> Response:
    fields = visit.fields
    try:
        name, room = fields.line("name", LONGEST_NAME, say("Your nickname")), _room(visit)
    except (InputError, codes.TooManyTries) as error:
        return _form(visit, problem=error, status=200 if isinstance(error, InputError) else 429)
    try:
        is_numbered = join(visit.games, room, visit.player, name, takes_over=bool(fields["other"]))
    except DeviceInUse:
        return _form(visit, room)
    except InputError as error:
        return _form(visit, room, error)
    return redirect(f"/rooms/{room.id}?numbered=1" if is_numbered else f"/rooms/{room.id}")


@router.get("/rooms/{room_id}")
async def show(visit: Visit, room_id: str) -> Response:
    pupil = Pupil(visit.games, visit.player, room_id)
    return await in_line(visit.request, "boards", partial(_show, visit, pupil))


@router.post("/rooms/{room_id}")
async def move(visit: Visit, room_id: str) -> Response:
    pupil = Pupil(visit.games, visit.player, room_id)
    place, draft = await in_line(visit.request, "moves", partial(_play, visit.fields, pupil))
    # A script asks for HTML alone. Only a browser's own form needs a reload that is safe to repeat.
    if draft or visit.request.headers.get("accept") == "text/html":
        return await in_line(visit.request, "boards", partial(_draw, visit, pupil, place, draft))
    return redirect(back_to_board(visit.fields, f"/rooms/{room_id}"))


@router.get("/rooms/{room_id}/events", response_class=EventSourceResponse)
async def follow(visit: Visit, room_id: str) -> Events:
    pupil = Pupil(visit.games, visit.player, room_id)
    async for event in events(visit, Topic("pupil", room_id), lambda: pupil.room().version):
        yield event


def _show(visit: Visitor, pupil: Pupil) -> Response:
    try:
        return _draw(visit, pupil)
    except NotFound:
        return _form(visit, problem=say("You have no place in that room now."), status=404)


def _play(fields: Fields, pupil: Pupil) -> tuple[Place | None, Draft | None]:
    """Do what her form asks. Return her place if that has been read, and what was not played."""
    word, place = fields.number("word", 1, MOST_WORDS) or 0, None
    if fields["go_on"]:
        pupil.go_on(word)
        return None, None
    if fields["start_over"]:
        pupil.start_over()
        return None, None

    def guess(text: str, turn: int) -> None:
        nonlocal place
        place = pupil.guess(word, text, turn)

    # Only a key that was pressed with scripts off depends on the game.
    guess_kind = description_of(pupil.room().lesson.game).guess_kind if fields["key"] else "word"
    moves = Moves(guess, partial(pupil.give_up, word), partial(pupil.mark, word))
    draft = submit(fields, guess_kind, moves)
    return place, draft


def _room(visit: Visitor) -> Room:
    client = visit.request.client
    address = client.host if client else ""
    return codes.find_room(visit.games, visit.fields["code"], visit.player, address)


def _form(
    visit: Visitor, room: Room | None = None, problem: object = None, status: int = 200
) -> Response:
    values = {"joined": Pupil.rooms(visit.games, visit.player), "longest_name": LONGEST_NAME}
    here = None
    with suppress(NotFound):
        here = Pupil(visit.games, visit.player, room.id).name() if room else None
    return visit.page("rooms/join.html", status, room=room, here=here, problem=problem, **values)


def _draw(
    visit: Visitor, pupil: Pupil, place: Place | None = None, draft: Draft | None = None
) -> Response:
    place = place or pupil.place()
    if not place.name:
        return _form(visit, place.room)
    is_done = not place.saved and place.room.state.stage in ("playing", "over")
    board = place.saved and BoardView.of(place.saved, draft)
    board = replace(board, secret=None) if board and place.awaits_reveal else board
    finished = pupil.finished(place) if is_done else []
    return visit.page("rooms/place.html", place=place, board=board, finished=finished)
