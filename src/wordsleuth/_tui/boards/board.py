"""Each game's board, laid out for the room that there is."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from rich.style import Style
from rich.text import Text

from wordsleuth._rules.base import Position
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.pictures import picture
from wordsleuth._tui.boards.tiles import Tile, key_face, small_tile, tile_row, visible
from wordsleuth._tui.drawing import Block
from wordsleuth._words.alphabet import SEPARATORS, cells_of
from wordsleuth._words.lexicon import BLANK

Panel = Callable[[int, bool], Block]
"""Draws what goes beside the board, given its width and whether there are lines to spare."""

_NARROW = {"found": d.GOOD, "missed": d.BAD + Style(underline=True)}
_MOST_HEARTS = 20
_PANEL_WIDTHS = 30, 43


@dataclass(frozen=True)
class Board:
    """What a board shows."""

    position: Position
    active: list[Tile] | None = None
    """Hangman's word, or the row that is being filled in; None once a word game is over."""
    cursor: int | None = None
    """The tile of `active` to point at."""
    notes: Mapping[str, str] = field(default_factory=dict)
    picture: str = "snowman"
    lost: bool = False


def draw_board(board: Board, panel: Panel, width: int, height: int) -> Block:
    """Return the board and the `panel` in the roomiest layout that fits."""
    layouts = _LAYOUTS[board.position.rules.name](board, panel, width, height)
    return d.first_fitting(layouts, width, height)


def word_tiles(position: Position, pattern: str, secret: str | None = None) -> list[Tile]:
    """Return Hangman's word; with the `secret`, the letters never found show too."""
    alphabet = position.rules.alphabet
    found = position.rules.pattern(position) or ""
    word = []
    for known, cell in zip(found, cells_of(alphabet, secret or pattern), strict=True):
        mark = "found" if known != BLANK else "missed" if secret else "empty"
        word.append(Tile("" if mark == "empty" else alphabet.upper(cell), mark))
    return word


def _hangman(board: Board, panel: Panel, width: int, height: int) -> Iterator[Block]:
    position = board.position
    limit = position.rules.limit
    misses = limit if board.lost else position.cost
    art = picture(board.picture, misses, limit, position.solved and not board.lost)
    beside_art = min(width - d.width_of(art) - 4, _PANEL_WIDTHS[1])
    tally = _tally(position, width)
    if beside_art >= _PANEL_WIDTHS[0]:
        for size, airy, gap in (5, 1, 1), (3, 1, 1), (2, 1, 1), (2, 0, 0):
            side = d.stacked(panel(beside_art, bool(airy)), width=beside_art)
            word = _word(board, size, width)
            yield d.stacked(word, tally, d.beside(art, side, gap=4), gap=gap)
    yield d.stacked(_word(board, 2, width), tally, panel(width, False), gap=0)


