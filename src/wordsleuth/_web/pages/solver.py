"""The computer guessing a player's word, and hints for a game played elsewhere.

Both keep nothing: the position travels in the address, so Back undoes and a reload is safe.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from fastapi import APIRouter, Response

from wordsleuth._errors import IllegalGuess, InputError, WordListError
from wordsleuth._games.computer_guesses import ComputerGuesses, pools_to_search, read_opening
from wordsleuth._games.setup import suited
from wordsleuth._players.guessers import BestGuesser
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.registry import make_rules
from wordsleuth._solver.corrections import Correction
from wordsleuth._solver.hints import hint
from wordsleuth._text import quote
from wordsleuth._web.config import HIGHEST_LIMIT, LIST_BODY_LIMIT, LONGEST_WORD
from wordsleuth._web.forms.choices import settings_of
from wordsleuth._web.forms.wordlists import WORD_FIELDS, OwnList, own_list, word_source
from wordsleuth._web.http.fields import Fields
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow
from wordsleuth._web.views.board import BoardView, GuessRow, row_of
from wordsleuth._web.views.rendering import link
from wordsleuth._words.sources import WordSource

router = APIRouter()
_REFUSALS = InputError, IllegalGuess, WordListError
_CORRECTIONS_SHOWN = 4
_WORD_FIELDS = (*WORD_FIELDS, "inflected")


def _state(position: Position, words: Mapping[str, str]) -> dict[str, object]:
    rules = position.rules
    turns = [f"{guess}.{clue}" for guess, clue in position.turns]
    chosen = {name: words[name] for name in _WORD_FIELDS if name in words}
    game = {"game": rules.name, "hard": int(rules.hard), "board": position.opening}
    return {**game, **chosen, "turn": turns}


@dataclass
class _Case:
    """A position that was read from the address, with what its page needs to link to others."""

    visit: Visitor
    computer: ComputerGuesses
    problem: Exception | None = None

    @property
    def state(self) -> dict[str, object]:
        return _state(self.computer.position, self.visit.fields.only(*_WORD_FIELDS))

    def link_to(self, position: Position) -> str:
        state = _state(position, self.visit.fields.only(*_WORD_FIELDS))
        return link(self.visit.request.scope["path"], state)

    def corrected(self, correction: Correction) -> str:
        other = ComputerGuesses(self.computer.position, self.computer.pools, self.computer.guesser)
        other.correct(correction.turn, correction.clue)
        return self.link_to(other.position)

    def row(self, correction: Correction) -> GuessRow:
        return row_of(self.computer.position, correction.guess, correction.clue)

    def page(self, template: str, **values: object) -> Response:
        computer, board = self.computer, BoardView(self.computer.position)
        return self.visit.page(
            template,
            case=self,
            computer=computer,
            board=board,
            corrections=computer.corrections()[:_CORRECTIONS_SHOWN] if computer.doubt else [],
            **values,
        )


@router.get("/guess")
@router.get("/hints")
async def choose(visit: Visit) -> Response:
    return _form(visit)


@router.post("/guess")
@router.post("/hints")
@body_limit(LIST_BODY_LIMIT)
@slow
def begin(visit: Visit) -> Response:
    own = None
    try:
        own = own_list(visit)
        if visit.fields["review_list"] or (own and own.wants_a_look):
            return _form(visit, own)
        position = _read_case(visit).computer.position
    except _REFUSALS as error:
        return _form(visit, own, error)
    state = _state(position, visit.fields.only(*_WORD_FIELDS))
    return redirect(link(f"{visit.request.scope['path']}/show", state))


@router.get("/guess/show")
@slow
def show_guess(visit: Visit) -> Response:
    case = _read_case(visit)
    return case.page("guess.html", guess=case.computer.guess)


@router.get("/hints/show")
@slow
def show_hints(visit: Visit) -> Response:
    case = _read_case(visit)
    advice = hint(case.computer.position, case.computer.pools, 8, exact=bool(visit.fields["exact"]))
    return case.page("hints.html", hint=advice)


def _form(visit: Visitor, own: OwnList | None = None, problem: object = None) -> Response:
    return visit.page("solver.html", own=own, problem=problem)


def _read_case(visit: Visitor) -> _Case:
    fields = visit.fields
    settings = settings_of(fields)
    source = suited(settings.game, word_source(visit, own_list(visit), needs_secrets=False))
    rules = make_rules(settings.game, source.alphabet, hard=settings.hard)
    position, problem = _read_position(rules, fields), None
    try:
        position = _with_answer(position, fields)
    except _REFUSALS as error:
        problem = error
    is_wide = bool(fields["inflected"]) or visit.request.scope["path"].startswith("/guess")
    return _Case(visit, _computer(position, source, is_wide), problem)


def _computer(position: Position, source: WordSource, is_wide: bool) -> ComputerGuesses:
    if source.notice and not (source.corpus and source.corpus()):
        raise WordListError("This server has no dictionary of that language: add a list.")
    pools = source.pools(position.length)
    if is_wide or not pools.likely:
        pools = pools_to_search(position, source)
    return ComputerGuesses(position, pools, BestGuesser(pools))


def _read_position(rules: Rules, fields: Fields) -> Position:
    position = read_opening(rules, fields["board"] or str(rules.default_length or 7))
    if len(turns := fields.all("turn")) > HIGHEST_LIMIT:
        raise InputError(f"A game has at most {HIGHEST_LIMIT} turns, not {len(turns)}.")
    best_clue = rules.clue(position.opening, position.opening)
    for turn in turns:
        text, _, clue = turn.rpartition(".")
        if not (clue.isdecimal() and len(clue) <= 20 and int(clue) <= best_clue):
            raise InputError(f"{quote(turn)} is not a turn.")
        position = position.play(_read_guess(position, text), int(clue))
    return position


def _read_guess(position: Position, text: str) -> str:
    # A game played elsewhere had its own dictionary, and its own idea of hard mode.
    return position.rules.read_guess(position.after(0), text[: 2 * LONGEST_WORD], lambda _: True)


def _with_answer(position: Position, fields: Fields) -> Position:
    """Return the position after the turn that the page's form adds, if it adds one."""
    rules = position.rules
    if "pattern" in fields.values:
        return rules.read_position([fields["pattern"]], fields["missed"])
    if "guess" not in fields.values:
        return position
    guess = _read_guess(position, fields["guess"])
    tiles = "".join(fields[f"tile{place}"] for place in range(position.length))
    if not (clue := fields["clue"] or " ".join(fields.all("place")) or tiles):
        shown = rules.alphabet.upper(guess)
        what = f"Pick where the {shown} goes" if rules.guesses_letters else f"Score {shown}"
        raise InputError(f"{what} first.")
    return position.play(guess, rules.read_clue(position, guess, clue))
