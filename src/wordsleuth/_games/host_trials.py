"""The games that an outside host is tried with, and what is asked of each answer."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._players.outside import OutsideHost
from wordsleuth._players.program import Forfeit
from wordsleuth._rules.base import Rules
from wordsleuth._rules.families import families
from wordsleuth._rules.position import Position
from wordsleuth._text import count, quote
from wordsleuth._words.lexicon import Lexicon

_SIZES = (1, 2, 3, 1, 5, 8, 1, 12, 20, 40)
_WHOLE_LISTS = 15
"""One game in so many is played with all the words of a length."""
_CENTRES = 20_000
_NEIGHBOURS = 12
_MOST_GUESSES = 40


@dataclass(frozen=True)
class Trial:
    """A game to play against a host: its words, and the guesses to make while it lasts."""

    words: tuple[str, ...]
    guesses: tuple[str, ...]


@dataclass(frozen=True)
class Option:
    """An answer that would fit, and the words that it would keep."""

    clue: str
    words: tuple[str, ...]
    right: bool


@dataclass(frozen=True)
class Fault:
    """What is wrong with an answer, and the answers that there were, largest family first."""

    reason: str
    options: tuple[Option, ...]
    is_forfeit: bool
    advice: str
    stderr: tuple[str, ...]


@dataclass(frozen=True)
class Played:
    """A trial as it went: the guesses made, the replies, and the fault that ended it, if any."""

    trial: Trial
    answers: tuple[str, ...]
    fault: Fault | None


@dataclass(frozen=True)
class Examiner:
    """Plays trials with a host. Its answers must fit and, if it is `evil`, keep the most words."""

    rules: Rules
    host: OutsideHost
    evil: bool

    def run(self, trials: Iterable[Trial]) -> Iterator[Played]:
        """Yield each game of a new process, up to the first that has a fault."""
        self.host.forget()
        for trial in trials:
            yield (played := self._play(trial))
            if played.fault:
                return

    def _play(self, trial: Trial) -> Played:
        words = Lexicon._from_folded(list(trial.words), self.rules.alphabet)
        position = self.rules.start(len(words[0]))
        self.host.begin(position, trial.words)
        answers: list[str] = []
        for guess in trial.guesses:
            if not _is_playable(position, guess):
                continue
            candidates = position.candidates(words)
            try:
                answers.append(self.host.answer(guess))
                clue = self._judge(position, guess, candidates, answers[-1])
            except (Forfeit, InputError) as error:
                fault = self._fault(error, self._options(position, guess, candidates))
                return Played(Trial(trial.words, (*position.guesses, guess)), tuple(answers), fault)
            position = position.play(guess, clue)
        self.host.end()
        return Played(Trial(trial.words, tuple(position.guesses)), tuple(answers), None)

    def _judge(self, position: Position, guess: str, candidates: Lexicon, answer: str) -> int:
        """Return the clue that an answer gives, or raise `InputError` if it is wrong."""
        try:
            clue = self.rules.read_clue(position, guess, answer)
        except InputError:
            board = self.rules.pattern(position)
            wanted = f"{board} with any {guess} filled in" if board else self.rules._clue_format
            raise InputError(f"Its answer {quote(answer)} is no clue: expected {wanted}.") from None
        sizes = {family.clue: family.size for family in families(position, guess, candidates)}
        if clue not in sizes:
            earlier = " together with its earlier ones" * bool(position.turns)
            raise InputError(f"No word fits its answer {quote(answer)}{earlier}.")
        if self.evil and sizes[clue] < (largest := max(sizes.values())):
            raise InputError(
                f"Its answer {quote(answer)} keeps {count(sizes[clue], 'word')}, "
                f"but the largest family has {largest:,}."
            )
        return clue

    def _options(self, position: Position, guess: str, candidates: Lexicon) -> tuple[Option, ...]:
        found = families(position, guess, candidates)
        return tuple(
            Option(
                self.rules.clue_text(position, guess, family.clue),
                tuple(position.play(guess, family.clue).candidates(candidates)),
                right=not self.evil or family.size == found[0].size,
            )
            for family in found
        )

    def _fault(self, error: Forfeit | InputError, options: tuple[Option, ...]) -> Fault:
        if isinstance(error, Forfeit):
            return Fault(str(error), options, True, error.advice, error.stderr)
        return Fault(str(error), options, False, "", self.host.forget())


def _is_playable(position: Position, guess: str) -> bool:
    try:
        position.rules.read_guess(position, guess, lambda _: True)
    except IllegalGuess:
        return False
    return position.left > 0 and not position.solved


def make_trials(rules: Rules, words: Lexicon, games: int, seed: int) -> Iterator[Trial]:
    """Yield trials made from `words`, none a phrase: short lists first, then whole ones.

    On a long list almost any answer fits some word. It is the short lists that force an answer.
    """
    lot = random.Random(seed)
    by_length = {length: words.of_length(length) for length in np.unique(words._lengths).tolist()}
    kinds = _kinds(words, lot)
    for number in range(games):
        centre = lot.choice(kinds[number % len(kinds)])
        peers = by_length[len(centre)]
        is_whole = number >= games - games // _WHOLE_LISTS
        size = len(peers) if is_whole else min(len(peers), _SIZES[number % len(_SIZES)])
        near = _most_alike(centre, peers, size + _NEIGHBOURS, lot)
        chosen = near[:size] if lot.random() < 0.7 else lot.sample(range(len(peers)), size)
        own = tuple(peers.take(np.array(sorted(chosen))))
        strangers = [lot.randrange(len(peers)) for _ in range(_NEIGHBOURS)]
        others = [*near[:2] * (_NEIGHBOURS // 2), *near[:_NEIGHBOURS], *strangers]
        yield Trial(own, _guesses(rules, own, [peers[index] for index in others], lot))


def _kinds(words: Lexicon, lot: random.Random) -> list[list[str]]:
    """Return words to build trials round: any, and those on which most hosts go wrong."""
    some = lot.sample(list(words), min(len(words), _CENTRES))
    spellings = Counter("".join(sorted(word)) for word in some)
    with_anagrams = [word for word in some if spellings["".join(sorted(word))] > 1]
    with_repeats = [word for word in some if len(set(word)) < len(word)]
    return [kind or some for kind in (some, with_repeats, with_anagrams)]


def _most_alike(centre: str, peers: Lexicon, most: int, lot: random.Random) -> list[int]:
    """Return the indexes of the words that share most letters with `centre`: anagrams first."""
    likeness = np.random.default_rng(lot.getrandbits(64)).random(len(peers))
    for letter in sorted(set(centre)):
        likeness += np.minimum((peers._codes == ord(letter)).sum(axis=1), centre.count(letter))
    order: list[int] = np.argsort(-likeness)[:most].tolist()
    return order


def _guesses(
    rules: Rules, own: tuple[str, ...], others: list[str], lot: random.Random
) -> tuple[str, ...]:
    """Return guesses that go for the list's `own` words, mixed with some that go for `others`."""
    aim = lot.choice((0.2, 0.5, 0.9))
    targets = (lot.choice(own if lot.random() < aim else others) for _ in range(_MOST_GUESSES))
    if rules.guesses_letters:  # now and then a letter that no word need have
        targets = (lot.choice(word + lot.choice(rules.alphabet.letters)) for word in targets)
    return tuple(dict.fromkeys(targets))
