"""Challenges: one person chooses a secret, sends a link and sees how others did."""

from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Response

from wordsleuth._games.setup import check_has_keys, new_game
from wordsleuth._service.puzzles import load_puzzle, play_puzzle, puzzles_of, set_puzzle, standings
from wordsleuth._service.statistics import puzzle_statistics
from wordsleuth._text import say
from wordsleuth._web.config import CHALLENGE_DAYS, DAY, LONGEST_WORD
from wordsleuth._web.forms.choices import REFUSALS, settings_of
from wordsleuth._web.forms.paging import paged
from wordsleuth._web.forms.wordlists import word_source
from wordsleuth._web.http.invitations import reach
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow
from wordsleuth._web.views.board import BoardView
from wordsleuth._words.alphabet import extended
from wordsleuth._words.languages import LANGUAGES, alphabet_of

router = APIRouter()
_LONGEST_HINT, _LONGEST_NAME = 200, 24


@router.get("/challenges")
def choose(visit: Visit) -> Response:
    return _form(visit)


@router.post("/challenges")
@slow
def create(visit: Visit) -> Response:
    fields = visit.fields
    try:
        secret = fields.line("secret", 2 * LONGEST_WORD, say("Your secret"))
        check_has_keys(secret)
        hint = fields.line("hint", _LONGEST_HINT, say("A hint")) or None
        settings = replace(settings_of(fields), secret=secret, hint=hint)
        fields["language"] = _language_for(secret, fields["language"] or "en")
        game = new_game(settings, word_source(visit, None, needs_secrets=False))
    except REFUSALS as error:
        return _form(visit, error)
    puzzle = set_puzzle(visit.games, visit.player, game, CHALLENGE_DAYS * DAY)
    return redirect(f"/challenges/{puzzle.id}")


@router.get("/challenges/{puzzle_id}")
def show(visit: Visit, puzzle_id: str) -> Response:
    puzzle = load_puzzle(visit.games, puzzle_id)
    return visit.page(
        "challenge.html",
        puzzle=puzzle,
        board=BoardView.of(puzzle.game),
        saved=visit.games.find(visit.player, puzzle.id),
        reach=reach(visit),
        standings=standings(visit.games, puzzle.id),
        tally=puzzle_statistics(visit.games, puzzle.id),
        player=visit.player,
    )


@router.post("/challenges/{puzzle_id}")
def accept(visit: Visit, puzzle_id: str) -> Response:
    name = visit.fields.line("name", _LONGEST_NAME, say("Your nickname"))
    return redirect(f"/games/{play_puzzle(visit.games, visit.player, puzzle_id, name).id}")


def _language_for(secret: str, chosen: str) -> str:
    """Return a language with keys for the secret: keys added for it alone would give it away."""
    for code in (chosen, *LANGUAGES):
        alphabet = alphabet_of(code)
        if extended(alphabet, alphabet.fold(secret)) is alphabet:
            return code
    return chosen


def _form(visit: Visitor, problem: Exception | None = None) -> Response:
    earlier = paged(visit.fields, partial(puzzles_of, visit.games, visit.player))
    tally_of = partial(puzzle_statistics, visit.games)
    return visit.page("challenges.html", problem=problem, earlier=earlier, tally_of=tally_of)
