"""Choosing a game."""

from functools import partial

from fastapi import APIRouter, Response

from wordsleuth._web.config import LIST_BODY_LIMIT
from wordsleuth._web.forms import choices
from wordsleuth._web.forms.wordlists import (
    WORD_FIELDS,
    OwnList,
    brings_list,
    list_form,
    word_source,
)
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visit, Visitor, redirect
from wordsleuth._web.pages.preferences import remember_look

router = APIRouter()


@router.get("/new")
@router.post("/new")
@body_limit(LIST_BODY_LIMIT)
async def choose(visit: Visit) -> Response:
    is_slow = brings_list(visit) or visit.fields["language"] not in ("", "en")
    return await visit.apart_if(is_slow, partial(list_form, visit, "new.html", _start))


def _start(visit: Visitor, own: OwnList | None) -> Response:
    fields = visit.fields
    chosen = fields.only(*choices.GAME_FIELDS, *WORD_FIELDS)
    begin = partial(choices.start, visit, choices.settings_of(fields), word_source(visit, own))
    # A double click starts one game; the same form after Back starts another.
    saved = begin(chosen, fields["key"] and f"{fields['key']} {chosen}")
    saved = begin(chosen, "") if saved.moves else saved
    return remember_look(visit, redirect(f"/games/{saved.id}"))
