"""Where a game's words come from: the built-in lists, the user's own, or the system's."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial

from wordsleuth._errors import InputError, WordListError
from wordsleuth._text import count, printable, quote
from wordsleuth._words import articles, english, system
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import ENGLISH, LANGUAGES, alphabet_around, alphabet_of
from wordsleuth._words.lexicon import LONGEST_WORD, Lexicon
from wordsleuth._words.pools import Pools

ByLength = Callable[[int], Lexicon]

VOCABULARIES = ("common", "kids", "rare")
_LEVELS = {"common": range(36), "rare": range(36, 51)}
_ENGLISH_CORPUS = partial(english.recognisable, _LEVELS["rare"])


@dataclass(frozen=True)
class WordSource:
    """Words to play with, each length loaded when a game asks for it."""

    alphabet: Alphabet
    all_secrets: Callable[[], Lexicon]
    secrets: ByLength
    """What an honest host chooses from."""
    recognisable: ByLength
    """What a host that dodges, or a person thinking of a word, may end on."""
    dictionary: ByLength
    any_word: bool = False
    notice: str | None = None
    """A line for the player, such as that no dictionary is installed."""
    corpus: Callable[[], Lexicon] | None = None
    """Words of every length to learn spelling from."""
    own: Lexicon | None = None
    """The list that the secrets come from, if it is held whole."""

    @cached_property
    def without_articles(self) -> "WordSource":
        """This source for a game that takes no phrases, in which `le chat` plays as `chat`."""
        if self.own is None or (bare := articles.without_articles(self.own)) is self.own:
            return self
        return replace(
            own_list(bare),
            dictionary=self.dictionary,
            any_word=self.any_word,
            alphabet=self.alphabet,
        )

    def pools(self, length: int, *, wide: bool = False) -> Pools:
        """Return the words of one length; `wide` makes all recognisable words likely."""
        return _pools(self, length, wide)

    def require(self, length: int, *, wide: bool = False) -> Pools:
        """Return `pools`, or raise `WordListError` if no likely word has that length."""
        pools = self.pools(length, wide=wide)
        if not pools.likely:
            raise WordListError(self.all_secrets()._lacks(length))
        return pools

    def allowing(self, more: Lexicon) -> "WordSource":
        """Return this source with `more` accepted as guesses."""
        if more.alphabet.language != self.alphabet.language:
            more = more._refolded(self.alphabet)

        def dictionary(length: int) -> Lexicon:
            # The dictionary comes first, so that what it blocks stays blocked.
            known, added = self.dictionary(length), more.of_length(length)
            return known.union(added._as_obscure()) if known else added

        alphabet = self.alphabet._extended(more.alphabet.letters)
        return replace(self, alphabet=alphabet, dictionary=dictionary, notice=None)


@lru_cache(maxsize=128)
def _pools(source: WordSource, length: int, wide: bool) -> Pools:
    if not 0 < length <= LONGEST_WORD:
        return Pools(Lexicon())
    likely = source.recognisable(length) if wide else source.secrets(length)
    return Pools(likely, source.dictionary(length), source.any_word, source.corpus)


@cache
def built_in(vocabulary: str = "common", theme: str | None = None) -> WordSource:
    """Return the English words of a vocabulary (`common`, `kids`, `rare`) or of a theme."""
    if vocabulary not in VOCABULARIES:
        raise InputError(
            f"Unknown vocabulary {quote(vocabulary)}: choose {', '.join(VOCABULARIES)}."
        )
    if theme is not None and theme not in english.themes():
        raise InputError(f"Unknown theme {quote(theme)}: choose {', '.join(english.themes())}.")
    if theme or vocabulary not in _LEVELS:
        curated = english.curated(f"themes/{theme}" if theme else vocabulary)
        return replace(own_list(curated, playing=True), corpus=_ENGLISH_CORPUS)
    secrets = partial(english.secrets, _LEVELS[vocabulary])
    recognisable = partial(english.recognisable, _LEVELS[vocabulary])
    return WordSource(
        ENGLISH, secrets, secrets, recognisable, english.dictionary, corpus=_ENGLISH_CORPUS
    )


def own_list(words: Lexicon, *, playing: bool = False) -> WordSource:
    """Return `words` as the secrets. When `playing`, the language's dictionary is accepted too."""
    dictionary = language_dictionary(words.alphabet) if playing else None
    return WordSource(
        words.alphabet,
        lambda: words,
        words.of_length,
        words.of_length,
        dictionary or (lambda _: Lexicon((), words.alphabet)),
        notice=_no_dictionary(words.alphabet) if playing and not dictionary else None,
        corpus=lambda: words,
        own=words,
    )


def language_dictionary(alphabet: Alphabet) -> ByLength | None:
    """Return the dictionary for an alphabet's language, or None if there is none."""
    if alphabet.language == "en":
        return english.dictionary
    files = system.dictionary_files(alphabet.language)
    return partial(system.dictionary, files, alphabet) if files else None


def words_around(secret: str, source: WordSource) -> WordSource:
    """Return `source` or, for a chosen secret in another script, the words of that script."""
    alphabet = alphabet_around(secret, source.alphabet)
    if alphabet.language == source.alphabet.language:
        return source
    own = own_list(Lexicon((), alphabet), playing=True)
    return replace(own, any_word=own.notice is not None, notice=None)


def _no_dictionary(alphabet: Alphabet) -> str:
    language = LANGUAGES.get(alphabet.language)
    lack = (
        f"No {language.name} dictionary is installed"
        if language
        else "This alphabet has no dictionary"
    )
    return f"{lack}, so only listed words count as guesses: --any-word accepts any letters."


def _system_words(alphabet: Alphabet, *, playing: bool, needs_secrets: bool) -> WordSource:
    """Return the system's dictionary as the likely words. It is unfiltered, so gives no secret."""
    language = LANGUAGES.get(alphabet.language)
    name = language.name if language else "such"
    files = system.dictionary_files(alphabet.language)
    message = (
        f"No {name} words are built in, and no {name} dictionary is installed: give --words FILE."
    )
    if files:
        message = (
            f"{name} secrets must come from --words FILE. The system's dictionary is unfiltered; "
            f'to use it all the same, give --words "{printable(str(files[0]))}" --skip-names.'
        )

    def refuse() -> Lexicon:
        raise WordListError(message)

    if needs_secrets or not (files or playing):
        refuse()
    source = replace(own_list(Lexicon((), alphabet), playing=True), all_secrets=refuse)

    def likely(length: int) -> Lexicon:
        if not (words := source.dictionary(length)) and not playing:
            raise WordListError(f"No word in the {name} dictionary has {count(length, 'letter')}.")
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
            raise InputError("--vocabulary and --theme choose built-in words: leave out --words.")
        source = own_list(own, playing=playing)
    elif alphabet.language == "en":
        source = built_in(vocabulary or "common", theme)
        source = source if alphabet == ENGLISH else replace(source, alphabet=alphabet)
    elif vocabulary or theme:
        raise InputError("--vocabulary and --theme choose English words: leave out --language.")
    else:
        source = _system_words(alphabet, playing=playing, needs_secrets=needs_secrets)
    source = source if allowed is None else source.allowing(allowed)
    return replace(source, any_word=True, notice=None) if any_word else source
