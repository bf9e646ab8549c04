"""Reading word lists as people save them.

Bytes are unpacked and decoded, one format's reader finds the entries, and `collect` turns those
into words. A format's module loads only when a file needs it.
"""

import io
import os
import re
from pathlib import Path

from wordsleuth._readers import hunspell
from wordsleuth._readers.affixes import Affixes
from wordsleuth._readers.decoding import decode
from wordsleuth._readers.entries import collect
from wordsleuth._readers.reading import (
    FILE_LIMITS,
    WEB_LIMITS,
    Entries,
    Job,
    Limits,
    Reading,
    Skipped,
)
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import alphabet_of

__all__ = ["FILE_LIMITS", "WEB_LIMITS", "Limits", "Reading", "Skipped", "read_bytes", "read_file"]

_CHUNK = 1 << 20
_OTHER_FILES = {
    b"%PDF-": "is a PDF file: copy its words into a text file.",
    b"{\\rtf": "is rich text (RTF): save it as plain text.",
    b"\xd0\xcf\x11\xe0": "is an old or protected Office file: save it as .xlsx, CSV or plain text.",
}


def read_file(
    path: str | os.PathLike[str],
    language: str | Alphabet = "en",
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
) -> Reading:
    """Return what is understood of a file in any supported format, or raise `WordListError`.

    `column` is a name, a number from 1, or `all`. `skip_names` leaves out names and possessives.
    """
    job = Job(os.fspath(path), alphabet_of(language), _text_of(column), skip_names)
    try:
        job.check_size(Path(path).stat().st_size)
        with Path(path).open("rb") as file:
            data = _within_limit(file, job)
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(path) else error.strerror  # noqa: PTH112
        raise job.error(f"cannot be read: {cause}.") from None
    return _read(data, job, encoding, hunspell.affixes_beside(Path(path), job))


def read_bytes(
    data: bytes,
    name: str = "",
    language: str | Alphabet = "en",
    *,
    column: str | int | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
    limits: Limits = FILE_LIMITS,
) -> Reading:
    """Like `read_file` for a pasted or uploaded list. `name` is only a label: no file is opened."""
    job = Job(name, alphabet_of(language), _text_of(column), skip_names, limits)
    job.check_size(len(data))
    return _read(data, job, encoding, Affixes())


def _text_of(column: str | int | None) -> str | None:
    return None if column is None else str(column).strip() or None


def _within_limit(stream: io.BufferedIOBase, job: Job, how: str = "is") -> bytes:
    """Return all of a stream whose size is not known beforehand."""
    chunks = []
    while chunk := stream.read(_CHUNK):
        chunks.append(chunk)
        job.check_size((len(chunks) - 1) * _CHUNK + len(chunk), how)
    return b"".join(chunks)


def _gunzip(data: bytes, job: Job) -> bytes:
    import gzip
    import zlib

    try:
        return _within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)), job, "unpacks to")
    except (OSError, EOFError, zlib.error):
        raise job.error("is a damaged gzip file.") from None


def _read(data: bytes, job: Job, encoding: str | None, affixes: Affixes) -> Reading:
    packing = ""
    if data.startswith(b"\x1f\x8b"):
        data, packing = _gunzip(data, job), " in gzip"
    for start, advice in _OTHER_FILES.items():
        if data.startswith(start):
            raise job.error(advice)
    if data.startswith(b"PK\x03\x04"):
        from wordsleuth._readers.workbooks import read_workbook

        entries, encoding = read_workbook(data, job), None
    else:
        text, encoding = decode(data, job, encoding, affixes.encoding)
        entries = _read_text(text, affixes, job)
    lexicon = collect(entries, job)
    skipped = sorted(job.skipped, key=lambda entry: entry.line)
    notes, choices = list(dict.fromkeys(job.notes)), list(dict.fromkeys(job.choices))
    form = entries.format + packing
    return Reading(lexicon, form, encoding, entries.column, skipped, notes, choices)


def _read_text(text: str, affixes: Affixes, job: Job) -> Entries:
    """Return the entries of a text, whose content counts for more than its file's name."""
    for line_end in ("\r\r\n", "\r\n", "\r", "\v", "\f", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    if "```" in text:
        text = re.sub(r"(?m)^```\w*$", "", text)
    job.check_cells(sum(map(text.count, ",;|\t<[{")))
    start = text[:4096].lstrip()
    if re.match(r"<(\?xml|!doctype|!--|kvtml|html)", start, re.IGNORECASE):
        from wordsleuth._readers.kvtml import read_kvtml

        return read_kvtml(text, job)
    if re.match(r'(//.*\n\s*)*(\{\s*["}]|\[\s*["\[{])', start) or (
        job.suffix in (".json", ".jsonl") and start.startswith(("[", "{"))
    ):
        from wordsleuth._readers.json_lists import read_json

        return read_json(text, job)
    if start.startswith("['"):  # a list as Python prints it
        text = text.replace("[", " ", 1).rstrip().removesuffix("]")
    # A spreadsheet may export any number of empty rows.
    text = text[: len(text.rstrip("\n\t ,;\x1a\0")) + 1].rstrip("\n\x1a\0")
    # The slack is for blank lines and comments; the exact count comes when they are gone.
    job.check_entries(text.count("\n") // 2 - 1000)
    if job.suffix == ".dic" or re.match(r"\d+\n(.*\n){0,20}?\w+/\w+\n", start):
        return hunspell.read_stems(text, affixes, job)
    if job.column is None and _is_one_word_a_line(text, job):
        words = text.split("\n")
        return Entries("text", range(1, len(words) + 1), words)
    from wordsleuth._readers import delimited, flashcards

    if flashcards.is_anki(text):
        return flashcards.read_anki(text.split("\n"), job)
    return delimited.read_lines(flashcards.quizlet_cards(text) or text.split("\n"), job)


def _is_one_word_a_line(text: str, job: Job) -> bool:
    """Return whether there is nothing to interpret: no marks, and nothing like a title on top."""
    if job.suffix in (".csv", ".tsv") or (text[:1].isupper() and not text[:200].isupper()):
        return False
    return "\n\n" not in text[:200] and text.replace("\n", "").isalpha()
