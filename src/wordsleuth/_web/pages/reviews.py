"""Reviews. That of a game played elsewhere keeps nothing: its words travel in the address."""

from dataclasses import replace

from fastapi import APIRouter, Response

from wordsleuth._games.elsewhere import replayed, split_guesses, unknown_words
from wordsleuth._games.game import Game
from wordsleuth._games.review import review
from wordsleuth._text import say
from wordsleuth._web.config import LIST_BODY_LIMIT, LONGEST_WORD
from wordsleuth._web.forms.choices import settings_of
from wordsleuth._web.forms.wordlists import WORD_FIELDS, OwnList, list_form, own_list, word_source
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow
from wordsleuth._web.views.charts import words_left_chart
from wordsleuth._web.views.rendering import link

router = APIRouter()
_FIELDS = ("game", "guesses", "secret", "limit", "hard", "strict", *WORD_FIELDS)
_LONGEST_GUESSES = 1000


def review_page(visit: Visitor, game: Game, query: dict[str, str], **shown: object) -> Response:
    """Return the page that grades a game; `query` is what its address needs."""
    delays: list[str] = []
    graded = review(game, exact=bool(visit.fields["exact"]), notice=delays.append, wait=False)
    shown |= {"review": graded, "chart": words_left_chart(graded), "delays": delays}
    return visit.page("review.html", game=game, query=query, **shown)


@router.get("/review")
def choose(visit: Visit) -> Response:
    return list_form(visit, "elsewhere.html", _begin)


@router.post("/review")
@body_limit(LIST_BODY_LIMIT)
@slow
def begin(visit: Visit) -> Response:
    return list_form(visit, "elsewhere.html", _begin)


def _begin(visit: Visitor, own: OwnList | None) -> Response:
    _read(visit, own)
    return redirect(link("/review/show", visit.fields.only(*_FIELDS)))


@router.get("/review/show")
@slow
def show(visit: Visit) -> Response:
    game = _read(visit, own_list(visit))
    query = visit.fields.only(*_FIELDS)
    return review_page(visit, game, query, saved=None, warning=unknown_words(game))


def _read(visit: Visitor, own: OwnList | None) -> Game:
    fields = visit.fields
    guesses = split_guesses(fields.line("guesses", _LONGEST_GUESSES, say("Your guesses")))
    secret = fields.line("secret", LONGEST_WORD, say("The word")) or None
    settings = replace(settings_of(fields), secret=secret)
    return replayed(settings, guesses, word_source(visit, own, needs_secrets=False))
