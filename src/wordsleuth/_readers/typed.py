"""Text as people type or paste it: titles, numbering, bullets, commas, counts and comments."""

import re
from collections.abc import Iterator
from itertools import islice

from wordsleuth._readers.cards import paired
from wordsleuth._readers.counts import heads_counts
from wordsleuth._readers.headings import names_a_list
from wordsleuth._readers.headwords import headword, is_grammar
from wordsleuth._readers.reading import EVERY_COLUMN, FIRST_COLUMN, Entries, ListFile
from wordsleuth._text import Message, quote, say
from wordsleuth._words.articles import ARTICLES

_NUMBERING = r"(?:[✅✔] ?)?[(\[]?\d{1,7}(?:[].):/°º]+(?!\d)| ?[-–] )"
_BULLETS = "-–—*+•◦▪▫■□●○‣⁃·>→✓✔☐➢➤\uf0b7\uf0a7\uf0d8\uf0fc\uf076"
_LETTERING = r"\(?(?:[a-z]|[ivx]{2,4})[.)](?!\S)"
# Word's inner bullets are pasted as the characters that its symbol fonts draw so.
MARKER = re.compile(rf"(?:{_NUMBERING}|{_LETTERING}|[o§Øü]\t|[{_BULLETS}]+(?: \[[ x]\])?)\s*")
_CAPITAL_MARKER = re.compile(r"^\s*[A-Z][.)]\s")
NEXT_NUMBER = re.compile(r"\s\d{1,3}[.)]\s*(?=[^\W\d])")
_RULE = re.compile(r"[-=_*~|:+ ]{3,}")
_COUNT = re.compile(r":?[\s*+][(x×]?(\d[\d.,]{0,24}(?:[eE][-+]?\d{1,3})?%?)\)?$|^(\d{1,20})\s")
_DOTTED_LINE = r"(?:(?<!\.)\.{4,}+|(?<!…)…{2,}+)(?=\s*+[^\W\d])"
_OTHER_SCRIPT = r"(?<=[a-z]) ++(?=[Ͱ-ۿऀ-๿぀-힯])"
_PRONOUNCED = r" ?[/\[](?=[^/\]]{0,40}[æθðŋɐ-ː])[^/\]]{1,50}[/\]] ?(?=[^\W\d])"
BEFORE_HINT = re.compile(
    rf"{_PRONOUNCED}|\s(?:--?|–|[-=]>|→)\s|:(?!//)|[=—\t]|{_OTHER_SCRIPT}|{_DOTTED_LINE}|\s(?=\([^()]++\)$)"
)
_SOUNDS = re.compile(r"(?<=[a-z)])(?: +[A-Z]{1,2}\d?){2,}$")
EXCLAMATION = re.compile(r"\s*[A-ZÀ-Þ¿¡][^,;:\t|]*(?:, [^,;:\t|]+)+[!?]\s*$")
"""A phrase such as `Yes, please!`, whose commas part nothing."""
_ENDING = re.compile(r" *+¨?-¨?\w{0,4} *$")
"""A plural's ending, as in `der Hund, -e`."""
_LOOSE_DASH = re.compile(r"(?<!,)\s[-–]|[-–]\s|–")
_COMMA = re.compile(r"(?:[,;|\t•、，،]| / )(?![^()]{0,30}\))")
_FORM_FIELD = re.compile(
    "Name|Date|Class|Teacher|Title|Topic|Theme|Subject|Nom|Prénom|Classe|Nombre|Fecha|Klasse|Datum"
)
_RUN_OF_WORDS = re.compile(r"^(?:[\w'-]++ ++){12}")
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!\d)|//).*|^% .*")
# English is left out, because its hints so often start with an article.
_ARTICLE = re.compile(rf"^\s*(?:{ARTICLES['fr']}|{ARTICLES['es']}|{ARTICLES['de']})\s(?=\w)")
_DOUBTFUL_TITLE = Message("It looks like a title: to keep it, use {column}.")
_NO_COLUMNS = Message("The list has no column {name}: it is a plain list.")
_RUNS = Message("The lines were split at their spaces: to keep them whole, use {column}.")
_ONE_PHRASE = Message("{text} was taken as one phrase: to split it, use {column}.")


def is_comment(line: str) -> bool:
    """Return whether a line is a comment, or a rule such as `-----`."""
    return _COMMENT.match(line.lstrip()) is not None or _RULE.fullmatch(line) is not None


def skip_title(line: int, text: str, file: ListFile, *, is_sure: bool = True) -> None:
    """Report a title, and how to keep it if it could be a word."""
    reason = say("It is a title.") if is_sure else say(_DOUBTFUL_TITLE, column=FIRST_COLUMN)
    file.skip(line, text, reason)


def unmarked(text: str) -> str:
    """Return an entry without its number or bullet."""
    marker = None if text.isalpha() else MARKER.match(text)
    return text[marker.end() :] or text if marker else text


