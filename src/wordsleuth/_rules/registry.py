"""The games that there are: ours, and those that installed packages declare."""

import re
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, get_args

from wordsleuth._errors import GameError, InputError
from wordsleuth._rules.base import Rules
from wordsleuth._rules.description import MARKS, BoardKind, EntryKind
from wordsleuth._rules.guard import PACKAGES, described, game_error
from wordsleuth._rules.hangman import Hangman
from wordsleuth._rules.jotto import Jotto
from wordsleuth._rules.wordle import Wordle
from wordsleuth._text import listing, quote, say, sentences
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import ENGLISH
from wordsleuth._words.lexicon import LONGEST_WORD

GROUP = "wordsleuth.games"
_TEXTS = ("title", "instructions", "blurb", "help", "clue_help", "hard_mode_help")


class Installed(NamedTuple):
    """The games that work, with their usual settings, and what is wrong with each of the others."""

    games: dict[str, Rules]
    faults: dict[str, GameError]


def _admitted(kind: Any, taken: dict[str, Rules]) -> Rules:
    """Return a game's usual rules, or raise an exception that says what its class lacks."""
    if not (isinstance(kind, type) and issubclass(kind, Rules)):
        raise TypeError("its entry point must name a subclass of wordsleuth.WordGame")
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", getattr(kind, "name", None) or ""):
        raise ValueError("its class needs a name of up to 40 small letters, digits, - and _")
    if kind.name in taken:
        raise ValueError(f"another game has the name {kind.name!r}")
    rules = kind()
    for name in _TEXTS:
        if not isinstance(getattr(rules, name), str):
            raise TypeError(f"its {name} must be text")
    for name, kinds in ("board", get_args(BoardKind)), ("clue_entry", get_args(EntryKind)):
        kinds = kinds if rules.guess_kind == "letter" else kinds[:-1]  # the last need letters
        if getattr(rules, name) not in kinds:
            raise ValueError(f"its {name} must be one of {kinds}")
    if [isinstance(label, str) for label in rules.mark_labels] != [True] * len(MARKS):
        raise TypeError(f"its mark_labels must be a text for each of {MARKS}")
    if not isinstance(rules.limit, int):
        raise TypeError("its limit must be a whole number")
    lengths = rules.lengths
    if not (isinstance(lengths, range) and 0 < lengths[0] <= lengths[-1] <= LONGEST_WORD):
        raise ValueError(f"its lengths must be a range, from 1 to {LONGEST_WORD} at most")
    if rules.example:  # menus draw it, so it must not fail there
        guess, secret = rules.example
        if len(guess) != len(secret) and rules.guess_kind == "word":
            raise ValueError("its example must be a guess and a secret of one length")
        turn = rules.start(len(secret)), guess, rules.clue(guess, secret)
        rules.clue_text(*turn), rules.describe(*turn), rules.tiles(*turn[1:])
    return rules


_OWN: dict[str, Rules] = {kind.name: kind() for kind in (Hangman, Jotto, Wordle)}
"""These need no entry points: reading those would delay the start of every game."""
DEFAULT_GAME = next(iter(_OWN))


@cache
def installed() -> Installed:
    """Return every game, ours first. One that fails to load keeps no other from working."""
    from importlib.metadata import entry_points

    found = Installed({name: _admitted(type(own), {}) for name, own in _OWN.items()}, {})
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        package = entry.dist.name if entry.dist else entry.module
        try:
            if isinstance(kind := entry.load(), type) and kind not in map(type, _OWN.values()):
                PACKAGES[kind] = package
            rules = _admitted(kind, found.games)
        except GameError as error:
            found.faults[entry.name] = error
        except (Exception, SystemExit) as error:
            found.faults[entry.name] = game_error(entry.name, package, described(error))
        else:
            found.games[rules.name] = rules
    return found


def all_games() -> dict[str, Rules]:
    """Return each working game's usual rules, by its name."""
    return installed().games


def make_rules(
    game: str,
    alphabet: Alphabet = ENGLISH,
    limit: int | None = None,
    hard: bool = False,
    strict: bool = False,
) -> Rules:
    """Return the rules of a game by its name, with its usual limit unless one is given."""
    if usual := _OWN.get(game) or all_games().get(game):
        rules = type(usual)(usual.limit if limit is None else limit, alphabet, hard)
        return replace(rules, strict=True) if strict else rules
    if game in installed().faults:
        raise GameError(*installed().faults[game].args)
    names = listing(all_games(), "or")
    unknown = say("Unknown game {game}: choose {names}.", game=quote(game), names=names)
    if game.lower().startswith("evil"):
        unknown = sentences(unknown, say('Evil Hangman is hangman with the host "evil".'))
    raise InputError(unknown)
