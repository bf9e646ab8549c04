"""Lists that have a word on one line, and its hint on the next."""

from collections.abc import Callable
from itertools import pairwise

from wordsleuth._readers.reading import FIRST_COLUMN, Entries, ListFile
from wordsleuth._readers.writing import is_english
from wordsleuth._text import Message, say
from wordsleuth._words.alphabet import script_of

_SAMPLE = 40
_PAIRED = Message("Every second line was taken as a hint: if they are words, use {column}.")
_CONTRASTS: tuple[Callable[[str], object], ...] = (
    lambda text: len(text.split()) > 3,
    lambda text: script_of(next(filter(str.isalpha, text), "a")),
    str.isupper,
    is_english,
)


def paired(entries: Entries, file: ListFile) -> Entries:
    """Return entries that go by turns in length, script or language as words with hints."""
    texts = entries.texts
    if file.column or len(texts) < 8 or not any(" " in text for text in texts[:_SAMPLE]):
        return entries
    kind = next((kind for kind in _CONTRASTS if _alternates(texts[:_SAMPLE], kind)), None)
    if kind is None:
        return entries
    file.notes.append(say(_PAIRED, column=FIRST_COLUMN))
    kinds = list(map(kind, texts))
    words: list[int] = []
    hints: list[str] = []
    for index, text in enumerate(texts):
        # A hint may be like a word by chance. It is missing only if the turns go on without it.
        is_word = kinds[index] == kinds[0] and kinds[0] not in kinds[index + 1 : index + 4 : 2]
        if words[-1:] == [index - 1] and not (is_word and index + 1 < len(texts)):
            hints[-1] = text
        else:
            words.append(index)
            hints.append("")
    lines = [entries.lines[index] for index in words]
    return entries._replace(lines=lines, texts=[texts[index] for index in words], hints=hints)


def _alternates(texts: list[str], kind: Callable[[str], object]) -> bool:
    return sum(a != b for a, b in pairwise(map(kind, texts))) >= 0.8 * (len(texts) - 1)
