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
from typing import Annotated, Any

import msgspec
import numpy as np

from wordsleuth._errors import InputError, RecordError, WordsleuthError
from wordsleuth._folders import replace_file
from wordsleuth._rules.position import history
from wordsleuth._solver.exact.bounds import Findings, Part
from wordsleuth._solver.exact.jobs import Tree
from wordsleuth._solver.exact.model import NEVER, Kernel
from wordsleuth._solver.exact.registry import Notice, code_digest
from wordsleuth._text import quote

FORMAT = "wordsleuth-checkpoint"
VERSION = 1
_LONGEST_HEAD = 4096
_MOST_POSITIONS = 2_000_000
_PAUSE, _CACHE_PAUSE = 1.0, 5.0
_CACHE_SHARE = 1 / 40
"""The most of the time that goes into saving the caches."""

_Count = Annotated[int, msgspec.Meta(ge=0)]


class _Head(msgspec.Struct):
    format: str
    version: object = None
    search: object = None
    sha256: object = None


class _SavedPart(msgspec.Struct):
    """A `Part`, with null for `NEVER`."""

    cost: _Count | None
    lines: tuple[tuple[str, ...], ...]
    lower_bounds: Annotated[dict[str, int | None], msgspec.Meta(min_length=1)]
    costs: dict[str, int]
    efforts: dict[str, int]
    target: int | None


class _Saved(msgspec.Struct):
    nodes: _Count
    effort: _Count
    stale: _Count
    parts: dict[str, _SavedPart]


class Checkpoint:
    """The files of one search. Making one resumes from them, if they exist."""

    def __init__(
        self,
        path: Path,
        kernels: Sequence[Kernel],
        opener: str | list[str] | None,
        findings: Findings,
    ) -> None:
        """A list of openers marks a ranking: of those, or of all if it is empty."""
        self._path, self._cache_path, self._findings = path, Path(f"{path}.cache"), findings
        self._problems = [kernel.problem for kernel in kernels]
        self._caches = [kernel.cache for kernel in kernels]
        self._search = _digest(_json([opener, sorted(map(_question, kernels))]))
        # A cache knows words by their places in the lists, and positions by theirs in the table.
        lists = [[problem.secrets.digest, problem.guesses.digest] for problem in self._problems]
        sizes = [len(cache) for cache in self._caches]
        self._layout = _digest(_json([self._search, code_digest(), lists, sizes]))
        self._due, self._caches_due = time.monotonic() + _PAUSE, time.monotonic() + _CACHE_PAUSE
        self._has_failed = False
        if path.exists() and not path.is_file():  # replacing a device would destroy it
            raise InputError(f"The checkpoint {quote(path)} is not a file.")
        self.is_resumed = path.exists() and path.stat().st_size > 0
        if self.is_resumed:
            self._restore()
        self._save()  # an unwritable path fails now, before any work is lost

    def keep_up(self, notice: Notice, *, last: bool = False) -> None:
        """Save, if it is time to or this is the `last` chance. A failure is only told, and once."""
        if last or time.monotonic() >= self._due:
            try:
                self._save(last=last)
            except OSError as error:
                if not self._has_failed:
                    notice(f"The checkpoint could not be saved: {error.strerror}.")
                self._has_failed = True
            self._due = time.monotonic() + _PAUSE

    def _save(self, *, last: bool = False) -> None:
        findings = self._findings
        parts = {self._name(part): _written(part) for part in findings.parts}
        saved = _Saved(findings.nodes, findings.effort, findings.stale, parts)
        _write(self._path, self._search, _json(saved))
        if findings.is_settled():
            self._cache_path.unlink(missing_ok=True)
        elif last or time.monotonic() >= self._caches_due:
            self._save_caches()

    def _restore(self) -> None:
        findings = self._findings
        try:
            saved = msgspec.json.decode(_read(self._path, self._search), type=_Saved)
            for part in findings.parts:
                _fill_in(part, saved.parts[self._name(part)])
        except (msgspec.DecodeError, KeyError) as error:
            cause = f"it lacks the part {error}" if isinstance(error, KeyError) else error
            raise RecordError(f"The checkpoint {quote(self._path)} is damaged: {cause}.") from None
        findings.nodes, findings.effort, findings.stale = saved.nodes, saved.effort, saved.stale
        with suppress(OSError, WordsleuthError):
            rows = np.frombuffer(_read(self._cache_path, self._layout), "<i8").reshape(-1, 4)
            for index, cache in enumerate(self._caches):
                own = rows[rows[:, 0] == index]
                cache.reshape(-1, 2)[own[:, 1]] = own[:, 2:]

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


def _question(kernel: Kernel) -> list[Any]:
    """Return all that decides a problem's answer. Changing this would orphan every checkpoint."""
    problem = kernel.problem
    position, rules = problem.position, problem.position.rules
    turns = [[turn.guess, rules.clue_text(before, *turn)] for before, turn in history(position)]
    game = [rules.name, rules.limit, rules.hard, problem.goal]
    if rules.strict:
        game.append("strict")
    if kernel.rule_digest:
        game.append(kernel.rule_digest)
    return [position.opening, turns, game, sorted(problem.secrets), sorted(problem.guesses)]


def _written(part: Part) -> _SavedPart:
    lowers = {guess: _or_null(lower) for guess, lower in part.lowers.items()}
    cost, lines = _or_null(part.tree.cost), part.tree.lines
    return _SavedPart(cost, lines, lowers, part.uppers, part.efforts, _or_null(part.target))


def _fill_in(part: Part, saved: _SavedPart) -> None:
    part.tree = Tree(_or_never(saved.cost), saved.lines)
    part.lowers = {guess: _or_never(lower) for guess, lower in saved.lower_bounds.items()}
    part.uppers, part.efforts, part.target = saved.costs, saved.efforts, _or_never(saved.target)


def _or_null(cost: int) -> int | None:
    return cost if cost < NEVER else None


def _or_never(cost: int | None) -> int:
    return NEVER if cost is None else cost


def _write(path: Path, search: str, content: bytes) -> None:
    replace_file(path, _json(_Head(FORMAT, VERSION, search, _digest(content))) + b"\n" + content)


def _read(path: Path, search: str) -> bytes:
    name, head = quote(path), None
    with path.open("rb") as file:
        with suppress(msgspec.DecodeError, ValueError, RecursionError):
            head = msgspec.json.decode(file.readline(_LONGEST_HEAD), type=_Head)
        if not head or head.format != FORMAT:
            raise RecordError(f"{name} is not a checkpoint, so it is left alone.")
        content = file.read()
    if head.version != VERSION:
        raise RecordError(f"The checkpoint {name} comes from a later release of Wordsleuth.")
    if head.sha256 != _digest(content):
        raise RecordError(f"The checkpoint {name} is damaged.")
    if head.search != search:
        raise InputError(f"The checkpoint {name} is for other words, rules, goal or opener.")
    return content


def _json(value: object) -> bytes:
    return json.dumps(value, default=msgspec.structs.asdict).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
