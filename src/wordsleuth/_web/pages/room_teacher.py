"""The teacher's pages: her desk, the projector and the results."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Response
from fastapi.sse import EventSourceResponse

from wordsleuth._errors import InputError
from wordsleuth._service.rooms import codes, results
from wordsleuth._service.rooms.lesson import MOST_WORDS
from wordsleuth._service.rooms.state import WouldAbandon
from wordsleuth._service.rooms.teacher import Screen, Teacher, admit_teacher
from wordsleuth._service.unavailable import description_of
from wordsleuth._store.changes import Topic
from wordsleuth._web.forms.moves import Moves, back_to_board, submit
from wordsleuth._web.http.events import Events, events
from wordsleuth._web.http.fields import Fields
from wordsleuth._web.http.invitations import reach
from wordsleuth._web.http.threads import in_line
from wordsleuth._web.http.visit import Visit, Visitor, redirect
from wordsleuth._web.views.board import BoardView, Draft

router = APIRouter(prefix="/rooms/{room_id}")


@router.get("/key/{key}")
def come_back(visit: Visit, room_id: str, key: str) -> Response:
    # No page is ever drawn at this address, so it is never in a Referer or on the projector.
    admit_teacher(visit.games, visit.player, room_id, key)
    return redirect(f"/rooms/{room_id}/desk")


@router.get("/desk")
async def desk(visit: Visit, room_id: str) -> Response:
    return await in_line(visit.request, "screens", partial(_desk, visit, _teacher(visit, room_id)))


@router.post("/desk")
def at_desk(visit: Visit, room_id: str) -> Response:
    teacher, control = _teacher(visit, room_id), visit.fields["do"]
    try:
        teacher.control(control, _word(visit.fields), is_sure=bool(visit.fields["sure"]))
    except InputError as error:
        return _desk(visit, teacher, error)
    return redirect("/rooms?deleted=1" if control == "delete" else f"/rooms/{room_id}/desk")


@router.get("/projector")
async def projector(visit: Visit, room_id: str) -> Response:
    teacher = _teacher(visit, room_id)
    return await in_line(visit.request, "screens", partial(_projector, visit, teacher))


@router.post("/projector")
def at_projector(visit: Visit, room_id: str) -> Response:
    teacher, fields = _teacher(visit, room_id), visit.fields
    try:
        word = _word(fields)
        if fields["do"]:
            teacher.control(fields["do"], word, is_sure=bool(fields["sure"]))
        else:
            moves = (partial(move, word) for move in (teacher.guess, teacher.give_up, teacher.mark))
            guess_kind = description_of(teacher.room().lesson.game).guess_kind
            if draft := submit(fields, guess_kind, Moves(*moves)):
                return _projector(visit, teacher, draft)
    except InputError as error:
        return _projector(visit, teacher, problem=error)
    return redirect(back_to_board(fields, f"/rooms/{room_id}/projector"))


@router.get("/progress", response_class=EventSourceResponse)
async def progress(visit: Visit, room_id: str) -> Events:
    teacher = _teacher(visit, room_id)
    async for event in events(visit, Topic("teacher", room_id), lambda: teacher.room().changes):
        yield event


@router.get("/results-by-{row}.csv")
def spreadsheet(visit: Visit, room_id: str, row: Literal["pupil", "word"]) -> Response:
    teacher = _teacher(visit, room_id)
    register, write = teacher.register(), results.by_pupil if row == "pupil" else results.by_word
    name = f"wordsleuth-{codes.grouped(register.room.code)}-by-{row}.csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    sheet = write(register, teacher.words(), visit.request.headers.get("accept-language", ""))
    return Response(sheet, headers=headers, media_type="text/csv")


def _teacher(visit: Visitor, room_id: str) -> Teacher:
    return Teacher(visit.games, visit.player, room_id)


def _word(fields: Fields) -> int:
    return fields.number("word", 1, MOST_WORDS) or 0


def _page(visit: Visitor, name: str, **values: object) -> Response:
    values["asks"] = isinstance(values["problem"], WouldAbandon)
    return visit.page(f"rooms/{name}.html", reach=reach(visit), grouped=codes.grouped, **values)


def _desk(visit: Visitor, teacher: Teacher, problem: Exception | None = None) -> Response:
    screen = Screen(teacher.register()) if teacher.room().absence else teacher.screen()
    own = {"words": teacher.words(), "key": teacher.key(), "problem": problem}
    return _page(visit, "desk", screen=screen, **own)


def _projector(
    visit: Visitor, teacher: Teacher, draft: Draft | None = None, problem: Exception | None = None
) -> Response:
    screen = teacher.screen()
    board = screen.saved and BoardView.of(screen.saved, draft)
    return _page(visit, "projector", screen=screen, board=board, problem=problem)
