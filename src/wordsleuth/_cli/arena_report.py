"""Showing the arena's results: as text, JSON, a spreadsheet and a picture."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from wordsleuth._cli.layout import print_table, print_wrapped, some_of
from wordsleuth._errors import InputError
from wordsleuth._games.arena import ArenaResult, Outcome, Progress, lost_cost
from wordsleuth._games.spreadsheet import csv_bytes
from wordsleuth._rules.base import Rules
from wordsleuth._text import count, listing, quote

_BAR = 40
_GUESSES_SHOWN = 30
_PICTURES = [".png", ".svg", ".pdf"]
WON, _LOST = "#0072b2", "#d55e00"  # apart for colour-blind readers too


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """Give a callback that draws a bar on standard error, or None if that is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(
        "Playing", *columns, console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task("games", total=None)
        yield lambda done, games: bar.update(task, completed=done, total=games)


def as_json(result: ArenaResult) -> dict[str, object]:
    """Return a result as `--json` writes it: without the rows, which `--csv` gives."""
    fields = {name: value for name, value in vars(result).items() if name != "rows"}
    return fields | {"hardest": [asdict(row) for row in result.hardest]}


def print_result(result: ArenaResult, rules: Rules, title: str, is_program: bool) -> None:
    """Write the summary, the histogram and the hardest words."""
    print_wrapped(title)
    print_wrapped(_wins(result, rules))
    print_wrapped(_costs(result, rules))
    unfound = sum(not row.found for row in result.rows)
    if unfound and is_program:
        print_wrapped(lost_games_note(rules))
    elif unfound:
        print_wrapped(f"It gave up on {count(unfound, 'word')}, which it does not know.")
    most = max(result.histogram.values())
    bars = [
        (cost, f"{games:,}", "#" * -(-games * min(most, _BAR) // most))
        for cost in _span(result)
        for games in [result.histogram.get(cost, 0)]
    ]
    print()
    print_table([(rules.cost_name[1], "games", ""), *bars], ">><")
    hardest = [(row.secret, row.cost, _how(row, is_program)) for row in result.hardest]
    print()
    print_table([("hardest", rules.cost_name[1], "played"), *hardest], "<><")


def lost_games_note(rules: Rules) -> str:
    """Return the sentence that says how games are counted when a program plays."""
    return f"A lost or forfeited game counts as {count(lost_cost(rules), *rules.cost_name)}."


def _wins(result: ArenaResult, rules: Rules) -> str:
    # Rounded down, so that 100% means every game.
    share = f"{result.wins * 1000 // result.games / 10:g}%"
    limit = count(rules.limit, *rules.limit_name)
    return f"Won {result.wins:,} of {count(result.games, 'game')} ({share}) with {limit}."


def _costs(result: ArenaResult, rules: Rules) -> str:
    total = count(result.total, *rules.cost_name)
    return f"{total} in all: {result.mean:.3f} on average, {result.worst:,} at worst."


def _span(result: ArenaResult) -> list[int]:
    """Return the costs that get a bar: those between the others too, unless they are many."""
    span = range(min(result.histogram), result.worst + 1)
    return list(span if len(span) <= _BAR else result.histogram)


def _how(row: Outcome, is_program: bool) -> str:
    played = some_of(row.guesses, len(row.guesses), _GUESSES_SHOWN).replace(", ", " ")
    ending = "forfeited" if row.forfeit else "lost" if is_program else "gave up"
    return played if row.found else f"{played} ({ending})".strip()


def write_csv(path: Path, result: ArenaResult, rules: Rules, is_program: bool) -> None:
    """Write a row for each game; for a program, with the reason for any forfeit."""
    heading = ("secret", rules.cost_name[1], "won", "found", "played", "forfeit")
    rows = [(r.secret, r.cost, r.won, r.found, " ".join(r.guesses), r.forfeit) for r in result.rows]
    path.write_bytes(csv_bytes(row if is_program else row[:-1] for row in [heading, *rows]))


def check_plot(path: Path | None) -> None:
    """Raise `InputError` unless a picture can be drawn to `path`."""
    if path is None:
        return
    if path.suffix.lower() not in _PICTURES:
        raise InputError(f"--plot needs a {listing(_PICTURES, 'or')} file, not {quote(path.name)}.")
    if find_spec("matplotlib") is None:
        raise InputError('--plot needs Matplotlib: pip install ".[plot]"')


def write_plot(path: Path, result: ArenaResult, rules: Rules, title: str) -> None:
    """Draw the histogram, with the lost games marked."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(8, 4.5), dpi=150, layout="constrained")
    axes = figure.subplots()
    lost = {row.cost for row in result.rows if not row.won}
    for label, colour, hatch in (("won", WON, ""), ("lost", _LOST, "//")):
        bars = {
            c: games for c, games in result.histogram.items() if (c in lost) == (label == "lost")
        }
        if bars:
            costs, games = zip(*bars.items(), strict=True)
            drawn = axes.bar(costs, games, color=colour, hatch=hatch, ec="white", label=label)
            axes.bar_label(drawn, fmt="{:,.0f}", padding=2, fontsize=8)
    figure.suptitle(title, fontweight="bold", parse_math=False)
    axes.set_title(f"{_wins(result, rules)}\n{_costs(result, rules)}", fontsize=10)
    axes.set(xlabel=rules.cost_name[1], ylabel="games")
    axes.xaxis.set_major_locator(MaxNLocator(25, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    if lost:
        axes.legend(frameon=False)
    figure.savefig(path)
