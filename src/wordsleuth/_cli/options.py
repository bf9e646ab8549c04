"""The arguments and options that several commands share."""

import sys
from collections.abc import Iterable
from typing import Annotated

from typer import Argument, Option

from wordsleuth._errors import InputError
from wordsleuth._players.roster import HOSTS
from wordsleuth._rules.base import Rules
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import Setting, say
from wordsleuth._words.alphabet import Alphabet


def one_of(names: Iterable[str]) -> str:
    """Return the help of an option that takes one of some names."""
    return " or ".join(", ".join(names).rsplit(", ", 1)) + "."


GAME = Argument(
    metavar="GAME", help="hangman, jotto, wordle, or one that you installed.", show_default=False
)
GameName = Annotated[str, GAME]
HostName = Annotated[str, Option(metavar="NAME", help=one_of(HOSTS))]
GuesserName = Annotated[
    str, Option(metavar="NAME", help="first, random, minimax, expected, entropy or best.")
]
Length = Annotated[int | None, Option(metavar="N", help="The number of letters in the word.")]
Lives = Annotated[
    int | None, Option(metavar="N", help="The miss that loses Hangman: 6 by default.")
]
Guesses = Annotated[
    int | None, Option(metavar="N", help="The most guesses: by default 15 in Jotto, 6 in Wordle.")
]
Hard = Annotated[bool, Option("--hard", help="Wordle: greens stay, and yellows must be reused.")]
Strict = Annotated[bool, Option("--strict", help="Wordle: every guess must fit all the clues.")]
Seed = Annotated[int | None, Option(metavar="N", help="Makes random choices repeatable.")]
Secret = Annotated[str | None, Option(metavar="WORD", help="Play with this secret.")]
Think = Annotated[
    float, Option(min=0, metavar="SECONDS", help="The diabolical host's time for each answer.")
]
Jobs = Annotated[
    int | None,
    Option(min=1, max=256, metavar="N", help="How many programs at once: by default one a core."),
]
Json = Annotated[bool, Option("--json", help="Write JSON alone.")]
Language = Annotated[str, Option(metavar="CODE", help="The words' language, such as es or de.")]
Column = Annotated[
    str | None, Option(metavar="NAME|NUMBER", help="The column or sheet with the words, or all.")
]
Encoding = Annotated[
    str | None, Option(metavar="NAME", help="The files' encoding, such as cp1252.")
]
SkipNames = Annotated[
    bool, Option("--skip-names", help="Leave out a file's names and possessives.")
]
Accents = Annotated[bool, Option("--accents", help="Accented letters differ from plain ones.")]


def limit_of(game: str, lives: int | None, guesses: int | None) -> int | None:
    """Return whichever of `--lives` and `--guesses` the game counts; refuse the other."""
    rules = make_rules(game)
    given = {"lives": lives, "guesses": guesses}
    limit = given.pop(rules.unit.setting)
    for name, value in given.items():
        if value is not None:
            flags = {"right": Setting(rules.unit.setting), "wrong": Setting(name)}
            raise InputError(say("{game} takes {right}, not {wrong}.", game=rules.title, **flags))
    return limit


def rules_of(
    game: str, alphabet: Alphabet, lives: int | None, guesses: int | None, hard: bool, strict: bool
) -> Rules:
    """Return the rules that the options name."""
    return make_rules(game, alphabet, limit_of(game, lives, guesses), hard, strict)


def notice(message: str) -> None:
    """Tell the user something beside the command's output."""
    print(message, file=sys.stderr, flush=True)
