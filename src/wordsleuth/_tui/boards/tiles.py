"""Letters as tiles and as keys. Each mark has a shape of its own as well as a colour.

Tiles are cached, so copy one before changing it.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from wordsleuth._rules.description import MARKS, Description
from wordsleuth._text import say
from wordsleuth._tui import drawing as d
from wordsleuth._words.alphabet import Alphabet


class Look(NamedTuple):
    """How a mark is drawn."""

    style: Style
    brackets: str
    frame: str
    """A big tile's top left, top, top right, left, right, bottom left, bottom and bottom right."""

    @property
    def filled(self) -> bool:
        """Whether the tile is a block of colour."""
        return self.frame == _SOLID


_THIN, _HEAVY, _SOLID = "┌─┐││└─┘", "┏━┓┃┃┗━┛", "▄▄▄  ▀▀▀"
LOOKS = {
    "right": Look(d.GOOD, "[]", _SOLID),
    "present": Look(d.NEAR, "()", _SOLID),
    "found": Look(d.GOOD, "  ", _SOLID),
    "chosen": Look(d.NEAR, "  ", _SOLID),
    "absent": Look(d.QUIET, "  ", _THIN),
    "typed": Look(d.STRONG, "  ", _HEAVY),
    "cursor": Look(d.ACCENT, "  ", _HEAVY),
    "empty": Look(d.FAINT, "  ", _THIN),
    "missed": Look(d.BAD, "  ", "╭╌╮╎╎╰╌╯"),
}
_LEFT_TO_RIGHT = "\u200e"
_RULED_OUT = Style(color="#7c869e", strike=True)


class Tile(NamedTuple):
    """A letter, the name of its look, and what a click on it stands for."""

    letter: str
    mark: str
    key: str = ""


def visible(letter: str) -> str:
    """Return `letter` so that it takes room: a vowel sign alone needs a circle to sit on."""
    return letter if cell_len(letter) else f"◌{letter}"


@lru_cache(maxsize=1024)
def small_tile(tile: Tile) -> Text:
    """Return a tile on one line: `[A]`, `(A)` or a bare letter."""
    look = LOOKS[tile.mark]
    letter = visible(tile.letter or {"cursor": "_"}.get(tile.mark, "·"))
    style = look.style + d.FILLED if look.filled else look.style
    style += d.presses(tile.key) if tile.key else d.PLAIN
    return d.line(letter.join(look.brackets), style)


@lru_cache(maxsize=1024)
def big_tile(tile: Tile) -> d.Block:
    """Return a tile on three lines."""
    look, face = LOOKS[tile.mark], small_tile(tile._replace(letter=tile.letter or " "))
    frame, inside = look.frame, face.cell_len
    edge = d.FAINT if tile.mark == "absent" else look.style
    edge += d.presses(tile.key) if tile.key else d.PLAIN
    side = edge + d.FILLED if look.filled else edge
    return [
        d.line(frame[0] + frame[1] * inside + frame[2], edge),
        Text.assemble((frame[3], side), face, (frame[4], side)),
        d.line(frame[5] + frame[6] * inside + frame[7], edge),
    ]


def in_order(cells: Iterable[Text], gap: int = 0, backwards: bool = False) -> Text:
    """Return a word's cells side by side; if `backwards`, the first stands on the right."""
    if not backwards:
        return d.joined(cells, gap)
    # The marks keep a terminal that knows right-to-left scripts from turning the cells again.
    return d.joined((cell + _LEFT_TO_RIGHT for cell in reversed(list(cells))), gap)


def tile_row(
    tiles: Iterable[Tile], big: bool = False, gap: int = 0, backwards: bool = False
) -> d.Block:
    """Return tiles side by side."""
    rows = zip(*map(big_tile, tiles), strict=True) if big else [map(small_tile, tiles)]
    return [in_order(parts, gap, backwards) for parts in rows]


def legend(rules: Description, keys: str = "") -> d.Block:
    """Return what each colour means; with the `keys` that type them, weakest first, as buttons."""
    lines = []
    for index, (mark, meaning) in enumerate(zip(MARKS[::-1], rules.mark_labels[::-1], strict=True)):
        key = keys[::-1][index : index + 1]
        lines.append(small_tile(Tile(key or "A", mark, key)) + d.button(say(meaning), key, d.PLAIN))
    return lines


@lru_cache(maxsize=1024)
def key_face(letter: str, alphabet: Alphabet, mark: str | None, note: bool = False) -> Text:
    """Return a letter with what is known of it. A click types it or, as a `note`, marks it."""
    key = f"note:{letter}" if note else letter
    if mark == "absent":  # small and struck
        shown = visible(letter)
        return d.stressing(f" {shown} ", shown, _RULED_OUT + d.presses(key), d.presses(key))
    if mark:
        return small_tile(Tile(alphabet.upper(letter), mark, key))
    return d.button(visible(alphabet.upper(letter)), key, d.STRONG if note else d.KEY)


def keyboard(
    alphabet: Alphabet,
    marks: Mapping[str, str],
    width: int,
    airy: bool = True,
    typing: Sequence[str] | None = None,
) -> d.Block:
    """Return the alphabet's keys within `width`; `typing` adds its signs, Enter and Delete."""
    gap = int(4 * max(map(len, alphabet.keyboard)) - 1 <= width)
    keys = [[key_face(c, alphabet, marks.get(c)) for c in row] for row in alphabet.keyboard]
    if typing is not None:
        signs = [d.button(c.strip() or say("Space"), c) for c in typing]
        buttons = [d.button(say("Enter"), "enter"), *signs, d.button(say("Delete"), "backspace")]
        keys.append([d.joined(buttons, gap=2)])
    if len(keys) > 8:  # so many letters that the rows must be as long as they can be
        keys, gap = [[key for row in keys for key in row]], 0
    rows = [line for row in keys for line in d.flowed(row, width, gap)]
    return d.spaced(d.centred(rows), int(airy))


def logo(big: bool) -> d.Block:
    """Return the app's name in tiles."""
    marks = ["found"] * 4 + ["chosen"] * 6
    return tile_row(map(Tile, "WORDSLEUTH", marks), big, gap=1)