def with_separator(line: str, separator: str) -> str:
    """Return a line such as `otter - swims` with the separator that the other lines have."""
    first = line.partition(separator)[0]
    divider = None if first.isalpha() else BEFORE_HINT.search(first, 1)
    if not divider or divider[0] == " " or '"' in first or not first[divider.end() :].strip():
        return line
    return line[: divider.start()] + separator + line[divider.end() :]


def are_short(pieces: list[str]) -> bool:
    """Return whether some pieces look like a list's words rather than like hints."""
    pieces = [part for piece in pieces for part in piece.split(" | ")]
    sizes = [len(_ARTICLE.sub("", unmarked(piece)).split()) for piece in pieces if piece.strip()]
    return sizes.count(1) >= 0.6 * len(sizes) and sum(size > 2 for size in sizes) <= len(sizes) / 10


def read_typed(lines: list[str], file: ListFile, *, is_list: bool = False) -> Entries:
    """Return the entries of lines that are no table. If `is_list`, a tab parts words, not hints."""
    if file.column and not file.takes_all and file.column_number != 1:
        raise file.error(say(_NO_COLUMNS, name=quote(file.column)))
    sample = list(islice((s for line in lines if (s := line.strip()) and not is_comment(s)), 200))
    title = _title(lines, sample, file)
    unbulleted = [line for line in sample if not line.startswith("* ")] or sample
    # "Week 12" and "T. rex" stay whole unless most lines have such a number or letter.
    extras = [p for p in (_COUNT, _CAPITAL_MARKER, _SOUNDS) if _in_most(p, unbulleted)]
    has_hints = _in_most(BEFORE_HINT, sample)
    has_categories = not file.column and any(_is_category(line, 3) for line in sample)
    has_categories &= 2 * sum(_is_category(line, 2) for line in sample) > len(sample)
    if not file.column and _are_runs(sample):
        lines = [re.sub(" +", ",", line) for line in lines]
        file.notes.append(say(_RUNS, column=FIRST_COLUMN))
    is_marked = 2 * sum(MARKER.match(line) is not None for line in sample) > len(sample)
    has_sections = (is_marked or has_hints) and not file.column
    if file.weighted and sample and heads_counts(sample[0]):
        title = 1 + [line.strip() for line in lines].index(sample[0])
    numbers, texts, hints, counts = [], [], [], []
    for number, line in enumerate(lines, 1):
        if number == title:
            skip_title(number, line, file, is_sure=False)
            continue
        if is_marked and has_hints and _is_wrapped(lines, number):
            file.skip(number, line, say("It belongs to the entry above."))
            continue
        if not is_marked and line.startswith("* ") and " " in line[2:].strip():
            file.odd_lines.add(number)
        if (
            has_sections
            and line.lstrip()[:1].isupper()
            and _is_heading(lines, number, is_marked, has_hints)
        ):
            skip_title(number, line, file, is_sure=False)
            continue
        if has_categories and _is_category(line, 1):
            category, _, line = line.partition(":")
            skip_title(number, category, file)
        count = _count_in(line) if file.weighted else ""
        for extra in extras:
            line = extra.sub("", line.strip())
        found = [(line, "")] if line.isalpha() else _split(number, line, is_list, has_hints, file)
        for text, hint in found:
            if hint and (not has_hints or "__" in hint) and not file.column and _is_label(text):
                skip_title(number, line, file, is_sure=False)
                continue
            numbers.append(number)
            texts.append(text)
            hints.append(hint)
            counts.append(count or hint)
        file.check_entries(len(texts))
    if len(texts) == 1 and len(texts[0].split()) > 2 and not file.column and not any(hints):
        file.notes.append(say(_ONE_PHRASE, text=quote(texts[0].strip()), column=EVERY_COLUMN))
    entries = Entries(Message("text"), numbers, texts, hints if any(hints) else None, None, counts)
    return entries if has_hints or is_list or file.weighted else paired(entries, file)


def have_hints(cells: list[str]) -> bool:
    """Return whether nearly all of some cells are like `otter: swims`."""
    hinted = sum(bool(re.search(r"[\w)]\s*+(?:[:=]|(?<=\s)[-–—]\s)\s*+\w", cell)) for cell in cells)
    return hinted > max(2, 0.8 * len(cells))


def read_numbered(cells: list[tuple[int, str]], file: ListFile) -> Entries:
    """Return the entries of texts like `otter: swims`, each with the number of its line."""
    found = [(n, *pair) for n, text in cells for pair in _split(n, text, False, True, file)]
    return Entries("", [e[0] for e in found], [e[1] for e in found], [e[2] for e in found])


def _count_in(line: str) -> str:
    """Return the number at a line's end or else at its start, if there is one."""
    found = _COUNT.findall(_COMMENT.sub("", line).strip())
    return "".join(found[-1]) if found else ""


def _in_most(pattern: re.Pattern[str], sample: list[str]) -> bool:
    return 2 * sum(pattern.search(line) is not None for line in sample) > len(sample)


def _are_runs(sample: list[str]) -> bool:
    """Return whether lines hold many words with spaces between, which repeat less than in prose."""
    words = " ".join(sample)[:20_000].split()
    return _in_most(_RUN_OF_WORDS, sample) and len(set(words)) > 0.9 * len(words)


