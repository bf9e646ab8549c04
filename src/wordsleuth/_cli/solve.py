"""`wordsleuth solve`."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordsleuth._cli.layout import print_table
from wordsleuth._cli.options import GameName, Guesses, Hard, Json, Length, Strict, notice, rules_of
from wordsleuth._cli.outputs import check_writable
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import InputError
from wordsleuth._games.setup import playable_pools, suited
from wordsleuth._players.sheet import strategy_sheet
from wordsleuth._players.tree_files import write_tree
from wordsleuth._rules.base import Position, Rules
from wordsleuth._solver.exact import solve as exact
from wordsleuth._solver.exact.ranking import RankedOpener
from wordsleuth._solver.exact.solve import Solution
from wordsleuth._text import count, quote

_JSON_FIELDS = ("value", "lower_bound", "proved", "opener", "secrets", "nodes", "goal", "seconds")
_HIGHEST_LIMIT = 250
_LOG_EVERY = 10.0


@takes_words(but=["any_word"])
def solve(
    game: GameName,
    options: WordOptions,
    clues: Annotated[
        list[str] | None,
        Argument(metavar="[CLUES]...", help="A position to go on from, written as for hint."),
    ] = None,
    goal: Annotated[
        str, Option(metavar="total|worst", help="Minimise the cost over all secrets, or the worst.")
    ] = "total",
    opener: Annotated[
        list[str] | None,
        Option(metavar="GUESS", help="Find the best strategy that starts so. Several are ranked."),
    ] = None,
    top: Annotated[
        int | None, Option(min=1, metavar="N", help="Rank so many of the best openers.")
    ] = None,
    time: Annotated[
        float, Option(metavar="SECONDS", help="Stop after so long with the best so far, or inf.")
    ] = 60.0,
    length: Length = None,
    guesses: Guesses = None,
    hard: Hard = False,
    strict: Strict = False,
    missed: Annotated[str, Option(metavar="LETTERS", help="Hangman: the misses so far.")] = "",
    jobs: Annotated[
        int | None, Option(metavar="N", help="The number of threads: by default one a core.")
    ] = None,
    memory: Annotated[
        int, Option(metavar="MB", help="The cap on the cache, for each process.")
    ] = exact.DEFAULT_MEMORY,
    tree: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write the strategy here, for any --tree.", readable=False),
    ] = None,
    sheet: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write it here as an HTML page to follow.", readable=False),
    ] = None,
    checkpoint: Annotated[
        Path | None, Option(metavar="FILE", help="Save to, and resume from, here.", readable=False)
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Search on this Dask cluster.")
    ] = None,
    json: Json = False,
) -> None:
    """Find the best strategy, and prove it if time allows.

    \b
    Examples: wordsleuth solve wordle --opener slate --tree slate.txt --sheet slate.html
              wordsleuth solve wordle --opener slate --opener crane
    """
    source = suited(game, options.source())
    rules = rules_of(game, source.alphabet, None, guesses, hard, strict)
    if rules.limit > _HIGHEST_LIMIT:
        raise InputError(f"The search takes at most --guesses {_HIGHEST_LIMIT}, not {rules.limit}.")
    check_writable("--tree", tree, [options.words, options.allowed, checkpoint])
    check_writable("--sheet", sheet, [options.words, options.allowed, checkpoint, tree])
    length = length if clues or length is not None else rules.default_length
    start: Rules | Position = rules
    if clues or missed or length is not None:
        start = rules.read_position(clues or [], missed, length)
        pools = playable_pools(rules, source, start.length)
        secrets, allowed = pools.likely, pools.guesses
    else:
        secrets, allowed = source.all_secrets(), None
    with _progress() as progress:
        found = exact.solve(
            start,
            secrets,
            allowed,
            goal=goal,
            opener=opener[0] if opener and len(opener) == 1 else opener or None,
            top=top,
            seconds=time,
            jobs=jobs,
            memory=memory,
            checkpoint=checkpoint,
            scheduler=scheduler,
            progress=progress,
            notice=notice,
        )
    # Before any output, for a pipe that closes early ends the command.
    if tree and found.tree:
        played = start.guesses if isinstance(start, Position) else []
        write_tree(tree, ([*played, *line] for line in found.tree))
    if sheet and found.tree:
        page = strategy_sheet(start, found.tree, secrets.union(allowed or secrets).spelling)
        sheet.write_text(page, encoding="utf-8")
    is_ranking = bool(top) or len(opener or ()) > 1
    if json:
        print(_as_json(found, is_ranking), flush=True)
    else:
        print(_as_text(found, start, opener or []))
        if found.openers:
            _print_ranking(found, rules)
        print(f"{count(found.nodes, 'node')} in {found.seconds:.1f} s.", flush=True)
    if json and found.value is None:
        notice(_none_found(found, rules))
    if not (json or (found.ranking_proved if is_ranking else found.proved)):
        notice(_how_to_go_on(checkpoint))
    if rules.guess_kind == "word" and options.words and not (json or options.allowed):
        notice("Only the list's own words were tried as guesses: --allowed FILE adds more.")
    for path in () if found.tree else filter(None, [tree, sheet]):
        notice(f"There is no strategy to write to {quote(path)}.")


@contextmanager
def _progress() -> Iterator[Callable[[Solution], None]]:
    """Give a function that redraws one line on a terminal, and now and then logs one elsewhere."""
    shown, logged = "", 0.0

    def show(found: Solution) -> None:
        nonlocal shown, logged
        best = "none yet" if found.value is None else f"{found.value:,}"
        opener = f" ({found.opener})" if found.opener else ""
        line = (
            f"{found.seconds:.0f} s: best {best}{opener}; "
            f"none under {found.lower_bound:,}; {count(found.nodes, 'node')}."
        )
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1  # a line that wraps cannot be redrawn
            shown = f"{line} Ctrl-C stops.".ljust(len(shown))[:width]
            print(f"\r{shown}\r", end="", file=sys.stderr, flush=True)
        elif found.seconds >= logged + _LOG_EVERY:
            notice(line)
            logged = found.seconds

    try:
        yield show
    finally:
        if shown:
            print(f"\r{'':{len(shown)}}\r", end="", file=sys.stderr, flush=True)


def _as_json(found: Solution, is_ranking: bool) -> str:
    fields = {name: getattr(found, name) for name in _JSON_FIELDS}
    if is_ranking:
        fields["openers"] = [asdict(each) | {"proved": each.proved} for each in found.openers]
        fields["ranking_proved"] = found.ranking_proved
    return json.dumps(fields | {"seconds": round(found.seconds, 3)})


def _as_text(found: Solution, start: Rules | Position, openers: list[str]) -> str:
    rules = start.rules if isinstance(start, Position) else start
    secrets, guess = count(found.secrets, "secret"), "Open with"
    if isinstance(start, Position) and start.turns:
        guess = "Next, guess"
    elif isinstance(start, Position):  # the list may hold other lengths too
        secrets += f" of {count(start.length, 'letter')}"
    if found.value is None:
        lines = [_none_found(found, rules)]
    else:
        cost, mean = count(found.value, *rules.cost_name), found.value / found.secrets
        total = f"{cost} in all for {secrets}: {mean:.4f} on average."
        lines = [total if found.goal == "total" else f"At most {cost} for any of {secrets}."]
        lines += [f"{guess} {found.opener}."] if found.opener else []
        lines += [_verdict(found, rules, openers)]
    return "\n".join(lines)


def _print_ranking(found: Solution, rules: Rules) -> None:
    cost = rules.cost_name[1]
    heads = [cost, "mean"] if found.goal == "total" else [f"most {cost}"]

    def cells(each: RankedOpener) -> list[str]:
        if each.value is None:
            return ["-"] * len(heads)
        return [f"{each.value:,}", f"{each.value / found.secrets:.4f}"][: len(heads)]

    def proof(each: RankedOpener) -> str:
        if each.lower_bound is None:
            return f"proved: it cannot keep to {count(rules.limit, *rules.limit_name)}"
        return "proved" if each.proved else f"not proved: at least {each.lower_bound:,}"

    rows = [[place, o.opener, *cells(o), proof(o)] for place, o in enumerate(found.openers, 1)]
    print()
    print_table([["", "opener", *heads, ""], *rows], f"><{'>' * len(heads)}<")
    print()
    if found.value and not found.opener:
        print("The best strategy suits its opener to the board; each of these keeps to one.")
    if found.ranking_proved:
        print("The ranking is proved.")
    elif all(each.proved for each in found.openers):
        print("These figures are proved, but another opener may yet belong among them.")
    else:
        print(f"The ranking is not proved: {_cause(found)}.")


def _verdict(found: Solution, rules: Rules, openers: list[str]) -> str:
    first = "one of these openers" if len(openers) > 1 else found.opener or "".join(openers)
    strategy = f"strategy that starts with {first}" if openers else "strategy"
    if found.proved:
        return f"Proved: no {strategy} does better."
    bound = count(found.lower_bound, *rules.cost_name)
    if found.goal == "total":
        bound += f" ({found.lower_bound / found.secrets:.4f} on average)"
    return f"Not proved best: {_cause(found)}.\nNo {strategy} does better than {bound}."


def _none_found(found: Solution, rules: Rules) -> str:
    limit = count(rules.limit, *rules.limit_name)
    return f"No strategy within {limit} was found before {_cause(found)}. One may still exist."


def _cause(found: Solution) -> str:
    return "the search was interrupted" if found.interrupted else "time ran out"


def _how_to_go_on(checkpoint: Path | None) -> str:
    if checkpoint:
        return f"Run the same command again to go on from {quote(checkpoint)}."
    return "To search further, raise --time. With --checkpoint FILE, a search can be resumed."
