"""The errors that bad input raises. Each message is one line that a player can read."""

from typing import Any


class WordsleuthError(ValueError):
    """The base of every error that Wordsleuth raises on purpose."""


class InputError(WordsleuthError):
    """A clue, an option or another piece of text cannot be understood."""


class WordListError(WordsleuthError):
    """A word list cannot be read, or lacks the words that were asked for."""


class MostlySkipped(WordListError):
    """Most entries of a word list give no word. `reading` holds the rest, and what was skipped."""

    def __init__(self, message: str, reading: Any = None) -> None:
        super().__init__(message)
        self.reading = reading


class WordListWarning(UserWarning):
    """A word list was read, but its `reading` has `skipped` or `doubtful` entries, or `notes`."""

    def __init__(self, message: str, reading: Any = None) -> None:
        super().__init__(message)
        self.reading = reading


class IllegalGuess(WordsleuthError):
    """A guess is refused: it is repeated, malformed or unlisted. It costs nothing."""


class Contradiction(WordsleuthError):
    """No word fits the clues."""


class RecordError(WordsleuthError):
    """A saved game is damaged, or comes from a later release."""


class StoreError(WordsleuthError):
    """The database cannot be used just now, is damaged, or comes from a later release."""


class NotFound(WordsleuthError):
    """There is no such game or puzzle, or it is someone else's."""


class OutOfTurn(WordsleuthError):
    """A move was meant for another turn than the one that the game has reached."""


class GameError(WordsleuthError):
    """An installed game's own code cannot be loaded, raised an error or gave a malformed answer."""


class GameUnavailable(RecordError):
    """A stored game is sound, but its game is not installed or does not work just now."""
