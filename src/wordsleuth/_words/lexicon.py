"""An ordered list of words, held as arrays."""

import math
import operator
import os
import pkgutil
import random
import warnings
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsleuth._errors import WordListError, WordListWarning
from wordsleuth._text import quote, say, say_n
from wordsleuth._words.alphabet import SEPARATORS, Alphabet, alphabet_for_text, extended, is_letter
from wordsleuth._words.languages import ENGLISH, alphabet_of

BLANK = "_"
LONGEST_WORD = 64
_OBSCURE = 80
_IS_SEPARATOR = np.bincount([0, *map(ord, SEPARATORS)], minlength=ord(max(SEPARATORS)) + 2) > 0
Codes = NDArray[np.unsignedinteger[Any]]
"""Code points: a byte each where that is enough."""
Weights = NDArray[np.float64]


def shape_of(word: str) -> str:
    """Return a word with its letters hidden: `ice cream` gives `___ _____`."""
    return "".join(c if c in SEPARATORS else BLANK for c in word)


def dots_as_blanks(board: str) -> str:
    """Return a typed board with `_` for each dot, unless it is a phrase that has both."""
    return board if BLANK in board and " " in board else board.replace(".", BLANK)


def are_separators(codes: Codes) -> NDArray[np.bool_]:
    """Return for each code point whether it is no letter."""
    if codes.dtype == np.uint8:  # ASCII, whose folded letters all come after its signs
        return codes < ord(BLANK)
    return _IS_SEPARATOR.take(codes, mode="clip")


def code_points(words: list[str]) -> NDArray[np.uint32]:
    """Return a row of code points for each of some equally long words."""
    flat = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
    return flat.reshape(len(words), len(words[0]) if words else 0)


def _is_word(folded: str) -> bool:
    letters = set(folded) - set(SEPARATORS)
    return bool(letters) and all(map(is_letter, letters))


