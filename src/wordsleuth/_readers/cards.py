"""Typed lists whose entries take several lines: a hint on the next one, labels or examples."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from wordsleuth._readers.headings import role_of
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
_LABEL = re.compile(r"[\s>*•-]{0,9}([^\W\d_][\w .]{0,20}?)\**(?: ?:| [-–] )[\s*]*+(.+)")
_SENTENCE = re.compile(r"\s*(?:[^\s:=]*[^\s:=–—-] ++){5}.*[.!?][\"”’]?\s*$")


def without_details(lines: list[str], sample: list[str], file: ListFile) -> list[str]:
    """Return lines with each `Meaning:` joined to its word, and without examples and the like."""
    labels = Counter(found[1] for found in map(_LABEL.match, sample) if found)
    roles = {
        label: role_of(label) or "other"
        for label, n in labels.items()
        if n > max(2, len(sample) / 12) and (role_of(label) or 3 < n < 0.6 * len(sample))
    }
    # A label that every line has, such as `Translate:`, stands before the words.
    roles |= {label: "word" for label, n in labels.items() if n == len(sample) > 4}
    sentences = [bool(_SENTENCE.match(line[:1000])) for line in sample]
    by_turns = sum(not above and below for above, below in pairwise(sentences))
    has_hints = 4 * sum(bool(re.search(r"\s[-–—]\s|[:=\t]", line)) for line in sample) > len(sample)
    has_examples = has_hints and by_turns > max(2, len(sample) / 5)
    quote = ">" if file.suffix == ".md" else None
    if not (roles or has_examples or quote):
        return lines
    kept, last = [""] * len(lines), None
    for index, line in enumerate(lines):
        label, text = found.groups() if (found := _LABEL.match(line)) else ("", line)
        is_example = line[:1] == quote or (has_examples and _SENTENCE.match(line[:1000]))
        if roles.get(label) == "hint" and last is not None:
            kept[last], last = f"{kept[last].strip()}\t{text}", None
        elif roles.get(label, "word") != "word" or is_example:
            file.skip(index + 1, line, say("It belongs to the entry above."))
        elif line.strip():
            kept[index], last = text if label in roles else line, index
    return kept


def paired(entries: Entries, file: ListFile) -> Entries:
    """Return entries that go by turns in length, script or language as words with hints."""
    texts = entries.texts
    if file.column or len(texts) < 8:
        return entries
    if any(_keeps_turns(texts, kind) for kind in _CONTRASTS):
        file.notes.append(say(_PAIRED, column=FIRST_COLUMN))
        return entries._replace(lines=entries.lines[::2], texts=texts[::2], hints=texts[1::2])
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
    file.odd_lines |= {line for line, hint in zip(lines, hints, strict=True) if not hint}
    return entries._replace(lines=lines, texts=[texts[index] for index in words], hints=hints)


def _keeps_turns(texts: list[str], kind: Callable[[str], object]) -> bool:
    """Return whether, in every stretch, far more pairs differ one way round than the other."""
    if len(texts) % 2 or len(texts) < _SAMPLE / 2:
        return False
    usual = None
    for start in range(0, len(texts), _SAMPLE):
        end = min(start + _SAMPLE, len(texts))
        kinds = list(map(kind, texts[max(end - _SAMPLE, 0) : end]))
        pairs = Counter(
            pair for pair in zip(kinds[::2], kinds[1::2], strict=True) if len({*pair}) > 1
        )
        usual = usual or max(pairs, key=pairs.__getitem__, default=None)
        if not usual or pairs[usual] < max(len(kinds) / 4, 5 * pairs[usual[::-1]]):
            return False
    return True


def _alternates(texts: list[str], kind: Callable[[str], object]) -> bool:
    return sum(a != b for a, b in pairwise(map(kind, texts))) >= 0.8 * (len(texts) - 1)
