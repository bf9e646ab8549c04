"""Choose each word's hint: its usual sense, in words that do not give it away."""

import re
from collections.abc import Iterator

from wordbuild import curated
from wordbuild.definitions import Definitions, shorten
from wordbuild.forms import Forms
from wordbuild.leaks import Leaks
from wordbuild.sources import BuildError
from wordbuild.vocabulary import DEFAULT_LEVEL, RECOGNISABLE, SECRET, Vocabulary, select
from wordbuild.wordnet import Sense

_MANNER = re.compile(r"in an? (\w+) (?:manner|way|fashion)")
# An aside that needs the rest of its gloss, a gloss cut short, or a botanist's Latin.
_SAYS_LITTLE = re.compile(
    r"^(used|especially|usually|often|sometimes|can|has|widely|(\w+ )?terms for)\b"
    r"|^.{0,3}$|\.\.\.$|\b(that is|the|a|of the genus .*|of the family \w+ae\b.*)$"
)
_MOST_SYNONYMS = 3


def build(
    vocabulary: Vocabulary, forms: Forms, definitions: Definitions, bases: dict[str, str]
) -> dict[str, str]:
    """Return the hints that are not a word's first definition; an empty one means no hint."""
    familiar = set(select(vocabulary, SECRET + RECOGNISABLE, DEFAULT_LEVEL))
    leaks, secrets = Leaks(forms, familiar), set(select(vocabulary, SECRET, DEFAULT_LEVEL))
    written = {word for word, _ in curated.labelled("definitions")}
    if telling := sorted(word for word in written if leaks.found(word, definitions[word][0])):
        raise BuildError(f"definitions.txt gives these words away: {', '.join(telling)}")

    def usual(word: str) -> Sense | None:
        senses = forms.senses.get(word, [])
        return next((s for s in senses if shorten(s.gloss) == definitions[word][0]), None)

    def wordings(word: str) -> Iterator[str]:
        """Yield ways to put the usual sense. Another sense would only mislead."""
        yield (first := definitions[word][0])
        if word in written or not (sense := usual(word)):
            return
        yield first.partition(";")[0]
        synonyms = [s for s in sense.synonyms if s in secrets and not leaks.found(word, s)]
        if len(synonyms) > 1 or sense.part == "adv":
            yield ", ".join(synonyms[:_MOST_SYNONYMS])
        if (manner := _MANNER.match(first)) and manner[1] in definitions:
            adjective = usual(manner[1])
            if adjective and adjective.part == "adj":
                yield f"in a way that is {definitions[manner[1]][0]}"

    def hint(word: str, base: str) -> str:
        texts = (
            text for text in wordings(base) if base in written or not _SAYS_LITTLE.search(text)
        )
        return next((t for t in texts if not any(leaks.found(w, t) for w in {word, base})), "")

    hints = {word: hint(word, word) for word in definitions}
    own = {word: text for word, text in hints.items() if text != definitions[word][0]}
    own |= {w: text for w, base in bases.items() if (text := hint(w, base)) != hints[base]}
    return dict(sorted(own.items()))
