"""From a player's choices to her words, with the system's dictionary where one is needed."""

from dataclasses import replace
from functools import partial

from wordsleuth._errors import InputError, WordListError
from wordsleuth._readers import system
from wordsleuth._text import Setting, printable, say, say_n
from wordsleuth._words import english
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import ENGLISH, LANGUAGES, alphabet_around, alphabet_of
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import WordSource, built_in, own_list

_BUILT_IN = {"vocabulary": Setting("vocabulary"), "theme": Setting("theme")}


def with_dictionary(words: Lexicon) -> WordSource:
    """Return `words` as the secrets, and their language's dictionary as further guesses."""
    source, code = own_list(words), words.alphabet.language
    if code == "en":
        return replace(source, dictionary=english.dictionary)
    if files := system.dictionary_files(code):
        return replace(source, dictionary=partial(system.dictionary, files, words.alphabet))
    notice = say(
        "No dictionary is installed for {language}, so only listed words count as guesses: "
        "{any_word} accepts any letters.",
        language=_name(words.alphabet),
        any_word=Setting("any-word"),
    )
    return replace(source, notice=notice)


def words_around(secret: str, source: WordSource) -> WordSource:
    """Return `source` or, for a chosen secret in another script, the words of that script."""
    alphabet = alphabet_around(secret, source.alphabet)
    if alphabet.language == source.alphabet.language:
        return source
    own = with_dictionary(Lexicon((), alphabet))
    return replace(own, any_word=own.notice is not None, notice=None)


def _name(alphabet: Alphabet) -> str:
    language = LANGUAGES.get(alphabet.language)
    return language.name if language else say("this alphabet")


def _system_words(alphabet: Alphabet, *, playing: bool, needs_secrets: bool) -> WordSource:
    """Return the system's dictionary as the likely words. It is unfiltered, so gives no secret."""
    files = system.dictionary_files(alphabet.language)
    about = {"language": _name(alphabet), "words": Setting("words", "FILE")}

    def refuse() -> Lexicon:
        if not files:
            lack = say("No words or dictionary are installed for {language}: use {words}.", **about)
            raise WordListError(lack)
        raise WordListError(
            say(
                "Secrets in {language} must come from {words}. The system's dictionary is "
                "unfiltered; to play it all the same, use {path} {skip_names}.",
                path=Setting("words", f'"{printable(str(files[0]))}"'),
                skip_names=Setting("skip-names"),
                **about,
            )
        )

    if needs_secrets or not (files or playing):
        refuse()
    source = replace(with_dictionary(Lexicon((), alphabet)), all_secrets=refuse)

    def likely(length: int) -> Lexicon:
        if not (words := source.dictionary(length)) and not playing:
            raise WordListError(
                say_n(
                    "No word in the dictionary for {language} has {n} letter.",
                    "No word in the dictionary for {language} has {n} letters.",
                    length,
                    language=about["language"],
                )
            )
        return words

    return replace(source, secrets=likely, recognisable=likely, corpus=None)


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
    if own is not None:
        if vocabulary or theme:
            raise InputError(
                say(
                    "{vocabulary} and {theme} choose built-in words: leave out {words}.",
                    words=Setting("words"),
                    **_BUILT_IN,
                )
            )
        source = with_dictionary(own) if playing else own_list(own)
    elif alphabet.language == "en":
        source = built_in(vocabulary or "common", theme)
        source = source if alphabet == ENGLISH else replace(source, alphabet=alphabet)
    elif vocabulary or theme:
        raise InputError(
            say(
                "{vocabulary} and {theme} choose English words: leave out {language}.",
                language=Setting("language"),
                **_BUILT_IN,
            )
        )
    else:
        source = _system_words(alphabet, playing=playing, needs_secrets=needs_secrets)
    source = source if allowed is None else source.allowing(allowed)
    return replace(source, any_word=True, notice=None) if any_word else source
