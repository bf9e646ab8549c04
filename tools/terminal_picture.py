"""Play four screens of the full-screen app, and photograph them for the README.

python tools/terminal_picture.py    (needs Playwright, Chromium on the PATH and DejaVu Sans Mono)
"""

import asyncio
import os
import re
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from wordsleuth._games.setup import Settings, new_game
from wordsleuth._service.local import LocalPlayer
from wordsleuth._tui.app import WordsleuthApp
from wordsleuth._tui.pages.play import Play

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "terminal.png"
SCREENS = [
    (Settings("hangman", secret="penguin"), list("eanig"), ["1"]),
    (Settings("wordle", secret="tiger"), ["crane", "store", "other"], list("ti")),
    (Settings("jotto", secret="horse"), ["plant", "mirth", "brick", "stare", "store"], ["3"]),
    (Settings("hangman", "evil", length=5), list("eaoiusrtnl"), ["0", "0", "1"]),
]
PAGE = """<!doctype html><style>
body { margin: 0; display: grid; grid-template-columns: 1fr 1fr; gap: 8px; }
text { font-family: "DejaVu Sans Mono" !important; font-size: 20.3px !important; }
.block { clip-path: none; scale: 1 1.15; transform-box: fill-box; transform-origin: center; }
</style>"""
# A terminal stretches block characters to fill their cells; a browser leaves seams.
BLOCK = re.compile(r'<text class="(?=[^>]*>[▄▀█┃│]+<)')


async def screenshot(settings: Settings, guesses: list[str], keys: list[str]) -> str:
    """Return, as SVG, a game after some guesses and then some keys."""
    game, player = new_game(settings), LocalPlayer()
    for guess in guesses:
        if not game.is_over:
            game.guess(guess)
    app = WordsleuthApp(player)
    app.shell.pages.append(Play(app.shell, player.start(game)))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        while app.shell.tasks:
            await pilot.pause()
        await pilot.pause()
        return re.sub(r"@font-face \{.*?\}", "", app.export_screenshot(), flags=re.DOTALL)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(WORDSLEUTH_HOME=home, WORDSLEUTH_DATABASE_URL="")
        screens = [asyncio.run(screenshot(*screen)) for screen in SCREENS]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1996, "height": 100}, offline=True)
        page.set_content(PAGE + BLOCK.sub('<text class="block ', "".join(screens)))
        page.screenshot(path=PICTURE, full_page=True, omit_background=True)


if __name__ == "__main__":
    main()
