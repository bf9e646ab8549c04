"""The guessers' results as a picture."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wordsleuth._cli.arena.results import Results
from wordsleuth._text import printable

_WON, _LOST = "#0072b2", "#d55e00"  # apart for colour-blind readers too
_LABEL_WIDTH = 40


def write_plot(path: Path, results: Results) -> None:
    """Draw one entrant's histogram, or each entrant's mean and wins."""
    entrants = len(results.standings)
    draw, height = (_draw_league, 1.4 + 0.4 * entrants) if entrants > 1 else (_draw_histogram, 4.5)
    figure = Figure(figsize=(8, height), dpi=150, layout="constrained")
    axes = figure.subplots()
    draw(axes, results)
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(results.title, fontweight="bold", parse_math=False)
    figure.savefig(path)


def _draw_histogram(axes: Axes, results: Results) -> None:
    result = results.standings[0].result
    lost = {row.cost for row in result.rows if not row.won}
    for label, colour, hatch, is_lost in (("won", _WON, "", False), ("lost", _LOST, "//", True)):
        bars = {c: games for c, games in result.histogram.items() if (c in lost) == is_lost}
        if bars:
            costs, games = zip(*bars.items(), strict=True)
            drawn = axes.bar(costs, games, color=colour, hatch=hatch, ec="white", label=label)
            axes.bar_label(drawn, fmt="{:,.0f}", padding=2, fontsize=8)
    axes.set_title("\n".join(results.summary), fontsize=10, parse_math=False)
    axes.set(xlabel=results.rules.cost_name[1], ylabel="games")
    axes.xaxis.set_major_locator(MaxNLocator(25, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    if lost:
        axes.legend(frameon=False)


def _draw_league(axes: Axes, results: Results) -> None:
    scores = [standing.result for standing in results.standings]
    places = range(len(scores))
    bars = axes.barh(places, [score.mean for score in scores], color=_WON)
    labels = [f"{score.mean:.3f}, won {score.wins:,} of {score.games:,}" for score in scores]
    axes.bar_label(bars, labels, padding=4, fontsize=8)
    names = [f"{s.rank}. {printable(s.name)[-_LABEL_WIDTH:]}" for s in results.standings]
    axes.set_yticks(places, names, parse_math=False)
    axes.invert_yaxis()
    axes.margins(x=0.35)
    axes.set_xlabel(f"{results.rules.cost_name[1]} on average")
