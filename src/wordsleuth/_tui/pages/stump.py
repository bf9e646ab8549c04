"""The page on which the computer guesses a person's word."""

import copy
from collections.abc import Callable
from functools import partial

from wordsleuth._errors import InputError
from wordsleuth._games.computer_guesses import ComputerGuesses, pools_to_search, read_opening
from wordsleuth._games.summary import computer_result, fitting, fitting_words, rarer_words, sample
from wordsleuth._players.guessers import BestGuesser
from wordsleuth._rules.base import Rules
from wordsleuth._rules.refusals import Clash
from wordsleuth._solver.corrections import Correction
from wordsleuth._text import say, say_n, sentences
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.board import BOARDS
from wordsleuth._tui.boards.clues import CLUE_ENTRIES
from wordsleuth._tui.shell.page import Command, Page, Shell
from wordsleuth._tui.shell.plain_pages import Item, Menu, Question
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


class Stump(Page):
    """The computer asks, the person answers, and any answer can be taken back or put right."""

    scrolls = True

    def __init__(self, shell: Shell, title: str, game: ComputerGuesses) -> None:
        """Take a game, whose first guess this works out: so leave it to a task."""
        super().__init__(shell)
        self.title, self.rules = title, game.position.rules
        self._show(game)

    def draw(self, width: int, height: int) -> d.Block:
        board = BOARDS[self.rules.board](self.game.position, lost=self.game.is_beaten)
        board.picture = self.shell.preferences.get("picture", "")
        if self.entry:
            board.active, board.cursor = self.entry.tiles(), self.entry.cursor
        return board.draw(self._panel, width, height)

    def commands(self) -> list[Command]:
        if entry := self.entry:
            own = Command(entry.key, entry.key_label, partial(self.on_key, entry.key))
            answer = partial(self.paste, entry.text())
            commands = [Command("enter", entry.answer_label(), answer, entry.text()), own]
        elif self.game.word:
            commands = [Command("enter", say("Play again"), self.shell.back)]
        else:
            commands = [Command("enter", say("Find the mistake"), self._find_mistake)]
        turns = self.game.position.turns
        return [
            *commands,
            Command("ctrl+z", say("Undo"), partial(self._think, ComputerGuesses.undo), turns),
            Command("tab", say("Fix"), self._find_mistake, turns and entry),
            Command("escape", say("Leave"), self.shell.go_home),
        ]

    def prompt(self) -> str:
        return self.entry.instructions or self.rules.clue_help if self.entry else ""

    def on_key(self, key: str) -> None:
        if self.entry:
            self.tell()
            if self.entry.take(key):
                self.paste(self.entry.text())

    def paste(self, text: str) -> None:
        if not self.entry:
            return
        try:
            self.rules.read_clue(self.game.position, self.entry.guess, text)
        except Clash as clash:
            found, offer = (
                partial(self.game.corrections_for, clash),
                partial(self._offer, why=str(clash)),
            )
            self.shell.run(found, offer, say("Checking your answers"), hold=True)
        except InputError as error:
            self.tell(str(error), d.BAD)
        else:
            self._think(lambda game: game.answer(text))

    def _think(self, change: Callable[[ComputerGuesses], None]) -> None:
        """Change a copy of the game, so that the page can be drawn while the computer thinks."""

        def work() -> ComputerGuesses:
            change(game := copy.copy(self.game))
            _ = game.guess  # it is kept once worked out
            return game

        self.shell.run(work, self._show, say("Thinking"), hold=True)

    def _show(self, game: ComputerGuesses) -> None:
        position, guess, words = game.position, game.guess, game.candidates.words
        fit = fitting_words(words, _FEW) if len(words) <= _FEW else fitting(len(words))
        if len(words) <= _FEW and game.others:
            fit = f"{fit}; {rarer_words(game.others, _FEW // 2)}"
        self.game, self.candidates = game, sentences(game.doubt, words and fit)
        self.entry = CLUE_ENTRIES[self.rules.clue_entry](position, guess) if guess else None
        self.status = "" if game.word else self.rules.unit.i_have(position.left)
        self.tell()

    def _panel(self, width: int, airy: bool) -> d.Block:
        said, beaten = partial(d.paragraph, width=width, most=4), self.game.is_beaten
        if self.game.word:
            word = self.rules.alphabet.upper(self.game.word)
            result = computer_result(self.game.position)
            verdict = f"★ {result} ★" if beaten else sentences(say("I win!"), result)
            parts = [said(say("Your word is {word}!", word=word), style=d.NEAR)]
            parts.append(said(verdict, style=d.GOOD if beaten else d.ACCENT))
        elif self.entry:
            lament = say("You win! But let me keep trying.")
            parts = [said(f"★ {lament} ★", style=d.GOOD) if beaten else []]
            parts.append(said(self.rules.question(self.entry.shown), style=d.NEAR))
            parts += [self.entry.buttons(width), said(self.candidates, style=d.QUIET)]
        else:
            parts = [said(self.candidates, style=d.NEAR)]
            if not self.game.is_unshown:
                parts.append(said(say("Either you have stumped me, or an answer was wrong.")))
        return d.stacked(*parts, gap=int(airy))

    def _find_mistake(self) -> None:
        self.shell.run(self.game.corrections, self._offer, say("Checking your answers"), hold=True)

    def _offer(self, found: list[Correction], why: str = "") -> None:
        items = [self._item(fix) for fix in found[:_MOST_CORRECTIONS]]
        menu = Menu(self.shell, say("Which answer was wrong?"), items)
        menu.tip = sentences(
            why, say("Pick the line that has your word. The likeliest slip is first.")
        )
        if found:
            self.shell.open(menu)
        else:
            lost = say("I cannot tell which answer to change. Undo takes back the last.")
            self.tell(sentences(why, lost), d.NEAR)

    def _item(self, fix: Correction) -> Item:
        def correct() -> None:
            self.shell.back()
            self._think(lambda game: game.correct(fix.turn, fix.clue))

        guess, more = self.rules.alphabet.upper(fix.guess), fix.also_wrong
        change = say("{guess}: {new}, not {old}", guess=guess, new=fix.should_be, old=fix.given)
        further = say_n("(and {n} more fix)", "(and {n} more fixes)", more) if more else ""
        return Item(sample(fix.candidates, 2), sentences(change, further), correct)
