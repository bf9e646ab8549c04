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
from wordsleuth._service.statistics import player_statistics
from wordsleuth._text import count
from wordsleuth._tui import drawing as d
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.pages.play import Play
from wordsleuth._tui.shell.page import Command, Item, Menu
from wordsleuth._tui.shell.stack import Shell
from wordsleuth._words.sources import own_list

_MOST_UNFINISHED = 9


def news(player: LocalPlayer) -> tuple[str, str, str, str]:
    """Return a line each on today's puzzles, the game to continue, the wins and any trouble."""
    try:
        today = _dailies(player, date.today()).values()
        unfinished = player.games.unfinished(PLAYER, 1)
        records = player_statistics(player.games, PLAYER).values()
    except StoreError as error:
        return "", "", "", f"Games are not being saved. {error}"
    except RecordError as error:
        return "", "", "", str(error)
    done = sum(bool(saved and saved.game.is_over) for saved in today)
    won, played = sum(r.won for r in records), sum(r.played for r in records)
    return (
        f"{done} of today's {len(today)} done" * bool(done),
        "".join(f"{saved.title}, {summary.allowance(saved.game)}" for saved in unfinished),
        f"{count(won, 'win')} in {count(played, 'game')}" * bool(played),
        "",
    )


def _dailies(player: LocalPlayer, day: date) -> dict[Daily, SavedGame | None]:
    puzzles = [Daily.of(game, day, day) for game in DAILY_GAMES if day >= FIRST_DAY]
    return {puzzle: player.games.find(PLAYER, puzzle.id) for puzzle in puzzles}


def _open(shell: Shell, load: Callable[[], SavedGame]) -> None:
    def page() -> Play:
        saved = load()
        return Play(shell, saved, _another(saved))

    shell.run(page, shell.open, "Loading", hold=True)


def _another(saved: SavedGame) -> Callable[[], Game] | None:
    """Return how to make a game like a stored one, from the words that were stored with it."""
    game, rules, pools = saved.game, saved.game.rules, saved.game.pools
    if saved.daily:
        return partial(new_game, Settings(rules.name))
    if not pools.likely:
        return None
    settings = Settings(rules.name, game.host.name, game.position.length, rules.limit, rules.hard)
    source = replace(own_list(pools.likely).allowing(pools.dictionary), any_word=pools.any_word)
    return partial(new_game, settings, source)


class Dailies(Menu):
    """One day's puzzles, and the way to earlier days."""

    title = "Daily puzzles"
    tip = "Everyone gets the same words on the same day, here and on the web."

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.day = date.today()

    def enter(self) -> None:
        self.shell.run(self._list, partial(setattr, self, "items"), "Loading", hold=True)

    def draw(self, width: int, height: int) -> Block:
        name = "Today" if self.day == date.today() else f"{self.day:%A}"
        when = d.line(f"{name}, {self.day.day} {self.day:%B %Y}".center(32), d.STRONG)
        calendar = d.joined([d.button("◂", "left"), when, d.button("▸", "right")])
        return d.stacked([calendar], super().draw(width, height - 3), gap=2)

    def commands(self) -> list[Command]:
        earlier = Command("left", "Day before", partial(self._turn, -1))
        later = Command("right", "Day after", partial(self._turn, 1))
        *choose, back = super().commands()
        return [*choose, earlier, later, back]

    def _turn(self, days: int) -> None:
        day = self.day + timedelta(days)
        if day > date.today():
            self.say("Tomorrow's puzzles are not out yet.", d.NEAR)
        elif day >= FIRST_DAY:
            self.day = day
            self.say()
            self.enter()

    def _list(self) -> list[Item]:
        player, items = self.shell.player, []
        for game in DAILY_GAMES:
            puzzle, saved = Daily.of(game, self.day, date.today()), None
            with contextlib.suppress(StoreError):  # the puzzle can still be played
                saved = player.games.find(PLAYER, puzzle.id)
            if saved is None or not saved.moves:
                state = "Ready to play"
            elif saved.game.is_over:
                state = (
                    f"{'✓' if saved.game.status == 'won' else '✗'} {summary.outcome(saved.game)}"
                )
            else:
                state = f"Started, {summary.allowance(saved.game)}"
            action = partial(_open, self.shell, partial(player.daily, puzzle))
            items.append(
                Item(f"{make_rules(game).title} #{puzzle.number}", state.ljust(28), action)
            )
        return items


class Unfinished(Menu):
    """The games that can be continued, the latest first."""

    title = "Continue"
    if_empty = "You have no unfinished game. Leave one, and it waits for you here."

    def enter(self) -> None:
        self.shell.run(self._list, self._show, "Loading", hold=True)

    def _list(self) -> list[Item]:
        player, items = self.shell.player, []
        for saved in player.games.unfinished(PLAYER, _MOST_UNFINISHED):
            game = saved.game
            so_far = game.rules.alphabet.upper(game.pattern or game.position.guesses[-1])
            # Loaded anew when it is chosen: another terminal may have moved since.
            action = partial(_open, self.shell, partial(player.games.load, PLAYER, saved.id))
            items.append(Item(saved.title, f"{summary.allowance(game):17}{so_far}", action))
        return items

    def _show(self, items: list[Item]) -> None:
        self.items = items
        self.selected, self.tip = 0, Menu.tip if items else ""
