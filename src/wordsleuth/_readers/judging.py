"""Judging a reading as a whole: which entries are unlike the rest, and whether most were lost."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median_low

from wordsleuth._errors import MostlySkipped
from wordsleuth._readers.headings import names_a_list, role_of
from wordsleuth._readers.reading import ANOTHER_COLUMN, Doubt, Entries, ListFile, Reading
from wordsleuth._text import Message, Setting, number, quote, say, sentences
from wordsleuth._words.alphabet import Alphabet, script_of
from wordsleuth._words.languages import LANGUAGES

_SAMPLE = 1000
_IDIOM = 4
"""How many more words an entry may have if it comes with a hint."""
_SEPARATOR = re.compile(r"[;:]|,(?!.*[.!?…؟]$)| - |--|—")
_CODE = re.compile(r"\w\w\.\w\w|^(?:const|var|def|elif|export const|public static) ")
_HEADER = Message("It may be a header: if so, use {column}.")
_HEADING = Message("It looks like a heading.")
_MOSTLY = Message("Only {kept} of its {total} entries can be played.")
Findings = Iterator[tuple[int, str]]
"""The indexes of entries, each with what is wrong."""


def doubts(kept: Entries, alphabet: Alphabet, file: ListFile) -> list[Doubt]:
    """Return the entries that look wrong, among those that gave the words as they are spelled."""
    text, reasons = "\n".join(kept.texts), dict[int, str]()
    for findings in (
        _suspected(kept, file),
        _headings(kept, text, file),
        _without_hints(kept),
        _odd_phrases(kept, text),
        _other_scripts(kept.texts, text, alphabet),
    ):
        for index, reason in findings:
            reasons.setdefault(index, reason)
    return [Doubt(kept.lines[i], kept.texts[i], reasons[i]) for i in sorted(reasons)]


def may_be_header(name: str) -> str:
    """Return the reason to doubt a first entry, with the setting that makes it a header."""
    return say(_HEADER, column=Setting("column", quote(name)))


def _suspected(kept: Entries, file: ListFile) -> Findings:
    """Find the entries on lines that their format's reader could not make out."""
    for index, line in enumerate(kept.lines if file.suspects else ()):
        if line in file.suspects:
            yield index, file.suspects[line]


def _headings(kept: Entries, text: str, file: ListFile) -> Findings:
    """Find entries with a capital that stand where a heading would."""
    texts, lines, hints = kept.texts, kept.lines, kept.hints or [""]
    is_settled = bool(file.column) or file.has_header
    if kept.hints and not is_settled and role_of(texts[0]) in LANGUAGES:
        yield 0, may_be_header(texts[0])
    if len(texts) < 2 or text.islower():
        return
    is_named = role_of(texts[0]) or role_of(hints[0]) or texts[0] == "Title"
    capitals = [index for index, word in enumerate(texts) if word[0].isupper()]
    stands_out = len(capitals) == 1 and (hints[0].istitle() if hints[0] else len(texts) > 3)
    if not is_settled and capitals[:1] == [0] and (is_named or stands_out):
        yield 0, may_be_header(texts[0])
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


def _without_hints(kept: Entries) -> Findings:
    """Find what may be a heading or an instruction, among words that have hints."""
    if kept.hints and kept.hints.count("") <= len(kept.hints) / 4:
        for index, (word, hint) in enumerate(zip(kept.texts, kept.hints, strict=True)):
            if not hint and (word[0].isupper() or word.count(" ") > 1):
                yield index, say("It has no hint, unlike the others, and may be a heading.")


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


def refuse_if_mostly_skipped(reading: Reading, file: ListFile) -> None:
    """Raise `MostlySkipped` if more entries were lost than kept. Titles and repeats are no loss."""
    kept, lost = len(reading.lexicon), file.lost
    if len(lost) <= kept:
        return
    commonest = Counter(entry.reason for entry in lost).most_common(1)[0][0]
    example = next(entry for entry in lost if entry.reason == commonest)
    if "\ufffd" in example.text:
        advice = say("If its letters look wrong, use {setting}.", setting=Setting("encoding"))
    elif len(reading.choices) > 1:
        advice = say("If the words are in another column, use {column}.", column=ANOTHER_COLUMN)
    else:
        advice = say("Put each word on a line of its own, with a colon before any hint.")
    cause = say(_MOSTLY, kept=number(kept), total=number(kept + len(lost)))
    refusal = file.error(sentences(cause, example.report, advice))
    raise MostlySkipped(refusal.args[0], reading)
