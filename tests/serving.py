"""A real `wordsleuth serve` on loopback, and pages of the system's Chromium."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import httpx
import psutil
from postgres import free_port, unavailable

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 320, "height": 568}
PATIENCE = 60
# Each window would start processes for its toolbar, which doubles the time of these tests. The
# last three stand in Playwright's own list, which this one replaces.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding,Translate"
)


class Server:
    """A server process. After `kill` or `stop`, `start` brings it back on the same port."""

    command = ("-m", "wordsleuth", "serve")

    def __init__(self, database_url, *options):
        self.database_url, self.options, self.port = database_url, options, free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        command = [sys.executable, *self.command, "--port", str(self.port)]
        environment = os.environ | {"WORDSLEUTH_DATABASE_URL": self.database_url}
        self.process = subprocess.Popen(
            [*command, *self.options], env=environment, stdout=subprocess.DEVNULL
        )
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                httpx.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False, verify=False)
            except httpx.TransportError:
                time.sleep(0.05)
            else:
                return self
        self.kill()
        raise RuntimeError("The server did not start.")

    def kill(self):
        """End the server and its workers without warning."""
        if self.process.poll() is None:
            workers = psutil.Process(self.process.pid).children(recursive=True)
            self.process.kill()
            for worker in workers:
                with contextlib.suppress(psutil.NoSuchProcess):
                    worker.kill()
        self.process.wait()

    def client(self, **options):
        """Return a player with a cookie jar of its own."""
        return httpx.Client(
            base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False, **options
        )

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


def launch_chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        unavailable("Chromium is not installed")
    # school.test stands for a laptop on a network, where a page is no secure context.
    rules = "--host-resolver-rules=MAP school.test 127.0.0.1"
    arguments = [rules, "--no-proxy-server", "--disable-gpu", f"--disable-features={UNUSED}"]
    return playwright.chromium.launch(executable_path=path, args=arguments)


class Pages:
    """Opens pages, each a player of its own, and notes every console error."""

    def __init__(self, browser, url):
        self.browser, self.url, self.errors, self._contexts = browser, url, [], []

    def __call__(self, path="/", size=DESKTOP, scripts=True, **options):
        settings = {"base_url": self.url, "reduced_motion": "reduce", **options}
        context = self.browser.new_context(viewport=size, java_script_enabled=scripts, **settings)
        context.set_default_timeout(PATIENCE * 1000)
        self._contexts.append(context)
        page = context.new_page()
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(path)
        return page

    def close(self):
        for context in self._contexts:
            context.close()


def check_page(page):
    """Assert that axe-core finds no fault in a page with scripts on, and that it fits across."""
    import axe_playwright_python

    if not page.evaluate("'axe' in window"):
        page.evaluate(
            (Path(axe_playwright_python.__file__).parent / "axe.min.js").read_text("utf-8")
        )
    # Preloading would fetch the style sheets anew, for rules on media that these pages lack.
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    assert [(fault["id"], [n["html"] for n in fault["nodes"]][:3]) for fault in found] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
