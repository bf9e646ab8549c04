"""The system's Firefox, through WebDriver BiDi: Playwright drives only its own build."""

import json
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

from postgres import unavailable
from serving import PATIENCE
from websockets.sync.client import connect

ENTER = "\ue007"
# Nothing but our own server is to be reached: all else goes to a closed port of this machine.
PREFERENCES = {"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1"}
PREFERENCES |= {"network.proxy.socks_port": 9, "ui.prefersReducedMotion": 1}


@contextmanager
def firefox(profile):
    """Give a function that sends a command, and returns its result."""
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        unavailable("Firefox is not installed")
    lines = (f"user_pref({json.dumps(n)}, {json.dumps(v)});\n" for n, v in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--no-remote", "--profile", profile]
    with (log := profile / "log").open("w") as output:
        process = subprocess.Popen(
            [*command, "--remote-debugging-port", "0"], stdout=output, stderr=output
        )
    try:
        address = eventually(lambda: re.search(r"ws://\S+", log.read_text()))[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:

            def send(method, **params):
                socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                return json.loads(socket.recv(PATIENCE)).get("result")

            send("session.new", capabilities={})
            yield send
    finally:
        process.terminate()
        process.wait()


def eventually(find, what=""):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"Never found: {what}"
        time.sleep(0.05)
    return found


class Tab:
    """A player of its own, who clicks and types as a person does."""

    def __init__(self, send, url, width=1100, height=800):
        self._send, self._width = send, width
        cookies = send("browser.createUserContext")
        self._tab = send("browsingContext.create", type="window", **cookies)["context"]
        size = {"width": width, "height": height}
        send("browsingContext.setViewport", context=self._tab, viewport=size)
        self.open(url)

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, script):
        """Return a script's text, number or truth; None while a page is loading."""
        expression = f"document.readyState === 'complete' ? ({script}) : null"
        target = {"context": self._tab}
        reply = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        return (reply or {}).get("result", {}).get("value")

    def text(self, selector="main"):
        return self.evaluate(f"document.querySelector({json.dumps(selector)})?.textContent") or ""

    def shows(self, text):
        eventually(lambda: text in " ".join(self.text().split()), text)
        assert self.evaluate("document.documentElement.scrollWidth") <= self._width

    def click(self, selector, text=""):
        script = f"""(async () => {{
            // A page that has just loaded may yet scroll to its autofocus.
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            const found = [...document.querySelectorAll({json.dumps(selector)})].find(
                (each) => each.offsetWidth && each.textContent.includes({json.dumps(text)}));
            found?.scrollIntoView({{block: "center", behavior: "instant"}});
            const box = found?.getBoundingClientRect();
            const at = box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            return at && found.contains(document.elementFromPoint(...at)) && at.join();
        }})()"""
        x, y = map(int, eventually(lambda: self.evaluate(script), selector + text).split(","))
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def type(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform("key", strokes)

    def fill(self, selector, keys):
        self.click(selector)
        self.evaluate("document.activeElement.select()")
        self.type(keys)

    def _perform(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self._send("input.performActions", context=self._tab, actions=[source])
