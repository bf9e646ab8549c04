"""Judging a reading as a whole: which entries are unlike the rest, and whether most were lost."""

import operator
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, compress, islice
from statistics import median_low

from wordsleuth._errors import MostlySkipped
from wordsleuth._readers.headings import names_a_list, role_of
from wordsleuth._readers.reading import ANOTHER_COLUMN, Doubt, Entries, ListFile, Reading
from wordsleuth._text import Message, Setting, number, quote, say, sentences
from wordsleuth._words.alphabet import Alphabet, script_of
from wordsleuth._words.articles import bare_spellings
from wordsleuth._words.languages import LANGUAGES
from wordsleuth._words.lexicon import Lexicon, own_hints

_SAMPLE = 1000
_RARE = 6
"""What fewer than one in so many entries do is unlike the rest."""
_IDIOM = 4
"""How many more words an entry may have if it comes with a hint."""
_SEPARATOR = re.compile(r"[;:]|,(?!.*[.!?…؟]$)| - |--|—")
_CODE = re.compile(r"\w\w\.\w\w|^(?:const|var|def|elif|export const|public static) ")
_HEADER = Message("It may be a header: if so, use {column}.")
_HEADING = Message("It looks like a heading.")
_UNDIVIDED = Message(
    "Nearly every entry is a phrase: if it ends in a hint, put a colon before that."
)
_MOSTLY = Message("Only {kept} of its {total} entries can be played.")
Findings = Iterator[tuple[int, str]]
"""The indexes of entries, each with what is wrong."""


def doubts(kept: Entries, alphabet: Alphabet, file: ListFile) -> list[Doubt]:
    """Return the entries that look wrong, among those that gave the words as they are spelled."""
    text, reasons = "\n".join(kept.texts), dict[int, str]()
    by_line = chain(_headings(kept, text, file), _other_shapes(kept, file))
    by_text = chain(_odd_phrases(kept, text), _other_scripts(kept.texts, text, alphabet))
    for index, reason in chain(by_line, by_text):
        reasons.setdefault(index, reason)
    return [Doubt(kept.lines[i], kept.texts[i], reasons[i]) for i in sorted(reasons)]


def _headings(kept: Entries, text: str, file: ListFile) -> Findings:
    """Find entries with a capital that stand where a heading would."""
    texts, lines, hints = kept.texts, kept.lines, kept.hints or [""]
    is_settled = bool(file.column) or file.has_header
    capitals = [] if text.islower() else [i for i, word in enumerate(texts) if word[0].isupper()]
    if kept.hints:
        titled = [i for i in capitals if hints[i][:1].isupper()]
        stands_out = titled[:1] == [0] and texts[0].count(" ") < 3
        stands_out &= 4 * (len(titled) - 1) < len(texts) - 1
    else:
        stands_out = capitals == [0] and len(texts) > 3
    is_named = capitals[:1] == [0] and bool(role_of(texts[0]) or role_of(hints[0]))
    is_named |= texts[0] == "Title" or [role_of(t) in LANGUAGES for t in texts[:2]] == [True, False]
    if not is_settled and len(texts) > 1 and (is_named or stands_out):
        yield 0, say(_HEADER, column=Setting("column", quote(texts[0])))
    skipped = {entry.line for entry in file.skipped}

    def opens_a_block(i: int) -> bool:
        is_after_gap = not i or (lines[i] - lines[i - 1] > 1 and lines[i] - 1 not in skipped)
        return is_after_gap and i + 1 < len(lines) and lines[i + 1] - lines[i] == 1

    shouted = [index for index in capitals[:_SAMPLE] if texts[index].isupper()]
    for style in (capitals, shouted):
        if 3 * len(style) <= len(texts) and not (file.has_header or kept.hints):
            opening = list(filter(opens_a_block, style))
            if 2 * len(opening) > len(style):
                yield from ((index, say(_HEADING)) for index in opening if index or not is_settled)
    for index in capitals if " " in text and not kept.hints else ():
        if " " in texts[index] and names_a_list(texts[index]):
            yield index, say(_HEADING)


