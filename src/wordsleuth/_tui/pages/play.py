"""The page on which a person guesses, and on which the game's result then shows."""

from collections import Counter, deque
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import NamedTuple

from wordsleuth._errors import WordsleuthError
from wordsleuth._games.game import Game
from wordsleuth._games.hints import advice
from wordsleuth._games.summary import last_clue
from wordsleuth._players.diabolical import warm_up
from wordsleuth._rules.base import Position
from wordsleuth._service.saved import SavedGame
from wordsleuth._solver.deductions import Deductions, deductions
from wordsleuth._text import count
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards import board as boards
from wordsleuth._tui.boards.scratchpad import Scratchpad
from wordsleuth._tui.boards.tiles import Tile, keyboard
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.pages import explanations
from wordsleuth._tui.pages.result import Share, result_panel
from wordsleuth._tui.pages.review import ReviewPage
from wordsleuth._tui.pages.scene import Scene
from wordsleuth._tui.shell.page import Command, Page, Paragraphs, one_line, text_field
from wordsleuth._tui.shell.stack import Action, Shell
from wordsleuth._words.alphabet import is_letter

_GIVE_UP = "0"
_ALIASES = {"?": "1", "f1": "9", "delete": "backspace"}


class _Answer(NamedTuple):
    scene: Scene
    counted: bool
    trouble: str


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
        self.saved, self.on_move = saved, on_move
        self.next_round: Action | None = again and partial(
            start, shell, again, again, on_move, shell.replace
        )
        self.rules, self.host = saved.game.rules, saved.game.host.name
        self.picture = shell.preferences.get("picture", "")
        self.pad = Scratchpad(shell, saved)
        self.has_pad = self.rules.board == "text"
        self.draft = ""
        self.draft_was_refused = False
        """Backspace mends such a draft and a letter starts afresh, however late the refusal."""
        self.tabbed = False
        """Whether letters go to the whole word in Hangman, or to the scratchpad in Jotto."""
        self.confirming = False
        self._hints: Counter[Position] = Counter()
        self.waiting: deque[str] = deque()
        self._show(Scene.of(saved, shell.player))

    @property
    def is_over(self) -> bool:
        """Whether the result is showing."""
        return self.scene.status != "playing"

    def enter(self) -> None:
        if not self.is_over:
            self.shell.run(self._get_ready, lambda _: None, "Getting ready")

    def _get_ready(self) -> None:
        """Wait for the host, which may have to compile, unless the player leaves the game."""
        given = self.saved.game.host, self.scene.position, self.shell.notice
        (thread := Thread(target=warm_up, args=given, daemon=True)).start()
        while thread.is_alive() and self in self.shell.pages:
            thread.join(0.1)

    def draw(self, width: int, height: int) -> Block:
        scene = self.scene
        if scene.pattern is not None:
            active = boards.word_tiles(scene.position, scene.pattern, scene.secret)
        else:
            active = [] if self.is_over else self._typed_row()
        lost = scene.status == "lost"
        board = boards.Board(scene.position, active, None, self.pad.looks, self.picture, lost)
        panel = partial(result_panel, scene) if self.is_over else self._keys
        return boards.draw_board(board, panel, width, height)

    def commands(self) -> list[Command]:
        leave = Command("escape", "Leave", self._leave)
        if self.is_over:
            review = "Review" if self.saved.game.host.secret else "How it dodged"
            return [
                *([Command("enter", "Play again", self.next_round)] if self.next_round else []),
                Command("1", review, lambda: self.shell.open(ReviewPage(self.shell, self.saved))),
                Command("2", "Share", lambda: self.shell.open(Share(self.shell, self.scene.share))),
                leave,
            ]
        commands = [Command("1", "Hint", self._hint)]
        commands += [Command("2", "Meaning", self._meaning)] * bool(self.scene.meaning_hint)
        if self.has_pad:
            commands.append(Command("3", "Prove", self._prove))
            commands.append(Command("tab", "Guess" if self.tabbed else "Mark", self._tab))
        elif self.rules.guesses_letters:
            commands.append(
                Command("tab", "One letter" if self.tabbed else "Whole word", self._tab)
            )
        give_up = Command(_GIVE_UP, "Really?" if self.confirming else "Give up", self._give_up)
        return [*commands, Command("9", "Help", self._help), give_up, leave]

    def prompt(self) -> str:
        if self.is_over:
            return "There is a new puzzle every day!" * bool(self.saved.daily)
        if self.rules.guesses_letters:
            return "Type the whole word, then Enter." if self.tabbed else "Press or click a letter."
        if self.tabbed:
            return "Press a letter once to mark it out, twice to mark it in."
        return f"Type a word of {count(self.scene.position.length, 'letter')}, then press Enter."

    def press(self, key: str) -> None:
        if self.confirming and key != _GIVE_UP:
            self.confirming = False
            self.say()
            if key == "escape":
                return
        super().press(_ALIASES.get(key, key))

    def on_key(self, key: str) -> None:
        if self.is_over:
            return
        letter = self.rules.alphabet.fold(key.removeprefix("note:"))
        if self.has_pad and (key.startswith("note:") or (self.tabbed and len(key) == 1)):
            self.pad.cycle(letter)
        elif self.rules.guesses_letters and not self.tabbed:
            if len(key) == 1 and letter.strip():
                self._guess(key)
        elif key == "enter":
            self._submit()
        elif key in ("backspace", "ctrl+u"):
            self.draft = self.draft[:-1] if key == "backspace" else ""
            self.draft_was_refused = False
        elif len(key) == 1:
            self._type(key)

    def paste(self, text: str) -> None:
        if self.is_over or not (text := one_line(text)):
            return
        if (
            self.rules.guesses_letters
            and not self.tabbed
            and len(self.rules.alphabet.fold(text)) < 2
        ):
            self._guess(text)
        else:  # a pasted word must not cost a life for each of its letters
            self.tabbed = self.rules.guesses_letters
            self._type(text)

    def _type(self, text: str) -> None:
        typed = self.rules.alphabet.fold(("" if self.draft_was_refused else self.draft) + text)
        usable = "".join(c for c in typed if is_letter(c) or c in self.rules.separators)
        self.draft, self.draft_was_refused = usable[: self.scene.position.length], False
        if len(text) > 1 and len(usable) > len(self.draft):
            self.say(f"That was too long: only its first {len(self.draft)} letters fit.", d.BAD)

    def _submit(self) -> None:
        length = self.scene.position.length
        if self.rules.guesses_letters or len(self.draft) == length:
            draft, self.draft, self.tabbed = self.draft, "", False
            if draft:
                self._guess(draft)
        else:
            self.say(f"The word has {count(length, 'letter')}: keep typing.", d.NEAR)

    def _guess(self, text: str) -> None:
        self._move(text, partial(self.shell.player.guess, self.saved, text))

    def _give_up(self) -> None:
        self.confirming = not self.confirming
        if self.confirming:
            self.say("Press 0 again to give up and see the word. It counts as a loss.", d.NEAR)
        else:
            self._move("", partial(self.shell.player.give_up, self.saved))

    def _move(self, text: str, move: Callable[[], None]) -> None:
        self.waiting.append(text)
        self.shell.run(partial(self._play, move), self._answered, "Thinking")

    def _play(self, move: Callable[[], None]) -> _Answer | None:
        """Make and save a move, off the UI thread. One typed after the last one is dropped."""
        if self.saved.game.is_over:
            return None
        counted, trouble = False, ""
        try:
            move()
            counted = True
            if self.on_move:
                self.on_move(self.saved.game)
        except WordsleuthError as error:
            trouble = str(error)
        except OSError as error:
            trouble = f"Cannot write {error.filename or 'the record'}: {error.strerror or error}."
        return _Answer(Scene.of(self.saved, self.shell.player), counted, trouble)

    def _answered(self, answer: _Answer | None) -> None:
        text = self.waiting.popleft()
        if answer is None:
            return
        self._show(answer.scene)
        if answer.trouble:
            self.say(answer.trouble, d.BAD)
        elif self.is_over:
            self.say()
        else:
            position = self.scene.position
            is_hit = self.rules.guesses_letters and position.turns[-1].clue
            self.say(f"{'Yes! ' if is_hit else ''}{last_clue(position)}.")
        if not (answer.counted or self.rules.guesses_letters or self.draft or self.waiting):
            self.draft, self.draft_was_refused = text, True

    def _show(self, scene: Scene) -> None:
        self.scene = scene
        self.pad.known = self.rules.known_letters(scene.position)
        self.title, self.status, self.warning = scene.title, scene.allowance, scene.problem

    def _typed_row(self) -> list[Tile]:
        text = self.draft or next(iter(self.waiting), "")
        mark = "missed" if self.draft_was_refused and self.draft else "typed"
        row = [Tile(letter, mark) for letter in self.rules.alphabet.upper(text)]
        row += [Tile("", "empty" if self.tabbed else "cursor")]
        return (row + [Tile("", "empty")] * self.scene.position.length)[
            : self.scene.position.length
        ]

    def _keys(self, width: int, airy: bool) -> Block:
        rules, whole_word = self.rules, self.rules.guesses_letters and self.tabbed
        marks = {} if self.has_pad else rules.known_letters(self.scene.position)
        typing = whole_word or not rules.guesses_letters
        separators = [
            c for c in rules.separators if whole_word and c in self.scene.position.opening
        ]
        keys = keyboard(
            rules.alphabet,
            marks,
            width,
            airy=airy and not whole_word,
            typing=typing,
            more=separators,
        )
        if whole_word:
            return d.stacked(text_field(rules.alphabet.upper(self.draft), width), keys, gap=0)
        return d.stacked(keys, self.pad.draw(width, self.tabbed)) if self.has_pad else keys

    def _tab(self) -> None:
        self.tabbed = not self.tabbed
        self.say()

    def _leave(self) -> None:
        if self.tabbed and not self.is_over:
            self._tab()
        else:
            self.shell.replace_from(1)

    def _hint(self) -> None:
        def work() -> str:
            game = self.saved.game
            asked_before = self._hints[game.position]
            self._hints[game.position] += 1
            return "" if game.is_over else advice(game, asked_before, self.shell.notice)

        self.shell.run(work, lambda text: self.say(text, d.ACCENT), "Looking for a good guess")

    def _meaning(self) -> None:
        self.say(f"Meaning: {self.scene.meaning_hint}", d.ACCENT)

    def _prove(self) -> None:
        def show(found: Deductions) -> None:
            self.pad.fill(found.from_clues)
            self.say(explanations.deductions_text(found, self.rules), d.ACCENT)

        game = self.saved.game
        self.shell.run(lambda: deductions(game.position, game.pools), show, "Reasoning")

    def _help(self) -> None:
        paragraphs = explanations.how_to_play(self.rules, self.host)
        self.shell.open(Paragraphs(self.shell, f"How to play {self.rules.title}", paragraphs))


def start(
    shell: Shell,
    make: Callable[[], Game],
    again: Callable[[], Game] | None = None,
    on_move: Callable[[Game], None] | None = None,
    show: Callable[[Play], None] | None = None,
) -> None:
    """Make and save a game off the UI thread, then `show` its page."""

    def page() -> Play:
        return Play(shell, shell.player.start(make()), again, on_move)

    shell.run(page, show or shell.open, "Choosing a word", hold=True)
