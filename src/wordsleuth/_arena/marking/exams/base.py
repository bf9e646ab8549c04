"""What all exams share: playing a trial, keeping verdicts, and cutting a fault's game down."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Generic, TypeVar

from wordsleuth._arena.marking.answering import LACKS_SOMETHING, Answerer, Misunderstood
from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams.game import Finding, Game, Trial
from wordsleuth._arena.marking.exams.lists import GAME_WORDS, Lists
from wordsleuth._arena.marking.reading.endings import Ending, State, state_after
from wordsleuth._arena.marking.reading.text import last_line, words_of
from wordsleuth._arena.marking.results import Check, Status, Stopped
from wordsleuth._arena.marking.running.terminal import Reply, TypedTooSoon
from wordsleuth._arena.marking.running.word_files import lists_in, strings_in
from wordsleuth._text import count

MEND_RUNS_FIRST = "The fault under runs must be mended first."

_HURRY, _GIVE_UP = 2.5, 15
"""After so many times the timeout in all, a program is spared the extra games, and then all."""
_FIRST_STARTS, _STARTS = 3, 8
_SHRINKING_GAMES = 16
_WANTED_A_NUMBER = re.compile("invalid literal|NumberFormat|InputMismatch|no parse|stoi")

G = TypeVar("G", bound=Game)


class Exam(ABC, Generic[G]):
    """The games for one assignment, played against one program."""

    def __init__(self, driver: Driver) -> None:
        self.driver, self.supply, self.lot = driver, driver.supply, driver.lot
        self.answerer = Answerer(driver)
        self.rules = driver.assignment
        """The assignment, but for faults already found, so that none is counted twice."""
        self.checks: dict[str, Check] = {}
        self.knows_words = False
        """Whether the program has been seen to play with the words that we think it has."""
        self.uses_typed_secret = False
        """Whether the secret is one that we type, and not only a word for a game against us."""
        self.is_surely_broken = False
        """Whether it broke down in a way that no longer list would cure."""
        code = driver.program.code
        sentences = [text for text in strings_in(code) if not text.isalpha()]
        listed = {word for words in lists_in(code).values() for word in words}
        self.own_wording = GAME_WORDS | (frozenset(words_of(" ".join(sentences))) - listed)
        self._in_code = GAME_WORDS | frozenset(words_of(code))
        self.lists = Lists(driver.length, self._in_code, self.lot)
        self._games = 0
        self.false_starts: list[Stopped] = []
        """The crashes before a game that another start got past."""
        self._check_of_kind: dict[str, str] = {}

    # What each exam supplies.

    @abstractmethod
    def probe(self) -> None:
        """Play easy games until the program is understood, or raise `Stopped`."""

    @abstractmethod
    def examine(self) -> None:
        """Play the assignment's games, and fill `checks`."""

    @abstractmethod
    def converse(self, trial: Trial, talk: Talk) -> G:
        """Play and judge one game with a program that has just started."""

    # Its two steps.

    def get_acquainted(self) -> None:
        """Learn to follow the program, or raise `Stopped`."""
        for _ in range(3):
            with suppress(Misunderstood):
                return self.probe()
            self.lists = Lists(self.driver.length, self._in_code, self.lot)
        raise Stopped("It takes no length of word that we tried. The setting length gives one.")

    def sit(self) -> None:
        """Give every check a verdict."""
        reason = "It could not be tried."
        try:
            self.examine()
        except Misunderstood:
            reason = "It does not ask the same in each game. The setting length may help."
        except Stopped as stop:
            self.is_surely_broken |= stop.is_hang and not self.supply.is_chosen
            reason = "The games could not be finished." if stop.transcript else stop.message
            if stop.transcript and self.is_open("runs"):
                self.checks["runs"] = stop.as_check("runs")
        if self.false_starts:
            self.checks.setdefault("runs", self.false_starts[0].as_check("runs"))
        self.passed(
            "runs", f"{self.driver.program.name} ran {count(self._games, 'time')} without a crash."
        )
        for check in self.rules.checks:
            self.unread(check, reason)

    # Playing.

    @property
    def has_time(self) -> bool:
        """Whether the program is quick enough for games that are not essential."""
        return self.driver.program.seconds < _HURRY * self.rules.timeout

    def play(self, trial: Trial) -> G:
        """Return the trial as played with a new process, or raise `Stopped`."""
        if self.driver.program.seconds > _GIVE_UP * self.rules.timeout:
            raise Stopped("It is too slow for all our games. The setting timeout gives it longer.")
        words = (*self.supply.words, *trial.words) if self.supply.is_long else trial.words
        secret = trial.secret or next((w for w in words if len(w) == self.driver.length), "")
        false_starts: list[Stopped] = []
        while True:
            try:
                with self.driver.start(trial.words, trial.lives, secret) as talk:
                    game = self.converse(trial, talk)
            except TypedTooSoon:
                self.driver.be_more_patient()
            except Stopped as stop:  # it may only have been unlucky
                false_starts.append(stop)
                is_crash = stop.is_breakdown and not stop.is_hang
                starts = _STARTS if self._games else _FIRST_STARTS if self.supply.is_long else 1
                if not is_crash or len(false_starts) == starts:
                    raise
            else:
                self._games += 1
                self.false_starts += false_starts
                return game

    def run(self, trial: Trial, check: str | None = None) -> G:
        """Play a trial and keep its findings. If it tries a `check` of its own, they go to that."""
        game = self.play(trial)
        for finding in game.findings:
            self.keep(finding, game, check)
        return game

    def move(self, game: Game, typed: str) -> Reply:
        """Type a move, and return all that follows until the next is wanted."""
        game.typed.append(typed)
        reply = game.talk.terminal.type(typed)
        text = reply.text
        for _ in range(3):
            is_over = reply.has_ended or Ending(text, [game.opening], frozenset()).is_final
            if is_over or (answer := self.answerer.interim_answer(reply.text)) is None:
                break
            reply = game.talk.say(answer)
            text += "\n" + reply.text
        game.ends.append(len(game.talk.replies))
        return replace(reply, typed=typed, text=text)

    def state_after(
        self, reply: Reply, ending: Ending, names_word: bool, asked: list[str]
    ) -> State:
        """Return whether the game goes on, given the replies that have `asked` for its guesses."""
        if self.answerer.has_started_over(reply.text):
            return State.OVER
        return state_after(reply, ending, names_word, list(map(last_line, asked)), self.rules)

    def breakdown(self, game: Game, reply: Reply, doubt: str | None = None) -> Finding:
        """Return the finding for a reply that ends in a crash or a broken limit."""
        if LACKS_SOMETHING.search(reply.text):
            doubt = "It may lack a file or a library. The setting files can supply one."
        elif len(game.typed) == 1 and _WANTED_A_NUMBER.search(reply.text):
            doubt = "It may have asked something else, whose answer belongs under [answers]."
        return Finding("runs", "breakdown", reply.breakdown or "", doubt=doubt)

    def stopped(self, message: str, game: Game) -> Stopped:
        """Return the error for a program that cannot be followed in `game`."""
        transcript, is_hang = self.driver.transcript(game.talk), game.talk.replies[-1].is_hang
        for finding in game.findings:
            if finding.check == "runs":
                is_fault = not finding.doubt
                return Stopped(finding.text, transcript, is_fault, True, is_hang)
        return Stopped(message, transcript)

    # Verdicts. A check keeps its first, unless that is no fault and a later one is.

    def is_open(self, check: str) -> bool:
        """Return whether the assignment has that check, and it has found no fault yet."""
        found = self.checks.get(check)
        return check in self.rules.checks and not (found and found.status == "fault")

    def passed(self, check: str, message: str) -> None:
        """Record that a check was tried."""
        self.checks.setdefault(check, Check(check, "pass", message))

    def unread(self, check: str, message: str, game: Game | None = None) -> None:
        """Record that a check could not be made."""
        transcript = self.driver.transcript(game.talk) if game else ""
        self.checks.setdefault(check, Check(check, "unread", message, transcript))

    def keep(self, finding: Finding, game: Game, check: str | None = None) -> None:
        """Record a finding, under its own check unless another is given."""
        name, is_hang = check or finding.check, game.talk.replies[-1].is_hang
        if name == "runs" and self.supply.is_long:
            self.is_surely_broken |= is_hang or len(game.typed) > 1
        if (first := self._check_of_kind.get(finding.kind, name)) != name:
            self.unread(name, f"The fault under {first} must be mended first.")
        elif name not in self.checks or (not finding.doubt and self.checks[name].status != "fault"):
            status: Status = "unread" if finding.doubt else "fault"
            if not finding.doubt:
                self._check_of_kind[finding.kind] = name
                finding, game = self._shortest(finding, game)
            transcript = self.driver.transcript(game.talk, game.replies_for(finding))
            self.checks[name] = Check(name, status, finding.text, transcript, remedy=finding.remedy)
        if is_hang:
            raise Stopped(f"The fault under {name} must be mended first.")

    # Cutting a fault's game down.

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        """Yield the game with fewer words, moves or lives."""
        moves = tuple(game.typed[: finding.moves])
        trial = replace(game.trial, moves=moves, plan=None)
        # Too few words can crash a correct program.
        if self.supply.is_chosen and finding.check != "runs" and game.secret in trial.words:
            needed = (word for word in trial.words if word == game.secret or word in moves)
            yield replace(trial, words=tuple(needed))
        if len(moves) > 1:
            yield replace(trial, moves=moves[-1:])
            fewer = [moves[:i] + moves[i + 1 :] for i in range(len(moves))]
            if game.talk.lives and trial.lives > 1:
                yield from (replace(trial, moves=each, lives=trial.lives - 1) for each in fewer[:2])
            yield from (replace(trial, moves=each) for each in fewer)

    def _shortest(self, finding: Finding, game: Game) -> tuple[Finding, Game]:
        """Return the same mistake in the shortest game that a few more tries can find."""
        tried = {game.trial}
        while len(tried) <= _SHRINKING_GAMES and self.has_time:
            shorter = (*finding.shortcuts, *self.shorter(finding, game))
            trial = next((each for each in shorter if each not in tried), None)
            if trial is None or game.talk.replies[-1].is_hang:
                break
            tried.add(trial)
            with suppress(Stopped, Misunderstood):
                again = self.play(trial)
                for other in again.findings:
                    is_same = other.kind == finding.kind and not other.doubt
                    if is_same and _size(other, again) < _size(finding, game):
                        finding, game = other, again
        return finding, game


def with_fewer_words(trial: Trial) -> Iterator[Trial]:
    """Yield a trial without each quarter of its words in turn, but with its secret."""
    size = max(1, len(trial.words) // 4)
    for start in range(0, len(trial.words), size):
        words = trial.words[:start] + trial.words[start + size :]
        if len(words) > 1 and trial.secret in (None, *words):
            yield replace(trial, words=words)


def _size(finding: Finding, game: Game) -> tuple[int, int]:
    return game.replies_for(finding), len(set(game.talk.words))
