"""Play, teach and solve Hangman, Jotto and Wordle. Whatever `__all__` does not name is private."""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from wordsleuth._arena.play import ArenaResult, arena
    from wordsleuth._errors import (
        Contradiction,
        GameError,
        IllegalGuess,
        InputError,
        MostlySkipped,
        RecordError,
        WordListError,
        WordListWarning,
        WordsleuthError,
    )
    from wordsleuth._games.game import Game
    from wordsleuth._games.record import load_game, save_game
    from wordsleuth._games.review import Review, review
    from wordsleuth._players.diabolical import DiabolicalHost
    from wordsleuth._players.guessers import (
        BestGuesser,
        EntropyGuesser,
        ExpectedGuesser,
        FirstGuesser,
        Guesser,
        MinimaxGuesser,
        RandomGuesser,
    )
    from wordsleuth._players.hosts import EvilHost, HonestHost, Host
    from wordsleuth._rules.base import Position, Rules, Turn
    from wordsleuth._rules.hangman import Hangman
    from wordsleuth._rules.jotto import Jotto, common_count
    from wordsleuth._rules.word_game import WordGame
    from wordsleuth._rules.wordle import Wordle
    from wordsleuth._solver.exact.solve import Solution, solve
    from wordsleuth._solver.hints import Hint, hint
    from wordsleuth._words.alphabet import Alphabet
    from wordsleuth._words.lexicon import Lexicon
    from wordsleuth._words.pools import Pools

__all__ = [
    "Alphabet",
    "ArenaResult",
    "BestGuesser",
    "Contradiction",
    "DiabolicalHost",
    "EntropyGuesser",
    "EvilHost",
    "ExpectedGuesser",
    "FirstGuesser",
    "Game",
    "GameError",
    "Guesser",
    "Hangman",
    "Hint",
    "HonestHost",
    "Host",
    "IllegalGuess",
    "InputError",
    "Jotto",
    "Lexicon",
    "MinimaxGuesser",
    "MostlySkipped",
    "Pools",
    "Position",
    "RandomGuesser",
    "RecordError",
    "Review",
    "Rules",
    "Solution",
    "Turn",
    "WordGame",
    "WordListError",
    "WordListWarning",
    "Wordle",
    "WordsleuthError",
    "arena",
    "common_count",
    "hint",
    "load_game",
    "review",
    "save_game",
    "solve",
]

# Innermost first. Each loads when a name is sought in it, so a command imports only what it needs.
_MODULES = (
    "_errors",
    "_words.alphabet",
    "_words.lexicon",
    "_words.pools",
    "_rules.base",
    "_rules.hangman",
    "_rules.jotto",
    "_rules.wordle",
    "_solver.hints",
    "_solver.exact.solve",
    "_players.guessers",
    "_players.hosts",
    "_players.diabolical",
    "_games.game",
    "_games.record",
    "_games.review",
    "_arena.play",
)

if not _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module in _MODULES if name in __all__ else ():
            if found := getattr(_importlib.import_module(f"{__name__}.{module}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
