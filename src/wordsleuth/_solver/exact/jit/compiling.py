"""The one place where kernels are compiled, and kept for later runs.

`_nrt`, `get_call_template` and a dispatcher's `_cache` are not in Numba's documented interface.
They buy speed alone, and `tests/exact/test_compiling.py` fails if a release of Numba drops one.
"""

import hashlib
import inspect
import os
import pickle
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding as llvm
import numba
import platformdirs
from numba.core import event

from wordsleuth._errors import InputError

Function = TypeVar("Function", bound=Callable[..., Any])

# Without reference counts, passing arrays costs nothing; the price is that kernels cannot allocate.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_HERE = Path(__file__).parent
_SHARED = [*sorted(_HERE.glob("*.py")), _HERE.parent / "model.py"]
"""All that compiled code may use from outside its own package."""
_KEPT_UNUSED = 30 * 24 * 3600

if numba.config.DISABLE_JIT:
    raise InputError("The exact search must be compiled: unset NUMBA_DISABLE_JIT.")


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


def entry(function: Function) -> Function:
    """Compile a function that Python calls, when it is first called, and keep the result.

    Call it with one set of types: processes that save different ones at once can mix up the files.
    Numba cannot keep functions that call each other, though one may call itself.
    """
    folder = folder_for(Path(inspect.getfile(function)).parent)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
    try:
        dispatcher = numba.njit(cache=bool(folder), **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = usual
    with suppress(AttributeError):
        _harden(dispatcher._cache)
    return cast(Function, dispatcher)


def _harden(kept: Any) -> None:
    """Let neither a damaged file nor a full disk stop a search, and load more quickly.

    Numba's own way of loading first imports all of its library, which only compiling needs.
    """
    load_lightly, save = kept._load_overload, kept.save_overload

    def load_or_forget(signature: Any, context: Any) -> Any:
        try:
            return load_lightly(signature, context)
        except (OSError, EOFError, pickle.UnpicklingError):
            with suppress(OSError):
                kept.flush()
            return None

    def save_if_possible(signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            save(signature, compiled)

    kept.load_overload, kept.save_overload = load_or_forget, save_if_possible


@contextmanager
def announcing(notice: Callable[[], None]) -> Iterator[None]:
    """Call `notice` whenever this thread must compile a function, which it can stop by raising."""
    thread = threading.get_ident()

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, started: Any) -> None:
            if threading.get_ident() == thread:
                notice()

        def on_end(self, ended: Any) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield


@cache
def folder_for(package: Path) -> str:
    """Return a writable folder for a package's compiled code, or "" if there is none."""
    name = f"{package.name}-{_fingerprint(package)}"
    user = platformdirs.user_cache_path("wordsleuth", appauthor=False)
    for home in filter(None, [os.environ.get("NUMBA_CACHE_DIR"), user, _HERE / "__pycache__"]):
        folder = Path(str(home), "kernels", name)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            _prune_beside(folder)
            return str(folder)
    return ""


def _fingerprint(package: Path) -> str:
    """Return a hash of all that decides a package's machine code.

    Numba notices a change only in a function's own file. It tells processors and its own releases
    apart, but numbers their files without a lock, so two that share a folder can swap their code.
    """
    sources = [path.read_bytes() for path in (*sorted(package.glob("*.py")), *_SHARED)]
    target = [llvm.get_process_triple(), llvm.get_host_cpu_name()]
    target += [numba.config.CPU_NAME, numba.config.CPU_FEATURES, bool(numba.config.ENABLE_AVX)]
    with suppress(RuntimeError):  # LLVM cannot list them on every system
        target.append(llvm.get_host_cpu_features().flatten())
    facts = (str(package), sources, target, numba.__version__)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _prune_beside(folder: Path) -> None:
    """Mark a folder as used, and remove its package's others that have long been unused."""
    with suppress(OSError):
        os.utime(folder)
        package = folder.name.rpartition("-")[0]
        for other in folder.parent.glob(f"{package}-{'?' * 16}"):
            if other.stat().st_mtime < folder.stat().st_mtime - _KEPT_UNUSED:
                shutil.rmtree(other, ignore_errors=True)
