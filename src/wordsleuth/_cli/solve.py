"""`wordsleuth solve`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordsleuth._cli.options import (
    GameName,
    Guesses,
    Hard,
    Json,
    Length,
    WordOptions,
    notice,
    rules_of,
    takes_words,
)
from wordsleuth._cli.outputs import check_writable
from wordsleuth._games.setup import playable_pools
from wordsleuth._players.tree import write_tree
from wordsleuth._rules.base import Rules
from wordsleuth._rules.position import Position
from wordsleuth._solver.exact import solve as exact
from wordsleuth._solver.exact.solve import Solution
from wordsleuth._text import count, quote

_JSON_FIELDS = ("value", "lower_bound", "proved", "opener", "secrets", "nodes", "goal", "seconds")
_LOG_EVERY = 10.0


@takes_words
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
    opener: Annotated[str | None, Option(metavar="GUESS", help="Start with this guess.")] = None,
    time: Annotated[
        float, Option(metavar="SECONDS", help="Then give the best so far; inf for no limit.")
    ] = 60.0,
    length: Length = None,
    guesses: Guesses = None,
    hard: Hard = False,
    missed: Annotated[str, Option(metavar="LETTERS", help="Hangman: the misses so far.")] = "",
    jobs: Annotated[
        int | None, Option(metavar="N", help="The number of threads: by default one a core.")
    ] = None,
    memory: Annotated[
        int, Option(metavar="MB", help="The cap on the cache, for each process.")
    ] = exact.DEFAULT_MEMORY,
    tree: Annotated[
        Path | None, Option(metavar="FILE", help="Write the strategy here.", readable=False)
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

    Example: wordsleuth solve wordle --opener slate --tree slate.txt
    """
    source = options.source()
    rules = rules_of(game, source.alphabet, None, guesses, hard)
    check_writable("--tree", tree, [options.words, options.allowed, checkpoint])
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
            opener=opener,
            seconds=time,
            jobs=jobs,
            memory=memory,
            checkpoint=checkpoint,
            scheduler=scheduler,
            progress=progress,
            notice=notice,
        )
    print(_as_json(found) if json else _as_text(found, rules))
    if tree and found.tree:
        played = start.guesses if isinstance(start, Position) else []
        write_tree(tree, ([*played, *line] for line in found.tree))
    elif tree:
        notice(f"There is no strategy to write to {quote(tree)}.")


@contextmanager
def _progress() -> Iterator[Callable[[Solution], None]]:
    """Give a function that redraws one line on a terminal, and now and then logs one elsewhere."""
    shown, logged = "", 0.0

    def show(found: Solution) -> None:
        nonlocal shown, logged
        best = "none yet" if found.value is None else f"{found.value:,}"
        opener = f" ({found.opener})" if found.opener else ""
        line = (
            f"{found.seconds:.0f} s: best {best}{opener}, "
            f"at least {found.lower_bound:,}, {count(found.nodes, 'node')}"
        )
        if sys.stderr.isatty():
            print(f"\r{line:{len(shown)}}\r", end="", file=sys.stderr, flush=True)
            shown = line
        elif found.seconds >= logged + _LOG_EVERY:
            notice(line)
            logged = found.seconds

    try:
        yield show
    finally:
        if shown:
            print(f"\r{'':{len(shown) + 2}}\r", end="", file=sys.stderr, flush=True)


def _as_json(found: Solution) -> str:
    fields = {name: getattr(found, name) for name in _JSON_FIELDS}
    return json.dumps(fields | {"seconds": round(found.seconds, 3)})


def _as_text(found: Solution, rules: Rules) -> str:
    secrets = count(found.secrets, "secret")
    if found.value is None:
        result = f"No strategy within {count(rules.limit, *rules.limit_name)} was found in time."
    elif found.goal == "total":
        cost, mean = count(found.value, *rules.cost_name), found.value / found.secrets
        result = f"{cost} in all for {secrets}: {mean:.4f} on average."
    else:
        result = f"At most {count(found.value, *rules.cost_name)} for any of {secrets}."
    cause = "Interrupted" if found.interrupted else "Time ran out"
    verdict = f"{cause} before a proof. No strategy does better than {found.lower_bound:,}."
    lines = [
        result,
        f"Open with {found.opener}." if found.opener and found.value is not None else "",
        "Proved: no strategy does better." if found.proved else verdict,
        f"{count(found.nodes, 'node')} in {found.seconds:.1f} s.",
    ]
    return "\n".join(filter(None, lines))
