"""My lists: making, editing, copying and exporting them, and opening them on another device."""

from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Response

from wordsleuth._errors import WordListError
from wordsleuth._service.lists.exports import as_export, as_spreadsheet
from wordsleuth._text import say
from wordsleuth._web.config import LIST_BODY_LIMIT
from wordsleuth._web.forms.choices import REFUSALS
from wordsleuth._web.forms.wordlists import own_list, stored_list
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.invitations import reach
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow
from wordsleuth._web.views.rendering import link

router = APIRouter(prefix="/lists")


@router.get("")
def overview(visit: Visit) -> Response:
    return visit.page("lists/overview.html", own=None)


@router.post("")
@body_limit(LIST_BODY_LIMIT)
@slow
def create(visit: Visit) -> Response:
    try:
        if not (own := own_list(visit)):
            raise WordListError(say("Paste or upload some words."))
        visit.lists.change(own.id, lambda table: table, own.saved.name or own.suggested_name)
    except REFUSALS as error:
        if visit.fields["list"]:
            return _editor(visit, error)
        return visit.page("lists/overview.html", own=None, problem=error)
    return redirect(f"/lists/{own.id}")


@router.get("/{list_id}")
@slow
def show(visit: Visit, list_id: str) -> Response:
    visit.fields["list"] = visit.lists.open(list_id).id
    own_list(visit)
    return _editor(visit)


@router.post("/{list_id}")
@body_limit(LIST_BODY_LIMIT)
@slow
def edit(visit: Visit, list_id: str) -> Response:
    fields, lists = visit.fields, visit.lists
    fields["list"] = lists.open(list_id).id
    try:
        match fields["do"]:
            case "copy":
                return redirect(f"/lists/{lists.copy(list_id, fields.once).id}")
            case "delete":
                lists.delete(list_id)
                return redirect("/lists?deleted=1")
            case "rekey":
                lists.rekey(list_id)
            case _:
                own_list(visit)
    except REFUSALS as error:
        return _editor(visit, error)
    if fields["then"] == "play":
        return redirect(link("/new", list=list_id))
    if then := fields["then"]:
        pace, title = then if then == "practice" else "", lists.open(list_id).name
        return redirect(link("/rooms/new", list=list_id, title=title, pace=pace))
    return redirect(link(f"/lists/{list_id}", saved=1, rows_page=_page_asked(visit)))


@router.get("/{list_id}/key/{key}")
def come_back(visit: Visit, list_id: str, key: str) -> Response:
    # No page is ever drawn at this address, so it is never in a Referer.
    visit.lists.admit(list_id, key)
    return redirect(f"/lists/{list_id}")


@router.get("/{list_id}/export.{form}")
@slow
def download(visit: Visit, list_id: str, form: Literal["json", "csv"]) -> Response:
    saved, locale = visit.lists.open(list_id), visit.request.headers.get("accept-language", "")
    name = quote(f"{saved.name or 'words'}.{form}", safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    if form == "csv":
        return Response(as_spreadsheet(saved, locale), headers=headers, media_type="text/csv")
    return Response(as_export(saved), headers=headers, media_type="application/json")


def _page_asked(visit: Visitor) -> str:
    return visit.fields["rows_page"] or visit.fields["shown_page"]


def _editor(visit: Visitor, problem: Exception | None = None) -> Response:
    own = stored_list(visit)
    return visit.page("lists/list.html", own=own, reach=reach(visit), problem=problem)
