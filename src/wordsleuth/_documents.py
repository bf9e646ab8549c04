"""Reading and writing the versioned JSON documents that users keep. Stored text is distrusted."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from wordsleuth._errors import RecordError
from wordsleuth._folders import replace_file
from wordsleuth._text import printable, quote, say

Document = dict[str, Any]
LARGEST = 200_000_000
_T = TypeVar("_T")


class Versioned(msgspec.Struct):
    """What every document starts with."""

    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


def checked(value: object, kind: type[_T]) -> _T:
    """Return a JSON value as a struct, or raise `RecordError` naming the field that is wrong."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise RecordError(f"{printable(str(error))}.") from None


def check_format(document: object, name: str, newest: int) -> None:
    """Raise `RecordError` unless `document` has this format, in a version that can be read."""
    head = checked(document, Versioned)
    if head.format != name:
        about = {"found": quote(head.format), "wanted": quote(name)}
        raise RecordError(say("Its format is {found}, not {wanted}.", **about))
    if head.version > newest:
        raise RecordError(
            say("It has version {n}, from a later release: upgrade Wordsleuth.", n=head.version)
        )


def parse(text: str | bytes) -> Any:
    """Return the value of JSON text, or raise `RecordError`."""
    try:
        value = json.loads(text, parse_constant=str)  # unlike msgspec, it takes Notepad's marks
        msgspec.json.encode(value)  # a lone surrogate could never be stored
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and _is_cut_off(error):
            raise RecordError(say("It ends too early: only a part of it was saved.")) from None
        raise RecordError(say("It is not JSON: {cause}.", cause=error)) from None
    return value


def _is_cut_off(error: json.JSONDecodeError) -> bool:
    is_at_end = error.msg.startswith("Unterminated") or len(error.doc.rstrip()) - error.pos < 6
    return error.doc.lstrip().startswith("{") and is_at_end and error.msg != "Extra data"


def read(path: str | os.PathLike[str]) -> Any:
    """Return the value of a JSON file, or raise `RecordError`."""
    try:
        with Path(path).open("rb") as file:
            text = file.read(LARGEST + 1)
    except OSError as error:
        raise RecordError(f"{error.strerror}.") from None
    if len(text) > LARGEST:
        raise RecordError(say("It is over the limit of 200 MB."))
    return parse(text)


def write(path: str | os.PathLike[str], document: Document) -> None:
    """Write a JSON file so that a crash leaves the old one or the new one, never half of either."""
    write_parts(path, [json.dumps(document, ensure_ascii=False, indent=1).encode(), b"\n"])


def write_parts(path: str | os.PathLike[str], parts: Iterable[bytes]) -> None:
    """Do as `write` for a document that is never held whole."""
    if (target := Path(path)).exists() and not target.is_file():  # a pipe cannot be replaced
        with target.open("wb") as file:
            file.writelines(parts)
    else:
        replace_file(target, parts)
