"""`wordsleuth stats`."""

from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING

from wordsleuth._cli.layout import print_json, print_table
from wordsleuth._cli.options import Json, notice
from wordsleuth._games import summary
from wordsleuth._rules.registry import installed
from wordsleuth._text import number, printable, say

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
    for fault in installed().faults.values():
        notice(str(fault))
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
            summary.outcome(saved.game),
        )
        for saved in games.recent(PLAYER, most=5, on_damage=lambda error: notice(str(error)))
    ]
    if rows:
        print(say("Latest games, for wordsleuth review ID:"))
        print_table(rows, "<<<<")


def _print_tally(name: str, tally: "Statistics") -> None:
    rules = installed().games.get(name)
    title = printable(rules.title if rules else name)
    if not tally.played:
        print(say("{game}: none finished yet.", game=title), end="\n\n")
        return
    counts = {"played": number(tally.played), "won": number(tally.won)}
    share = f"{tally.won / tally.played:.0%}"
    wins = say("{played} played, {won} won ({share}).", share=share, **counts)
    streaks = say("Streak {streak}, best {best}.", streak=tally.streak, best=tally.best_streak)
    print(f"{title}: {wins} {streaks}")
    most, label = max(tally.histogram.values(), default=1), rules.unit.cost if rules else str
    rows = [
        (f"  {label(cost)}", wins, "#" * -(-wins * min(most, _BAR) // most))
        for cost, wins in tally.histogram.items()
    ]
    if rows:
        print_table(rows, "<><")
    if not rules:
        print(say("This game is not installed. Its games are kept until it is back."))
    print()
