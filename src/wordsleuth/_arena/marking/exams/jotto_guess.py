"""The games that a Jotto guesser is tried with."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams import counting
from wordsleuth._arena.marking.exams.base import Exam, Finding, Game, Trial
from wordsleuth._arena.marking.exams.lists import has_repeat
from wordsleuth._arena.marking.reading import questions
from wordsleuth._arena.marking.reading.text import last_line, lines_of, shape_of, words_of
from wordsleuth._arena.marking.running.terminal import Reply
from wordsleuth._arena.marking.supplies import Words, english
from wordsleuth._text import count

DODGE, LIE = "DODGE", "LIE"
"""Plans: give the count that leaves most words, or one that leaves none. Else there is a secret."""

_GAMES = 8
_MOST_GUESSES = 40
_SURELY_ALLOWED = 6
"""A program that stops after more guesses than this may just have a limit."""
_GIVES_UP = re.compile(
    r"give up|no (more |possible |matching |such )?(words?|candidates?|match)|mistake|cheat|stump"
    r"|(n't|not|cannot) (know|find|think|guess|in my)|out of (words|ideas|guesses)|you win|inconsist"
)
_WORD_FOR_CORRECT = re.compile(
    r"""["'<]([a-z][a-z ]{0,11})["'>] (?:if|when|for)\b|\bor ["']?(correct|yes|win)\b"""
)
_UNSURE_OF_GUESS = "We may have misread its guess. The setting clue under [prompts] would help."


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
        self._guess_line: tuple[str, ...] | None = None
        self._wording: set[str] = set()

    def probe(self) -> None:
        """Let it find plain words, until it has twice guessed ours and once seen that it is right."""
        is_unknown = self.driver.supply.kind == "unknown"
        games = [self.play(Trial(self.lists.without_repeats(12), plan=DODGE)) for _ in range(2)]
        for game in games:
            if not game.typed:
                raise self.stopped(
                    "We could not find its guess. The setting clue under [prompts] names the line, and word_file says where the words are.",
                    game,
                )
        self.knows_words = not is_unknown

    def examine(self) -> None:
        games = [self.run(Trial(self.lists.without_repeats(size), plan=DODGE)) for size in (24, 8)]
        if self._correct != str(self.driver.length):
            games += [self.run(Trial(self.lists.anagrams(), plan=DODGE)) for _ in range(2)]
        for number in range(_GAMES):
            words = (
                self.lists.without_repeats(24)
                if self.rules.distinct_letters
                else self.lists.with_repeats(24)
            )
            if self.is_open("guesses") and (number < 3 or self.has_time):
                secret = self.lot.choice(
                    [w for w in self._words(words) if has_repeat(w)] or self._words(words)
                )
                games.append(
                    self.run(
                        Trial(words, secret=secret) if number % 2 else Trial(words, plan=DODGE)
                    )
                )
        self.passed(
            "guesses",
            "Every guess fitted the answers before it."
            if self.rules.fitting_guesses
            else "It made no guess twice.",
        )
        if any(game.is_won for game in games):
            self.passed("ending", "It found each word, and stopped when told that it was right.")
        else:
            self.unread(
                "ending",
                "It found no word of ours. The setting word_file or correct would help.",
                games[0],
            )
        if self.is_open("mistakes"):
            self.run(Trial(self.lists.without_repeats(12), plan=LIE), "mistakes")
            self.passed("mistakes", "It survived answers that no word fits.")

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        words = game.trial.words
        if self.driver.supply.kind == "chosen" and finding.check != "runs" and len(words) > 2:
            size = max(1, len(words) // 4)
            for start in range(0, len(words), size):
                fewer = words[:start] + words[start + size :]
                if game.trial.secret in (None, *fewer):
                    yield replace(game.trial, words=fewer)

    def _words(self, words: Words) -> Words:
        words = words if self.driver.supply.kind == "chosen" else self.driver.supply.words
        listed = [word for word in words if len(word) == self.driver.length] or english(
            self.driver.length
        )
        return tuple(w for w in listed if not (self.rules.distinct_letters and has_repeat(w)))

    def converse(self, trial: Trial, talk: Talk) -> GuessersGame:
        listed = frozenset(word for word in talk.words if len(word) == self.driver.length)
        self.driver.set_up(talk, lambda text: bool(self._guesses_in(text, listed, is_set_up=True)))
        game = GuessersGame(trial, talk, candidates=self._words(trial.words))
        game.opening = "\n".join(reply.text for reply in talk.replies)
        reply = replace(talk.replies[-1], text="\n".join(r.text for r in talk.replies[-2:]))
        while len(game.counts) < _MOST_GUESSES and not reply.has_ended:
            guesses = self._guesses_in(reply.text, listed)
            if not guesses:
                break
            guess = guesses[-1]
            if finding := self._judge_guess(game, guess):
                game.findings.append(
                    replace(finding, doubt=_UNSURE_OF_GUESS if len(guesses) > 1 else finding.doubt)
                )
                return game
            if (number := self._answer(game, guess)) is None:
                self._concede(game, guess, reply)
                return game
            game.counts.append((guess, number))
            game.candidates = tuple(
                w for w in game.candidates if w != guess and self._count(guess, w) == number
            )
            reply = self._tell(game, reply, number)
        if game.typed:
            game.findings += self._judge_stop(game, reply)
        return game

    def _guesses_in(
        self, text: str, listed: frozenset[str], *, is_set_up: bool = False
    ) -> list[str]:
        """Return the word that it guesses, or several if that is unclear."""
        lines = []
        for line in lines_of(text, self.rules.prompts.clue):
            words = {w for w in words_of(line) if len(w) == self.driver.length}
            if self.driver.supply.kind != "chosen":
                # A long list has the program's own wording in it, but a guess stands out in its line.
                last = {
                    w for w in words_of(line)[-1:] if re.search(r"guess|word|\bis\b|try", line)
                } & words
                words = (words - self.own_wording) or (last if self._guess_line else set())
                words = last & words or words
            words = {word for word in words if word in listed or not listed}
            if len(words) == 1:
                lines.append(
                    (
                        shape_of(re.sub(rf"\b{min(words)}\b(?!.*{min(words)})", "", line)),
                        min(words),
                        line,
                    )
                )
        known = [each for each in lines if each[0] == self._guess_line]
        if (
            not known
            and self._guess_line is not None
            and not questions.asks_for_move(text, "jotto-guess")
        ):
            return []
        lines = known or [each for each in lines if "guess" in each[2]] or lines
        if lines and self._guess_line is None and not is_set_up:
            self._guess_line = lines[-1][0]
        return list(dict.fromkeys(word for _, word, _ in reversed(lines)))[::-1]

    def _answer(self, game: GuessersGame, guess: str) -> int | None:
        """Return the count for a guess, or None if it is right."""
        if game.trial.plan is None:
            return (
                None if guess == game.trial.secret else self._count(guess, game.trial.secret or "")
            )
        sizes = Counter(self._count(guess, word) for word in game.candidates if word != guess)
        if self._correct == str(self.driver.length):
            del sizes[self.driver.length]
        if game.trial.plan == LIE:
            return min(range(self.driver.length), key=lambda number: sizes[number])
        return sizes.most_common(1)[0][0] if sizes else None

    def _tell(self, game: GuessersGame, asked: Reply, number: int) -> Reply:
        """Give the count, and say no to any question whether the guess is right."""
        if _asks_if_right(asked):
            asked = self.move(game, questions.yes_or_no(asked.text, is_yes=False))
            if asked.has_ended:
                return asked
        reply = self.move(game, str(number))
        is_same_guess = set(words_of(reply.text)).isdisjoint(game.candidates)
        if _asks_if_right(reply) and is_same_guess and number == self.driver.length:
            reply = self.move(game, questions.yes_or_no(reply.text, is_yes=False))
        return reply

    def _concede(self, game: GuessersGame, guess: str, asked: Reply) -> None:
        """Say that the guess is right, in the way that the program seems to want."""
        length, said = self.driver.length, " ".join(lines_of(game.opening))
        offered = _WORD_FOR_CORRECT.search(said)
        has_six = bool(re.search(rf"\b{length + 1}\b", said))
        if _asks_if_right(asked):
            answers = [questions.yes_or_no(asked.text, is_yes=True)]
        elif self._correct:
            answers = [self._correct]
        else:
            word = [offered[1] or offered[2]] if offered and not has_six else []
            answers = [*word, str(length + 1), *([] if has_six else [str(length)])]
        for answer in answers:
            reply = self.move(game, answer)
            if answer == str(length) and _asks_if_right(reply):
                reply, answer = (
                    self.move(game, questions.yes_or_no(reply.text, is_yes=True)),
                    answers[0],
                )
            asks_on = not reply.has_ended and shape_of(last_line(reply.text)) == shape_of(
                last_line(asked.text)
            )
            if not asks_on:
                break
        game.secret = guess
        game.is_won = (
            not asks_on and not reply.breakdown and not _GIVES_UP.search(reply.text.lower())
        )
        is_agreed = has_six or bool(self.rules.correct) or _asks_if_right(asked)
        doubt = None if is_agreed else "The setting correct says what to type for a right guess."
        if game.is_won and answer == str(length) and not self._correct:
            self._correct = answer
            message = (
                f"It takes {length} for a right guess, where the classic game has {length + 1}."
            )
            game.findings.append(
                Finding("ending", "correct", message, doubt=doubt, remedy={"correct": answer})
            )
        elif reply.breakdown:
            game.findings.append(self.breakdown(game, reply, doubt))
        elif not game.is_won and not (
            asks_on and re.search("win|won|got it|found", reply.text.lower())
        ):
            message = f'We answered {answer}, as "{guess}" is the word, but it does not take that for a win.'
            game.findings.append(Finding("ending", "no win", message, doubt=doubt))

    def _judge_guess(self, game: GuessersGame, guess: str) -> Finding | None:
        if game.trial.plan == LIE:
            return None
        for earlier, number in game.counts:
            if guess == earlier:
                message = f'It guesses "{guess}" again, after being told that it is not the word. {number} in common does not make a guess right.'
                doubt = None if self.rules.fitting_guesses else "It may only be trying words out."
                return Finding("guesses", "repeat", message, doubt=doubt)
            if self.rules.fitting_guesses and (shared := self._count(earlier, guess)) != number:
                message = (
                    f'It guesses "{guess}", but it was told that "{earlier}" has {number} in common with the word,'
                    f' and "{earlier}" has {shared} in common with "{guess}". Each guess must fit all the answers so far.'
                )
                if has_repeat(guess) or has_repeat(earlier):
                    message += " Check how a repeated letter is counted."
                way = counting.way_that_gives([(each, guess, n) for each, n in game.counts])
                few = tuple(
                    w for w in game.trial.words if w in (earlier, guess, *game.candidates[:1])
                )
                shortcut = Trial(few, secret=game.candidates[0]) if game.candidates else game.trial
                remedy = {"counting": way} if way else {"fitting_guesses": False}
                return Finding("guesses", "misfit", message, remedy=remedy, shortcuts=(shortcut,))
        return None

    def _judge_stop(self, game: GuessersGame, reply: Reply) -> Iterator[Finding]:
        """Judge a game in which it made no further guess."""
        if game.trial.plan == LIE and not reply.has_ended and not game.candidates:
            if re.search("word|what", last_line(reply.text)) and not questions.asks_yes_or_no(
                reply.text
            ):
                reply = self.move(game, self._words(game.trial.words)[0])
        if reply.breakdown:
            finding = self.breakdown(game, reply)
            if game.trial.plan == LIE:
                message = f"No word fits our answers, as happens when a player miscounts. {finding.message}"
                finding = replace(
                    finding, kind="lie", message=message, remedy={"points.mistakes": 0}
                )
            yield finding
        elif game.trial.plan != LIE and game.candidates:
            secret = game.trial.secret or game.candidates[0]
            guess, number = game.counts[-1]
            message = f'It stopped after {count(len(game.counts), "guess", "guesses")} without finding "{secret}", which is in its dictionary and fits every answer.'
            if number == self.driver.length:
                message += f' "{guess}" has all its letters in common with it, but is not the word.'
            elif has_repeat(secret) or any(has_repeat(each) for each, _ in game.counts):
                message += " Check how a repeated letter is counted."
            has_stopped = (
                reply.has_ended
                or _GIVES_UP.search(reply.text.lower())
                or questions.offers_another_game(reply.text)
            )
            is_listed = self.knows_words and self.driver.supply.is_exact
            doubt = (
                None if has_stopped and len(game.counts) <= _SURELY_ALLOWED else _UNSURE_OF_GUESS
            )
            if is_listed:
                remedy = {"distinct_letters": True} if has_repeat(secret) else {}
                yield Finding("ending", "gave up", message, doubt=doubt, remedy=remedy)


def _asks_if_right(reply: Reply) -> bool:
    is_question = not reply.has_ended and questions.asks_yes_or_no(reply.text)
    is_count = re.search(
        r"how many|number|\d",
        last_line(reply.text).rpartition("?")[2]
        + " ".join(re.findall("how many", last_line(reply.text))),
    )
    return is_question and not is_count and not questions.offers_another_game(reply.text)
