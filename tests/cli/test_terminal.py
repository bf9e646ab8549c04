"""The line and key front ends on a real pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys

import pytest

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")


class Terminal:
    def __init__(self, *arguments):
        self.screen, self.device = os.openpty()
        self.modes, self.shown = termios.tcgetattr(self.device), ""
        # Opening the device in a new session makes it the controlling terminal, so Ctrl-C works.
        script = (
            "import os, signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
            "os.open(os.ttyname(0), os.O_RDWR); from wordsleuth._cli import main; main()"
        )
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], self.device)
        command = [sys.executable, "-c", script, *arguments]
        self.process = subprocess.Popen(command, start_new_session=True, **streams)

    def wait_for(self, text, times=1):
        while self.shown.count(text) < times:
            assert select.select([self.screen], [], [], 60)[0], self.shown
            self.shown += os.read(self.screen, 4096).decode()

    def press(self, keys):
        os.write(self.screen, keys.encode())


@pytest.fixture
def terminal():
    opened = []
    yield lambda *arguments: opened.append(Terminal(*arguments)) or opened[-1]
    for each in opened:
        each.process.kill()
        each.process.wait()
        os.close(each.screen)
        os.close(each.device)


def test_single_keys_need_no_enter_and_an_arrow_does_not_quit(terminal):
    game = terminal("classic", "hangman", "--secret", "ab")
    for prompts, key in enumerate(["a", "\x1b[A", "b"], 1):
        game.wait_for("Enter a letter: ", prompts)
        game.press(key)
    game.wait_for("You Win!!!")
    assert game.shown.count("That is not a valid letter.") == 1


@pytest.mark.parametrize(("key", "status"), [("\x1b", 0), ("\x04", 0), ("\x03", 130), (None, 143)])
def test_the_terminal_is_restored_however_the_game_ends(terminal, key, status):
    game = terminal("classic", "hangman")
    game.wait_for("Enter a letter: ")
    assert termios.tcgetattr(game.device) != game.modes
    game.press(key) if key else game.process.send_signal(signal.SIGTERM)
    assert game.process.wait(60) == status
    assert termios.tcgetattr(game.device) == game.modes


def test_an_asked_secret_never_shows_and_a_bad_one_is_asked_again(terminal):
    game = terminal("play", "hangman", "--plain", "--ask-secret")
    for prompts, secret in enumerate(["zebra7\n", "zebra\n"], 1):
        game.wait_for("Secret", prompts)
        game.press(secret)
    game.wait_for("Guess: ")
    assert "zebra" not in game.shown
    game.press("z\n")
    game.wait_for("z _ _ _ _")
