"""Running other people's games, so that a fault in one is a single line that names its package."""

import functools
import inspect
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import repeat
from typing import Any

import numpy as np

from wordsleuth._errors import GameError, WordsleuthError
from wordsleuth._rules.description import MARKS
from wordsleuth._rules.refusals import no_clue
from wordsleuth._text import printable, quote, say
from wordsleuth._words.pools import as_guesses, as_lexicon

PACKAGES: dict[type, str] = {}
"""The package that each installed game came from."""
_CLUES = range(1 << 64)


def game_error(game: str, package: str, cause: str) -> GameError:
    """Return the error for a game that does not work. The `cause` is for its author, in English."""
    sentence = say(
        "The game {game}, from the package {package}, does not work: {cause}.",
        game=quote(game),
        package=quote(package),
        cause=printable(cause.rstrip(".")[:300]),
    )
    return GameError(sentence)


def fault(rules: object, cause: str) -> GameError:
    """Return `game_error` for some rules."""
    kind = type(rules)
    package = PACKAGES.get(kind, kind.__module__.partition(".")[0])
    return game_error(getattr(kind, "name", kind.__name__), package, cause)


def described(error: BaseException) -> str:
    """Return an exception as the last line of its traceback has it."""
    return f"{type(error).__name__}: {error}".rstrip(": ")


@contextmanager
def _blaming(rules: object, method: str) -> Iterator[None]:
    """Turn whatever a game's `method` raises within the block into a `GameError`."""
    try:
        yield
    except (WordsleuthError, MemoryError):
        raise
    except (Exception, SystemExit) as error:
        raise fault(rules, f"{method}() raised {described(error)}") from error


def guard(kind: type, names: list[str]) -> None:
    """Wrap those of a class's methods that are neither ours nor wrapped already."""
    for name in names:
        if not str(getattr(getattr(kind, name), "__module__", "")).startswith("wordsleuth."):
            setattr(kind, name, _guarded(name, inspect.getattr_static(kind, name)))


def clues_one_by_one(rules: Any, guesses: list[str], secrets: list[str]) -> Any:
    """Return a table of `clue`. A guarded call is slow, so each row is checked as a whole."""
    method = inspect.getattr_static(type(rules), "clue")
    own, rows = getattr(method, "own", method).__get__(rules, type(rules)), []
    for guess in guesses if secrets else ():
        with _blaming(rules, "clue"):
            clues = list(map(own, repeat(guess), secrets))
            wins = clues.count(own(guess, guess)) if rules.guess_kind == "word" else 0
        is_plain = set(map(type, clues)) == {int} and min(clues) >= 0 and max(clues) in _CLUES
        if not is_plain or (wins and wins != secrets.count(guess)):
            clues = [rules.clue(guess, secret) for secret in secrets]  # which names any fault
        rows.append(np.array(clues, np.min_scalar_type(max(clues))))
    return np.stack(rows) if rows else np.zeros((len(guesses), len(secrets)), np.uint8)


def _guarded(name: str, method: Any) -> Callable[..., Any]:
    @functools.wraps(method, assigned=("__name__", "__doc__"), updated=())
    def guarded(rules: Any, *arguments: Any, **named: Any) -> Any:
        own = method.__get__(rules, type(rules))
        with _blaming(rules, name):
            if name not in _CHECKS:
                return own(*arguments, **named)
            given = inspect.signature(own).bind(*arguments, **named).args if named else arguments
            return _CHECKS[name](rules, own, *given)

    vars(guarded)["own"] = method
    return guarded


def _whole_number(rules: object, value: Any, call: str) -> int:
    """Return what a `call` gave as a clue, or raise `GameError` if it is none."""
    if not hasattr(value, "__index__") or operator.index(value) not in _CLUES:
        raise fault(rules, f"{call} gave {value!r}, but a clue is a whole number from 0")
    return operator.index(value) + 0  # True becomes 1


def _clue(rules: Any, own: Callable[..., Any], guess: str, secret: str) -> int:
    call = f"clue({guess!r}, {secret!r})"
    clue = _whole_number(rules, own(guess, secret), call)
    if guess != secret and rules.guess_kind == "word" and clue == own(guess, guess):
        raise fault(rules, f"{call} gave {clue}, which only the secret itself may earn")
    return clue


def _clue_table(rules: Any, own: Callable[..., Any], guesses: Any, secrets: Any) -> Any:
    guesses, secrets = as_guesses(guesses, rules.alphabet), as_lexicon(secrets, rules.alphabet)
    shape = len(guesses), len(secrets)
    if not all(shape):
        return np.zeros(shape, np.uint8)
    table = np.asarray(own(guesses, secrets))
    if table.shape != shape or table.dtype.kind not in "bui" or table.min() < 0:
        raise fault(rules, "clue_table() must give whole numbers from 0, in a row for each guess")
    for row, column in (0, 0), (0, -1), (-1, 0), (-1, -1), (shape[0] // 2, shape[1] // 2):
        if table[row, column] != rules.clue(guesses[row], secrets[column]):
            pair = f"{guesses[row]!r} and {secrets[column]!r}"
            raise fault(rules, f"clue_table() and clue() differ for {pair}")
    return table.astype(np.min_scalar_type(int(table.max())), copy=False)


def _read_clue(rules: Any, own: Callable[..., Any], position: Any, guess: str, text: str) -> int:
    try:
        clue = own(position, guess, text)
    except WordsleuthError:
        raise
    except (ValueError, LookupError):  # as `int` and unpacking raise for a person's slip
        if rules.guess_kind == "word" and text.strip().lower() == "correct":
            return int(rules.winning_clue(guess))
        raise no_clue(text, rules.clue_help) from None
    if isinstance(clue, int) and clue not in _CLUES:
        raise no_clue(text, rules.clue_help)
    return _whole_number(rules, clue, f"read_clue() of {text!r}")


def _text(rules: Any, own: Callable[..., Any], *arguments: Any) -> str:
    if not isinstance(text := own(*arguments), str):
        raise fault(rules, f"{own.__name__}() gave {text!r}, which is not text")
    return printable(text)


def _clue_text(rules: Any, own: Callable[..., Any], *arguments: Any) -> str:
    return _text(rules, own, *(arguments if rules.board == "pattern" else arguments[:3]))


def _tiles(rules: Any, own: Callable[..., Any], guess: str, clue: int) -> list[str]:
    marks = list(own(guess, clue))
    if len(marks) != len(guess) or not {*MARKS, ""}.issuperset(marks):
        raise fault(rules, f"tiles() gave {marks!r}, not one of {MARKS} for each letter")
    return marks


_CHECKS: dict[str, Callable[..., Any]] = {
    "clue": _clue,
    "clue_table": _clue_table,
    "clue_text": _clue_text,
    "describe": _text,
    "question": _text,
    "read_clue": _read_clue,
    "tiles": _tiles,
}
