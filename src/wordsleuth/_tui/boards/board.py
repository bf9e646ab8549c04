"""Each kind of board, laid out for the room that there is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rich.style import Style
from rich.text import Text

from wordsleuth._rules.base import Position, Rules, Turn
from wordsleuth._rules.position import history
from wordsleuth._text import say
from wordsleuth._tui import drawing as d
from wordsleuth._tui.boards.pictures import picture
from wordsleuth._tui.boards.tiles import (
    Tile,
    in_order,
    key_face,
    legend,
    small_tile,
    tile_row,
    visible,
)
from wordsleuth._words.alphabet import SEPARATORS, cells_of, is_right_to_left
from wordsleuth._words.lexicon import BLANK

Panel = Callable[[int, bool], d.Block]
"""Draws what goes beside the board, given its width and whether there are lines to spare."""

_NARROW = {"found": d.GOOD, "missed": d.BAD + Style(underline=True)}
_MOST_HEARTS = 20
_NARROWEST_PANEL, _WIDEST_PANEL = 30, 43


@dataclass
class DrawnBoard(ABC):
    """What a board shows. Each kind of board is a subclass."""

    position: Position
    active: Sequence[Tile] = ()
    """The tiles that are being filled in, if any."""
    notes: Mapping[str, str] = field(default_factory=dict)
    pattern: str | None = None
    """The word so far, as it is spelled."""
    secret: str | None = None
    cursor: int | None = None
    """The tile of `active` to point at."""
    picture: str = ""
    lost: bool = False

    has_picture = has_scratchpad = False

    @property
    def backwards(self) -> bool:
        """Whether a word's first letter stands on the right."""
        return is_right_to_left(self.position.rules.alphabet.letters)

    def draw(self, panel: Panel, width: int, height: int) -> d.Block:
        """Return the board and the `panel` in the roomiest layout that fits."""
        return d.first_fitting(self._layouts(panel, width, height), width, height)

    @abstractmethod
    def bare(self, width: int) -> d.Block:
        """Return what has been played, small and with nothing around it."""

    @abstractmethod
    def _layouts(self, panel: Panel, width: int, height: int) -> Iterator[d.Block]: ...

    @staticmethod
    def help(rules: Rules) -> d.Block:
        """Return what needs explaining of this kind of board."""
        return []

    def short_clue(self, text: str) -> str:
        """Return a clue for a table: with its marks apart, so that they can be counted."""
        return " ".join(text) if len(text) == self.position.length <= 10 else text


