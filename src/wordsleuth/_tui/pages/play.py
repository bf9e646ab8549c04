"""The page on which a person guesses, and on which the game's result then shows."""

from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from threading import Thread

from wordsleuth._errors import GameError, WordsleuthError
from wordsleuth._games.game import Game
from wordsleuth._games.hints import advice
from wordsleuth._games.summary import deduced, last_clue
from wordsleuth._players.diabolical import warm_up
from wordsleuth._rules.base import Position
from wordsleuth._service.saved import SavedGame
from wordsleuth._solver.deductions import Deductions, deductions
from wordsleuth._text import listing, say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.board import BOARDS
from wordsleuth._tui.boards.guesses import GUESS_ENTRIES
from wordsleuth._tui.boards.scratchpad import Scratchpad
from wordsleuth._tui.pages.help import how_to_play
from wordsleuth._tui.pages.review import ReviewPage, review_title
from wordsleuth._tui.pages.scene import Scene
from wordsleuth._tui.pages.share import Share
from wordsleuth._tui.shell.page import Command, Page, Shell
from wordsleuth._tui.shell.worker import Action

_GIVE_UP = "0"
_ALIASES = {"?": "1", "f1": "9", "delete": "backspace"}


class Play(Page):
    """Letters are guesses, so the commands are on digits. Moves queue up while the host thinks."""

    scrolls = True

    def __init__(
        self,
        shell: Shell,
        saved: SavedGame,
        again: Callable[[], Game] | None = None,
        on_move: Callable[[Game], None] | None = None,
    ) -> None:
        """Take the game, how to make the next, and whom to tell of moves. This reads the disk."""
        super().__init__(shell)
        self.saved, self.rules, self.on_move = saved, saved.game.rules, on_move
        self.next_round: Action | None = again and partial(
            start, shell, again, shell.back, again, on_move
        )
        self.board = BOARDS[self.rules.board]
        self.pad = Scratchpad(shell, saved)
        entry = GUESS_ENTRIES[self.rules.guess_kind]
        self.entry = entry(saved.game.position, self._guess, self.tell)
        self.tab_switches = self.pad if self.board.has_scratchpad else self.entry
        self.confirming = False
        self._hints: Counter[Position] = Counter()
        self.waiting: deque[str] = deque()
        self._show(Scene.of(saved, shell.player))

    def enter(self) -> None:
        if not self.scene.is_over:
            self.shell.run(self._get_ready, label=say("Getting ready"))

    def _get_ready(self) -> None:
        """Wait for the host, which may have to compile, unless the player leaves the game."""

        def prepare() -> None:
            listing(["", ""])  # loads Babel, which the first answer would otherwise wait for
            with suppress(GameError):  # the first guess will meet it too, and show it
                warm_up(self.saved.game.host, self.scene.position, self.shell.worker.notice)

        (thread := Thread(target=copy_context().run, args=[prepare], daemon=True)).start()
        while thread.is_alive() and self in self.shell.pages:
            thread.join(0.1)

    def draw(self, width: int, height: int) -> d.Block:
        scene, waiting = self.scene, next(iter(self.waiting), "")
        known = self.rules.known_letters(scene.position)
        notes = self.pad.looks | known  # what the clues show outright overrules the player

        def keys(width: int, airy: bool) -> d.Block:
            if self.board.has_scratchpad:
                return d.stacked(self.entry.keys({}, width, airy), self.pad.draw(notes, width))
            return self.entry.keys(known, width, airy)

        board = self.board(
            scene.position,
            [] if scene.is_over else self.entry.tiles(waiting, focused=not self.pad.tabbed),
            notes=notes,
            picture=self.shell.preferences.get("picture", ""),
            lost=scene.status == "lost",
            pattern=scene.pattern,
            secret=scene.secret,
        )
        return board.draw(scene.result if scene.is_over else keys, width, height)

    def commands(self) -> list[Command]:
        shell, game, leave = (
            self.shell,
            self.saved.game,
            Command("escape", say("Leave"), self._leave),
        )
        if self.scene.is_over:
            return [
                Command("enter", say("Play again"), self.next_round or shell.back, self.next_round),
                Command("1", review_title(game), lambda: shell.open(ReviewPage(shell, game))),
                Command("2", Share.title, lambda: shell.open(Share(shell, self.saved.share_text))),
                leave,
            ]
        return [
            Command("1", say("Hint"), self._hint),
            Command("2", say("Meaning"), self._meaning, self.scene.meaning_hint),
            Command("3", say("Prove"), self._prove, self.board.has_scratchpad),
            Command("tab", self.tab_switches.tab_label, self._tab, self.tab_switches.tab_label),
            Command("9", say("Help"), self._help),
            Command(_GIVE_UP, say("Really?") if self.confirming else say("Give up"), self._give_up),
            leave,
        ]

    def prompt(self) -> str:
        if self.scene.is_over:
            return say("There is a new puzzle every day!") if self.saved.daily else ""
        return self.pad.prompt if self.pad.tabbed else self.entry.prompt

    def press(self, key: str) -> None:
        if self.confirming and key != _GIVE_UP:
            self.confirming = False
            self.tell()
            if key == "escape":
                return
        super().press(_ALIASES.get(key, key))

    def on_key(self, key: str) -> None:
        if not (self.scene.is_over or self.pad.take(key)):
            self.entry.take(key)

    def paste(self, text: str) -> None:
        if text and not self.scene.is_over:
            self.pad.tabbed = False
            self.entry.write(text)

    def _guess(self, text: str) -> None:
        self.pad.tabbed = False
        self._move(text, partial(self.shell.player.guess, self.saved, text))

    def _give_up(self) -> None:
        self.confirming = not self.confirming
        if self.confirming:
            warning = say("Press 0 again to give up and see the word. It counts as a loss.")
            self.tell(warning, d.NEAR)
        else:
            self._move("", partial(self.shell.player.give_up, self.saved))

    def _move(self, text: str, move: Action) -> None:
        """Make and save a move off the UI thread. One typed after the last one is dropped."""
        counted, trouble = False, ""

        def play() -> Scene | None:
            nonlocal counted, trouble
            if self.saved.game.is_over:
                return None
            try:
                move()
                counted = True
                if self.on_move:
                    self.on_move(self.saved.game)
            except WordsleuthError as error:
                trouble = str(error)
            except OSError as error:
                about = {
                    "file": error.filename or say("the record"),
                    "why": error.strerror or error,
                }
                trouble = say("Cannot write {file}: {why}.", **about)
            return Scene.of(self.saved, self.shell.player)

        def show(scene: Scene | None) -> None:
            self.waiting.popleft()
            if scene:
                self._show(scene)
                self.tell(trouble or self._last_clue(), d.BAD if trouble else d.PLAIN)
                if not (counted or self.waiting):
                    self.entry.refused(text)

        self.waiting.append(text)
        self.shell.run(play, show, say("Thinking"))

    def _last_clue(self) -> str:
        if self.scene.is_over:
            return ""
        position = self.scene.position
        if self.rules.cost(*position.turns[-1]):
            return say("{clue}.", clue=last_clue(position))
        return say("Yes! {clue}.", clue=last_clue(position))

    def _show(self, scene: Scene) -> None:
        self.scene = scene
        self.title, self.status, self.warning = scene.title, scene.allowance, scene.problem

    def _tab(self) -> None:
        self.tab_switches.tabbed = not self.tab_switches.tabbed
        self.tell()

    def _leave(self) -> None:
        if self.tab_switches.tabbed and not self.scene.is_over:
            self._tab()
        else:
            self.shell.replace_from(1)

    def _hint(self) -> None:
        def work() -> str:
            game = self.saved.game
            asked_before = self._hints[game.position]
            self._hints[game.position] += 1
            return "" if game.is_over else advice(game, asked_before, self.shell.worker.notice)

        self.shell.run(work, partial(self.tell, style=d.ACCENT), say("Looking for a good guess"))

    def _meaning(self) -> None:
        self.tell(say("Meaning: {meaning}", meaning=self.scene.meaning_hint), d.ACCENT)

    def _prove(self) -> None:
        def show(found: Deductions) -> None:
            self.pad.fill(found.from_clues)
            self.tell(deduced(found, self.rules), d.ACCENT)

        game = self.saved.game
        self.shell.run(lambda: deductions(game.position, game.pools), show, say("Reasoning"))

    def _help(self) -> None:
        self.shell.open(how_to_play(self.shell, self.rules, self.saved.game.host.name))


def start(
    shell: Shell,
    make: Callable[[], Game],
    show: Callable[[Play], None],
    again: Callable[[], Game] | None = None,
    on_move: Callable[[Game], None] | None = None,
) -> None:
    """Make and save a game off the UI thread, then `show` its page."""

    def page() -> Play:
        return Play(shell, shell.player.start(make()), again, on_move)

    shell.run(page, show, say("Choosing a word"), hold=True)
