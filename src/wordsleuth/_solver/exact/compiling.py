"""The one place where kernels are compiled, and kept for later runs."""

import hashlib
import inspect
import os
import pickle
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])

# Without reference counts, passing arrays costs nothing; the price is that kernels cannot allocate.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_SHARED_SOURCES = ("cache.py", "compiling.py", "lanes.py", "model.py")


def step(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    compiled = numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)
    template = compiled.get_call_template
    compiled.get_call_template = lambda types, named: template(tuple(map(_plain, types)), named)
    return cast(Function, compiled)


def _plain(kind: Any) -> Any:
    """Left to itself, Numba compiles a function anew for each constant and each size of integer."""
    return numba.int64 if kind == numba.int32 else numba.types.unliteral(kind)


def inlined(function: Function) -> Function:
    """Copy a function into its callers. It may then call the function that calls it."""
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def entry(*signatures: Any) -> Callable[[Function], Function]:
    """Compile a function that Python calls: at once for `signatures`, or else when first called.

    It may call itself, with the same types. Numba cannot keep functions that call each other.
    """

    def compiled(function: Function) -> Function:
        family = Path(inspect.getfile(function)).stem.partition("_")[0]
        folder = _folder(family)
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
        try:
            dispatcher = numba.njit(cache=bool(folder), **_OPTIONS)(function)
        finally:
            numba.config.CACHE_DIR = usual
        if folder:
            _load_lightly(dispatcher)
        for signature in signatures:
            dispatcher.compile(signature)
        if signatures:
            dispatcher.disable_compile()
        return cast(Function, dispatcher)

    return compiled


def _load_lightly(dispatcher: Any) -> None:
    """Load kept code without first importing all of Numba's library, and mend a damaged file.

    That import takes a quarter of a second, and only compiling needs it.
    """
    kept = getattr(dispatcher, "_cache", None)
    if kept is None or not hasattr(kept, "_load_overload"):
        return

    def load(signature: Any, context: Any) -> Any:
        try:
            return kept._load_overload(signature, context)
        except (OSError, EOFError, pickle.UnpicklingError):
            with suppress(OSError):
                kept.flush()
            return None

    kept.load_overload = load


@contextmanager
def announcing(notice: Callable[[], None]) -> Iterator[None]:
    """Call `notice` whenever a function must be compiled rather than loaded."""

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, started: Any) -> None:
            notice()

        def on_end(self, ended: Any) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield


@cache
def _folder(family: str) -> str:
    """Return a writable folder for the kernels in `family*.py`, or "" if there is none."""
    # Numba notices a change only in a function's own file, so the name covers all that it calls.
    here = Path(__file__).parent
    sources = sorted(p for p in here.glob("*.py") if p.name.startswith((family, *_SHARED_SOURCES)))
    version = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    user = platformdirs.user_cache_path("wordsleuth", appauthor=False)
    for home in filter(None, [os.environ.get("NUMBA_CACHE_DIR"), user, here / "__pycache__"]):
        folder = Path(str(home), "kernels", f"{family}-{version}")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return str(folder)
    return ""