class PatternBoard(DrawnBoard):
    """A word that is filled in, with the lives as hearts and as a picture."""

    has_picture = True

    def bare(self, width: int) -> d.Block:
        return self._word(3, width)

    def short_clue(self, text: str) -> str:
        return super().short_clue(self.position.rules.alphabet.upper(text))

    def tiles(self) -> list[Tile]:
        """Return the word; with the `secret`, the letters never found show too."""
        alphabet, found = self.position.rules.alphabet, self.position.rules.pattern(self.position)
        cells, word = cells_of(alphabet, self.secret or self.pattern or found or ""), []
        for known, cell in zip(found or "", cells, strict=True):
            mark = "found" if known != BLANK else "missed" if self.secret else "empty"
            word.append(Tile("" if mark == "empty" else alphabet.upper(cell), mark))
        return word

    def _layouts(self, panel: Panel, width: int, height: int) -> Iterator[d.Block]:
        position, limit = self.position, self.position.rules.limit
        misses = limit if self.lost else position.cost
        art = picture(self.picture, misses, limit, position.solved and not self.lost)
        beside_art = min(width - d.width_of(art) - 4, _WIDEST_PANEL)
        tally = self._tally(width)
        if beside_art >= _NARROWEST_PANEL:
            for size, airy, gap in (5, True, 1), (3, True, 1), (2, True, 1), (2, False, 0):
                side = d.stacked(panel(beside_art, airy), width=beside_art)
                yield d.stacked(self._word(size, width), tally, d.beside(art, side, gap=4), gap=gap)
        yield d.stacked(self._word(2, width), tally, panel(width, False), gap=0)

    def _word(self, size: int, width: int) -> d.Block:
        """Return the word with `size` cells for a letter, broken at spaces if it must be."""
        word, per_line = self.active or self.tiles(), max(1, width // 2)
        if size > 2 and len(word) * max(4, size) > width:
            return self._word(3 if size == 5 else 2, width)
        cells = [self._cell(tile, size, place) for place, tile in enumerate(word)]
        gap = int(size != 5 or 6 * len(word) <= width)
        lines: d.Block = []
        start = 0
        while start < len(word):
            end = start + per_line
            spaces = [i + 1 for i in range(start, min(end, len(word))) if word[i].letter == " "]
            end = spaces[-1] if end < len(word) and spaces else end
            rows = zip(*cells[start:end], strict=True)
            lines += [in_order(parts, gap, self.backwards) for parts in rows]
            if end < len(word) and self.cursor is None:
                lines.append(Text())
            start = end
        return d.centred(lines)

    def _cell(self, tile: Tile, size: int, place: int) -> d.Block:
        """Return one place of the word and, if the word has a pointer, a line for that."""
        if tile.letter and tile.letter in SEPARATORS:
            sign = d.line(tile.letter.center(3 if size > 2 else 1))
            cell = [d.line("   "), sign, d.line("   ")] if size == 5 else [sign]
        elif size == 5:
            cell = tile_row([tile._replace(mark="typed") if tile.mark == "empty" else tile], True)
        else:
            blank = tile._replace(letter="_", mark="cursor" if place == self.cursor else "typed")
            face = small_tile(tile if tile.letter else blank)
            style = _NARROW.get(tile.mark)
            narrow = d.line(visible(tile.letter), style) if style else face[1:-1]
            cell = [face if size == 3 else narrow]
        if self.cursor is not None:
            pointer = "▲" if place == self.cursor else " "
            cell.append(d.line(pointer.center(d.width_of(cell)), d.ACCENT))
        return cell

    def _tally(self, width: int) -> d.Block:
        """Return the lives as hearts, and the guesses that missed."""
        rules, left, turns = self.position.rules, self.position.left, self.position.turns
        hearts = Text.assemble(("♥ " * left, d.BAD), ("♡ " * (rules.limit - left), d.QUIET))
        if rules.limit > _MOST_HEARTS:
            hearts = d.line(f"♥ × {left} ", d.BAD)
        missed = " ".join(visible(rules.alphabet.upper(t.guess)) for t in turns if rules.cost(*t))
        if missed:
            hearts += d.line("  ") + d.stressing(say("Missed: {guesses}", guesses=missed), missed)
        return d.centred(d.wrapped(hearts, width, most=2))


class TileBoard(DrawnBoard):
    """A row of coloured tiles for each guess."""

    help = staticmethod(legend)

    def bare(self, width: int) -> d.Block:
        return self._grid(0)

    def _layouts(self, panel: Panel, width: int, height: int) -> Iterator[d.Block]:
        rows = max(len(self.position.turns) + bool(self.active), self.position.rules.limit)
        for big, gap in (True, 1), (True, 0), (False, 1), (False, 0):
            columns = self.position.length * ((5 if big else 3) + gap)
            if rows * (3 if big else 2) <= height and columns + 2 + _NARROWEST_PANEL <= width:
                yield from _beside(self._grid(rows, big, gap, not big), panel, width, height)
        yield from _beside(self._grid(min(rows, height)), panel, width, height)
        yield d.stacked(self._grid(0), panel(width, False))

    def _grid(self, rows: int, big: bool = False, gap: int = 0, airy: bool = False) -> d.Block:
        """Return the turns and the active row, with empty ones after them to make up `rows`."""
        rules, turns, length = self.position.rules, self.position.turns, self.position.length
        played = (map(Tile, rules.alphabet.upper(turn.guess), rules.tiles(*turn)) for turn in turns)
        drawn = [tile_row(tiles, big, gap, self.backwards) for tiles in played]
        if self.active:
            drawn.append(_pointed(self.active, self.cursor, self.backwards, big, gap))
        drawn += [tile_row([Tile("", "empty")] * length, big, gap)] * (rows - len(drawn))
        return [line for row in drawn for line in d.filled(row, 2 if airy else 1)]


class TextBoard(DrawnBoard):
    """Each guess with its clue as text. Nothing colours the letters but the player's own notes."""

    has_scratchpad = True

    @staticmethod
    def help(rules: Rules) -> d.Block:
        text = say(
            "Keep notes on the scratchpad: click a letter, or press Tab and then the letter. Once "
            "marks it out, twice marks it in. Prove fills in what the clues make certain."
        )
        return [d.line(text)]

    def bare(self, width: int) -> d.Block:
        return [line for step in history(self.position) for line in self._turn(*step, width)]

    def short_clue(self, text: str) -> str:
        return text

    def _layouts(self, panel: Panel, width: int, height: int) -> Iterator[d.Block]:
        length, limit = self.position.length, self.position.rules.limit
        if (room := width - 2 - _NARROWEST_PANEL) >= 3 * length + 6:
            grid = self._grid(min(limit, height), room, height)
            # Room for a short clue keeps the board from moving when the first one comes.
            grid[0] = d.padded(grid[0], min(room, max(4 * length + 7, grid[0].cell_len)))
            yield from _beside(grid, panel, width, height)
        yield d.stacked(self._grid(0, width, height), panel(width, False))

    def _grid(self, rows: int, width: int, height: int) -> d.Block:
        """Return the numbered turns and the active row, and empty ones up to `rows` that fit."""
        drawn = [self._turn(*step, width - 3) for step in history(self.position)]
        if self.active:
            drawn.append(_pointed(self.active, self.cursor, self.backwards))
        empty = tile_row([Tile("", "empty")] * self.position.length)
        drawn += [empty] * min(rows - len(drawn), height - sum(map(len, drawn)))
        return [
            d.line("   " if index else f"{number:2} ", d.QUIET) + line
            for number, row in enumerate(drawn, 1)
            for index, line in enumerate(row)
        ]

    def _turn(self, before: Position, turn: Turn, width: int) -> d.Block:
        """Return a guess with its clue beside it or, if that is too long, below it."""
        rules, won = before.rules, before.play(*turn).solved
        marks = dict.fromkeys(turn.guess, "right") if won else self.notes
        faces = (key_face(c, rules.alphabet, marks.get(c), note=True) for c in turn.guess)
        word = in_order(faces, backwards=self.backwards)
        if won:
            return [word + d.line("  ✓", d.GOOD)]
        clue, room = d.line(f"{rules.clue_text(before, *turn):>2}", d.ACCENT), width - word.cell_len
        if clue.cell_len >= room:
            return [word, *d.indented(d.wrapped(clue, width - 1), 1)]
        if rules.clue_entry == "count" and turn.clue <= before.length <= room - 4:
            rest = before.length - turn.clue
            clue += Text.assemble(" ", ("●" * turn.clue, d.ACCENT), ("·" * rest, d.FAINT))
        return [d.joined([word, clue], 1)]


BOARDS: dict[str, type[DrawnBoard]]
BOARDS = {"pattern": PatternBoard, "tiles": TileBoard, "text": TextBoard}


def _pointed(
    tiles: Sequence[Tile], cursor: int | None, backwards: bool, big: bool = False, gap: int = 0
) -> d.Block:
    """Return the row being filled in, kept in view, with a pointer under the tile at `cursor`."""
    row = tile_row(tiles, big, gap, backwards)
    row[0].stylize(d.IN_VIEW)
    if cursor is None:
        return row
    step = (row[0].cell_len + gap) // len(tiles)
    column = (len(tiles) - 1 - cursor if backwards else cursor) * step + (step - gap) // 2
    if not big:
        return [*row, d.line(" " * column + "▲", d.ACCENT)]
    index = column + (column // step if backwards else 0)  # each mark of direction takes no room
    return [*row[:-1], row[-1][:index] + d.line("▲", d.ACCENT) + row[-1][index + 1 :]]


def _beside(grid: d.Block, panel: Panel, width: int, height: int) -> Iterator[d.Block]:
    """Give the layouts with the panel beside a grid, if there is room for it."""
    room = min(width - d.width_of(grid) - 2, _WIDEST_PANEL)
    for airy in (True, False) if room >= _NARROWEST_PANEL else ():
        yield d.beside(grid, d.stacked(panel(room, airy), width=room), gap=2, within=height)
