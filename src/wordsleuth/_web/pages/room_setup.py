"""Opening a class room: the teacher's list and choices, checked before anyone joins."""

from functools import partial

from fastapi import APIRouter, Response

from wordsleuth._errors import NotFound, WordListError
from wordsleuth._service.lists.table import table_of
from wordsleuth._service.rooms.lesson import MOST_WORDS, Lesson, games_for, plan
from wordsleuth._service.rooms.pupil import Pupil
from wordsleuth._service.rooms.room import ROOM_DAYS
from wordsleuth._service.rooms.state import OWN
from wordsleuth._service.rooms.teacher import Teacher, lessons_of, open_room
from wordsleuth._service.saved import new_id
from wordsleuth._text import say
from wordsleuth._web.config import LIST_BODY_LIMIT
from wordsleuth._web.forms.choices import REFUSALS, settings_of
from wordsleuth._web.forms.paging import paged
from wordsleuth._web.forms.wordlists import OwnList, own_list, stored_list, word_source
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow
from wordsleuth._web.views.list_table import stamp
from wordsleuth._web.views.rendering import LOOKS, link

router = APIRouter()
_LONGEST_TITLE = 60
_PRACTICE = "practice"
"""The form offers it as a pace."""


@router.get("/rooms")
def overview(visit: Visit) -> Response:
    who = visit.games, visit.player
    taught = paged(visit.fields, partial(lessons_of, *who))
    return visit.page("rooms/overview.html", joined=Pupil.rooms(*who), taught=taught)


@router.get("/rooms/new")
@router.post("/rooms/new")
@body_limit(LIST_BODY_LIMIT)
@slow
def create(visit: Visit) -> Response:
    fields, is_posted = visit.fields, visit.request.method == "POST"
    if not is_posted:
        fields["hints"] = "" if fields["hints"] == "off" else "1"
    try:
        if (own := own_list(visit)) is None:
            if is_posted:
                raise WordListError(say("Paste or upload the words for your class."))
            return _form(visit, None)
        lesson, source = _lesson(visit, own), word_source(visit, own)
        planned = plan(lesson, own.words)
        # She opens the room only once she has seen what these very choices leave out.
        seen = f"{own.id} {stamp(' '.join(planned.unusable), own.words.alphabet.language)}"
        if not is_posted or own.wants_a_look or fields["seen"] != seen or not planned.usable:
            shown = {"seen": seen, "lesson": lesson, "any_word": source.any_word}
            return _form(visit, own, plan=planned, **shown)
        pace = OWN if lesson.is_practice else fields["pace"] or OWN
        words = games_for(lesson, source)
        room_id = open_room(visit.games, visit.player, lesson, words, pace, fields.once)
    except REFUSALS as error:
        return _form(visit, stored_list(visit), problem=error)
    Teacher(visit.games, visit.player, room_id).rehearse()
    return redirect(f"/rooms/{room_id}/desk")


@router.post("/rooms/{room_id}/again")
@slow
def run_again(visit: Visit, room_id: str) -> Response:
    """Lead to the form, filled in as it was for an earlier lesson."""
    teacher, only_missed = Teacher(visit.games, visit.player, room_id), bool(visit.fields["missed"])
    room = teacher.room()
    lesson = room.lesson
    try:
        list_id = visit.lists.open("" if only_missed else lesson.list_id).id
    except NotFound:
        list_id = visit.lists.add(table_of(teacher.words_to_repeat(only_missed))).id
    is_practice = lesson.is_practice or visit.fields["practice"]
    chosen = {
        "pace": _PRACTICE if is_practice else room.state.pace,
        "hints": "" if lesson.shows_hints else "off",
        "shuffled": int(lesson.shuffled),
        "most": None if only_missed else lesson.most,
    }
    same = {name: getattr(lesson, name) for name in ("title", "game", "limit", "picture")}
    return redirect(link("/rooms/new", same, chosen, list=list_id))


def _lesson(visit: Visitor, own: OwnList) -> Lesson:
    fields, settings = visit.fields, settings_of(visit.fields)
    title = fields.line("title", _LONGEST_TITLE, say("Name of the room"))
    return Lesson(
        title or own.saved.name or say("Class room"),
        settings.game,
        settings.limit,
        fields["picture"] if fields["picture"] in LOOKS["picture"] else LOOKS["picture"][0],
        bool(fields["hints"]),
        own.id,
        most=fields.number("most", 1, MOST_WORDS, say("Number of words")),
        shuffled=bool(fields["shuffled"]),
        is_practice=fields["pace"] == _PRACTICE,
    )


def _form(visit: Visitor, own: OwnList | None, **more: object) -> Response:
    limits = {"most_words": MOST_WORDS, "days": ROOM_DAYS, "longest_title": _LONGEST_TITLE}
    values = {"plan": None, "key": new_id(), **limits, **more}
    return visit.page("rooms/new.html", own=own, **values)
