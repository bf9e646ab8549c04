"""The page on which the computer guesses a person's word."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rich.style import Style

from wordsleuth._games.computer_guesses import ComputerGuesses, pools_to_search, read_opening
from wordsleuth._games.summary import fitting, sample
from wordsleuth._players.guessers import BestGuesser
from wordsleuth._rules.base import Position, Rules
from wordsleuth._solver.corrections import Correction
from wordsleuth._text import count
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards import board as boards
from wordsleuth._tui.boards.clues import clue_entry
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.shell.page import Command, Item, Menu, Page, Question, one_line
from wordsleuth._tui.shell.stack import Shell
from wordsleuth._words.sources import WordSource

_MOST_CORRECTIONS = 9
_FEW = 6
_USUAL_LENGTHS = range(2, 16)


def ask_length(shell: Shell, rules: Rules, source: WordSource) -> None:
    """Ask how long the person's word is, then open the game."""

    def start(text: str) -> Stump:
        position = read_opening(rules, text.strip() or str(rules.default_length or ""))
        pools = pools_to_search(position, source)
        return Stump(shell, ComputerGuesses(position, pools, BestGuesser(pools)))

    def take(text: str) -> None:
        page.text = ""
        shell.run(partial(start, text), shell.open, "Thinking", hold=True)

    question = "Think of a word, and keep it to yourself. How many letters does it have?"
    page = Question(shell, f"{rules.title}: I guess", question, take)
    numbers = [d.button(f"{n:2}", f"answer:{n}") for n in _USUAL_LENGTHS if n in rules.lengths]
    page.buttons = partial(d.flowed, numbers)
    page.tip = (
        f"Type a number, or just press Enter for {rules.default_length}."
        if rules.default_length
        else "Type a number. For a phrase, type its blanks, like ___ _____"
    )
    shell.open(page)


@dataclass(frozen=True)
class _Thoughts:
    """What the computer has in mind, copied once it has finished thinking."""

    position: Position
    guess: str | None
    word: str | None
    suspects: str
    is_beaten: bool

    @classmethod
    def of(cls, sleuth: ComputerGuesses) -> "_Thoughts":
        words = sleuth.suspects.words
        named = f": {sample(words, _FEW)}" * (len(words) <= _FEW)
        suspects = f"{sleuth.doubt} {fitting(len(words))[:-1]}{named}." if words else sleuth.doubt
        return cls(sleuth.position, sleuth.guess, sleuth.word, suspects.strip(), sleuth.is_beaten)


class Stump(Page):
    """The computer asks, the person answers, and any answer can be taken back or put right."""

    scrolls = True

    def __init__(self, shell: Shell, sleuth: ComputerGuesses) -> None:
        """Take a game, whose first guess this works out: so leave it to a job."""
        super().__init__(shell)
        self.sleuth, self.rules = sleuth, sleuth.position.rules
        self.title = f"{self.rules.title}: I guess"
        self.picture = shell.preferences.get("picture", "")
        self._show(_Thoughts.of(sleuth))

    def draw(self, width: int, height: int) -> Block:
        position, entry = self.thoughts.position, self.entry
        pattern = self.rules.pattern(position)
        row = entry.tiles() if entry else boards.word_tiles(position, pattern) if pattern else []
        cursor = entry.cursor if entry else None
        board = boards.Board(
            position, row, cursor, picture=self.picture, lost=self.thoughts.is_beaten
        )
        return boards.draw_board(board, self._panel, width, height)

    def commands(self) -> list[Command]:
        if self.entry:
            label = self.entry.answer_label
            commands = [Command("enter", label, self._answer)] * bool(label)
            commands += [Command(k, name, partial(self.on_key, k)) for k, name in self.entry.keys]
        elif self.thoughts.word:
            commands = [Command("enter", "Play again", self.shell.back)]
        else:
            commands = [Command("enter", "Find the mistake", self._find_mistake)]
        if self.thoughts.position.turns:
            commands.append(Command("ctrl+z", "Undo", partial(self._think, self.sleuth.undo)))
            commands += [Command("tab", "Fix", self._find_mistake)] * bool(self.entry)
        return [*commands, Command("escape", "Leave", partial(self.shell.replace_from, 1))]

    def prompt(self) -> str:
        return self.entry.instructions if self.entry else ""

    def on_key(self, key: str) -> None:
        if self.entry:
            self.say()
            if self.entry.take(key):
                self._answer()

    def paste(self, text: str) -> None:
        if self.entry:
            self._think(partial(self.sleuth.answer, one_line(text)))

    def _answer(self) -> None:
        if self.entry and self.entry.text:
            self._think(partial(self.sleuth.answer, self.entry.text))

    def _think(self, change: Callable[[], None]) -> None:
        def work() -> _Thoughts:
            change()
            return _Thoughts.of(self.sleuth)

        self.shell.run(work, self._show, "Thinking", hold=True)

    def _show(self, thoughts: _Thoughts) -> None:
        self.thoughts, position = thoughts, thoughts.position
        self.entry = clue_entry(position, thoughts.guess) if thoughts.guess else None
        self.status = f"I have {count(position.left, *self.rules.limit_name)} left"
        self.say()

    def _panel(self, width: int, airy: bool) -> Block:
        def say(text: str, style: Style = d.PLAIN) -> Block:
            return d.centred(d.wrapped(d.line(text, style), width, most=4))

        thoughts, rules, beaten = self.thoughts, self.rules, self.thoughts.is_beaten
        if thoughts.word:
            cost = count(thoughts.position.cost, *rules.cost_name)
            verdict = f"★ You win! I needed {cost}. ★" if beaten else f"I win, with {cost}!"
            parts = [say(f"Your word is {rules.alphabet.upper(thoughts.word)}!", d.NEAR)]
            parts.append(say(verdict, d.GOOD if beaten else d.ACCENT))
        elif self.entry:
            lament = "★ You win! But let me keep trying. ★"
            parts = [say(lament, d.GOOD) if beaten else [], say(self.entry.question, d.NEAR)]
            parts += [self.entry.buttons(width), say(thoughts.suspects, d.QUIET)]
        else:
            parts = [say(thoughts.suspects, d.NEAR)]
            parts.append(say("Either you have stumped me, or an answer was wrong."))
        return d.stacked(*parts, gap=int(airy))

    def _find_mistake(self) -> None:
        def fix(correction: Correction) -> None:
            self.shell.back()
            self._think(partial(self.sleuth.correct, correction.turn, correction.clue))

        def item(c: Correction) -> Item:
            label = f"{self.rules.alphabet.upper(c.guess)}: {c.should_be}, not {c.given}"
            further = f", with {count(c.also_wrong, 'more fix', 'more fixes')}" * bool(c.also_wrong)
            return Item(label, f"for {sample(c.candidates, 2)}{further}", partial(fix, c))

        def show(found: list[Correction]) -> None:
            if not found:
                self.say("I cannot tell which answer to change. Undo takes back the last.", d.NEAR)
                return
            menu = Menu(
                self.shell, "Which answer was wrong?", [*map(item, found[:_MOST_CORRECTIONS])]
            )
            menu.tip = "Pick the line that has your word. The likeliest slip is first."
            self.shell.open(menu)

        self.shell.run(self.sleuth.corrections, show, "Checking your answers", hold=True)
