"""A list's counts, as its words' weights."""

import math
import re

import numpy as np

from wordsleuth._readers.headings import plain, role_of
from wordsleuth._readers.reading import Entries, ListFile
from wordsleuth._text import Message, Setting, listing, quote, say
from wordsleuth._words.lexicon import Lexicon

_HEADING = re.compile(
    r"\b(counts?|freq\w*|weights?|prob\w*|chances?|occurrences?|anzahl|frecuencia)\b"
)
_NUMBER = re.compile(r"-?[.,]?\d[\d.,' \xa0\u202f]*(?:[eE][-+]?\d+)? ?%?")
_GROUPED = r"(?:\d+|[1-9]\d{{0,2}}(?:\{0}\d{{3}})+)(?:\{1}\d+)?"
_NEVER_SEEN = 0.001
"""What a count of 0 weighs beside the smallest other one: the word is still on the list."""
_NO_COUNTS = Message("{setting} needs a count beside each word, but the list has none.")
_SEVERAL = Message('Columns {numbers} all hold numbers: head the one with the counts "count".')
_NO_COUNT = Message("Line {line} has no count for {word}.")
_BAD_COUNT = Message("Line {line} has {text} for a count, not a number of 0 or more.")


def heads_counts(line: str) -> bool:
    """Return whether a typed line is a header such as `word count`."""
    return bool(_HEADING.search(plain(line))) and not any(map(str.isdigit, line))


def count_column(names: list[str], columns: list[list[str]], file: ListFile) -> int | None:
    """Return the column that is headed as one of counts, or else the only one of numbers."""
    for index, name in enumerate(names):
        if _HEADING.search(plain(name)):
            return index
    numeric = [
        index
        for index, cells in enumerate(columns)
        if 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) > len(cells)
        and not (index < len(names) and role_of(names[index]))
    ]
    if len(numeric) > 1:
        raise file.error(say(_SEVERAL, numbers=listing([str(index + 1) for index in numeric])))
    return numeric[0] if numeric else None


def with_counts(words: Lexicon, folded: list[str], entries: Entries, file: ListFile) -> Lexicon:
    """Return `words` weighted by the counts of `entries`, which gave `folded`. Repeats add up."""
    texts = entries.counts or []
    if not any(texts):
        raise file.error(say(_NO_COUNTS, setting=Setting("weighted")))
    thousands, weights = _thousands_mark(texts, words.alphabet.language), np.zeros(len(words))
    for word, text, line in zip(folded, texts, entries.lines, strict=True):
        if not word:
            continue
        if not text:
            raise file.error(say(_NO_COUNT, line=line, word=quote(words.spelling(word))))
        if not 0 <= (count := _number(text, thousands)) < 1e100:
            raise file.error(say(_BAD_COUNT, line=line, text=quote(text)))
        weights[words.index(word)] += count
    least = weights[weights > 0].min() if weights.any() else 1
    return words.weighted(np.where(weights > 0, weights, max(_NEVER_SEEN * least, 1e-300)))


def _thousands_mark(texts: list[str], language: str) -> str:
    """Return the mark that parts thousands all through a list, if one does."""
    marked = [text for text in texts if "," in text or "." in text]
    for mark, decimal in (",.", ".,"):
        if all(re.fullmatch(_GROUPED.format(mark, decimal), text) for text in marked):
            is_decimal = language == "en" and all(
                text.count(mark) == 1 and "," not in text for text in marked
            )
            return "" if is_decimal else mark
    return ""


def _number(text: str, thousands: str) -> float:
    digits = re.sub(f"[%' \xa0\u202f{thousands}]", "", text).replace(",", ".")
    try:
        return float(digits)
    except ValueError:
        return math.nan
