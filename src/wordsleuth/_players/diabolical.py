"""The host that cannot be outplayed."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress

import numpy as np

from wordsleuth._errors import WordsleuthError
from wordsleuth._players.hosts import EvilHost, Host
from wordsleuth._rules.base import Position
from wordsleuth._solver.exact.analyst import Analyst, log_notice
from wordsleuth._solver.exact.hardest_answer import HardestAnswer
from wordsleuth._solver.exact.model import MEGABYTE
from wordsleuth._solver.exact.registry import Notice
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
_SAMPLES = (2, 1000)
"""A small table and a large one may be searched by different code."""


class _Shelf:
    """The analysts that games share. When it is full, the one unused for longest goes."""

    def __init__(self) -> None:
        self.building = threading.Lock()
        self._lock = threading.Lock()
        self._kept: OrderedDict[Hashable, tuple[Analyst | None, int]] = OrderedDict()

    def __getitem__(self, key: Hashable) -> Analyst | None:
        with self._lock:
            self._kept.move_to_end(key)
            return self._kept[key][0]

    def keep(self, key: Hashable, analyst: Analyst | None, size: int) -> None:
        with self._lock:
            self._kept[key] = analyst, size
            while sum(size for _, size in self._kept.values()) > _SHARED_MEMORY:
                self._kept.popitem(last=False)


_shelf = _Shelf()


class DiabolicalHost(EvilHost):
    """Keeps a family that beats any play, if there is one; else the one that costs the most."""

    name = "diabolical"
    dictionary: Lexicon
    proved: bool = False
    """Whether the last answer was proved to win, or to be the best."""

    def __init__(self, words: Words, think: float = 1.0, dictionary: Words | None = None) -> None:
        """Take the words to dodge among, the seconds for a move, and what else may be guessed."""
        super().__init__(words)
        if dictionary is None:
            dictionary = words.dictionary if isinstance(words, Pools) else ()
        self.think = think
        self.dictionary = as_guesses(dictionary, self.words.alphabet)

    def answer(self, position: Position, guess: str) -> int:
        shared = self._shared(position, log_notice) if self.think else None
        # A search stops a moment after it is told to.
        deadline = time.monotonic() + self.think - min(0.05, self.think / 10)
        hardest = HardestAnswer(position, guess, self.candidates(position))
        if not hardest.is_settled and (analyst := shared or self._for_one_move(position)):
            hardest.run(analyst, deadline)
        self.proved = hardest.is_proved
        return hardest.choice

    def _prepare(self, position: Position, notice: Notice = log_notice) -> None:
        """Do now what would delay the first answer. Before any compiling, `notice` is told."""
        if self.think:
            self._shared(position, notice)

    def _shared(self, position: Position, notice: Notice) -> Analyst | None:
        """Return the analyst for all games with this opening; None if there are too many words."""
        opening = position.after(0)
        key = opening, self.words.digest, self.dictionary.digest
        with suppress(KeyError):
            return _shelf[key]
        with _shelf.building:
            with suppress(KeyError):
                return _shelf[key]
            analyst, size = self._for_all_moves(opening, notice)
            _shelf.keep(key, analyst, size)
        return analyst

    def _for_all_moves(self, opening: Position, notice: Notice) -> tuple[Analyst | None, int]:
        """Return the analyst for an opening, if there can be one, and about how large it is."""
        words, clues = self.candidates(opening), self._clues(opening)
        try:
            if clues <= _LARGEST_TABLE:
                analyst = Analyst(opening, words, self.dictionary, memory=_CACHE, notice=notice)
                return analyst, _CACHE + 2 * clues
        except WordsleuthError as limit:
            notice(f"{limit} Until the game is within that limit, the host is merely evil.")
        for size in _SAMPLES:  # compile now what later moves will need
            with suppress(WordsleuthError):
                sample = words.take(np.arange(min(size, len(words))))
                Analyst(opening, sample, memory=0, notice=notice)
        return None, MEGABYTE

    def _for_one_move(self, position: Position) -> Analyst | None:
        """Return an analyst for the words that are left, if there is time to make one."""
        most = min(_LARGEST_TABLE, self.think * _CLUES_A_SECOND)
        if most and self._clues(position) <= most:
            with suppress(WordsleuthError):
                return Analyst(position, self.words, self.dictionary, memory=_CACHE)
        return None

    def _clues(self, position: Position) -> int:
        guesses = position.rules.options(position, self.words.union(self.dictionary))
        return len(guesses) * (len(self.candidates(position)) + _CLUES_A_GUESS)


def warm_up(host: Host, position: Position, notice: Notice) -> None:
    """Get any host ready to answer quickly. If that means compiling, `notice` is told first."""
    if isinstance(host, DiabolicalHost):
        host._prepare(position, notice)
