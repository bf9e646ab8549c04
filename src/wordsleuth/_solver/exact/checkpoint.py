"""Saving a search, so that it can go on after it is killed. `docs/formats.md` has the format.

The findings go into the named file, which later releases must read: it holds words and costs, and
nothing that depends on how the code is arranged. The best of the caches goes, less often, into a
second file that only the same code reads; a search resumes rightly without that.
"""

import hashlib
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from wordsleuth._errors import InputError, RecordError, WordsleuthError
from wordsleuth._folders import replace_file
from wordsleuth._solver.exact.bounds import Findings, Part
from wordsleuth._solver.exact.jobs import Tree
from wordsleuth._solver.exact.model import NEVER, Kernel, Problem
from wordsleuth._solver.exact.registry import code_digest
from wordsleuth._text import quote

FORMAT = "wordsleuth-checkpoint"
VERSION = 1
_LONGEST_HEAD = 4096
_MOST_POSITIONS = 2_000_000
_CACHE_PAUSE = 5.0
_CACHE_SHARE = 1 / 40
"""The most of the time that goes into saving the caches."""

Document = dict[str, Any]


class Checkpoint:
    """The files that belong to one search."""

    def __init__(self, path: Path, kernels: Sequence[Kernel], opener: str | None) -> None:
        self.path, self._cache_path = path, Path(f"{path}.cache")
        self._problems = [kernel.problem for kernel in kernels]
        self._caches = [kernel.cache for kernel in kernels]
        self._search = _digest(_json([opener, sorted(map(_question, self._problems))]))
        # A cache knows words by their places in the lists, and positions by theirs in the table.
        lists = [[problem.secrets.digest, problem.guesses.digest] for problem in self._problems]
        sizes = [len(cache) for cache in self._caches]
        self._layout = _digest(_json([self._search, code_digest(), lists, sizes]))
        self._caches_due = time.monotonic() + _CACHE_PAUSE

    def save(self, findings: Findings, *, last: bool = False) -> None:
        """Write the findings; and the caches too, if it is time to or this is the `last` chance."""
        parts = {self._name(part): _written(part) for part in findings.parts}
        state = {"nodes": findings.nodes, "effort": findings.effort, "stale": findings.stale}
        _write(self.path, self._search, _json(state | {"parts": parts}))
        if findings.lower >= findings.upper:
            self._cache_path.unlink(missing_ok=True)
        elif last or time.monotonic() >= self._caches_due:
            self._save_caches()

    def restore(self, findings: Findings) -> bool:
        """Fill in new findings and the caches, and return whether there was a file to read."""
        if self.path.exists() and not self.path.is_file():  # replacing a device would destroy it
            raise InputError(f"The checkpoint {quote(self.path)} is not a file.")
        if not self.path.exists() or not self.path.stat().st_size:
            return False
        state = json.loads(_read(self.path, self._search))
        findings.nodes, findings.effort, findings.stale = (
            state["nodes"],
            state["effort"],
            state["stale"],
        )
        for part in findings.parts:
            _fill_in(part, state["parts"][self._name(part)])
        with suppress(OSError, WordsleuthError):
            rows = np.frombuffer(_read(self._cache_path, self._layout), "<i8").reshape(-1, 4)
            for index, cache in enumerate(self._caches):
                own = rows[rows[:, 0] == index]
                cache.reshape(-1, 2)[own[:, 1]] = own[:, 2:]
        return True

    def _name(self, part: Part) -> str:
        return min(self._problems[part.problem].secrets.take(part.node.members))

    def _save_caches(self) -> None:
        from wordsleuth._solver.exact.jit.cache import worthiest

        began, size = time.monotonic(), sum(map(len, self._caches))
        kept = [worthiest(cache, _MOST_POSITIONS * len(cache) // size) for cache in self._caches]
        rows = np.vstack([np.insert(slots, 0, index, axis=1) for index, slots in enumerate(kept)])
        _write(self._cache_path, self._layout, rows.astype("<i8").tobytes())
        now = time.monotonic()
        self._caches_due = now + max(_CACHE_PAUSE, (now - began) / _CACHE_SHARE)


def _question(problem: Problem) -> list[Any]:
    """Return all that decides a problem's answer. Changing this would orphan every checkpoint."""
    position, rules = problem.position, problem.position.rules
    turns = [
        [guess, rules.clue_text(position.after(index), guess, clue)]
        for index, (guess, clue) in enumerate(position.turns)
    ]
    game = [rules.name, rules.limit, rules.hard, problem.goal]
    return [position.opening, turns, game, sorted(problem.secrets), sorted(problem.guesses)]


def _written(part: Part) -> Document:
    return {
        "cost": _or_null(part.tree.cost),
        "lines": part.tree.lines,
        "lower_bounds": {guess: _or_null(lower) for guess, lower in part.lowers.items()},
        "costs": part.uppers,
        "efforts": part.efforts,
        "target": _or_null(part.target),
    }


def _fill_in(part: Part, saved: Document) -> None:
    part.tree = Tree(_or_never(saved["cost"]), tuple(map(tuple, saved["lines"])))
    part.lowers = {guess: _or_never(lower) for guess, lower in saved["lower_bounds"].items()}
    part.uppers, part.efforts = saved["costs"], saved["efforts"]
    part.target = _or_never(saved["target"])


def _or_null(cost: int) -> int | None:
    return cost if cost < NEVER else None


def _or_never(cost: int | None) -> int:
    return NEVER if cost is None else cost


def _write(path: Path, search: str, content: bytes) -> None:
    head = {"format": FORMAT, "version": VERSION, "search": search, "sha256": _digest(content)}
    replace_file(path, _json(head) + b"\n" + content)


def _read(path: Path, search: str) -> bytes:
    name, head = quote(path), None
    with path.open("rb") as file:
        with suppress(ValueError, RecursionError):
            head = json.loads(file.readline(_LONGEST_HEAD))
        if not isinstance(head, dict) or head.get("format") != FORMAT:
            raise RecordError(f"{name} is not a checkpoint, so it is left alone.")
        content = file.read()
    if head.get("version") != VERSION:
        raise RecordError(f"The checkpoint {name} comes from a later release of Wordsleuth.")
    if head.get("sha256") != _digest(content):
        raise RecordError(f"The checkpoint {name} is damaged.")
    if head.get("search") != search:
        raise InputError(f"The checkpoint {name} is for other words, rules, goal or opener.")
    return content


def _json(value: object) -> bytes:
    return json.dumps(value).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
