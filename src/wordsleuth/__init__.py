"""Play, teach and solve Hangman, Jotto and Wordle. Whatever `__all__` does not name is private."""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from wordsleuth.errors import (
        Contradiction,
        IllegalGuess,
        InputError,
        RecordError,
        WordListError,
        WordsleuthError,
    )
    from wordsleuth.games.arena import ArenaResult, arena
    from wordsleuth.games.game import Game
    from wordsleuth.games.record import load_game, save_game
    from wordsleuth.games.review import Review, review
    from wordsleuth.players.diabolical import DiabolicalHost
    from wordsleuth.players.guessers import (
        BestGuesser,
        EntropyGuesser,
        ExpectedGuesser,
        FirstGuesser,
        Guesser,
        MinimaxGuesser,
        RandomGuesser,
    )
    from wordsleuth.players.hosts import EvilHost, HonestHost, Host
    from wordsleuth.rules.base import Rules
    from wordsleuth.rules.hangman import Hangman
    from wordsleuth.rules.jotto import Jotto, common_count
    from wordsleuth.rules.position import Position, Turn
    from wordsleuth.rules.wordle import Wordle
    from wordsleuth.solver.corrections import Correction
    from wordsleuth.solver.exact.figures import ExactBest, ExactCost
    from wordsleuth.solver.exact.solve import Solution, solve
    from wordsleuth.solver.hints import Hint, hint
    from wordsleuth.words.alphabet import Alphabet
    from wordsleuth.words.lexicon import Lexicon
    from wordsleuth.words.pools import Pools

__all__ = [
    "Alphabet",
    "ArenaResult",
    "BestGuesser",
    "Contradiction",
    "Correction",
    "DiabolicalHost",
    "EntropyGuesser",
    "EvilHost",
    "ExactBest",
    "ExactCost",
    "ExpectedGuesser",
    "FirstGuesser",
    "Game",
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
    "Pools",
    "Position",
    "RandomGuesser",
    "RecordError",
    "Review",
    "Rules",
    "Solution",
    "Turn",
    "WordListError",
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
    "errors",
    "words.alphabet",
    "words.lexicon",
    "words.pools",
    "rules.base",
    "rules.hangman",
    "rules.jotto",
    "rules.position",
    "rules.wordle",
    "solver.corrections",
    "solver.exact.figures",
    "solver.hints",
    "solver.exact.solve",
    "players.guessers",
    "players.hosts",
    "players.diabolical",
    "games.arena",
    "games.game",
    "games.record",
    "games.review",
)

if not _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module in _MODULES if name in __all__ else ():
            if found := getattr(_importlib.import_module(f"{__name__}.{module}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
