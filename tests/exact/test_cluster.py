"""Searches on a real Dask cluster on loopback."""

import logging
import subprocess
import sys

import pytest
from exact.obvious import random_words, replayed_cost
from postgres import free_port

from wordsleuth._errors import InputError
from wordsleuth._rules.jotto import Jotto
from wordsleuth._solver.exact import cluster
from wordsleuth._solver.exact.solve import solve
from wordsleuth._words.lexicon import Lexicon

distributed = pytest.importorskip("distributed")

WORDS = Lexicon(random_words(4, "abcdefghijklmnop", 70))


@pytest.fixture
def scheduler():
    """A scheduler without workers."""
    options = {"host": "127.0.0.1", "protocol": "tcp", "silence_logs": logging.CRITICAL}
    with distributed.LocalCluster(n_workers=0, dashboard_address="127.0.0.1:0", **options) as local:
        yield local


@pytest.fixture
def start_worker(scheduler, tmp_path):
    workers = []

    def start(name):
        options = ["--no-nanny", "--nthreads", "1", "--host", "127.0.0.1", "--name", name]
        options += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
        quiet = {"stderr": subprocess.DEVNULL, "cwd": tmp_path}
        workers.append(subprocess.Popen([*command, *options], **quiet))
        return workers[-1]

    yield start
    for worker in workers:
        worker.kill()
        worker.wait()


def test_a_worker_killed_midway_changes_nothing(scheduler, start_worker):
    alone = solve(Jotto(), WORDS)
    workers = {name: start_worker(name) for name in ("one", "two")}
    scheduler.wait_for_workers(2, timeout=100)
    killed = []

    def kill_a_busy_worker(progress):
        busy = [w.name for w in list(scheduler.scheduler.workers.values()) if w.processing]
        if busy and not killed and progress.nodes > 100:
            killed.append(progress)
            workers[busy[0]].kill()

    address = scheduler.scheduler_address
    found = solve(Jotto(), WORDS, scheduler=address, progress=kill_a_busy_worker, seconds=200)
    assert not killed[0].proved
    assert (found.value, found.proved, found.interrupted) == (alone.value, True, False)
    assert replayed_cost(Jotto().start(4), found.tree, WORDS, (), "total") == found.value


def test_a_lost_scheduler_leaves_the_best_so_far(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECTING", 2)  # also how long the client tries to reconnect
    notices = []
    found = solve(
        Jotto(),
        WORDS,
        scheduler=scheduler.scheduler_address,
        progress=lambda _: scheduler.close(),
        notice=notices.append,
    )
    assert found.interrupted
    assert found.lower_bound < found.value
    assert "no workers" in notices[0]
    assert "the cluster failed" in notices[-1]


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{port}", "carrier-pigeon://127.0.0.1:{port}"])
def test_an_address_where_nothing_answers(monkeypatch, address):
    monkeypatch.setattr(cluster, "_CONNECTING", 0.2)
    with pytest.raises(InputError, match="No Dask scheduler answers at"):
        solve(Jotto(), WORDS, scheduler=address.format(port=free_port()))


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"\[cluster\]"):
        solve(Jotto(), WORDS, scheduler="tcp://127.0.0.1:1")
