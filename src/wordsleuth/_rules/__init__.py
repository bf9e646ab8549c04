"""The games: what a guess is, which clue it earns and what it costs."""

from wordsleuth._errors import InputError
from wordsleuth._rules.base import Rules
from wordsleuth._rules.hangman import Hangman
from wordsleuth._rules.jotto import Jotto
from wordsleuth._rules.wordle import Wordle
from wordsleuth._text import quote
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import ENGLISH

GAMES: dict[str, type[Rules]] = {rules.name: rules for rules in (Hangman, Jotto, Wordle)}


def make_rules(
    game: str, alphabet: Alphabet = ENGLISH, limit: int | None = None, hard: bool = False
) -> Rules:
    """Return the rules of a game by its name, with its usual limit unless one is given."""
    if game not in GAMES:
        host = ' Evil Hangman is hangman with the host "evil".' * game.lower().startswith("evil")
        raise InputError(f"Unknown game {quote(game)}: choose {', '.join(GAMES)}.{host}")
    kind = GAMES[game]
    return kind(kind.limit if limit is None else limit, alphabet, hard)
