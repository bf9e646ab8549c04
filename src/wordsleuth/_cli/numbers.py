"""One bound on every number of every command, so that none can exhaust memory or overflow."""

import math
from collections.abc import Iterator
from typing import Any

from wordsleuth._errors import InputError
from wordsleuth._text import Setting, number, quote, say

_LARGEST = 10_000_000
_UNBOUNDED = ("seed",)


def bound_numbers(command: Any) -> None:
    """Make a command, or each of a group, refuse a number that no option could mean."""
    for option in _numeric_options(command):
        if option.name not in _UNBOUNDED and option.callback is None:
            option.callback = _checked


def _numeric_options(command: Any) -> Iterator[Any]:
    for inner in getattr(command, "commands", {}).values():
        yield from _numeric_options(inner)
    yield from (each for each in command.params if each.type.name.startswith(("int", "float")))


def _checked(_context: object, option: Any, value: float | None) -> float | None:
    if value is None or abs(value) <= _LARGEST or value == math.inf:  # `--time inf` is meant
        return value
    setting = Setting(option.opts[0].removeprefix("--"))
    about = {"setting": setting, "value": quote(value), "most": number(_LARGEST)}
    raise InputError(say("{setting} cannot be {value}: a number is at most {most}.", **about))
