"""Jotto's notes: letters that the player has marked in or out."""

from rich.text import Text

from wordsleuth.solver.deductions import Letters
from wordsleuth.tui import drawing as d
from wordsleuth.tui.drawing import Block
from wordsleuth.tui.shell import Shell
from wordsleuth.tui.tiles import key_face
from wordsleuth.words.alphabet import Alphabet

_MARKS = ("present", "absent")
_WIDEST = 39


class Scratchpad:
    """The marks of one game, which come back when the game is continued."""

    def __init__(self, shell: Shell, game_id: str, alphabet: Alphabet) -> None:
        self.shell, self.group, self.alphabet = shell, f"notes {game_id}", alphabet
        stored = shell.preferences.get(self.group)
        self.marks = {letter: mark for letter, mark in stored.items() if mark in _MARKS}

    def cycle(self, letter: str) -> None:
        """Mark a letter in; if it is in, out; if it is out, not at all."""
        if len(letter) == 1 and letter in self.alphabet.letters:
            was = self.marks.pop(letter, None)
            if was != "absent":
                self.marks[letter] = "absent" if was else "present"
            self.shell.remember(self.group, self.marks)

    def fill(self, proved: Letters) -> None:
        """Mark the letters that are certain."""
        self.marks |= dict.fromkeys(proved.present, "present")
        self.marks |= dict.fromkeys(proved.absent, "absent")
        self.shell.remember(self.group, self.marks)

    def draw(self, width: int, focused: bool) -> Block:
        """Return the alphabet in a frame, each letter with its mark."""
        letters = [
            key_face(letter, self.alphabet, self.marks.get(letter), f"note:{letter}", flat=True)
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
            border(top, " Notes "),
            *(Text.assemble((side, edge), d.padded(row, inside), (side, edge)) for row in rows),
            border(bottom, " once: in · twice: out "),
        ]
