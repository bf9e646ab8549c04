"""The page of wins and streaks."""

from rich.text import Text

from wordsleuth._rules.description import Description
from wordsleuth._service.local import PLAYER
from wordsleuth._service.statistics import Statistics, player_statistics
from wordsleuth._service.unavailable import description_of
from wordsleuth._text import Message, number, say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.shell.page import Page, Shell

_COLUMN, _GAP = 24, 3


class StatisticsPage(Page):
    """Games, wins, streaks and a histogram for each game."""

    title = Message("Statistics")
    scrolls = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        records = player_statistics(shell.player.games, PLAYER).items()
        self.columns = [_column(description_of(name), record) for name, record in records]

    def draw(self, width: int, height: int) -> d.Block:
        across = max(1, (width + _GAP) // (_COLUMN + _GAP))
        lines: d.Block = []
        for first in range(0, len(self.columns), across):
            columns = self.columns[first : first + across]
            tallest = max(map(len, columns))
            lines += [Text(), *d.beside(*(d.filled(c, tallest) for c in columns), gap=_GAP)]
        return lines[1:]


def _column(game: Description, record: Statistics) -> d.Block:
    won, percent = number(record.won), round(100 * record.won / max(1, record.played))
    figures = {
        say("Played"): number(record.played),
        say("Won"): say("{n} ({percent}%)", n=won, percent=percent) if record.played else won,
        say("Streak"): number(record.streak),
        say("Best streak"): number(record.best_streak),
    }
    lines = [d.line(f" {game.title:{_COLUMN - 1}}", d.ACCENT + d.FILLED)]
    lines += [Text.assemble((f" {k:11} ", d.QUIET), (v, d.STRONG)) for k, v in figures.items()]
    if record.histogram:
        lines += [Text(), d.line(f" {game.unit.wins_by_label}", d.QUIET)]
        most = max(record.histogram.values())
        for cost, wins in record.histogram.items():
            bar = d.bar(wins / most, 14, d.GOOD)
            lines.append(Text.assemble(f"{cost:3} ", bar, " ", number(wins)))
    return [d.padded(line, _COLUMN) for line in lines]
