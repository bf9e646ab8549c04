"""The pages that lead to saved games: the daily puzzles and the unfinished ones."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from wordsleuth._errors import RecordError, StoreError
from wordsleuth._games import summary
from wordsleuth._games.daily import DAILY_GAMES, FIRST_DAY, Daily
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._rules.registry import make_rules
from wordsleuth._service.local import PLAYER, LocalPlayer
from wordsleuth._service.saved import SavedGame
from wordsleuth._service.statistics import player_statistics, unfinished_but_missing
from wordsleuth._service.unavailable import unavailable
from wordsleuth._text import Message, current_locale, say, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.pages.play import Play
from wordsleuth._tui.pages.scene import wins
from wordsleuth._tui.shell import preferences
from wordsleuth._tui.shell.page import Command, Shell
from wordsleuth._tui.shell.plain_pages import Item, Menu
from wordsleuth._words.languages import BUILT_IN, LANGUAGES
from wordsleuth._words.sources import own_list

_MOST_UNFINISHED = 500
_DAILY_CHOICES = "daily.json"


def news(player: LocalPlayer) -> dict[str, str]:
    """Return any lines on the `daily` puzzles, a game `begun` and the `wins`, or on `trouble`."""
    try:
        today = [
            player.games.find(PLAYER, puzzle.id) for puzzle in _puzzles(date.today(), _language())
        ]
        unfinished = player.games.unfinished(PLAYER, 1)
        records = player_statistics(player.games, PLAYER).values()
    except StoreError as error:
        return {"trouble": sentences(say("Games are not being saved."), error)}
    except RecordError as error:
        return {"trouble": str(error)}
    found = {}
    if unfinished:
        found["begun"] = f"{unfinished[0].title}, {summary.allowance(unfinished[0].game)}"
    if done := sum(bool(saved and saved.game.is_over) for saved in today):
        found["daily"] = say("{done} of today's {puzzles} done", done=done, puzzles=len(today))
    if played := sum(record.played for record in records):
        found["wins"] = wins(sum(record.won for record in records), played)
    return found


def _language() -> str:
    """Return the language of the daily puzzles that the player last chose."""
    code = preferences.load(_DAILY_CHOICES).get("language", "")
    return code if code in BUILT_IN else "en"


def _puzzles(day: date, language: str) -> list[Daily]:
    return [Daily.of(game, day, day, language) for game in DAILY_GAMES if day >= FIRST_DAY]


def _open(shell: Shell, load: Callable[[], SavedGame]) -> None:
    def page() -> Play:
        saved = load()
        return Play(shell, saved, _another(shell.player, saved))

    shell.run(page, shell.open, say("Loading"), hold=True)


def _another(player: LocalPlayer, saved: SavedGame) -> Callable[[], Game] | None:
    """Return how to make a game like a stored one, from the words that were stored with it."""
    game, rules, pools = saved.game, saved.game.rules, saved.game.pools
    if saved.daily:
        return partial(new_game, Settings(rules.name, hard=rules.hard), saved.daily.source)
    if not pools.likely:
        return None
    settings = Settings(
        rules.name,
        game.host.name,
        game.position.length,
        rules.limit,
        rules.hard,
        strict=rules.strict,
    )
    source = replace(own_list(pools.likely).allowing(pools.dictionary), any_word=pools.any_word)
    return partial(player.new_game, settings, source)


class Dailies(Menu):
    """One day's puzzles, and the way to earlier days."""

    title = Message("Daily puzzles")
    tip = Message("Everyone gets the same words on the same day, here and on the web.")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.day, self.language = date.today(), _language()

    def enter(self) -> None:
        self.shell.run(self._list, self.show, say("Loading"), hold=True)

    def draw(self, width: int, height: int) -> d.Block:
        from babel.dates import format_date  # not at the top, where the home page would wait

        when = format_date(self.day, "full", current_locale())
        if self.day == date.today():
            when = say("Today, {date}", date=format_date(self.day, "long", current_locale()))
        heading = d.line(d.middled(when, min(32, width - 6)), d.STRONG)
        calendar = d.joined([d.button("◂", "left"), heading, d.button("▸", "right")])
        return d.stacked([calendar], super().draw(width, height - 3), gap=2)

    def commands(self) -> list[Command]:
        earlier = Command("left", say("Day before"), partial(self._turn, -1))
        later = Command("right", say("Day after"), partial(self._turn, 1))
        choose, back = super().commands()
        return [choose, earlier, later, back]

    def _turn(self, days: int) -> None:
        day = self.day + timedelta(days)
        if day > date.today():
            self.tell(say("Tomorrow's puzzles are not out yet."), d.NEAR)
        elif day >= FIRST_DAY:
            self.day = day
            self.tell()
            self.enter()

    def _list(self) -> list[Item]:
        player, items = self.shell.player, []
        for puzzle in _puzzles(self.day, self.language):
            saved = None
            with contextlib.suppress(StoreError):  # the puzzle can still be played
                saved = player.games.find(PLAYER, puzzle.id)
            name = make_rules(puzzle.game).title
            title = say("{game} #{number}", game=name, number=puzzle.number)
            action = partial(_open, self.shell, partial(player.daily, puzzle))
            items.append(Item(title, _state(saved).ljust(28), action))
        return [*items, Item(say("Language"), LANGUAGES[self.language].label, self._ask_language)]

    def _ask_language(self) -> None:
        def pick(code: str) -> None:
            self.language, self.selected = code, 0
            self.shell.run(partial(preferences.save, _DAILY_CHOICES, {"language": code}))
            self.shell.back()

        items = [Item(LANGUAGES[code].label, "", partial(pick, code)) for code in BUILT_IN]
        self.shell.open(Menu(self.shell, say("Language"), items, BUILT_IN.index(self.language)))


def _state(saved: SavedGame | None) -> str:
    if saved is None or not saved.moves:
        return say("Ready to play")
    if saved.game.is_over:
        return f"{'✓' if saved.game.status == 'won' else '✗'} {summary.outcome(saved.game)}"
    return say("Started: {allowance}", allowance=summary.allowance(saved.game))


class Unfinished(Menu):
    """The games that can be continued, the latest first."""

    title = Message("Continue")
    if_empty = Message("You have no unfinished game. Leave one, and it waits for you here.")

    def enter(self) -> None:
        self.shell.run(self._list, self.show, say("Loading"), hold=True)

    def _list(self) -> list[Item]:
        player, items = self.shell.player, []
        if missing := unfinished_but_missing(player.games, PLAYER):
            self.if_empty = self.tip = str(unavailable(missing[0]))
        for saved in player.games.unfinished(PLAYER, _MOST_UNFINISHED):
            game = saved.game
            so_far = game.rules.alphabet.upper(game.pattern or game.position.guesses[-1])
            # Loaded anew when it is chosen: another terminal may have moved since.
            action = partial(_open, self.shell, partial(player.games.load, PLAYER, saved.id))
            items.append(Item(saved.title, f"{summary.allowance(game):16} {so_far}", action))
        return items
