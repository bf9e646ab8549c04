"""The guessers' results as text, JSON and a spreadsheet."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from wordsleuth._arena.league import Standing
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
    standings, is_league = results.standings, results.is_league
    if csv:
        rows = [_COLUMNS, *_league_rows(results)] if is_league else _game_rows(results)
        csv.write_bytes(csv_bytes(rows))
    if json and is_league:
        table = [
            {"rank": s.rank, "guesser": s.name} | _as_json(s, results, True) for s in standings
        ]
        print_json({"league": table})
    elif json:
        print_json(_as_json(standings[0], results, results.has_program))
    else:
        print_wrapped(results.title)
        (_print_league if is_league else _print_one)(results)
        for standing in standings:
            print_troubles(standing)


def _as_json(standing: Standing, results: Results, with_forfeits: bool) -> dict[str, object]:
    """Return a standing without its rows, which `--csv` gives."""
    fields = {name: value for name, value in vars(standing.result).items() if name != "rows"}
    fields["hardest"] = [asdict(row) for row in standing.result.hardest]
    if results.weighted:
        fields["weighted_mean"] = results.weighted_mean(standing)
    troubles = list(map(asdict, standing.troubles))
    more = {"forfeits": standing.forfeits, "troubles": troubles, "refused": len(standing.refusals)}
    more["misfits"] = len(standing.misfits)
    return fields | more if with_forfeits else fields


def _league_rows(results: Results) -> Iterator[tuple[object, ...]]:
    for standing in results.standings:
        result = standing.result
        figures = result.games, result.wins, result.total, round(result.mean, 3), result.worst
        yield standing.rank, standing.name, *figures, standing.forfeits


def _game_rows(results: Results) -> list[tuple[object, ...]]:
    heading = ("secret", results.rules.cost_name[1], "won", "found", "played", "forfeit")
    games = results.standings[0].result.rows
    rows = [(g.secret, g.cost, g.won, g.found, " ".join(g.guesses), g.forfeit) for g in games]
    return [row if results.has_program else row[:-1] for row in [heading, *rows]]


def _print_league(results: Results) -> None:
    print_wrapped(f"Ranked by wins, then by total {results.rules.cost_name[1]}.")
    if results.has_program:
        _print_cost_of_losing(results)
    rows = [
        (rank, name, f"{games:,}", f"{wins:,}", f"{total:,}", f"{mean:.3f}", worst, f"{forfeits:,}")
        for rank, name, games, wins, total, mean, worst, forfeits in _league_rows(results)
    ]
    print()
    print_table([_COLUMNS, *rows], "><>>>>>>")
    if results.weighted:
        means = (f"{s.name} {results.weighted_mean(s):.3f}" for s in results.standings)
        print_wrapped(f"By the words' weights, the averages are: {', '.join(means)}.")


def _print_one(results: Results) -> None:
    (standing,), costs = results.standings, results.rules.cost_name[1]
    for sentence in results.summary:
        print_wrapped(sentence)
    if results.weighted:
        print(f"By the words' weights, the average is {results.weighted_mean(standing):.3f}.")
    unfound = sum(not row.found for row in standing.result.rows)
    if unfound and results.has_program:
        _print_cost_of_losing(results)
    elif unfound:
        print_wrapped(f"It gave up on {count(unfound, 'word')}, which it does not know.")
    if standing.forfeits == standing.result.games:
        return
    print()
    print_table([(costs, "games", ""), *_bars(standing.result)], ">><")
    hardest = [(r.secret, r.cost, _how(r, results.has_program)) for r in standing.result.hardest]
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
