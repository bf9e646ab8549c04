"""Running jobs on the workers of a Dask cluster."""

import pickle
import threading
import time
import uuid
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from wordsleuth._errors import InputError
from wordsleuth._solver.exact.jobs import Job, Outcome, work
from wordsleuth._solver.exact.model import Kernel, Meter, Problem, metered
from wordsleuth._solver.exact.registry import Notice, load_kernel
from wordsleuth._text import quote

_CONNECTING = 10
_RECOUNT = 1.0


class ClusterLost(Exception):
    """The cluster can do no more for this search."""


class Cluster:
    """Runs jobs on a cluster. When a worker dies, Dask gives its jobs to the others."""

    def __init__(self, address: str, problems: Sequence[Problem], notice: Notice) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError(
                'A cluster needs Dask: in the folder of Wordsleuth, pip install ".[cluster]".'
            ) from None
        try:
            self._client = Client(address, timeout=_CONNECTING, set_as_default=False)
        except (OSError, ValueError):
            raise InputError(f"No Dask scheduler answers at {quote(address)}.") from None
        self._search = uuid.uuid4().hex
        # As a task, unlike scattered data, this is made again if the worker that holds it dies.
        self._problems = self._client.submit(pickle.loads, pickle.dumps(list(problems)), pure=False)
        self._threads, self._counted = 0, -_RECOUNT
        self._count_threads()
        if not self._threads:
            notice("The cluster has no workers yet: waiting for one.")

    def slots(self) -> int:
        self._count_threads()
        return max(1, 2 * self._threads)  # a job in waiting hides the trip to the scheduler

    def _count_threads(self) -> None:
        if time.monotonic() - self._counted >= _RECOUNT:
            with suppress(Exception):  # a lost scheduler shows in the jobs
                self._threads = sum(self._client.nthreads().values())
            self._counted = time.monotonic()

    def submit(self, jobs: list[Job], nodes: int, seconds: float) -> "Future[list[Outcome]]":
        outcome: Future[list[Outcome]] = Future()

        def hand_over(task: Any) -> None:
            try:
                outcome.set_result(task.result())
            except BaseException as error:  # Dask's cancellation is no `Exception`
                outcome.set_exception(ClusterLost(_first_line(error)))

        try:
            # Pickled, so that Dask does not look inside the jobs for tasks of its own.
            arguments = (self._search, self._problems, pickle.dumps(jobs), nodes, seconds)
            self._client.submit(_work, *arguments, pure=False).add_done_callback(hand_over)
        except Exception as error:
            raise ClusterLost(_first_line(error)) from error
        return outcome

    def nodes_under_way(self) -> int:
        return 0

    def stop(self) -> None:
        with suppress(Exception):  # jobs also end by themselves at the deadline
            self._client.run(_stop, self._search, on_error="ignore", callback_timeout=_CONNECTING)

    def close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=_CONNECTING)


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


class _Shift:
    """What a worker keeps for one search: its kernels, with their caches, and its running jobs."""

    def __init__(self) -> None:
        self.kernels: dict[int, Kernel] = {}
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


def _work(
    search: str, problems: list[Problem], jobs: bytes, nodes: int, seconds: float
) -> list[Outcome]:
    shift = _shift(search)

    def kernel_of(index: int) -> Kernel:
        with shift.loading:
            kernel = shift.kernels.get(index) or load_kernel(problems[index])
            if shift.stopped:
                meter.stop()
            else:
                shift.kernels[index] = kernel
        return kernel

    with metered(max(0.0, seconds), nodes) as meter:
        shift.meters.add(meter)
        try:
            return work(kernel_of, pickle.loads(jobs), meter)
        finally:
            shift.meters.discard(meter)


def _stop(search: str) -> None:
    shift = _shift(search)
    shift.stopped = True
    shift.kernels.clear()
    for meter in shift.meters.copy():
        meter.stop()
