"""A position as the templates in parts/board.html and kinds/ draw it."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wordsleuth._games.game import Game
from wordsleuth._players.hosts import spelled_cells
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.position import letter_number
from wordsleuth._service.saved import SavedGame
from wordsleuth._text import say
from wordsleuth._words.alphabet import UNKNOWN, cells_of, is_right_to_left
from wordsleuth._words.lexicon import BLANK

_WIDEST = 14
"""The style sheet fits this many cells across; a longer word wraps."""


class Draft(NamedTuple):
    """What a board's form holds that is not a move: a half-typed guess, or a refused one."""

    text: str = ""
    problem: str | None = None


def language_attributes(rules: Rules) -> dict[str, str | None]:
    """Return the `lang` and `dir` attributes of whatever holds a game's letters."""
    alphabet = rules.alphabet
    language = None if alphabet.language == UNKNOWN else alphabet.language
    return {"lang": language, "dir": "rtl" if is_right_to_left(alphabet.letters) else None}


class Cell(NamedTuple):
    """A place in a pattern: `blank`, `shown`, `fresh`, `missed` or `separator`."""

    text: str
    kind: str
    number: int


@dataclass(frozen=True)
class BoardView:
    """What may be shown of one game. It holds the secret only once the game is over."""

    position: Position
    cells: list[str] | None = None
    """How a pattern is spelled so far."""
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

    @cached_property
    def language(self) -> dict[str, str | None]:
        """The `lang` and `dir` attributes of whatever holds the game's letters."""
        return language_attributes(self.rules)

    @property
    def columns(self) -> int:
        """The most cells that must fit across."""
        return max(map(len, self.lines))

    @cached_property
    def lines(self) -> list[str]:
        """The opening board as it wraps."""
        return textwrap.wrap(self.position.opening, _WIDEST, break_on_hyphens=False)

    @cached_property
    def letter_marks(self) -> dict[str, str]:
        """For each letter, what the clues show outright or else what the scratchpad says."""
        return {**self.marks, **self.rules.known_letters(self.position)}

    @cached_property
    def words(self) -> list[list[Cell]]:
        """The cells of the word so far, or of each word of a phrase."""
        shown = self.cells or self.rules.pattern(self.position) or self.position.opening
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
        """The word so far as a screen reader should say it."""
        blank = say("blank")
        first, *rest = (", ".join(cell.text or blank for cell in word) for word in self.words)
        return "; ".join([first, *(say("next word: {letters}", letters=word) for word in rest)])

    @property
    def misses(self) -> list[str]:
        """The guesses that cost a life."""
        return [turn.guess for turn in self.position.turns if self.rules.cost(*turn)]
