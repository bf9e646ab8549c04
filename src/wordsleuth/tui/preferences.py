"""What the app remembers between runs besides games: the last choices, and Jotto's notes."""

import contextlib
import json
import os
from functools import cached_property
from pathlib import Path

import platformdirs

from wordsleuth.errors import WordsleuthError

_MOST_ENTRIES = 40


class Preferences:
    """Named groups of strings in a JSON file. They are a convenience, so failures are silent."""

    def get(self, group: str) -> dict[str, str]:
        """Return a group, which is empty if it was never stored."""
        return dict(self._groups.get(group, {}))

    def set(self, group: str, values: dict[str, str]) -> None:
        """Keep a group for this run, forgetting the oldest if there are too many."""
        others = [item for item in self._groups.items() if item[0] != group]
        self._groups = dict([*others[-_MOST_ENTRIES:], (group, dict(values))])

    def save(self) -> None:
        """Write the file. This waits for the disk, so leave it to a job."""
        from wordsleuth.games import documents

        with contextlib.suppress(OSError, WordsleuthError):
            _file().parent.mkdir(parents=True, exist_ok=True)
            documents.write(_file(), self._groups)

    @cached_property
    def _groups(self) -> dict[str, dict[str, str]]:
        try:
            stored = json.loads(_file().read_bytes())
            return {
                group: {name: value for name, value in values.items() if isinstance(value, str)}
                for group, values in stored.items()
            }
        except (OSError, ValueError, AttributeError, RecursionError):
            return {}


def _file() -> Path:
    home = os.environ.get("WORDSLEUTH_HOME") or platformdirs.user_data_dir("wordsleuth", False)
    return Path(home).expanduser() / "terminal.json"
