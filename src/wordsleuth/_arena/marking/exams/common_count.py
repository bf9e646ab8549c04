"""The pairs of words that a function, or a program, that counts common letters is tried with."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field

from wordsleuth._arena.marking.driver import Driver, Talk
from wordsleuth._arena.marking.exams import counting
from wordsleuth._arena.marking.exams.base import Exam, Finding, Game, Trial
from wordsleuth._arena.marking.exams.lists import has_repeat
from wordsleuth._arena.marking.reading.numbers import Places, numbers_by_place
from wordsleuth._arena.marking.reading.text import last_line
from wordsleuth._arena.marking.running.terminal import Reply

_PLAIN = ["cloud vines", "table mound", "chair point", "stone money", "least steal", "plant plane"]
_PLAIN += ["abode fight", "crane burnt", "dwarf faced"]
_REPEATING = [
    "geese table",
    "table geese",
    "seems sheep",
    "llama label",
    "mamma madam",
    "eerie queen",
]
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
        """Find which of a program's numbers is the count."""
        if self._is_function:
            return
        games = [self.play(Trial((), (pair,))) for pair in _PLAIN]
        seen = [self._numbers(game.replies[-1]) for game in games]
        right = [self._count(*pair.split()) for pair in _PLAIN]
        common = set.intersection(
            *(set(numbers) for numbers in seen if numbers), set().union(*seen)
        )
        values = {place: tuple(numbers.get(place, 0) for numbers in seen) for place in common}
        varied = {place: numbers for place, numbers in values.items() if len(set(numbers)) > 1}
        self._places = {place for place, numbers in varied.items() if list(numbers) == right}
        if not self._places and len(set(varied.values())) == 1:
            self._places = set(varied)
        if not self._places:
            raise self.stopped(
                "We found no function that counts, nor a count in what it prints. The setting function names one.",
                games[0],
            )

    def examine(self) -> None:
        repeating = list(_REPEATING)
        plain = list(_PLAIN)
        for _ in range(_RANDOM_PAIRS // 20 if self._is_function else 0):
            for words, pairs in (
                (self.lists.without_repeats(12), plain),
                (self.lists.with_repeats(12), repeating),
            ):
                pairs += [" ".join(self.lot.sample(words, 2)) for _ in range(20)]
        if self._is_function:
            plain.append("fruit fruit")
        for pairs in plain, [] if self.rules.distinct_letters else repeating:
            for batch in (
                [tuple(pairs)] if self._is_function and pairs else [(pair,) for pair in pairs]
            ):
                self.run(Trial((), batch))
        self.passed("counts", "Words without repeated letters were counted rightly.")
        self.passed("repeats", "Words with repeated letters were counted rightly.")

    def _numbers(self, reply: Reply) -> Places:
        return numbers_by_place(reply.text, "", self.rules.prompts.clue)

    def converse(self, trial: Trial, talk: Talk) -> Answers:
        if talk.replies[-1].has_ended:
            self.driver.set_up(talk, lambda _: True)
        game = Answers(trial, talk)
        for pair in trial.moves:
            first, second = pair.split()
            is_one_line = self._is_function or re.search(
                "words|both|pair|two", last_line(talk.replies[-1].text)
            )
            reply = self.move(game, pair if is_one_line else first)
            if not is_one_line and not reply.has_ended:
                reply = self.move(game, second)
            game.replies.append(reply)
            if reply.breakdown:
                game.findings.append(
                    self.breakdown(
                        game,
                        reply,
                        None
                        if self._places or self._is_function
                        else "It may want the words in another way.",
                    )
                )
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
        way = counting.way_that_gives(
            [(first, second, int(n)) for n in said if n.isdecimal()] or [("a", "a", 0)]
        )
        message = counting.explain(first, second, min(said)[:40], self.rules.counting)
        shortcut = Trial((), (f"{first} {second}",))
        return Finding(
            check, check, message, remedy={"counting": way} if way else {}, shortcuts=(shortcut,)
        )
