"""The first page. It is drawn before NumPy, the games or any words load, so it imports late."""

from functools import partial
from pkgutil import resolve_name

from wordsleuth._text import current_locale, say, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import logo
from wordsleuth._tui.shell import preferences
from wordsleuth._tui.shell.page import Command, Page, Shell
from wordsleuth._tui.shell.plain_pages import Item, Menu
from wordsleuth._tui.shell.worker import Action

_FIRST_GAMES, _FIXED = 4, 9
"""Games come first; those of other packages come after the fixed entries, and so move none."""
_ROOM_FOR_MORE = 5


class Home(Menu):
    """The games, and the ways back to earlier ones.

    Until the games have loaded it shows the last run's, and keys wait.
    """

    shortcuts = "123456789abcdefghijklmnoprstuvwxyz"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._file = f"terminal-menu-{current_locale()}.json"
        self._blurbs = preferences.load(self._file)
        self.games = [Item(*entry, self.enter) for entry in self._blurbs.items()]
        self.games += [Item("", "", self.enter)] * (_FIRST_GAMES - len(self.games))
        self.faults: list[Exception] = []
        self._list({})

    def columns(self) -> tuple[int, int]:
        return max(len(item.label) for item in self.items[:_FIXED]), 41

    def draw(self, width: int, height: int) -> d.Block:
        rows, gap = self.rows(width), d.line()
        fixed, more = rows[:_FIXED], rows[_FIXED:]
        groups = [*fixed[:_FIRST_GAMES], gap, *fixed[_FIRST_GAMES:]]
        layouts = [[gap, *d.stacked(logo(big=True), groups)], d.stacked(logo(big=False), fixed)]
        top = d.first_fitting([*layouts, fixed], width, height)
        below = [gap, *more] if more else []
        return top + d.filled(below, min(_ROOM_FOR_MORE, height - len(top)))

    def commands(self) -> list[Command]:
        return [super().commands()[0], Command("q", say("Quit"), self.shell.leave)]

    def prompt(self) -> str:
        """Another package's blurb may be too long for its line."""
        return self.items[self.selected].detail if self.selected >= _FIXED else self.tip

    def enter(self) -> None:
        self.shell.run(self._load_games, lambda _: self._list({}), hold=True)
        self.shell.run(self._read_news, self._list)

    def _load_games(self) -> None:
        from wordsleuth._games.summary import hosted_title
        from wordsleuth._rules.registry import DEFAULT_GAME, installed

        def item(name: str, host: str, blurb: str) -> Item:
            play = self._opens("setup:Setup", game=name, host=host, role="me")
            return Item(hosted_title(games[name], host), " ".join(blurb.split()), play)

        games, faults = installed()
        items = [item(name, "honest", rules.blurb) for name, rules in games.items()]
        items.insert(1, item(DEFAULT_GAME, "evil", say("The computer keeps switching its word")))
        self.games, self.faults = items, list(faults.values())
        if self._blurbs != (blurbs := {item.label: item.detail for item in items}):
            self._blurbs = blurbs
            preferences.save(self._file, blurbs)

    def _read_news(self) -> dict[str, str]:
        from wordsleuth._tui.pages.records import news

        resolve_name(f"{__package__}.setup")  # while the player is still reading the menu
        return news(self.shell.player)

    def _list(self, news: dict[str, str]) -> None:
        self.warning = sentences(news.get("trouble"), *self.faults)
        daily = news.get("daily", say("Three new words every day"))
        begun = news.get("begun", say("Go back to an unfinished game"))
        wins = news.get("wins", say("Wins and streaks"))
        stump, friend = (self._opens("setup:Setup", role=role) for role in ("computer", "friend"))
        others = [
            Item(say("Daily puzzles"), daily, self._opens("records:Dailies")),
            Item(say("Continue"), begun, self._opens("records:Unfinished")),
            Item(say("Stump the computer"), say("You think of a word, it guesses"), stump),
            Item(say("Two players"), say("One hides a word, the other finds it"), friend),
            Item(say("Statistics"), wins, self._opens("statistics:StatisticsPage")),
        ]
        self.show([*self.games[:_FIRST_GAMES], *others, *self.games[_FIRST_GAMES:]])

    def _opens(self, page: str, **choices: str) -> Action:
        def make() -> Page:
            kind: type[Page] = resolve_name(f"{__package__}.{page}")
            return kind(self.shell, **choices)

        return partial(self.shell.run, make, self.shell.open, say("Loading"), hold=True)
