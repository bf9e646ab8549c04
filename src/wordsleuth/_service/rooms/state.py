"""How far a lesson has got, and what each of the teacher's controls does to that."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wordsleuth._errors import InputError
from wordsleuth._text import quote, say, sentences

OWN, TOGETHER, BOARD = PACES = ("own", "together", "board")
"""Each pupil at her own pace; each on the word that the teacher sets; or all on one big board."""


class Progress(NamedTuple):
    """The numbers of the words that some pupil has `begun`, and that all have `finished`."""

    begun: Collection[int] = ()
    finished: Collection[int] = ()
    on_board: Mapping[int, str] = MappingProxyType({})
    """The status of each of the big board's games that has had a move."""


class WouldAbandon(InputError):
    """A control would leave the big board's game unfinished, so the teacher must be sure."""


class RoomState(Struct, frozen=True):
    """Its fields are a stored format. Words count from 1, and a played one never opens again."""

    open: tuple[int, ...]
    """The words that pupils may still play on their own boards."""
    pace: str = OWN
    stage: Literal["waiting", "playing", "paused", "over"] = "waiting"
    word: int | None = None
    """The word that the whole class is on, once it has started and unless at its own pace."""
    is_revealed: bool = False
    is_locked: bool = False
    shown_votes: tuple[str, ...] = ()
    """The typed votes for this word that the teacher has let onto the projector."""

    def __post_init__(self) -> None:
        if self.pace not in PACES:
            about = {"name": quote(self.pace), "names": ", ".join(PACES)}
            raise InputError(say("Unknown pace {name}: choose {names}.", **about))

    def word_for(self, reached: int) -> int | None:
        """Return the word in front of a pupil who has `reached` one by herself, if there is any."""
        if self.stage != "playing":
            return None
        if self.pace != OWN:
            return self.word
        return next((word for word in self.open if word >= reached), None)

    def after(
        self, control: str, word: int, progress: Progress, is_sure: bool = False
    ) -> "RoomState":
        """Return the state after a control, which the teacher pressed while `word` was on show.

        Each names the state that it wants, so a double click is harmless.
        """
        is_playing = self.stage == "playing"
        is_current = is_playing and word == self.word
        on_board = progress.on_board.get(self.word or 0) if self.pace == BOARD else None
        leaves = is_current if control == "next" else control in (f"pace {OWN}", f"pace {TOGETHER}")
        if leaves and on_board == "playing" and not is_sure:
            raise WouldAbandon(say("The big board's game is under way. Leave it unfinished?"))
        match control.split(" ", 1):
            case ["start"] if not is_playing:
                playing = replace(self, stage="playing")
                return playing if self.word else _at_next_word(playing, progress)
            case ["pause"] if is_playing:
                return replace(self, stage="paused")
            case ["end"]:
                return replace(self, stage="over")
            case ["lock" | "unlock"]:
                return replace(self, is_locked=control == "lock")
            case ["pace", pace] if pace != self.pace:
                changed = replace(self, pace=pace, word=None, is_revealed=False, shown_votes=())
                if self.pace == BOARD and self.word and not on_board:
                    changed = replace(changed, open=tuple(sorted([*self.open, self.word])))
                return _at_next_word(changed, progress) if is_playing else changed
            case ["reveal"] if is_current and self.pace == TOGETHER:
                return replace(_closed(self, word), is_revealed=True)
            case ["next"] if is_current:
                return _at_next_word(_closed(self, word), progress)
            case ["show", vote] if is_current and vote not in self.shown_votes:
                return replace(self, shown_votes=(*self.shown_votes, vote))
            case ["dismiss", vote]:
                return replace(self, shown_votes=tuple(v for v in self.shown_votes if v != vote))
            case ["start" | "pause" | "reveal" | "next"] | ["pace" | "show", _]:
                return self
        raise InputError(say("A room has no control {name}.", name=quote(control)))


def _closed(state: RoomState, word: int) -> RoomState:
    return replace(state, open=tuple(other for other in state.open if other != word))


def _at_next_word(state: RoomState, progress: Progress) -> RoomState:
    fresh = replace(state, word=None, is_revealed=False, shown_votes=())
    if state.open and state.pace == OWN:
        return fresh
    # The big board ends by showing its word, so it takes none that a pupil has begun.
    spent = progress.begun if state.pace == BOARD else progress.finished
    if word := next((word for word in state.open if word not in spent), None):
        return replace(_closed(fresh, word) if state.pace == BOARD else fresh, word=word)
    if state.open and state.pace == BOARD:
        why = say("Pupils have begun every word that is left, so the big board has none to play.")
        raise InputError(sentences(why, say("Choose another pace, or end the lesson.")))
    return replace(fresh, stage="over")
