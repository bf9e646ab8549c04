"""Tell whether a text gives a word away. It errs towards yes: another wording costs little."""

import re
from functools import cache

from wordbuild.forms import Forms

_ENDING = re.compile(
    r"(?<=...)(ically|ation|ness|ment|less|able|ful|ing|ion|ity|ous|ive|ish|ist|ism|ize|est"
    r"|ly|al|ic|er|or|ed|en|es|s|e|y|i)$"
)
_PREFIX = re.compile(r"^(under|over|dis|mis|non|un|in|im|ir|il|re|en)(?=....)")
# Nobody sees `the` in `theory`, nor takes the end of `portable` for a part of it.
_TOO_PLAIN = {"the", "and", "for"}
_SUFFIXES = {"able", "less", "ness", "ship", "ally", "ting", "ring", "king", "sing", "ling"}


class Leaks:
    """Finds a word's inflections, stem, derivatives and parts in a text."""

    def __init__(self, forms: Forms, familiar: set[str]) -> None:
        self.forms, self.familiar = forms, familiar
        self._spellings = cache(self._spellings_of)

    def found(self, word: str, text: str) -> list[str]:
        """Return the words of the text that give this one away."""
        own, parts = self._spellings(word), self._parts(word)
        senses = (sense for form in own for sense in self.forms.senses.get(form, []))
        # `strength` comes from `strong`, but `tooth` is a fair hint for `dental`.
        kin = {other for sense in senses for other in sense.relatives if other[0] == word[0]}

        def tells(token: str) -> bool:
            spellings = self._spellings(token)
            return (
                not kin.isdisjoint(spellings)
                or any(_alike(mine, other) for mine in own for other in spellings)
                or token.startswith(parts)
                or token.removesuffix("s").endswith(parts)
            )

        tokens = re.findall("[a-z]+", text.lower())
        return [t for t in tokens if t == word or (t not in _TOO_PLAIN and tells(t))]

    def _spellings_of(self, word: str) -> set[str]:
        return {word, self.forms.irregulars.get(word, word), *self.forms.bases(word)}

    def _parts(self, word: str) -> tuple[str, ...]:
        """Return the longer halves of a compound, which other compounds share."""
        splits = ({word[:cut], word[cut:]} for cut in range(3, len(word) - 2))
        halves = {half for split in splits if split <= self.familiar for half in split}
        return tuple(half for half in halves - _SUFFIXES if len(half) > 3)


def _alike(word: str, other: str) -> bool:
    short, long = sorted((word, other), key=len)
    if len(short) < 3:
        return long in (short, f"{short}ing", f"{short}er")
    if word in other or long.startswith(short) or long.endswith(short):
        return True
    for start in {word, _PREFIX.sub("", word)}:
        if _shared_start(start, other) >= max(5, min(len(start), len(other)) - 3):
            return True
    if _measures(word, other) or _measures(other, word):
        return True
    for mine in _stems(word):
        for theirs in _stems(other):
            shared = _shared_start(mine, theirs)
            if mine == theirs or shared >= 6 or 4 <= shared >= min(len(mine), len(theirs)) - 1:
                return True
    return any(len(stem) > 3 and stem in long for stem in _stems(short))


def _shared_start(word: str, other: str) -> int:
    differences = (i for i, (a, b) in enumerate(zip(word, other, strict=False)) if a != b)
    return next(differences, min(len(word), len(other)))


def _measures(noun: str, adjective: str) -> bool:
    """Return whether the two are a pair like `length` and `longer`, whatever their vowels."""
    if not (root := re.match(r"(.{3,}?)th(en|y|s|$)", noun)):
        return False
    return bool(
        re.fullmatch(re.sub("[aeiou]+", "[aeiou]+", root[1]) + "(e|er|est|ly|ness)?", adjective)
    )


@cache
def _stems(word: str) -> set[str]:
    """Return rough stems of a word, with and without its prefix."""
    stems = {_ENDING.sub("", form) for form in (word, _PREFIX.sub("", word))}
    stems |= {_ENDING.sub("", stem) for stem in stems}
    return {re.sub(r"(?<=..)(.)\1$", r"\1", stem).replace("y", "i") for stem in stems}
