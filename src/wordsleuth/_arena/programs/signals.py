"""Letting no signal cut short the cleaning up."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

_ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


def exiting_on_signals() -> AbstractContextManager[None]:
    """Make a request to terminate unwind the stack as Ctrl-C does, so that cleaning up is done."""
    unhandled = [number for number in _ENDINGS if signal.getsignal(number) is signal.SIG_DFL]
    return _handling(unhandled, lambda number: sys.exit(128 + number))


def exiting_once() -> AbstractContextManager[None]:
    """Do the same for Ctrl-C too, and pass over later signals: a worker often gets two."""
    heard: list[int] = []

    def handle(number: int) -> None:
        heard.append(number)
        if len(heard) == 1:
            sys.exit(128 + number)

    return _handling([signal.SIGINT, *_ENDINGS], handle)


@contextmanager
def undisturbed() -> Iterator[None]:
    """Put off Ctrl-C and requests to terminate until the block ends."""
    heard: list[int] = []
    try:
        with _handling([signal.SIGINT, *_ENDINGS], heard.append):
            yield
    finally:
        if heard:
            signal.raise_signal(heard[0])


@contextmanager
def _handling(numbers: list[signal.Signals], handle: Callable[[int], None]) -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    before = {
        number: signal.signal(number, lambda heard, _: handle(heard))
        for number in numbers
        if is_main and signal.getsignal(number) not in (signal.SIG_IGN, None)  # as under nohup
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
