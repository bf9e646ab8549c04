"""`wordsleuth review`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument

from wordsleuth._cli.hint import Exact, exact_cells
from wordsleuth._cli.layout import print_json, print_table, print_wrapped
from wordsleuth._cli.options import Json, notice
from wordsleuth._games import review as reviews
from wordsleuth._games import summary
from wordsleuth._games.game import Game
from wordsleuth._games.record import load_game
from wordsleuth._text import count, some_of

_FAMILIES_SHOWN = 5


def review(
    which: Annotated[
        str | None, Argument(metavar="[FILE|ID]", help="A record, or a game that `stats` lists.")
    ] = None,
    exact: Exact = True,
    json: Json = False,
) -> None:
    """Grade each turn of a game for skill and luck; by default, of your last game.

    Example: wordsleuth review game.json
    """
    game = _find(which)
    graded = reviews.review(game, exact=exact, notice=notice)
    if json:
        about = {"game": game.rules.name, "host": game.host.name, "status": game.status}
        print_json(about | asdict(graded))
        return
    ending = (
        f"{summary.outcome(game)} The word was {game.secret}." if game.is_over else "Unfinished."
    )
    print(f"{summary.title(game)}. {ending}")
    if graded.turns:
        _print_turns(graded)
    if any(turn.exact_best for turn in graded.turns):
        _print_exact(graded, game.rules.cost_name[1])
    if game.host.secret is None and graded.turns:
        _print_dodges(graded)


def _find(which: str | None) -> Game:
    is_id = which and len(which) >= 8 and set(which) <= set("0123456789abcdef")
    if which and (not is_id or Path(which).exists()):
        return load_game(which)
    from wordsleuth._service.local import LocalPlayer

    return LocalPlayer().last(which or "").game


def _print_turns(graded: reviews.Review) -> None:
    rows = [
        (number, t.guess, t.clue, f"{t.before:,}", f"{t.after:,}", t.skill, t.luck, t.best or "")
        for number, t in enumerate(graded.turns, 1)
    ]
    print()
    print_table(
        [("", "guess", "clue", "before", "after", "skill", "luck", "best"), *rows], "><<>>>><"
    )
    print(f"\nSkill {graded.skill} and luck {graded.luck}, out of 100.\n\nWords left:")
    for turn in graded.turns:
        print_wrapped(
            f"after {turn.guess}: {some_of(turn.words, turn.after, 6) or 'none listed'}", "  "
        )


def _print_exact(graded: reviews.Review, costs: str) -> None:
    print(f"\nExact {costs} from each turn on, with perfect play after the guess:")
    rows = [
        (number, t.guess, *exact_cells(t.exact), best.for_mean or "", *exact_cells(best))
        for number, t in enumerate(graded.turns, 1)
        if (best := t.exact_best)
    ]
    heads = ("", "guess", "mean", "at most", "perfect", "mean", "at most")
    print_table([heads, *rows], "><>><>>")


def _print_dodges(graded: reviews.Review) -> None:
    print("\nThe host had no secret. It chose among these answers:")
    for turn in graded.turns:
        print(f"\nFor {turn.guess}")
        shown = reviews.largest(turn.families, _FAMILIES_SHOWN)
        rows = [
            ("  chose" * f.chosen, f.clue, f"{f.size:,}", some_of(f.words, f.size)) for f in shown
        ]
        print_table(rows, "<<><")
        if others := len(turn.families) - len(shown):
            print(f"         and {count(others, 'other')}")
    if graded.secret:
        verdict = "fits every answer: it never lied" if graded.secret_fits else "does NOT fit"
        print(f"\nChecked: {graded.secret} {verdict}.")
