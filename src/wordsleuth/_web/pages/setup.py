"""Choosing a game."""

from functools import partial

from fastapi import APIRouter, Response

from wordsleuth._errors import InputError, WordListError
from wordsleuth._service.saved import new_id
from wordsleuth._web.config import LIST_BODY_LIMIT
from wordsleuth._web.forms import choices
from wordsleuth._web.forms.wordlists import WORD_FIELDS, OwnList, brings_list, own_list, word_source
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visit, Visitor, redirect
from wordsleuth._web.pages.preferences import remember_look

router = APIRouter()


@router.get("/new")
def choose(visit: Visit) -> Response:
    try:
        return _form(visit, own_list(visit))
    except (InputError, WordListError) as error:
        return _form(visit, None, error)


@router.post("/new")
@body_limit(LIST_BODY_LIMIT)
async def start(visit: Visit) -> Response:
    is_slow = brings_list(visit) or visit.fields["language"] not in ("", "en")
    return await visit.apart_if(is_slow, partial(_start, visit))


def _start(visit: Visitor) -> Response:
    fields, own = visit.fields, None
    try:
        own = own_list(visit)
        if fields["review_list"] or (own and own.wants_a_look):
            return _form(visit, own)
        chosen = fields.only(*choices.GAME_FIELDS, *WORD_FIELDS)
        begin = partial(choices.start, visit, choices.settings_of(fields), word_source(visit, own))
        # A double click starts one game; the same form after Back starts another.
        saved = begin(chosen, fields["key"] and f"{fields['key']} {chosen}")
        saved = begin(chosen, "") if saved.moves else saved
    except (InputError, WordListError) as error:
        return _form(visit, own, error)
    return remember_look(visit, redirect(f"/games/{saved.id}"))


def _form(visit: Visitor, own: OwnList | None, problem: Exception | None = None) -> Response:
    return visit.page("new.html", own=own, problem=problem, key=new_id())
