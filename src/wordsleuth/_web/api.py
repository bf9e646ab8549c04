"""The JSON API."""

import contextlib
import datetime
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Header, HTTPException, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, StrictInt

from wordsleuth._errors import IllegalGuess
from wordsleuth._games.daily import DAILY_GAMES, Daily
from wordsleuth._games.hints import FirstHint, first_hint
from wordsleuth._games.review import Review, review
from wordsleuth._games.setup import Settings
from wordsleuth._players.hosts import spelled_cells
from wordsleuth._players.roster import HOSTS
from wordsleuth._readers.choosing import choose_words
from wordsleuth._rules.position import history
from wordsleuth._rules.registry import all_games
from wordsleuth._service.puzzles import play_daily
from wordsleuth._service.saved import SavedGame
from wordsleuth._service.statistics import Statistics, player_statistics
from wordsleuth._text import say
from wordsleuth._web.config import HIGHEST_LIMIT, IMPORT_LIMIT, LONGEST_WORD
from wordsleuth._web.forms import choices
from wordsleuth._web.forms.moves import host_thinks
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visitor, date_at, slow
from wordsleuth._web.pages.statistics import export_file, import_file
from wordsleuth._words.english import VOCABULARIES
from wordsleuth._words.languages import BUILT_IN, built_in_language

DESCRIPTION = (
    "Play Hangman, Jotto, Wordle and any game that is installed. The first reply sets a cookie "
    "that identifies the player: send it back with every request. An error is JSON with a "
    "`detail` that names the cause."
)


class Problem(BaseModel):
    """Why a request was refused."""

    detail: str


Language = Annotated[
    str, Field(description="Of the words.", json_schema_extra={"enum": [*BUILT_IN]})
]


class NewGame(BaseModel):
    """A game to start. Whatever is left out takes the game's default."""

    game: str = Field(json_schema_extra=lambda schema: schema.update(enum=[*all_games()]))
    host: str | None = Field(None, json_schema_extra={"enum": [*HOSTS, None]})
    length: StrictInt | None = Field(None, ge=1, le=LONGEST_WORD)
    limit: StrictInt | None = Field(None, ge=1, le=HIGHEST_LIMIT, description="Lives or guesses.")
    hard: bool = False
    strict: bool = False
    vocabulary: str | None = Field(None, json_schema_extra={"enum": [*VOCABULARIES, None]})
    theme: str | None = None
    language: Language = "en"


class NewDaily(BaseModel):
    """A daily puzzle to play."""

    game: str = Field(json_schema_extra={"enum": [*DAILY_GAMES]})
    date: datetime.date | None = Field(None, description="By default, the server's date.")
    language: Language = "en"
    hard: bool = False
    strict: bool = False


class Move(BaseModel):
    """A guess, and the turn that it is meant for."""

    guess: str
    turn: StrictInt = Field(description="The number of turns played so far.")


class PlayedTurn(BaseModel):
    """A guess with its clue as text: `_oo_`, `2` or `YY-YG`."""

    guess: str
    clue: str


class GameView(BaseModel):
    """A game as its player may see it."""

    id: str
    game: str
    host: str
    language: str
    length: int
    pattern: str | None = Field(description="The word so far, in a game such as Hangman.")
    status: Literal["playing", "won", "lost"]
    limit: int
    left: int
    turns: list[PlayedTurn]
    secret: str | None = Field(description="Null until the game ends.")
    daily: int | None = Field(description="The daily puzzle's number.")
    share: str | None = Field(description="A result that spoils nothing, once the game ends.")


class Imported(BaseModel):
    """How many games were new."""

    added: int


async def _visitor(request: Request) -> Visitor:
    return Visitor(request)


Caller = Annotated[Visitor, Depends(_visitor)]
GameId = Annotated[str, Path(alias="id")]
router = APIRouter(responses={"4XX": {"model": Problem}, "503": {"model": Problem}})


def _view(saved: SavedGame) -> GameView:
    game, number = saved.game, saved.daily.number if saved.daily else None
    cells, clue_text = spelled_cells(game.host, game.position), game.rules.clue_text
    turns = ((turn.guess, clue_text(at, *turn, cells)) for at, turn in history(game.position))
    return GameView(
        id=saved.id,
        game=game.rules.name,
        host=game.host.name,
        language=game.rules.alphabet.language,
        length=game.position.length,
        pattern=game.pattern,
        status=game.status,
        limit=game.rules.limit,
        left=game.position.left,
        turns=[PlayedTurn(guess=guess, clue=clue) for guess, clue in turns],
        secret=game.secret,
        daily=number,
        share=saved.share_text if game.is_over else None,
    )


