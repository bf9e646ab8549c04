"""An assignment's settings: the classic rules, and what a course's TOML file changes."""

import difflib
import re
import shlex
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from wordsleuth._errors import InputError
from wordsleuth._text import quote

CHECKS = {
    "hangman": ("runs", "clues", "lives", "ending", "input", "secret", "replay"),
    "evil-hangman": ("runs", "clues", "families", "lives", "ending", "input", "replay"),
    "jotto-play": ("runs", "counts", "limit", "ending", "input", "secret"),
    "jotto-guess": ("runs", "guesses", "ending", "mistakes"),
    "common-count": ("runs", "counts", "repeats"),
}
"""The built-in assignments, and what is checked in each."""

_LARGEST_FILE = 100_000
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
_PLACEHOLDERS = ("words", "length", "lives", "secret", "main")

Text = Annotated[str, Meta(min_length=1)]
Limit = Annotated[int, Meta(ge=1, le=100)] | Literal["none"]


class Prompts(Struct, frozen=True, forbid_unknown_fields=True):
    """Pieces of the programs' own wording, for when it is not understood without."""

    guess: Text | None = None
    """In the question that asks for the next move."""
    clue: Text | None = None
    """In the line with the board, the count or the program's guess."""
    over: Text | None = None
    """Printed once a game is over."""


class Assignment(Struct, frozen=True, forbid_unknown_fields=True):
    """How to run the programs, and the rules that they were written to. See docs/marking.md."""

    assignment: str

    main: Text | None = None
    build: Text | None = None
    command: Text | None = None
    arguments: str | None = None
    files: tuple[Text, ...] = ()
    word_file: Text | None = None
    word_variable: Text | None = None
    interface: Literal["HangmanManager", "EvilHangmanGame"] | None = None
    function: Annotated[str, Meta(pattern=r"^\w+\Z")] | None = None
    timeout: Annotated[float, Meta(gt=0, le=600)] = 10

    length: Annotated[int, Meta(ge=3, le=10)] | None = None
    lives: Limit | None = None
    guesses: Limit | None = None
    hit_cost: Literal[0, 1] = 0
    vowel_cost: Literal[1, 2] = 1
    repeated: Literal["free", "any"] = "free"
    invalid: Literal["free", "any"] = "any"
    capitals: Literal["same", "any"] = "any"
    names_word: bool = False
    ties: Literal["any", "fewest", "classic", "rightmost", "alphabetical"] = "any"
    counting: Literal["paired", "distinct", "guess", "secret"] = "paired"
    distinct_letters: bool = False
    correct: Text | None = None
    fitting_guesses: bool = True

    prompts: Prompts = Prompts()
    answers: dict[Text, str | int] = {}
    points: dict[str, Annotated[float, Meta(ge=0, le=1000)]] = {}

    @property
    def checks(self) -> dict[str, float]:
        """The points of each check. One worth nothing is left out."""
        points = {name: self.points.get(name, 1) for name in CHECKS[self.assignment]}
        return {name: worth for name, worth in points.items() if worth}


def read_assignment(name: str) -> Assignment:
    """Return a built-in assignment, or the one in a TOML file. Raises `InputError`."""
    if name in CHECKS:
        return Assignment(name)
    path = Path(name)
    if not path.is_file():
        raise InputError(f"{quote(name)} is no TOML file, nor one of {', '.join(CHECKS)}.")
    try:
        return _with_files_beside(path, _checked(tomllib.loads(_text_of(path))))
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, InputError) as error:
        reason = str(error).replace("`$.", "`").removesuffix(".")
        raise InputError(f"The assignment {quote(name)} cannot be used: {reason}.") from None


def fill(template: str, values: dict[str, str]) -> str:
    """Return `template` with its placeholders, such as `{length}`, replaced."""
    return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), template)


def _text_of(path: Path) -> str:
    if path.stat().st_size > _LARGEST_FILE:
        raise InputError("it is too long to be settings")
    import chardet

    data = path.read_bytes()
    found = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="cp1252")
    return re.sub(r"\r\n?", "\n", data.decode(found["encoding"] or "utf-8", "replace"))


def _checked(table: dict[str, object]) -> Assignment:
    _refuse_unknown(table, Assignment.__struct_fields__, "setting")
    if str(table.get("assignment")) not in CHECKS:
        raise InputError(f'it needs assignment = "NAME", one of {", ".join(CHECKS)}')
    assignment = msgspec.convert(table, Assignment)
    _refuse_unknown(assignment.points, CHECKS[assignment.assignment], "check")
    if not assignment.checks:
        raise InputError("no check is worth any points")
    for question in assignment.answers:
        if "_" in question and question in Assignment.__struct_fields__:
            raise InputError(f"the setting {question} must come before [answers]")
    check_commands(assignment)
    return assignment


def check_commands(assignment: Assignment) -> None:
    """Raise `InputError` for a command that cannot be read, or an unknown placeholder."""
    commands = [assignment.build, assignment.command, assignment.arguments]
    for command in filter(None, commands):
        try:
            is_readable = shlex.split(command) and "\0" not in command
        except ValueError:
            is_readable = False
        if not is_readable:
            raise InputError(f"The command {quote(command)} is empty or lacks a quote.")
    for text in filter(None, [*commands, *assignment.answers.values()]):
        names = re.findall(r"(?<!\$)\{(\w+)\}", str(text))
        _refuse_unknown(names, _PLACEHOLDERS, "placeholder")


def _refuse_unknown(given: Iterable[str], known: tuple[str, ...], kind: str) -> None:
    for name in given:
        if name not in known:
            likely = difflib.get_close_matches(name.lower(), known, 1) or known
            raise InputError(f"There is no {kind} {quote(name)}: try {', '.join(likely)}.")


def _with_files_beside(path: Path, assignment: Assignment) -> Assignment:
    files = [(path.parent / name).resolve() for name in assignment.files]
    for file in files:
        if not file.is_file():
            raise InputError(f"there is no file {quote(file)}")
    return msgspec.structs.replace(assignment, files=tuple(map(str, files)))
