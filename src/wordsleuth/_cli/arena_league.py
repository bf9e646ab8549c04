"""Showing one entrant or a league table, and what went wrong with any program."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from wordsleuth._cli import arena_report
from wordsleuth._cli.layout import print_json, print_table, print_wrapped
from wordsleuth._games.league import Entry, Trouble
from wordsleuth._games.spreadsheet import csv_bytes
from wordsleuth._rules.base import Rules
from wordsleuth._text import count, printable

_COLUMNS = ("rank", "guesser", "games", "wins", "total", "mean", "worst", "forfeits")
_LABEL_WIDTH = 40


@dataclass(frozen=True)
class Results:
    """The entries, best first, and what they played."""

    entries: list[Entry]
    rules: Rules
    game: str
    host: str
    has_program: bool

    @property
    def title(self) -> str:
        """A line that names the game, the guessers and the host."""
        first, *others = self.entries
        who = count(len(self.entries), "guesser") if others else f"guesser {first.name}"
        return printable(f"{self.game}: {who}, host {self.host}")


def show(results: Results, csv: Path | None, plot: Path | None, json: bool) -> None:
    """Write the results wherever they were asked for."""
    (_show_league if len(results.entries) > 1 else _show_one)(results, csv, plot, json)
    for entry in () if json else results.entries:
        _print_troubles(entry)


def _show_one(results: Results, csv: Path | None, plot: Path | None, json: bool) -> None:
    (entry,), rules = results.entries, results.rules
    if csv:
        arena_report.write_csv(csv, entry.result, rules, results.has_program)
    if plot:
        arena_report.write_plot(plot, entry.result, rules, results.title)
    if json:
        print_json(_as_json(entry, results.has_program))
    else:
        arena_report.print_result(entry.result, rules, results.title, results.has_program)


def _show_league(results: Results, csv: Path | None, plot: Path | None, json: bool) -> None:
    rows = [
        (e.rank, e.name, r.games, r.wins, r.total, round(r.mean, 3), r.worst, e.forfeits)
        for e in results.entries
        for r in [e.result]
    ]
    if csv:
        csv.write_bytes(csv_bytes([_COLUMNS, *rows]))
    if plot:
        _write_plot(plot, results)
    if json:
        table = [{"rank": e.rank, "guesser": e.name} | _as_json(e, True) for e in results.entries]
        print_json({"league": table})
        return
    print_wrapped(results.title)
    print_wrapped(f"Ranked by wins, then by total {results.rules.cost_name[1]}.")
    if results.has_program:
        print_wrapped(arena_report.lost_games_note(results.rules))
    print()
    print_table([_COLUMNS, *([_figure(cell) for cell in row] for row in rows)], "><>>>>>>")


def _figure(cell: object) -> object:
    return (
        f"{cell:.3f}" if isinstance(cell, float) else f"{cell:,}" if isinstance(cell, int) else cell
    )


def _as_json(entry: Entry, with_forfeits: bool) -> dict[str, object]:
    troubles = [asdict(trouble) for trouble in entry.troubles]
    more = {"forfeits": entry.forfeits, "troubles": troubles, "refused": entry.refusals}
    return arena_report.as_json(entry.result) | (more if with_forfeits else {})


def _print_troubles(entry: Entry) -> None:
    for trouble in entry.troubles:
        print()
        print_wrapped(f"{entry.name} forfeited {count(trouble.games, 'game')}{_example(trouble)}")
        print_forfeit(trouble.reason, trouble.advice, trouble.stderr)
    if entry.refusals and all(trouble.kind != "refused" for trouble in entry.troubles):
        print()
        refused = count(entry.refusals, "refused guess", "refused guesses")
        print_wrapped(f"{entry.name} made {refused}, at no cost. The first: {entry.first_refusal}")


def _example(trouble: Trouble) -> str:
    if trouble.kind == "withdrawn":
        return " without playing:"
    after = f", after {' '.join(trouble.guesses)}" * bool(trouble.guesses)
    return f"{', the first' * (trouble.games > 1)} on the secret {trouble.secret}{after}:"


def print_forfeit(reason: str, advice: str, stderr: Sequence[str]) -> None:
    """Write what a program did wrong, what may help, and its last words."""
    for line in filter(None, [reason, advice]):
        print_wrapped(line, "  ")
    if stderr:
        print("  The end of its standard error:", *(f"  | {line}" for line in stderr), sep="\n")


def _write_plot(path: Path, results: Results) -> None:
    from matplotlib.figure import Figure

    entries = results.entries
    figure = Figure(figsize=(8, 1.4 + 0.4 * len(entries)), dpi=150, layout="constrained")
    axes = figure.subplots()
    places = range(len(entries))
    bars = axes.barh(places, [entry.result.mean for entry in entries], color=arena_report.WON)
    labels = [f"{e.result.mean:.3f}, won {e.result.wins:,} of {e.result.games:,}" for e in entries]
    axes.bar_label(bars, labels, padding=4, fontsize=8)
    names = [f"{e.rank}. {printable(e.name)[-_LABEL_WIDTH:]}" for e in entries]
    axes.set_yticks(places, names, parse_math=False)
    axes.invert_yaxis()
    axes.margins(x=0.35)
    axes.set_xlabel(f"{results.rules.cost_name[1]} on average")
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(results.title, fontweight="bold", parse_math=False)
    figure.savefig(path)
