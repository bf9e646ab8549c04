"""Lists in a program's source: the quoted strings between brackets. Nothing is run."""

import re
from typing import Any

from wordsleuth._readers.json_lists import read_value
from wordsleuth._readers.reading import Entries, ListFile
from wordsleuth._text import Message, say

_TOKEN = re.compile(
    r"""(?://|\#).*|/\*(?s:.*?)(?:\*/|\Z)
    |(?:"(?P<double>(?:[^"\\\n]|\\.)*+)"?|'(?P<single>(?:[^'\\\n]|\\.)*+)'?)(?P<is_key>[ ]*:)?
    |(?P<name>\w++)(?P<is_named>[ ]*[:=])?|(?P<bracket>[][{}()])|(?P<end>[,;])""",
    re.VERBOSE,
)
_DEEPEST = 50
Items = list[tuple[str | None, Any]]
"""What stands between two brackets, each value with its name if it has one."""


def read_code(text: str, file: ListFile) -> Entries:
    """Return the entries of the lists, as JavaScript, Python, Java and the like write them."""
    items: Items = []
    name, outer = None, list[tuple[str | None, Items]]()
    for token in _TOKEN.finditer(text):
        string, bracket = token["double"] or token["single"], token["bracket"]
        if token["is_key"] or token["is_named"]:
            # In `words: string[] =`, the first name is the list's.
            name = name or string or token["name"]
        elif string and outer:
            items.append((name, re.sub(r"\\(['\"])", r"\1", string)))
            name = None
        elif bracket in ("[", "{", "("):
            outer.append((name, items))
            name, items = None, []
            if len(outer) > _DEEPEST:
                raise file.error(say("The list is code that is nested too deeply."))
        elif bracket and outer:
            inner, (name, items) = items, outer.pop()
            if inner:
                items.append((name, _value(inner)))
                name = None
        elif token["end"] or string:
            name = None
    # A call such as `input("Guess")` has too few strings to be a list.
    lists = [(name, value) for name, value in items if isinstance(value, dict) or len(value) > 1]
    named = {name: value for name, value in lists if name}
    value = lists[0][1] if len(lists) == 1 else named
    return read_value(value, text, Message("code"), file)


def _value(items: Items) -> Any:
    if all(name for name, _ in items):
        return dict(items)
    values = [value for _, value in items]
    return values[0] if len(values) == 1 and isinstance(values[0], list) else values
