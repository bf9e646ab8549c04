"""A position as the templates in parts/board.html draw it."""

import textwrap
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wordsleuth._games.game import Game
from wordsleuth._games.summary import last_clue
from wordsleuth._players.hosts import spelled_cells
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.position import letter_number
from wordsleuth._service.saved import SavedGame
from wordsleuth._words.alphabet import UNKNOWN, cells_of
from wordsleuth._words.lexicon import BLANK

_WIDEST = 14
"""The style sheet fits this many cells across; a longer word wraps."""


class Draft(NamedTuple):
    """What a board's form holds that is not a move: a half-typed guess, or a refused one."""

    text: str = ""
    problem: str | None = None


class Tile(NamedTuple):
    """A letter of a guess, and `right`, `present` or `absent` if the clue says so of it."""

    letter: str
    mark: str = ""


class GuessRow(NamedTuple):
    """A guess in a word game. `score` is the clue if the tiles do not show it."""

    tiles: list[Tile]
    score: str | None
    spoken: str


class Cell(NamedTuple):
    """A place in Hangman's word: `blank`, `shown`, `fresh`, `missed` or `separator`."""

    text: str
    kind: str
    number: int


def row_of(position: Position, guess: str, clue: int) -> GuessRow:
    """Return a word game's guess made at `position`, with its clue."""
    rules = position.rules
    tiles = list(map(Tile, guess, rules.tiles(guess, clue)))
    score = "✓" if tiles[0].mark else rules.clue_text(position, guess, clue)
    return GuessRow(
        tiles, score if (rules.board == "text") else None, rules.describe(position, guess, clue)
    )


@dataclass(frozen=True)
class BoardView:
    """What may be shown of one game. It holds the secret only once the game is over."""

    position: Position
    cells: list[str] | None = None
    """How Hangman's word is spelled so far."""
    secret: str | None = None
    marks: Mapping[str, str] = field(default_factory=dict)
    draft: Draft = field(default_factory=Draft)

    @classmethod
    def of(cls, played: Game | SavedGame, draft: Draft | None = None) -> "BoardView":
        """Return the board of a game, with what was typed and refused, if anything."""
        game, marks = (played, {}) if isinstance(played, Game) else (played.game, played.marks)
        cells = None
        if pattern := game.rules.pattern(game.position):
            spelled = zip(pattern, spelled_cells(game.host, game.position), strict=True)
            cells = [cell if known != BLANK else BLANK for known, cell in spelled]
        return cls(game.position, cells, game.secret, marks, draft or Draft())

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def language(self) -> dict[str, str | None]:
        """The `lang` and `dir` attributes of whatever holds the game's letters."""
        alphabet = self.rules.alphabet
        backwards = unicodedata.bidirectional(alphabet.letters[0]) in ("R", "AL")
        language = None if alphabet.language == UNKNOWN else alphabet.language
        return {"lang": language, "dir": "rtl" if backwards else None}

    @property
    def columns(self) -> int:
        """The most cells that must fit across."""
        return max(map(len, self.lines))

    @property
    def lines(self) -> list[str]:
        """The opening board as it wraps."""
        return textwrap.wrap(self.position.opening, _WIDEST, break_on_hyphens=False)

    @cached_property
    def letter_marks(self) -> dict[str, str]:
        """For each letter, what the clues show outright or else what the scratchpad says."""
        return {**self.marks, **self.rules.known_letters(self.position)}

    @property
    def spoken(self) -> str:
        """The last turn in words."""
        return last_clue(self.position)

    @property
    def rows(self) -> list[GuessRow]:
        """The guesses of a word game."""
        turns = enumerate(self.position.turns)
        return [row_of(self.position.after(index), *turn) for index, turn in turns]

    @property
    def words(self) -> list[list[Cell]]:
        """Hangman's word, or each word of its phrase."""
        shown = self.cells or list(self.rules.pattern(self.position) or "")
        before = self.rules.pattern(self.position.undo()) or ""
        hidden = cells_of(self.rules.alphabet, self.secret) if self.secret else None
        words: list[list[Cell]] = [[]]
        for place, text in enumerate(shown):
            number = letter_number(self.position, place)
            if text == " ":
                words.append([])
            elif self.position.opening[place] != BLANK:
                words[-1].append(Cell(text, "separator", number))
            elif text != BLANK:
                words[-1].append(Cell(text, "fresh" if before[place] == BLANK else "shown", number))
            else:
                cell = (hidden[place], "missed") if hidden else ("", "blank")
                words[-1].append(Cell(*cell, number))
        return words

    @property
    def spelled_out(self) -> str:
        """Hangman's word as a screen reader should say it."""
        words = (", ".join(cell.text or "blank" for cell in word) for word in self.words)
        return "; next word: ".join(words)

    @property
    def misses(self) -> list[str]:
        """The guesses that cost a life."""
        return [turn.guess for turn in self.position.turns if self.rules.cost(*turn)]
