"""From a file's bytes to its words. A format's module loads only when a file needs it."""

import io
import os
import re
from collections.abc import Sequence
from pathlib import Path

from wordsleuth._readers import dictionaries
from wordsleuth._readers.affixes import Affixes
from wordsleuth._readers.cards import paired
from wordsleuth._readers.decoding import decode
from wordsleuth._readers.entries import collect
from wordsleuth._readers.judging import weighed
from wordsleuth._readers.reading import FILE_LIMITS, WEB_LIMITS, Entries, Limits, ListFile, Reading
from wordsleuth._text import Message, say
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import alphabet_of

_XML_CODE_PAGE = re.compile(rb"""(?i)<\?xml[^>]*encoding=["'](?!utf)([\w-]+)""")
_TABLE_RULE = r"\n *\|?(?: *:?-+:? *\|)+ *:?-*:? *\n"
_FRONT_MATTER = (
    r"(---|\+\+\+)\n(?=(?:.*\n){0,9}?(?:title|date|tags|layout) ?[:=])(?:.*\n){1,30}?\1\n"
)
"""The settings on top of a Markdown page."""
_HTML = r"(?im)^ *<(?:!doctype html|html|details|table|[uo]l)\b"
_CODE = r"""(?m)\A\[\s*'|^[\w \xa0\t.:<>,$[\]]{0,100}(?:=|export default)"""
_CODE += r"""[\w\s.<>]{0,40}[{(\[][\s{(\[]*(?:["']|\w+:|//|#)"""
_OTHER_FILES = {
    b"%PDF-": Message("It is a PDF file: copy its words into a text file."),
    b"{\\rtf": Message("It is rich text (RTF): save it as plain text."),
}


def read_file(
    path: str | os.PathLike[str],
    language: str | Alphabet = "en",
    column: str | int | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
    weighted: bool = False,
) -> Reading:
    """Return what is understood of a file in any supported format, or raise `WordListError`.

    `column` is a name, a number from 1, or `all`. `skip_names` leaves out names and possessives.
    `weighted` takes the list's counts for its words' weights.
    """
    file = ListFile(os.fspath(path), alphabet_of(language), _text_of(column), encoding, skip_names)
    file.weighted = weighted
    try:
        file.check_size(Path(path).stat().st_size)
        with Path(path).open("rb") as stream:
            data = file.within_limit(stream)
    except FileNotFoundError:
        raise file.error(say("There is no such file.")) from None
    except OSError as error:
        cause = say("The system says: {cause}.", cause=error.strerror)
        raise file.error(say("It is a folder.") if os.path.isdir(path) else cause) from None  # noqa: PTH112
    return _read(data, file, dictionaries.affixes_beside(Path(path), file))


def read_bytes(
    data: bytes,
    name: str = "",
    language: str | Alphabet = "en",
    column: str | int | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
    limits: Limits = FILE_LIMITS,
) -> Reading:
    """Like `read_file` for a pasted or uploaded list. `name` is only a label: no file is opened."""
    file = ListFile(name, alphabet_of(language), _text_of(column), encoding, skip_names, limits)
    file.check_size(len(data))
    return _read(data, file, Affixes())


def read_pairs(
    pairs: Sequence[tuple[str, str]], alphabet: Alphabet, limits: Limits = FILE_LIMITS
) -> Reading:
    """Return what is understood of words with their hints. A line is a pair's number, from 1."""
    words, hints = [word for word, _ in pairs], [hint for _, hint in pairs]
    entries = Entries(Message("table"), range(1, len(pairs) + 1), words, hints)
    return _reading(entries, ListFile("", alphabet, limits=limits, has_header=True))


def _text_of(column: str | int | None) -> str | None:
    return None if column is None else str(column).strip() or None


def _gunzip(data: bytes, file: ListFile) -> bytes:
    import gzip
    import zlib

    try:
        return file.within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)), is_unpacked=True)
    except (OSError, EOFError, zlib.error):
        raise file.error(say("It is a damaged gzip file.")) from None