def _word(board: Board, size: int, width: int) -> Block:
    """Return the word with `size` cells for a letter, broken at spaces if it must be."""
    word, per_line = board.active or [], max(1, width // 2)
    if size > 2 and len(word) * max(4, size) > width:
        return _word(board, 3 if size == 5 else 2, width)
    pointers = [None if board.cursor is None else i == board.cursor for i in range(len(word))]
    cells = [_cell(tile, size, pointer) for tile, pointer in zip(word, pointers, strict=True)]
    gap = int(size != 5 or 6 * len(word) <= width)
    lines: Block = []
    start = 0
    while start < len(word):
        end = start + per_line
        spaces = [i + 1 for i in range(start, min(end, len(word))) if word[i].letter == " "]
        end = spaces[-1] if end < len(word) and spaces else end
        lines += [d.joined(parts, gap) for parts in zip(*cells[start:end], strict=True)]
        lines += [Text()] * (end < len(word) and board.cursor is None)
        start = end
    return d.centred(lines)


def _cell(tile: Tile, size: int, pointed_at: bool | None) -> Block:
    """Return one place of Hangman's word and, unless the word has no pointer, a line for that."""
    if tile.letter and tile.letter in SEPARATORS:
        cell = [d.line(text.center(3 if size > 2 else 1)) for text in ("", tile.letter, "")]
        cell = cell if size == 5 else cell[1:2]
    elif size == 5:
        cell = tile_row([tile._replace(mark="typed") if tile.mark == "empty" else tile], big=True)
    else:
        blank = tile._replace(letter="_", mark="cursor" if pointed_at else "typed")
        face = small_tile(tile if tile.letter else blank)
        style = _NARROW.get(tile.mark)
        narrow = d.line(visible(tile.letter), style) if style else face[1:-1]
        cell = [face if size == 3 else narrow]
    if pointed_at is not None:
        cell.append(d.line(("▲" if pointed_at else " ").center(d.width_of(cell)), d.ACCENT))
    return cell


def _tally(position: Position, width: int) -> Block:
    """Return the lives as hearts, and the guesses that missed."""
    rules, left = position.rules, position.left
    hearts = Text.assemble(("♥ " * left, d.BAD), ("♡ " * (rules.limit - left), d.QUIET))
    if rules.limit > _MOST_HEARTS:
        hearts = d.line(f"♥ × {left} ", d.BAD)
    missed = [visible(rules.alphabet.upper(guess)) for guess, clue in position.turns if not clue]
    if missed:
        hearts += Text.assemble(("  Missed: ", d.QUIET), d.line(" ".join(missed), d.STRONG))
    return d.centred(d.wrapped(hearts, width, most=2))


def _wordle(board: Board, panel: Panel, width: int, height: int) -> Iterator[Block]:
    position = board.position
    upper = position.rules.alphabet.upper
    rows = [
        list(map(Tile, upper(guess), position.rules.tiles(guess, clue)))
        for guess, clue in position.turns
    ]
    active = len(rows) if board.active else -1
    rows += [board.active] if board.active else []
    rows += [[Tile("", "empty")] * position.length] * (
        min(position.rules.limit, height) - len(rows)
    )

    def grid(big: bool, gap: int, airy: bool) -> Block:
        lines: Block = []
        for index, row in enumerate(rows):
            drawn = tile_row(row, big, gap)
            if index == active:
                drawn = _pointed(drawn, board.cursor, len(row), gap)
            elif airy:
                drawn.append(Text())
            lines += drawn + [Text()] * (airy and index == active and len(drawn) == 1)
        return lines

    for big, gap, airy in (True, 1, False), (True, 0, False), (False, 1, True), (False, 0, True):
        columns = position.length * ((5 if big else 3) + gap)
        if len(rows) * (3 if big else 2) <= height and columns + 2 + _PANEL_WIDTHS[0] <= width:
            yield from _with_panel(grid(big, gap, airy), panel, width, height)
    yield from _with_panel(grid(False, 0, False), panel, width, height, or_below=True)


def _pointed(row: Block, cursor: int | None, length: int, gap: int) -> Block:
    """Return the row being filled in, kept in view, with a pointer under the tile at `cursor`."""
    row[0].stylize(d.IN_VIEW)
    if cursor is None:
        return row
    step = (row[0].cell_len + gap) // length
    column = cursor * step + (step - gap) // 2
    if len(row) == 1:
        return [*row, d.line(" " * column + "▲", d.ACCENT)]
    return [*row[:-1], row[-1][:column] + d.line("▲", d.ACCENT) + row[-1][column + 1 :]]


def _jotto(board: Board, panel: Panel, width: int, height: int) -> Iterator[Block]:
    position, rules = board.position, board.position.rules
    length = position.length
    has_dots = 4 * length + 10 + _PANEL_WIDTHS[1] <= width
    rows = []
    for guess, clue in position.turns:
        marks = dict.fromkeys(guess, "right") if clue > length else board.notes
        word = d.joined(
            key_face(c, rules.alphabet, marks.get(c), f"note:{c}", flat=True) for c in guess
        )
        score = d.line(" ✓", d.GOOD) if clue > length else d.line(f"{clue:2}", d.ACCENT)
        dots = Text.assemble(" ", ("●" * clue, d.ACCENT), ("·" * (length - clue), d.FAINT))
        rows.append(Text.assemble(word, " ", score, dots if has_dots and clue <= length else ""))
    if board.active:
        rows += _pointed(tile_row(board.active, big=False), None, length, 0)
    rows += tile_row([Tile("", "empty")] * length, big=False) * (
        min(rules.limit, height) - len(rows)
    )
    full = 3 * length + 6 + (length + 1) * has_dots
    lines = [d.line(f"{number:2} ", d.QUIET) + row for number, row in enumerate(rows, 1)]
    lines[0] = d.padded(lines[0], max(full, lines[0].cell_len))
    yield from _with_panel(lines, panel, width, height, or_below=True)


def _with_panel(
    grid: Block, panel: Panel, width: int, height: int, or_below: bool = False
) -> Iterator[Block]:
    """Give the layouts with the panel beside a grid and, if asked, the one with it below."""
    room = min(width - d.width_of(grid) - 2, _PANEL_WIDTHS[1])
    if room >= _PANEL_WIDTHS[0]:
        for airy in True, False:
            side = d.stacked(panel(room, airy), width=room)
            yield d.beside(grid, side, gap=2, within=height)
    if or_below:
        yield d.stacked(grid, panel(width, False))


_LAYOUTS = {"hangman": _hangman, "jotto": _jotto, "wordle": _wordle}
