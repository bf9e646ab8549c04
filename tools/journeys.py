"""Use the installed Wordsleuth as its users do, away from the checkout. It needs nothing else.

python tools/journeys.py    (on any system; tools/try_windows.sh runs it under Wine)
"""

import json
import os
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
COMMAND = [sys.executable, "-m", "wordsleuth"]
LIST = "Wörter für Zoë.csv"


def run(*arguments: str, typed: str = "", shows: str) -> None:
    done = subprocess.run([*COMMAND, *arguments], input=typed.encode(), capture_output=True)
    said = (done.stdout + done.stderr).decode()
    if shows not in said or "Traceback" in said:
        sys.exit(f"FAILED: wordsleuth {' '.join(arguments)}\n{said}")
    print("ok: wordsleuth", *arguments, flush=True)


def classic_games() -> None:
    run("classic", "hangman", "--secret", "cat", typed="càat", shows="You Win!!!")
    run("classic", "evil-hangman", typed="4\r\n1\r\ne\r\n", shows="You lose!")
    run("classic", "jotto-play", "--secret", "horse", typed="seems\r\nhorse\r\n", shows="You win")
    run("classic", "jotto-guess", typed="6\r\n", shows="I win!")


def saved_games_and_lists() -> None:
    Path(LIST).write_text("Wort;Hinweis\nKäfer;hat sechs Beine\n", "cp1252", newline="\r\n")
    own = "--words", LIST, "--language", "de"
    run("words", LIST, "--language", "de", shows="Käfer  hat sechs Beine")
    run("play", "hangman", *own, typed="ä\n", shows="_ ä _ _ _")
    run("play", "hangman", "--resume", "--record", "Käfer.json", typed="KÄFER\n", shows="You won")
    run("review", "Käfer.json", shows="Skill")
    run("export", "Spiele für später.json", shows="Exported 1 game")
    run("import", "Spiele für später.json", shows="You already had 1")
    run("stats", shows="1 played, 1 won")


def solving_and_programs() -> None:
    five = str(EXAMPLES / "five-letters.txt")
    run("hint", "wordle", "crane=--Y-G", shows="words fit")
    run("solve", "hangman", "--words", five, "--goal", "worst", shows="Proved")
    run("solve", "wordle", "--words", five, "--checkpoint", "Stand für später", shows="Proved")
    shutil.copy(EXAMPLES / "guesser.py", "Löser.py")
    shutil.copy(EXAMPLES / "clues.py", ".")
    bot = f'"{sys.executable}" Löser.py'
    run("arena", "hangman", "--words", LIST, "--language", "de", "--bot", bot, shows="Won 1 of 1")
    Path("count.py").write_text("def common_count(a, b):\n    return 0\n")
    run("mark", "common-count", "count.py", shows="WSL" if sys.platform == "win32" else "fault")


@contextmanager
def server() -> Iterator[int]:
    process = subprocess.Popen(
        [*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True
    )
    try:
        port = int(process.stdout.readline().split()[3].rpartition(":")[2])
        for _ in range(600):
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        yield port
    finally:
        process.terminate()
        process.wait()


def serving() -> None:
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    with server() as port:

        def post(path: str, **body: object) -> dict:
            headers, url = {"Content-Type": "application/json"}, f"http://127.0.0.1:{port}{path}"
            return json.load(
                browser.open(urllib.request.Request(url, json.dumps(body).encode(), headers))
            )

        game = post("/api/games", game="wordle")
        for _ in range(50):  # phones that drop off the network, with a reset
            with socket.create_connection(("127.0.0.1", port)) as phone:
                linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        played = post(f"/api/games/{game['id']}/guesses", guess="crane", turn=0)
        page = browser.open(f"http://127.0.0.1:{port}/games/{game['id']}").read().decode()
    if len(played["turns"]) != 1 or "Wordle" not in page:
        sys.exit(f"FAILED: wordsleuth serve\n{played}")
    print("ok: wordsleuth serve")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8")
    with tempfile.TemporaryDirectory(" Zoë", ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        os.environ |= {"WORDSLEUTH_HOME": str(Path(folder, "Spielstände")), "LC_ALL": "C.UTF-8"}
        for journey in (classic_games, saved_games_and_lists, serving, solving_and_programs):
            journey()
        os.chdir(EXAMPLES)
    print(f"Every journey passed on {sys.platform}.")


if __name__ == "__main__":
    main()
