"""The choices made for the last game. They are only a convenience, so failures are silent."""

import contextlib
import json
from pathlib import Path

from wordsleuth import _documents as documents
from wordsleuth._folders import data_folder


def load() -> dict[str, str]:
    """Return the choices that were saved, if they can be read."""
    try:
        stored = json.loads(_file().read_bytes())
        return {name: value for name, value in stored.items() if isinstance(value, str)}
    except (OSError, ValueError, AttributeError, RecursionError):
        return {}


def save(choices: dict[str, str]) -> None:
    """Write the choices, if they can be written."""
    with contextlib.suppress(OSError, ValueError):
        _file().parent.mkdir(parents=True, exist_ok=True)
        documents.write(_file(), choices)


def _file() -> Path:
    return data_folder() / "terminal.json"
