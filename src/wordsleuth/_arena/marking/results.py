"""What marking finds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Status = Literal["pass", "fault", "unread"]
Settings = Mapping[str, object]


@dataclass(frozen=True)
class Check:
    """The verdict on one part of an assignment."""

    name: str
    status: Status
    message: str
    transcript: str = ""
    points: float = 1
    remedy: Settings = field(default_factory=dict)
    """The settings under which the program would be right, if some courses have that rule."""

    @property
    def score(self) -> float:
        """The points earned."""
        return self.points if self.status == "pass" else 0


@dataclass(frozen=True)
class Mark:
    """The verdict on a submission."""

    name: str
    checks: tuple[Check, ...]
    answers: Mapping[str, str] = field(default_factory=dict)
    """The questions that it asked before a game, and how each was answered."""

    @property
    def status(self) -> Status:
        """`fault` if any check found one, `pass` if all passed, and otherwise `unread`."""
        return self.worst.status

    @property
    def worst(self) -> Check:
        """The first check with a fault, or else the first unread one that has a game to show."""
        order = ["fault", "unread", "pass"]
        return min(self.checks, key=lambda check: (order.index(check.status), not check.transcript))

    @property
    def score(self) -> float:
        """The points of the checks that passed."""
        return _total(check.score for check in self.checks)

    @property
    def max_score(self) -> float:
        """The points of all the checks."""
        return _total(check.points for check in self.checks)


def _total(points: Iterable[float]) -> float:
    total = round(sum(points), 6)
    return int(total) if total == int(total) else total


@dataclass
class Stopped(Exception):
    """No more can be played. That is the program's fault only if `is_fault`."""

    message: str
    transcript: str = ""
    is_fault: bool = False
    is_breakdown: bool = False
    """Whether the program crashed, or broke a limit."""
    is_hang: bool = False
    """Whether it ran out of time, which is too slow to try often."""

    def as_check(self, name: str, points: float = 1) -> Check:
        """Return this as the verdict of a check."""
        status: Status = "fault" if self.is_fault else "unread"
        return Check(name, status, self.message, self.transcript, points)
