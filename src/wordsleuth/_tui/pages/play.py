"""The page on which a person guesses, and on which the game's result then shows."""

from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from threading import Thread

from wordsleuth._errors import GameError, IllegalGuess, OutOfTurn, StoreError
from wordsleuth._games.game import Game
from wordsleuth._games.hints import advice
from wordsleuth._games.summary import deduced, last_clue, meaning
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
from wordsleuth._tui.pages.scene import Scene, Share
from wordsleuth._tui.shell.page import Command, Page, Shell
from wordsleuth._tui.shell.worker import Action

_GIVE_UP = "0"
_ALIASES = {"?": "1", "f1": "9", "delete": "backspace"}


class _Streak:
    """Guesses that are typed ahead. Once a word is refused, those behind it are dropped."""

    is_broken = False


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
        self.title, self.board = saved.title, BOARDS[self.rules.board]
        self.pad = Scratchpad(shell, saved)
        entry = GUESS_ENTRIES[self.rules.guess_kind]
        self.entry = entry(saved.game.position, self._guess, self.tell)
        self.tab_mode = self.pad if self.board.has_scratchpad else self.entry
        self.confirming = False
        self._hints: Counter[Position] = Counter()
        self._streak = _Streak()
        self.waiting: deque[str] = deque()
        self._show(Scene(saved, shell.player))

    def enter(self) -> None:
        if not self.scene.game.is_over:
            self.shell.run(self._get_ready, label=say("Getting ready"))

    def _get_ready(self) -> None:
        """Wait for the host, which may have much to prepare, unless the player leaves the game."""

        def prepare() -> None:
            listing(["", ""])  # loads Babel, which the first answer would otherwise wait for
            with suppress(GameError):  # the first guess will meet it too, and show it
                warm_up(self.saved.game.host, self.scene.game.position, self.shell.notice)

        (thread := Thread(target=copy_context().run, args=[prepare], daemon=True)).start()
        while thread.is_alive() and self in self.shell.pages:
            thread.join(0.1)

    def draw(self, width: int, height: int) -> d.Block:
        game, waiting = self.scene.game, next(iter(self.waiting), "")
        known = self.rules.known_letters(game.position)
        notes = self.pad.looks | known  # what the clues show outright overrules the player

        def keys(width: int, airy: bool) -> d.Block:
            if self.board.has_scratchpad:
                return d.stacked(self.entry.keys({}, width, airy), self.pad.draw(notes, width))
            return self.entry.keys(known, width, airy)

        row = [] if game.is_over else self.entry.tiles(waiting, focused=not self.pad.tabbed)
        board = self.board(game.position, row, notes, game.pattern, self.scene.secret)
        board.picture, board.lost = self.shell.preferences.get("picture", ""), game.status == "lost"
        return board.draw(self.scene.result if game.is_over else keys, width, height)

    def commands(self) -> list[Command]:
        shell, game, hint = self.shell, self.scene.game, self.scene.meaning_hint
        if game.is_over:
            return [
                Command("enter", say("Play again"), self.next_round or shell.back, self.next_round),
                Command("1", review_title(game), lambda: shell.open(ReviewPage(shell, game))),
                Command("2", Share.title, lambda: shell.open(Share(shell, self.saved.share_text))),
                Command("escape", say("Leave"), shell.go_home),
            ]
        tab_label = self.tab_mode.tab_labels[self.tab_mode.tabbed]
        return [
            Command("1", say("Hint"), self._hint),
            Command("2", say("Meaning"), self._meaning, hint),
            Command("3", say("Prove"), self._prove, self.board.has_scratchpad),
            Command("tab", tab_label and say(tab_label), self._tab, tab_label),
            Command("9", say("Help"), lambda: shell.open(how_to_play(shell, game))),
            Command(_GIVE_UP, say("Really?") if self.confirming else say("Give up"), self._give_up),
            Command("escape", say("Leave"), self._tab if self.tab_mode.tabbed else shell.go_home),
        ]

    def prompt(self) -> str:
        if self.scene.game.is_over:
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
        if not (self.scene.game.is_over or self.pad.take(key)):
            self.entry.take(key)

    def paste(self, text: str) -> None:
        if text and not self.scene.game.is_over:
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
        """Make and save a move off the UI thread, then show the game however that went."""

        streak = self._streak

        def play() -> str:
            if streak.is_broken:
                return ""
            try:
                return self._play(move)
            except (IllegalGuess, OutOfTurn):
                # A repeated letter is no reason to stop.
                streak.is_broken = len(text) > 1 or self.rules.guess_kind == "word"
                raise

        def tell(clue: str) -> None:
            if clue or not streak.is_broken:  # the refusal stays on show
                self.tell(clue)

        def show(scene: Scene) -> None:
            self.waiting.popleft()
            if streak.is_broken and streak is self._streak:
                self._streak = _Streak()
                self.entry.refused(text)
            self._show(scene)

        self.waiting.append(text)
        self.shell.run(play, tell, say("Thinking"))
        self.shell.run(partial(Scene, self.saved, self.shell.player), show)

    def _play(self, move: Action) -> str:
        """Return a move's clue in words. One typed after the last move is dropped."""
        if (game := self.saved.game).is_over:
            return ""
        move()
        try:
            if self.on_move:
                self.on_move(game)
        except OSError as error:
            about = {"file": error.filename or say("the record"), "why": error.strerror or error}
            raise StoreError(say("Cannot write {file}: {why}.", **about)) from None
        if game.is_over:
            return ""
        clue, is_free = last_clue(game.position), not self.rules.cost(*game.position.turns[-1])
        return say("Yes! {clue}.", clue=clue) if is_free else say("{clue}.", clue=clue)

    def _show(self, scene: Scene) -> None:
        self.scene, self.status, self.warning = scene, scene.status, scene.problem

    def _tab(self) -> None:
        self.tab_mode.tabbed = not self.tab_mode.tabbed
        self.tell()

    def _hint(self) -> None:
        def work() -> str:
            game = self.saved.game
            asked_before = self._hints[game.position]
            self._hints[game.position] += 1
            self.shell.player.note_help(self.saved)
            return "" if game.is_over else advice(game, asked_before)

        self.shell.run(work, partial(self.tell, style=d.ACCENT), say("Looking for a good guess"))

    def _meaning(self) -> None:
        self.tell(meaning(self.scene.meaning_hint), d.ACCENT)
        self.shell.run(partial(self.shell.player.note_help, self.saved))

    def _prove(self) -> None:
        def show(found: Deductions) -> None:
            self.pad.fill(found.from_clues)
            self.tell(deduced(found, self.rules), d.ACCENT)

        game = self.saved.game
        self.shell.run(lambda: deductions(game.position, game.pools), show, say("Reasoning"))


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