class Lexicon:
    """Distinct words in a fixed order, each with a spelling, familiarity, blocked flag and hint.

    Iterating gives the folded words. A lexicon never changes; its methods return new ones.
    """

    alphabet: Alphabet
    familiarity: NDArray[np.uint8]
    """For each word, 0 (from the user's own list) to 80 (obscure)."""
    blocked: NDArray[np.bool_]
    """For each word, whether the computer must never show it."""
    weights: Weights | None = None
    """For each word, how likely it is to be the secret, in proportion. None if all are alike."""
    _words: NDArray[np.object_]
    _spellings: Mapping[str, str]
    _hints: Mapping[str, str]

    def __init__(
        self,
        words: Iterable[str] = (),
        alphabet: Alphabet | str = ENGLISH,
        hints: Mapping[str, str] | None = None,
    ) -> None:
        """Take words as spelled, an alphabet or a language code, and hints by spelling.

        Repeats are dropped. The alphabet grows by any other letters that the words hold, and words
        in another script get an alphabet of their own letters.
        """
        spellings = [" ".join(word.split()) for word in words]
        alphabet = alphabet_for_text(alphabet_of(alphabet), "".join(spellings))
        folded = [alphabet.fold(word) for word in spellings]
        characters = set("".join(folded)) - set(SEPARATORS)
        if not all(map(is_letter, characters)) or not all(w.strip(SEPARATORS) for w in folded):
            bad = next(s for s, w in zip(spellings, folded, strict=True) if not _is_word(w))
            raise WordListError(say("{text} is not a word.", text=quote(bad)))
        first_spelling = dict(zip(reversed(folded), reversed(spellings), strict=True))
        self._set(
            extended(alphabet, characters),
            list(dict.fromkeys(folded)),
            {word: spelling for word, spelling in first_spelling.items() if word != spelling},
            {alphabet.fold(word): hint for word, hint in (hints or {}).items() if hint},
        )

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        language: str | Alphabet = "en",
        *,
        column: str | int | None = None,
        encoding: str | None = None,
        skip_names: bool = False,
        weighted: bool = False,
    ) -> "Lexicon":
        """Return the words of a file in any supported format, or raise `WordListError`.

        If entries were skipped or look wrong, a `WordListWarning` says so.
        """
        # The readers build on this module, so the one promised way to them is found by name.
        read_file = pkgutil.resolve_name("wordsleuth._readers.files:read_file")
        reading = read_file(path, language, column, encoding, skip_names, weighted)
        if reading.warning:
            warnings.warn(WordListWarning(reading.warning, reading), stacklevel=2)
        words: Lexicon = reading.lexicon
        return words

    def _set(
        self,
        alphabet: Alphabet,
        words: list[str] | NDArray[np.object_],
        spellings: Mapping[str, str],
        hints: Mapping[str, str],
        familiarity: NDArray[np.uint8] | None = None,
        blocked: NDArray[np.bool_] | None = None,
        weights: Weights | None = None,
    ) -> None:
        self.alphabet, self.weights = alphabet, weights
        self._words = np.asarray(words, dtype=object)
        self._spellings, self._hints = spellings, hints
        self.familiarity = np.zeros(len(words), np.uint8) if familiarity is None else familiarity
        self.blocked = np.zeros(len(words), bool) if blocked is None else blocked

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        words: list[str] = self._words.tolist()
        return iter(words)

    def __getitem__(self, index: int) -> str:
        return str(self._words[operator.index(index)])

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.alphabet.fold(word) in self._indexes

    def __repr__(self) -> str:
        more = " ..." if len(self) > 5 else ""
        return f"<Lexicon of {len(self):,}: {' '.join(self._words[:5])}{more}>"

    def index(self, word: str) -> int:
        """Return where a folded word stands in the list, or raise `KeyError`."""
        return self._indexes[word]

    def spelling(self, word: str) -> str:
        """Return a folded word as its list spells it."""
        return self._spellings.get(word, word)

    def hint(self, word: str) -> str | None:
        """Return the hint that the list gives for a word, if any."""
        return self._hints.get(self.alphabet.fold(word))

    def random_word(self, length: int | None = None, seed: int | None = None) -> str:
        """Return the spelling of a random word; the same `seed` picks the same one."""
        words = self if length is None else self.of_length(length)
        if not words:
            raise WordListError(missing_length(self, length))
        return self.spelling(words[random.Random(seed).randrange(len(words))])

    def take(self, chosen: NDArray[Any]) -> "Lexicon":
        """Return the words at some indexes, or those where a mask is true."""
        indexes = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        part = Lexicon.__new__(Lexicon)
        part._set(
            self.alphabet,
            self._words[indexes],
            self._spellings,
            self._hints,
            self.familiarity[indexes],
            self.blocked[indexes],
            None if self.weights is None else self.weights[indexes],
        )
        for name in ("codes", "lengths"):
            if name in vars(self):
                vars(part)[name] = vars(self)[name].T.take(indexes, axis=-1).T
        return part

    def where(self, mask: NDArray[np.bool_]) -> "Lexicon":
        """Return the words where `mask` is true: this same lexicon if that is all of them."""
        return self if mask.all() else self.take(mask)

    def of_length(self, length: int) -> "Lexicon":
        """Return the words of one length; spaces and punctuation count."""
        return self.where(self.lengths == length)

    def union(self, other: Iterable[str]) -> "Lexicon":
        """Return these words, then the new ones of `other`, with weights only if both have them."""
        other = other if isinstance(other, Lexicon) else Lexicon(other, self.alphabet)
        new = other.take(~among(other, self))
        if not new:
            return self
        weights = None
        if new.weights is not None and (self.weights is not None or not self):
            weights = np.concatenate([as_weights(self), new.weights])
        return from_folded(
            [*self, *new],
            extended(self.alphabet, other.alphabet.letters),
            spellings={**own_spellings(new), **own_spellings(self)},
            hints={**own_hints(new), **own_hints(self)},
            familiarity=np.concatenate([self.familiarity, new.familiarity]),
            blocked=np.concatenate([self.blocked, new.blocked]),
            weights=weights,
        )

    def weighted(self, weights: Iterable[float] | None) -> "Lexicon":
        """Return these words with a weight above 0 for each or, for None, equally likely."""
        if weights is None and self.weights is None:
            return self
        words = self.take(np.arange(len(self)))
        words.weights = None if weights is None else np.fromiter(weights, np.float64)
        if words.weights is not None and not are_weights(words.weights, len(self)):
            raise WordListError(say("Each word needs one weight, a number above 0."))
        return words

    @cached_property
    def lengths(self) -> NDArray[np.intp]:
        """Each word's length."""
        width, rest = divmod(len(self._text), max(1, len(self)))
        if width and not rest and not self._text[width - 1 :: width].any():
            return np.full(len(self), width - 1)  # as in every game, they are equally long
        return np.diff(np.flatnonzero(self._text == 0), prepend=-1) - 1

    @cached_property
    def codes(self) -> Codes:
        """A row of code points for each word. The words must be equally long."""
        rows = self._text.reshape(len(self), -1 if self else 1)[:, :-1]
        return np.asfortranarray(rows)  # clues are worked out a column at a time

    @cached_property
    def _text(self) -> Codes:
        """The code points of all the words, with a zero after each."""
        words = self._words.tolist()
        words.append("")
        text = "\0".join(words)
        if text.isascii():
            return np.frombuffer(text.encode(), np.uint8)
        return code_points([text]).ravel()

    @cached_property
    def digest(self) -> str:
        """A hash of the words, their order and all that is known of each."""
        import hashlib
        import json

        content = json.dumps([list(self), own_spellings(self), own_hints(self)]).encode()
        flags = self.familiarity.tobytes() + self.blocked.tobytes()
        if self.weights is not None:
            flags += self.weights.astype("<f8").tobytes()
        return hashlib.sha256(content + flags).hexdigest()

    @cached_property
    def _indexes(self) -> dict[str, int]:
        return dict(zip(self, range(len(self)), strict=True))