def _read(data: bytes, file: ListFile, affixes: Affixes) -> Reading:
    if is_gzipped := data.startswith(b"\x1f\x8b"):
        data = _gunzip(data, file)
    for start, advice in _OTHER_FILES.items():
        if data.startswith(start):
            raise file.error(say(advice))
    if data.startswith(b"PK\x03\x04"):
        from wordsleuth._readers.archives import read_archive

        entries, encoding = read_archive(data, file), None
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        from wordsleuth._readers.workbooks import read_old_workbook

        entries, encoding = read_old_workbook(data, file), None
    else:
        xml = _XML_CODE_PAGE.match(data[:200])
        text, encoding = decode(data, file, xml[1].decode() if xml else affixes.encoding)
        entries = _read_text(text, affixes, file)
    return weighed(_reading(entries, file, encoding, is_gzipped), file)


def _reading(
    entries: Entries, file: ListFile, encoding: str | None = None, is_gzipped: bool = False
) -> Reading:
    lexicon, doubtful = collect(entries, file)
    skipped = sorted(file.skipped, key=lambda entry: entry.line)
    notes, choices = list(dict.fromkeys(file.notes)), list(dict.fromkeys(file.choices))
    how = entries.format, encoding, entries.column
    return Reading(lexicon, *how, skipped, notes, choices, is_gzipped, doubtful, entries)


def _read_text(text: str, affixes: Affixes, file: ListFile) -> Entries:
    """Return the entries of a text, whose content counts for more than its file's name."""
    for line_end in ("\r\r\n", "\r\n", "\r", "\v", "\f", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # a terminal's colours
    if settings := re.match(_FRONT_MATTER, text):
        text = "\n" * settings[0].count("\n") + text[settings.end() :]
    if "```" in text:
        text = re.sub(r"(?m)^```\w*$", "", text)
    if "](" in text:  # of a Markdown link or picture, only a link's text is kept
        text = re.sub(r"(?:!\[[^][\n]*|\[([^][\n]*))\]\((?:https?:|[./#])[^()\s]*\)", r"\1", text)
    file.check_cells(sum(map(text.count, ",;|\t<[{")))
    start = text[:4096].lstrip()
    if "<" in start and re.search(_HTML, start) and not start.startswith('"'):
        from wordsleuth._readers.documents import read_markup

        return read_markup("HTML", text, file)
    if re.match(r"<(\?xml|!doctype|!--|kvtml)", start, re.IGNORECASE):
        from wordsleuth._readers.kvtml import read_kvtml

        return read_kvtml(text, file)
    if re.match(r'(//.*\n\s*)*(\{\s*["}]|\[\s*["\[{])', start) or (
        file.suffix in (".json", ".jsonl") and start.startswith(("[", "{"))
    ):
        from wordsleuth._readers.json_lists import read_json

        return read_json(text, file)
    if re.search(_CODE, start):
        from wordsleuth._readers.code import read_code

        return read_code(text, file)
    # A spreadsheet may export any number of empty rows.
    text = text[: len(text.rstrip("\n\t ,;\x1a\0")) + 1].rstrip("\n\x1a\0")
    # The slack is for blank lines and comments; the exact count comes when they are gone.
    file.check_entries(text.count("\n") // 2 - 1000)
    if file.suffix == ".dic" or re.match(r"\d+\n(.*\n){0,20}?\w+/\w+\n", start):
        return dictionaries.read_stems(text, affixes, file)
    if file.column is None and _is_one_word_a_line(text, file):
        words = text.split("\n")
        entries = Entries(Message("text"), range(1, len(words) + 1), words)
        return paired(entries, file) if len(words) <= WEB_LIMITS.entries else entries
    from wordsleuth._readers import delimited, flashcards

    if flashcards.is_anki(text):
        return flashcards.read_anki(text.split("\n"), file)
    if "|" in text and re.search(_TABLE_RULE, text) and not file.takes_all:
        from wordsleuth._readers.documents import read_markdown

        return read_markdown(text, file)
    return delimited.read_lines(flashcards.quizlet_cards(text) or text.split("\n"), file)


def _is_one_word_a_line(text: str, file: ListFile) -> bool:
    """Return whether there is nothing to interpret: no marks, and nothing like a title on top."""
    if file.suffix in (".csv", ".tsv") or (text[:1].isupper() and not text[:200].isupper()):
        return False
    return "\n\n" not in text[:200] and text.replace("\n", "").isalpha()
