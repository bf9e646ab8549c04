"""A Wordle guesser that logs what it hears, and misbehaves: unruly.py LOG [TRICK [GAMES]].

It guesses the word file from the top. It does its trick in the numbered games, or in all.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

log, trick, games = Path(sys.argv[1]), *[*sys.argv[2:], "", ""][:2]


def note(line):
    with log.open("a", encoding="utf-8") as file:
        print(line, file=file)


def write(content):
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()


def forever(act):
    while True:
        act()


def breed():
    sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(300)"]
    for leaves_the_group in (False, trick != "breed-crash"):
        note(f"pid {subprocess.Popen(sleeper, start_new_session=leaves_the_group).pid}")


TRICKS = {
    "hang": lambda _: time.sleep(300),
    "crash": lambda _: 1 / 0,
    "exit": lambda _: sys.exit(),
    "mute": lambda _: (os.close(1), time.sleep(300)),
    "endless-line": lambda _: forever(lambda: write(b"x" * 4096)),
    "flood": lambda _: forever(lambda: write(b"hello\n" * 500)),
    "flood-stderr": lambda _: forever(lambda: os.write(2, b"\x1b[2J noise\n" * 500)),
    "latin-1": lambda _: write(b"caf\xe9s\n"),
    "colours": lambda _: write(b"\x1b[31mcrane\x1b[0m\n"),
    "stubborn": lambda _: write(b"zzzzz\n"),
    "windows": lambda guess: write(f"\ufeff{guess.upper()} \r\n".encode()),
    "breed": lambda guess: (breed(), write(f"{guess}\n".encode())),
    "breed-hang": lambda _: (breed(), note("ready"), time.sleep(300)),
    "breed-crash": lambda _: (breed(), os._exit(3)),
}

note(f"pid {os.getpid()}")
for line in sys.stdin:
    note(line.rstrip("\n"))
    if line.startswith("new "):
        words = Path(line.rstrip("\n").split(" ", 4)[4]).read_text(encoding="utf-8").split()
        note(f"words {' '.join(words)}")
        number = log.read_text(encoding="utf-8").count("\nnew ")
        guesses = ["zzzzz", *words] if trick == "slip" else words
    elif line == "go\n":
        guess = guesses.pop(0) if guesses else ""
        if trick in TRICKS and (not games or str(number) in games.split(",")):
            TRICKS[trick](guess)
        else:
            write(f"{guess}\n".encode())
if trick == "linger":
    time.sleep(300)
