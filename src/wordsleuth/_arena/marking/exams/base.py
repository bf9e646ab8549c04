"""What all exams share: playing a trial, keeping verdicts, and cutting a fault's game down."""

import math
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from wordsleuth._arena.marking.driver import NOT_ITS_FAULT, PAUSES, Broke, Driver, Talk, WrongLength
from wordsleuth._arena.marking.exams.lists import GAME_WORDS, Lists
from wordsleuth._arena.marking.reading.endings import Ending
from wordsleuth._arena.marking.reading.text import words_of
from wordsleuth._arena.marking.results import Check, Settings, Stopped
from wordsleuth._arena.marking.running.terminal import Reply, TypedTooSoon
from wordsleuth._arena.marking.running.word_files import strings_in
from wordsleuth._arena.marking.supplies import Words
from wordsleuth._text import count

_HURRY, _GIVE_UP = 2.5, 15
"""After so many times the timeout in all, a program is spared the extra games, and then all."""
_SHRINKING_GAMES = 16
_NEVER_BY_CHANCE = 1e-6
_WANTED_A_NUMBER = re.compile("invalid literal|NumberFormat|InputMismatch|no parse|stoi")


@dataclass(frozen=True)
class Trial:
    """A game to play. What `moves` and `plan` may hold is up to each exam."""

    words: Words
    moves: tuple[str, ...] = ()
    plan: str | None = None
    """How to go on after the `moves`, if at all."""
    lives: int = 8
    secret: str | None = None


@dataclass(frozen=True)
class Finding:
    """Something wrong in a game, as far as we can read it."""

    check: str
    kind: str
    """Findings of one kind are the same mistake."""
    message: str
    moves: int | None = None
    """How many of the game's moves it takes to show it, if not all."""
    doubt: str | None = None
    """Why we cannot be sure, and the setting that would help."""
    remedy: Settings = field(default_factory=dict)
    shortcuts: tuple[Trial, ...] = ()
    """Shorter games that are likely to show it too."""

    @property
    def text(self) -> str:
        """The message, with any doubt."""
        return (
            f"We cannot be sure of this. {self.message} {self.doubt}"
            if self.doubt
            else self.message
        )


@dataclass
class Game:
    """A trial as it was played."""

    trial: Trial
    talk: Talk
    typed: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    secret: str | None = None
    """The program's word, if it came out."""
    opening: str = ""
    """What it printed before the first move."""
    ends: list[int] = field(default_factory=list)
    """How many replies there had been at the end of each move."""

    def replies_for(self, finding: Finding) -> int:
        """Return how many replies it takes to show a finding."""
        return self.ends[finding.moves - 1] if finding.moves else len(self.talk.replies)


G = TypeVar("G", bound=Game)


