"""Deadlines, interruptions and checkpoints, which are the same for every game."""

import dataclasses
import json
import subprocess
import sys
import time

import pytest
from exact.obvious import random_words, replayed_cost

from wordsleuth._errors import Contradiction, InputError, RecordError
from wordsleuth._rules.jotto import Jotto
from wordsleuth._rules.wordle import Wordle
from wordsleuth._solver.exact.solve import solve
from wordsleuth._words.lexicon import Lexicon

HOPELESS = Lexicon(random_words(5, "abcdefghijklmnopqrst", 400))
"""Far too many for a proof in Jotto."""
MODEST = Lexicon(random_words(4, "abcdefghijklmnop", 45))


def assert_is_an_answer(found, secrets=HOPELESS):
    start = Jotto().start(len(secrets[0]))
    assert (
        found.lower_bound <= found.value == replayed_cost(start, found.tree, secrets, (), "total")
    )


def test_there_is_an_answer_even_without_time():
    found = solve(Jotto(), HOPELESS, seconds=0)
    assert_is_an_answer(found)
    assert not found.proved
    assert not found.interrupted
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.value = 1


def test_more_nodes_narrow_the_bounds_and_one_job_repeats_itself():
    little, much, again = (solve(Jotto(), HOPELESS, nodes=n, jobs=1) for n in (0, 30_000, 30_000))
    assert little.lower_bound < much.lower_bound < much.value < little.value
    assert 30_000 <= much.nodes < 32_000
    assert dataclasses.replace(again, seconds=much.seconds) == much


def test_the_deadline_stops_jobs_under_way():
    seen = []
    found = solve(Jotto(), HOPELESS, seconds=0.3, jobs=3, progress=seen.append)
    assert_is_an_answer(found)
    assert [step.value for step in seen] == sorted((step.value for step in seen), reverse=True)
    assert all(step.lower_bound <= found.lower_bound for step in seen)


def test_ctrl_c_gives_the_best_so_far():
    def interrupt(_):
        raise KeyboardInterrupt

    found = solve(Jotto(), HOPELESS, progress=interrupt)
    assert_is_an_answer(found)
    assert found.interrupted


def test_threads_find_the_same_value():
    alone, together = (solve(Jotto(), MODEST, jobs=jobs) for jobs in (1, 4))
    assert alone.proved
    assert (together.value, together.proved) == (alone.value, True)
    assert_is_an_answer(together, MODEST)


def test_words_of_several_lengths_are_solved_apart():
    short, long = ["cat", "cot", "cut", "dog"], ["bill", "fill", "hill"]
    apart = [solve(Wordle(), Lexicon(words)).value for words in (short, long)]
    found = solve(Wordle(), Lexicon([*long, "ice cream", *short]))
    assert (found.value, found.secrets, found.opener) == (sum(apart), 7, None)
    assert [line[-1] for line in found.tree] == [*long, *short]


def test_an_impossible_demand_is_said_plainly():
    with pytest.raises(Contradiction, match="No strategy finds all 400 secrets within 4 guesses"):
        solve(Jotto(4), HOPELESS)


def test_a_finished_game_is_refused():
    with pytest.raises(InputError, match="already been found"):
        solve(Jotto().read_position([f"{MODEST[0]}=correct"]), MODEST)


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
    options = ["--words", words, "--checkpoint", path, "--jobs", "1", "--time", "100"]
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
    assert "Resuming" in notices[0]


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
        (lambda saved: saved.replace(b'"target": 0', b'"target": 9'), "is damaged"),
        (lambda saved: saved.replace(b'"version": 1', b'"version": 2'), "another release"),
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
