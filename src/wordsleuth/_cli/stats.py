"""`wordsleuth stats`."""

from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING

from wordsleuth._cli.layout import print_json, print_table
from wordsleuth._cli.options import Json
from wordsleuth._games import summary
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import count

if TYPE_CHECKING:
    from wordsleuth._service.statistics import Statistics

_BAR = 40


def stats(json: Json = False) -> None:
    """Show your games, wins and streaks, and your latest games.

    Example: wordsleuth stats --json
    """
    from wordsleuth._service.local import PLAYER, LocalPlayer
    from wordsleuth._service.statistics import player_statistics

    games = LocalPlayer().games
    tallies = player_statistics(games, PLAYER)
    if json:
        print_json({name: asdict(tally) for name, tally in tallies.items()})
        return
    for name, tally in tallies.items():
        _print_tally(name, tally)
    rows = [
        (
            saved.id[:8],
            f"{datetime.fromtimestamp(saved.moved_at):%Y-%m-%d}",
            saved.title,
            summary.outcome(saved.game) if saved.game.is_over else "Unfinished.",
        )
        for saved in games.recent(PLAYER, most=5)
    ]
    if rows:
        print("Latest games, for wordsleuth review ID:")
        print_table(rows, "<<<<")


def _print_tally(name: str, tally: "Statistics") -> None:
    rules = make_rules(name)
    if not tally.played:
        print(f"{rules.title}: none finished yet.\n")
        return
    wins = f"{tally.played:,} played, {tally.won:,} won ({tally.won / tally.played:.0%})"
    print(f"{rules.title}: {wins}. Streak {tally.streak}, best {tally.best_streak}.")
    most = max(tally.histogram.values(), default=1)
    rows = [
        (f"  {count(cost, *rules.cost_name)}", wins, "#" * -(-wins * min(most, _BAR) // most))
        for cost, wins in tally.histogram.items()
    ]
    if rows:
        print_table(rows, "<><")
    print()
