"""Give every word its level and its kind."""

from typing import NamedTuple

from wordbuild import curated, scowl
from wordbuild.blocklist import blocked_words, expand
from wordbuild.forms import Forms
from wordbuild.sources import BuildError, Files

SECRET, RECOGNISABLE, GUESS, BLOCKED = KINDS = "srgx"
DEFAULT_LEVEL = 35
RARE_LEVEL = 50
SHORTEST_SECRET = 3
# SCOWL ranks Australian slang and rare variants (`arvo`, `ameba`) as common within their own lists.
USUAL_SPELLINGS = "english|american|british|british_z|canadian|variant_1"
UNUSUAL_LEVEL = 55


class Entry(NamedTuple):
    """A word's familiarity level and its kind, one letter of KINDS."""

    level: int
    kind: str


Vocabulary = dict[str, Entry]


def build(scowl_files: Files, further: list[str], forms: Forms, hits: set[str]) -> Vocabulary:
    """Return SCOWL's words, and `further` ones as obscure guesses, in the order that they ship."""
    levels = dict.fromkeys(further, scowl.HIGHEST_LEVEL) | _levels(scowl_files)
    chosen = curated.words("kids").union(*curated.themes().values(), curated.words("secret"))
    known = {w for w, level in levels.items() if level <= RARE_LEVEL and forms.is_attested(w)}
    known -= expand(curated.words("guess-only"), set(levels)) | curated.words("unfamiliar")
    american = scowl.read_levels(scowl_files, "english|american")
    secrets = {
        word
        for word in known - curated.words("not-secret")
        if len(word) >= SHORTEST_SECRET
        and american.get(word, UNUSUAL_LEVEL) <= max(levels[word], DEFAULT_LEVEL)
        and forms.is_base(word)
    }
    kinds = (
        dict.fromkeys(levels, GUESS)
        | dict.fromkeys((word for word in known if len(word) > 1), RECOGNISABLE)
        | dict.fromkeys(secrets | chosen, SECRET)
        | dict.fromkeys(blocked_words(set(levels), hits), BLOCKED)
    )
    if unfit := sorted(word for word in chosen if word not in levels or kinds[word] == BLOCKED):
        raise BuildError(f"chosen as secrets, but blocked or unknown: {', '.join(unfit)}")
    order = sorted(levels, key=lambda word: (levels[word], KINDS.index(kinds[word]), word))
    return {word: Entry(levels[word], kinds[word]) for word in order}


def select(vocabulary: Vocabulary, kinds: str, level: int = scowl.HIGHEST_LEVEL) -> list[str]:
    """Return the words of the given kinds, up to a level."""
    return [w for w, entry in vocabulary.items() if entry.kind in kinds and entry.level <= level]


def _levels(scowl_files: Files) -> dict[str, int]:
    """Return SCOWL's levels, corrected by the curated lists."""
    levels = {w: max(level, UNUSUAL_LEVEL) for w, level in scowl.read_levels(scowl_files).items()}
    levels |= scowl.read_levels(scowl_files, USUAL_SPELLINGS)
    caps = [(int(level), set(text.split())) for level, text in curated.labelled("extra")]
    caps.append((DEFAULT_LEVEL, curated.words("kids") & levels.keys()))
    caps.append((RARE_LEVEL, set().union(*curated.themes().values()) & levels.keys()))
    for cap, words in caps:
        for word in words:
            levels[word] = min(cap, levels.get(word, cap))
    return levels
