"""`wordsleuth review`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordsleuth._cli import options as shared
from wordsleuth._cli.hint import Exact, Wait, exact_cells
from wordsleuth._cli.layout import print_json, print_table, print_wrapped
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import InputError
from wordsleuth._games import review as reviews
from wordsleuth._games import summary
from wordsleuth._games.elsewhere import replayed, split_guesses, unknown_words
from wordsleuth._games.game import Game
from wordsleuth._games.record import load_game
from wordsleuth._games.setup import Settings
from wordsleuth._rules.registry import all_games
from wordsleuth._solver.exact.figures import ExactBest
from wordsleuth._text import number, say, say_n, some_of

_FAMILIES_SHOWN = 5


@takes_words(but=["any_word"], weighs=True)
def review(
    options: WordOptions,
    which: Annotated[
        str | None,
        Argument(
            metavar="[FILE|ID|GAME]",
            help="A record, a game that `stats` lists, or a game played elsewhere.",
        ),
    ] = None,
    played: Annotated[
        list[str] | None, Argument(metavar="[GUESS]...", help="That game's guesses, in order.")
    ] = None,
    secret: Annotated[
        str | None, Option(metavar="WORD", help="Its word, if that is not the last guess.")
    ] = None,
    lives: shared.Lives = None,
    guesses: shared.Guesses = None,
    hard: shared.Hard = False,
    strict: shared.Strict = False,
    exact: Exact = True,
    wait: Wait = False,
    json: shared.Json = False,
) -> None:
    """Grade each turn of a game for skill and luck; by default, of your last game.

    \b
    Examples: wordsleuth review game.json
              wordsleuth review wordle crane sloth moist foist
    """
    if which and (played or (which in all_games() and not Path(which).is_file())):
        limit = shared.limit_of(which, lives, guesses)
        settings = Settings(which, limit=limit, hard=hard, secret=secret, strict=strict)
        source = options.source(needs_secrets=False)
        game = replayed(settings, split_guesses(" ".join(played or ())), source)
        if warning := unknown_words(game):
            shared.notice(warning)
    elif options != WordOptions() or hard or strict or (secret, lives, guesses) != (None,) * 3:
        raise InputError(
            say("A saved game keeps its own words and rules: leave out those options.")
        )
    else:
        game = _find(which)
    graded = reviews.review(game, exact=exact, notice=shared.notice, wait=wait)
    if json:
        about = {"game": game.rules.name, "host": game.host.name, "status": game.status}
        print_json(about | asdict(graded) | {"counted": summary.words_counted(game)})
        return
    print(f"{summary.title(game)}. {summary.outcome_with_word(game)}")
    print_wrapped(summary.words_counted(game))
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
        if turn.others and turn.after <= len(turn.words):
            words = say("{words}; rarer: {others}", words=words, others=", ".join(turn.others))
        print_wrapped(say("after {guess}: {words}", guess=turn.guess, words=words), "  ")


def _print_exact(graded: reviews.Review, label: str) -> None:
    print()
    print(say("{costs} from each turn on, with perfect play after the guess:", costs=label))
    rows = [
        (turn, t.guess, *exact_cells(t.exact), *_named_cells(best))
        for turn, t in enumerate(graded.turns, 1)
        if (best := t.exact_best)
    ]
    costs = say("mean"), say("at most")
    print_table(
        [("", say("guess"), *costs, say("best mean"), say("best at most")), *rows], "><>><<"
    )


def _named_cells(best: ExactBest) -> list[str]:
    """Return the best figures, each with the guess that reaches it: these may differ."""
    guesses = best.for_mean or "", best.for_worst or ""
    return [
        f"{guess} {cell}".strip() for guess, cell in zip(guesses, exact_cells(best), strict=True)
    ]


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
