"""What the app keeps for its next run. That is only a convenience, so failures are silent."""

import contextlib
import json

from wordsleuth import _documents as documents
from wordsleuth._folders import data_folder

CHOICES = "terminal.json"


def load(file: str) -> dict[str, str]:
    """Return the texts that were saved under a name, if they can be read."""
    try:
        stored = json.loads((data_folder() / file).read_bytes())
        return {name: value for name, value in stored.items() if isinstance(value, str)}
    except (OSError, ValueError, AttributeError, RecursionError):
        return {}


def save(file: str, texts: dict[str, str]) -> None:
    """Write some texts, if they can be written."""
    with contextlib.suppress(OSError, ValueError):
        data_folder().mkdir(parents=True, exist_ok=True)
        documents.write(data_folder() / file, texts)
