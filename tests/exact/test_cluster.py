"""Searches on a real Dask cluster on loopback."""

import logging
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
from exact.searches import HOPELESS, MODEST, assert_is_an_answer, solve
from postgres import free_port

from wordsleuth._errors import InputError
from wordsleuth._rules.jotto import Jotto
from wordsleuth._solver.exact import cluster, driver
from wordsleuth._solver.exact.analyst import problem_at
from wordsleuth._solver.exact.jobs import Job
from wordsleuth._solver.exact.model import ENDLESS, MEGABYTE, NEVER, Node
from wordsleuth._solver.exact.registry import load_kernel

distributed = pytest.importorskip("distributed")


@pytest.fixture
def local(monkeypatch):
    """A scheduler without workers. `scale` adds some, as threads of this process."""
    monkeypatch.setattr(cluster, "_PATIENCE", 120)
    monkeypatch.setattr(driver, "_PATIENCE", 120)
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    options |= {"processes": False, "threads_per_worker": 1, "memory_limit": 0}
    with distributed.LocalCluster(n_workers=0, silence_logs=logging.CRITICAL, **options) as local:
        yield local


@pytest.fixture
def worker_process(local, tmp_path):
    options = ["--no-nanny", "--nthreads", "1", "--host", "127.0.0.1"]
    options += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address]
    with subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL, cwd=tmp_path) as worker:
        yield worker
        worker.kill()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_only_worker_is_killed_midway_and_another_joins(local, worker_process, monkeypatch):
    monkeypatch.setattr(driver, "_TICK", 0.01)
    greedy, alone, killed = solve(Jotto(), MODEST, nodes=0), solve(Jotto(), MODEST), []

    def replace_the_worker(progress):
        assert killed or worker_process.poll() is None
        if progress.nodes > greedy.nodes and not killed:
            killed.append(progress)
            worker_process.kill()
            local.scale(1)

    found = solve(Jotto(), MODEST, scheduler=local.scheduler_address, progress=replace_the_worker)
    assert not killed[0].proved
    assert (found.value, found.proved, found.interrupted) == (alone.value, True, False)
    assert_is_an_answer(found, MODEST)


def test_a_lost_scheduler_leaves_the_best_so_far(local, monkeypatch):
    def lose_the_scheduler(_):
        monkeypatch.setattr(cluster, "_PATIENCE", 0.1)
        local.close()

    notices, address = [], local.scheduler_address
    options = {"progress": lose_the_scheduler, "notice": notices.append}
    found = solve(Jotto(), MODEST, scheduler=address, **options)
    assert found.interrupted
    assert found.lower_bound < found.value
    assert any("no workers" in notice for notice in notices)
    assert "the cluster failed" in notices[-1]


def test_a_worker_with_other_code_is_not_believed(local, monkeypatch):
    monkeypatch.setattr(cluster, "code_digest", lambda: threading.current_thread().name)
    local.scale(1)
    notices = []
    found = solve(Jotto(), MODEST, scheduler=local.scheduler_address, notice=notices.append)
    assert (found.interrupted, found.nodes) == (True, solve(Jotto(), MODEST, nodes=0).nodes)
    assert "another release" in notices[-1]


@pytest.fixture
def endless(local, monkeypatch):
    """A cluster, a job under way there that would never end, and its meter."""
    monkeypatch.setattr(cluster, "_POLL", 0.01)
    monkeypatch.setattr(cluster, "_shifts", {})
    local.scale(1)
    problem = problem_at(Jotto().start(5), HOPELESS, None, "total", MEGABYTE)
    job = Job(0, Node(np.arange(len(HOPELESS), dtype=np.int32), (15,)), None, NEVER, None, 0)
    runner = cluster.Cluster(local.scheduler_address, [load_kernel(problem)], lambda _: None)
    future, shift = runner.submit([job], ENDLESS), cluster._shift(runner._search)
    wait_until(lambda: any(meter.used for meter in shift.meters.copy()))
    [meter] = shift.meters
    yield runner, future, meter
    meter.stop()
    runner.close()


def test_a_job_that_is_stopped_hands_in_its_bounds(endless):
    runner, future, _ = endless
    runner.stop()
    [outcome] = future.result(120)
    assert not outcome.finished
    assert outcome.lower > len(HOPELESS)


def test_a_job_ends_when_its_driver_has_gone(endless):
    runner, _, meter = endless
    runner.close()
    wait_until(lambda: meter.spent)


@pytest.mark.parametrize("scheme", ["tcp", "tls", "carrier-pigeon"])
def test_an_address_where_nothing_answers(monkeypatch, scheme):
    monkeypatch.setattr(cluster, "_PATIENCE", 0.2)
    with pytest.raises(InputError, match="No Dask scheduler answers at"):
        solve(Jotto(), MODEST, scheduler=f"{scheme}://127.0.0.1:{free_port()}")


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"\[cluster\]"):
        solve(Jotto(), MODEST, scheduler="tcp://127.0.0.1:1")
