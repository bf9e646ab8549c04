"""What the readers say: translated whole, and with settings that a form can name."""

import gzip

import pytest
from voice import untranslated

from wordsleuth._errors import WordListError
from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.files import read_bytes
from wordsleuth._text import for_forms

DOUBTS = [
    (b"Rex\n\ncat\ndog", {}, "to keep it, use Column: 1."),
    (b"word\ncat", {"name": "a.csv"}, "to keep it, use Column: 1."),
    (b"Word\ncat", {}, 'use Column: "Word".'),
    (b"cat dog hen", {}, "use Column: all."),
    (b"cat\n" + b"dog " * 20, {}, "To split it, use Column: all."),
    (b"cat,dog\nhen,pig", {}, "use Column: all."),
    (b"a,b,c\nd,e,f", {}, "use Column: 1."),
    (b"a,b,c\nd,e,f", {"name": "a.csv"}, "for the others, use Column: all."),
    (b"German,English\nHund,dog", {}, "use Language: German."),
    (b'{"pets": ["cat"], "birds": ["hen"]}', {}, 'use Column: "pets" or "birds";'),
    (b'{"cat": "pet", "dog": ["pup"]}', {}, "use Column: 1."),
    (b'{"words": ["cat"], "birds": ["hen"]}', {}, "use Column."),
    ("кот\nсобака".encode("cp1251"), {}, "use Language or Encoding."),
    (b"dog " * 20, {"name": "{a}.txt"}, "To split it, use Column: all."),
    (b"caf\xe9\ncat", {"encoding": "utf-8"}, "check Encoding."),
    (bytes(100), {}, "use Encoding."),
    (b"<kvtml/>", {"column": "Word"}, "use Column: 1"),
]


def said(data, **options):
    try:
        reading = read_bytes(data, **options)
    except WordListError as error:
        return [error]
    return [reading.warning, *reading.notes, *(entry.reason for entry in reading.skipped)]


@pytest.mark.parametrize(("data", "options", "advice"), DOUBTS)
def test_a_form_names_its_field_where_a_command_names_its_flag(data, options, advice):
    messages = said(data, **options)
    assert "--" in " ".join(map(str, messages))
    in_form = " ".join(map(for_forms, messages))
    assert advice in in_form
    assert "--" not in in_form


@pytest.mark.parametrize("is_installed", [False, True])
def test_a_form_that_lacks_words_is_told_of_no_flag_or_path(tmp_path, monkeypatch, is_installed):
    monkeypatch.setenv("WORDSLEUTH_DICTIONARIES", str(tmp_path))
    if is_installed:
        (tmp_path / "swedish").write_text("katt\n")
    source = choose_words(language="sv", playing=True, needs_secrets=False)
    with pytest.raises(WordListError) as refusal:
        source.require(9)
    assert for_forms(refusal.value).endswith(" Your own list.")


def test_every_message_is_translated(pseudo):
    faults = [b"", b"%PDF-", b"PK\x03\x04", b"<html>", b'["a",]', b"cat\nCAT\nR2\n?\na.b\na (m.)"]
    cases = [*((data, options) for data, options, _ in DOUBTS), *((data, {}) for data in faults)]
    for data, options in cases:
        assert untranslated(" ".join(map(str, said(data, **options)))) == []


def test_the_command_is_translated_but_its_json_is_not(pseudo, run, tmp_path):
    (path := tmp_path / "a.gz").write_bytes(gzip.compress("Word;Hint\ncat;pet\nþ;\n1;x".encode()))
    assert untranslated(run("words", path)[1], "cat pet UTF") == []
    assert '"format": "CSV with semicolons in gzip"' in run("words --json", path)[1]
    assert '"name": "Spanish"' in run("words --json")[1]
