"""The page on which the computer guesses a person's word."""

from functools import partial
from typing import NamedTuple

from wordsleuth._games import summary
from wordsleuth._games.computer_guesses import ComputerGuesses, pools_to_search, read_opening
from wordsleuth._players.guessers import BestGuesser
from wordsleuth._rules.base import Position, Rules
from wordsleuth._solver.corrections import Correction
from wordsleuth._text import say, say_n, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.board import BOARDS
from wordsleuth._tui.boards.clues import CLUE_ENTRIES
from wordsleuth._tui.shell.page import Command, Page, Shell
from wordsleuth._tui.shell.plain_pages import Item, Menu, Question
from wordsleuth._tui.shell.worker import Action
from wordsleuth._words.sources import WordSource

_MOST_CORRECTIONS, _FEW = 9, 6
_USUAL_LENGTHS = range(2, 16)


def ask_length(shell: Shell, rules: Rules, source: WordSource) -> None:
    """Ask how long the person's word is, then open the game."""

    def start(text: str) -> Stump:
        position = read_opening(rules, text.strip() or str(rules.default_length or ""))
        pools = pools_to_search(position, source)
        return Stump(shell, page.title, ComputerGuesses(position, pools, BestGuesser(pools)))

    def take(text: str) -> None:
        page.text = ""
        shell.run(partial(start, text), shell.open, say("Thinking"), hold=True)

    question = say("Think of a word, and keep it to yourself. How many letters does it have?")
    page = Question(shell, say("{game}: I guess", game=rules.title), question, take)
    numbers = [d.button(f"{n:2}", f"answer:{n}") for n in _USUAL_LENGTHS if n in rules.lengths]
    page.buttons = partial(d.flowed, numbers)
    page.tip = (
        say("Type a number, or just press Enter for {n}.", n=rules.default_length)
        if rules.default_length
        else say("Type a number. For a phrase, type its blanks, like ___ _____")
    )
    shell.open(page)


class _Thoughts(NamedTuple):
    """What the computer has in mind, copied once it has finished thinking."""

    position: Position
    guess: str | None
    word: str | None
    candidates: str
    is_beaten: bool

    @classmethod
    def of(cls, game: ComputerGuesses) -> "_Thoughts":
        words = game.suspects.words
        fit = (
            summary.fitting(len(words)) if len(words) > _FEW else summary.fitting_words(words, _FEW)
        )
        candidates = sentences(game.doubt, words and fit)
        return cls(game.position, game.guess, game.word, candidates, game.is_beaten)


class Stump(Page):
    """The computer asks, the person answers, and any answer can be taken back or put right."""

    scrolls = True

    def __init__(self, shell: Shell, title: str, game: ComputerGuesses) -> None:
        """Take a game, whose first guess this works out: so leave it to a task."""
        super().__init__(shell)
        self.title, self.game, self.rules = title, game, game.position.rules
        self._show(_Thoughts.of(game))

    def draw(self, width: int, height: int) -> d.Block:
        board = BOARDS[self.rules.board](
            self.thoughts.position,
            self.entry.tiles() if self.entry else [],
            self.entry.cursor if self.entry else None,
            picture=self.shell.preferences.get("picture", ""),
            lost=self.thoughts.is_beaten,
        )
        return board.draw(self._panel, width, height)

    def commands(self) -> list[Command]:
        if entry := self.entry:
            own = Command(entry.key, entry.key_label, partial(self.on_key, entry.key))
            commands = [Command("enter", entry.answer_label(), self._answer, entry.text()), own]
        elif self.thoughts.word:
            commands = [Command("enter", say("Play again"), self.shell.back)]
        else:
            commands = [Command("enter", say("Find the mistake"), self._find_mistake)]
        turns = self.thoughts.position.turns
        return [
            *commands,
            Command("ctrl+z", say("Undo"), partial(self._think, self.game.undo), turns),
            Command("tab", say("Fix"), self._find_mistake, turns and entry),
            Command("escape", say("Leave"), partial(self.shell.replace_from, 1)),
        ]

    def prompt(self) -> str:
        return self.entry.instructions or self.rules.clue_help if self.entry else ""

    def on_key(self, key: str) -> None:
        if self.entry:
            self.tell()
            if self.entry.take(key):
                self._answer()

    def paste(self, text: str) -> None:
        if self.entry:
            self._think(partial(self.game.answer, text))

    def _answer(self) -> None:
        if self.entry:
            self.paste(self.entry.text())

    def _think(self, change: Action) -> None:
        def work() -> _Thoughts:
            change()
            return _Thoughts.of(self.game)

        self.shell.run(work, self._show, say("Thinking"), hold=True)

    def _show(self, thoughts: _Thoughts) -> None:
        self.thoughts, position, guess = thoughts, thoughts.position, thoughts.guess
        self.entry = CLUE_ENTRIES[self.rules.clue_entry](position, guess) if guess else None
        self.status = "" if thoughts.word else self.rules.unit.i_have(position.left)
        self.tell()

    def _panel(self, width: int, airy: bool) -> d.Block:
        thoughts, beaten = self.thoughts, self.thoughts.is_beaten
        said = partial(d.paragraph, width=width, most=4)
        if thoughts.word:
            word = self.rules.alphabet.upper(thoughts.word)
            result = summary.computer_result(thoughts.position)
            verdict = f"★ {result} ★" if beaten else sentences(say("I win!"), result)
            parts = [said(say("Your word is {word}!", word=word), style=d.NEAR)]
            parts.append(said(verdict, style=d.GOOD if beaten else d.ACCENT))
        elif self.entry:
            lament = say("You win! But let me keep trying.")
            parts = [said(f"★ {lament} ★", style=d.GOOD) if beaten else []]
            parts.append(said(self.rules.question(self.entry.shown), style=d.NEAR))
            parts += [self.entry.buttons(width), said(thoughts.candidates, style=d.QUIET)]
        else:
            parts = [said(thoughts.candidates, style=d.NEAR)]
            parts.append(said(say("Either you have stumped me, or an answer was wrong.")))
        return d.stacked(*parts, gap=int(airy))

    def _find_mistake(self) -> None:
        def show(found: list[Correction]) -> None:
            if found:
                self.shell.open(_Corrections(self.shell, found[:_MOST_CORRECTIONS], self))
            else:
                advice = say("I cannot tell which answer to change. Undo takes back the last.")
                self.tell(advice, d.NEAR)

        self.shell.run(self.game.corrections, show, say("Checking your answers"), hold=True)

    def correct(self, correction: Correction) -> None:
        """Come back from the list of corrections, and make one."""
        self.shell.back()
        self._think(partial(self.game.correct, correction.turn, correction.clue))


class _Corrections(Menu):
    """The answers that could be wrong. Long clues would hide the words, so those come first."""

    def __init__(self, shell: Shell, found: list[Correction], stump: Stump) -> None:
        upper, items = stump.rules.alphabet.upper, []
        for fix in found:
            about = {"guess": upper(fix.guess), "clue": fix.should_be, "given": fix.given}
            change = say("{guess}: {clue}, not {given}", **about)
            if more := fix.also_wrong:
                change += " " + say_n("(and {n} more fix)", "(and {n} more fixes)", more)
            items.append(
                Item(summary.sample(fix.candidates, 2), change, partial(stump.correct, fix))
            )
        super().__init__(shell, say("Which answer was wrong?"), items)
        self.tip = say("Pick the line that has your word. The likeliest slip is first.")
