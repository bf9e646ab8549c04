"""How far a lesson has got, and what each of the teacher's controls does to that."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from wordsleuth._errors import InputError
from wordsleuth._text import quote

OWN, TOGETHER, BOARD = PACES = ("own", "together", "board")
"""Each pupil at her own pace; each on the word that the teacher sets; or all on one big board."""


class Progress(NamedTuple):
    """The numbers of the words that some pupil has `begun`, and that all have `finished`."""

    begun: Collection[int] = ()
    finished: Collection[int] = ()


@dataclass(frozen=True)
class Course:
    """The state of a lesson. Words are numbered from 1, and a closed one never opens again."""

    open: tuple[int, ...]
    """The words that pupils may still play on their own boards."""
    pace: str = OWN
    stage: Literal["waiting", "playing", "paused", "over"] = "waiting"
    word: int | None = None
    """The word that the whole class is on, once it has started and unless at its own pace."""
    is_revealed: bool = False
    is_locked: bool = False

    def __post_init__(self) -> None:
        if self.pace not in PACES:
            raise InputError(f"Unknown pace {quote(self.pace)}: choose {', '.join(PACES)}.")

    def word_for(self, reached: int) -> int | None:
        """Return the word in front of a pupil who has `reached` one by herself, if there is any."""
        if self.stage != "playing":
            return None
        if self.pace != OWN:
            return self.word
        return next((word for word in self.open if word >= reached), None)

    def started(self, progress: Progress) -> "Course":
        """Return the course once the lesson starts, or goes on after a pause or its end."""
        if self.stage == "playing":
            return self
        playing = replace(self, stage="playing")
        return playing if self.word else playing._at_next_word(progress)

    def paused(self) -> "Course":
        """Return the course with every board put away for now."""
        return replace(self, stage="paused") if self.stage == "playing" else self

    def ended(self) -> "Course":
        """Return the course once the lesson is over."""
        return replace(self, stage="over")

    def locked(self, is_locked: bool) -> "Course":
        """Return the course with its door shut to new pupils, or open again."""
        return replace(self, is_locked=is_locked)

    def at_pace(self, pace: str, progress: Progress) -> "Course":
        """Return the course at another pace."""
        if pace == self.pace:
            return self
        changed = replace(self, pace=pace, word=None, is_revealed=False)
        return changed._at_next_word(progress) if self.stage == "playing" else changed

    def revealed(self, word: int) -> "Course":
        """Return the course with everyone's game of `word` at an end, and the word on show."""
        if (self.stage, self.pace, self.word) != ("playing", TOGETHER, word):
            return self
        return replace(self._closed(word), is_revealed=True)

    def moved_on(self, word: int, progress: Progress) -> "Course":
        """Return the course after `word`; unchanged if it has left that word already."""
        if (self.stage, self.word) != ("playing", word):
            return self
        return self._closed(word)._at_next_word(progress)

    def _closed(self, word: int) -> "Course":
        return replace(self, open=tuple(other for other in self.open if other != word))

    def _at_next_word(self, progress: Progress) -> "Course":
        fresh = replace(self, word=None, is_revealed=False)
        if not self.open:
            return fresh.ended()
        if self.pace == OWN:
            return fresh
        # The big board ends by showing its word, so it takes none that a pupil has begun.
        spent = progress.begun if self.pace == BOARD else progress.finished
        if word := next((word for word in self.open if word not in spent), None):
            return replace(fresh._closed(word) if self.pace == BOARD else fresh, word=word)
        if self.pace == BOARD:
            raise InputError(
                "Pupils have begun every word that is left, so the big board has none to play. "
                "Choose another pace, or end the lesson."
            )
        return fresh.ended()