def from_folded(
    words: list[str],
    alphabet: Alphabet = ENGLISH,
    *,
    spellings: Mapping[str, str] | None = None,
    hints: Mapping[str, str] | None = None,
    familiarity: NDArray[np.uint8] | None = None,
    blocked: NDArray[np.bool_] | None = None,
    weights: Weights | None = None,
) -> Lexicon:
    """Return a lexicon of words known to be folded and distinct; nothing is checked."""
    lexicon = Lexicon.__new__(Lexicon)
    lexicon._set(alphabet, words, spellings or {}, hints or {}, familiarity, blocked, weights)
    return lexicon


def among(some: Lexicon, words: Lexicon) -> NDArray[np.bool_]:
    """Return for each of `some` whether it is one of `words`."""
    return np.fromiter(map(words._indexes.__contains__, some), bool, len(some))


def are_weights(weights: Weights, count: int) -> bool:
    """Return whether these are `count` numbers above 0 that can be added up."""
    return len(weights) == count and bool((weights > 0).all()) and sum(weights.tolist()) < math.inf


def as_weights(words: Lexicon) -> Weights:
    """Return the words' weights, which are 1 each if they have none."""
    return np.ones(len(words)) if words.weights is None else words.weights


def likeliest_first(words: Lexicon) -> Lexicon:
    """Return `words` from the heaviest to the lightest, and otherwise in their order."""
    return words if words.weights is None else words.take(np.argsort(-words.weights, kind="stable"))


def missing_length(words: Lexicon, length: int | None, among: range | None = None) -> str:
    """Return the message for a `length` that no word has, with those `among` some that do."""
    if not words:
        return say("The word list is empty.")
    lengths = np.unique(words.lengths).tolist()
    lengths = [other for other in lengths if other in (among or ())] or lengths
    return say_n(
        "No word in the list has {n} letter. Its lengths are {lengths}.",
        "No word in the list has {n} letters. Its lengths are {lengths}.",
        length or 0,
        lengths=", ".join(map(str, lengths)),
    )


def of_shape(words: Lexicon, shape: str) -> Lexicon:
    """Return the words that fit an opening board such as `___ _____`."""
    words = words.of_length(len(shape))
    if not words:
        return words
    is_shown = are_separators(words.codes)
    if shape == BLANK * len(shape) and not is_shown.any():
        return words
    shapes = np.where(is_shown, words.codes, ord(BLANK))
    return words.where((shapes == code_points([shape])).all(axis=1))


def without_phrases(words: Lexicon) -> Lexicon:
    """Return the words that hold letters alone."""
    if np.count_nonzero(are_separators(words._text)) == len(words):  # nothing but the zeros
        return words
    signs = set(SEPARATORS)
    return words.take(np.array([signs.isdisjoint(word) for word in words], bool))


def as_obscure(words: Lexicon) -> Lexicon:
    """Return these words as the least familiar, which the computer guesses last."""
    obscure = words.take(np.arange(len(words)))
    obscure.familiarity[:] = _OBSCURE
    return obscure


def refolded(words: Lexicon, alphabet: Alphabet) -> Lexicon:
    """Return the same spellings and hints in another alphabet, such as one with accents."""
    hints = {words.spelling(word): hint for word, hint in own_hints(words).items()}
    return Lexicon(map(words.spelling, words), alphabet, hints)


def has_spellings(words: Lexicon) -> bool:
    """Return whether a word of the list that these came from differs from its folded form."""
    return bool(words._spellings)


def own_spellings(words: Lexicon) -> dict[str, str]:
    """Return the spellings that differ from their folded words, by folded word."""
    return _own_entries(words, words._spellings)


def own_hints(words: Lexicon) -> dict[str, str]:
    """Return the hints, by folded word."""
    return _own_entries(words, words._hints)


def _own_entries(words: Lexicon, shared: Mapping[str, str]) -> dict[str, str]:
    return {word: shared[word] for word in words if word in shared} if shared else {}
