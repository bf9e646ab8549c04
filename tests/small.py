"""Small games for tests that are not about the words."""

from wordsleuth._games.setup import Settings, new_game
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import own_list

NINE = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]


def small_game(game="hangman", *guesses, words=NINE, **settings):
    """Return a game on the nine words, by default with the secret `cool`, after some guesses."""
    if "host" not in settings:
        settings.setdefault("secret", "cool")
    played = new_game(Settings(game, **{"length": 4, **settings}), own_list(Lexicon(words)))
    for guess in guesses:
        played.guess(guess)
    return played
