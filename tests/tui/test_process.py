"""The app as a process of its own, on a pseudo-terminal."""

import os
import select
import subprocess
import sys

import pytest

termios = pytest.importorskip("termios")


@pytest.fixture
def launch():
    """Starts the command; gives its process, and a way to type keys and wait for some text."""
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    started = []

    def converse(keys, text):
        os.write(ours, keys.encode())
        shown = b""
        while text.encode() not in shown:
            assert select.select([ours], [], [], 60)[0], shown[-2000:]
            shown += os.read(ours, 1 << 16)

    def launch(*arguments):
        command = [sys.executable, "-m", "wordsleuth", *arguments]
        environment = os.environ | {"TERM": "xterm-256color"}
        started.append(
            subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
        )
        return started[-1], converse

    yield launch
    for process in started:
        process.kill()
        process.wait()
    os.close(ours)
    os.close(theirs)


def test_a_killed_game_goes_on_from_the_home_page(launch, player):
    process, converse = launch("play", "hangman", "--secret", "cool")
    converse("", "6 lives left")
    converse("oz", "There is no Z.")
    process.kill()
    process.wait()
    process, converse = launch()
    converse("", "Hangman, 5 lives left")
    converse("6\rcl", "You won with 1 miss.")
    converse("\x11", "\x1b[?1049l")  # Ctrl+Q gives the terminal its own screen back
    assert process.wait(60) == 0
    assert player.last().game.position.guesses == list("ozcl")
