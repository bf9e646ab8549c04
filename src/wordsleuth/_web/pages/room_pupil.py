"""A pupil's pages: joining a room, and her place in it."""

from functools import partial

from fastapi import APIRouter, Response

from wordsleuth._errors import InputError, NotFound
from wordsleuth._service.changes import Topic
from wordsleuth._service.rooms import codes
from wordsleuth._service.rooms.lesson import MOST_WORDS
from wordsleuth._service.rooms.pupil import LONGEST_NAME, Place, Pupil, join, rooms_joined
from wordsleuth._service.rooms.room import Room
from wordsleuth._web.forms.moves import Moves, back_to_board, submit
from wordsleuth._web.http.events import events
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
    if any(room.id == own.id for own in rooms_joined(visit.games, visit.player)):
        return redirect(f"/rooms/{room.id}")
    return _form(visit, room)


@router.post("/join")
def come_in(visit: Visit) -> Response:
    try:
        name, room = visit.fields.line("name", LONGEST_NAME, "nickname"), _room(visit)
        is_numbered = join(visit.games, room, visit.player, name)
    except InputError as error:
        return _form(visit, problem=error)
    except codes.TooManyTries as error:
        return _form(visit, problem=error, status=429)
    return redirect(f"/rooms/{room.id}{'?numbered=1' * is_numbered}")


@router.get("/rooms/{room_id}")
async def show(visit: Visit, room_id: str) -> Response:
    pupil = Pupil(visit.games, visit.player, room_id)
    return await in_line(visit.request, "boards", partial(_show, visit, pupil))


@router.post("/rooms/{room_id}")
async def move(visit: Visit, room_id: str) -> Response:
    pupil = Pupil(visit.games, visit.player, room_id)
    place, entry = await in_line(visit.request, "moves", partial(_play, visit.fields, pupil))
    # A script asks for HTML alone. Only a browser's own form needs a reload that is safe to repeat.
    if entry or visit.request.headers.get("accept") == "text/html":
        return await in_line(visit.request, "boards", partial(_draw, visit, pupil, place, entry))
    return redirect(back_to_board(visit.fields, f"/rooms/{room_id}"))


@router.get("/rooms/{room_id}/events")
async def follow(visit: Visit, room_id: str) -> Response:
    pupil = Pupil(visit.games, visit.player, room_id)
    return await events(visit, Topic("pupil", room_id), lambda: pupil.room().version)


def _show(visit: Visitor, pupil: Pupil) -> Response:
    try:
        return _draw(visit, pupil)
    except NotFound:
        return _form(visit, problem="You have no place in that room now.", status=404)


def _play(fields: Fields, pupil: Pupil) -> tuple[Place | None, Draft | None]:
    """Do what her form asks. Return her place if that has been read, and what was not played."""
    word, place = fields.number("word", 1, MOST_WORDS) or 0, None
    if fields["go_on"]:
        pupil.go_on(word)
        return None, None

    def guess(text: str, turn: int) -> None:
        nonlocal place
        place = pupil.guess(word, text, turn)

    # Only a key that was pressed with scripts off depends on the game.
    guess_kind = pupil.room().lesson.rules.guess_kind if fields["key"] else "word"
    moves = Moves(guess, partial(pupil.give_up, word), partial(pupil.mark, word))
    entry = submit(fields, guess_kind, moves)
    return place, entry


def _room(visit: Visitor) -> Room:
    client = visit.request.client
    address = client.host if client else ""
    return codes.find_room(visit.games, visit.fields["code"], visit.player, address)


def _form(
    visit: Visitor, room: Room | None = None, problem: object = None, status: int = 200
) -> Response:
    values = {"joined": rooms_joined(visit.games, visit.player), "longest_name": LONGEST_NAME}
    return visit.page("rooms/join.html", status, room=room, problem=problem, **values)


def _draw(
    visit: Visitor, pupil: Pupil, place: Place | None = None, entry: Draft | None = None
) -> Response:
    place = place or pupil.place()
    is_done = not place.saved and place.room.course.stage in ("playing", "over")
    return visit.page(
        "rooms/place.html",
        place=place,
        room=place.room,
        board=place.saved and BoardView.of(place.saved, entry),
        finished=pupil.finished(place) if is_done else [],
    )
