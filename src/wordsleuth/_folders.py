"""Where the user's data is kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Return `WORDSLEUTH_HOME`, else the system's folder for this user's data. It may not exist."""
    home = os.environ.get("WORDSLEUTH_HOME") or platformdirs.user_data_dir("wordsleuth", False)
    return Path(home).expanduser()
