"""The words that one game is played with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from wordsleuth._words.lexicon import Lexicon


@dataclass(frozen=True)
class Pools:
    """The words that a secret is likely to be, and the further ones that may be guessed."""

    likely: Lexicon
    dictionary: Lexicon = field(default_factory=Lexicon)
    any_word: bool = False
    """Whether any string of letters is accepted, as it must be in a language with no dictionary."""
    corpus: Callable[[], Lexicon] | None = field(default=None, compare=False)
    """Gives words of every length to learn spelling from: the same lexicon each time."""

    @staticmethod
    def _of(words: "Pools | Lexicon") -> "Pools":
        """Return pools as they are, and a lexicon as the likely secrets and the only guesses."""
        return words if isinstance(words, Pools) else Pools(words)

    @staticmethod
    def english(length: int, vocabulary: str = "common", theme: str | None = None) -> "Pools":
        """Return the built-in words of one length: `common`, `kids`, `rare`, or on a theme."""
        from wordsleuth._words.sources import built_in

        return built_in(vocabulary, theme).require(length)

    def accepts(self, word: str) -> bool:
        """Return whether a player may guess the folded `word`."""
        return self.any_word or word in self.likely or word in self.dictionary

    @cached_property
    def guesses(self) -> Lexicon:
        """Every word that the computer may show: the likely ones, then the rest, none blocked."""
        words = self.likely.union(self.dictionary)
        return words.where(~words.blocked)
