"""The guessers' results as a picture."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from wordsleuth._cli.arena.results import Results
from wordsleuth._errors import InputError
from wordsleuth._text import listing, printable, quote

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_PICTURES = [".png", ".svg", ".pdf"]
_WON, _LOST = "#0072b2", "#d55e00"  # apart for colour-blind readers too
_LABEL_WIDTH = 40


def check_plot(path: Path | None) -> None:
    """Raise `InputError` unless a picture can be drawn to `path`."""
    if path is None:
        return
    if path.suffix.lower() not in _PICTURES:
        raise InputError(f"--plot needs a {listing(_PICTURES, 'or')} file, not {quote(path.name)}.")
    if find_spec("matplotlib") is None:
        raise InputError('--plot needs Matplotlib: pip install ".[plot]"')


def write_plot(path: Path, results: Results) -> None:
    """Draw one entrant's histogram, or each entrant's mean and wins."""
    from matplotlib.figure import Figure

    entrants = len(results.entries)
    draw, height = (_draw_league, 1.4 + 0.4 * entrants) if entrants > 1 else (_draw_histogram, 4.5)
    figure = Figure(figsize=(8, height), dpi=150, layout="constrained")
    axes = figure.subplots()
    draw(axes, results)
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(results.title, fontweight="bold", parse_math=False)
    figure.savefig(path)


def _draw_histogram(axes: "Axes", results: Results) -> None:
    from matplotlib.ticker import MaxNLocator

    result = results.entries[0].result
    lost = {row.cost for row in result.rows if not row.won}
    for label, colour, hatch in (("won", _WON, ""), ("lost", _LOST, "//")):
        bars = {
            c: games for c, games in result.histogram.items() if (c in lost) == (label == "lost")
        }
        if bars:
            costs, games = zip(*bars.items(), strict=True)
            drawn = axes.bar(costs, games, color=colour, hatch=hatch, ec="white", label=label)
            axes.bar_label(drawn, fmt="{:,.0f}", padding=2, fontsize=8)
    axes.set_title("\n".join(results.summary), fontsize=10)
    axes.set(xlabel=results.rules.cost_name[1], ylabel="games")
    axes.xaxis.set_major_locator(MaxNLocator(25, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    if lost:
        axes.legend(frameon=False)


def _draw_league(axes: "Axes", results: Results) -> None:
    entries = results.entries
    places = range(len(entries))
    bars = axes.barh(places, [entry.result.mean for entry in entries], color=_WON)
    labels = [f"{e.result.mean:.3f}, won {e.result.wins:,} of {e.result.games:,}" for e in entries]
    axes.bar_label(bars, labels, padding=4, fontsize=8)
    names = [f"{e.rank}. {printable(e.name)[-_LABEL_WIDTH:]}" for e in entries]
    axes.set_yticks(places, names, parse_math=False)
    axes.invert_yaxis()
    axes.margins(x=0.35)
    axes.set_xlabel(f"{results.rules.cost_name[1]} on average")
