"""The first page. It is drawn before any words or saved games are loaded, so it imports late."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import logo
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.shell.page import Command, Item, Menu, Page
from wordsleuth._tui.shell.stack import Shell


class Home(Menu):
    """The games, and the ways back to earlier ones."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._list()

    def draw(self, width: int, height: int) -> Block:
        rows = self.rows(width)
        groups = [*rows[:4], d.line(), *rows[4:6], d.line(), *rows[6:]]
        layouts = [d.stacked(logo(big=True), groups), d.stacked(logo(big=False), rows), rows]
        return d.first_fitting(layouts, width, height)

    def commands(self) -> list[Command]:
        return [super().commands()[0], Command("q", "Quit", self.shell.leave)]

    def enter(self) -> None:
        self.shell.run(self._read_news, lambda news: self._list(*news), "")

    def _read_news(self) -> tuple[str, str, str, str]:
        from wordsleuth._tui.pages.records import news

        import_module("wordsleuth._tui.pages.setup")  # while the player is still reading the menu
        return news(self.shell.player)

    def _list(
        self, daily: str = "", unfinished: str = "", record: str = "", trouble: str = ""
    ) -> None:
        self.warning = trouble

        def setup(**choices: str) -> Callable[[], None]:
            return partial(self._open, "setup", "Setup", **choices)

        def play(game: str, host: str = "honest") -> Callable[[], None]:
            return setup(game=game, host=host, role="me")

        def records(page: str) -> Callable[[], None]:
            return partial(self._open, "records", page)

        statistics = partial(self._open, "statistics", "StatisticsPage")
        self.items = [
            Item("Hangman", "Find the word, one letter at a time", play("hangman")),
            Item("Evil Hangman", "The computer keeps switching its word", play("hangman", "evil")),
            Item("Jotto", "Crack the word by counting shared letters", play("jotto")),
            Item("Wordle", "Six tries, with a clue for every letter", play("wordle")),
            Item("Daily puzzles", daily or "Three new words every day", records("Dailies")),
            Item("Continue", unfinished or "Go back to an unfinished game", records("Unfinished")),
            Item("Stump the computer", "You think of a word, it guesses", setup(role="computer")),
            Item("Two players", "One hides a word, the other finds it", setup(role="friend")),
            Item("Statistics", record or "Wins and streaks", statistics),
        ]

    def _open(self, module: str, name: str, **choices: str) -> None:
        def make() -> Page:
            page: Page = getattr(import_module(f"{__package__}.{module}"), name)(
                self.shell, **choices
            )
            return page

        self.shell.run(make, self.shell.open, "Loading", hold=True)
