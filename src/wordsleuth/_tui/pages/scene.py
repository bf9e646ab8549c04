"""A game as its page may show it, and how it ended."""

import contextlib

from wordsleuth._errors import StoreError
from wordsleuth._games import summary
from wordsleuth._service.local import LocalPlayer
from wordsleuth._service.saved import SavedGame
from wordsleuth._service.statistics import player_statistics
from wordsleuth._text import Message, number, say, say_n
from wordsleuth._tui import drawing as d
from wordsleuth._tui.shell.page import Command, Shell
from wordsleuth._tui.shell.plain_pages import Paragraphs


class Scene:
    """A copy taken after saving. The page draws only this, so no answer can show before that."""

    def __init__(self, saved: SavedGame, player: LocalPlayer) -> None:
        """Take a game as it stands. This may read the disk."""
        self.game = game = saved.copy().game
        self.problem, self.secret = player.problem, game.secret
        self.meaning_hint, self.meanings = game.meaning_hint, game.meanings
        self.status = "" if game.is_over else summary.allowance(game)
        if self.status and game.host.secret is None:
            self.status = f"{summary.fitting_label(game.remaining)} · {self.status}"
        self.tally = _tally(saved, player) if game.is_over and not player.problem else ""

    def result(self, width: int, airy: bool) -> d.Block:
        """Return the panel of how the game ended, its word and what that means."""
        word = self.game.rules.alphabet.upper(self.secret or "")
        outcome, won = summary.outcome(self.game), self.game.status == "won"
        verdict = d.line(f"★ {outcome} ★", d.GOOD) if won else d.line(outcome, d.BAD)
        said = d.stressing(say("The word was {word}.", word=word), word, d.NEAR)
        meanings = [
            d.line("  " if index else "• ", d.QUIET) + row
            for text in self.meanings[: 1 + airy]
            for index, row in enumerate(d.wrapped(d.line(text), width - 2, most=4))
        ]
        head = d.centred(d.wrapped(verdict, width) + d.wrapped(said, width))
        return d.stacked(head, meanings, d.paragraph(self.tally, width, d.ACCENT), gap=int(airy))


def wins(won: int, played: int) -> str:
    """Return a tally as a caption."""
    return say_n("Won {won} of {n} game", "Won {won} of {n} games", played, won=number(won))


def _tally(saved: SavedGame, player: LocalPlayer) -> str:
    with contextlib.suppress(StoreError):
        record = player_statistics(player.games, saved.player)[saved.game.rules.name]
        won = wins(record.won, record.played)
        streak = say_n("{n} in a row!", "{n} in a row!", record.streak)
        return f"{won} · {streak}" if record.streak > 1 else won
    return ""


class Share(Paragraphs):
    """A result without spoilers, copied to the clipboard and shown too."""

    title = Message("Share")
    tip = Message(
        "Paste it to a friend: it gives nothing away. If this terminal did not let it be "
        "copied, hold Shift and select it with the mouse."
    )

    def __init__(self, shell: Shell, text: str) -> None:
        super().__init__(shell, self.title, [d.line(line) for line in text.split("\n")])
        self.text = text

    def enter(self) -> None:
        self.shell.copy(self.text)

    def commands(self) -> list[Command]:
        return [Command("enter", say("Copy again"), self.enter), *super().commands()]
