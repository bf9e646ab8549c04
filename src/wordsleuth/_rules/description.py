"""How a game looks and is explained. Front ends ask this, and draw each kind of board once."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from wordsleuth._rules.units import Guesses
from wordsleuth._text import Message, say

GuessKind = Literal["letter", "word"]
BoardKind = Literal["text", "tiles", "pattern"]
EntryKind = Literal["text", "count", "tiles", "places"]
MARKS = ("absent", "present", "right")
"""What a tile or a key can say of its letter, the weakest first."""


class Description:
    """The defaults are plain text, so a game that declares nothing but its name can be played."""

    name: ClassVar[str]
    """What commands, addresses and stored games call it."""
    title: ClassVar[str]
    """What people call it: by default the name, with a capital."""
    instructions: ClassVar[str] = Message("Guess a word, and learn from the clue that it earns.")
    """How to guess and what the clues mean, in a line or two."""
    blurb: ClassVar[str] = instructions
    """A few words for a menu: by default the instructions."""
    help: ClassVar[str] = instructions
    """The rules in full: by default the instructions."""
    example: ClassVar[tuple[str, str] | None] = None
    """A guess and a secret, to draw in the help and on menus."""
    clue_help: ClassVar[str] = Message("Answer each guess with its clue, or correct.")
    """How to type a clue when the computer guesses."""
    hard_mode_help: ClassVar[str] = ""

    guess_kind: ClassVar[GuessKind] = "word"
    board: ClassVar[BoardKind] = "text"
    """A `text` beside each word, coloured `tiles`, or a `pattern` that is filled in."""
    clue_entry: ClassVar[EntryKind] = "text"
    """How a person gives a clue: as `text`, a `count` of letters, on `tiles` or in `places`."""
    mark_labels: ClassVar[tuple[str, str, str]] = (
        Message("Not in the word"),
        Message("In the word, but elsewhere"),
        Message("In the right place"),
    )
    """What an `absent`, a `present` and a `right` tile mean."""
    unit: ClassVar[Guesses] = Guesses()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        own = vars(cls)
        if "name" in own and "title" not in own:
            cls.title = str(cls.name).replace("-", " ").replace("_", " ").capitalize()
        for text in {"blurb", "help"} - own.keys() if "instructions" in own else ():
            setattr(cls, text, own["instructions"])

    def tiles(self, guess: str, clue: int) -> Sequence[str]:
        """Return `right`, `present`, `absent` or nothing for each letter, on a board of tiles."""
        return [""] * len(guess)

    def question(self, guess: str) -> str:
        """Return what the computer asks when it makes a guess."""
        return say("Which clue does {guess} earn?", guess=guess)
