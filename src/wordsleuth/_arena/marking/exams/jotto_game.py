"""A game against a Jotto host as we followed it, and what is wrong in it."""

from dataclasses import dataclass, field, replace

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.exams import counting
from wordsleuth._arena.marking.exams.game import UNSURE_OF_END, Finding, Game
from wordsleuth._arena.marking.reading.endings import Ending, State
from wordsleuth._arena.marking.reading.numbers import Places
from wordsleuth._arena.marking.reading.text import words_of
from wordsleuth._arena.marking.running.terminal import Reply
from wordsleuth._arena.marking.supplies import Words
from wordsleuth._text import count


@dataclass(frozen=True)
class Move:
    """A guess, and how the program took it."""

    guess: str
    is_odd: bool
    """Whether it is a repeat or no word."""
    is_refused: bool
    reply: Reply
    places: Places
    count: int | None
    ending: Ending
    named: list[str]
    state: State

    @property
    def is_free(self) -> bool:
        """Whether it should cost nothing."""
        return self.is_odd or self.is_refused


@dataclass(kw_only=True)
class JottoGame(Game):
    """What has happened so far."""

    rules: Assignment
    secrets: Words
    """The words that the secret may be, the likeliest first."""
    is_complete: bool
    """Whether it can be no other."""
    has_rival: bool
    """Whether the program guesses a word of ours meanwhile, and so may win at any time."""
    limit: int | None
    moves: list[Move] = field(default_factory=list)
    is_won: bool = False

    @property
    def cost(self) -> int:
        """The guesses that should be gone."""
        return sum(not move.is_free for move in self.moves)

    @property
    def counts(self) -> list[tuple[str, int]]:
        """The guesses that did not end the game, with their counts."""
        going_on = (move for move in self.moves if move.state is not State.OVER)
        return [(move.guess, move.count) for move in going_on if move.count is not None]

    def miscounts(self, secret: str) -> list[tuple[str, int]]:
        """Return the counts that would be wrong for `secret`."""
        right = counting.WAYS[self.rules.counting]
        return [(guess, number) for guess, number in self.counts if right(guess, secret) != number]

    def conclude(self) -> None:
        """Work out who has won and with which secret, and add any finding."""
        last, is_over = self.moves[-1], self.moves[-1].state is not State.ON
        fitting = [word for word in self.secrets if not self.miscounts(word)]
        named = last.named[0] if is_over and len(last.named) == 1 else None
        # Without a verdict that we understand, a game that ends on a fitting guess is won.
        seems_won = not (self.miscounts(last.guess) or last.ending.says_lost or self.has_rival)
        seems_won &= named is None and (self.cost != self.limit or fitting[:1] == [last.guess])
        self.is_won = is_over and not last.is_free and (last.ending.says_won or seems_won)
        if self.is_won or named:
            self.secret = last.guess if self.is_won else named
        elif self.is_complete and len(fitting) == 1:
            self.secret = fitting[0]
        if finding := self._wrong_count(fitting) or self._wrong_end(fitting, named):
            self.findings.append(finding)

    def _wrong_count(self, fitting: list[str]) -> Finding | None:
        suspect = self.secret or min(self.secrets, key=lambda word: len(self.miscounts(word)))
        if not (wrong := self.miscounts(suspect)):
            return None
        guess, number = wrong[0]
        other_way = counting.way_that_gives([(each, suspect, n) for each, n in self.counts])
        explanation = counting.explain(guess, suspect, number, self.rules.counting)
        is_known = self.secret or self.secrets == (suspect,)
        if is_known and ((self.is_complete and not fitting) or other_way):
            message = f'The secret is "{suspect}". {explanation}'
        elif self.is_complete and self.trial.plan and not fitting:
            message = f'No word fits its counts, and "{suspect}" comes closest. {explanation}'
        elif self.secret:
            said = "lets it win" if self.is_won else "names it as the secret"
            message = f'"{suspect}" does not fit the counts, but it {said}. {explanation}'
            return Finding("ending", "final word", message)
        else:
            return None
        trial = replace(self.trial, moves=(guess, suspect), plan=None)
        smallest = replace(trial, words=(guess, *[suspect] * (len(trial.words) - 1)))
        remedy = {"counting": other_way} if other_way else {}
        return Finding("counts", "count", message, remedy=remedy, shortcuts=(smallest, trial))

    def _wrong_end(self, fitting: list[str], named: str | None) -> Finding | None:
        last = self.moves[-1]
        secret = named or (self.secrets[0] if len(self.secrets) == 1 else last.guess)
        if self.is_won and secret != last.guess:
            message = (
                f'It lets "{last.guess}" win, though the secret is "{secret}". Only the secret'
                " itself wins."
            )
            return Finding("ending", "anagram", message)
        if last.state is not State.ON and last.ending.says_lost and self.secret == last.guess:
            message = (
                f'"{last.guess}" is the secret, but it says that the game is lost. The last guess'
                " can win too."
            )
            return Finding("ending", "verdict", message)
        passed_over = {m.guess for m in self.moves if m.state is State.ON and not m.is_free}
        if self.is_complete and fitting and passed_over.issuperset(fitting):
            message = (
                f'The secret can only be "{fitting[0]}", but the game went on after that guess.'
            )
            return Finding("ending", "no win", message)
        if self.is_won or last.state is State.ON or not self.limit or self.has_rival:
            return None
        if self.cost < self.limit and not any(m.is_refused and not m.is_odd for m in self.moves):
            message = (
                f"With {count(self.limit, 'guess', 'guesses')}, the game ended after only"
                f" {self.cost}."
            )
            doubt = None if last.state is State.OVER else UNSURE_OF_END
            return Finding("limit", "early loss", message, doubt=doubt)
        is_named = not set(words_of(last.reply.text)).isdisjoint(fitting)
        if self.rules.names_word and self.is_complete and not is_named:
            message = "The game is lost, but it does not say what the word was."
            return Finding("ending", "no final word", message, remedy={"names_word": False})
        return None
