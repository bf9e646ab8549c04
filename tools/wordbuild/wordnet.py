"""Read WordNet's database files into each word's senses."""

import re
from collections import defaultdict
from dataclasses import dataclass

from wordbuild.sources import Files

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
# A sense key numbers the parts of speech; 5 is an adjective that leans on another.
KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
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


Senses = dict[str, list[Sense]]


def read_senses(files: Files) -> Senses:
    """Return the senses of each lower-case word: names and abbreviations are left out."""
    uses = _read_uses(files)
    senses: Senses = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        synsets = {line[:8]: line for line in _lines(files, f"data.{part}")}
        for line in _lines(files, f"index.{part}"):
            word, _, count, *rest = line.split()
            if not word.isalpha():
                continue
            for rank, offset in enumerate(rest[-int(count) :], 1):
                sense = _sense(synsets[offset], part, rank, uses.get((word, part, rank), 0))
                if word in sense.synonyms:
                    senses[word].append(sense)
    return dict(senses)


def read_irregulars(files: Files) -> list[tuple[str, str]]:
    """Return WordNet's irregular inflections as (inflected, base) pairs."""
    rows = (line.split() for part in PARTS_OF_SPEECH for line in _lines(files, f"{part}.exc"))
    return [(word, base) for word, *bases in rows for base in bases if base != word]


def _sense(synset: str, part: str, rank: int, uses: int) -> Sense:
    head, _, gloss = synset.partition(" | ")
    fields = head.split()
    spellings = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    synonyms = tuple(spelling.partition("(")[0] for spelling in spellings)
    offensive = not OFFENSIVE_USAGES.isdisjoint(re.findall(r";u (\d{8})", head))
    meaning = re.split('[;:,]? *"', gloss)[0].strip()  # Quoted examples follow it.
    return Sense(part, rank, uses, int(fields[1]), meaning, synonyms, offensive)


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
