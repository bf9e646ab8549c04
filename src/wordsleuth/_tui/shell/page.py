"""A page, and the shell that holds a stack of them: each is defined in terms of the other."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from rich.style import Style

from wordsleuth._text import say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.shell import preferences
from wordsleuth._tui.shell.worker import Action, Worker

if TYPE_CHECKING:
    from wordsleuth._service.local import LocalPlayer


class Command(NamedTuple):
    """A key that the bar at the bottom shows, and what it or a click on it does."""

    key: str
    label: str
    action: Action
    when: object = True
    """It is offered only if this is true."""


class Page(ABC):
    """One screenful. It draws itself afresh after each key, and leaves slow work to `shell.run`."""

    title = ""
    status = ""
    """For the right of the title bar."""
    warning: str | None = None
    """Stays on show, unlike the message."""
    tip = ""
    scrolls = False
    """Whether the up and down keys scroll it."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.message = d.line()

    @abstractmethod
    def draw(self, width: int, height: int) -> d.Block:
        """Return the page's lines for the room that there is; any more will scroll."""

    def commands(self) -> list[Command]:
        """Return the page's commands, as they read just now."""
        return [Command("escape", say("Back"), self.shell.back)]

    def prompt(self) -> str:
        """Return what to do next, which shows while there is no message."""
        return self.tip

    def enter(self) -> None:  # noqa: B027
        """Act on being shown, for the first time or again."""

    def on_key(self, key: str) -> None:  # noqa: B027
        """Take a key that is no command."""

    def paste(self, text: str) -> None:  # noqa: B027
        """Take the first line of pasted text."""

    def press(self, key: str) -> None:
        """Run the command of `key`, or else pass it to `on_key`."""
        for command in self.commands():
            if command.when and command.key == key.lower():
                return command.action()
        return self.on_key(key)

    def tell(self, text: str = "", style: Style = d.PLAIN) -> None:
        """Show a message, or clear it."""
        self.message = d.line(text, style)


class Shell(Worker):
    """The stack of pages. Only `player` and a task's work run off the UI thread."""

    def __init__(
        self,
        post: Callable[[Action], object],
        copy: Callable[[str], None],
        leave: Action,
        player: "LocalPlayer | None" = None,
    ) -> None:
        """Take ways to run an action on the UI thread, to fill the clipboard and to quit."""
        super().__init__(post, lambda: self.page.tell)
        self.copy, self.leave, self._player = copy, leave, player
        self.pages: list[Page] = []
        self.preferences = preferences.load(preferences.CHOICES)

    @property
    def page(self) -> Page:
        """The page that is showing."""
        return self.pages[-1]

    @property
    def player(self) -> "LocalPlayer":
        """The saved games. The first use loads the database's libraries, so leave it to a task."""
        if self._player is None:
            from wordsleuth._service.local import LocalPlayer

            self._player = LocalPlayer()
        return self._player

    def open(self, page: Page) -> None:
        """Show `page`, on top of the present one."""
        self.replace_from(len(self.pages), page)

    def back(self, instead: Page | None = None) -> None:
        """Close the present page, and show another `instead` or else the one before."""
        self.replace_from(len(self.pages) - 1, instead)

    def go_home(self) -> None:
        """Close every page but the first."""
        self.replace_from(1)

    def replace_from(self, depth: int, page: Page | None = None) -> None:
        """Close all but the first `depth` pages, and show `page` or else the last of them."""
        self.pages[depth:] = [page] if page else []
        self.page.enter()
