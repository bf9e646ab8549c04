"""Judging how many lives or guesses a program gives, from a game that was lost on purpose."""

from dataclasses import dataclass

from wordsleuth._arena.marking.assignment import Limit
from wordsleuth._arena.marking.driver import Talk
from wordsleuth._arena.marking.exams.game import UNSURE_OF_END, Finding
from wordsleuth._text import count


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

    cost: int = 0
    is_lost: bool = False
    """If not, it was still going on after that `cost`."""
    is_sure: bool = False
    given: int | None = None
    """The number that the program asked for."""
    announced: int | None = None
    """The number that it counted down from."""

    def limit_in(self, talk: Talk) -> int | None:
        """Return the limit to expect in another game, so that one fault does not count as many."""
        if not (self.is_lost and self.is_sure):
            return None
        if not self.given or not talk.lives:
            return self.cost
        return talk.lives + self.cost - self.given if abs(self.cost - self.given) < 2 else None


def judge_limit(
    measure: Measure, kind: Kind, stated: Limit | None, classic: int | None
) -> Finding | None:
    """Return what is wrong with the limit, given the course's `stated` or the `classic` one."""
    sources = [
        (measure.given, "We asked for"),
        (stated, "The assignment gives"),
        (classic, "The classic game gives"),
        (measure.announced, "It promises"),
    ]
    expected, source = next(((n, source) for n, source in sources if n), (None, ""))
    outcome = "was lost" if measure.is_lost else "went on"
    seen = f"the game {outcome} after {count(measure.cost, *kind.cost)}"
    doubt = None if measure.is_sure else UNSURE_OF_END
    if isinstance(expected, int):
        if measure.cost == expected if measure.is_lost else measure.cost < expected:
            return None
        message = (
            f"{source} {count(expected, *kind.unit)}, but {seen}. It should be lost after exactly"
            f" {count(expected, *kind.cost)}."
        )
        keeps_its_word = measure.announced in (None, measure.cost if measure.is_lost else None)
        is_off_by_one = measure.is_lost and abs(measure.cost - expected) == 1
        if not (measure.given or stated) and classic and keeps_its_word and not is_off_by_one:
            doubt = f"That looks like another course's rule: see the setting {kind.setting}."
    elif expected == "none" and measure.is_lost and measure.is_sure:
        message = f"The assignment has no limit on {kind.unit[1]}, but {seen}."
    elif expected is None and not measure.is_lost:
        message, doubt = f"{seen.capitalize()}.", "It may have no limit."
    else:
        return None
    remedy = {} if measure.given else {kind.setting: measure.cost if measure.is_lost else "none"}
    return Finding(kind.check, "limit", message, doubt=doubt, remedy=remedy)
