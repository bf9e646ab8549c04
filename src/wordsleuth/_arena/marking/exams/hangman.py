"""The games that a Hangman host, honest or evil, is tried with."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from msgspec import structs

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams.base import MEND_RUNS_FIRST, Exam, with_fewer_words
from wordsleuth._arena.marking.exams.evil import close_calls, upsets_after
from wordsleuth._arena.marking.exams.game import Finding, Game, Trial
from wordsleuth._arena.marking.exams.hangman_game import VOWELS, HangmanGame, Plan
from wordsleuth._arena.marking.exams.hangman_player import HangmanPlayer
from wordsleuth._arena.marking.exams.limits import LIVES, Measure, judge_limit
from wordsleuth._arena.marking.exams.lists import has_repeat
from wordsleuth._arena.marking.exams.secret import check_secret, games_with_new_secrets
from wordsleuth._arena.marking.reading.endings import State
from wordsleuth._arena.marking.reading.numbers import announced_limit
from wordsleuth._arena.marking.results import Check, Stopped
from wordsleuth._arena.marking.supplies import Words
from wordsleuth._words.lexicon import BLANK

_CLASSIC_LIVES = 5
_FEW_LIVES, _MANY_LIVES = 3, 12
_EVIL_GAMES = 5
_TRIES = 4
_ODD_GAMES = [
    ("repeated", (Plan.MISS, Plan.REPEAT), Plan.MISS),
    ("repeated", (Plan.HIT, Plan.REPEAT), Plan.MISS),
    ("repeated", (Plan.HIT, Plan.HIT, Plan.REPEAT), Plan.HIT),
    ("invalid", (Plan.INVALID,), Plan.MISS),
    ("invalid", (Plan.NOTHING,), Plan.MISS),
    ("capitals", (Plan.HIT, Plan.CAPITAL), Plan.HIT),
]
_ODD_RULES = {
    "repeated": "A repeated guess should change nothing.",
    "invalid": "What is not a letter should change nothing.",
    "capitals": "A capital should count as its small letter.",
}


class HangmanExam(Exam[HangmanGame]):
    """Loses and wins in each way that a host is likely to get wrong."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self._is_evil = self.rules.assignment == "evil-hangman"
        self._player = HangmanPlayer(self)
        self._fewest_words = 2 if self._is_evil else 1

    def converse(self, trial: Trial, talk: Talk) -> HangmanGame:
        if trial.moves == (Plan.SECOND_GAME,):
            return self._player.play_two_games(trial, talk)
        return self._player.play(trial, talk)

    def probe(self) -> None:
        """Win, or nearly, until it has shown hits, and twice a word of ours."""
        confirmed, has_hit = 0, False
        for attempt in range(_TRIES):
            trial = Trial(self.lists.without_repeats(12), plan=Plan.HIT, lives=_MANY_LIVES)
            game = self.play(trial)
            has_hit |= game.board is not None
            confirmed += self._has_used_our_words(game)
            self.uses_typed_secret = bool(game.talk.secret)
            self.knows_words = has_hit and confirmed > 1
            if self.knows_words or (has_hit and self.supply.kind == "unknown"):
                return
            if game.talk.replies[-1].is_hang or (has_hit and game.secret and not confirmed):
                break
            self._player.types_capitals ^= not has_hit and attempt % 2 == 0
        if has_hit:
            message = (
                "It does not play with the words that we gave it. The setting word_file says"
                " where it looks."
            )
        else:
            message = (
                "We saw no letter appear on a board. The setting clue under [prompts] names the"
                " board's line."
            )
        raise self.stopped(message, game)

    def _has_used_our_words(self, game: HangmanGame) -> bool:
        if game.secret:
            return game.secret in (game.talk.secret, *game.talk.words)
        shown = len((game.board or "").replace(BLANK, ""))
        is_telling = not self.supply.is_long and shown > 1 and len(game.letters) > 4
        return is_telling and bool(game.candidates())

    def examine(self) -> None:
        try:
            self.play(Trial(self._few_words()))
        except Stopped:
            self._fewest_words = 12  # it refuses so short a list
        self._count_lives()
        loss = self._lose()
        self._win(loss)
        if self._is_evil:
            self._tempt()
            if not self.is_open("families"):
                self._find_a_double_letter()
        else:
            self._find_a_double_letter()
            words = self.lists.without_repeats(23)
            check_secret(self, Trial(words, plan=Plan.HIT, lives=_MANY_LIVES))
        self.passed("clues", "Every board fitted a word.")
        if self.checks["clues"].status == "fault" and not self.is_open("families"):
            self.checks.pop("families", None)  # a wrong board looks like a wrong family
            self.unread("families", "The fault under clues must be mended first.")
        self._type_oddly()
        self._play_twice()

    def _few_words(self) -> Words:
        """Return a list on which hits and misses can be had at will."""
        return self.lists.without_repeats(self._fewest_words)

    def _count_lives(self) -> None:
        stated, answerer = self.rules.lives, self.answerer
        measure, game = self._measure(stated if isinstance(stated, int) else _FEW_LIVES)
        if measure.given:
            second, second_game = self._measure(measure.given + 3)
            if second.cost == measure.cost and "{lives}" in answerer.guessed:
                measure = replace(measure, given=None)  # the question was about something else
            elif measure.cost == measure.given:
                measure, game = second, second_game
            elif second.cost - measure.cost != (second.given or 0) - (measure.given or 0):
                self._judge_limit(measure, game)
                return  # there is no telling how many lives another game will have
        self._judge_limit(measure, game)
        self._player.measure = measure

    def _judge_limit(self, measure: Measure, game: HangmanGame) -> None:
        answerer = self.answerer
        is_classic = not (self._is_evil or answerer.chose_level or answerer.guessed - {"{words}"})
        classic = _CLASSIC_LIVES if is_classic else None
        if finding := judge_limit(measure, LIVES, self.rules.lives, classic):
            self.keep(finding, game)

    def _measure(self, lives: int) -> tuple[Measure, HangmanGame]:
        """Lose on purpose. If that seems not to end, a first hit shows whether it starts again."""
        for opening in [(), (Plan.HIT,), ()]:
            game = self.run(Trial(self._few_words(), opening, Plan.LOSE, lives))
            *earlier, last = game.moves
            if last.reply.breakdown:
                raise Stopped(MEND_RUNS_FIRST)
            is_lost = not (last.state is State.ON or game.is_solved or last.ending.says_won)
            if is_lost or (opening and game.cost > _MANY_LIVES):
                break
        if is_lost:
            is_sure = last.state is State.OVER and all(m.state is State.ON for m in earlier[-1:])
        else:
            is_sure = not any(move.reading.has_forgotten for move in game.moves)
        cost = game.cost - (not is_lost and last.board is None)
        costs = [replace(game, moves=earlier[:n]).cost for n in range(len(game.moves))]
        replies = [game.opening, *(move.reply.text for move in earlier)]
        announced = announced_limit(list(zip(costs, replies, strict=True)), cost)
        return Measure(cost, is_lost, is_sure, game.talk.lives, announced), game

    def _lose(self) -> HangmanGame:
        """Lose after a hit, after a wrong vowel, and with words left that a wrong one could be."""
        for moves in [(Plan.HIT, Plan.HIT), (Plan.VOWEL,)]:
            game = self.run(Trial(self._few_words(), moves, Plan.MISS, lives=4))
            for finding in game.findings:
                if not finding.doubt and finding.remedy.keys() & {"hit_cost", "vowel_cost"}:
                    self.rules = structs.replace(self.rules, **finding.remedy)
        if self.rules.vowel_cost > 1:  # which may take the lives below 0
            self.run(Trial(self._few_words(), (Plan.HIT,), Plan.LAST_VOWEL, lives=4))
        for _ in range(2):
            moves = (Plan.TELLING, Plan.TELLING)
            self.run(Trial(self.lists.with_repeats(20), moves, Plan.MISS, _FEW_LIVES))
        if self._is_evil:  # the last answer must narrow the words too
            for lives in (1, 1, 2) if self.is_open("lives") else (2, 2):
                self.run(Trial(self.lists.with_repeats(20), plan=Plan.LATE_DODGE, lives=lives))
        return game

    def _win(self, loss: HangmanGame) -> None:
        """Win with ease, and then on the last life."""
        easy = self._until(Plan.HIT, lambda game: game.is_solved)
        close = self._until(Plan.BRINK, lambda g: g.is_solved and g.cost >= (g.lives or 0) - 1)
        self.passed("lives", "The game was lost when the lives were gone, and not before.")
        if easy and close and easy.cost < close.cost and not loss.is_solved:
            of_losing = loss.moves[-1].ending.shapes - easy.moves[-1].ending.shapes
            if of_losing and of_losing <= close.moves[-1].ending.shapes:
                message = (
                    "The word is found on the last life, but it prints what it does for a lost"
                    " game."
                )
                self.keep(Finding("ending", "verdict", message), close)
        if easy or close:
            self.passed("ending", "Wins and losses were told rightly, and any final word fitted.")
        else:
            message = "We could not win a game. The setting word_file or word_variable would help."
            self.unread("ending", message)

    def _until(self, plan: Plan, is_done: Callable[[HangmanGame], bool]) -> HangmanGame | None:
        """Return a game without findings that has gone as wanted, if a few tries give one."""
        lives, tries = (6, _TRIES) if self.supply.is_chosen else (2 * _MANY_LIVES, 3 * _TRIES)
        played: list[list[str]] = []
        for attempt in range(tries):
            game = self.run(Trial(self._few_words(), plan=plan, lives=lives))
            if is_done(game) and not game.findings:
                return game
            has_fault = any(not finding.doubt for finding in game.findings)
            if (has_fault and attempt) or played.count(game.typed) > 1 or not self.has_time:
                break
            played.append(game.typed)
        return None

    def _find_a_double_letter(self) -> None:
        """Where we cannot choose the words, that takes as many games as luck will have it."""
        trial = Trial(self.lists.all_with_repeats(self._fewest_words), (Plan.MISS,), Plan.HIT)
        for game in islice(games_with_new_secrets(self, trial), 3 * _TRIES):
            for finding in game.findings:
                self.keep(finding, game)
            if has_repeat((game.board or "").replace(BLANK, "")) or not self.is_open("clues"):
                break

    def _tempt(self) -> None:
        """Ask an evil host what a wrong way of choosing would answer wrongly."""
        for number in range(_EVIL_GAMES):
            if self.is_open("families") and (number < 2 or self.has_time):
                words = self.lists.with_repeats(12 if number % 2 else 24)
                self.run(Trial(words, plan=Plan.TELLING, lives=_MANY_LIVES))
        if self.supply.is_chosen and self._fewest_words <= 2:
            for words, letter in close_calls(self.lists.without_repeats(60)):
                self.run(Trial(words, (letter,)))
        self.passed("families", "Every answer kept a largest family.")

    def _type_oddly(self) -> None:
        """Repeat a miss and a hit, type what is no letter, and type a capital."""
        for rule, moves, plan in _ODD_GAMES:
            if getattr(self.rules, rule) != "any" and self.is_open("input"):
                game = self.play(Trial(self._few_words(), moves, plan, lives=4))
                for finding in game.findings[:1]:
                    self.keep(finding, game, "input")
                if (check := self.checks.get("input")) and check.transcript and not check.remedy:
                    message = f"{check.message} {_ODD_RULES[rule]}"
                    self.checks["input"] = replace(check, message=message, remedy={rule: "any"})
        if self.rules.invalid == "free" and "{length}" in self.answerer.answers.values():
            self._give_wrong_length()
        self.passed("input", "Repeated guesses, and any other input with a rule, were handled.")

    def _give_wrong_length(self) -> None:
        """It may ask again or leave, but not crash."""
        self.answerer.gives_wrong_length = True
        try:
            self.play(Trial(self._few_words()))
        except Stopped as stop:
            if stop.is_breakdown and self.is_open("input"):
                message = "It breaks down after being given a length that no word has."
                self.checks["input"] = Check(
                    "input", "fault", message, stop.transcript, remedy={"invalid": "any"}
                )
        self.answerer.gives_wrong_length = False

    def _play_twice(self) -> None:
        """Win or lose a game and take another, in which nothing of the first may be left."""
        if not self._player.is_offered_another:
            self.passed("replay", "It offers no second game.")
            return
        has_restarted = False
        for plan in [Plan.MISS, Plan.HIT, Plan.MISS][: 3 if self._is_evil else 2]:
            if self.is_open("replay"):
                lists = (self.lists.with_repeats(12) for _ in range(5))
                words = max(lists, key=lambda each: max(upsets_after(c, each) for c in VOWELS))
                game = self.play(Trial(words, (Plan.SECOND_GAME,), plan, 4))
                has_restarted |= game.is_second
                for finding in game.findings[:1]:
                    message = (
                        "The second game goes wrong. Is something left from the first?"
                        f" {finding.message}"
                    )
                    finding = replace(finding, message=message, shortcuts=(), remedy={})
                    self.keep(finding, game, "replay")
        if has_restarted:
            self.passed("replay", "A second game started afresh.")
        elif self.is_open("replay"):
            message = "We could not play a second game. Any other fault must be mended first."
            self.unread("replay", message, game)

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        if Plan.SECOND_GAME in game.trial.moves or finding.kind == "limit":
            return
        if finding.kind != "family":
            yield from super().shorter(finding, game)
        elif self.supply.is_chosen:
            yield from islice(super().shorter(finding, replace(game, secret=None)), 3)
            moves = tuple(game.typed[: finding.moves])
            yield from with_fewer_words(replace(game.trial, moves=moves, plan=None))
