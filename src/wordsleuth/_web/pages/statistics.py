"""A player's record, and moving it between browsers and terminals."""

import tempfile
from collections.abc import Iterator
from functools import partial
from typing import IO

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import StreamingResponse

from wordsleuth import _documents as documents
from wordsleuth._errors import InputError, RecordError
from wordsleuth._service.statistics import player_statistics
from wordsleuth._service.transfer import Export, GameLimits, Imported, import_games
from wordsleuth._text import say, sentences
from wordsleuth._web import config
from wordsleuth._web.forms.paging import paged
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.news import page_with_news, redirect_with
from wordsleuth._web.http.visit import Visit, Visitor, slow

router = APIRouter()
_FORM = "/statistics#move"


@router.get("/statistics")
def show(visit: Visit) -> Response:
    tallies, damaged = player_statistics(visit.games, visit.player), list[RecordError]()
    read = partial(visit.games.recent, visit.player, finished=True, on_damage=damaged.append)
    recent = paged(visit.fields, read)
    return page_with_news(visit, "statistics.html", tallies=tallies, recent=recent, damaged=damaged)


@router.get("/statistics/export")
@slow
def download(visit: Visit) -> Response:
    response = export_file(visit)
    response.headers["Content-Disposition"] = 'attachment; filename="wordsleuth-games.json"'
    return response


@router.post("/statistics")
@body_limit(config.IMPORT_LIMIT + config.BODY_LIMIT)
@slow
def upload(visit: Visit) -> Response:
    if not (file := visit.fields.uploads.get("file")):
        return redirect_with(_FORM, say("Choose a file to import."), is_bad=True)
    if len(file.data) > config.IMPORT_LIMIT:
        most = config.IMPORT_LIMIT // 1_000_000
        raise HTTPException(
            413, say("This file is over the limit of {megabytes} MB.", megabytes=most)
        )
    try:
        return redirect_with(_FORM, import_file(visit, file.data).report)
    except RecordError as error:
        return redirect_with(_FORM, error, is_bad=True)


def export_file(visit: Visitor) -> Response:
    """Return the finished games. They wait on the disk, so a slow download holds no memory."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 (it is closed once it has been sent)
    file.writelines(Export(visit.games, visit.player, finished_only=True))
    headers = {"Content-Length": str(file.tell())}
    return StreamingResponse(_sent(file), headers=headers, media_type="application/json")


def _sent(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, 1 << 20), b"")


def import_file(visit: Visitor, data: bytes) -> Imported:
    """Add the finished games of an export."""
    try:
        return import_games(
            visit.games,
            visit.player,
            documents.parse(data),
            finished_only=True,
            largest=config.IMPORT_UNPACKED_LIMIT,
            limits=GameLimits(config.IMPORT_TURNS, config.IMPORT_SECRETS),
        )
    except (InputError, RecordError) as error:
        raise RecordError(sentences(say("Cannot import that file."), error)) from None
