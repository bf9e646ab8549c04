"""After a game: its result, and the text to share."""

from rich.text import Text

from wordsleuth._tui import drawing as d
from wordsleuth._tui.drawing import Block
from wordsleuth._tui.pages.scene import Scene
from wordsleuth._tui.shell.page import Command, Page
from wordsleuth._tui.shell.stack import Shell


def result_panel(scene: Scene, width: int, airy: bool) -> Block:
    """Return how a game ended, its word and what that means."""
    won = scene.status == "won"
    word = scene.position.rules.alphabet.upper(scene.secret or "")
    verdict = d.line(f"★ {scene.outcome} ★", d.GOOD) if won else d.line(scene.outcome, d.BAD)
    said = Text.assemble(("The word was ", d.QUIET), d.line(word, d.NEAR))
    meanings = [row for text in scene.meanings[: 1 + airy] for row in _bulleted(text, width)]
    head = d.centred(d.wrapped(verdict, width) + d.wrapped(said, width))
    tally = [d.line(scene.tally, d.ACCENT)] * bool(scene.tally)
    return d.stacked(head, meanings, tally, gap=int(airy))


def _bulleted(text: str, width: int) -> Block:
    rows = d.wrapped(d.line(text), width - 2, most=4)
    return [d.line("  " if index else "• ", d.QUIET) + row for index, row in enumerate(rows)]


class Share(Page):
    """A result without spoilers, copied to the clipboard and shown too."""

    title = "Share"
    scrolls = True

    def __init__(self, shell: Shell, text: str) -> None:
        super().__init__(shell)
        self.text = text

    def enter(self) -> None:
        self.shell.copy(self.text)
        self.say(
            "Copied! Paste it to a friend: it gives nothing away. If pasting does not work in "
            "this terminal, hold Shift and select it with the mouse."
        )

    def draw(self, width: int, height: int) -> Block:
        return [row for text in self.text.split("\n") for row in d.wrapped(d.line(text), width)]

    def commands(self) -> list[Command]:
        return [Command("enter", "Copy again", self.enter), *super().commands()]
