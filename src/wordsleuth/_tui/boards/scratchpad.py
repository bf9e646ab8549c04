"""The scratchpad of a text board: letters that the player has marked in or out."""

from functools import partial

from rich.text import Text

from wordsleuth._service.saved import NEXT_MARK, SavedGame
from wordsleuth._solver.deductions import Letters
from wordsleuth._text import Message, say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.tiles import key_face
from wordsleuth._tui.shell.page import Shell

_LOOKS = {"in": "present", "out": "absent"}
_WIDEST = 39


class Scratchpad:
    """The marks of one game, which are saved with it."""

    prompt = Message("Press a letter once to mark it out, twice to mark it in.")
    tab_labels = Message("Mark"), Message("Guess")
    tabbed = False
    """Whether typed letters come here."""

    def __init__(self, shell: Shell, saved: SavedGame) -> None:
        self.shell, self.saved, self.alphabet = shell, saved, saved.game.rules.alphabet
        self.marks = dict(saved.marks)

    @property
    def looks(self) -> dict[str, str]:
        """How to draw each letter that has a mark."""
        return {letter: _LOOKS[mark] for letter, mark in self.marks.items() if mark in _LOOKS}

    def take(self, key: str) -> bool:
        """Move a letter on to its next mark, and return whether the key was meant for that."""
        is_mine = key.startswith("note:") or (self.tabbed and len(key) == 1)
        letter = self.alphabet.fold(key.removeprefix("note:"))
        if is_mine and letter in set(self.alphabet.letters):
            self._mark({letter: NEXT_MARK.get(self.marks.get(letter, ""), "")})
        return is_mine

    def fill(self, proved: Letters) -> None:
        """Mark the letters that are certain."""
        self._mark(dict.fromkeys(proved.present, "in") | dict.fromkeys(proved.absent, "out"))

    def _mark(self, marks: dict[str, str]) -> None:
        changed = dict(marks.items() - self.marks.items())
        self.marks |= changed
        self.shell.run(partial(self.shell.player.mark, self.saved, changed))

    def draw(self, looks: dict[str, str], width: int) -> d.Block:
        """Return the alphabet in a frame, each letter with its look."""
        faces = [key_face(c, self.alphabet, looks.get(c), note=True) for c in self.alphabet.letters]
        rows = d.flowed(faces, min(width - 2, _WIDEST), gap=0)
        inside = max(d.width_of(rows), 28)
        top, side, bottom, rule = ("┏┓", "┃", "┗┛", "━") if self.tabbed else ("╭╮", "│", "╰╯", "─")
        edge = d.ACCENT if self.tabbed else d.FAINT

        def border(corners: str, label: str) -> Text:
            text = d.middled(f" {label} ", inside, rule).join(corners)
            return d.stressing(text, label, d.QUIET + d.presses("tab"), edge)

        return [
            border(top, say("Scratchpad")),
            *(Text.assemble((side, edge), d.padded(row, inside), (side, edge)) for row in rows),
            border(bottom, say("once: out · twice: in")),
        ]
