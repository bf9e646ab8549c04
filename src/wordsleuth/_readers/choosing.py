"""From a player's choices to her words, with the system's dictionary where one is needed."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from wordsleuth._errors import InputError, WordListError
from wordsleuth._readers import system
from wordsleuth._text import Message, Plural, Setting, printable, say, sentences
from wordsleuth._words import english, shipped
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import (
    BUILT_IN,
    ENGLISH,
    alphabet_around,
    alphabet_of,
    language_behind,
    language_of,
)
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import WordSource, built_in, in_language, own_list, widened

_SETTINGS = {name: Setting(name) for name in ("words", "vocabulary", "theme")}
_ONLY_LISTED = Message("Only listed words count as guesses: {setting} accepts any letters.")
_NO_WORDS = Message("No words or dictionary are installed for {language}: use {words}.")
_NO_SECRETS = Message("Secrets in {language} must come from {words}.")
_UNFILTERED = Message("The system's dictionary is unfiltered; to play it, use {path} {setting}.")
_NO_SUCH_LENGTH = Plural(
    "No word in the dictionary for {language} has {n} letter.",
    "No word in the dictionary for {language} has {n} letters.",
)
_BUILT_IN = Message("{vocabulary} and {theme} choose built-in English words: leave out {other}.")


def with_dictionary(words: Lexicon) -> WordSource:
    """Return `words` as the secrets, and their language's dictionary as further guesses."""
    source, code = own_list(words), words.alphabet.language
    if code == "en":
        return replace(source, dictionary=english.dictionary)
    files = system.dictionary_files(code)
    if code in BUILT_IN:
        return replace(source, dictionary=partial(_both_dictionaries, files, words.alphabet))
    if files:
        return replace(source, dictionary=partial(system.dictionary, files, words.alphabet))
    lack = say("No dictionary is installed for this alphabet.")
    if language := language_behind(words.alphabet):
        lack = say("No dictionary is installed for {language}.", language=language.name)
    return replace(source, notice=sentences(lack, say(_ONLY_LISTED, setting=Setting("any-word"))))


@lru_cache(maxsize=32)
def _both_dictionaries(files: tuple[Path, ...], alphabet: Alphabet, length: int) -> Lexicon:
    """Return the built-in dictionary, with any further words of the system's."""
    known = shipped.dictionary(alphabet, length)
    return widened(known, system.dictionary(files, alphabet, length)) if files else known


def words_around(secret: str, source: WordSource) -> WordSource:
    """Return `source` or, for a chosen secret in another script, the words of that script."""
    alphabet = alphabet_around(secret, source.alphabet)
    if alphabet.language == source.alphabet.language:
        return source
    own = with_dictionary(Lexicon((), alphabet))
    return replace(own, any_word=own.notice is not None, notice=None)


def _system_words(alphabet: Alphabet, *, playing: bool, needs_secrets: bool) -> WordSource:
    """Return the system's dictionary as the likely words. It is unfiltered, so gives no secret."""
    files, name = system.dictionary_files(alphabet.language), language_of(alphabet.language).name
    lacking = _NO_SECRETS if files else _NO_WORDS
    lack = say(lacking, language=name, **_SETTINGS)
    if needs_secrets and files:  # the forms ask for a list first, so only a command comes here
        path = Setting("words", f'"{printable(str(files[0]))}"')
        lack = sentences(lack, say(_UNFILTERED, path=path, setting=Setting("skip-names")))
    if needs_secrets or not (files or playing):
        raise WordListError(lack)
    source = with_dictionary(Lexicon((), alphabet))

    def refuse() -> Lexicon:
        raise WordListError(lack)

    def likely(length: int) -> Lexicon:
        if not (words := source.dictionary(length)) and not playing:
            raise WordListError(_NO_SUCH_LENGTH(length, language=name))
        return words

    return replace(source, all_secrets=refuse, secrets=likely, recognisable=likely, corpus=None)


def choose_words(
    own: Lexicon | None = None,
    language: str | Alphabet = "en",
    *,
    vocabulary: str | None = None,
    theme: str | None = None,
    allowed: Lexicon | None = None,
    playing: bool = False,
    needs_secrets: bool = True,
    any_word: bool = False,
) -> WordSource:
    """Return the words that a player's choices come to, or raise an error that says what is amiss.

    `playing` adds the language's dictionary to an `own` list, as guesses. Where the secret is a
    person's (`needs_secrets=False`), the system's dictionary can stand in for a list.
    """
    alphabet = alphabet_of(language)
    if (vocabulary or theme) and (own is not None or alphabet.language != "en"):
        other = Setting("language" if own is None else "words")
        raise InputError(say(_BUILT_IN, other=other, **_SETTINGS))
    if own is not None:
        source = with_dictionary(own) if playing else own_list(own)
    elif alphabet.language == "en":
        source = built_in(vocabulary or "common", theme)
        source = source if alphabet == ENGLISH else replace(source, alphabet=alphabet)
    elif alphabet.language in BUILT_IN:
        source = in_language(alphabet)
    else:
        source = _system_words(alphabet, playing=playing, needs_secrets=needs_secrets)
    source = source if allowed is None else source.allowing(allowed)
    return replace(source, any_word=True, notice=None) if any_word else source
