"""Reading and writing the versioned JSON documents that users keep. Stored text is distrusted."""

import json
import os
from pathlib import Path
from typing import Any, TypeVar

from wordsleuth._errors import RecordError
from wordsleuth._folders import replace_file
from wordsleuth._text import quote

Document = dict[str, Any]
LARGEST = 200_000_000
_T = TypeVar("_T")
_KINDS = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}


def field(holder: object, name: str, kind: type[_T]) -> _T:
    """Return a field of a JSON object, or raise `RecordError` unless it is there, of this kind."""
    if not isinstance(holder, dict) or name not in holder:
        raise RecordError(f"{quote(name)} is missing.")
    return checked(holder[name], name, kind)


def optional(holder: Document, name: str, kind: type[_T]) -> _T | None:
    """Return `field`, or None where it is absent or null."""
    return None if holder.get(name) is None else field(holder, name, kind)


def checked(value: Any, name: str, kind: type[_T]) -> _T:
    """Return `value`, or raise `RecordError` if it is not of this kind."""
    if kind is float and type(value) is int and abs(value) < 1 << 53:
        value = float(value)
    if type(value) is not kind:
        expected = _KINDS.get(kind, "a list" if kind is list else "an object")
        raise RecordError(f"{quote(name)} should be {expected}, not {quote(value)}.")
    return value


def check_format(document: object, name: str, newest: int) -> None:
    """Raise `RecordError` unless `document` has this format, in a version that can be read."""
    found = document.get("format") if isinstance(document, dict) else None
    if found != name:
        raise RecordError(f"Its format is {quote(found or 'missing')}, not {quote(name)}.")
    if (version := field(document, "version", int)) > newest:
        raise RecordError(
            f"It has version {version}, and this release reads up to {newest}: upgrade Wordsleuth."
        )
    if version < 1:
        raise RecordError(f"There is no version {version}.")


def parse(text: str | bytes) -> Any:
    """Return the value of JSON text, or raise `RecordError`."""
    try:
        value = json.loads(text, parse_constant=str)
        json.dumps(value, ensure_ascii=False).encode()  # a lone surrogate could never be stored
    except (ValueError, RecursionError) as error:
        raise RecordError(f"It is not JSON: {error}.") from None
    return value


def read(path: str | os.PathLike[str]) -> Any:
    """Return the value of a JSON file, or raise `RecordError`."""
    try:
        with Path(path).open("rb") as file:
            text = file.read(LARGEST + 1)
    except OSError as error:
        raise RecordError(f"{error.strerror}.") from None
    if len(text) > LARGEST:
        raise RecordError("It is over the limit of 200 MB.")
    return parse(text)


def write(path: str | os.PathLike[str], document: Document) -> None:
    """Write a JSON file so that a crash leaves the old one or the new one, never half of either."""
    text, target = json.dumps(document, ensure_ascii=False, indent=1) + "\n", Path(path)
    if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
        target.write_text(text, "utf-8")
    else:
        replace_file(target, text.encode())
