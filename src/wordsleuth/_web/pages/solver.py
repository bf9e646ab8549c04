"""The computer guessing a player's word, and hints for a game played elsewhere.

Both keep nothing: the position travels in the address, so Back undoes and a reload is safe.
"""

from copy import copy
from functools import partial

from fastapi import APIRouter, Response

from wordsleuth._errors import IllegalGuess, InputError, WordListError
from wordsleuth._games.computer_guesses import (
    ComputerGuesses,
    impossible,
    pools_to_search,
    possible_clue,
    read_opening,
)
from wordsleuth._games.setup import suited
from wordsleuth._players.guessers import BestGuesser
from wordsleuth._rules.base import Position
from wordsleuth._rules.refusals import Clash
from wordsleuth._rules.registry import make_rules
from wordsleuth._solver.corrections import Correction
from wordsleuth._solver.hints import hint
from wordsleuth._solver.words.choices import OBSCURE
from wordsleuth._text import quote, say
from wordsleuth._web.config import HIGHEST_LIMIT, LIST_BODY_LIMIT, LONGEST_WORD
from wordsleuth._web.forms.choices import settings_of
from wordsleuth._web.forms.wordlists import WORD_FIELDS, OwnList, list_form, own_list, word_source
from wordsleuth._web.http.fields import Fields
from wordsleuth._web.http.guards import body_limit
from wordsleuth._web.http.visit import Visit, Visitor, redirect, slow
from wordsleuth._web.views.board import BoardView
from wordsleuth._web.views.rendering import link

router = APIRouter()
_CORRECTIONS_SHOWN = 4
_MOST_UNDONE = 12
_HIGHEST_CLUE = 2**64 - 1


@router.get("/guess")
@router.get("/hints")
def choose(visit: Visit) -> Response:
    return list_form(visit, "solver.html", _begin)


@router.post("/guess")
@router.post("/hints")
@body_limit(LIST_BODY_LIMIT)
@slow
def begin(visit: Visit) -> Response:
    return list_form(visit, "solver.html", _begin)


def _begin(visit: Visitor, own: OwnList | None) -> Response:
    computer, _ = _read(visit, own)
    return redirect(link(f"{visit.path}/show", _state(visit.fields, computer.position)))


@router.get("/guess/show")
@router.get("/hints/show")
@slow
def show(visit: Visit) -> Response:
    computer, problem = _read(visit, own_list(visit))
    fields, corrections = visit.fields, []
    for correction in _corrections(computer, problem)[:_CORRECTIONS_SHOWN]:
        corrected = copy(computer)
        corrected.correct(correction.turn, correction.clue)
        corrections.append((correction, corrected.position))
    shown = {"computer": computer, "board": BoardView(computer.position), "problem": problem}
    page = partial(visit.page, state=partial(_state, fields), corrections=corrections, **shown)
    if visit.path == "/guess/show":
        return page("guess.html")
    exact, delays = bool(fields["exact"]), list[str]()
    advice = hint(
        computer.position, computer.pools, 8, exact=exact, notice=delays.append, wait=False
    )
    earlier = _earlier(fields, computer.position)
    return page(
        "hints.html",
        hint=advice,
        delays=delays,
        earlier=earlier,
        undone=_undone(fields, computer.position, earlier),
    )


def _corrections(computer: ComputerGuesses, problem: Exception | None) -> list[Correction]:
    """Return the likeliest slips, unless a word fits that had a fair chance."""
    if isinstance(problem, Clash):
        return computer.corrections_for(problem)
    words, widened = computer.candidates
    is_fair = computer.pools.likely.weights is not None and (words.familiarity <= OBSCURE).any()
    if not widened or is_fair or computer.position.solved or computer.is_unshown:
        return []
    return computer.corrections()


def _earlier(fields: Fields, position: Position) -> list[str]:
    """Return the turns as they stood before each change to a pattern, which may alter any."""
    earlier, before = fields.all("was"), fields.all("turn")
    if "pattern" in fields.values and set(before) != set(_turns(position)):
        earlier = [*earlier, ",".join([fields["board"], *before])]
    return earlier[-_MOST_UNDONE:]


