"""Take the pictures of the web app in docs/images, from a server on a throw-away database.

python tools/web_pictures.py
"""

import base64
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

PHONE = {"width": 360, "height": 690}
FRAME = """<body style="margin:0"><div id="all" style="display:inline-flex;gap:20px;padding:24px;
background:#e9dcc3">{}</div>"""
SCREEN = """<img width="360" src="data:image/png;base64,{}"
style="border-radius:22px;box-shadow:0 6px 20px #5a3c1440">"""


def play(page, guesses, **choices):
    page.goto(page.request.post("/new", form=choices).url)
    for turn, guess in enumerate(guesses, 1):
        page.keyboard.type(guess + "\n" * (len(guess) > 1))
        expect(page.locator("[name=turn]")).to_have_value(str(turn), timeout=60_000)


def screens(page):
    play(page, "eanto", pasted="detective", picture="snowman")
    yield page.screenshot()
    play(page, ["stone", "cruel", "clerk"], game="wordle", pasted="clear")
    page.keyboard.type("cle")
    yield page.screenshot()
    page.emulate_media(color_scheme="dark")
    play(page, ["mirth", "pluck", "short", "seems", "bored"], game="jotto", pasted="horse")
    for letter, mark in [("m", "out"), ("s", "out"), ("s", "in"), ("e", "out"), ("e", "in")]:
        page.click(f".pad [data-letter={letter}]")
        page.wait_for_selector(f".pad .{mark}[data-letter={letter}]")
    yield page.screenshot()
    play(page, "eaoiustr", host="evil", length="6")
    page.locator(".stepper").evaluate("stepper => stepper.scrollIntoView()")
    page.evaluate("scrollBy(0, -12)")
    yield page.screenshot()


def main():
    from serving import Pages, Server, launch_chromium

    images = ROOT / "docs" / "images"
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.db") as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        open_page = Pages(browser, server.url)
        open_page("/", {"width": 1180, "height": 920}).screenshot(path=images / "web-home.png")
        taken = screens(open_page("/", PHONE, device_scale_factor=2))
        sheet = browser.new_page(viewport={"width": 1600, "height": 800})
        tags = (SCREEN.format(base64.b64encode(picture).decode()) for picture in taken)
        sheet.set_content(FRAME.format("".join(tags)))
        sheet.locator("#all").screenshot(path=images / "web.png")


if __name__ == "__main__":
    main()
