"""Bounds on what a player may choose, for the pages and the API alike."""

import hashlib

from wordsleuth._errors import GameError, IllegalGuess, InputError, WordListError
from wordsleuth._games.setup import Settings
from wordsleuth._players.hosts import HonestHost
from wordsleuth._rules.registry import make_rules
from wordsleuth._service.rounds import next_game
from wordsleuth._service.saved import SavedGame, new_id
from wordsleuth._text import say
from wordsleuth._web.config import HIGHEST_LIMIT, LONGEST_WORD
from wordsleuth._web.http.fields import Fields
from wordsleuth._web.http.visit import Visitor
from wordsleuth._words.sources import WordSource

GAME_FIELDS = ("game", "host", "length", "limit", "hard", "strict")
REFUSALS = InputError, IllegalGuess, WordListError, GameError
"""What a form shows above its fields, which keep what was typed."""


def settings_of(fields: Fields) -> Settings:
    """Return the game that a form chooses, or raise `InputError`."""
    rules = make_rules(fields["game"] or Settings.game)
    return Settings(
        rules.name,
        fields["host"] or HonestHost.name,
        fields.number("length", 1, LONGEST_WORD, say("Letters")),
        fields.number("limit", 1, HIGHEST_LIMIT, rules.unit.limit_label),
        hard=bool(fields["hard"]) and rules.has_hard_mode,
        strict=bool(fields["strict"]) and rules.has_hard_mode,
    )


def start(
    visit: Visitor, settings: Settings, source: WordSource, choices: dict[str, str], key: str
) -> SavedGame:
    """Store and return a new game; or the player's earlier one, if `key` has been sent before."""
    # Hashed, so that no key is too long to store, and none passes for a puzzle's.
    key = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:40] if key else new_id()
    game = next_game(visit.games, visit.player, settings, source)
    return visit.games.add(SavedGame(game, visit.player, key=key, choices=choices))
