"""A line of a list and a field for text: how each is drawn, and what keys do to it."""

import unicodedata

from rich.text import Text

from wordsleuth._tui import drawing as d

LONGEST_ANSWER = 1000


def menu_row(text: Text, width: int, index: int, selected: int) -> Text:
    """Return a line that a click chooses, with a pointer and a highlight if it is `selected`."""
    row = d.padded(Text.assemble(" ▸ " if index == selected else "   ", text), width)
    row.stylize_before(d.presses(f"item:{index}"))
    if index == selected:
        row.stylize(d.ACCENT + d.FILLED + d.IN_VIEW)
    return row


def moved(index: int, key: str, count: int) -> int:
    """Return where a key takes the pointer in a list of `count` lines."""
    steps = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
    jumps = {"home": 0, "end": count, "pageup": index - 10, "pagedown": index + 10}
    if key in steps:
        return (index + steps[key]) % count
    return max(0, min(count - 1, jumps.get(key, index)))


def around(rows: d.Block, selected: int, room: int) -> d.Block:
    """Return as many rows as there is `room` for, with the `selected` one among them."""
    first = max(0, min(selected - room // 2, len(rows) - room))
    return rows[first : first + room]


def edited(text: str, key: str) -> str:
    """Return `text` after a typed character, Backspace or Ctrl+U."""
    if len(key) == 1:
        return unicodedata.normalize("NFC", text + key)[:LONGEST_ANSWER]
    return {"backspace": text[:-1], "ctrl+u": ""}.get(key, text)


def text_field(text: str, width: int) -> d.Block:
    """Return a box with a cursor after as much of the end of `text` as fits."""
    shown = d.line(text)
    while shown.cell_len > width - 5 and shown:
        shown = shown[max(1, len(shown) - width) :]
    inside = d.padded(shown + d.line(" ", d.FILLED + d.IN_VIEW), width - 4)
    top, bottom = (d.line(a + "─" * (width - 2) + b, d.ACCENT) for a, b in ("╭╮", "╰╯"))
    return [top, Text.assemble(("│ ", d.ACCENT), inside, (" │", d.ACCENT)), bottom]
