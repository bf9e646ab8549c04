"""Judging how many lives or guesses a program gives, from a game that was lost on purpose."""

from dataclasses import dataclass

from wordsleuth._arena.marking.assignment import Limit
from wordsleuth._arena.marking.exams.base import Finding
from wordsleuth._text import count

UNSURE_OF_END = "We could not tell when the game was over. The settings over and guess under [prompts] would help."


@dataclass(frozen=True)
class Kind:
    """What a game limits."""

    check: str
    setting: str
    unit: tuple[str, str]
    cost: tuple[str, str]


LIVES = Kind("lives", "lives", ("life", "lives"), ("miss", "misses"))
GUESSES = Kind("limit", "guesses", ("guess", "guesses"), ("wrong guess", "wrong guesses"))


@dataclass(frozen=True)
class Measure:
    """How a game of wrong guesses went."""

    cost: int
    is_lost: bool
    """If not, it was still going on after that `cost`."""
    is_sure: bool
    given: int | None
    """The number that the program asked for."""
    announced: int | None
    """The number that it counted down from."""


def judge_limit(
    measure: Measure, kind: Kind, stated: Limit | None, classic: int | None
) -> Finding | None:
    """Return what is wrong with the limit, given the one `stated` by the course, or the `classic` one."""
    sources = [
        (measure.given, "We asked for"),
        (stated, "The assignment gives"),
        (classic, "The classic game gives"),
        (measure.announced, "It promises"),
    ]
    expected, source = next(((n, source) for n, source in sources if n), (None, ""))
    cost = count(measure.cost, *kind.cost)
    seen = (
        f"the game was lost after {cost}" if measure.is_lost else f"the game went on after {cost}"
    )
    remedy = {} if measure.given else {kind.setting: measure.cost if measure.is_lost else "none"}
    doubt = None if measure.is_sure else UNSURE_OF_END
    if not isinstance(expected, int):
        if measure.is_lost == (expected is None):
            return None
        message = f"{seen.capitalize()}."
        if expected is None:
            doubt = f'If the course has no limit, set {kind.setting} = "none".'
        else:
            message += f" The assignment has no limit on {kind.unit[1]}."
        return Finding(kind.check, "limit", message, doubt=doubt, remedy=remedy)
    if measure.cost == expected if measure.is_lost else measure.cost < expected:
        return None
    is_self_consistent = measure.announced in (None, measure.cost if measure.is_lost else None)
    is_near = measure.is_lost and abs(measure.cost - expected) == 1
    if not measure.given and not stated and classic and is_self_consistent and not is_near:
        doubt = (
            f"That looks like another course's rule, for which there is the setting {kind.setting}."
        )
    message = f"{source} {count(expected, *kind.unit)}, but {seen}. It should be lost after exactly {count(expected, *kind.cost)}."
    return Finding(kind.check, "limit", message, doubt=doubt, remedy=remedy)
