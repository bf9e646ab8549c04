"""From entries to words. Whole lists are handled at once; only an odd entry is looked at alone."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import compress

import numpy as np

from wordsleuth._readers.counts import with_counts
from wordsleuth._readers.headwords import headword
from wordsleuth._readers.judging import doubts
from wordsleuth._readers.reading import EVERY_COLUMN, Doubt, Entries, ListFile
from wordsleuth._readers.writing import writing_notes
from wordsleuth._text import Message, Plural, Setting, quote, say, sentences
from wordsleuth._words.alphabet import SEPARATORS, Alphabet, alphabet_for_text, extended, is_letter
from wordsleuth._words.lexicon import LONGEST_WORD, Lexicon, from_folded

_LONGEST_TEXT = 1000
_MOST_REPEATS = 5
# What word processors, PDFs and web pages put in place of what was typed.
_TYPOGRAPHY = {
    **dict.fromkeys("\u2018\u2019\u02bc\xb4", "'"),
    **dict.fromkeys("\u2010\u2011\u2013", "-"),
    **dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
}
_LIGATURES_AND_WIDE = "[\ufb00-\ufb04\uff01-\uff5e]+"
_AROUND = ' "“”„«»*_`,;:•'
# The rest is markup, or the remains of a remark: a list's own writing has none of it.
_SIGNS = re.compile(f"[{re.sub('[#%*/@()§¶•]', '', SEPARATORS)}]")
_COLOUR_CODE = r"\x1b\[[0-9;]*[A-Za-z]"
_UNSAFE = r"[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_NAME = Message("It is a name, an abbreviation or a possessive ({setting}).")
_SAME_WHEN_FOLDED = Message("It plays the same as {word} on line {line}.")
_CUT = Plural(
    "Remarks and second forms were cut from {n} entry: {entry} plays as {word}.",
    "Remarks and second forms were cut from {n} entries: {entry} plays as {word}.",
)


def _tidy(text: str) -> str:
    """Return an entry without extra spaces, nor the quotes around it or a last full stop."""
    text = " ".join(text.split()).strip(_AROUND)
    if not re.search(r"\.\w\.$", text):  # `a.m.` keeps its last dot
        text = text.strip(_AROUND + ".…")
    if sum(map(text.count, '"“”„«»')) % 2:  # the other one stood at an end
        text = " ".join(re.sub('["“”„«»]', "", text).split())
    return text[1:-1].strip() if text[:1] == "'" == text[-1:] else text


def _fault_of(word: str) -> str | None:
    """Return why a tidy entry cannot be played, or None if it can."""
    letters = _SIGNS.sub("", word)
    if letters.isalpha():
        return None
    odd = next((c for c in letters if not is_letter(c)), None)
    if not any(map(str.isalpha, letters)):
        return say("It has no letters.")
    if odd is None:
        return None
    if odd.isdigit():
        return say("It has a digit.")
    if odd == "\ufffd":
        return say("It has a character that was lost in the wrong encoding.")
    if not odd.isprintable():
        return say("It has a control character.")
    return say("It has {character}, which is no letter.", character=quote(odd))


def is_word(text: str) -> bool:
    """Return whether an entry as it stands would give a word or a phrase."""
    return len(text) <= 2 * LONGEST_WORD and _fault_of(_tidy(headword(as_typed(text)))) is None


def is_name_or_possessive(word: str, alphabet: Alphabet) -> bool:
    """Return whether a dictionary's entry is one of the two, or an abbreviation."""
    # Every German noun has a capital, so there only abbreviations can be told apart.
    rest = word[1:] if alphabet.language == "de" else word
    return word.endswith("'s") or rest != rest.lower()


def collect(entries: Entries, file: ListFile) -> tuple[Lexicon, list[Doubt]]:
    """Return the distinct words and the doubts about them. Report each entry that gives none."""
    file.check_entries(len(entries.texts) - entries.texts.count(""))
    spellings = _playable(entries, file)
    text = "\n".join(spellings)
    alphabet = alphabet_for_text(file.alphabet, text)
    folded = alphabet.fold(text)
    words = spellings if folded == text else folded.split("\n")
    hints = _hints(words, entries.hints or [])
    kept = _distinct(words, spellings, entries.lines, file)
    lines, each_entry = entries.lines, words
    if not all(kept):
        lines = list(compress(lines, kept))
        words, spellings = list(compress(words, kept)), list(compress(spellings, kept))
        folded = "".join(words)
    if hints and not file.column and sum(map(bool, each_entry)) > _MOST_REPEATS * (len(words) + 2):
        file.lost = file.skipped  # the same few labels, so the words are elsewhere
    if not words:
        fault = say("The list has no words that can be played.")
        raise file.error(sentences(fault, file.skipped and file.skipped[-1].report))
    alphabet = extended(alphabet, re.sub(f"[\n{alphabet.letters}{SEPARATORS}]+", "", folded))
    file.notes += writing_notes(spellings, alphabet, file.alphabet, entries.column or "")
    differing = {w: s for w, s in zip(words, spellings, strict=True) if w != s}
    own_hints = [hints.get(word, "") for word in words] if hints else None
    doubtful = doubts(Entries(entries.format, lines, spellings, own_hints), alphabet, file)
    lexicon = from_folded(words, alphabet, spellings=differing, hints=hints)
    return with_counts(lexicon, each_entry, entries, file) if file.weighted else lexicon, doubtful


