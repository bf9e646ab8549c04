"""Lines of styled text, and ways to arrange them. Nothing here is ever read as markup."""

from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from wordsleuth._text import printable

Block = list[Text]

BACKGROUND, PANEL, FOREGROUND = "#14171f", "#2c3345", "#e8eaf0"
PLAIN, STRONG = Style(), Style(bold=True)
QUIET, FAINT = Style(color="#9aa3b8"), Style(color="#566079")
ACCENT = Style(color="#6cb6ff", bold=True)
GOOD = Style(color="#6fcf7f", bold=True)
NEAR = Style(color="#f2c94c", bold=True)
BAD = Style(color="#ff8a80", bold=True)
KEY = Style(bgcolor=PANEL, bold=True)
FILLED = Style(reverse=True)
"""Unlike a background colour, this still shows under NO_COLOR."""
IN_VIEW = Style(meta={"in_view": True})
"""Marks the line that a page too tall for the terminal scrolls to."""

CONSOLE = Console(color_system=None)


@lru_cache(maxsize=1024)
def presses(key: str) -> Style:
    """Return the style of text that, when clicked, does what `key` does."""
    return Style(meta={"key": key})


def line(text: str = "", style: Style = PLAIN) -> Text:
    """Return anyone's text as one line, with whatever a terminal would obey made harmless."""
    return Text.assemble((printable(text), style))


def button(label: str, key: str, style: Style = KEY) -> Text:
    """Return a label that can be clicked in place of `key`."""
    return line(f" {label} ", style + presses(key))


def stressing(text: str, part: str, style: Style = STRONG, rest: Style = QUIET) -> Text:
    """Return a whole message with the `part` that fills one of its fields in another style."""
    before, part, after = text.rpartition(part)
    return joined([line(before, rest), line(part, style), line(after, rest)])


def middled(text: str, width: int, filler: str = " ") -> str:
    """Return `text` in the middle of `width` cells."""
    return text.center(width + len(text) - cell_len(text), filler)


def joined(parts: Iterable[Text], gap: int = 0) -> Text:
    """Return `parts` on one line, `gap` cells apart."""
    return Text(" " * gap).join(parts)


def padded(text: Text, width: int) -> Text:
    """Return `text` cut or filled to exactly `width` cells."""
    text = text.copy()
    text.truncate(max(1, width), overflow="ellipsis", pad=True)
    return text


def wrapped(text: Text, width: int, most: int | None = None) -> Block:
    """Return `text` broken into lines, cut short after the `most` that there is room for."""
    lines = list(text.wrap(CONSOLE, max(2, width)))
    for each in lines:
        each.rstrip()
    if most is not None and len(lines) > most:
        last = lines[most - 1] + "…"
        return [*lines[: most - 1], padded(last, min(width, last.cell_len))]
    return lines


def paragraph(text: str, width: int, style: Style = PLAIN, most: int | None = None) -> Block:
    """Return anyone's text broken into lines, each of them centred."""
    return centred(wrapped(line(text, style), width, most))


def flowed(parts: Iterable[Text], width: int, gap: int = 1) -> Block:
    """Return `parts` on as many lines as they need, none of them split."""
    rows: list[list[Text]] = []
    used = width
    for part in parts:
        used += gap + part.cell_len
        if used > width:
            rows.append([])
            used = part.cell_len
        rows[-1].append(part)
    return [joined(row, gap) for row in rows]


def width_of(block: Block) -> int:
    """Return the cells that the longest line takes."""
    return max((text.cell_len for text in block), default=0)


def indented(block: Block, cells: int) -> Block:
    """Return `block` moved to the right."""
    return [Text.assemble(" " * cells, text) for text in block] if cells > 0 else block


def filled(block: Block, height: int) -> Block:
    """Return `block` with empty lines after it to make up `height`."""
    return block + [Text()] * (height - len(block))


def spaced(block: Block, gap: int = 1) -> Block:
    """Return `block` with `gap` empty lines between its lines."""
    return [row for text in block for row in [*[Text()] * gap, text]][gap:]


def stacked(*blocks: Block, gap: int = 1, width: int = 0) -> Block:
    """Return the blocks that are not empty one above the other, each of them centred."""
    width = max(width, *map(width_of, blocks))
    lines: Block = []
    for block in filter(None, blocks):
        lines += [*[Text()] * gap, *indented(block, (width - width_of(block)) // 2)]
    return [padded(text, width) for text in lines[gap : gap + 1]] + lines[gap + 1 :]


def centred(block: Block, width: int = 0) -> Block:
    """Return `block` with each of its lines centred."""
    return stacked([], *([text] for text in block), gap=0, width=width)


def beside(*blocks: Block, gap: int = 0, within: int | None = None) -> Block:
    """Return blocks side by side, centred on the tallest or on its last `within` lines."""
    height = max(map(len, blocks))
    room = min(height, within or height)
    columns = []
    for block in filter(None, blocks):
        top = min(height - len(block), height - room + max(0, room - len(block)) // 2)
        width = width_of(block)
        lines = filled([Text()] * top + block, height)
        columns.append([Text.assemble(text, " " * (width - text.cell_len)) for text in lines])
    return [joined(row, gap) for row in zip(*columns, strict=True)]


def first_fitting(layouts: Iterable[Block], width: int, height: int) -> Block:
    """Return the first layout that fits, or else the one that sticks out least."""
    tried = []
    for block in layouts:
        if width_of(block) <= width and len(block) <= height:
            return block
        tried.append(block)
    return min(tried, key=lambda block: (max(width, width_of(block)), len(block)))


def bar(share: float, width: int, style: Style) -> Text:
    """Return a bar that fills a `share` of `width`; any share above none shows."""
    return line("■" * max(share > 0, round(share * width)), style)
