import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsleuth._errors import WordListError
from wordsleuth._readers.files import read_bytes, read_file
from wordsleuth._readers.reading import WEB_LIMITS, Limits
from wordsleuth._text import printable
from wordsleuth._words.alphabet import SEPARATORS, cells_of
from wordsleuth._words.languages import LANGUAGES

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "samples").iterdir())]
ENTITIES = b'<!DOCTYPE kvtml [<!ENTITY a "cat">]><kvtml><e><o>&a;</o></e></kvtml>'


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (b"", {}, "has no words"),
        (b"# a comment\n\n", {}, "has no words"),
        (b"Word,Hint\n", {}, "has no words"),
        (b" " * 3000 + b"1", {}, "has no letters"),
        (("a" + "\u0301\u0316" * 200_000).encode(), {}, "limit of 64 characters"),
        (b"123", {}, 'line 1: "123". It has no letters'),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", {}, "binary"),
        (bytes(1000), {}, "binary"),
        (b"%PDF-1.7", {}, "PDF"),
        (b"{\\rtf1 cat}", {}, "plain text"),
        (b"<?xml version='1.0'?><words/>", {}, "not KVTML"),
        (b"<kvtml><e>", {}, "not valid XML"),
        (ENTITIES, {}, "entities"),
        (b'[\n"cat",\n]', {}, "line 3: a comma"),
        (b"[" * 100_000, {}, "nested too deeply"),
        (gzip.compress(b"cat", mtime=0)[:-3], {}, "damaged gzip"),
        (b"PK\x03\x04 cut short", {}, "damaged"),
        (b"Word,Hint\ncat,pet", {"column": "Term"}, 'no column "Term".* "Word" and "Hint"'),
        (b"cat,a pet", {"column": 3}, "it has 2 columns"),
        (b"cat,a pet", {"column": 0}, 'no column "0"'),
        (b"cat", {"column": 2}, 'no column "2"'),
        (b"cat", {"encoding": "klingon"}, '"klingon"'),
        (b"cat", {"encoding": "hex"}, '"hex"'),
        (b"cat\ncaf\xe9", {"encoding": "utf-8"}, "at line 2"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_name_the_cause(data, options, message):
    with pytest.raises(WordListError, match=message):
        read_bytes(data, **options)


def test_an_external_dtd_is_not_read(tmp_path):
    (dtd := tmp_path / "a.dtd").write_text('<!ENTITY a "dog">')
    xml = f'<!DOCTYPE kvtml SYSTEM "{dtd}"><kvtml><e><o>cat</o><t>&a;</t></e></kvtml>'
    assert read_bytes(xml.encode()).lexicon.hint("cat") == "&a;"


def test_files_that_cannot_be_read(tmp_path):
    with pytest.raises(WordListError, match=r'missing\.txt" cannot be read'):
        read_file(tmp_path / "missing.txt")
    with pytest.raises(WordListError, match="is a folder"):
        read_file(tmp_path)
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(WordListError, match="limit of 200 MB"):
        read_file(tmp_path / "huge")


@pytest.mark.parametrize("form", ["{}\n", "{},", "{}\ta hint\n", "- {}\n\n", '{{"word": "{}"}}\n'])
def test_the_limit_on_entries_is_exact(form):
    data = "".join(map(form.format, ["cat", "dog", "hen", "pig"])).encode()
    assert len(read_bytes(data, limits=Limits(entries=4)).lexicon) == 4
    with pytest.raises(WordListError, match="limit of 3 entries"):
        read_bytes(data, limits=Limits(entries=3))


def test_the_limit_on_size_holds_when_unpacked():
    with pytest.raises(WordListError, match="is over the limit of 1 MB"):
        read_bytes(b"a" * 1_000_001, limits=WEB_LIMITS)
    with pytest.raises(WordListError, match="unpacks to over the limit of 1 MB"):
        read_bytes(gzip.compress(b"a" * 5_000_000, mtime=0), limits=WEB_LIMITS)


PIECES = st.sampled_from(
    [
        *"\n\n\n\t,,;|:\"'-#/()[]{}<>. \0\x1b\r\u0301\u200dßİœ’кא",
        *["cat", "Dog", "Word", "Hint", "German", "1. ", "12", "a) ", " - ", "  ", "sep=;\n"],
        *[
            "#separator:",
            "#columns:",
            '{"word":',
            '["',
            '\\ud800"',
            "<kvtml>",
            "<e><o>",
            "</o></e>",
        ],
    ]
)
TEXTS = st.lists(PIECES | st.text(max_size=3), max_size=25).map(lambda p: "".join(p).encode())
DAMAGED = st.builds(
    lambda data, start, cut, put: data[:start] + put + data[start + cut :],
    st.sampled_from(SAMPLES),
    st.integers(0, 300),
    st.integers(0, 20),
    st.binary(max_size=4) | PIECES.map(str.encode),
)


@settings(max_examples=600)
@given(
    st.binary() | TEXTS | DAMAGED | TEXTS.map(gzip.compress),
    st.sampled_from(["", "a.csv", "a.tsv", "a.json", "a.dic"]),
    st.sampled_from(list(LANGUAGES)),
    st.sampled_from([None, None, None, 1, 2, "word", "all"]),
)
def test_any_bytes_give_playable_words_or_one_clear_line(data, name, language, column):
    try:
        reading = read_bytes(data, name, language, column=column)
    except WordListError as error:
        message = str(error)
        assert printable(message) == message
        assert message.endswith(".")
        return
    words, alphabet = reading.lexicon, reading.lexicon.alphabet
    assert 0 < len(words) == len(set(words))
    assert set("".join(words)) <= set("".join(alphabet.keyboard) + SEPARATORS)
    said = f"{reading.summary} {reading.warning}"
    assert printable(said) == said
    for word in words:
        assert len(cells_of(alphabet, words.spelling(word))) == len(word) <= 64
        assert alphabet.fold(words.spelling(word)) == word
        assert min((words.hint(word) or " ").encode()) >= ord(" ")
    for entry in reading.skipped:
        assert entry.line > 0
        assert printable(entry.reason) == entry.reason
