"""Give every word its level and its kind."""

from typing import NamedTuple

from wordbuild import curated, scowl
from wordbuild.blocklist import blocked_words, expand
from wordbuild.forms import Forms
from wordbuild.sources import Files

SECRET, RECOGNISABLE, GUESS, BLOCKED = KINDS = "srgx"
DEFAULT_LEVEL = 35
RARE_LEVEL = 50
SHORTEST_SECRET = 3


class Entry(NamedTuple):
    """A word's familiarity level and its kind, one letter of KINDS."""

    level: int
    kind: str


Vocabulary = dict[str, Entry]


def build(scowl_files: Files, forms: Forms, hits: set[str]) -> Vocabulary:
    """Return every accepted word with its entry, in the order that the package ships them."""
    extra = {w: int(level) for level, text in curated.labelled("extra") for w in text.split()}
    levels = scowl.read_levels(scowl_files) | extra
    american = scowl.read_levels(scowl_files, "english|american") | extra
    # A word that children know is familiar, whatever level SCOWL gives it.
    for word in curated.words("kids") & levels.keys():
        levels[word] = american[word] = min(levels[word], DEFAULT_LEVEL)

    known = {word for word, level in levels.items() if level <= RARE_LEVEL}
    known -= expand(curated.words("guess-only"), known) - curated.words("secret")
    secrets = {
        word
        for word in known
        if len(word) >= SHORTEST_SECRET
        and american.get(word) == levels[word]
        and forms.is_base(word)
    }
    secrets = (secrets | (curated.words("secret") & known)) - curated.words("not-secret")
    kinds = (
        dict.fromkeys(levels, GUESS)
        | dict.fromkeys((word for word in known if len(word) > 1), RECOGNISABLE)
        | dict.fromkeys(secrets, SECRET)
        | dict.fromkeys(blocked_words(set(levels), hits), BLOCKED)
    )
    order = sorted(levels, key=lambda word: (levels[word], KINDS.index(kinds[word]), word))
    return {word: Entry(levels[word], kinds[word]) for word in order}


def select(vocabulary: Vocabulary, kinds: str, level: int = scowl.HIGHEST_LEVEL) -> list[str]:
    """Return the words of the given kinds, up to a level."""
    return [w for w, entry in vocabulary.items() if entry.kind in kinds and entry.level <= level]
