"""Saving a ledger, so that a search can go on after it is killed."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from wordsleuth.errors import InputError, RecordError
from wordsleuth.solver.exact.jobs import Tree
from wordsleuth.solver.exact.ledger import Ledger
from wordsleuth.text import quote

FORMAT = "wordsleuth-checkpoint"
VERSION = 1
_PART_FIELDS = ("lowers", "uppers", "efforts", "tree", "target")


class Checkpoint:
    """A file that belongs to one search."""

    def __init__(self, path: Path, identity: str) -> None:
        """Take the file, and a hash of everything that decides the search's answer."""
        self.path, self.identity = path, identity

    def save(self, ledger: Ledger) -> None:
        """Replace the file in one step: a kill leaves the old one or the new."""
        parts = [{name: getattr(part, name) for name in _PART_FIELDS} for part in ledger.parts]
        state = {"effort": ledger.effort, "stale": ledger.stale, "nodes": ledger.nodes}
        content = json.dumps(state | {"parts": parts})
        head = {"format": FORMAT, "version": VERSION, "search": self.identity}
        draft = self.path.with_name(f"{self.path.name}.new")
        with draft.open("w", encoding="ascii") as file:
            file.write(f"{json.dumps(head | {'sha256': _digest(content.encode())})}\n{content}\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)

    def restore(self, ledger: Ledger) -> bool:
        """Fill in a new ledger from the file, and return whether there was one to read."""
        if not self.path.exists() or not (saved := self.path.read_bytes()):
            return False
        state = self._checked(saved)
        ledger.effort, ledger.stale, ledger.nodes = state["effort"], state["stale"], state["nodes"]
        for part, fields in zip(ledger.parts, state["parts"], strict=True):
            cost, lines = fields["tree"]
            vars(part).update(fields, tree=Tree(cost, tuple(map(tuple, lines))))
        return True

    def _checked(self, saved: bytes) -> Any:
        name = quote(self.path)
        first, _, content = saved.strip().partition(b"\n")
        try:
            head = json.loads(first)
        except (ValueError, RecursionError):
            head = None
        if not isinstance(head, dict) or head.get("format") != FORMAT:
            raise RecordError(f"{name} is not a checkpoint, so it is left alone.")
        if head.get("version") != VERSION:
            raise RecordError(f"The checkpoint {name} comes from another release of Wordsleuth.")
        if head.get("sha256") != _digest(content):
            raise RecordError(f"The checkpoint {name} is damaged.")
        if head.get("search") != self.identity:
            raise InputError(
                f"The checkpoint {name} is for a search with other words, rules, goal or opener."
            )
        return json.loads(content)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
