"""Playing a strategy that is written out in full."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean

from wordsleuth._errors import Contradiction, IllegalGuess, InputError
from wordsleuth._players.guessers import Guesser
from wordsleuth._players.tree_files import Clued, TreeLine, faulty_line
from wordsleuth._rules.base import Position, Rules
from wordsleuth._text import Message, Plural, number, quote, say, sentences, some_of
from wordsleuth._words.lexicon import Lexicon

OFF_THE_TREE = Message("The tree does not cover these turns, so I go on without it.")
_GIVE_ITS_WORDS = Message("Give the words and rules that it was made for.")
_LACKS = Plural(
    "The tree does not fit the list: it has no line for {n} of {total} secrets ({words}).",
    "The tree does not fit the list: it has no line for {n} of {total} secrets ({words}).",
)
_PEEKS = Message(
    "The tree peeks at the secret: after the same clues, line {line} guesses {guess} "
    "and line {other_line} guesses {other_guess}."
)
_LACKING_SHOWN = 3


@dataclass(frozen=True)
class TreeMove:
    """A tree's next guess, and what the game costs from there: guesses, or misses."""

    guess: str
    mean: float
    worst: int

    def sentence(self, rules: Rules) -> str:
        """Return the move as a player is told it."""
        about = {"guess": self.guess, "mean": number(self.mean, 2), "worst": self.worst}
        return say(rules.unit.tree_play, **about)


class TreeGuesser(Guesser):
    """Plays a strategy that is written out in full. It sees the clues, and never the secret."""

    secrets: Lexicon
    """The words that the tree has a line for."""

    def __init__(
        self,
        lines: Iterable[TreeLine],
        rules: Rules,
        accepts: Callable[[str], bool] = lambda _: True,
    ) -> None:
        """Take the lines; `accepts` knows the words that may be guessed.

        Raises `InputError` for a line that cannot be read, and `Contradiction` if the tree breaks
        the rules or peeks: that is, if two secrets that have earned the same clues part ways.
        """
        self._rules, self._accepts = rules, accepts
        self._moves: dict[tuple[object, ...], tuple[str, int]] = {}
        numbers: dict[str, int] = {}
        for line_number, line in enumerate(lines, 1):
            turns = [Clued(turn, "") if isinstance(turn, str) else turn for turn in line]
            if not turns:
                continue
            try:
                secret = rules.read_secret(turns[-1].guess)
                if secret in numbers:
                    about = {"word": quote(secret), "line": numbers[secret]}
                    raise InputError(say("{word} already has line {line}.", **about))
                self._add(line_number, turns, secret)
            except InputError as error:
                raise faulty_line(line_number, error) from None
            except IllegalGuess as error:
                fault = say("Line {line} of the tree breaks a rule:", line=line_number)
                raise Contradiction(sentences(fault, error, say(_GIVE_ITS_WORDS))) from None
            numbers[secret] = line_number
        if not numbers:
            raise InputError(say("The tree has no lines."))
        self.secrets = Lexicon(numbers, rules.alphabet)

    def _add(self, line: int, turns: list[Clued], secret: str) -> None:
        rules = self._rules
        position = Position(rules, rules.opening(secret))
        for index, (text, written) in enumerate(turns, 1):
            if not text.strip():
                raise InputError(say("It has an empty guess."))
            if position.solved:
                if rules.pattern(position) and index == len(turns):
                    return  # the letters have spelled the word, which only labels the line
                about = {"text": quote(text), "word": secret}
                raise IllegalGuess(say("{text} comes after {word} has been found.", **about))
            guess = rules.read_guess(position, text, self._accepts)
            clue = rules.clue(guess, secret)
            if written and rules.read_clue(position, guess, written) != clue:
                about = {"word": secret, "guess": guess, "clue": quote(written)}
                raise InputError(say("{word} does not give {guess} the clue {clue}.", **about))
            known, first = self._moves.setdefault(_seen(position), (guess, line))
            if known != guess:
                raise Contradiction(
                    say(_PEEKS, line=first, guess=known, other_line=line, other_guess=guess)
                )
            position = position.play(guess, clue)

    def choose(self, position: Position) -> str:
        if (reached := self._reached(position)) is None:
            guesses = ",".join(position.guesses)
            where = f"these clues for {guesses}" if guesses else f"the board {position.opening}"
            raise Contradiction(f"The tree has no line for a secret with {where}.")
        return self._moves[_seen(reached)][0]

    def move(self, position: Position) -> TreeMove | None:
        """Return what the tree plays, or None if the game is over or has left the tree."""
        if (reached := self._reached(position)) is None:
            return None
        costs = [self._cost(reached, secret) for secret in reached.candidates(self.secrets)]
        return TreeMove(self._moves[_seen(reached)][0], fmean(costs), max(costs))

    def misfit(self, secrets: Lexicon) -> str | None:
        """Return a sentence on those of `secrets` that the tree has no line for, if any."""
        if not (lacking := [word for word in secrets if word not in self.secrets]):
            return None
        words = some_of(map(secrets.spelling, lacking), len(lacking), _LACKING_SHOWN)
        return _LACKS(len(lacking), total=number(len(secrets)), words=words)

    def check_fit(self, position: Position, secrets: Lexicon) -> None:
        """Raise `Contradiction` unless the tree covers a list, for the game that is at `position`.

        A tree that was solved from a game under way need only cover what fitted those turns.
        """
        start = position.after(0)
        own = start.candidates(self.secrets)
        for turn in position.turns if own else ():
            if len(start.play(*turn).candidates(own)) == len(own):
                start = start.play(*turn)
        if fault := self.misfit(start.candidates(secrets)):
            raise Contradiction(sentences(fault, say(_GIVE_ITS_WORDS)))

    def _reached(self, position: Position) -> Position | None:
        """Return the tree's position with these turns. A typed board does not show their order."""
        if _seen(position) in self._moves:
            return position
        reached, clues = position.after(0), dict(position.turns)
        while move := self._moves.get(_seen(reached)):
            if move[0] not in clues:
                return None if clues else reached
            reached = reached.play(move[0], clues.pop(move[0]))
        return None

    def _cost(self, position: Position, secret: str) -> int:
        spent = position.cost
        while not position.solved:
            guess = self._moves[_seen(position)][0]
            position = position.play(guess, self._rules.clue(guess, secret))
        return position.cost - spent


class TreeFirst(Guesser):
    """Follows a tree as far as it goes. Past that it tells `notice`, and asks another guesser."""

    def __init__(self, tree: TreeGuesser, other: Guesser, notice: Callable[[str], None]) -> None:
        self._tree, self._other, self._notice = tree, other, notice

    def choose(self, position: Position) -> str:
        if move := self._tree.move(position):
            return move.guess
        guess = self._other.choose(position)
        if self._tree.move(position.undo()):
            self._notice(say(OFF_THE_TREE))
        return guess


def _seen(position: Position) -> tuple[object, ...]:
    return position.opening, position.turns
