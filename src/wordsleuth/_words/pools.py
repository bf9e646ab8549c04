"""The words that one game is played with."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial

from wordsleuth._errors import InputError, WordListError
from wordsleuth._text import quote
from wordsleuth._words import english, shipped
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import ALPHABETS, ENGLISH, built_in_language
from wordsleuth._words.lexicon import LONGEST_WORD, Lexicon, missing_length


@dataclass(frozen=True)
class Pools:
    """The words that a secret is likely to be, and the further ones that may be guessed."""

    likely: Lexicon
    dictionary: Lexicon = field(default_factory=Lexicon)
    any_word: bool = False
    """Whether any string of letters is accepted, as it must be in a language with no dictionary."""
    corpus: Callable[[], Lexicon] | None = field(default=None, compare=False)
    """Gives words of every length to learn spelling from: the same lexicon each time."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "likely", as_lexicon(self.likely))
        object.__setattr__(self, "dictionary", as_lexicon(self.dictionary, self.likely.alphabet))

    @staticmethod
    def english(length: int, vocabulary: str = "common", theme: str | None = None) -> "Pools":
        """Return the built-in words of one length: `common`, `kids`, `rare`, or on a theme."""
        return _english(length, vocabulary, theme)

    @staticmethod
    def built_in(language: str, length: int) -> "Pools":
        """Return the usual words of one length in `en`, `es`, `fr`, `de`, `it`, `pt` or `nl`."""
        code = built_in_language(language)
        return Pools.english(length) if code == "en" else _shipped(ALPHABETS[code], length)

    def __iter__(self) -> Iterator[str]:
        return iter(self.likely)

    def accepts(self, word: str) -> bool:
        """Return whether a player may guess the folded `word`."""
        return self.any_word or word in self.likely or word in self.dictionary

    @cached_property
    def guesses(self) -> Lexicon:
        """Every word that the computer may show: the likely ones, then the rest, none blocked."""
        words = self.likely.union(self.dictionary)
        return words.where(~words.blocked)

    @cached_property
    def possible(self) -> Lexicon:
        """Every word that has a chance: the likely ones, and more if both lists have weights."""
        if self.likely.weights is not None and self.guesses.weights is not None:
            return self.guesses
        return self.likely.where(~self.likely.blocked)

    @cached_property
    def even(self) -> "Pools":
        """These pools for a secret that is known to be drawn by lot from the likely words."""
        return (
            self
            if self.likely.weights is None
            else replace(self, likely=self.likely.weighted(None))
        )

    @cached_property
    def fallback(self) -> Lexicon:
        """The words to seek among, with any weights, once no likely one fits."""
        if self.guesses.weights is not None or self.dictionary.weights is None:
            return self.guesses
        return self.dictionary.where(~self.dictionary.blocked)


Words = Pools | Lexicon | Iterable[str]
"""What will do wherever the library takes words."""


def as_lexicon(words: Words, alphabet: Alphabet = ENGLISH) -> Lexicon:
    """Return the likely secrets of pools, a lexicon as it is, and strings read in `alphabet`."""
    if isinstance(words, Lexicon):
        return words
    if isinstance(words, Pools):
        return words.likely
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise InputError(f"{quote(words)} is no list of words. Lexicon.load reads one from a file.")
    spellings = list(words)
    if strays := [word for word in spellings if not isinstance(word, str)]:
        raise WordListError(f"{quote(repr(strays[0]))} is not a word.")
    return Lexicon(spellings, alphabet)


def as_guesses(words: Words, alphabet: Alphabet = ENGLISH) -> Lexicon:
    """Return `as_lexicon`, but of pools all the words that the computer may guess."""
    return words.guesses if isinstance(words, Pools) else as_lexicon(words, alphabet)


def as_pools(words: Words, alphabet: Alphabet = ENGLISH) -> Pools:
    """Return pools as they are, and other words as the likely secrets and the only guesses."""
    return words if isinstance(words, Pools) else Pools(as_lexicon(words, alphabet))


@lru_cache(maxsize=128)
def _shipped(alphabet: Alphabet, length: int) -> Pools:
    if not (likely := shipped.secrets(alphabet, length)):
        raise WordListError(missing_length(shipped.secrets(alphabet), length))
    corpus = partial(shipped.recognisable, alphabet)
    return Pools(likely, shipped.dictionary(alphabet, length), corpus=corpus)


@lru_cache(maxsize=128)
def _english(length: int, vocabulary: str, theme: str | None) -> Pools:
    likely = 0 < length <= LONGEST_WORD and english.chosen_secrets(vocabulary, theme, length)
    if not likely:
        raise WordListError(missing_length(english.chosen_secrets(vocabulary, theme), length))
    return Pools(likely, english.dictionary(length), corpus=english.corpus)
