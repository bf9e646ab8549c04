"""Where a game's words come from: the built-in lists, or the user's own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial

from wordsleuth._errors import WordListError
from wordsleuth._words import articles, english, shipped
from wordsleuth._words.alphabet import Alphabet, extended
from wordsleuth._words.languages import ENGLISH
from wordsleuth._words.lexicon import LONGEST_WORD, Lexicon, as_obscure, missing_length, refolded
from wordsleuth._words.pools import Pools

ByLength = Callable[[int], Lexicon]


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
    commonest_first: Callable[[Lexicon], Lexicon] | None = None
    """Orders a dodging host's words, so that it ends on the most familiar of those left."""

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

    @cached_property
    def even(self) -> "WordSource":
        """This source for secrets that are known to be drawn by lot from its own."""
        return replace(self, secrets=lambda length: self.pools(length).even.likely)

    def pools(self, length: int, *, wide: bool = False) -> Pools:
        """Return the words of one length; `wide` makes all recognisable words likely."""
        return _pools(self, length, wide)

    def require(self, length: int, *, wide: bool = False, among: range | None = None) -> Pools:
        """Return `pools`, or raise an error that names the other lengths, `among` a game's."""
        pools = self.pools(length, wide=wide)
        if not pools.likely:
            raise WordListError(missing_length(self.all_secrets(), length, among))
        return pools

    def thought_of(self, length: int) -> Pools:
        """Return the wide pools for a word that a person chose, who may also pick a rarer one."""
        return _thought_of(self, length)

    def allowing(self, more: Lexicon) -> "WordSource":
        """Return this source with `more` accepted as guesses."""
        if more.alphabet.language != self.alphabet.language:
            more = refolded(more, self.alphabet)

        def dictionary(length: int) -> Lexicon:
            return widened(self.dictionary(length), more.of_length(length))

        alphabet = extended(self.alphabet, more.alphabet.letters)
        return replace(self, alphabet=alphabet, dictionary=dictionary, notice=None)


def widened(known: Lexicon, added: Lexicon) -> Lexicon:
    """Return a dictionary with more words, as its least likely. What it blocks stays blocked."""
    if known.weights is not None and known:
        added = added.weighted([known.weights.min()] * len(added))
    return known.union(as_obscure(added)) if known else added


@lru_cache(maxsize=128)
def _pools(source: WordSource, length: int, wide: bool) -> Pools:
    if not 0 < length <= LONGEST_WORD:
        return Pools(Lexicon())
    likely = source.recognisable(length) if wide else source.secrets(length)
    return Pools(likely, source.dictionary(length), source.any_word, source.corpus)


@lru_cache(maxsize=128)
def _thought_of(source: WordSource, length: int) -> Pools:
    wide, known = source.pools(length, wide=True), source.pools(length).possible
    if wide.likely.weights is not None or known.weights is None:
        return wide
    weights = known.weights[[known.index(word) for word in wide.likely]]
    return replace(wide, likely=wide.likely.weighted(weights))


@cache
def built_in(vocabulary: str = "common", theme: str | None = None) -> WordSource:
    """Return the English words of a vocabulary (`common`, `kids`, `rare`) or of a theme."""
    english.check_choice(vocabulary, theme)
    if theme or vocabulary not in english.LEVELS:
        curated = own_list(english.chosen_secrets(vocabulary, theme))
        return replace(curated, dictionary=english.dictionary, corpus=english.corpus)
    secrets = partial(english.secrets, english.LEVELS[vocabulary])
    recognisable = partial(english.recognisable, english.LEVELS[vocabulary])
    return WordSource(
        ENGLISH,
        secrets,
        secrets,
        recognisable,
        english.dictionary,
        corpus=english.corpus,
        commonest_first=english.commonest_first,
    )


@lru_cache(maxsize=32)
def in_language(alphabet: Alphabet) -> WordSource:
    """Return the usual words of one of the `BUILT_IN` languages, in that alphabet."""
    if alphabet.language == "en":
        return built_in() if alphabet == ENGLISH else replace(built_in(), alphabet=alphabet)
    secrets = partial(shipped.secrets, alphabet)
    recognisable = partial(shipped.recognisable, alphabet)
    return WordSource(
        alphabet,
        secrets,
        secrets,
        recognisable,
        partial(shipped.dictionary, alphabet),
        corpus=recognisable,
        commonest_first=partial(shipped.commonest_first, alphabet),
    )


def own_list(words: Lexicon) -> WordSource:
    """Return `words` as the secrets, and as the only guesses."""
    return WordSource(
        words.alphabet,
        lambda: words,
        words.of_length,
        words.of_length,
        lambda _: Lexicon((), words.alphabet),
        corpus=lambda: words,
        own=words,
    )
