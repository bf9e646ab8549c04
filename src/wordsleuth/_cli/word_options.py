"""The options that choose the words, and how a command takes them."""

import functools
import inspect
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from wordsleuth._cli.options import Accents, Column, Encoding, Language, SkipNames, notice, one_of
from wordsleuth._errors import InputError, MostlySkipped, WordListError
from wordsleuth._readers.choosing import choose_words
from wordsleuth._text import Setting, printable, say, sentences
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.english import VOCABULARIES
from wordsleuth._words.languages import alphabet_of
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import WordSource

if TYPE_CHECKING:
    from wordsleuth._readers.reading import Reading

Command = Callable[..., None]


@dataclass(frozen=True)
class WordOptions:
    """The options that choose the words."""

    words: Annotated[
        Path | None, Option(metavar="FILE", help="Your own list of secrets.", readable=False)
    ] = None
    allowed: Annotated[
        Path | None, Option(metavar="FILE", help="More words to accept as guesses.", readable=False)
    ] = None
    vocabulary: Annotated[str | None, Option(metavar="NAME", help=one_of(VOCABULARIES))] = None
    theme: Annotated[
        str | None, Option(metavar="NAME", help="Built-in secrets on a theme, such as animals.")
    ] = None
    language: Language = "en"
    column: Column = None
    encoding: Encoding = None
    skip_names: SkipNames = False
    skip_unreadable: Annotated[
        bool, Option("--skip-unreadable", help="Use a list even if most of it is skipped.")
    ] = False
    accents: Accents = False
    any_word: Annotated[
        bool, Option("--any-word", help="Accept any string of letters as a guess.")
    ] = False
    weighted: Annotated[
        bool, Option("--weighted", help="The counts in your list say how likely its words are.")
    ] = False

    @property
    def alphabet(self) -> Alphabet:
        """The chosen language's alphabet."""
        return alphabet_of(self.language, accents=self.accents)

    def reading(self, path: Path, *, weighted: bool = False) -> "Reading":
        """Return what is understood of a file."""
        from wordsleuth._readers.files import read_file

        try:
            return read_file(
                path, self.alphabet, self.column, self.encoding, self.skip_names, weighted
            )
        except MostlySkipped as refusal:
            if not self.skip_unreadable:
                anyway = say("To play the rest, use {setting}.", setting=Setting("skip-unreadable"))
                raise WordListError(sentences(refusal, anyway)) from None
            rest: Reading = refusal.reading
            return rest

    def read(self, path: Path, *, weighted: bool = False) -> Lexicon:
        """Return the words of a file, and tell the user of anything skipped or doubtful."""
        reading = self.reading(path, weighted=weighted)
        if reading.warning:
            command = f"wordsleuth words {self._naming(path)}"
            notice(sentences(reading.warning, say("For details: {command}", command=command)))
        return reading.lexicon

    def _naming(self, path: Path) -> str:
        """Return the arguments that read a file as these options do."""
        language = self.language if self.language != "en" else None
        valued = {"--language": language, "--column": self.column, "--encoding": self.encoding}
        flags = {"--skip-names": self.skip_names, "--accents": self.accents}
        flags["--skip-unreadable"] = self.skip_unreadable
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
        if self.weighted and not self.words:
            raise InputError(say("--weighted reads the counts of your own list: add --words FILE."))
        source = choose_words(
            self.read(self.words, weighted=self.weighted) if self.words else None,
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


def takes_words(*, but: Collection[str] = (), weighs: bool = False) -> Callable[[Command], Command]:
    """Give a command the fields of `WordOptions` as options, in place of its `options`.

    It takes `--weighted` only if it `weighs` words.
    """
    but = but if weighs else [*but, "weighted"]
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
