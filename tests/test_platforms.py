"""What only Windows or macOS needs, as far as it can be tried anywhere."""

import asyncio
import os
import socket
import sys
from collections import deque
from types import SimpleNamespace

import pytest

from wordsleuth._cli.keyboard import console_keys
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._web.http import addresses
from wordsleuth._web.http.windows_loop import accept_patiently, report_unless_dropped


@pytest.mark.parametrize("page", ["cp1252", "cp850", "utf-8"])
def test_an_accented_key_swallows_no_other_and_an_arrow_is_one_key(page):
    presses, pending = deque(["à".encode(page), b"b", b"\xe0H", b"\r", b"c", b"\x1a"]), deque()

    def getch():
        pending.extend(() if pending else presses.popleft())
        return bytes([pending.popleft()])

    assert list(console_keys(getch, lambda: bool(pending), page)) == ["à", "b", "àH", "c"]


def test_a_failed_accept_is_followed_by_another_until_the_socket_is_closed():
    outcomes = [OSError(22, "The specified network name is no longer available"), "connection"]

    async def accept(_):
        if isinstance(outcome := outcomes.pop(0) if outcomes else OSError(), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(accept_patiently(accept, listener)) == "connection"
    with pytest.raises(OSError, match=r"^$"):
        asyncio.run(accept_patiently(accept, listener))


def test_a_reset_connection_prints_no_traceback_but_a_fault_does():
    loop = SimpleNamespace(default_exception_handler=(logged := []).append)
    for error in (ConnectionResetError(), fault := KeyError()):
        report_unless_dropped(loop, {"exception": error})
    assert logged == [{"exception": fault}]


def test_the_wi_fi_comes_before_virtual_adapters(monkeypatch):
    adapters = {
        "VMware Network Adapter VMnet8": "192.168.88.7",
        "VirtualBox Host-Only Network": "192.168.56.7",
        "Ethernet 2": "192.168.57.1",
        "Wi-Fi": "10.0.0.23",
    }
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in adapters.items()}
    states = dict.fromkeys(adapters, SimpleNamespace(isup=True))
    monkeypatch.setattr(addresses.psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: states)
    assert addresses.network_addresses()[:2] == ["10.0.0.23", "192.168.57.1"]


@pytest.mark.parametrize(("locale", "row"), [("de_DE.UTF-8", '"a";1,5'), ("de_CH", '"a",1.5')])
def test_a_command_s_spreadsheet_follows_the_system(monkeypatch, locale, row):
    monkeypatch.setenv("LC_ALL", locale)
    assert csv_bytes([["a", 1.5]]).decode("utf-8-sig").strip() == row


def test_without_numba_the_games_play_and_what_needs_it_says_so(run_process, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    without = {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}

    def run(command, typed=b""):
        done = run_process(*command.split(), typed=typed, env=without)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    status, output, errors = run("play hangman --host diabolical --lives 1 --length 4", b"z\n")
    assert (status, "out of lives" in output, "needs Numba" in errors) == (0, True, True)
    status, output, errors = run("hint wordle crane=GG-G- --wait")
    assert (status, "fit" in output, "Traceback" in errors) == (0, True, False)
    status, _, errors = run("solve wordle")
    assert (status, errors.count("\n"), "needs Numba" in errors) == (2, 1, True)