def _is_wrapped(lines: list[str], number: int) -> bool:
    """Return whether an indented line, without the others' mark or hint, ends the one above."""
    line = lines[number - 1]
    if not (
        line[:1] == " " and (text := line.strip()) and number > 1 and lines[number - 2].strip()
    ):
        return False
    return not (MARKER.match(text) or BEFORE_HINT.search(text) or is_comment(text))


def _is_heading(lines: list[str], number: int, is_marked: bool, has_hints: bool) -> bool:
    """Return whether a line opens a section, and lacks the others' mark or hint."""
    line, *below = (line.strip() for line in lines[number - 1 : number + 3])
    if line.endswith(":"):
        return False
    is_apart = number == 1 or len(line) == 1 or not lines[number - 2].strip()
    if has_hints and is_apart and not (BEFORE_HINT.search(line) or "," in line):
        return True
    mark = next(filter(None, map(MARKER.match, below)), None) if is_marked else None
    return bool(mark and re.match(r"\D*1?\D*$", mark[0]))


def _is_category(line: str, fewest: int) -> bool:
    """Return whether a line is like `Food: apple, pear`, with at least so many words."""
    name, _, rest = line.strip().partition(":")
    pieces = [piece for piece in _COMMA.split(rest) if piece.strip()]
    return name[:1].isupper() and len(pieces) >= fewest and are_short(pieces)


def _is_label(text: str) -> bool:
    """Return whether what stands before a colon or a dash belongs to a worksheet's head."""
    return bool(_FORM_FIELD.fullmatch(text.strip())) or (text[:1].isupper() and names_a_list(text))


def _title(lines: list[str], sample: list[str], file: ListFile) -> int | None:
    """Return the first line's number if it stands apart from the list as a title does."""
    if file.column_number or len(sample) < 3 or MARKER.match(first := sample[0]):
        return None
    if _COMMA.search(first) or first.endswith(":"):
        return None
    index = next(i for i, line in enumerate(lines) if line.strip() == first)
    below, *rest = [line.strip() for line in lines[index + 1 : index + 4]]
    is_spaced = not below and all(rest) and not first.islower()
    is_unmarked = all(MARKER.match(line) or line.endswith(":") for line in sample[1:3])
    is_named = first[0].isupper() and names_a_list(first)
    if BEFORE_HINT.search(first):  # it could be an entry with its hint
        return index + 1 if is_unmarked or (is_named and not below) else None
    return index + 1 if is_spaced or is_unmarked or is_named or _RULE.fullmatch(below) else None


def _split(
    number: int, line: str, is_list: bool, has_hints: bool, file: ListFile
) -> Iterator[tuple[str, str]]:
    """Yield the entries of one line, each with its hint."""
    line = line.strip()
    if "#" in line or "//" in line or line[:1] == "%":
        line = _COMMENT.sub("", line).rstrip()
    if not line or _RULE.fullmatch(line):
        return
    if line.endswith(":"):
        skip_title(number, line, file)
        return
    if marker := MARKER.match(line):
        line = line[marker.end() :] or line
        line = line if line.isalpha() or has_hints else NEXT_NUMBER.sub(",", line)
    if line.isalpha():
        yield line, ""
        return
    if is_list or file.takes_all:
        line = line.replace("\t", ",")
    pieces = [line]
    if divider := BEFORE_HINT.search(line, 1) or (has_hints and _LOOSE_DASH.search(line)):
        before, after = line[: divider.start()], line[divider.end() :].strip()
        after = after.lstrip(": ") if divider[0] == "\t" else after
        pieces = _COMMA.split(after)
        is_category = divider[0] == ":" and len(pieces) > 2 and not (marker or has_hints)
        if is_category and are_short(pieces):
            skip_title(number, before, file)
        elif _COMMA.search(headword(before)) and not has_hints:
            pieces = [line]
        else:
            is_bracketed = divider[0].isspace() and after[:1] + after[-1:] == "()"
            hint = after[1:-1] if is_bracketed else after
            yield before, "" if is_bracketed and is_grammar(hint) else hint
            return
    if len(pieces) == 1:
        pieces = [line] if EXCLAMATION.match(line) else _COMMA.split(line)
        if not (is_list or file.takes_all) and _is_hinted(pieces):
            yield pieces[0], line[len(pieces[0]) :].lstrip(",;| /")
            return
    if len(pieces) > 2:
        pieces[-1] = pieces[-1].removeprefix(" and ")
    if file.takes_all and len(pieces) == 1:
        pieces = line.split()
    if len(pieces) == 2 and _ENDING.match(pieces[1]) and not _ENDING.match(pieces[0]):
        pieces = [",".join(pieces)]
    yield from ((piece, "") for piece in pieces if piece.strip())


def _is_hinted(pieces: list[str]) -> bool:
    """Return whether a line's pieces are a word and its hint, as in `otter, swims fast`."""
    if len(pieces) < 2 or are_short(pieces[1:2]):
        return False
    first, second = (len(piece.split()) for piece in pieces[:2])
    return second > first and (second > 2 or len(pieces) == 2)
