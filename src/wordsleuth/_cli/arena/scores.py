"""The guessers' results as text, JSON and a spreadsheet."""

from dataclasses import asdict
from pathlib import Path

from wordsleuth._arena.league import Entry
from wordsleuth._arena.play import ArenaResult, Outcome, lost_cost
from wordsleuth._cli.arena.forfeits import print_troubles
from wordsleuth._cli.arena.results import Results
from wordsleuth._cli.layout import print_json, print_table, print_wrapped
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._text import count, some_of

_COLUMNS = ("rank", "guesser", "games", "wins", "total", "mean", "worst", "forfeits")
_BAR = 40
_GUESSES_SHOWN = 30


def show(results: Results, csv: Path | None, json: bool) -> None:
    """Write one entrant's games, or the league table."""
    entries, is_league = results.entries, len(results.entries) > 1
    if csv:
        rows = [_COLUMNS, *map(_league_row, entries)] if is_league else _game_rows(results)
        csv.write_bytes(csv_bytes(rows))
    if json and is_league:
        table = [{"rank": e.rank, "guesser": e.name} | _as_json(e, True) for e in entries]
        print_json({"league": table})
    elif json:
        print_json(_as_json(entries[0], results.has_program))
    else:
        print_wrapped(results.title)
        (_print_league if is_league else _print_one)(results)
        for entry in entries:
            print_troubles(entry)


def _as_json(entry: Entry, with_forfeits: bool) -> dict[str, object]:
    """Return an entry without its rows, which `--csv` gives."""
    fields = {name: value for name, value in vars(entry.result).items() if name != "rows"}
    fields["hardest"] = [asdict(row) for row in entry.result.hardest]
    troubles = [asdict(trouble) for trouble in entry.troubles]
    more = {"forfeits": entry.forfeits, "troubles": troubles, "refused": entry.refusals}
    return fields | more if with_forfeits else fields


def _league_row(entry: Entry) -> tuple[object, ...]:
    result = entry.result
    figures = result.games, result.wins, result.total, round(result.mean, 3), result.worst
    return entry.rank, entry.name, *figures, entry.forfeits


def _game_rows(results: Results) -> list[tuple[object, ...]]:
    heading = ("secret", results.rules.cost_name[1], "won", "found", "played", "forfeit")
    games = results.entries[0].result.rows
    rows = [(g.secret, g.cost, g.won, g.found, " ".join(g.guesses), g.forfeit) for g in games]
    return [row if results.has_program else row[:-1] for row in [heading, *rows]]


def _print_league(results: Results) -> None:
    print_wrapped(f"Ranked by wins, then by total {results.rules.cost_name[1]}.")
    if results.has_program:
        _print_cost_of_losing(results)
    rows = [[_figure(cell) for cell in _league_row(entry)] for entry in results.entries]
    print()
    print_table([_COLUMNS, *rows], "><>>>>>>")


def _figure(cell: object) -> object:
    if isinstance(cell, float):
        return f"{cell:.3f}"
    return f"{cell:,}" if isinstance(cell, int) else cell


def _print_one(results: Results) -> None:
    (entry,), costs = results.entries, results.rules.cost_name[1]
    for sentence in results.summary:
        print_wrapped(sentence)
    unfound = sum(not row.found for row in entry.result.rows)
    if unfound and results.has_program:
        _print_cost_of_losing(results)
    elif unfound:
        print_wrapped(f"It gave up on {count(unfound, 'word')}, which it does not know.")
    if entry.forfeits == entry.result.games:
        return
    print()
    print_table([(costs, "games", ""), *_bars(entry.result)], ">><")
    hardest = [(r.secret, r.cost, _how(r, results.has_program)) for r in entry.result.hardest]
    print()
    print_table([("hardest", costs, "played"), *hardest], "<><")


def _print_cost_of_losing(results: Results) -> None:
    cost = count(lost_cost(results.rules), *results.rules.cost_name)
    print_wrapped(f"A lost or forfeited game counts as {cost}.")


def _bars(result: ArenaResult) -> list[tuple[int, str, str]]:
    """Return a bar for each cost, and for those between them too unless they are many."""
    histogram, most = result.histogram, max(result.histogram.values())
    span = range(min(histogram), result.worst + 1)
    if len(span) <= _BAR:
        histogram = dict.fromkeys(span, 0) | histogram
    return [(c, f"{n:,}", "#" * -(-n * min(most, _BAR) // most)) for c, n in histogram.items()]


def _how(row: Outcome, is_program: bool) -> str:
    played = some_of(row.guesses, len(row.guesses), _GUESSES_SHOWN).replace(", ", " ")
    ending = "forfeited" if row.forfeit else "lost" if is_program else "gave up"
    return played if row.found else f"{played} ({ending})".strip()