def _other_shapes(kept: Entries, file: ListFile) -> Findings:
    """Find entries without a hint among those with one, and several on a line among single ones."""
    if kept.hints and kept.hints.count("") <= len(kept.hints) / (4 if file.has_header else 2.5):
        for index, (word, hint) in enumerate(zip(kept.texts, kept.hints, strict=True)):
            if not hint and (word[0].isupper() or word.count(" ") > file.has_header):
                yield index, say("It has no hint, unlike the others, and may be a heading.")
    if not (file.column or isinstance(lines := kept.lines, range)):
        shared = set(compress(lines, map(operator.eq, lines, lines[1:])))
        file.odd_lines |= shared if shared and len(shared) * _RARE < len(set(lines)) else set()
    for index, line in enumerate(kept.lines if file.odd_lines else ()):
        if line in file.odd_lines:
            yield index, say("Its line is written unlike the others.")


def _odd_phrases(kept: Entries, text: str) -> Findings:
    """Find entries that hold a separator, look like code or are far longer than most."""
    if not any(sign in text for sign in " .,;:—"):
        return
    texts, hints = kept.texts, kept.hints
    sizes = [word.count(" ") + 1 for word in texts[:: len(texts) // _SAMPLE + 1]]
    most_words = 3 if 3 * sizes.count(1) >= 2 * len(sizes) else 2 * median_low(sizes) + 3
    for index, word in enumerate(texts):
        if word.isalpha():
            continue
        if _CODE.search(word):
            yield index, say("It looks like a piece of code or an address.")
        elif sign := _SEPARATOR.search(word):
            yield index, say("It has {sign}, and may be two things.", sign=quote(sign[0].strip()))
        elif word.count(" ") >= most_words + (_IDIOM if hints and hints[index] else 0):
            yield index, say("It is far longer than the others.")


def _other_scripts(texts: list[str], text: str, alphabet: Alphabet) -> Findings:
    scripts = {letter: script_of(letter) for letter in alphabet.letters}
    # Japanese mixes its scripts, and the list as a whole gets a note on the wide ones.
    if len(set(scripts.values())) < 2 or "HIRAGANA" in scripts.values():
        return
    sample = alphabet.fold(text[:: len(text) // _SAMPLE + 1])
    usual = max(set(scripts.values()), key=Counter(map(scripts.get, sample)).__getitem__)
    others = {letter for letter, script in scripts.items() if script not in (usual, "COMBINING")}
    for index, word in enumerate(texts):
        if not others.isdisjoint(alphabet.fold(word)):
            yield index, say("It has letters of another script than the others.")


def _may_hold_hints(words: Lexicon) -> bool:
    """Return whether a list is all like `parler to speak`, with nothing to part word and hint."""
    if len(words) < 10 or own_hints(words) or sum(" " in w for w in islice(words, 10)) < 9:
        return False
    phrases = [text for text in bare_spellings(words) if " " in text and not text.istitle()]
    return len(phrases) >= 0.9 * len(words)


def weighed(reading: Reading, file: ListFile) -> Reading:
    """Return a reading, with a note if it lost many entries. Raise `MostlySkipped` if most."""
    if not (file.column or file.has_header) and _may_hold_hints(reading.lexicon):
        reading = replace(reading, notes=[*reading.notes, say(_UNDIVIDED)])
    kept, lost = len(reading.lexicon), file.lost
    is_refused, title = len(lost) > kept, say("It is a title.")
    titles = [entry for entry in file.skipped if entry.reason == title]
    lost = lost + titles if len(titles) > max(_RARE, kept / 2) else lost  # too many to be titles
    if not is_refused and len(lost) <= max(3, kept / _RARE):
        return reading
    commonest = Counter(entry.reason for entry in lost).most_common(1)[0][0]
    example = next(entry for entry in lost if entry.reason == commonest)
    if "\ufffd" in example.text:
        advice = say("If its letters look wrong, use {setting}.", setting=Setting("encoding"))
    elif len(reading.choices) > 1:
        advice = say("If the words are in another column, use {column}.", column=ANOTHER_COLUMN)
    else:
        advice = say("Put each word on a line of its own, with a colon before any hint.")
    cause = say(_MOSTLY, kept=number(kept), total=number(kept + len(lost)))
    if is_refused:
        raise MostlySkipped(file.error(sentences(cause, example.report, advice)).args[0], reading)
    return replace(reading, notes=[*reading.notes, sentences(cause, advice)])
