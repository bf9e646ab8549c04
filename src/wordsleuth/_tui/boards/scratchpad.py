"""Jotto's scratchpad: letters that the player has marked in or out."""

from functools import partial

from rich.text import Text

from wordsleuth._service.saved import NEXT_MARK, SavedGame
from wordsleuth._solver.deductions import Letters
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import key_face
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.shell.stack import Shell

_LOOKS = {"in": "present", "out": "absent"}
_WIDEST = 39


class Scratchpad:
    """The marks of one game, which are saved with it."""

    def __init__(self, shell: Shell, saved: SavedGame) -> None:
        self.shell, self.saved, self.alphabet = shell, saved, saved.game.rules.alphabet
        self.marks = dict(saved.marks)
        self.known: dict[str, str] = {}
        """What the clues show outright, which overrules the player's marks."""

    @property
    def looks(self) -> dict[str, str]:
        """How to draw each letter that has a mark."""
        own = {letter: _LOOKS[mark] for letter, mark in self.marks.items() if mark in _LOOKS}
        return own | self.known

    def cycle(self, letter: str) -> None:
        """Move a letter on to its next mark."""
        if len(letter) == 1 and letter in self.alphabet.letters:
            self._mark({letter: NEXT_MARK.get(self.marks.get(letter, ""), "")})

    def fill(self, proved: Letters) -> None:
        """Mark the letters that are certain."""
        self._mark(dict.fromkeys(proved.present, "in") | dict.fromkeys(proved.absent, "out"))

    def _mark(self, marks: dict[str, str]) -> None:
        changed = dict(marks.items() - self.marks.items())
        self.marks |= changed
        self.shell.run(partial(self.shell.player.mark, self.saved, changed), lambda _: None, "")

    def draw(self, width: int, focused: bool) -> Block:
        """Return the alphabet in a frame, each letter with its mark."""
        looks = self.looks
        letters = [
            key_face(letter, self.alphabet, looks.get(letter), f"note:{letter}", flat=True)
            for letter in self.alphabet.letters
        ]
        rows = d.flowed(letters, min(width - 2, _WIDEST), gap=0)
        inside = max(d.width_of(rows), 28)
        top, side, bottom, rule = ("┏┓", "┃", "┗┛", "━") if focused else ("╭╮", "│", "╰╯", "─")
        edge = d.ACCENT if focused else d.FAINT

        def border(corners: str, label: str) -> Text:
            before, _, after = label.center(inside, rule).partition(label)
            name = label, d.QUIET + d.presses("tab")
            return Text.assemble((corners[0] + before, edge), name, (after + corners[1], edge))

        return [
            border(top, " Scratchpad "),
            *(Text.assemble((side, edge), d.padded(row, inside), (side, edge)) for row in rows),
            border(bottom, " once: out · twice: in "),
        ]
