"""Anki's packages and Excel's old workbooks."""

import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
import xlwt
import zstandard

from wordsleuth import WordListError
from wordsleuth._readers.files import read_bytes
from wordsleuth._readers.reading import WEB_LIMITS

NOTES = ["<b>Käfer</b>[sound:1.mp3]\x1fbeetle", "Möwe\x1f<div>gull</div>"]
WORDS = {"Käfer": "beetle", "Möwe": "gull"}


def hints(data, **options):
    words = read_bytes(data, language="de", **options).lexicon
    return {words.spelling(word): words.hint(word) for word in words}


def collection(notes, schema="CREATE TABLE notes (id INTEGER PRIMARY KEY, flds TEXT)"):
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(schema)
        for note in notes:
            database.execute("INSERT INTO notes (flds) VALUES (?)", [note])
        database.commit()
        return database.serialize()


def package(**collections):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for suffix, content in collections.items():
            archive.writestr(f"collection.{suffix}", content)
    return packed.getvalue()


def test_each_generation_of_package_gives_its_notes():
    deck, notice = collection(NOTES), collection(["Please update Anki\x1f"])
    with_log = deck[:18] + b"\2\2" + deck[20:]
    assert hints(package(anki2=deck)) == WORDS
    assert hints(package(anki2=notice, anki21=deck)) == WORDS
    assert hints(package(anki2=notice, anki21b=zstandard.compress(with_log))) == WORDS


def test_the_backs_of_the_cards_can_be_the_words():
    assert hints(package(anki2=collection(NOTES)), column=2) == {"beetle": "Käfer", "gull": "Möwe"}


ENDLESS = "WITH RECURSIVE r(flds) AS (SELECT 'a' UNION ALL SELECT flds FROM r) SELECT * FROM r"


@pytest.mark.parametrize(
    "collections",
    [
        {"anki2": b""},
        {"anki2": collection(NOTES)[:4096]},
        {"anki21b": b"not compressed"},
        {"anki2": collection([], f"CREATE VIEW notes AS SELECT 1 AS rowid, * FROM ({ENDLESS})")},
        {"anki2": collection([], "CREATE TABLE notes (id, flds AS (id || id))")},
    ],
)
def test_a_damaged_package_is_refused(collections):
    with pytest.raises(WordListError, match="damaged"):
        hints(package(**collections))


@pytest.mark.parametrize(
    ("collections", "cause"),
    [
        ({"anki21b": zstandard.compress(bytes(50_000_000))}, "limit of 1 MB"),
        ({"anki2": collection(["a"] * 5001)}, "limit of 5,000 entries"),
    ],
)
def test_a_package_past_a_limit_is_refused(collections, cause):
    with pytest.raises(WordListError, match=cause):
        hints(package(**collections), limits=WEB_LIMITS)


def old_workbook(hidden=(), **sheets):
    workbook, saved = xlwt.Workbook(), io.BytesIO()
    for name, cells in sheets.items():
        sheet = workbook.add_sheet(name)
        sheet.visibility = name in hidden
        for (row, column), value in cells.items():
            sheet.write(row, column, value)
    workbook.save(saved)
    return saved.getvalue()


def test_an_old_workbook_reads_like_a_new_one():
    rows = [("Nr", "Wort", "Hinweis"), (1, "Käfer", "beetle"), (), (2, True, "true")]
    cells = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    data = old_workbook(["Alt"], Alt={(0, 0): "Wort", (1, 0): "Fehler"}, Leer={}, Neu=cells)
    assert hints(data) == {"Käfer": "beetle", "wahr": "true"}
    assert not read_bytes(data, language="de").notes


def test_an_old_workbook_past_the_limit_of_cells_is_refused():
    data = old_workbook(Wide={(row, 255): "a" for row in range(4000)})
    with pytest.raises(WordListError, match="1,000,000 cells"):
        hints(data, limits=WEB_LIMITS)


def test_another_old_office_file_is_refused_with_advice():
    with pytest.raises(WordListError, match=r"save it as \.xlsx or \.docx"):
        hints(old_workbook(A={(0, 0): "a"}).replace("Workbook".encode("utf-16-le"), bytes(16)))
