"""Why a guess is refused, in the words that every game uses."""

from wordsleuth._errors import IllegalGuess, InputError
from wordsleuth._text import quote, say, say_n


class Clash(InputError):
    """A clue that cannot be true together with an earlier one. Either may be the wrong one."""

    def __init__(self, message: str, guess: str = "", clue: int = 0, turn: int = 0) -> None:
        """Take the new guess and clue, and the index of the earlier turn."""
        super().__init__(message)
        self.guess, self.clue, self.turn = guess, clue, turn


def ask_for_word(length: int) -> str:
    """Return the request for a guess."""
    return say_n("Type a word of {n} letter.", "Type a word of {n} letters.", length)


def wrong_length(text: str, found: int, wanted: int) -> str:
    """Return the message for a typed word that is too long or too short."""
    return say_n(
        "{text} has {n} letter, not {wanted}.",
        "{text} has {n} letters, not {wanted}.",
        found,
        text=quote(text.strip()),
        wanted=wanted,
    )


def repeated(guess: str) -> IllegalGuess:
    """Return the refusal of a guess that has been made before."""
    return IllegalGuess(say("You have already tried {guess}.", guess=guess))


def unlisted(text: str) -> IllegalGuess:
    """Return the refusal of a typed word that no list has."""
    return IllegalGuess(say("{text} is not in the word list.", text=quote(text.strip())))


def no_letter(text: str) -> str:
    """Return the message for something that is not in a game's alphabet."""
    return say("{text} is not a letter of this game.", text=quote(text))


def no_clue(text: str, clue_help: str) -> InputError:
    """Return the error for a typed clue that cannot be read."""
    return InputError(say("{text} is not a clue. {help}", text=quote(text), help=clue_help))