# First, because routes are tried in order and this one is asked for most.
@router.post("/api/games/{id}/guesses")
async def guess(visit: Caller, game_id: GameId, move: Move) -> GameView:
    """Play a guess. Sent again, it counts once; for any other turn, 409; refused, 422."""
    games = visit.games
    # The usual move takes no thread and reads nothing. Whatever is unusual asks the database.
    usual = games.remembered(visit.player, game_id)
    if usual and usual.moves == move.turn and not host_thinks(usual.game):
        with contextlib.suppress(IllegalGuess):
            usual.game.guess(move.guess)
            if await games.save_soon(usual):
                return _view(usual)
    saved = await run_in_threadpool(games.load, visit.player, game_id)
    play = partial(games.guess, visit.player, game_id, move.guess, move.turn)
    return _view(await visit.apart_if(host_thinks(saved.game), play, searches=True))


@router.post("/api/games", status_code=201)
def start_game(
    visit: Caller, new: NewGame, idempotency_key: Annotated[str, Header()] = ""
) -> GameView:
    """Start a game. A repeated `Idempotency-Key` gives the same game."""
    host = Settings.host if new.host is None else new.host
    settings = Settings(new.game, host, new.length, new.limit, new.hard, strict=new.strict)
    language = built_in_language(new.language)
    source = choose_words(language=language, vocabulary=new.vocabulary, theme=new.theme)
    chosen = {name: str(value) for name, value in dict(new).items() if value}
    return _view(choices.start(visit, settings, source, chosen, idempotency_key))


@router.get("/api/games/{id}")
def get_game(visit: Caller, game_id: GameId) -> GameView:
    """Return a game; 404 for anyone but its player."""
    return _view(visit.games.load(visit.player, game_id))


@router.post("/api/games/{id}/give-up")
def give_up(visit: Caller, game_id: GameId) -> GameView:
    """End a game as a loss."""
    return _view(visit.games.give_up(visit.player, game_id))


@router.get("/api/games/{id}/hint")
@slow
def get_hint(visit: Caller, game_id: GameId) -> FirstHint:
    """Return help that names no word that could be the secret."""
    saved = visit.games.load(visit.player, game_id)
    visit.games.note_help(saved)
    return first_hint(saved.game, is_chosen=saved.is_challenge)


@router.get("/api/games/{id}/review")
@slow
def get_review(visit: Caller, game_id: GameId, exact: bool = False) -> Review:
    """Grade a finished game; 409 while it is being played. `exact` adds any proved costs."""
    if not (game := visit.games.load(visit.player, game_id).game).is_over:
        raise HTTPException(409, say("A game is reviewed once it is over."))
    return review(game, exact=exact, wait=False)


@router.post("/api/daily")
def start_daily(visit: Caller, new: NewDaily) -> GameView:
    """Return the player's game of a daily puzzle, started now if need be."""
    daily = Daily.of(new.game, new.date or visit.today, date_at(14), new.language)
    return _view(play_daily(visit.games, visit.player, daily, new.hard, new.strict))


@router.get("/api/statistics")
def get_statistics(visit: Caller) -> dict[str, Statistics]:
    """Return the player's tally for each game's name."""
    return player_statistics(visit.games, visit.player)


@router.get("/api/export", response_model=dict[str, Any])
@slow
def get_export(visit: Caller) -> Response:
    """Return the player's finished games, as `wordsleuth export` writes them."""
    return export_file(visit)


_AN_EXPORT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/api/import", openapi_extra={"requestBody": _AN_EXPORT})
@body_limit(IMPORT_LIMIT)
async def post_import(visit: Caller) -> Imported:
    """Add the finished games of an export of at most 8 MB. Importing twice adds nothing."""
    data = await visit.request.body()
    return Imported(added=await visit.slowly(lambda: import_file(visit, data).added))


@router.get("/healthz")
def health(visit: Caller) -> dict[str, str]:
    """Answer 200 if the database does, else 503."""
    visit.games.database.ping()
    return {"status": "ok"}
