"""Choosing the games that the arena's entrants play."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from wordsleuth._errors import InputError, WordListError
from wordsleuth._games.setup import Settings, playable_pools
from wordsleuth._players.hosts import HonestHost, Host
from wordsleuth._players.roster import dodging_host
from wordsleuth._rules.base import Rules, check_length
from wordsleuth._rules.playable import playable, require_playable
from wordsleuth._text import Setting, count, quote
from wordsleuth._words.lexicon import Lexicon, missing_length, without_phrases
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import WordSource

Notice = Callable[[str], None]
"""Is told what the user should know beside the results."""


@dataclass(frozen=True)
class Matches:
    """The games that every entrant plays: one for each secret, or one with each host."""

    rules: Rules
    opponents: Lexicon | Sequence[Host]
    pools: Callable[[int], Pools]
    """Gives the words of a length that the entrants know, and may guess."""
    seed: int | None
    """Settles the order in which programs play the games."""

    def loaded(self) -> "Matches":
        """Return these with their words read, to send to a program in another process."""
        if isinstance(self.opponents, Lexicon):
            lengths = _lengths(self.opponents)
        else:
            lengths = [host.start(self.rules).length for host in self.opponents]
        pools = {length: replace(self.pools(length), corpus=None) for length in lengths}
        return replace(self, pools=pools.__getitem__)


def make_matches(
    rules: Rules, source: WordSource, secrets: Lexicon, settings: Settings, sample: int | None
) -> Matches:
    """Return a game for each secret or a `sample` of them; if the host dodges, for each length."""
    secrets, seed = require_playable(rules, secrets), settings.seed
    if settings.host == HonestHost.name:
        if sample is not None and sample < len(secrets):
            drawn = random.Random(seed).sample(range(len(secrets)), sample)
            secrets = secrets.take(np.sort(drawn))
        return Matches(rules, secrets, source.pools, seed)
    hosts = [
        dodging_host(
            settings.host, secrets.of_length(n), settings.think, source.dictionary(n), wait=True
        )
        for n in _lengths(secrets)
    ]
    if sample is not None:
        host = quote(settings.host)
        raise InputError(f"The {host} host has no secrets: leave out {Setting('sample')}.")
    return Matches(rules, hosts, partial(source.pools, wide=True), seed)


def listed_secrets(rules: Rules, source: WordSource, length: int | None, wide: bool) -> Lexicon:
    """Return a source's secrets of one length, or of all; if `wide`, all recognisable words."""
    if length is not None:
        return playable(rules, playable_pools(rules, source, length, wide=wide).likely)
    words = playable(rules, source.all_secrets())
    for each in _lengths(words) if wide else ():
        words = words.union(source.pools(each, wide=True).likely)
    return words


def own_secrets(rules: Rules, own: Lexicon, length: int | None, notice: Notice) -> Lexicon:
    """Return those of the user's `own` secrets that suit the game, and tell of any others."""
    words = own
    if length is not None:
        check_length(rules, length)
        if not (words := own.of_length(length)):
            raise WordListError(f"{Setting('secrets')}: {missing_length(own, length)}")
    words = playable(rules, words)
    if words and (left_out := len(own) - len(words)):
        notice(f"Left out {count(left_out, 'secret')} of another length or shape.")
    return words


def for_programs(words: Lexicon, source: WordSource, wide: bool, notice: Notice) -> Lexicon:
    """Return the secrets that the protocol can carry, and warn of any that are unlisted."""
    kept = without_phrases(words)
    if words and not kept:
        raise WordListError("The list has only phrases, and a program plays single words.")
    if phrases := len(words) - len(kept):
        notice(f"Left out {count(phrases, 'phrase')}: a program plays single words.")
    if unlisted := sum(word not in source.pools(len(word), wide=wide).likely for word in kept):
        lacking = count(unlisted, "secret")
        notice(f"A program's WORDFILE will lack {lacking}: {Setting('words')} gives its list.")
    return kept


def common_length(lists: Sequence[Lexicon]) -> int | None:
    """Return the length of all the words in some lists, if they have just one."""
    lengths = {length for words in lists for length in _lengths(words)}
    return lengths.pop() if len(lengths) == 1 else None


def guessable(source: WordSource, own: Lexicon | None) -> Callable[[str], bool]:
    """Return a test of whether a word of any length is listed, or one of the user's secrets."""
    return lambda word: word in (own or ()) or source.pools(len(word), wide=True).accepts(word)


def _lengths(words: Lexicon) -> list[int]:
    return [int(length) for length in np.unique(words.lengths)]
