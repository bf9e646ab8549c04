import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsleuth._errors import WordListError
from wordsleuth._readers.files import read_bytes
from wordsleuth._readers.reading import WEB_LIMITS

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PETS = [["Pets"], [], ["", "Word", "Hint"], ["", "cat", "it purrs"], ["", "R2D2"], ["", "Möwe"]]


def archive(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return packed.getvalue()


def xlsx_rows(rows):
    cell = '<c r="{}{}" t="inlineStr"><is><t>{}</t></is></c>'.format
    return "".join(
        f'<row r="{n}">{"".join(cell("ABC"[i], n, v) for i, v in enumerate(row) if v)}</row>'
        for n, row in enumerate(rows, 1)
    )


def xlsx(*sheets, strings=""):
    numbers = range(len(sheets))
    names = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="r{n}"/>' for n in numbers)
    link = f'<Relationship Id="{{}}" Type="{RELATIONS}/{{}}" Target="{{}}"/>'.format
    links = "".join(link(f"r{n}", "worksheet", f"worksheets/{n}.xml") for n in numbers)
    root = link("r", "officeDocument", "xl/workbook.xml")
    members = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
    }
    for n, rows in enumerate(sheets):
        members[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return archive(members)


def ods_row(cells, rows=1, columns=1):
    start = f'<table:table-cell table:number-columns-repeated="{columns}"'
    filled = start + ' office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    content = "".join(filled.format(cell) if cell else start + "/>" for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{rows}">{content}</table:table-row>'


def ods(rows):
    content = (
        f'<office:document-content><office:spreadsheet><table:table table:name="S">{rows}'
        '</table:table><table:database-range table:protected="true"/>'
        "</office:spreadsheet></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return archive({"mimetype": mimetype, "META-INF/manifest.xml": "<m/>", "content.xml": content})


# Spreadsheet programs write out the empty rest of a sheet that has been given a style.
XLSX = xlsx(xlsx_rows(PETS) + '<row r="1048576"><c r="XFD1048576" s="0"/></row>')
ODS = ods("".join(ods_row(row or [""]) for row in PETS) + ods_row([""], 1_048_570, 1024))


@pytest.mark.parametrize(("data", "kind"), [(XLSX, "xlsx"), (ODS, "ods")], ids=["xlsx", "ods"])
def test_a_sheet_reads_like_any_table(data, kind):
    reading = read_bytes(data, limits=WEB_LIMITS)
    assert list(map(reading.lexicon.spelling, reading.lexicon)) == ["cat", "Möwe"]
    assert [(line, text) for line, text, _ in reading.skipped] == [(1, "Pets"), (5, "R2D2")]
    assert reading.summary == f'2 words, 1 hint, 2 skipped ({kind}, column "Word").'


def test_a_word_that_the_spreadsheet_took_for_a_value():
    assert list(read_bytes(xlsx('<row><c t="b"><v>1</v></c></row>')).lexicon) == ["true"]


@pytest.mark.parametrize("row", ["{true}{word}", "{vrai}{true}"])
def test_such_a_word_was_typed_in_the_language_of_the_list(row):
    text = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    cells = row.format(true='<c t="b"><v>1</v></c>', word=text("true"), vrai=text("vrai"))
    assert read_bytes(xlsx(f"<row>{cells}</row>"), "", "fr").lexicon.hint("vrai") == "true"


def test_a_sheet_of_notes_is_passed_over_and_named():
    reading = read_bytes(xlsx(xlsx_rows([["Made in 2024."]]), xlsx_rows(PETS), ""))
    assert "cat" in reading.lexicon
    assert 'Only the sheet "S1" was read: for another, use --column "S0"' in reading.warning


def test_a_sheet_can_be_picked_by_name():
    reading = read_bytes(xlsx(xlsx_rows(PETS), xlsx_rows([["hen"]])), column="s1")
    assert (list(reading.lexicon), reading.warning) == (["hen"], None)


@pytest.mark.parametrize("column", ["S1/Bird", "S1/2", "Bird"])
def test_a_column_of_another_sheet_can_be_picked(column):
    data = xlsx(xlsx_rows(PETS), xlsx_rows([["Word", "Bird", "Hint"], ["egg", "hen"]]))
    assert list(read_bytes(data, column=column).lexicon) == ["hen"]
    assert read_bytes(data).choices == ["S0", "S1", "Word", "Hint"]


def test_the_columns_of_a_chosen_sheet_keep_its_name():
    data = xlsx(xlsx_rows(PETS), xlsx_rows([["Word", "Hint"], ["egg", "oval"]]))
    choices = read_bytes(data, column="s1").choices
    assert choices == ["S0", "S1", "S1/Word", "S1/Hint"]
    swapped = read_bytes(data, column=choices[-1])
    assert (list(swapped.lexicon), swapped.choices) == (["oval"], choices)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (archive({"xl/workbook.xml": " " * 2_000_000}), "unpacks to over the limit of 1 MB"),
        (xlsx(xlsx_rows(PETS) + '<row><c r="ZZ9000"><v>1</v></c></row>'), "cells"),
        (ods(ods_row(["cat"], 2000, 1000)), "cells"),
        (ods(ods_row(["cat" * 1000], 1000)), "unpacks to"),
        (
            xlsx('<row><c t="s"><v>0</v></c></row>' * 900, strings=f"<si><t>{'a' * 9000}</t></si>"),
            "unpacks to",
        ),
        (archive({"xl/workbook.xml": "nonsense"}), "damaged spreadsheet"),
        (archive({"word/document.xml": ""}), "damaged document"),
        (archive({"words.txt": "cat"}), "unpack it first"),
        (xlsx(""), "has no words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, message):
    with pytest.raises(WordListError, match=message):
        read_bytes(data, limits=WEB_LIMITS)


@given(st.sampled_from([XLSX, ODS]), st.integers(4, 900), st.binary(min_size=1, max_size=3))
def test_a_damaged_workbook_gives_its_words_or_an_error(data, place, noise):
    try:
        words = read_bytes(data[:-place] + noise + data[len(data) - place + len(noise) :]).lexicon
    except WordListError as error:
        words = str(error)
    assert words.isprintable() if isinstance(words, str) else list(words) == ["cat", "mowe"]
