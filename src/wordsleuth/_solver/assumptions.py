"""What the solver takes for granted of a game, which an outside game may have changed."""

from functools import cache

from wordsleuth._rules.base import Rules

_LEGALITY = ("options", "read_guess")


@cache
def _owner(game: type, member: str) -> type:
    return next(base for base in game.__mro__ if member in vars(base))


def is_built_in(rules: Rules, member: str) -> bool:
    """Return whether a game inherits a member from one of ours, so that its ways are known."""
    return _owner(type(rules), member).__module__.startswith("wordsleuth.")


def has_usual_options(rules: Rules) -> bool:
    """Return whether any untried guess is legal, but for the demands of our own hard mode."""
    if rules.hard:
        known = ("clue", "shows_shared_letters", *_LEGALITY)
        return rules.shows_shared_letters and all(is_built_in(rules, name) for name in known)
    # A class that declares a hard mode has these methods for the sake of that mode.
    return all(
        is_built_in(rules, name) or vars(_owner(type(rules), name)).get("has_hard_mode")
        for name in _LEGALITY
    )
