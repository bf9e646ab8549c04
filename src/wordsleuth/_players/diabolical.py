"""The host that cannot be outplayed."""

import threading
import time
from contextlib import suppress
from functools import partial

from cachetools import LRUCache, cached

from wordsleuth._players.hosts import EvilHost, Host
from wordsleuth._rules.base import Position, has_fast_table
from wordsleuth._solver.exact.analyst import Analyst, log_notice
from wordsleuth._solver.exact.hardest_answer import HardestAnswer
from wordsleuth._solver.exact.model import MEGABYTE
from wordsleuth._solver.exact.registry import LIMITS, NotCompiled, Notice, refusal
from wordsleuth._solver.parts import sample_of
from wordsleuth._text import say, sentences
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools, Words, as_guesses

_CACHE = 16 * MEGABYTE
_SHARED_MEMORY = 384 * MEGABYTE
_LARGEST_TABLE = 1 << 26
"""In clues: guesses times candidates."""
_CLUES_A_SECOND = 1 << 25
"""So many can be tabled in well under a second."""
_CLUES_A_GUESS = 256
"""Preparing a guess takes about as long as so many clues."""
_TIMED_WORDS = 12

_Shared = tuple[Analyst | None, int]
"""The analyst for all games with one opening, if there can be one, and about how large it is."""
shelf = LRUCache[object, _Shared](_SHARED_MEMORY, getsizeof=lambda shared: shared[1])


class DiabolicalHost(EvilHost):
    """Keeps a family that beats any play, if there is one; else the one that costs the most."""

    name = "diabolical"
    dictionary: Lexicon
    proved: bool = False
    """Whether the last answer was proved to win, or to be the best."""
    wait: bool = True

    def __init__(
        self,
        words: Words,
        think: float = 1.0,
        dictionary: Words | None = None,
        *,
        wait: bool = True,
    ) -> None:
        """Take the words to dodge among, the seconds for a move, and what else may be guessed.

        Unless it may `wait` for the compiler, it is merely evil until the search is compiled.
        """
        super().__init__(words)
        if dictionary is None:
            dictionary = words.dictionary if isinstance(words, Pools) else ()
        self.think, self.wait = think, wait
        self.dictionary = as_guesses(dictionary, self.words.alphabet)

    def answer(self, position: Position, guess: str) -> int:
        try:
            shared = _shared(self, position.after(0), log_notice)[0] if self.think else None
            can_plan = not refusal(position.rules)  # else even the first bounds may not hold
        except NotCompiled:
            can_plan = False
        if not can_plan:
            self.proved = False
            return super().answer(position, guess)
        # A search stops a moment after it is told to.
        deadline = time.monotonic() + self.think - min(0.05, self.think / 10)
        hardest = HardestAnswer(position, guess, self.candidates(position))
        self.proved = hardest.is_settled
        if self.think and not self.proved:
            analyst, is_whole = (shared, True) if shared else self._for_one_move(position)
            if analyst:
                hardest.run(analyst, deadline)
            self.proved = is_whole and hardest.is_proved
        return hardest.choice

    def _for_one_move(self, position: Position) -> tuple[Analyst | None, bool]:
        """Return an analyst for the words left, if there is time, and whether it has every guess.

        A game without a fast table seldom has time for them all, and plans against a sample.
        """
        words, (guesses, work) = self.candidates(position), _guesses_and_work(self, position)
        most = int(min(_LARGEST_TABLE, self.think * _CLUES_A_SECOND) / work)
        analyst = partial(Analyst, position, memory=_CACHE, wait=self.wait)
        with suppress(NotCompiled, *LIMITS):
            if len(guesses) <= most:
                return analyst(self.words, self.dictionary), True
            if 2 * len(words) <= most and not has_fast_table(position.rules):
                sample = sample_of(guesses, most - len(words))
                return analyst(words, sample), False
        return None, True


def warm_up(host: Host, position: Position, notice: Notice) -> Analyst | None:
    """Get any host ready to answer quickly, and return its analyst for the whole game, if any.

    If that means compiling, `notice` is told first.
    """
    if isinstance(host, DiabolicalHost) and host.think:
        try:
            return _shared(host, position.after(0), notice)[0]
        except NotCompiled as delay:
            notice(sentences(delay, say("Until then, the host is merely evil.")))
    return None


@cached(
    shelf,
    key=lambda host, opening, _: (opening, host.words.digest, host.dictionary.digest),
    condition=threading.Condition(),  # games that start together wait for one analyst
)
def _shared(host: DiabolicalHost, opening: Position, notice: Notice) -> _Shared:
    if reason := refusal(opening.rules):
        notice(sentences(reason, say("The host is merely evil.")))
        return None, MEGABYTE
    words, (guesses, work) = host.candidates(opening), _guesses_and_work(host, opening)
    prepare = partial(Analyst, opening, notice=notice, wait=host.wait)
    with suppress(*LIMITS):  # compile now what any move will need, or find that it is not ready
        prepare(sample_of(words, 2), memory=0)
    try:
        if len(guesses) * work <= _LARGEST_TABLE:
            analyst = prepare(words, host.dictionary, memory=_CACHE)
            return analyst, _CACHE + 2 * len(guesses) * (len(words) + _CLUES_A_GUESS)
    except LIMITS as limit:
        until = say("Until the game is within that limit, the host is merely evil.")
        notice(sentences(limit, until))
    return None, MEGABYTE


def _guesses_and_work(host: DiabolicalHost, position: Position) -> tuple[Lexicon, float]:
    """Return the legal guesses, and the time that tabling one takes, in clues of a fast table."""
    rules, size, pace = position.rules, len(host.candidates(position)), 0.0
    guesses = rules.options(position, host.words.union(host.dictionary))
    if guesses and not has_fast_table(rules):  # tabling cannot be stopped, so it is timed first
        sample, began = sample_of(guesses, _TIMED_WORDS), time.perf_counter()
        rules.clue_table(sample, sample)
        pace = (time.perf_counter() - began) / len(sample) ** 2
    # As long again is kept for the search.
    return guesses, size + _CLUES_A_GUESS + 2 * (size + 2) * pace * _CLUES_A_SECOND
