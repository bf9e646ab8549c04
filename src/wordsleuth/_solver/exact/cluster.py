"""Running jobs on the workers of a Dask cluster."""

import pickle
import threading
import time
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

from wordsleuth._errors import InputError
from wordsleuth._solver.exact.jobs import Job, Outcome, work
from wordsleuth._solver.exact.model import Kernel, Meter, Problem
from wordsleuth._solver.exact.registry import Notice, code_digest, load_kernel
from wordsleuth._text import quote

_PATIENCE = 10
"""The seconds that the scheduler gets for any answer."""
_POLL = 1.0
_NO_SCHEDULER = "The connection to the scheduler was lost."


class ClusterLost(Exception):
    """The cluster can do no more for this search."""


class Cluster:
    """Does on a cluster what `Threads` does. Dask gives a dead worker's jobs to the others."""

    def __init__(self, address: str, kernels: Sequence[Kernel], notice: Notice) -> None:
        try:
            from distributed import Client
            from distributed.protocol.pickle import dumps  # it can send a game from a notebook
        except ImportError:
            raise InputError(
                'A cluster needs Dask: in the folder of Wordsleuth, pip install ".[cluster]".'
            ) from None
        try:
            self._client = Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, TypeError, ValueError):  # TypeError: tls:// without certificates
            raise InputError(f"No Dask scheduler answers at {quote(address)}.") from None
        self._search = uuid.uuid4().hex
        # As a task, unlike scattered data, this is made again if the worker that holds it dies.
        self._problems = self._submit(bytes, dumps([(k.problem, k.rule_digest) for k in kernels]))
        self._threads, self._counted = 0, -_POLL
        if not self._count_threads():
            notice("The cluster has no workers yet: waiting for one.")

    def slots(self) -> int:
        return max(1, 2 * self._count_threads())  # a job in waiting hides the trip to the scheduler

    def _count_threads(self) -> int:
        if time.monotonic() - self._counted >= _POLL:
            with suppress(Exception):  # a lost scheduler shows in the jobs
                self._threads = sum(self._client.nthreads(callback_timeout=_PATIENCE).values())
            self._counted = time.monotonic()
        return self._threads

    def submit(self, jobs: list[Job], nodes: int) -> "Future[list[Outcome]]":
        outcome: Future[list[Outcome]] = Future()

        def hand_over(task: Any) -> None:
            try:
                outcome.set_result(task.result())
            except BaseException as error:  # Dask's cancellation is no `Exception`
                cause = _NO_SCHEDULER if task.cancelled() else _first_line(error)
                outcome.set_exception(ClusterLost(cause))

        try:
            # Pickled, so that Dask does not look inside the jobs for tasks of its own.
            arguments = (code_digest(), self._search, self._problems, pickle.dumps(jobs), nodes)
            self._submit(_work, *arguments).add_done_callback(hand_over)
        except Exception as error:
            raise ClusterLost(_first_line(error)) from error
        return outcome

    def _submit(self, *call: Any) -> Any:
        # Not pure: the same job, sent again, gets further on what the worker has cached.
        return self._client.submit(*call, pure=False)

    def nodes_under_way(self) -> int:
        return 0

    def stop(self) -> None:
        # Cancelling would lose what the jobs have found.
        with suppress(Exception):
            self._client.run(_stop, self._search, on_error="ignore", callback_timeout=_PATIENCE)

    def close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=_PATIENCE)


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


# The rest runs on the workers.


class _Shift:
    """What a worker keeps for one search: its kernels, with their caches, and its running jobs."""

    def __init__(self) -> None:
        self.kernels: dict[int, Kernel] = {}
        self.problems: list[tuple[Problem, str]] = []
        self.meters: set[Meter] = set()
        self.loading = threading.Lock()
        self.stopped = False


_shifts: dict[str, _Shift] = {}
_shifts_lock = threading.Lock()


def _shift(search: str) -> _Shift:
    with _shifts_lock:
        if search not in _shifts:
            # A driver that was killed never says that it is over: free its cache now.
            for idle in [name for name, shift in _shifts.items() if not shift.meters]:
                del _shifts[idle]
        return _shifts.setdefault(search, _Shift())


def _work(code: str, search: str, problems: bytes, jobs: bytes, nodes: int) -> list[Outcome]:
    # Dask compares only its own packages, and bounds from other code would prove nothing.
    if code != code_digest():
        raise RuntimeError("A worker has another release of Wordsleuth.")
    shift = _shift(search)
    kernels = shift.kernels  # `_stop` lets go of them, but this job still needs them

    def kernel_of(index: int) -> Kernel:
        with shift.loading:
            if index not in kernels:
                shift.problems = shift.problems or pickle.loads(problems)
                kernels[index] = load_kernel(shift.problems[index][0])
            if kernels[index].rule_digest != shift.problems[index][1]:
                raise RuntimeError("A worker has another version of the game.")
            return kernels[index]

    with _watched(Meter(nodes), shift) as meter:
        return [] if shift.stopped else work(kernel_of, pickle.loads(jobs), meter)


@contextmanager
def _watched(meter: Meter, shift: _Shift) -> Iterator[Meter]:
    """Let `_stop` stop a meter, and stop it too if the driver dies.

    Dask then marks the task as cancelled, but never interrupts one that is running.
    """
    from distributed import get_worker

    worker, done = get_worker(), threading.Event()
    task = worker.state.tasks[worker.get_current_task()]

    def watch() -> None:
        while not done.wait(_POLL):
            if task.state == "cancelled":
                meter.stop()

    threading.Thread(target=watch, daemon=True).start()
    shift.meters.add(meter)
    try:
        yield meter
    finally:
        shift.meters.discard(meter)
        done.set()


def _stop(search: str) -> None:
    shift = _shift(search)
    shift.stopped, shift.kernels = True, {}
    for meter in shift.meters.copy():
        meter.stop()
