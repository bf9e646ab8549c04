"""Judging an outside host's answers, and naming the likely cause of a wrong one."""

from dataclasses import dataclass

from wordsleuth._arena.host_check.guess_kinds import GUESS_KINDS
from wordsleuth._arena.host_check.trials import Script, Trial
from wordsleuth._arena.play import OnProgress
from wordsleuth._arena.programs.protocol import OutsideHost
from wordsleuth._arena.programs.run import STRAY_OUTPUT, Forfeit
from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.families import Family, families
from wordsleuth._text import count, quote
from wordsleuth._words.lexicon import Lexicon, from_folded

_FAMILY = "A family is all the words left that would give the very same answer."


@dataclass(frozen=True)
class FittingAnswer:
    """An answer that would fit, the words that it would keep, and whether the host may give it."""

    clue: str
    words: tuple[str, ...]
    right: bool


@dataclass(frozen=True)
class Failure:
    """The games that lead a new process to a fault. There are several if it keeps state."""

    games: Script
    reason: str
    advice: str
    families: tuple[FittingAnswer, ...]
    """The answers that there were to the last guess, largest family first."""
    stderr: tuple[str, ...]
    is_forfeit: bool = False
    reruns: int = 0
    reproduced: int = 0
    """In how many of the `reruns` of these games it failed again."""


@dataclass(frozen=True)
class HostReport:
    """How many games and answers were checked, up to the first failure if there was one."""

    host: str
    games: int
    answers: int
    failure: Failure | None


@dataclass(frozen=True)
class Examiner:
    """Plays trials with a host. Its answers must fit and, if it is `evil`, keep the most words."""

    rules: Rules
    host: OutsideHost
    evil: bool

    def run(self, script: Script, progress: OnProgress = lambda *_: None) -> HostReport:
        """Return how a new process does in some games, up to the first that has a fault."""
        self.host.kill()
        played, failure = list[Trial](), None
        for trial in script:
            if failure := self._play(trial, played):
                break
            progress(len(played), len(script))
        return HostReport(self.host.name, len(played), sum(len(t.answers) for t in played), failure)

    def _play(self, trial: Trial, played: list[Trial]) -> Failure | None:
        """Play a game, and add it to those `played`, as far as it went."""
        words = from_folded(list(trial.words), self.rules.alphabet)
        position, answers = self.rules.start(len(words[0])), list[str]()
        self.host.begin(position, trial.words)
        for guess in trial.guesses:
            if not _is_playable(position, guess):
                continue
            question = _Question(position, guess, words, self.evil)
            try:
                answers.append(self.host.answer(guess))
            except Forfeit as forfeit:
                blame, is_forfeit = (str(forfeit), forfeit.advice), True
            else:
                if (family := question.family(answers[-1])) and question.allows(family):
                    position = position.play(guess, family.clue)
                    continue
                blame, is_forfeit = question.blame(answers[-1]), False
            played.append(Trial(trial.words, (*position.guesses, guess), tuple(answers)))
            return Failure(tuple(played), *blame, question.fitting(), self.host.kill(), is_forfeit)
        self.host.end()
        played.append(Trial(trial.words, tuple(position.guesses), tuple(answers)))
        return None


class _Question:
    """A guess put to a host, and the families that it can choose among."""

    def __init__(self, position: Position, guess: str, words: Lexicon, evil: bool) -> None:
        self._position, self._guess, self._words, self._evil = position, guess, words, evil
        self._rules, self._candidates = position.rules, position.candidates(words)
        self._families = families(position, guess, self._candidates)

    def family(self, answer: str) -> Family | None:
        """Return the family whose clue an answer gives in full: short forms are for people."""
        return next((f for f in self._families if self._says(answer, self._position, f.clue)), None)

    def allows(self, family: Family) -> bool:
        """Return whether the host may keep this family."""
        return not self._evil or family.size == self._families[0].size

    def fitting(self) -> tuple[FittingAnswer, ...]:
        """Return the answers that fit, largest family first."""
        return tuple(
            FittingAnswer(
                self._rules.clue_text(self._position, self._guess, family.clue),
                tuple(self._position.play(self._guess, family.clue).candidates(self._candidates)),
                self.allows(family),
            )
            for family in self._families
        )

    def blame(self, answer: str) -> tuple[str, str]:
        """Return what is wrong with an answer, and advice if the cause can be guessed."""
        kind, quoted = GUESS_KINDS[self._rules.guess_kind], quote(answer)
        if family := self.family(answer):
            kept, most = count(family.size, "word"), self._families[0].size
            reason = f"Its answer {quoted} keeps {kept}, but the largest family has {most:,}."
            return reason, f"{_FAMILY} {kind.why_smaller(family, self._families)}"
        if (advice := self._why_unfit(answer)) or self._is_clue(answer):
            if self._position.turns:
                return f"No word fits its answer {quoted} together with its earlier ones.", advice
            return f"No word fits its answer {quoted}.", advice
        reason = f"Its answer {quoted} is no clue. {kind.wanted(self._position, self._guess)}"
        has_clue_length = any(len(answer) == len(other.clue) for other in self.fitting())
        return reason, "" if has_clue_length else STRAY_OUTPUT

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

    def _is_clue(self, answer: str) -> bool:
        try:
            clue = self._rules.read_clue(self._position, self._guess, answer)
        except InputError:
            return False
        return self._says(answer, self._position, clue)

    def _says(self, answer: str, position: Position, clue: int) -> bool:
        fold, text = self._rules.alphabet.fold, self._rules.clue_text(position, self._guess, clue)
        return fold(answer.replace(" ", "")) == fold(text.replace(" ", ""))


def _is_playable(position: Position, guess: str) -> bool:
    try:
        position.rules.read_guess(position, guess, lambda _: True)
    except IllegalGuess:
        return False
    return position.left > 0 and not position.solved
