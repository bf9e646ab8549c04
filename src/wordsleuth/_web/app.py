"""The app: its routers, its guards and its housekeeping."""

import asyncio
import contextlib
import gc
import json
import logging
import os
from collections.abc import AsyncIterator
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool

from wordsleuth._errors import StoreError
from wordsleuth._service.games import Games
from wordsleuth._store.database import Database
from wordsleuth._web import api
from wordsleuth._web.config import CONFIG_VARIABLE, DAY, GAME_DAYS, Config
from wordsleuth._web.http.events import Watch
from wordsleuth._web.http.guards import Guards
from wordsleuth._web.http.problems import handle_errors
from wordsleuth._web.http.threads import SlowJobs, new_lines
from wordsleuth._web.pages import (
    challenges,
    duels,
    home,
    lists,
    play,
    preferences,
    reviews,
    room_pupil,
    room_setup,
    room_teacher,
    setup,
    solver,
    statistics,
)
from wordsleuth._web.views import assets

_PAGES = (
    assets,
    # Routes are tried in order, and whole classes ask for these at once.
    room_setup,
    room_pupil,
    room_teacher,
    home,
    preferences,
    setup,
    play,
    challenges,
    reviews,
    solver,
    statistics,
    duels,
    lists,
)
_SECONDS_BETWEEN_SWEEPS = 15 * 60


def create_app(config: Config | None = None) -> FastAPI:
    """Return the web app. It connects to its database at the first request."""
    config = config or Config()
    app = FastAPI(
        title="Wordsleuth",
        version=version("wordsleuth"),
        description=api.DESCRIPTION,
        # These two pages would load scripts from another site.
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
    )
    app.state.config, app.state.slow_jobs, app.state.searches = config, SlowJobs(), SlowJobs()
    app.state.games = Games(Database(config.database_url), GAME_DAYS * DAY)
    app.state.watch = Watch(app.state.games)
    app.state.lines = new_lines(app.state.games.database.is_sqlite)
    app.include_router(api.router)
    for module in _PAGES:
        app.include_router(module.router, include_in_schema=False)
    app.add_middleware(Guards, config=config)
    handle_errors(app)
    return app


def worker_app() -> FastAPI:
    """Return the app of one worker of `wordsleuth serve`, which passes on its settings."""
    app = create_app(Config(**json.loads(os.environ[CONFIG_VARIABLE])))
    logging.getLogger("uvicorn.error").addFilter(_is_worth_logging)
    # A full collection stops every thread for as long as it takes to walk the libraries' objects.
    gc.freeze()
    gc.set_threshold(10_000)
    return app


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Uvicorn cancels the requests that outlast Ctrl+C, and would print a traceback for each."""
    return not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    sweeping = asyncio.create_task(_sweep(app.state.games))
    yield
    sweeping.cancel()
    await asyncio.wait([sweeping])
    app.state.games.database.close()


async def _sweep(games: Games) -> None:
    while True:
        with contextlib.suppress(StoreError):  # the next sweep makes up for it
            await run_in_threadpool(games.remove_expired)
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
