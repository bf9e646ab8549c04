"""The arguments and options that several commands share."""

import functools
import inspect
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from wordsleuth._errors import InputError, WordListError
from wordsleuth._players.hosts import HOSTS
from wordsleuth._rules import GAMES, make_rules
from wordsleuth._rules.base import Rules
from wordsleuth._text import listing, printable
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import alphabet_of
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import VOCABULARIES, WordSource, choose_words

if TYPE_CHECKING:
    from wordsleuth._words.readers import Reading

Command = Callable[..., None]


def _one_of(names: Any) -> str:
    return listing(list(names), "or") + "."


GameName = Annotated[str, Argument(metavar="GAME", help=_one_of(GAMES), show_default=False)]
HostName = Annotated[str, Option(metavar="NAME", help=_one_of(HOSTS))]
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
Seed = Annotated[int | None, Option(metavar="N", help="Makes random choices repeatable.")]
Secret = Annotated[str | None, Option(metavar="WORD", help="Play with this secret.")]
Think = Annotated[
    float, Option(min=0, metavar="SECONDS", help="The diabolical host's time for each answer.")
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
    limit = given.pop(rules.limit_name[1])
    for name, value in given.items():
        if value is not None:
            raise InputError(f"{rules.title} takes --{rules.limit_name[1]}, not --{name}.")
    return limit


def rules_of(
    game: str, alphabet: Alphabet, lives: int | None, guesses: int | None, hard: bool
) -> Rules:
    """Return the rules that the options name."""
    return make_rules(game, alphabet, limit_of(game, lives, guesses), hard)


def notice(message: str) -> None:
    """Tell the user something beside the command's output."""
    print(message, file=sys.stderr, flush=True)


@dataclass(frozen=True)
class WordOptions:
    """The options that choose the words."""

    words: Annotated[
        Path | None, Option(metavar="FILE", help="Your own list of secrets.", readable=False)
    ] = None
    allowed: Annotated[
        Path | None, Option(metavar="FILE", help="More words to accept as guesses.", readable=False)
    ] = None
    vocabulary: Annotated[str | None, Option(metavar="NAME", help=_one_of(VOCABULARIES))] = None
    theme: Annotated[
        str | None, Option(metavar="NAME", help="Built-in secrets on a theme, such as animals.")
    ] = None
    language: Language = "en"
    column: Column = None
    encoding: Encoding = None
    skip_names: SkipNames = False
    accents: Accents = False
    any_word: Annotated[
        bool, Option("--any-word", help="Accept any string of letters as a guess.")
    ] = False

    @property
    def alphabet(self) -> Alphabet:
        """The chosen language's alphabet."""
        return alphabet_of(self.language, accents=self.accents)

    def reading(self, path: Path) -> "Reading":
        """Return what is understood of a file."""
        from wordsleuth._words.readers import read_file

        return read_file(
            path,
            self.alphabet,
            column=self.column,
            encoding=self.encoding,
            skip_names=self.skip_names,
        )

    def read(self, path: Path) -> Lexicon:
        """Return the words of a file, and tell the user if any entry was skipped."""
        reading = self.reading(path)
        if reading.warning:
            notice(f"{reading.warning} For details: wordsleuth words {self._naming(path)}")
        return reading.lexicon

    def _naming(self, path: Path) -> str:
        """Return the arguments that read a file as these options do."""
        language = self.language if self.language != "en" else None
        valued = {"--language": language, "--column": self.column, "--encoding": self.encoding}
        flags = {"--skip-names": self.skip_names, "--accents": self.accents}
        parts = [str(path), *(part for pair in valued.items() if pair[1] for part in pair)]
        parts += [flag for flag, is_set in flags.items() if is_set]
        return printable(" ".join(f'"{part}"' if " " in str(part) else str(part) for part in parts))

    def _allowed(self, path: Path) -> Lexicon:
        try:
            return self.read(path)
        except WordListError:
            if not (self.words and self.column):
                raise
            return replace(self, column=None).read(path)  # the column was meant for --words

    def source(self, *, playing: bool = False, needs_secrets: bool = True) -> WordSource:
        """Return the chosen words: see `choose_words`."""
        source = choose_words(
            self.read(self.words) if self.words else None,
            self.alphabet,
            vocabulary=self.vocabulary,
            theme=self.theme,
            allowed=self._allowed(self.allowed) if self.allowed else None,
            playing=playing,
            needs_secrets=needs_secrets,
            any_word=self.any_word,
        )
        if source.notice:
            notice(source.notice)
        return source


def takes_words(*, but: Collection[str] = ()) -> Callable[[Command], Command]:
    """Give a command the fields of `WordOptions` as options, in place of its `options`."""
    shared = {n: p for n, p in inspect.signature(WordOptions).parameters.items() if n not in but}

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def with_options(**given: Any) -> None:
            options = WordOptions(**{name: given.pop(name) for name in shared})
            command(options=options, **given)

        own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
        parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *shared.values())]
        vars(with_options)["__signature__"] = inspect.Signature(parameters)
        with_options.__annotations__ = {p.name: p.annotation for p in parameters}
        return with_options

    return decorate
