"""A result without spoilers, copied to the clipboard and shown too."""

from wordsleuth._text import Message, say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.shell.page import Command, Shell
from wordsleuth._tui.shell.plain_pages import Paragraphs


class Share(Paragraphs):
    """Not every terminal has a clipboard, so the text can also be selected."""

    title = Message("Share")

    def __init__(self, shell: Shell, text: str) -> None:
        super().__init__(shell, self.title, [d.line(line) for line in text.split("\n")])
        self.text = text

    def enter(self) -> None:
        self.shell.copy(self.text)
        copied = say(
            "Copied! Paste it to a friend: it gives nothing away. If pasting does not work in "
            "this terminal, hold Shift and select it with the mouse."
        )
        self.tell(copied)

    def commands(self) -> list[Command]:
        return [Command("enter", say("Copy again"), self.enter), *super().commands()]
