"""Opening a class room: the teacher's list and choices, checked before anyone joins."""

from fastapi import APIRouter, Response

from wordsleuth._errors import InputError, WordListError
from wordsleuth._service.rooms.lesson import MOST_WORDS, Lesson, Plan, games_for, plan
from wordsleuth._service.rooms.pupil import Pupil
from wordsleuth._service.rooms.room import ROOM_DAYS
from wordsleuth._service.rooms.state import OWN
from wordsleuth._service.rooms.teacher import Teacher, open_room
from wordsleuth._service.saved import new_id
from wordsleuth._text import say
from wordsleuth._web.config import LIST_BODY_LIMIT
from wordsleuth._web.forms.choices import settings_of
from wordsleuth._web.forms.wordlists import OwnList, own_list, word_source
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow
from wordsleuth._web.views.rendering import LOOKS

router = APIRouter()
_LONGEST_TITLE = 60


@router.get("/rooms")
def overview(visit: Visit) -> Response:
    who = visit.games, visit.player
    rooms = {"taught": Teacher.rooms(*who), "kept": Teacher.rooms(*who, absent=True)}
    return visit.page("rooms/overview.html", joined=Pupil.rooms(*who), **rooms)


@router.get("/rooms/new")
def choose(visit: Visit) -> Response:
    visit.fields["hints"] = "1"
    return _form(visit)


@router.post("/rooms/new")
@body_limit(LIST_BODY_LIMIT)
@slow
def create(visit: Visit) -> Response:
    fields, own = visit.fields, None
    try:
        if (own := own_list(visit)) is None:
            raise WordListError(say("Paste or upload the words for your class."))
        lesson, source = _lesson(visit, own), word_source(visit, own)
        planned = plan(lesson, own.words)
        most = fields.number("most", 1, MOST_WORDS, say("Number of words")) or MOST_WORDS
        # She opens the room only once she has seen what these very choices leave out.
        seen = f"{own.id} {own.words.digest[:8]} {len(planned.usable)}"
        if fields["review_list"] or fields["seen"] != seen or not planned.usable:
            shown = {"seen": seen, "rules": lesson.rules, "any_word": source.any_word}
            return _form(visit, own, planned, size=min(most, len(planned.usable)), **shown)
        words = games_for(lesson, source, most, shuffled=bool(fields["shuffled"]))
        pace = fields["pace"] or OWN
        room_id = open_room(visit.games, visit.player, lesson, words, pace, fields.once)
    except (InputError, WordListError) as error:
        return _form(visit, own, problem=error)
    Teacher(visit.games, visit.player, room_id).rehearse()
    return redirect(f"/rooms/{room_id}/desk")


def _lesson(visit: Visitor, own: OwnList) -> Lesson:
    fields, settings = visit.fields, settings_of(visit.fields)
    return Lesson(
        fields.line("title", _LONGEST_TITLE, say("Name of the room")) or say("Class room"),
        settings.game,
        settings.limit,
        fields["picture"] if fields["picture"] in LOOKS["picture"] else LOOKS["picture"][0],
        bool(fields["hints"]),
        own.id,
    )


def _form(
    visit: Visitor, own: OwnList | None = None, planned: Plan | None = None, **more: object
) -> Response:
    limits = {"most_words": MOST_WORDS, "days": ROOM_DAYS, "longest_title": _LONGEST_TITLE}
    values = {"problem": None, "key": new_id(), **limits, **more}
    return visit.page("rooms/new.html", own=own, plan=planned, **values)
