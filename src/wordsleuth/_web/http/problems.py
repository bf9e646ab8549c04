"""Turning errors into replies: JSON with a `detail` for programs, a page for people."""

import logging
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from wordsleuth._errors import NotFound, OutOfTurn, StoreError, WordsleuthError
from wordsleuth._service.games import NoSuchGame
from wordsleuth._text import Message, for_forms, printable, quote, say
from wordsleuth._web.http.locales import FOR_PROGRAMS
from wordsleuth._web.views.rendering import page

_log = logging.getLogger("uvicorn.error")
_NOT_JSON = "The body should be a JSON object in UTF-8, sent as application/json."
_NO_DATABASE = Message("The database is out of reach just now. Nothing is lost: try again shortly.")
_UNREADABLE = UnicodeDecodeError, RecursionError


def problem(
    request: Request, status: int, detail: object, headers: Mapping[str, str] | None = None
) -> Response:
    """Return a refusal in the form that suits whoever asked."""
    is_api = request.scope["path"].startswith(FOR_PROGRAMS)
    if is_api or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"detail": printable(str(detail))}, status, headers)
    about = {"detail": printable(for_forms(detail)), "is_game": isinstance(detail, NoSuchGame)}
    response = page(request, "problem.html", status, **about)
    response.headers.update(headers or {})
    return response


def handle_errors(app: FastAPI) -> None:
    """Make `app` answer every error with `problem`."""
    kinds = WordsleuthError, HTTPException, RequestValidationError, ClientDisconnect, Exception
    for kind in kinds:
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> Response:
    match error:
        case StoreError():
            _log.warning("%s", error)  # it names the database, which is no player's business
            return problem(request, 503, say(_NO_DATABASE), {"Retry-After": "2"})
        case WordsleuthError():
            status = (
                404 if isinstance(error, NotFound) else 409 if isinstance(error, OutOfTurn) else 422
            )
            return problem(request, status, error)
        case HTTPException(status_code=404, detail="Not Found"):
            path = quote(request.scope["path"])
            return problem(request, 404, say("There is nothing at {path}.", path=path))
        case HTTPException(status_code=400) if isinstance(error.__cause__, _UNREADABLE):
            return problem(request, 422, _NOT_JSON)
        case HTTPException():
            return problem(request, error.status_code, error.detail, error.headers)
        case RequestValidationError():
            return problem(request, 422, _invalid(error))
        case ClientDisconnect():
            return problem(request, 400, say("The request was cut short."))
    return problem(request, 500, say("The server has a fault. Its log says more."))


def _invalid(error: RequestValidationError) -> str:
    """Return what is wrong with a request to the API, for its programmer."""
    first = error.errors()[0]
    if first["type"] == "json_invalid" or len(first["loc"]) < 2:
        return _NOT_JSON
    name = quote(first["loc"][-1])
    if first["type"] == "missing":
        return f"{name} is missing."
    return f"{name} cannot be {quote(first['input'])}. {first['msg']}."
