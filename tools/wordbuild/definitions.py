"""Choose and shorten each word's definitions."""

import math
import re

from wordbuild import curated
from wordbuild.forms import Forms
from wordbuild.sources import BuildError
from wordbuild.vocabulary import BLOCKED, RECOGNISABLE, SECRET, Vocabulary, select
from wordbuild.wordnet import PARTS_OF_SPEECH, Sense

MOST_DEFINITIONS = 3
LONGEST = 120
SHORTEST = 20
# WordNet's topic numbers. Concrete ones: artifact, body, food, natural object, plant.
PERSON, ANIMAL = 18, 5
CONCRETE = {6, 8, 13, 17, 20}
PRODUCT = re.compile(r"\b(flesh|fur|pelt|leather|wood) (of|made from)\b")
# Where a long gloss can end and still read as whole.
BREAK = re.compile(
    r"(?<!\bso)(?<!such)(?<!\band)(?<!\bor)(?<!\b(?:in|of|by|to|on|at))"
    r" (?:that|which|who|especially|usually|typically|including|such as|so as|but|having|used) |: "
)
Definitions = dict[str, list[str]]


def build(vocabulary: Vocabulary, forms: Forms) -> Definitions:
    """Return the definitions, best first, of the secrets and other recognisable base forms."""
    blocked = set(select(vocabulary, BLOCKED))
    unfit = re.compile(rf"\b(?:{'|'.join(sorted(curated.words('unfit-senses')))})", re.IGNORECASE)
    overrides = _overrides(vocabulary, blocked)
    others = [word for word in select(vocabulary, RECOGNISABLE) if not forms.bases(word)]
    for_children = curated.for_children()
    definitions = {}
    for word in sorted(select(vocabulary, SECRET) + others):
        senses = _ranked(word, forms.senses.get(word, []))
        texts = [shorten(sense.gloss) for sense in senses if _is_fit(sense, blocked, unfit)]
        if word in for_children:
            # Even well-used further senses are often unfit: a `body` is also a corpse.
            texts = texts[:1]
        if chosen := overrides.get(word) or list(dict.fromkeys(filter(None, texts))):
            definitions[word] = chosen[:MOST_DEFINITIONS]
    return definitions


def inflections(vocabulary: Vocabulary, forms: Forms, definitions: Definitions) -> dict[str, str]:
    """Return a base form with a definition for each recognisable word that has none itself."""
    bases = {}
    for word in sorted(select(vocabulary, RECOGNISABLE)):
        defined = [base for base in forms.bases(word) if base in definitions]
        if defined and word not in definitions:
            bases[word] = defined[0]
    return bases


def _overrides(vocabulary: Vocabulary, blocked: set[str]) -> Definitions:
    overrides = {}
    for word, text in curated.labelled("definitions"):
        if word in overrides or word not in vocabulary or not text or blocked & _words(text):
            raise BuildError(f"definitions.txt: {word!r} is repeated, unknown, empty or unfit")
        overrides[word] = text.split(" | ")
    return overrides


def _is_fit(sense: Sense, blocked: set[str], unfit: re.Pattern[str]) -> bool:
    """Return whether a sense is fit for a classroom."""
    # A blocked synonym gives away slang that the gloss only hints at. A first sense is
    # innocent all the same: `rooster` shares its own with a blocked word.
    slang = sense.rank > 1 and not blocked.isdisjoint(sense.synonyms)
    return not (
        sense.offensive or slang or unfit.search(sense.gloss) or blocked & _words(sense.gloss)
    )


def _ranked(word: str, senses: list[Sense]) -> list[Sense]:
    """Return the senses, most used first."""
    is_animal = any(sense.topic == ANIMAL and sense.rank <= 2 for sense in senses)

    def weight(sense: Sense) -> float:
        share = (sense.uses + 1) / math.sqrt(sense.rank)
        if is_animal and sense.topic == PERSON and sense.uses < 5:
            share /= 10  # A `tiger` is rarely a fierce person.
        if PRODUCT.search(sense.gloss):
            share /= 10  # An `otter` comes before its fur, and a `maple` before its wood.
        if sense.topic == ANIMAL and sense.rank <= 2:
            share *= 3
        elif sense.topic in CONCRETE and sense.rank == 1:
            share *= 2  # Seen alone, `hammer` is the thing, though texts use the verb more.
        if sense.part != "noun" and _spells(word, shorten(sense.gloss)):
            share *= 0.4  # "Fasten with a lock" explains nothing and is no hint.
        return share

    return sorted(senses, key=lambda sense: (-weight(sense), PARTS_OF_SPEECH.index(sense.part)))


def shorten(gloss: str) -> str:
    """Return the start of a gloss, without its asides."""
    text = " ".join(re.sub(r"\([^()]*(\)|$)", " ", gloss).replace("`", "'").split())
    clauses = [clause for part in text.replace(" ,", ",").split(";") if (clause := part.strip())]
    clause = "; ".join(clauses[:1])
    if len(clause) < SHORTEST:  # So short a clause is often only a label.
        clause = "; ".join(clauses[:2])
    if len(clause) <= LONGEST:
        return clause.rstrip(":,")
    breaks = [m.start() for m in BREAK.finditer(clause) if 2 * SHORTEST <= m.start() <= LONGEST]
    if breaks:
        return clause[: breaks[-1]].rstrip(":,")
    return clause[: LONGEST - 2].rpartition(" ")[0].rstrip(":,") + "..."


def _spells(word: str, text: str) -> bool:
    """Return whether a text holds the word or its stem."""
    stem = word[: max(4, len(word) - 3)]
    return any(other.startswith(stem) for other in _words(text))


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.lower()))
