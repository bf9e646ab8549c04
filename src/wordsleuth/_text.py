"""Putting values, and other people's text, into messages."""

import re
from collections.abc import Iterable
from itertools import islice

_LONGEST_QUOTE = 70


def printable(text: str) -> str:
    """Return `text` with the characters that a terminal would obey written as escapes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quote(value: object) -> str:
    """Return `value` in quotes, printable and short enough for a one-line message."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f'"{printable(text)}"'


def count(number: int, singular: str, plural: str | None = None) -> str:
    """Return a number with its noun: `1 word`, `2,315 words`."""
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def listing(items: list[str], last: str = "and") -> str:
    """Return items as a sentence lists them: `a, b and c`."""
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def for_forms(message: object) -> str:
    """Return a message that names a form's fields in place of the command line's options."""
    text = re.sub(r"give --language \w\w\.", "choose that Language.", str(message))
    text = re.sub(r'give --column (?=["\d]|all\b)', "set Column to ", text)
    text = re.sub(r"give (?:its )?--", "set --", text)
    return re.sub(r"(?:its )?--(column|language|encoding)\b", lambda found: found[1].title(), text)


def some_of(words: Iterable[str], total: int, most: int | None = None) -> str:
    """Return the first few of `total` words, and how many more there are."""
    shown = list(islice(words, most))
    return ", ".join(shown) + (f" and {total - len(shown):,} more" if total > len(shown) else "")