def _undone(fields: Fields, position: Position, earlier: list[str]) -> dict[str, object] | None:
    """Return the query that takes back the last change, if there is one."""
    if not earlier:
        return _state(fields, position.undo()) if position.turns else None
    board, *turns = earlier[-1].split(",")
    return _state(fields, position) | {"board": board, "turn": turns, "was": earlier[:-1]}


def _turns(position: Position) -> list[str]:
    return [f"{guess}.{clue}" for guess, clue in position.turns]


def _state(fields: Fields, position: Position) -> dict[str, object]:
    """Return the query that stands for a position, with the words that `fields` chose."""
    rules = position.rules
    game = {"game": rules.name, "hard": int(rules.hard), "strict": int(rules.strict)}
    words = fields.only(*WORD_FIELDS, "inflected")
    return {**game, "board": position.opening, **words, "turn": _turns(position)}


def _read(visit: Visitor, own: OwnList | None) -> tuple[ComputerGuesses, Exception | None]:
    """Return the computer at the address's position, and why the answer in it is refused, if so."""
    fields, settings, problem = visit.fields, settings_of(visit.fields), None
    source = suited(settings.game, word_source(visit, own, needs_secrets=False))
    if source.notice and not (source.corpus and source.corpus()):
        raise WordListError(say("This server has no dictionary of that language: add a list."))
    rules = make_rules(settings.game, source.alphabet, hard=settings.hard, strict=settings.strict)
    position = read_opening(rules, fields["board"] or str(rules.default_length or 7))
    if len(fields.all("turn")) > HIGHEST_LIMIT:
        raise InputError(say("A game has too many turns: the limit is {most}.", most=HIGHEST_LIMIT))
    for turn in fields.all("turn"):
        position = _with_turn(position, turn)
    try:
        position = _with_answer(position, fields)
    except (InputError, IllegalGuess) as error:
        problem = error
    pools = source.pools(position.length)
    if visit.path.startswith("/guess") or not pools.likely:
        pools = pools_to_search(position, source)
    elif fields["inflected"]:
        pools = source.pools(position.length, wide=True)
    return ComputerGuesses(position, pools, BestGuesser(pools)), problem


def _with_turn(position: Position, turn: str) -> Position:
    """Return the position after a turn as `_state` writes it."""
    rules, (text, _, clue) = position.rules, turn.rpartition(".")
    names_places = rules.guess_kind == "letter" or rules.shows_shared_letters
    highest = rules.winning_clue(position.opening) if names_places else _HIGHEST_CLUE
    if not (clue.isdecimal() and len(clue) <= 20 and int(clue) <= highest):
        raise InputError(say("{text} is not a turn.", text=quote(turn)))
    if not rules.is_possible(guess := _read_guess(position, text), int(clue)):
        raise InputError(impossible(guess, rules.clue_text(position, guess, int(clue))))
    return position.play(guess, int(clue))


def _with_answer(position: Position, fields: Fields) -> Position:
    """Return the position after the turn that the page's form adds, if it adds one."""
    if "pattern" in fields.values:
        return position.rules.read_position([fields["pattern"]], fields["missed"])
    if "guess" not in fields.values:
        return position
    guess = _read_guess(position, fields["guess"])
    tiles = "".join(fields[f"tile{place}"] for place in range(position.length))
    if not (clue := fields["clue"].strip() or " ".join(fields.all("place")) or tiles):
        shown = position.rules.alphabet.upper(guess)
        raise InputError(say("Give the clue for {guess} first.", guess=shown))
    return position.play(guess, possible_clue(position, guess, clue))


def _read_guess(position: Position, text: str) -> str:
    # A game played elsewhere had its own dictionary, and its own idea of hard mode.
    return position.rules.read_guess(position.after(0), text[: 2 * LONGEST_WORD], lambda _: True)
