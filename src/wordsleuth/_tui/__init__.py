"""The full-screen app. Importing this package loads neither Textual nor any words."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsleuth._games.game import Game
    from wordsleuth._service.local import LocalPlayer
    from wordsleuth._service.saved import SavedGame
    from wordsleuth._tui.app import WordsleuthApp


def run_home() -> None:
    """Open the app at its home page, and return when the player quits."""
    from wordsleuth._tui.app import WordsleuthApp

    _run(WordsleuthApp())


def run_game(
    player: "LocalPlayer",
    saved: "SavedGame",
    *,
    again: "Callable[[], Game] | None" = None,
    on_move: "Callable[[Game], None] | None" = None,
) -> None:
    """Open the app at a game, and return when the player quits.

    `again` makes the next game. `on_move` is called after each move; an `OSError` from it is shown.
    """
    from wordsleuth._tui.app import WordsleuthApp
    from wordsleuth._tui.pages.play import Play

    app = WordsleuthApp(player)
    app.shell.pages.append(Play(app.shell, saved, again, on_move))
    _run(app)


def _run(app: "WordsleuthApp") -> None:
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
