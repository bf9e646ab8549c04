"""Judging an outside host's answers, and naming the likely cause of a wrong one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from wordsleuth._arena.host_check.trials import Trial
from wordsleuth._arena.programs.program import STRAY_OUTPUT, Forfeit
from wordsleuth._arena.programs.protocol import OutsideHost
from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.families import Family, families
from wordsleuth._text import count, quote
from wordsleuth._words.lexicon import Lexicon, from_folded


@dataclass(frozen=True)
class Option:
    """An answer that would fit, and the words that it would keep."""

    clue: str
    words: tuple[str, ...]
    right: bool


@dataclass(frozen=True)
class Fault:
    """What is wrong with an answer, and the answers that there were, largest family first."""

    reason: str
    advice: str
    options: tuple[Option, ...]
    stderr: tuple[str, ...]
    is_forfeit: bool = False


@dataclass(frozen=True)
class Played:
    """A trial as it went: the guesses made, the replies, and the fault that ended it, if any."""

    trial: Trial
    answers: tuple[str, ...]
    fault: Fault | None


@dataclass(frozen=True)
class Examiner:
    """Plays trials with a host. Its answers must fit and, if it is `evil`, keep the most words."""

    rules: Rules
    host: OutsideHost
    evil: bool

    def run(self, trials: Iterable[Trial]) -> Iterator[Played]:
        """Yield each game of a new process, up to the first that has a fault."""
        self.host.forget()
        for trial in trials:
            yield (played := self._play(trial))
            if played.fault:
                return

    def _play(self, trial: Trial) -> Played:
        words = from_folded(list(trial.words), self.rules.alphabet)
        position = self.rules.start(len(words[0]))
        self.host.begin(position, trial.words)
        answers: list[str] = []
        for guess in trial.guesses:
            if not _is_playable(position, guess):
                continue
            question = _Question(position, guess, words, self.evil)
            try:
                answers.append(self.host.answer(guess))
            except Forfeit as forfeit:
                fault = Fault(str(forfeit), forfeit.advice, question.options, forfeit.stderr, True)
            else:
                if (clue := question.right_clue(answers[-1])) is not None:
                    position = position.play(guess, clue)
                    continue
                fault = Fault(*question.blame(answers[-1]), question.options, self.host.forget())
            return Played(Trial(trial.words, (*position.guesses, guess)), tuple(answers), fault)
        self.host.end()
        return Played(Trial(trial.words, tuple(position.guesses)), tuple(answers), None)


class _Question:
    """A guess put to a host, and the families that it can choose among."""

    def __init__(self, position: Position, guess: str, words: Lexicon, evil: bool) -> None:
        self._position, self._guess, self._words, self._evil = position, guess, words, evil
        self._rules = position.rules
        self._candidates = position.candidates(words)
        self._families = families(position, guess, self._candidates)

    def right_clue(self, answer: str) -> int | None:
        """Return the clue that an answer gives, or None if the host must not give it."""
        family = self._family(answer)
        return family.clue if family and self._is_right(family) else None

    @property
    def options(self) -> tuple[Option, ...]:
        """The answers that fit, largest family first."""
        return tuple(
            Option(
                self._text(self._position, family.clue),
                tuple(self._position.play(self._guess, family.clue).candidates(self._candidates)),
                self._is_right(family),
            )
            for family in self._families
        )

    def blame(self, answer: str) -> tuple[str, str]:
        """Return what is wrong with an answer, and advice if the cause can be guessed."""
        if family := self._family(answer):
            return (
                f"Its answer {quote(answer)} keeps {count(family.size, 'word')}, "
                f"but the largest family has {self._families[0].size:,}."
            ), self._why_smaller(family)
        if (advice := self._why_unfit(answer)) or self._read(answer) is not None:
            earlier = " together with its earlier ones" * bool(self._position.turns)
            return f"No word fits its answer {quote(answer)}{earlier}.", advice
        board = self._rules.pattern(self._position)
        wanted = f"Expected {board} with any {self._guess} filled in." if board else ""
        has_clue_length = any(len(answer) == len(option.clue) for option in self.options)
        advice = "" if has_clue_length else STRAY_OUTPUT
        return f"Its answer {quote(answer)} is no clue. {wanted or self._rules.clue_help}", advice

    def _why_smaller(self, chosen: Family) -> str:
        rule = "A family is all the words left that would give the very same answer."
        hits = sum(family.size for family in self._families if family.clue)
        if self._rules.guesses_letters and chosen.clue and 2 * hits >= len(self._candidates):
            return (
                f"{rule} Does it sort them by whether or how often they have the letter, "
                "and not by where? Or does it pick a word at the start?"
            )
        return f"{rule} Does it keep the largest, or does it pick a word at the start?"

    def _why_unfit(self, answer: str) -> str:
        start, clue = self._position.after(0), self._rules.clue
        for word in self._words:
            replayed = start
            for guess in self._position.guesses:
                replayed = replayed.play(guess, clue(guess, word))
            if self._says(answer, replayed, clue(self._guess, word)):
                return (
                    f"That is the answer for {word}, which an earlier answer ruled out. "
                    "After each guess it must keep only the words that still fit."
                )
        if any(self._says(answer, start, family.clue) for family in self._families):
            return "Each answer must also show the letters that were found earlier."
        return ""

    def _is_right(self, family: Family) -> bool:
        return not self._evil or family.size == self._families[0].size

    def _family(self, answer: str) -> Family | None:
        clue = self._read(answer)
        return next((family for family in self._families if family.clue == clue), None)

    def _read(self, answer: str) -> int | None:
        """Return an answer's clue, if it is written in full: short forms are for people."""
        with suppress(InputError):
            clue = self._rules.read_clue(self._position, self._guess, answer)
            if self._says(answer, self._position, clue):
                return clue
        return None

    def _says(self, answer: str, position: Position, clue: int) -> bool:
        fold = self._rules.alphabet.fold
        return fold(answer.replace(" ", "")) == fold(self._text(position, clue))

    def _text(self, position: Position, clue: int) -> str:
        return self._rules.clue_text(position, self._guess, clue)


def _is_playable(position: Position, guess: str) -> bool:
    try:
        position.rules.read_guess(position, guess, lambda _: True)
    except IllegalGuess:
        return False
    return position.left > 0 and not position.solved
