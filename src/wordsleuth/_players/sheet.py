"""A strategy as one page that a person can follow, on a screen or on paper."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.resources import files
from statistics import fmean
from typing import NamedTuple

from wordsleuth._rules.base import Position, Rules
from wordsleuth._text import Message, current_locale, number, say, say_n
from wordsleuth._words.lexicon import BLANK

Lines = list[Sequence[str]]

_HOW = Message(
    "Play what follows the first arrow, find your clue in the table, and play what follows it. "
    "That clue heads a section further on. There, each row shows a guess with its number and clue, "
    "and the rows for the next guess are indented beneath it. A word in bold is the answer."
)


class Row(NamedTuple):
    """A clue, and the guess that follows it."""

    turn: int
    """The number of that guess."""
    played: str
    """The guess that earned the clue."""
    clue: str
    tiles: list[tuple[str, str]]
    """Each letter with its mark, if the board has tiles."""
    guess: str
    left: int
    """How many secrets fit."""
    is_secret: bool


class Board(NamedTuple):
    """An opening board, and for each clue to the first guess its rows."""

    name: str
    first: Row
    chapters: list[list[Row]]


def strategy_sheet(
    start: Rules | Position, lines: Iterable[Sequence[str]], spell: Callable[[str], str]
) -> str:
    """Return the HTML for the lines of a strategy that goes on from `start`."""
    import jinja2

    rules = start.rules if isinstance(start, Position) else start
    by_board: dict[Position, Lines] = defaultdict(list)
    for line in lines:
        board = start if isinstance(start, Position) else Position(rules, rules.opening(line[-1]))
        by_board[board].append(line)
    positions = sorted(by_board, key=lambda position: (position.length, position.opening))
    costs = [_cost(at, line) for at in positions for line in by_board[at]]
    template = files(__package__).joinpath("sheet.html").read_text("utf-8")
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(template).render(
        boards=[_board(position, by_board[position]) for position in positions],
        has_pattern=rules.board == "pattern",
        spell=spell,
        language=current_locale(),
        word_language=rules.alphabet.language,
        title=say("A strategy for {game}", game=rules.title),
        facts=[
            say_n("It finds {n} word.", "It finds {n} words.", len(costs)),
            say("{label}: {value}.", label=rules.unit.mean_label, value=number(fmean(costs), 3)),
            say("At most: {cost}.", cost=rules.unit.cost(max(costs))),
            say("It keeps to strict mode.") if rules.strict else "",
            say("It keeps to hard mode.") if rules.hard and not rules.strict else "",
        ],
        how=say(_HOW),
        marks={
            "right": say("right place"),
            "present": say("elsewhere"),
            "absent": say("absent"),
        }
        if rules.board == "tiles"
        else {},
        words=lambda count: say_n("{n} word", "{n} words", count),
    )


def _board(position: Position, lines: Lines) -> Board:
    first, *rest = _rows(position, lines)
    chapters: list[list[Row]] = []
    for row in rest:
        if row.turn == first.turn + 1:
            chapters.append([])
        chapters[-1].append(row)
    name = position.rules.pattern(position) or position.opening
    if set(name) == {BLANK}:
        name = say_n("{n} letter", "{n} letters", position.length)
    return Board(name, first, chapters)


def _rows(start: Position, lines: Lines) -> Iterator[Row]:
    """Give a row for each position, followed by those that come after it, in the order of clues."""
    rules, waiting = start.rules, [(start, lines)]
    while waiting:
        position, lines = waiting.pop()
        guess = lines[0][len(position.turns) - len(start.turns)]
        yield _row(position, guess, lines)
        families: dict[int, Lines] = defaultdict(list)
        for line in lines:
            families[rules.clue(guess, line[-1])].append(line)
        for clue in sorted(families, reverse=True):
            if not (after := position.play(guess, clue)).solved:
                waiting.append((after, families[clue]))


def _row(position: Position, guess: str, lines: Lines) -> Row:
    rules, played, text, tiles = position.rules, "", "", []
    if position.turns:
        played, clue = position.turns[-1]
        text = rules.clue_text(position.undo(), played, clue)
        if rules.board == "tiles":
            tiles = list(zip(played, rules.tiles(played, clue), strict=True))
    is_secret = len(lines) == 1 and guess == lines[0][-1]
    return Row(len(position.turns) + 1, played, text, tiles, guess, len(lines), is_secret)


def _cost(position: Position, line: Sequence[str]) -> int:
    rules = position.rules
    return sum(rules.cost(guess, rules.clue(guess, line[-1])) for guess in line)
