"""From a player's choices to a game."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from wordsleuth._errors import InputError, WordListError
from wordsleuth._games.game import Game
from wordsleuth._players.hosts import HonestHost
from wordsleuth._players.roster import dodging_host
from wordsleuth._readers.choosing import words_around
from wordsleuth._rules.base import Rules, check_length
from wordsleuth._rules.playable import require_playable
from wordsleuth._rules.refusals import wrong_length
from wordsleuth._rules.registry import DEFAULT_GAME, make_rules
from wordsleuth._text import quote, say
from wordsleuth._words.alphabet import has_no_alphabet
from wordsleuth._words.languages import with_keys_for
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import WordSource, built_in

Played = Callable[[Collection[str]], list[str]]
"""Gives a player's secrets, oldest first, in games whose likely words have one of some digests."""


@dataclass(frozen=True)
class Settings:
    """What a player may choose. Whatever is None takes the game's default, or is drawn by lot."""

    game: str = DEFAULT_GAME
    host: str = HonestHost.name
    length: int | None = None
    limit: int | None = None
    hard: bool = False
    secret: str | None = None
    hint: str | None = None
    seed: int | None = None
    think: float = 1.0
    strict: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.think < math.inf:
            raise InputError(say("A host cannot think for {time} seconds.", time=self.think))


def new_game(
    settings: Settings, source: WordSource | None = None, played: Played | None = None
) -> Game:
    """Return a game with the words of `source`, by default the built-in ones.

    Without a seed, a list or a theme is `played` through before a word comes again.
    """
    source = words_around(settings.secret or "", source or built_in())
    alphabet = with_keys_for(settings.secret or "", source.alphabet)
    rules = make_rules(settings.game, alphabet, settings.limit, settings.hard, settings.strict)
    source = suited(settings.game, source)
    if settings.secret is not None:
        game = _with_secret(rules, settings, settings.secret, source)
        game.is_chosen = True
        return game
    length = rules.default_length if settings.length is None else settings.length
    if settings.host == HonestHost.name:
        secret = _draw(rules, source, length, settings.seed, played)
        return as_drawn(_with_secret(rules, settings, secret, source))
    if settings.hint:
        raise InputError(say("That host has no secret to give a hint for."))
    if length is None:
        length = len(alphabet.fold(_draw(rules, source, None, settings.seed)))
    pools = playable_pools(rules, source, length, wide=True)
    if source.commonest_first:
        pools = _with_likely(pools, source.commonest_first(pools.likely))
    host = dodging_host(settings.host, pools.likely, settings.think, pools.dictionary)
    return Game(rules, host, pools)


def check_has_keys(secret: str) -> None:
    """Raise `InputError` for a secret that someone else could not play on a board of keys."""
    if has_no_alphabet(secret):
        raise InputError(
            say("That script has too many characters for a board of keys. Spell it in letters.")
        )


def as_drawn(game: Game) -> Game:
    """Return a new game as one whose secret came by lot, so that no other word has a chance."""
    game.pools, game.is_chosen = game.pools.even, False
    return game


def suited(game: str, source: WordSource) -> WordSource:
    """Return the words as a game plays them: one that takes no phrases drops their articles."""
    return source if make_rules(game).separators else source.without_articles


def lenient(source: WordSource) -> WordSource:
    """Return `source`, accepting any letters as a guess if its language has no dictionary."""
    return replace(source, any_word=True) if source.notice else source


def playable_pools(rules: Rules, source: WordSource, length: int, *, wide: bool = False) -> Pools:
    """Return the words of one length, or raise an error if none of them suits the game."""
    check_length(rules, length)
    pools = source.require(length, wide=wide, among=rules.lengths)
    if not rules.separators and not rules.start(length).candidates(pools.likely):
        raise WordListError(
            say("The list has only phrases of that length: {game} needs words.", game=rules.title)
        )
    return pools


@lru_cache(maxsize=32)  # games on the same pools share all that is worked out about them
def _with_likely(pools: Pools, likely: Lexicon) -> Pools:
    return replace(pools, likely=likely)


def _draw(
    rules: Rules,
    source: WordSource,
    length: int | None,
    seed: int | None,
    played: Played | None = None,
) -> str:
    words = source.all_secrets() if length is None else playable_pools(rules, source, length).likely
    words = require_playable(rules, words)
    if played and seed is None and source.own is not None:
        digests = [source.secrets(size).digest for size in np.unique(words.lengths).tolist()]
        words = _left_in_round(words, played(digests))
    return words.random_word(seed=seed)


def _left_in_round(words: Lexicon, played: list[str]) -> Lexicon:
    """Return the words that have not come since the list was last used up."""
    seen, last = set[str](), ""
    for last in (words.alphabet.fold(secret) for secret in played if secret in words):
        seen.add(last)
        if len(seen) == len(words):
            seen.clear()
    spent = seen or {last}  # a round does not start with the word that ended the one before
    return words.where(np.array([word not in spent for word in words])) or words


def _with_secret(rules: Rules, settings: Settings, secret: str, source: WordSource) -> Game:
    if settings.host != HonestHost.name:
        raise InputError(
            say("Only the honest host takes a secret, not {host}.", host=quote(settings.host))
        )
    length = len(rules.read_secret(secret))
    if settings.length is not None and settings.length != length:
        raise InputError(wrong_length(secret, length, settings.length))
    return Game(rules, HonestHost(secret), source.pools(length), settings.hint)
