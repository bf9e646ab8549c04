"""Read WordNet's database files into each word's senses."""

import re
from collections import defaultdict
from dataclasses import dataclass

from wordbuild.sources import Files

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
# A sense key numbers the parts of speech; 5 is an adjective that leans on another.
KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
POINTER_PARTS = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
# A pointer to a derived word: its synset, its part of speech, and the two words' places.
DERIVATION = re.compile(r" [+\\] (\d{8}) (\w) (\w\w)(\w\w)")
# Synsets of the usage labels: obscenity, ethnic slur, disparagement.
OFFENSIVE_USAGES = {"07124340", "06718862", "06717170"}


@dataclass(frozen=True)
class Sense:
    """One meaning of a word. Rank is its place within its part of speech, from 1."""

    part: str
    rank: int
    uses: int
    topic: int
    gloss: str
    synonyms: tuple[str, ...]
    offensive: bool
    relatives: tuple[str, ...]
    """The words that it is derived from, or that are derived from it."""


Senses = dict[str, list[Sense]]


def read_senses(files: Files) -> Senses:
    """Return the senses of each lower-case word: names and abbreviations are left out."""
    uses = _read_uses(files)
    senses: Senses = defaultdict(list)
    synsets = {
        part: {line[:8]: line for line in _lines(files, f"data.{part}")} for part in PARTS_OF_SPEECH
    }
    for part in PARTS_OF_SPEECH:
        for line in _lines(files, f"index.{part}"):
            word, _, count, *rest = line.split()
            if not word.isalpha():
                continue
            for rank, offset in enumerate(rest[-int(count) :], 1):
                synset = synsets[part][offset]
                if word in _spellings(synset):
                    used = uses.get((word, part, rank), 0)
                    relatives = _relatives(word, synset, synsets)
                    senses[word].append(_sense(synset, part, rank, used, relatives))
    return dict(senses)


def read_irregulars(files: Files) -> list[tuple[str, str]]:
    """Return WordNet's irregular inflections as (inflected, base) pairs."""
    rows = (line.split() for part in PARTS_OF_SPEECH for line in _lines(files, f"{part}.exc"))
    return [(word, base) for word, *bases in rows for base in bases if base != word]


def _spellings(synset: str) -> tuple[str, ...]:
    *_, count, rest = synset.split(maxsplit=4)
    return tuple(word.partition("(")[0] for word in rest.split()[: 2 * int(count, 16) : 2])


def _relatives(word: str, synset: str, synsets: dict[str, dict[str, str]]) -> tuple[str, ...]:
    own = _spellings(synset)
    return tuple(
        _spellings(synsets[POINTER_PARTS[part]][offset])[int(target, 16) - 1]
        for offset, part, source, target in DERIVATION.findall(synset)
        if own[int(source, 16) - 1] == word
    )


def _sense(synset: str, part: str, rank: int, uses: int, relatives: tuple[str, ...]) -> Sense:
    head, _, gloss = synset.partition(" | ")
    offensive = not OFFENSIVE_USAGES.isdisjoint(re.findall(r";u (\d{8})", head))
    meaning = re.split('[;:,]? *"', gloss)[0].strip()  # Quoted examples follow it.
    topic = int(head.split()[1])
    return Sense(part, rank, uses, topic, meaning, _spellings(synset), offensive, relatives)


def _read_uses(files: Files) -> dict[tuple[str, str, int], int]:
    """Return how often each sense occurs in WordNet's tagged texts."""
    uses = {}
    for key, rank, count in map(str.split, _lines(files, "cntlist.rev")):
        word, _, code = key.partition("%")
        uses[word, KEY_PARTS[code[0]], int(rank)] = int(count)
    return uses


def _lines(files: Files, name: str) -> list[str]:
    text = files[f"usr/share/wordnet/{name}"].decode()
    return [line for line in text.splitlines() if not line.startswith(" ")]
