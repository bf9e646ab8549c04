"""No move waits for the compiler."""

import json
import os
import subprocess
import sys
import time

import psutil
import pytest

from wordsleuth import Hangman, Lexicon, hint, review
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players import diabolical
from wordsleuth._solver.exact import background
from wordsleuth._words.sources import own_list

TRAP = Lexicon(["abbc", "abcb", "abcc", "dddd", "eeee"])


def test_a_hint_and_a_review_go_without_exact_figures_and_say_so_once(uncompiled):
    game, told = new_game(Settings("hangman", secret="eeee"), own_list(TRAP)), []
    advice = hint(game.position, TRAP, exact=True, notice=told.append, wait=False)
    assert advice.ranking == hint(game.position, TRAP).ranking
    for letter in "zya":
        game.guess(letter)
    graded = review(game, exact=True, notice=told.append, wait=False)
    assert (advice.exact, graded) == (None, review(game))
    assert told == ["There are no exact figures yet. Under way."] * 2
    assert set(uncompiled) == {"letter"}


def test_the_diabolical_host_is_evil_until_the_search_is_ready(uncompiled, monkeypatch):
    game, told = new_game(Settings("hangman", "diabolical", 4), own_list(TRAP)), []
    diabolical.warm_up(game.host, game.position, told.append)
    assert told == ["Under way. Until then, the host is merely evil."]
    assert (game.guess("a").clue, game.host.proved) == (1, False)
    monkeypatch.undo()
    hint(Hangman().start(4), TRAP, exact=True)
    game.undo()
    assert (game.guess("a").clue, game.host.proved) == (0, True)


def test_one_compiler_runs_at_a_time_and_a_dead_one_is_replaced(tmp_path, monkeypatch):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        ended.wait()
    ids = [os.getpid(), ended.pid]
    monkeypatch.setattr(background, "_spawn", lambda kind: ids.pop())
    for _ in range(4):
        assert "background" in background.start("word", str(tmp_path))
    assert ids == []


def test_with_nowhere_to_keep_it_nothing_is_compiled(tmp_path, monkeypatch):
    monkeypatch.setattr(background, "_spawn", pytest.fail)
    for folder in ("", str(tmp_path / "missing")):
        assert "NUMBA_CACHE_DIR" in background.start("word", folder)


def test_a_fresh_install_answers_at_once_and_has_exact_figures_later(run_process, tmp_path):
    (words := tmp_path / "words.txt").write_text("\n".join(TRAP))
    command = "hint", "hangman", "____", "--json", "--words", words, "--language", "cs"
    fresh = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    first = run_process(*command, env=fresh)
    assert (first.returncode, json.loads(first.stdout)["exact"]) == (0, None)
    assert b"in the background" in first.stderr
    [marker] = (tmp_path / "cache").rglob("compiling")
    compiler = psutil.Process(int(marker.read_text()))
    while compiler.is_running() and background._is_running(marker):
        time.sleep(0.1)
    later = run_process(*command, env=fresh)
    assert (json.loads(later.stdout)["exact"]["mean"], later.stderr) == (0.6, b"")
