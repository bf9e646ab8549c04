"""The games that a Jotto guesser is tried with."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams import counting
from wordsleuth._arena.marking.exams.base import Exam, with_fewer_words
from wordsleuth._arena.marking.exams.game import Finding, Game, Trial
from wordsleuth._arena.marking.exams.lists import has_repeat
from wordsleuth._arena.marking.reading import questions
from wordsleuth._arena.marking.reading.guesses import GuessReader, asks_if_right, gives_up
from wordsleuth._arena.marking.reading.text import last_line, shape_of, words_of
from wordsleuth._arena.marking.running.terminal import Reply
from wordsleuth._arena.marking.supplies import Words, english
from wordsleuth._text import count

DODGE, LIE = "the count that leaves most words", "a count that leaves none"
"""The plans. A trial without one has a secret."""

_GAMES = 8
_MOST_GUESSES = 40
_SURELY_ALLOWED = 6
"""A program that stops after more guesses than this may just have a limit."""
_WORD_FOR_CORRECT = re.compile(
    r"""["'<]([a-z][a-z ]{0,11})["'>] (?:if|when|for)\b|\bor ["']?(correct|yes|win)\b"""
)
_UNSURE_OF_GUESS = "We may have misread its guess. The setting clue under [prompts] would help."
_CHECK_REPEATS = "Check how a repeated letter is counted."


@dataclass(kw_only=True)
class GuessersGame(Game):
    """A game in which we keep the secret."""

    candidates: Words
    counts: list[tuple[str, int]] = field(default_factory=list)
    """Its wrong guesses, and what we answered."""
    is_won: bool = False
    """Whether it found the word, and stopped."""


class JottoGuessExam(Exam[GuessersGame]):
    """Hosts the game, and checks each guess against the answers so far."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self._count = counting.WAYS[self.rules.counting]
        self._correct = self.rules.correct
        """What to type for a right guess, if that is known."""
        wording = frozenset() if self.supply.is_chosen else self.own_wording
        self._reader = GuessReader(self.rules.prompts.clue, wording)

    def probe(self) -> None:
        """Let it look for plain words, until it has twice guessed one of ours."""
        for _ in range(2):
            game = self.play(Trial(self.lists.without_repeats(12), plan=DODGE))
            if not game.typed:
                message = (
                    "We could not find its guess. The setting clue under [prompts] names the"
                    " line, and word_file says where the words are."
                )
                raise self.stopped(message, game)
        self.knows_words = self.supply.kind != "unknown"

    def examine(self) -> None:
        lists = self.lists
        games = [self.run(Trial(lists.without_repeats(size), plan=DODGE)) for size in (24, 8)]
        if self._correct != str(self.driver.length):
            games += [self.run(Trial(lists.anagrams(), plan=DODGE)) for _ in range(3)]
        draw = lists.without_repeats if self.rules.distinct_letters else lists.with_repeats
        for number in range(_GAMES):
            if self.is_open("guesses") and (number < 3 or self.has_time):
                secrets = self._secrets(words := draw(24))
                secret = self.lot.choice(list(filter(has_repeat, secrets)) or secrets)
                trial = Trial(words, secret=secret) if number % 2 else Trial(words, plan=DODGE)
                games.append(self.run(trial))
        if self.rules.fitting_guesses:
            self.passed("guesses", "Every guess fitted the answers before it.")
        self.passed("guesses", "It made no guess twice.")
        if any(game.is_won for game in games):
            self.passed("ending", "It found each word, and stopped when told that it was right.")
        message = (
            "It found no word of ours. Any other fault must be mended first; else the setting"
            " word_file or correct would help."
        )
        self.unread("ending", message, games[0])
        if self.is_open("mistakes"):
            self.run(Trial(lists.without_repeats(12), plan=LIE), "mistakes")
            self.passed("mistakes", "It survived answers that no word fits.")

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        if self.supply.is_chosen and finding.check != "runs":
            yield from with_fewer_words(game.trial)

    def _secrets(self, words: Words) -> Words:
        words = words if self.supply.is_chosen else self.supply.words
        return self.lists.playable(words, self.rules) or self.lists.playable(
            english(self.driver.length), self.rules
        )

    def converse(self, trial: Trial, talk: Talk) -> GuessersGame:
        length = self.driver.length
        listed = frozenset(word for word in talk.words if len(word) == length)
        self.answerer.set_up(talk, lambda text: bool(self._reader.lines(text, listed, length)))
        opening = "\n".join(reply.text for reply in talk.replies)
        game = GuessersGame(trial, talk, opening, candidates=self._secrets(trial.words))
        reply = replace(talk.replies[-1], text="\n".join(each.text for each in talk.replies[-2:]))
        while len(game.counts) < _MOST_GUESSES and not reply.has_ended:
            if not (guesses := self._reader.read(reply.text, listed, length)):
                break
            guess = guesses[-1]
            if trial.plan != LIE and (finding := self._judge_guess(game, guess)):
                doubt = _UNSURE_OF_GUESS if len(guesses) > 1 else None
                game.findings.append(replace(finding, doubt=doubt))
                return game
            if (number := self._answer(game, guess)) is None:
                game.findings += self._concede(game, guess, reply)
                return game
            game.counts.append((guess, number))
            others = (word for word in game.candidates if word != guess)
            game.candidates = tuple(word for word in others if self._count(guess, word) == number)
            reply = self._tell(game, reply, number)
        if game.typed:
            judge = self._judge_lie if trial.plan == LIE else self._judge_stop
            game.findings += judge(game, reply)
        return game

    def _answer(self, game: GuessersGame, guess: str) -> int | None:
        """Return the count for a guess, or None if it is right."""
        if secret := game.trial.secret:
            return None if guess == secret else self._count(guess, secret)
        sizes = Counter(self._count(guess, word) for word in game.candidates if word != guess)
        if game.trial.plan == LIE:
            return min(range(self.driver.length), key=lambda number: sizes[number])
        if self._correct == str(self.driver.length):
            del sizes[self.driver.length]
        return sizes.most_common(1)[0][0] if sizes else None

    def _tell(self, game: GuessersGame, asked: Reply, number: int) -> Reply:
        """Give the count, and say no to any question whether the guess is right."""
        if asks_if_right(asked):
            asked = self.move(game, questions.yes_or_no(asked.text, is_yes=False))
            if asked.has_ended:
                return asked
        reply = self.move(game, str(number))
        is_same_guess = set(words_of(reply.text)).isdisjoint(game.candidates)
        if asks_if_right(reply) and is_same_guess and number == self.driver.length:
            reply = self.move(game, questions.yes_or_no(reply.text, is_yes=False))
        return reply

    def _ways_to_concede(self, game: GuessersGame, asked: Reply) -> tuple[list[str], bool]:
        """Return what to try typing for a right guess, and whether the program surely means it."""
        said, five, six = game.opening.lower(), str(self.driver.length), str(self.driver.length + 1)
        if asks_if_right(asked):
            return [questions.yes_or_no(asked.text, is_yes=True)], True
        if self._correct:
            return [self._correct], bool(self.rules.correct)
        if re.search(rf"\b{six}\b", said):
            return [six], True
        offered = _WORD_FOR_CORRECT.search(said)
        return [*([offered[1] or offered[2]] if offered else []), six, five], False

    def _concede(self, game: GuessersGame, guess: str, asked: Reply) -> Iterator[Finding]:
        """Say that the guess is right, and yield what is wrong in how it takes that."""
        answers, is_agreed = self._ways_to_concede(game, asked)
        five = str(self.driver.length)
        for answer in answers:
            reply = self.move(game, answer)
            takes_five = answer == five and not asks_if_right(reply)
            if answer == five and not takes_five:
                reply = self.move(game, questions.yes_or_no(reply.text, is_yes=True))
            is_same_question = shape_of(last_line(reply.text)) == shape_of(last_line(asked.text))
            if not (asks_on := is_same_question and not reply.has_ended):
                break
        game.secret = guess
        game.is_won = not (asks_on or reply.breakdown or gives_up(reply.text))
        doubt = None if is_agreed else "The setting correct says what to type for a right guess."
        if reply.breakdown:
            yield self.breakdown(game, reply, doubt)
        elif game.is_won and takes_five and not self.rules.correct:
            self._correct = five
            message = f"It takes {five} for a right guess, which an anagram of the word earns too."
            yield Finding("ending", "correct", message, doubt=doubt, remedy={"correct": five})
        elif not game.is_won and not re.search("i win|i won|got it|found it", reply.text.lower()):
            message = (
                f'We answered {answer}, as "{guess}" is the word, but it does not take that for a'
                " win."
            )
            yield Finding("ending", "no win", message, doubt=doubt)

    def _judge_guess(self, game: GuessersGame, guess: str) -> Finding | None:
        if guess in dict(game.counts):
            message = f'It guesses "{guess}" again, after being told that it is not the word.'
            return Finding("guesses", "repeat", message)
        misfits = [(each, n) for each, n in game.counts if self._count(each, guess) != n]
        if not (misfits and self.rules.fitting_guesses):
            return None
        earlier, number = misfits[0]
        message = (
            f'It guesses "{guess}", but it was told that "{earlier}" has {number} in common with'
            f' the word, and "{earlier}" has {self._count(earlier, guess)} in common with'
            f' "{guess}". Each guess must fit all the answers so far.'
        )
        if has_repeat(guess) or has_repeat(earlier):
            message += f" {_CHECK_REPEATS}"
        way = counting.way_that_gives([(each, guess, n) for each, n in game.counts])
        remedy = {"counting": way} if way else {"fitting_guesses": False}
        secret = game.trial.secret or game.candidates[0]
        few = tuple(word for word in game.trial.words if word in (earlier, guess, secret))
        shortcut = Trial(few, secret=secret)
        return Finding("guesses", "misfit", message, remedy=remedy, shortcuts=(shortcut,))

    def _judge_lie(self, game: GuessersGame, reply: Reply) -> Iterator[Finding]:
        """It may ask what the word was, and say whatever it likes, but not crash."""
        asks_for_word = re.search("word|what", last_line(reply.text)) and not reply.has_ended
        if asks_for_word and not game.candidates and not questions.asks_yes_or_no(reply.text):
            reply = self.move(game, self._secrets(game.trial.words)[0])
        if reply.breakdown:
            finding = self.breakdown(game, reply)
            message = (
                f"No word fits our answers, as happens when a player miscounts. {finding.message}"
            )
            yield replace(finding, kind="lie", message=message, remedy={"points.mistakes": 0})

    def _judge_stop(self, game: GuessersGame, reply: Reply) -> Iterator[Finding]:
        """Judge a game in which it made no further guess, though a word still fits."""
        if reply.breakdown:
            yield self.breakdown(game, reply)
        elif self.knows_words and self.supply.is_exact:
            secret, (guess, number) = game.trial.secret or game.candidates[0], game.counts[-1]
            guesses = count(len(game.counts), "guess", "guesses")
            message = (
                f'It stopped after {guesses} without finding "{secret}", which is in its'
                " dictionary and fits every answer."
            )
            check, remedy = "ending", dict[str, object]()
            if number == self.driver.length:
                message += f' "{guess}" has all its letters in common with it, but is not the word.'
                remedy = {"correct": str(number)}
            elif has_repeat(secret) or any(has_repeat(each) for each, _ in game.counts):
                message += f" {_CHECK_REPEATS}"
                check, remedy = "guesses", {"distinct_letters": True}
            has_stopped = reply.has_ended or gives_up(reply.text)
            has_stopped |= questions.offers_another_game(reply.text)
            is_sure = has_stopped and len(game.counts) <= _SURELY_ALLOWED
            doubt = None if is_sure else _UNSURE_OF_GUESS
            yield Finding(check, "gave up", message, doubt=doubt, remedy=remedy)
