"""Notes in which each entry opens a part: an item, an indented block or a paragraph."""

import re
from collections import Counter
from collections.abc import Callable

from wordsleuth._readers.headwords import headword
from wordsleuth._readers.reading import ListFile
from wordsleuth._readers.rows import SOUNDS
from wordsleuth._readers.typed import BEFORE_HINT, MARKER, is_comment, skip_title, unmarked
from wordsleuth._text import say
from wordsleuth._words.alphabet import script_of

_SAMPLE = 400
_LONGEST_ENTRY = 3
"""In words: a line with more before any hint reads as an explanation."""
_ITEM = "■ "
_BOLD_ENTRY = re.compile(
    r"^(\s{0,8}\* +|[^*_]{0,12}?)(\*\*|__)([^*_]{1,80}?):?\2(?:\s*[:=]+|\s+[-–—]+\s)?\s*"
)
_STYLE = re.compile(
    r"\*\*+|`(?<!\w`)|`(?!\w)|(?<!\S)_(?=[^\W_])|(?<=[^\s_])_(?!\S)|</?(?:b|i|u|em|strong)>"
)
_OPENINGS: tuple[Callable[[str, str], object], ...] = (
    lambda line, _: MARKER.match(line) and not line[0].isdigit(),
    lambda line, _: MARKER.match(line) and line[0].isdigit(),
    lambda line, _: not line[0].isspace(),
    lambda _, above: not above.strip() or is_comment(above),
)
"""The ways in which a line, given the one above, may open a part."""


def unstyled(lines: list[str], sample: list[str]) -> list[str]:
    """Return lines without Markdown's emphasis. Where entries are bold, the rest is their hint."""
    bold = [found for line in sample if (found := _BOLD_ENTRY.match(line))]
    hinted = [found for found in bold if found.string[found.end() :]]
    has_bold_entries = 4 * len(hinted) > max(len(sample), 8)
    has_bold_titles = 3 * (len(bold) - len(hinted)) < len(sample)

    def plain(line: str) -> str:
        if found := _BOLD_ENTRY.match(line):
            mark, entry, rest = found[1], found[3], line[found.end() :]
            if has_bold_titles and not (rest or mark):
                return f"{entry}:"
            if has_bold_entries and rest and not unmarked(f"{mark}x")[:-1].strip():
                line = f"{mark}{entry}: {rest}"
        return _STYLE.sub("", line)

    return list(map(plain, lines))


def headed(lines: list[str]) -> list[str]:
    """Return lines as they are or, if nearly every second one is a heading, with those as items."""
    top = [line for line in lines[:_SAMPLE] if line.strip()]
    levels = Counter(found[0] for line in top if (found := re.match("#{2,5} ", line)))
    for level, count in levels.most_common(1):
        if count > max(4, len(top) / 4):
            return [
                line.replace(level, _ITEM, 1) if line.startswith(level) else line for line in lines
            ]
    return lines


def outline(lines: list[str], file: ListFile) -> list[str]:
    """Return the lines that open parts, if the others explain them; or else all the lines."""
    pairs = [
        (index, line, lines[index - 1] if index else "")
        for index, line in enumerate(lines[:_SAMPLE])
        if line.strip() and not is_comment(line)
    ]
    if any(line.startswith('"') and line.count('"') == 1 for _, line, _ in pairs):
        return lines  # a table's cell of several lines
    for opens in _OPENINGS:
        heads = [_entry(line) for _, line, above in pairs if opens(line, above)]
        others = [line for _, line, above in pairs if not opens(line, above)]
        if len(heads) < 5 or 6 * len(others) < len(heads):
            continue
        script = Counter(map(_script, heads)).most_common(1)[0][0]
        are_entries = sum(_is_entry(head, script) for head in heads) >= 0.75 * len(heads)
        details = sum(not _is_entry(_entry(line), script) for line in others)
        are_headings = all(line.startswith(_ITEM) for _, line, a in pairs if opens(line, a))
        if are_entries and (
            details >= 0.7 * len(others) or (are_headings and len(others) < 1.2 * len(heads))
        ):
            return _joined(lines, opens, script, file)
    return lines


def _joined(
    lines: list[str], opens: Callable[[str, str], object], script: str, file: ListFile
) -> list[str]:
    """Return each opening line, with the first line of text below it if it has no hint."""
    kept, unexplained = [""] * len(lines), None
    for index, line in enumerate(lines):
        above, below = lines[index - 1] if index else "", "".join(lines[index + 1 : index + 2])
        if not line.strip() or is_comment(line):
            kept[index] = line
        elif opens(line, above) and _script(_entry(line)) == script:
            kept[index], unexplained = line, None if BEFORE_HINT.search(line, 1) else index
        elif not above.strip() and below.strip() and opens(below, line):
            skip_title(index + 1, line, file)
        elif unexplained is not None and not (SOUNDS.search(line[:100]) or "<" in line):
            kept[unexplained] = f"{kept[unexplained].rstrip(' :')}: {unmarked(line.strip())}"
            unexplained = None
        else:
            file.skip(index + 1, line, say("It belongs to the entry above."))
    return kept


def _entry(line: str) -> str:
    """Return what stands before a line's hint."""
    return BEFORE_HINT.split(unmarked(line[:300].strip()), 1)[0]


def _script(text: str) -> str:
    return next(map(script_of, filter(str.isalpha, text)), "")


def _is_entry(text: str, script: str) -> bool:
    is_short = len(re.split("[,;]", headword(text))[0].split()) <= _LONGEST_ENTRY
    return is_short and text[:1].isalpha() and _script(text) == script and not SOUNDS.search(text)
