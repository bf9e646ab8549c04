"""`wordsleuth words`."""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from wordsleuth._cli.options import Json
from wordsleuth._cli.word_options import WordOptions, takes_words
from wordsleuth._errors import InputError
from wordsleuth._readers import system
from wordsleuth._readers.reading import Reading
from wordsleuth._text import Message, number, printable, say, say_n
from wordsleuth._words import english
from wordsleuth._words.english import VOCABULARIES
from wordsleuth._words.languages import BUILT_IN, LANGUAGES, language_behind, language_of
from wordsleuth._words.lexicon import own_hints
from wordsleuth._words.sources import built_in, in_language

_WIDEST_COLUMN = 24


@takes_words(but=["allowed", "any_word"])
def words(
    options: WordOptions,
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="Text, CSV, Excel and more.", readable=False)
    ] = None,
    as_json: Json = False,
) -> None:
    """Show how a word list is read or, without one, which lists and languages there are.

    Example: wordsleuth words spelling.csv --language es
    """
    path = file or options.words
    is_built_in = bool(options.vocabulary or options.theme)
    if (file and options.words) or (path and is_built_in):
        raise InputError(say("Give just one list: a FILE, a --vocabulary or a --theme."))
    if path:
        reading = options.reading(path)
    elif is_built_in or language_of(options.language).alphabet.language in BUILT_IN[1:]:
        reading = Reading(options.source().all_secrets(), Message("built in"))
    else:
        lists = _lists()
        print(json.dumps(lists) if as_json else "\n".join(_describe_lists(lists)))
        return
    print(json.dumps(_fields(reading)) if as_json else "\n".join(_describe(reading)))


def _fields(reading: Reading) -> dict[str, Any]:
    lexicon = reading.lexicon
    hints = own_hints(lexicon)
    return {
        "format": f"{reading.format} in gzip" if reading.is_gzipped else reading.format,
        "encoding": reading.encoding,
        "column": reading.column and reading.column.strip('"'),
        "language": lexicon.alphabet.language,
        "letters": lexicon.alphabet.letters,
        "words": [{"word": lexicon.spelling(word), "hint": hints.get(word)} for word in lexicon],
        "skipped": [entry._asdict() for entry in reading.skipped],
        "doubtful": [entry._asdict() for entry in reading.doubtful],
        "notes": list(reading.notes),
    }


def _describe(reading: Reading) -> Iterator[str]:
    """Yield the words, the skipped and doubtful entries, and last what must not scroll away."""
    lexicon = reading.lexicon
    hints, alphabet = own_hints(lexicon), lexicon.alphabet
    width = min(max(map(len, hints), default=0), _WIDEST_COLUMN)
    for word in lexicon:
        yield f"{lexicon.spelling(word):{width}}  {hints.get(word, '')}".rstrip()
    yield ""
    yield from (entry.report for entry in reading.skipped)
    yield from (entry.report for entry in reading.doubtful)
    yield from reading.notes
    if (language := language_behind(alphabet)) is None:
        yield say("It plays with its own letters: {letters}", letters=" ".join(alphabet.letters))
    elif more := " ".join(alphabet.letters.removeprefix(language.alphabet.letters)):
        yield say("Letters that {language} lacks: {letters}", language=language.name, letters=more)
    yield reading.summary


def _lists() -> dict[str, Any]:
    return {
        "vocabularies": {name: len(built_in(name).all_secrets()) for name in VOCABULARIES},
        "themes": {name: len(built_in(theme=name).all_secrets()) for name in english.themes()},
        "accepted": sum(len(english.dictionary(length)) for length in english.lengths()),
        "languages": {
            code: {
                "name": str(language.english_name),
                "secrets": len(in_language(language.alphabet).all_secrets())
                if code in BUILT_IN
                else 0,
                "dictionaries": list(map(str, system.dictionary_files(code))),
            }
            for code, language in LANGUAGES.items()
        },
    }


def _describe_lists(lists: dict[str, Any]) -> Iterator[str]:
    for option, sizes in (("--vocabulary", lists["vocabularies"]), ("--theme", lists["themes"])):
        yield say("English secrets for {option}:", option=option)
        names = ", ".join(f"{name}_({number(size)})" for name, size in sizes.items())
        lines = textwrap.wrap(names, 76)  # it breaks at no underscore
        yield from (f"  {line.replace('_', ' ')}" for line in lines)
    yield "\n" + say("Words for --language:")
    for code, language in LANGUAGES.items():
        files = printable(", ".join(lists["languages"][code]["dictionaries"]))
        secrets = lists["languages"][code]["secrets"]
        own = secrets and say_n("built in, {n} secret", "built in, {n} secrets", secrets)
        where = ", ".join(filter(None, [own, files])) or say("no dictionary installed")
        yield f"  {code}  {language.name:11} {where}"
    yield "\n" + say("Where none are built in, secrets come from --words FILE.")
    yield say("To see how a file is read: wordsleuth words FILE")
