"""A game that was played elsewhere, replayed from its words."""

import re
from dataclasses import replace

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._games.game import Game, add_turn
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._text import Message, Setting, quote, say, sentences
from wordsleuth._words.sources import WordSource

_TOO_MANY = Message("The game was lost before {guess}. If it allowed more, use {setting}.")
_NO_WORD = Message("The last guess is not the whole word: name that with {setting}.")


def split_guesses(text: str) -> list[str]:
    """Return the guesses in a text that parts them with spaces, commas or line ends."""
    return re.findall(r"[^\s,;]+", text)


def replayed(settings: Settings, guesses: list[str], source: WordSource) -> Game:
    """Return the game in which these guesses were made. With no secret set, it is the last one.

    Such a game had its own dictionary and may have allowed a repeat, so any letters are accepted.
    """
    if not guesses:
        raise InputError(say("Give the guesses, in the order in which they were made."))
    if settings.secret is None and len(guesses[-1]) == 1:
        raise InputError(say(_NO_WORD, setting=Setting("secret")))
    secret = guesses[-1] if settings.secret is None else settings.secret
    game = new_game(replace(settings, secret=secret), source)
    for number, text in enumerate(guesses, 1):
        position, rules = game.position, game.rules
        if position.solved:
            raise InputError(say("The word was found before {guess}.", guess=quote(text)))
        if game.is_over:
            raise InputError(say(_TOO_MANY, guess=quote(text), setting=Setting(rules.unit.setting)))
        others = tuple(turn for turn in position.turns if turn.guess != rules.alphabet.fold(text))
        try:
            guess = rules.read_guess(replace(position, turns=others), text, lambda _: True)
        except IllegalGuess as error:
            refusal = say("Guess {number} cannot have been played.", number=number)
            raise InputError(sentences(refusal, error)) from None
        add_turn(game, guess, game.host.answer(position, guess))
    return game


def unknown_words(game: Game) -> str:
    """Return a warning of the words of such a game that no list has, as they may be misspelled."""
    words = [*game.position.guesses, game.rules.alphabet.fold(game.host.secret or "")]
    listed = replace(game.pools, any_word=False)
    if unknown := [word for word in dict.fromkeys(words) if word[1:] and not listed.accepts(word)]:
        return say("Not in my word list, so check the spelling: {words}.", words=", ".join(unknown))
    return ""
