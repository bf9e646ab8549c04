"""The page of wins and streaks."""

from rich.text import Text

from wordsleuth._rules.registry import make_rules
from wordsleuth._service.local import PLAYER
from wordsleuth._service.statistics import Statistics, player_statistics
from wordsleuth._tui import drawing as d
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.shell.page import Page
from wordsleuth._tui.shell.stack import Shell

_COLUMN = 24


class StatisticsPage(Page):
    """Games, wins, streaks and a histogram for each game."""

    title = "Statistics"
    scrolls = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.records = player_statistics(shell.player.games, PLAYER)

    def draw(self, width: int, height: int) -> Block:
        columns = [_column(game, record) for game, record in self.records.items()]
        tallest = max(map(len, columns))
        level = [column + [Text()] * (tallest - len(column)) for column in columns]
        side_by_side = d.beside(*level, gap=3)
        return side_by_side if d.width_of(side_by_side) <= width else d.stacked(*columns)


def _column(game: str, record: Statistics) -> Block:
    rules = make_rules(game)
    share = f" ({record.won / record.played:.0%})" if record.played else ""
    figures = {
        "Played": f"{record.played:,}",
        "Won": f"{record.won:,}{share}",
        "Streak": f"{record.streak:,}",
        "Best streak": f"{record.best_streak:,}",
    }
    lines = [d.line(f" {rules.title}".ljust(_COLUMN), d.ACCENT + d.FILLED)]
    lines += [Text.assemble((f" {k:12}", d.QUIET), (v, d.STRONG)) for k, v in figures.items()]
    if record.histogram:
        lines += [Text(), d.line(f" Wins by {rules.cost_name[1]}", d.QUIET)]
        most = max(record.histogram.values())
        for cost, wins in record.histogram.items():
            lines.append(Text.assemble(f"{cost:3} ", d.bar(wins / most, 14, d.GOOD), f" {wins:,}"))
    return lines
