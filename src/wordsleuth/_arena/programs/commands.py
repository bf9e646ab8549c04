"""Reading the commands that a user types for programs. No shell sees them."""

import glob
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from wordsleuth._errors import InputError
from wordsleuth._text import quote

_WINDOWS = sys.platform == "win32"
_QUOTED = r'\\"|"(?:\\"|[^"])*"' if _WINDOWS else r"""\\.|"(?:\\.|[^"\\])*"|'[^']*'"""
_WORD = re.compile(rf"(?:{_QUOTED}|\S)+", re.DOTALL)


def expand_command(text: str) -> list[str]:
    """Return a command for each file that an unquoted `*` matches or, without one, `text` alone."""
    patterns = [word for word in _WORD.finditer(text) if "*" in re.sub(_QUOTED, "", word[0])]
    if not patterns:
        return [text]
    if len(patterns) > 1:
        raise InputError(f"Only one word of the command {quote(text)} may have an unquoted *.")
    (word,) = patterns
    pattern = os.path.expanduser(_split(word[0])[0])  # noqa: PTH111 (Path drops a leading ./)
    if not (paths := sorted(glob.glob("*".join(map(glob.escape, pattern.split("*")))))):  # noqa: PTH207
        raise InputError(f"No file matches {quote(pattern)}. Quote a * that is the program's own.")
    return [text[: word.start()] + _as_word(path) + text[word.end() :] for path in paths]


def read_command(text: str) -> list[str]:
    """Return a typed command ready to run, or raise `InputError` if there is no such program."""
    if os.path.isfile(text):  # noqa: PTH113 (Path raises for a long line)
        return [_find_program(text)]
    if not (words := _split(text)):
        raise InputError('The command is empty: give one such as "python guesser.py".')
    return [_find_program(words[0]), *words[1:]]


def _find_program(name: str) -> str:
    """Return a program's path. Left to itself, Windows looks elsewhere, and only for an .exe."""
    name = os.path.expanduser(name)  # noqa: PTH111
    if path := shutil.which(name):
        return path
    if _WINDOWS and (path := shutil.which(f"{name}.exe")):  # before Python 3.12, for .\guesser
        return path
    if shutil.which(str(Path.cwd() / name)):
        raise InputError(f"There is no command {quote(name)}: try {quote(f'./{name}')}.")
    if os.path.isfile(name):  # noqa: PTH113
        raise InputError(
            f"{quote(name)} is not executable: put what runs it first, such as python or java."
        )
    raise InputError(f"There is no command {quote(name)}.")


def _split(text: str) -> list[str]:
    if _WINDOWS:
        return [re.sub(r'(\\*)"', _unquoted, word) for word in _WORD.findall(text)]
    try:
        return shlex.split(text)
    except ValueError as error:
        raise InputError(f"The command {quote(text)} cannot be read: {error}.") from None


def _unquoted(mark: re.Match[str]) -> str:
    """On Windows, backslashes before a quote are halved, and an odd one keeps the quote."""
    halved, is_escaped = divmod(len(mark[1]), 2)
    return "\\" * halved + ('"' if is_escaped else "")


def _as_word(path: str) -> str:
    if _WINDOWS:
        return subprocess.list2cmdline([path])
    return path if re.fullmatch(r"[\w./-]+", path) else shlex.quote(path)  # which quotes Zoë too
