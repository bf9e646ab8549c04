"""Saving a search and resuming it."""

import json
import os
import shutil
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest
from exact.searches import HOPELESS, MODEST, assert_is_an_answer, solve

from wordsleuth._errors import InputError, RecordError
from wordsleuth._rules.hangman import Hangman
from wordsleuth._rules.jotto import Jotto
from wordsleuth._rules.wordle import Wordle
from wordsleuth._words.lexicon import Lexicon

FIXTURES = Path(__file__).parent / "fixtures"


def test_a_checkpoint_carries_a_proof_over_many_short_runs(tmp_path):
    whole, path = solve(Jotto(), MODEST, jobs=1), tmp_path / "saved"
    steps = []
    while not steps or not steps[-1].proved:
        steps.append(solve(Jotto(), MODEST, nodes=whole.nodes // 3, jobs=1, checkpoint=path))
        assert len(steps) < 30
    assert len(steps) > 2
    assert steps[-1].value == whole.value
    assert_is_an_answer(steps[-1], MODEST)
    assert solve(Jotto(), MODEST, checkpoint=path).nodes == steps[-1].nodes
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("memory", [0, 1])
def test_a_saved_cache_that_is_damaged_or_of_another_size_is_passed_over(tmp_path, memory):
    path, cache = tmp_path / "saved", tmp_path / "saved.cache"
    solve(Jotto(), MODEST, nodes=1, checkpoint=path)
    cache.write_bytes(cache.read_bytes()[: -9 if memory else None])
    found = solve(Jotto(), MODEST, checkpoint=path, memory=memory)
    assert (found.value, found.proved) == (solve(Jotto(), MODEST).value, True)


def test_a_checkpoint_survives_a_kill(tmp_path):
    words, path = tmp_path / "words.txt", tmp_path / "saved"
    words.write_text("\n".join(HOPELESS))
    greedy = solve(Jotto(), HOPELESS, nodes=0)
    options = ["--words", words, "--checkpoint", path, "--jobs", "1", "--time", "inf"]
    with subprocess.Popen(
        [sys.executable, "-m", "wordsleuth", "solve", "jotto", *options]
    ) as search:
        try:
            while not path.exists() or json.loads(path.read_text().splitlines()[1])["effort"] < 1:
                assert search.poll() is None
                time.sleep(0.05)
        finally:
            search.kill()
    notices = []
    resumed = solve(Jotto(), HOPELESS, nodes=0, checkpoint=path, notice=notices.append)
    assert_is_an_answer(resumed)
    assert resumed.value < greedy.value
    assert resumed.nodes > greedy.nodes
    assert "Resuming" in notices[-1]


@pytest.mark.parametrize(
    "change",
    [
        {"game": Jotto(14)},
        {"game": Wordle(15)},
        {"goal": "worst"},
        {"opener": MODEST[0]},
        {"secrets": Lexicon(list(MODEST)[1:])},
        {"guesses": Lexicon(["zzzz"])},
    ],
)
def test_a_checkpoint_belongs_to_one_search(tmp_path, change):
    search = {"game": Jotto(), "secrets": MODEST, "nodes": 0, "checkpoint": tmp_path / "saved"}
    solve(**search)
    saved = search["checkpoint"].read_bytes()
    with pytest.raises(InputError, match="other words, rules, goal or opener"):
        solve(**search | change)
    assert search["checkpoint"].read_bytes() == saved


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda saved: saved[:-40], "is damaged"),
        (lambda saved: saved.replace(b'"nodes": ', b'"nodes": 9'), "is damaged"),
        (lambda saved: saved.replace(b'"version": 1', b'"version": 2'), "later release"),
        (lambda _: b"my essay\n\xff", "not a checkpoint"),
        (lambda _: b"[1]", "not a checkpoint"),
    ],
)
def test_a_file_that_is_no_sound_checkpoint_is_left_alone(tmp_path, spoil, message):
    path = tmp_path / "saved"
    solve(Jotto(), MODEST, nodes=0, checkpoint=path)
    path.write_bytes(spoiled := spoil(path.read_bytes()))
    with pytest.raises(RecordError, match=message):
        solve(Jotto(), MODEST, checkpoint=path)
    assert path.read_bytes() == spoiled


def test_a_checkpoint_that_cannot_be_saved_does_not_lose_the_answer(tmp_path):
    folder, notices = tmp_path / "folder", []
    folder.mkdir()

    def remove_folder(_):
        folder.rename(tmp_path / "moved")
        raise KeyboardInterrupt

    options = {"checkpoint": folder / "saved", "progress": remove_folder, "notice": notices.append}
    assert_is_an_answer(solve(Jotto(), HOPELESS, **options))
    assert "could not be saved" in notices[-1]


def test_a_failed_save_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    path = tmp_path / "saved"
    solve(Jotto(), MODEST, nodes=0, checkpoint=path)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space") as failure:
        solve(Jotto(), MODEST, checkpoint=path)
    assert failure.value.filename == str(path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.skipif(os.name == "nt", reason="Windows syncs no folders, and guards its links")
def test_a_save_goes_through_a_link_and_syncs_the_file_before_its_name(tmp_path, monkeypatch):
    link, path, synced = tmp_path / "link", tmp_path / "saved", []
    link.symlink_to(path)

    def note(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), path.exists()))

    monkeypatch.setattr(os, "fsync", note)
    solve(Jotto(), MODEST, nodes=0, checkpoint=link)
    assert synced[:2] == [(False, False), (True, True)]
    assert link.is_symlink()


def test_the_order_of_the_words_does_not_matter(tmp_path):
    path, backwards = tmp_path / "saved", Lexicon(list(MODEST)[::-1])
    begun = solve(Jotto(), MODEST, opener=MODEST[0], nodes=0, checkpoint=path)
    found = solve(Jotto(), backwards, opener=MODEST[0], checkpoint=path)
    assert not begun.proved
    assert (found.value, found.proved) == (solve(Jotto(), MODEST, opener=MODEST[0]).value, True)
    assert_is_an_answer(found, backwards)


RELEASED = {
    "jotto": {"game": Jotto()},
    "wordle": {"game": Wordle(hard=True).read_position(["jumpy=-----"]), "opener": "drove"},
    "hangman": {"game": Hangman(), "goal": "worst"},
}


@pytest.mark.parametrize(
    ("name", "saved"),
    [("jotto", (186, 202, 400)), ("wordle", (107, 118, 2)), ("hangman", (0, 6, 48))],
)
def test_a_checkpoint_of_the_first_format_is_resumed(tmp_path, name, saved):
    """Never change a fixture: add others for a new format."""
    path = shutil.copy(FIXTURES / f"{name}-1.saved", tmp_path)
    search = {"secrets": Lexicon.load(FIXTURES / "words.txt"), **RELEASED[name]}
    found = solve(**search, checkpoint=path, nodes=0)
    assert (found.lower_bound, found.value, found.nodes) == saved
    found, afresh = solve(**search, checkpoint=path), solve(**search)
    assert (found.value, found.proved, len(found.tree)) == (afresh.value, True, afresh.secrets)
