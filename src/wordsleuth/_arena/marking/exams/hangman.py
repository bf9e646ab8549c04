"""The games that a Hangman host, honest or evil, is tried with."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache

from msgspec import structs

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams.base import Exam, Finding, Game, Trial
from wordsleuth._arena.marking.exams.hangman_game import (
    AGAIN,
    BRINK,
    CAPITAL,
    HIT,
    INVALID,
    MISS,
    TELLING,
    VOWEL,
    HangmanGame,
    Move,
)
from wordsleuth._arena.marking.exams.hangman_judge import Judge
from wordsleuth._arena.marking.exams.limits import LIVES, Measure, judge_limit
from wordsleuth._arena.marking.reading import questions
from wordsleuth._arena.marking.reading.boards import LENGTHS, BoardReader
from wordsleuth._arena.marking.reading.endings import Ending, State, state_after
from wordsleuth._arena.marking.reading.numbers import announced_limit
from wordsleuth._arena.marking.reading.text import last_line
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.supplies import Words
from wordsleuth._words.lexicon import BLANK, Lexicon
from wordsleuth._words.sources import built_in

_CLASSIC_LIVES = 5
_FEW_LIVES, _MANY_LIVES = 3, 12
_EVIL_GAMES = 8
_TRIES = 4
_TWO_GAMES = "TWO_GAMES"


class HangmanExam(Exam[HangmanGame]):
    """Plays as a person who knows which words still fit."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self._is_evil = self.rules.assignment == "evil-hangman"
        self._boards = BoardReader(self.rules.prompts.clue)
        self._types_capitals = False
        self._lives: Callable[[int], int | None] = lambda _given: None
        """The lives that it has been seen to give, from the number that it was told."""
        self._fewest = 2 if self._is_evil else 1
        self._is_measuring = False
        self._offers_replay = False

    def probe(self) -> None:
        """Win, or nearly, until it has shown hits, and twice a word of ours."""
        confirmed, has_hit = 0, False
        for attempt in range(_TRIES):
            game = self.play(Trial(self.lists.without_repeats(12), plan=HIT, lives=_MANY_LIVES))
            has_hit |= game.board is not None
            words = (
                game.talk.words
                if "secret" not in game.talk.given
                else (game.talk.values["secret"],)
            )
            is_short_list = self.driver.supply.kind == "chosen"
            is_nearly_found = len((game.board or "").replace(BLANK, "")) > 3 and game.candidates()
            confirmed += bool(game.secret in words or (is_short_list and is_nearly_found))
            self.knows_words = has_hit and confirmed > 1
            if self.knows_words or (has_hit and self.driver.supply.kind == "unknown"):
                return
            if game.talk.replies[-1].is_hang or (has_hit and game.secret and not confirmed):
                break
            self._types_capitals ^= not has_hit and attempt % 2 == 0
        if not has_hit:
            raise self.stopped(
                "We saw no letter appear on a board. The setting clue under [prompts] names the board's line.",
                game,
            )
        raise self.stopped(
            "It does not play with the words that we gave it. The setting word_file says where it looks.",
            game,
        )

    def examine(self) -> None:
        try:
            self.play(Trial(self._few_words()))
        except Stopped:
            self._fewest = 12  # it refuses so short a list
        self._count_lives()
        loss = self._lose()
        self._win(loss)
        if self._is_evil:
            self._tempt()
        else:
            for _ in range(2):
                self.run(Trial(self.lists.one_with_repeat(), (MISS,), HIT))
            self.check_secret(Trial(self.lists.without_repeats(23), plan=HIT, lives=_MANY_LIVES))
        self.passed("clues", "Every board fitted a word.")
        self._type_oddly()
        self._play_twice()

    def _few_words(self) -> Words:
        """Return a list on which hits and misses can be had at will."""
        return self.lists.without_repeats(self._fewest)

    def _count_lives(self) -> None:
        """Lose on purpose. Later games go by the lives found, so that one fault is not many."""
        stated = self.rules.lives
        given = stated if isinstance(stated, int) else _FEW_LIVES
        measure, game = self._measure(given)
        has_told = measure.given is not None
        if measure.given is not None:
            second, second_game = self._measure(measure.given + 2)
            has_told = second.cost - measure.cost == (second.given or 0) - measure.given
            if not has_told and "{lives}" in self.driver.guessed:
                measure = replace(measure, given=None)
            elif measure.cost == measure.given:
                measure, game = second, second_game
        is_classic = not self._is_evil and not self.driver.chose_level and not self.driver.guessed
        finding = judge_limit(measure, LIVES, stated, _CLASSIC_LIVES if is_classic else None)
        if finding:
            self.keep(finding, game)
        if measure.is_lost and measure.is_sure:
            extra = measure.cost - (measure.given or 0)
            self._lives = lambda given: given + extra if has_told else measure.cost
        elif not finding and (expected := measure.given or stated or measure.cost) != "none":
            self._lives = lambda given: given if measure.given else int(expected)

    def _measure(self, lives: int) -> tuple[Measure, HangmanGame]:
        self._is_measuring = True
        try:
            for opening in [(), (HIT,), ()]:
                game = self.run(Trial(self._few_words(), opening, MISS, lives))
                last = game.moves[-1]
                is_lost = (
                    last.state is not State.ON and not game.is_solved and not last.ending.says_won
                )
                if last.reply.breakdown:
                    raise Stopped("The fault under runs must be mended first.")
                if is_lost or (opening and game.cost > _MANY_LIVES):
                    break
        finally:
            self._is_measuring = False
        # A game that starts again unannounced would seem to have no end, but for its first hit.
        is_sure = (
            last.state is State.OVER
            if is_lost
            else not any(m.reading.has_forgotten for m in game.moves)
        )
        is_sure &= not is_lost or len(game.moves) < 2 or game.moves[-2].state is State.ON
        cost = game.cost - (not is_lost and last.board is None)
        replies = [
            (replace(game, moves=game.moves[: n + 1]).cost, m.reply.text)
            for n, m in enumerate(game.moves[:-1])
        ]
        given = int(game.talk.values["lives"]) if "lives" in game.talk.given else None
        announced = announced_limit([(0, game.opening), *replies], cost)
        return Measure(cost, is_lost, is_sure, given, announced), game

    def _lose(self) -> HangmanGame:
        """Lose after a hit, after a wrong vowel, and with words left that a wrong one could be."""
        for moves in [(HIT, HIT), (VOWEL,)]:
            game = self.run(Trial(self._few_words(), moves, MISS, lives=4))
            for finding in game.findings:
                if not finding.doubt and finding.remedy.keys() & {"hit_cost", "vowel_cost"}:
                    self.rules = structs.replace(self.rules, **finding.remedy)
        for _ in range(3 if self._is_evil else 1):
            self.run(Trial(self.lists.with_repeats(20), (TELLING, TELLING), MISS, _FEW_LIVES))
        if self._is_evil:  # the last answer must narrow the words too
            for lives in (1, 2, 3):
                self.run(Trial(self.lists.with_repeats(20), plan=TELLING, lives=lives))
        return game

    def _win(self, loss: HangmanGame) -> None:
        """Win with ease, and then on the last life."""
        easy = self._until(HIT, lambda game: game.is_solved)
        close = self._until(
            BRINK, lambda game: game.is_solved and game.cost >= (game.lives or 0) - 1
        )
        self.passed("lives", "The game was lost when the lives were gone, and not before.")
        if easy and close and not loss.is_solved:
            wins, losses = easy.moves[-1].ending.shapes, loss.moves[-1].ending.shapes
            if (
                losses - wins
                and losses - wins <= close.moves[-1].ending.shapes
                and easy.cost < close.cost
            ):
                message = "The word is found on the last life, but it prints what it does for a lost game."
                self.keep(Finding("ending", "verdict", message), close)
        if easy or close:
            self.passed(
                "ending", "Wins and losses were announced rightly, and any final word fitted."
            )
        else:
            self.unread(
                "ending",
                "We could not win a game. The setting word_file or word_variable would help.",
            )

    def _until(self, plan: str, is_done: Callable[[HangmanGame], bool]) -> HangmanGame | None:
        for attempt in range(_TRIES if self.driver.supply.kind == "chosen" else 3 * _TRIES):
            lives = 6 if self.driver.supply.kind == "chosen" else 2 * _MANY_LIVES
            game = self.run(Trial(self._few_words(), plan=plan, lives=lives))
            if is_done(game) and not game.findings:
                return game
            if any(not finding.doubt for finding in game.findings) and attempt or not self.has_time:
                break
        return None

    def _tempt(self) -> None:
        """Ask an evil host what a wrong way of choosing would answer wrongly."""
        for number in range(_EVIL_GAMES):
            if self.is_open("families") and (number < 2 or self.has_time):
                words = self.lists.with_repeats(12 if number % 2 else 24)
                self.run(Trial(words, plan=TELLING, lives=_MANY_LIVES))
        self.passed("families", "Every answer kept a largest family.")

    def _type_oddly(self) -> None:
        """Repeat a miss and a hit, type what is no letter, and type a capital."""
        scripts: list[tuple[tuple[str, ...], str]] = []
        if self.rules.repeated == "free":
            scripts += [((MISS, AGAIN), MISS), ((HIT, AGAIN), MISS), ((HIT, HIT, AGAIN), HIT)]
        if self.rules.invalid == "free":
            scripts.append(((INVALID,), MISS))
        if self.rules.capitals == "same":
            scripts.append(((HIT, CAPITAL), HIT))
        for moves, plan in scripts:
            if self.is_open("input"):
                game = self.play(Trial(self._few_words(), moves, plan, lives=4))
                rule = {INVALID: "invalid", CAPITAL: "capitals", AGAIN: "repeated"}[moves[-1]]
                for finding in game.findings[:1]:
                    if finding.kind not in ("free move", "family") or moves[-1] == CAPITAL:
                        finding = replace(finding, message=f"{_ODD[rule]} {finding.message}")
                    self.keep(replace(finding, remedy={rule: "any"}), game, "input")
        self.passed("input", "Repeated guesses, and any other input that has a rule, were handled.")

    def _play_twice(self) -> None:
        """Lose a game and take another, in which nothing of the first may be left."""
        for _ in range(3 if self._is_evil else 1):
            if self._offers_replay and self.is_open("replay"):
                game = self.play(
                    Trial(self.lists.with_repeats(20), (_TWO_GAMES,), TELLING, lives=4)
                )
                for finding in game.findings[:1]:
                    message = f"The second game goes wrong. Is something left from the first? {finding.message}"
                    self.keep(
                        replace(finding, message=message, shortcuts=(), remedy={}), game, "replay"
                    )
        self.passed(
            "replay",
            "A second game started afresh." if self._offers_replay else "It offers no second game.",
        )

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        if _TWO_GAMES in game.trial.moves or finding.kind == "limit":
            return
        trial = replace(game.trial, moves=tuple(game.typed[: finding.moves]), plan=None)
        if (
            finding.kind == "family"
            and self.driver.supply.kind == "chosen"
            and len(trial.words) > 3
        ):
            yield from list(super().shorter(finding, game))[1:4]
            size = max(1, len(trial.words) // 4)
            for start in range(0, len(trial.words), size):
                yield replace(trial, words=trial.words[:start] + trial.words[start + size :])
        elif finding.kind != "family":
            if "lives" in game.talk.given and trial.lives > 1:
                for i in range(len(trial.moves) - 1):
                    yield replace(
                        trial, moves=trial.moves[:i] + trial.moves[i + 1 :], lives=trial.lives - 1
                    )
            yield from super().shorter(finding, game)

    def converse(self, trial: Trial, talk: Talk) -> HangmanGame:
        if _TWO_GAMES not in trial.moves:
            return self._play_game(trial, talk)
        first = self._play_game(replace(trial, moves=(TELLING,), plan=MISS), talk)
        last = talk.replies[-1]
        if first.findings or last.has_ended or not questions.offers_another_game(last.text):
            return replace(first, findings=[])
        talk.say(questions.yes_or_no(last.text, is_yes=True))
        left = first.candidates()
        try:
            second = self._play_game(replace(trial, moves=()), talk, [left, [*left, *talk.words]])
        except Stopped as stop:  # it may want another word than yes
            crash = [Finding("runs", "breakdown", str(stop))] if stop.is_fault else []
            return replace(first, findings=crash)
        # A program may strike out a word that it has used.
        others = _by_length(tuple(word for word in talk.words if word != first.secret))
        if not list(self._judge(replace(second, words_of_length=others)).findings()):
            second.findings = [finding for finding in second.findings if finding.check == "runs"]
        return replace(second, trial=trial)

    def _play_game(
        self, trial: Trial, talk: Talk, stale: list[list[str]] | None = None
    ) -> HangmanGame:
        game = self._open(trial, talk)
        game.stale = stale or []
        plans = list(trial.moves)
        while self._goes_on(game) and (plan := plans.pop(0) if plans else trial.plan):
            if (typed := game.choose(MISS if game.is_solved else plan, self.lot)) is None:
                break
            game.moves.append(self._make_move(game, typed))
        judge = self._judge(game)
        game.findings = list(judge.findings())
        if game.moves:
            last = game.moves[-1]
            if last.reply.breakdown:
                game.findings.append(self.breakdown(game, last.reply, judge.doubt))
            if judge.position.solved and not game.is_solved:  # it won without showing the board
                game.moves[-1] = replace(
                    last, reading=last.reading._replace(board=judge.board, has_forgotten=False)
                )
            fitting = (
                game.candidates() if self.knows_words and self.driver.supply.is_complete else []
            )
            known = (
                [game.board]
                if game.is_solved
                else last.named
                if last.state is not State.ON and last.named
                else fitting
            )
            game.secret = known[0] if len(known) == 1 else None
            self._offers_replay |= not last.reply.has_ended and questions.offers_another_game(
                last.reply.text
            )
        return game

    def _judge(self, game: HangmanGame) -> Judge:
        supply, is_typed = self.driver.supply, "secret" in game.talk.given
        is_complete = self.knows_words and (supply.is_complete or is_typed)
        return Judge(game, is_complete=is_complete, is_exact=self.knows_words and supply.is_exact)

    def _open(self, trial: Trial, talk: Talk) -> HangmanGame:
        """Get past the first questions, and see how long the word may be."""
        start = len(talk.replies) - 1
        self.driver.set_up(talk, lambda text: self._shows_board(talk, text))
        words = (talk.values["secret"],) if "secret" in talk.given else talk.words
        opening = "\n".join(reply.text for reply in talk.replies[start:])
        lengths = self._lengths(talk, words)
        lengths = (
            self._boards.open(talk.replies[-1].text, lengths)
            or self._boards.open(opening, lengths)
            or lengths
        )
        is_unknown = self.driver.supply.kind == "unknown" and "secret" not in talk.given
        return HangmanGame(
            trial,
            talk,
            opening=opening,
            rules=self.rules,
            words_of_length=built_in().recognisable if is_unknown else _by_length(words),
            lengths=lengths,
            lives=self._lives(int(talk.values["lives"])),
        )

    def _lengths(self, talk: Talk, words: Words) -> set[int]:
        if "length" in talk.given and "{length}" not in self.driver.guessed:
            return {self.driver.length}
        return set(map(len, words)) & set(LENGTHS) or set(LENGTHS)

    def _shows_board(self, talk: Talk, text: str) -> bool:
        boards = self._boards.empty_boards(text, self._lengths(talk, talk.words))
        return any(
            each.label or each.blank in "_*" or "length" in talk.given for each in boards
        ) or (bool(boards) and questions.likely_answer(text, self.rules.assignment) is None)

    def _goes_on(self, game: HangmanGame) -> bool:
        """Return whether to type again. One move past the end shows whether it really goes on."""
        if not game.moves:
            return True
        last = game.moves[-1]
        if last.state is State.OVER or replace(game, moves=game.moves[:-1]).should_be_over:
            return False
        if last.state is State.ON or last.is_free:
            return True
        was_unsure = len(game.moves) > 1 and game.moves[-2].state is State.UNSURE and not last.board
        is_likely_lost = (
            self._is_measuring and len(game.moves) > 1 and (last.named or not last.board)
        )
        return not (game.should_be_over or was_unsure or is_likely_lost)

    def _make_move(self, game: HangmanGame, typed: str) -> Move:
        is_free = typed.lower() in game.letters or not typed.isalpha()
        reply = self.move(game, typed.upper() if self._types_capitals else typed)
        game.typed[-1] = typed
        guesses = game.letters if is_free else game.letters + typed.lower()
        reading = self._boards.read(reply.text, game.board, guesses, game.lengths)
        if reading.board and reading.board.strip(BLANK) and not reading.has_forgotten:
            game.lengths = {len(reading.board)}
        earlier = [game.opening, *(move.reply.text for move in game.moves)]
        is_readable = self.driver.supply.kind == "chosen" or bool(self.driver.program.code)
        ending = Ending(reply.text, earlier, _as_set(game.talk.words if is_readable else ()))
        named = ending.named(game.lengths, self.own_wording)
        prompts = [last_line(game.opening)]
        prompts += [
            last_line(a.reply.text)
            for a, b in zip(game.moves, game.moves[1:], strict=False)
            if b.board
        ]
        state = state_after(
            reply, ending, len(named) == 1 and bool(game.moves), prompts, self.rules
        )
        return Move(typed, is_free, reply, reading, ending, named, state)


_ODD = {
    "repeated": "A repeated guess should change nothing.",
    "invalid": "What is not a letter should change nothing.",
    "capitals": "A capital should count as its small letter.",
}
_as_set = lru_cache(maxsize=4)(frozenset[str])


@lru_cache(maxsize=4)
def _by_length(words: Words) -> Callable[[int], Lexicon]:
    return cache(lambda length: Lexicon(word for word in words if len(word) == length))