class Exam(ABC, Generic[G]):
    """The games for one assignment, played against one program."""

    def __init__(self, driver: Driver) -> None:
        self.driver, self.lot = driver, driver.lot
        self.rules = driver.assignment
        """The assignment, but for faults already found, so that none is counted twice."""
        self.checks: dict[str, Check] = {}
        self.breakdown_after: int | None = None
        """After how many moves the program first crashed or broke a limit."""
        self.has_hung = False
        self.games = 0
        self.knows_words = False
        """Whether the program has been seen to play with the words that we think it has."""
        self._kinds: dict[str, str] = {}
        code = driver.program.code
        self._in_code = GAME_WORDS | frozenset(words_of(code))
        sentences = [text for text in strings_in(code) if not text.isalpha()]
        self.own_wording = GAME_WORDS | frozenset(words_of(" ".join(sentences)))

    @property
    def lists(self) -> Lists:
        """Word lists of the length that the program takes."""
        return Lists(self.driver.length, self._in_code, self.lot)

    @property
    def has_time(self) -> bool:
        """Whether the program is quick enough for games that are not essential."""
        return self.driver.program.seconds < _HURRY * self.rules.timeout

    def get_acquainted(self) -> None:
        """Learn to follow the program, or raise `Stopped`."""
        for _ in range(3):
            try:
                return self.probe()
            except WrongLength:
                continue
        raise Stopped("It takes no length of word that we tried. The setting length gives one.")

    @abstractmethod
    def probe(self) -> None:
        """Play easy games until the program is understood, or raise `Stopped`."""

    @abstractmethod
    def examine(self) -> None:
        """Play the assignment's games, and fill `checks`."""

    @abstractmethod
    def converse(self, trial: Trial, talk: Talk) -> G:
        """Play and judge one game with a program that has just started."""

    def play(self, trial: Trial) -> G:
        """Return the trial as played with a new process."""
        if self.driver.program.seconds > _GIVE_UP * self.rules.timeout:
            raise Stopped("It is too slow for all our games. The setting timeout gives it longer.")
        self.games += 1
        words = self.driver.supply.words or trial.words
        secret = trial.secret or next((w for w in words if len(w) == self.driver.length), "")
        while True:
            try:
                with self.driver.start(trial.words, trial.lives, secret) as talk:
                    return self.converse(trial, talk)
            except TypedTooSoon:
                self.driver.patience += 1
                if self.driver.patience == len(PAUSES):
                    raise Stopped("We cannot tell its pauses from its questions.") from None

    def move(self, game: Game, typed: str) -> Reply:
        """Type a move, and return all that follows until the next is wanted."""
        game.typed.append(typed)
        reply = game.talk.terminal.type(typed)
        text = reply.text
        for _ in range(3):
            is_over = reply.has_ended or Ending(text, [game.opening], frozenset()).is_final
            if is_over or (answer := self.driver.interim_answer(reply.text)) is None:
                break
            reply = game.talk.say(answer)
            text += "\n" + reply.text
        game.ends.append(len(game.talk.replies))
        return replace(reply, typed=typed, text=text)

    def breakdown(self, game: Game, reply: Reply, doubt: str | None = None) -> Finding:
        """Return the finding for a reply that ends in a crash or a broken limit."""
        if NOT_ITS_FAULT.search(reply.text):
            doubt = "It may lack a file or a library. The setting files can supply one."
        elif len(game.typed) == 1 and _WANTED_A_NUMBER.search(reply.text):
            doubt = "It may have asked something else, whose answer belongs under [answers]."
        return Finding("runs", "breakdown", reply.breakdown or "", doubt=doubt)

    def run(self, trial: Trial, check: str | None = None) -> G:
        """Play a trial and keep its findings. If it tries a `check` of its own, they go to that."""
        game = self.play(trial)
        for finding in game.findings:
            self.keep(finding, game, check)
        return game

    def keep(self, finding: Finding, game: Game, check: str | None = None) -> None:
        """Make a finding its check's verdict, unless that has a fault already."""
        name = check or finding.check
        if finding.check == "runs" and not check and self.breakdown_after is None:
            self.breakdown_after = len(game.typed)
        if self._kinds.get(finding.kind, name) != name:
            self.checks.setdefault(
                name,
                Check(
                    name,
                    "unread",
                    f"The fault under {self._kinds[finding.kind]} must be mended first.",
                ),
            )
        elif name not in self.checks or (not finding.doubt and self.checks[name].status != "fault"):
            if not finding.doubt:
                self._kinds[finding.kind] = name
                finding, game = self._shortest(finding, game)
            transcript = self.driver.transcript(game.talk, game.replies_for(finding))
            status = "unread" if finding.doubt else "fault"
            self.checks[name] = Check(name, status, finding.text, transcript, remedy=finding.remedy)
        if game.talk.replies[-1].is_hang:
            self.has_hung = True
            raise Stopped("The fault under runs must be mended first.")

    def passed(self, check: str, message: str) -> None:
        """Record that a check was tried, unless it has found something."""
        self.checks.setdefault(check, Check(check, "pass", message))

    def unread(self, check: str, message: str, game: Game | None = None) -> None:
        """Record that a check could not be made, unless it has found something."""
        transcript = self.driver.transcript(game.talk) if game else ""
        self.checks.setdefault(check, Check(check, "unread", message, transcript))

    def is_open(self, check: str) -> bool:
        """Return whether the assignment has that check, and it has found no fault yet."""
        found = self.checks.get(check)
        return check in self.rules.checks and not (found and found.status == "fault")

    def stopped(self, message: str, game: Game) -> Stopped:
        """Return the error for a program that cannot be followed in `game`."""
        transcript = self.driver.transcript(game.talk)
        for finding in game.findings:
            if finding.check == "runs":
                broke = Broke(finding.text, transcript, is_fault=not finding.doubt)
                broke.is_hang = game.talk.replies[-1].is_hang
                return broke
        return Stopped(message, transcript)

    def _shortest(self, finding: Finding, game: Game) -> tuple[Finding, Game]:
        """Return the same mistake in the shortest game that a few more tries can find."""
        tried = {game.trial}
        while len(tried) <= _SHRINKING_GAMES and self.has_time:
            shorter = (*finding.shortcuts, *self.shorter(finding, game))
            trial = next((each for each in shorter if each not in tried), None)
            if trial is None or game.talk.replies[-1].is_hang:
                break
            tried.add(trial)
            try:
                again = self.play(trial)
            except Stopped:
                continue
            for other in again.findings:
                if (
                    other.kind == finding.kind
                    and not other.doubt
                    and _size(other, again) < _size(finding, game)
                ):
                    finding, game = other, again
        return finding, game

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        """Yield the game with fewer words or fewer moves."""
        moves = tuple(game.typed[: finding.moves])
        trial = replace(game.trial, moves=moves, plan=None)
        # Too few words can crash a correct program.
        if self.driver.supply.kind == "chosen" and finding.check != "runs" and game.secret:
            needed = (word for word in trial.words if word == game.secret or word in moves)
            yield replace(trial, words=tuple(needed) or trial.words)
        if len(moves) > 1:
            yield replace(trial, moves=moves[-1:])
            yield from (replace(trial, moves=moves[:i] + moves[i + 1 :]) for i in range(len(moves)))

    def check_secret(self, trial: Trial) -> None:
        """Check that the secret changes from game to game, and is not shown at the start."""
        if not self.is_open("secret"):
            return
        choices = len(trial.words) if self.driver.supply.kind == "chosen" else 3
        enough = 1 + games_to_rule_out(choices)
        code = self.driver.program.code
        seeds_by_clock = re.search(r"time ?\(|Millis", code) or self.rules.command or not code
        games: dict[str, Game] = {}
        known = 0
        for _ in range(2 * enough):
            game = self.play(trial)
            if "secret" in game.talk.given:
                return self.passed("secret", "A player types the secret.")
            if game.secret:
                games[game.secret], known = game, known + 1
            if len(games) > 1 or known == enough:
                break
            if known > 1 and seeds_by_clock:
                time.sleep(1)  # or srand(time(0)) would choose the same word
        shown = [set(words_of(each.opening)) & games.keys() for each in games.values()]
        if len(games) > 1 and shown == [{secret} for secret in games]:
            message = f'It shows the secret, "{game.secret}", before the first guess.'
            self.keep(Finding("secret", "shown", message, remedy={"points.secret": 0}), game)
        elif len(games) > 1:
            self.passed("secret", "The secret changes from game to game, and is not shown.")
        elif known == enough:
            message = f'The secret was "{game.secret}" in each of {count(known, "game")}. It should be chosen at random.'
            self.keep(Finding("secret", "fixed", message, remedy={"points.secret": 0}), game)
        else:
            self.unread("secret", "We could not learn its secret in enough games.", game)
        return None


def games_to_rule_out(choices: int) -> int:
    """Return in how many games running one of so many choices will not come up by chance."""
    return math.ceil(math.log(_NEVER_BY_CHANCE) / -math.log(max(2, choices)))


def _size(finding: Finding, game: Game) -> tuple[int, int]:
    return game.replies_for(finding), len(set(game.talk.words))
