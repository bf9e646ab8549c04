"""Tell base forms from inflections."""

import gzip
from collections import defaultdict

from wordbuild.sources import Files
from wordbuild.wordnet import Senses

Lemmas = dict[str, list[tuple[str, str]]]

# For each part of speech, the endings of its inflections and what the base has in their place.
ENDINGS = {
    "noun": [("s", ""), ("ies", "y"), ("men", "man")],
    "verb": [("s", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"),
             ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
}  # fmt: skip
HISSING_ENDS = ("s", "x", "z", "ch", "sh", "o")


def read_lemmas(files: Files) -> Lemmas:
    """Return LemmInflect's table: each word's (part of speech, base form) pairs."""
    lemmas: Lemmas = defaultdict(list)
    table = gzip.decompress(files["lemminflect/resources/lemma_lu.csv.gz"]).decode()
    for line in table.splitlines():
        word, part, bases = line.split(",")
        lemmas[word] += [(part, base) for base in bases.split("/")]
    return dict(lemmas)


def possible_bases(word: str, part: str) -> list[str]:
    """Return what the word could be a regular inflection of, by its spelling alone."""
    bases = []
    for ending, replacement in ENDINGS[part]:
        stem = word.removesuffix(ending)
        if stem == word or len(stem + replacement) < 3 or (ending == "s" and stem[-1] == "s"):
            continue
        bases.append(stem + replacement)
        if ending != "s" and not replacement and stem[-1] == stem[-2] != "s":
            bases.append(stem[:-1])
    if part != "adj" and word.endswith("es") and word[:-2].endswith(HISSING_ENDS):
        bases.append(word[:-2])
    return bases


class Forms:
    """What WordNet and LemmInflect together say about a word's form."""

    def __init__(self, senses: Senses, lemmas: Lemmas, irregulars: list[tuple[str, str]]) -> None:
        self.senses = senses
        self.lemmas = lemmas
        self.irregulars = dict(reversed(irregulars))

    def bases(self, word: str) -> list[str]:
        """Return the words that this one is an inflection of, likeliest first."""
        if word in self.lemmas:
            bases = [base for _, base in self.lemmas[word] if base != word]
        elif word in self.irregulars:
            bases = [self.irregulars[word]]
        else:
            bases = [
                base
                for part in ENDINGS
                for base in possible_bases(word, part)
                if part in self._parts(base)
            ]
        return sorted(dict.fromkeys(bases), key=self.uses, reverse=True)

    def is_base(self, word: str) -> bool:
        """Return whether a word is a dictionary headword, and not only another's inflection."""
        if word not in self.senses:
            return False
        if not self.bases(word):
            return True
        if any(self._is_regular(word, base) for base in self.bases(word)):
            return False
        # `saw` and `lighter` are things as well as inflections; `taken` and `older` are not.
        own = {part for part, base in self.lemmas.get(word, []) if base == word}
        return bool(own & self._parts(word) & {"noun", "verb"})

    def is_attested(self, word: str) -> bool:
        """Return False for an inflection that only SCOWL has, such as `dinnered`."""
        if word in self.senses or word in self.lemmas or self.bases(word):
            return True
        return not word.endswith(("ed", "ing", "ier", "ies", "est"))

    def uses(self, word: str) -> int:
        """Return how often WordNet's tagged texts use the word as a headword."""
        return sum(sense.uses for sense in self.senses.get(word, []))

    @staticmethod
    def _is_regular(word: str, base: str) -> bool:
        """Return whether the word is the base with -s, -ed or -ing."""
        return len(word) > len(base) and word.endswith(("s", "ed", "ing"))

    def _parts(self, word: str) -> set[str]:
        return {sense.part for sense in self.senses.get(word, [])}
