"""Where stored pickles look for the arena's results."""

from importlib import import_module


def __getattr__(name: str) -> object:
    return getattr(import_module("wordsleuth._arena.play"), name)
