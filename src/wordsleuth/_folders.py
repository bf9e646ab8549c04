"""Where the user's data is kept, and how a file of it is replaced."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Return `WORDSLEUTH_HOME`, else the system's folder for this user's data. It may not exist."""
    home = os.environ.get("WORDSLEUTH_HOME") or platformdirs.user_data_dir("wordsleuth", False)
    return Path(home).expanduser()


def cache_folder() -> Path:
    """Return the folder for whatever can be worked out again. It may not exist."""
    if os.environ.get("WORDSLEUTH_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path("wordsleuth", appauthor=False)


def replace_file(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Write a file so that a kill or a power cut leaves the old one or the new, never a part."""
    target = path.resolve()  # a link stays a link
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):
                draft.chmod(target.stat().st_mode)  # a private file stays private
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    # The new name is on the disk only once its folder is. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
