"""Putting values, and other people's text, into messages."""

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
