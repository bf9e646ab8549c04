"""`wordsleuth score`."""

from typing import Annotated

from typer import Argument

from wordsleuth._cli.options import GameName, Language
from wordsleuth._games.game import Game
from wordsleuth._players.hosts import HonestHost
from wordsleuth._rules.registry import make_rules
from wordsleuth._words.alphabet import extended
from wordsleuth._words.languages import alphabet_of
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools


def score(
    game: GameName,
    guess: Annotated[str, Argument(metavar="GUESS")],
    secret: Annotated[str, Argument(metavar="SECRET")],
    language: Language = "en",
) -> None:
    """Print the clue that a guess earns.

    Example: wordsleuth score jotto seems horse
    """
    alphabet = alphabet_of(language)
    rules = make_rules(game, extended(alphabet, alphabet.fold(guess + secret)))
    played = Game(rules, HonestHost(secret), Pools(Lexicon(), any_word=True))
    played.guess(guess)
    print(played.turns[0].clue)
