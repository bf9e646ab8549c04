"""What is public stays for good, so each change to it must be made in public_api.txt too."""

import inspect
import pkgutil
from pathlib import Path

import wordsleuth
from wordsleuth._arena.play import Outcome
from wordsleuth._games.game import ShownTurn
from wordsleuth._games.review import ReviewedTurn, ShownFamily
from wordsleuth._solver.corrections import Correction
from wordsleuth._solver.exact.figures import ExactBest
from wordsleuth._solver.exact.ranking import RankedOpener
from wordsleuth._solver.hints import RankedGuess
from wordsleuth.agents import WordsleuthEnv

PROMISED = Path(__file__).with_name("public_api.txt")
# Results hold these. Their fields are public, though their names are not.
PARTS = [
    Correction,
    ExactBest,
    Outcome,
    RankedGuess,
    RankedOpener,
    ReviewedTurn,
    ShownFamily,
    ShownTurn,
]


def call(function):
    """Return how a function is called: `(first, second=, *, third=)`."""
    words = []
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        words += [name + "=" * (parameter.default is not parameter.empty)] * (name != "self")
    return f"({', '.join(words)})"


def members(kind):
    """Return the public members that a class does not just inherit from a public one."""
    own = [base for base in kind.__mro__ if base.__module__.startswith("wordsleuth")]
    public = [base for base in own[1:] if base.__name__ in wordsleuth.__all__]
    inherited = [base for base in own if any(issubclass(each, base) for each in public)]

    def names(bases):
        return {n for b in bases for n in [*vars(b), *inspect.get_annotations(b)] if n[0] != "_"}

    return sorted(names(own) - names(inherited))


def described(thing):
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return [f"{thing.__name__}: {thing.__base__.__name__}"]
    is_result = thing in PARTS or thing.__name__ in ("ArenaResult", "Hint", "Review", "Solution")
    lines = [thing.__name__ + ("" if is_result else call(thing))]
    for name in members(thing) if inspect.isclass(thing) else ():
        is_method = inspect.isroutine(member := getattr(thing, name, None)) and callable(member)
        lines.append(f"    {name}{call(member) if is_method else ''}")
    return lines


def public_api():
    things = [*(getattr(wordsleuth, name) for name in wordsleuth.__all__), *PARTS, WordsleuthEnv]
    return [line for thing in things for line in described(thing)]


def test_the_public_api_is_what_was_promised():
    assert public_api() == PROMISED.read_text("utf-8").splitlines()


def test_every_module_is_marked_private_but_the_one_for_agents():
    names = [module.name for module in pkgutil.iter_modules(wordsleuth.__path__)]
    assert [name for name in names if name[0] != "_"] == ["agents"]


def test_the_manual_names_all_that_is_public():
    manual = (Path(__file__).parents[1] / "docs" / "library.md").read_text("utf-8")
    assert [name for name in wordsleuth.__all__ if f"`{name}" not in manual] == []
