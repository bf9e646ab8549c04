"""Saving a search, so that it can go on after it is killed.

The ledger goes into the named file. The best of the caches goes, less often, into a second one
beside it, so that a long job need not start again; a search resumes rightly without that.
"""

import hashlib
import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from wordsleuth._errors import InputError, RecordError, WordsleuthError
from wordsleuth._solver.exact.jobs import Tree
from wordsleuth._solver.exact.ledger import Ledger
from wordsleuth._solver.exact.model import Kernel
from wordsleuth._text import quote

FORMAT = "wordsleuth-checkpoint"
VERSION = 1
_PART_FIELDS = ("lowers", "uppers", "efforts", "tree", "target")
_MOST_POSITIONS = 2_000_000
_CACHE_PAUSE = 5.0
_CACHE_SHARE = 1 / 40
"""The most of the time that goes into saving the caches."""


class Checkpoint:
    """The files that belong to one search."""

    def __init__(self, path: Path, kernels: Sequence[Kernel], opener: str | None) -> None:
        self.path, self._cache_path = path, Path(f"{path}.cache")
        self._caches = [kernel.cache for kernel in kernels if kernel.cache is not None]
        self._search = _digest(repr(([k.problem.digest for k in kernels], opener)).encode())
        # A cache means something only to the same code, and in a table of the same size.
        code = b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))
        self._layout = _digest(repr((self._search, [len(c) for c in self._caches])).encode() + code)
        self._caches_due = time.monotonic() + _CACHE_PAUSE

    def save(self, ledger: Ledger, *, last: bool = False) -> None:
        """Write the ledger; and the caches too, if it is time to or this is the `last` chance."""
        parts = [{name: getattr(part, name) for name in _PART_FIELDS} for part in ledger.parts]
        state = {"effort": ledger.effort, "stale": ledger.stale, "nodes": ledger.nodes}
        _write(self.path, self._search, json.dumps(state | {"parts": parts}).encode())
        if ledger.lower >= ledger.upper:
            self._cache_path.unlink(missing_ok=True)
        elif self._caches and (last or time.monotonic() >= self._caches_due):
            self._save_caches()

    def restore(self, ledger: Ledger) -> bool:
        """Fill in a new ledger and the caches, and return whether there was a file to read."""
        if self.path.exists() and not self.path.is_file():  # replacing a device would destroy it
            raise InputError(f"The checkpoint {quote(self.path)} is not a file.")
        if not self.path.exists() or not self.path.stat().st_size:
            return False
        state = json.loads(_read(self.path, self._search))
        ledger.effort, ledger.stale, ledger.nodes = state["effort"], state["stale"], state["nodes"]
        for part, fields in zip(ledger.parts, state["parts"], strict=True):
            cost, lines = fields["tree"]
            vars(part).update(fields, tree=Tree(cost, tuple(map(tuple, lines))))
        with suppress(OSError, WordsleuthError):
            rows = np.frombuffer(_read(self._cache_path, self._layout), "<i8").reshape(-1, 4)
            for index, cache in enumerate(self._caches):
                own = rows[rows[:, 0] == index]
                cache.reshape(-1, 2)[own[:, 1]] = own[:, 2:]
        return True

    def _save_caches(self) -> None:
        from wordsleuth._solver.exact.cache import worthiest

        began, size = time.monotonic(), sum(map(len, self._caches))
        kept = [worthiest(cache, _MOST_POSITIONS * len(cache) // size) for cache in self._caches]
        rows = np.vstack([np.insert(slots, 0, index, axis=1) for index, slots in enumerate(kept)])
        _write(self._cache_path, self._layout, rows.astype("<i8").tobytes())
        now = time.monotonic()
        self._caches_due = now + max(_CACHE_PAUSE, (now - began) / _CACHE_SHARE)


def _write(path: Path, search: str, content: bytes) -> None:
    """Replace a file in one step: a kill leaves the old one or the new."""
    head = {"format": FORMAT, "version": VERSION, "search": search, "sha256": _digest(content)}
    draft = Path(f"{path}.new")
    with draft.open("wb") as file:
        file.writelines([json.dumps(head).encode(), b"\n", content])
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _read(path: Path, search: str) -> bytes:
    name = quote(path)
    first, _, content = path.read_bytes().partition(b"\n")
    head: Any = None
    with suppress(ValueError, RecursionError):
        head = json.loads(first)
    if not isinstance(head, dict) or head.get("format") != FORMAT:
        raise RecordError(f"{name} is not a checkpoint, so it is left alone.")
    if head.get("version") != VERSION:
        raise RecordError(f"The checkpoint {name} comes from another release of Wordsleuth.")
    if head.get("sha256") != _digest(content):
        raise RecordError(f"The checkpoint {name} is damaged.")
    if head.get("search") != search:
        raise InputError(f"The checkpoint {name} is for other words, rules, goal or opener.")
    return content


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
