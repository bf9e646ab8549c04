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
from wordsleuth._text import number, say, say_n, some_of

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
    print(f"{summary.title(game)}. {summary.outcome_with_word(game)}")
    if graded.turns:
        _print_turns(graded)
    if any(turn.exact_best for turn in graded.turns):
        _print_exact(graded, game.rules.unit.exact_label)
    if game.host.secret is None and graded.turns:
        _print_dodges(graded)


def _find(which: str | None) -> Game:
    is_id = which and len(which) >= 8 and set(which) <= set("0123456789abcdef")
    if which and (not is_id or Path(which).exists()):
        return load_game(which)
    from wordsleuth._service.local import LocalPlayer

    return LocalPlayer().last(which or "").game


def _print_turns(graded: reviews.Review) -> None:
    heads = ["", say("guess"), say("clue"), say("before"), say("after")]
    heads += [say("skill"), say("luck"), say("best")]
    rows = [
        (turn, t.guess, t.clue, number(t.before), number(t.after), t.skill, t.luck, t.best or "")
        for turn, t in enumerate(graded.turns, 1)
    ]
    print()
    print_table([heads, *rows], "><<>>>><")
    grades = say("Skill {skill} and luck {luck}, out of 100.", skill=graded.skill, luck=graded.luck)
    print("", grades, "", say("Words left:"), sep="\n")
    for turn in graded.turns:
        words = some_of(turn.words, turn.after, 6) or say("none listed")
        print_wrapped(say("after {guess}: {words}", guess=turn.guess, words=words), "  ")


def _print_exact(graded: reviews.Review, label: str) -> None:
    print()
    print(say("{costs} from each turn on, with perfect play after the guess:", costs=label))
    rows = [
        (turn, t.guess, *exact_cells(t.exact), best.for_mean or "", *exact_cells(best))
        for turn, t in enumerate(graded.turns, 1)
        if (best := t.exact_best)
    ]
    costs = say("mean"), say("at most")
    print_table([("", say("guess"), *costs, say("perfect"), *costs), *rows], "><>><>>")


def _print_dodges(graded: reviews.Review) -> None:
    print("\n" + say("The host had no secret. It chose among these answers:"))
    for turn in graded.turns:
        print("\n" + say("For {guess}", guess=turn.guess))
        shown, mark = reviews.largest(turn.families, _FAMILIES_SHOWN), "  " + say("chose")
        rows = [
            (mark if f.chosen else "", f.clue, number(f.size), some_of(f.words, f.size))
            for f in shown
        ]
        print_table(rows, "<<><")
        if others := len(turn.families) - len(shown):
            print(" " * len(mark), "", say_n("and {n} other", "and {n} others", others))
    if graded.secret_fits:
        print("\n" + say("Checked: {word} fits every answer: it never lied.", word=graded.secret))
    elif graded.secret:
        print("\n" + say("Checked: {word} does NOT fit.", word=graded.secret))