def as_typed(text: str) -> str:
    """Return `text` with composed accents, and without what typesetting put into it."""
    if text.isascii():
        return text
    for typeset, typed in _TYPOGRAPHY.items():
        text = text.replace(typeset, typed)
    text = re.sub(_LIGATURES_AND_WIDE, lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text)


def _shortened(text: str) -> str:
    """Return `text` on one line, and cut: composing an endless run of accents is quadratic."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "..."


def _playable(entries: Entries, file: ListFile) -> list[str]:
    """Return each entry's spelling, or an empty string where it has none."""
    texts = entries.texts
    if max(map(len, texts), default=0) > _LONGEST_TEXT:
        texts = list(map(_shortened, texts))
    joined = "\r".join(texts)
    typed = as_typed(joined)
    spellings = list(texts) if typed == joined else typed.split("\r")
    if len(spellings) != len(texts):  # an entry has that separator in it
        spellings = list(map(as_typed, texts))

    def drop(index: int, reason: str, *, is_loss: bool = True) -> None:
        spellings[index] = ""
        if as_typed(texts[index]).strip():
            # A stray number or sign held no word.
            report = file.lose if is_loss and re.search(r"[^\W\d_]", texts[index]) else file.skip
            report(entries.lines[index], texts[index], reason)

    shortened = []
    for index in [i for i, word in enumerate(spellings) if not word.isalpha()]:
        entry = spellings[index]
        if entry[:1].isalpha() and entry.replace("'", "").replace("-", "").isalpha():
            continue
        if "\n" in entry:  # a cell's further lines hold other forms
            entry = "; ".join(filter(None, map(str.strip, entry.split("\n"))))
        spellings[index] = word = _tidy(entry)
        if word.replace(" ", "").replace("'", "").replace("-", "").isalpha() and entry[-1] != ".":
            continue
        spellings[index] = head = _tidy(headword(entry))
        if fault := _fault_of(head):
            drop(index, _fault_of(word) or fault)
        elif head != word:
            if len(entry) > len(head) + 2 * LONGEST_WORD:  # more than a remark was cut
                file.odd_lines.add(entries.lines[index])
            shortened.append((" ".join(entry.split()), head))
    if shortened:
        entry, word = shortened[0]
        file.notes.append(_CUT(len(shortened), entry=quote(entry), word=quote(word)))
    for index in [i for i, word in enumerate(spellings) if len(word) > LONGEST_WORD // 2]:
        word = spellings[index]
        if len(word) > LONGEST_WORD or len(file.alphabet.fold(word)) > LONGEST_WORD:
            fault = say("It is over the limit of {limit} characters.", limit=LONGEST_WORD)
            advice = say("To split it, use {column}.", column=EVERY_COLUMN)
            drop(index, sentences(fault, advice) if " " in word and not entries.column else fault)
    if file.skip_names:
        reason = say(_NAME, setting=Setting("skip-names"))
        for index, word in enumerate(spellings):
            if is_name_or_possessive(word, file.alphabet):
                drop(index, reason, is_loss=False)
    return spellings


def _distinct(
    words: list[str], spellings: list[str], lines: Sequence[int], file: ListFile
) -> list[bool]:
    """Return for each word whether it is the first of its kind, and report those that are not."""
    kept = list(map(bool, words))
    first: dict[str, int] = {}
    for index in _perhaps_repeated(words):
        if words[index] and (earlier := first.setdefault(words[index], index)) != index:
            kept[index] = False
            reason = say("It repeats line {line}.", line=lines[earlier])
            if spellings[index].casefold() != spellings[earlier].casefold():
                reason = say(_SAME_WHEN_FOLDED, word=quote(spellings[earlier]), line=lines[earlier])
            file.skip(lines[index], spellings[index], reason)
    return kept


def _perhaps_repeated(words: list[str]) -> Iterable[int]:
    """Return the indexes of words that share a hash. Unlike a set, sorting stays in the cache."""
    hashes = np.fromiter(map(hash, words), np.int64, len(words))
    ordered = np.sort(hashes)
    shared = ordered[1:][ordered[1:] == ordered[:-1]]
    if not len(shared):
        return []
    nearest = shared[np.searchsorted(shared, hashes).clip(max=len(shared) - 1)]
    return list(np.flatnonzero(nearest == hashes).tolist())


def _hints(words: list[str], texts: list[str]) -> dict[str, str]:
    """Return each word's first hint, on one line and with nothing that a terminal would obey."""
    hints: dict[str, str] = {}
    for word, text in zip(words, texts, strict=False):
        if not text.isprintable():
            text = re.sub(_UNSAFE, " ", re.sub(_COLOUR_CODE, "", text))
        if word and (hint := unicodedata.normalize("NFC", _shortened(text))):
            hints.setdefault(word, hint)
    return hints
