"""The teacher's pages: her desk, the projector and the results."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Literal

from fastapi import APIRouter, Response

from wordsleuth._errors import InputError
from wordsleuth._service.changes import Topic
from wordsleuth._service.rooms import codes, results
from wordsleuth._service.rooms.course import Course, Progress
from wordsleuth._service.rooms.lesson import MOST_WORDS
from wordsleuth._service.rooms.room import Room
from wordsleuth._service.rooms.teacher import Teacher, admit_teacher
from wordsleuth._text import quote
from wordsleuth._web.forms.moves import Moves, back_to_board, submit
from wordsleuth._web.http.events import events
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
    teacher = _teacher(visit, room_id)
    if visit.fields["do"] == "delete":
        teacher.delete()
        return redirect("/rooms?deleted=1")
    try:
        _control(teacher, visit.fields)
    except InputError as error:
        return _desk(visit, teacher, error)
    return redirect(f"/rooms/{room_id}/desk")


@router.get("/projector")
async def projector(visit: Visit, room_id: str) -> Response:
    teacher = _teacher(visit, room_id)
    return await in_line(visit.request, "screens", partial(_projector, visit, teacher))


@router.post("/projector")
def at_projector(visit: Visit, room_id: str) -> Response:
    teacher, fields = _teacher(visit, room_id), visit.fields
    try:
        if fields["do"]:
            _control(teacher, fields)
        else:
            word, rules = _word(fields), teacher.room().lesson.rules
            moves = (partial(move, word) for move in (teacher.guess, teacher.give_up, teacher.mark))
            if entry := submit(fields, rules.guess_kind, Moves(*moves)):
                return _projector(visit, teacher, entry)
    except InputError as error:
        return _projector(visit, teacher, problem=error)
    return redirect(back_to_board(fields, f"/rooms/{room_id}/projector"))


@router.get("/progress")
async def progress(visit: Visit, room_id: str) -> Response:
    teacher = _teacher(visit, room_id)
    return await events(visit, Topic("teacher", room_id), lambda: teacher.room().changes)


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


def _control(teacher: Teacher, fields: Fields) -> None:
    """Do what a control asks. Each names the state that it wants, so a double click is harmless."""
    action, _, subject = fields["do"].partition(" ")
    word = _word(fields)
    steps: dict[str, Callable[[Course, Progress], Course]] = {
        "start": Course.started,
        "pause": lambda course, _: course.paused(),
        "end": lambda course, _: course.ended(),
        "pace": lambda course, progress: course.at_pace(subject, progress),
        "reveal": lambda course, _: course.revealed(word),
        "next": lambda course, progress: course.moved_on(word, progress),
        "lock": lambda course, _: course.locked(True),
        "unlock": lambda course, _: course.locked(False),
    }
    others: dict[str, Callable[[], None]] = {
        "remove": partial(teacher.remove, subject),
        "readmit": partial(teacher.readmit, subject),
        "rekey": teacher.change_key,
    }
    if action in steps:
        teacher.steer(steps[action])
    elif action in others:
        others[action]()
    else:
        raise InputError(f"A room has no control {quote(action)}.")


def _desk(visit: Visitor, teacher: Teacher, problem: Exception | None = None) -> Response:
    register = teacher.register()
    private = {"words": teacher.words(), "key": teacher.key()}
    last_day = date.fromtimestamp(register.room.expires_at)
    values = _about(visit, register.room) | private | {"last_day": last_day}
    return visit.page("rooms/desk.html", register=register, problem=problem, **values)


def _projector(
    visit: Visitor, teacher: Teacher, entry: Draft | None = None, problem: Exception | None = None
) -> Response:
    screen = teacher.screen()
    board = screen.saved and BoardView.of(screen.saved, entry)
    values = _about(visit, screen.register.room) | {"register": screen.register, "board": board}
    return visit.page("rooms/projector.html", screen=screen, problem=problem, **values)


def _about(visit: Visitor, room: Room) -> dict[str, object]:
    return {"room": room, "reach": reach(visit), "grouped": codes.grouped}
