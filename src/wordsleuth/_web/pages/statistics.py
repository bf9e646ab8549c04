"""A player's record, and moving it between browsers and terminals."""

from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from wordsleuth import _documents as documents
from wordsleuth._errors import InputError, RecordError
from wordsleuth._service.statistics import player_statistics
from wordsleuth._service.transfer import GameLimits, export_games, import_games
from wordsleuth._text import say, sentences
from wordsleuth._web import config
from wordsleuth._web.forms.paging import paged
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow

router = APIRouter()


@router.get("/statistics")
def show(visit: Visit) -> Response:
    return _page(visit, added=visit.fields.number("added", 0, config.IMPORT_LIMIT))


@router.get("/statistics/export")
@slow
def download(visit: Visit) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="wordsleuth-games.json"'}
    return JSONResponse(export_games(visit.games, visit.player, finished_only=True), 200, headers)


@router.post("/statistics")
@body_limit(config.IMPORT_LIMIT)
@slow
def upload(visit: Visit) -> Response:
    if not (file := visit.fields.uploads.get("file")):
        return _page(visit, problem=say("Choose a file to import."))
    try:
        return redirect(f"/statistics?added={import_file(visit, file.data)}#move")
    except RecordError as error:
        return _page(visit, problem=error)


def import_file(visit: Visitor, data: bytes) -> int:
    """Add the finished games of an export, and return how many were new."""
    try:
        return import_games(
            visit.games,
            visit.player,
            documents.parse(data),
            finished_only=True,
            largest=config.IMPORT_UNPACKED_LIMIT,
            limits=GameLimits(config.IMPORT_TURNS, config.IMPORT_SECRETS),
        ).added
    except (InputError, RecordError) as error:
        raise RecordError(sentences(say("Cannot import that file."), error)) from None


def _page(visit: Visitor, **news: object) -> Response:
    tallies = player_statistics(visit.games, visit.player)
    recent = paged(visit.fields, partial(visit.games.recent, visit.player, finished=True))
    return visit.page("statistics.html", tallies=tallies, recent=recent, **news)
