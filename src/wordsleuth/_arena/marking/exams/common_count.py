"""The pairs of words that a function, or a program, that counts common letters is tried with."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams import counting
from wordsleuth._arena.marking.exams.base import Exam
from wordsleuth._arena.marking.exams.game import Finding, Game, Trial
from wordsleuth._arena.marking.exams.lists import has_repeat
from wordsleuth._arena.marking.reading.numbers import Places, numbers_by_place
from wordsleuth._arena.marking.reading.text import last_line
from wordsleuth._arena.marking.running.terminal import Reply
from wordsleuth._arena.marking.supplies import Words

_PLAIN = ("cloud vines", "table mound", "chair point", "stone money", "least steal", "plant plane")
_REPEATING = ("geese table", "table geese", "seems sheep", "llama label", "mamma madam")
_RANDOM_PAIRS = 60


@dataclass
class Answers(Game):
    """What a program said to each pair."""

    replies: list[Reply] = field(default_factory=list)


class CommonCountExam(Exam[Answers]):
    """A function gets all its pairs in one run, and a program a run for each."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self._count = counting.WAYS[self.rules.counting]
        self._is_function = driver.program.calls_function
        self._places: set[Hashable] = set()

    def probe(self) -> None:
        """Find which of a program's numbers is the count: the right one, or the one that varies."""
        if self._is_function:
            return
        games = [self.play(Trial((), (pair,))) for pair in _PLAIN]
        seen = [self._numbers(game.replies[-1]) for game in games]
        series: dict[tuple[int, ...], set[Hashable]] = {}
        for place in set().union(*seen):
            if all(place in numbers for numbers in seen if numbers):
                series.setdefault(tuple(each.get(place, 0) for each in seen), set()).add(place)
        varied = [places for numbers, places in series.items() if len(set(numbers)) > 1]
        right = tuple(self._count(*pair.split()) for pair in _PLAIN)
        self._places = series.get(right, varied[0] if len(varied) == 1 else set())
        if not self._places:
            message = (
                "We found no function that counts, nor a count in what it prints. The setting"
                " function names one."
            )
            raise self.stopped(message, games[0])

    def examine(self) -> None:
        self._try(_PLAIN, self.lists.without_repeats(24))
        self.passed("counts", "Words without repeated letters were counted rightly.")
        if not self.rules.distinct_letters:
            self._try(_REPEATING, self.lists.with_repeats(24))
        self.passed("repeats", "No repeated letter was counted wrongly.")

    def _try(self, pairs: Words, words: Words) -> None:
        drawn = [" ".join(self.lot.sample(words, 2)) for _ in range(_RANDOM_PAIRS)]
        if self._is_function:
            self.run(Trial((), (*pairs, *drawn, f"{words[0]} {words[0]}")))
        else:
            for pair in (*pairs, *drawn[:3]):
                self.run(Trial((), (pair,)))

    def shorter(self, finding: Finding, game: Game) -> Iterator[Trial]:
        if self._is_function:
            yield Trial((), tuple(game.typed[-1:]))

    def _numbers(self, reply: Reply) -> Places:
        return numbers_by_place(reply.text, "", self.rules.prompts.clue)

    def converse(self, trial: Trial, talk: Talk) -> Answers:
        if talk.replies[-1].has_ended:
            self.answerer.set_up(talk, lambda _: True)
        game = Answers(trial, talk)
        for pair in trial.moves:
            first, second = pair.split()
            asks_for_both = re.search("words|both|pair|two", last_line(talk.replies[-1].text))
            reply = self.move(game, pair if asks_for_both else first)
            if not asks_for_both and not reply.has_ended:
                reply = self.move(game, second)
            game.replies.append(reply)
            if reply.breakdown:
                is_understood = self._places or self._is_function
                doubt = None if is_understood else "It may want the words in another way."
                game.findings.append(self.breakdown(game, reply, doubt))
            elif finding := self._judge(game, first, second):
                game.findings.append(finding)
            if game.findings:
                break
        return game

    def _judge(self, game: Answers, first: str, second: str) -> Finding | None:
        reply, right = game.replies[-1], self._count(first, second)
        if self._is_function:
            said = {returned.strip() for returned in re.findall("It returns (.*)", reply.text)}
        else:
            numbers = self._numbers(reply)
            said = {str(numbers[place]) for place in self._places & numbers.keys()}
        # Some courses give one more for the same word.
        if not said or said & {str(right), str(right + (first == second)), f"{right}.0"}:
            return None
        check = "repeats" if has_repeat(first) or has_repeat(second) else "counts"
        number = min(said)[:40]
        message = counting.explain(first, second, number, self.rules.counting)
        way = number.isdecimal() and counting.way_that_gives([(first, second, int(number))])
        return Finding(check, check, message, remedy={"counting": way} if way else {})
