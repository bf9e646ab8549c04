"""Documents, web pages, code, and typed lists in the layouts that people publish."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from words.test_readers import HINTED, PETS, read, shown
from words.test_workbooks import RELATIONS, archive, xlsx

from wordsleuth._errors import WordListError
from wordsleuth._readers.files import read_bytes

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
ROWS = [("Word", "Meaning"), ("cat", "it purrs"), ("dog", "barks, bites")]


def docx(body, start=""):
    link = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="word/document.xml"/>'
    document = f"{start}<w:document {WORD}><w:body>{body}</w:body></w:document>"
    links = f"<Relationships>{link}</Relationships>"
    return archive({"_rels/.rels": links, "word/document.xml": document})


def paragraph(*runs):
    return "<w:p>" + "".join(f"<w:r><w:t>{run}</w:t></w:r>" for run in runs) + "</w:p>"


def table(row, cell, write=str):
    return "".join(row.format("".join(cell.format(write(c)) for c in cells)) for cells in ROWS)


def odt(body):
    content = f"<office:document-content><office:text>{body}</office:text>"
    return archive({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


DOCX_TABLE = f"<w:tbl>{table('<w:tr>{}</w:tr>', '<w:tc>{}</w:tc>', paragraph)}</w:tbl>"
ODT_CELL = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
ODT_TABLE = f"<table:table>{table('<table:table-row>{}</table:table-row>', ODT_CELL)}</table:table>"
DOCUMENTS = {
    "docx table": docx(DOCX_TABLE),
    "docx text": docx(paragraph("c", "at – it purrs") + paragraph("dog: barks, bites")),
    "odt table": odt(f"<text:h>Pets</text:h>{ODT_TABLE}"),
    "odt list": odt(
        "<text:list><text:list-item><text:p>cat<text:tab/>it<text:s/>purrs</text:p>"
        "</text:list-item><text:list-item><text:p><text:span>dog</text:span> - barks, bites"
        "<office:annotation><text:p>check</text:p></office:annotation></text:p></text:list-item>"
    ),
    "html table": f"<html><style>p {{}}</style><table>{table('<tr>{}', '<td>{}')}".encode(),
    "html list": b"<h1>Pets</h1>\n<ul><li><b>cat</b>: it purrs<li>dog: barks&#44; bites</ul>",
}


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_document_reads_without_a_remark(kind):
    reading = read_bytes(DOCUMENTS[kind])
    assert (shown(reading), reading.warning) == (HINTED, None)


def test_text_beside_a_table_is_reported():
    reading = read_bytes(docx(paragraph("Learn these") + DOCX_TABLE))
    assert (shown(reading), reading.skipped[0][:2]) == (HINTED, (1, "Learn these"))


def test_a_document_may_declare_no_entities():
    with pytest.raises(WordListError, match="entities"):
        read_bytes(docx(paragraph("&a;"), '<!DOCTYPE d [<!ENTITY a "cat">]>'))


@given(st.integers(0, len(DOCX_TABLE)), st.integers(1, 40))
def test_a_damaged_document_gives_words_or_an_error(start, cut):
    for data in (docx(DOCX_TABLE[:start] + DOCX_TABLE[start + cut :]), odt(ODT_TABLE[start:])):
        try:
            said = read_bytes(data).summary
        except WordListError as error:
            said = str(error)
        assert said.isprintable()


def test_a_sheet_with_a_stray_cell_in_a_far_corner_is_refused():
    with pytest.raises(WordListError, match="a cell far from all the others"):
        read_bytes(xlsx('<row r="999999"><c r="P999999"><v>1</v></c></row>'))


@pytest.mark.parametrize(
    "text",
    [
        'import random\n\n# pets\nWORDS = ("cat", "dog",\n  "hen")\nguess = input("Guess")',
        "export const pets: string[] = ['cat', 'dog', /* 'pig', */ 'hen',];",
        'String[] pets = {"cat", "dog", "hen"};',
        "export default [\n  'cat', // a pet\n  'dog', 'hen']",
    ],
)
def test_a_list_in_code(text):
    reading = read(text)
    assert (shown(reading), reading.warning) == (PETS, None)


@pytest.mark.parametrize(
    "text",
    [
        "const pets = [{word: 'cat', hint: 'it purrs'}, {word: 'dog', hint: 'barks, bites'}]",
        "pets = {'cat': 'it purrs', 'dog': 'barks, bites'}",
        'Word,Hint,,Word,Hint\ncat,it purrs,,dog,"barks, bites"',
        "cat#it purrs\ndog#barks, bites",
        "cat ~ it purrs\ndog ~ barks, bites",
        "cat\t\t\t: it purrs\ndog\t: barks, bites",
        "cat /kæt/ it purrs\ndog /dɒɡ/ barks, bites",
        "cat\t/kæt/\tn.\tit purrs\ndog\t/dɒɡ/\tn.\tbarks, bites",
        "cat:it purrs;dog:barks, bites",
        "cat\tit<br>purrs\ndog\t<div>barks,&nbsp;bites</div>",
        'Question,Option A,Option B,Correct\nit purrs,cat,owl,A\n"barks, bites",owl,dog,B',
    ],
)
def test_other_ways_to_write_a_hint(text):
    reading = read(text)
    assert (shown(reading), reading.doubtful) == (HINTED, [])


@pytest.mark.parametrize(
    "card",
    [
        "{}\na thing that we know as {}\n",
        "{}\nDefinition: a thing that we know as {}\nExample: Look at it.\n\n",
        "Word: {}\nMeaning: a thing that we know as {}\n\n",
        "{} - a thing that we know as {}\nWe all saw one of them today.\n\n",
    ],
)
def test_an_entry_may_take_several_lines(card):
    words = [*PETS, "owl", "pig"]
    reading = read("".join(card.format(word, word) for word in words))
    assert shown(reading) == [f"{word}: a thing that we know as {word}" for word in words]


def test_a_long_hint_is_no_example():
    text = "".join(f"{word}x:A pet.\n{word}:One of the pets that we all know.\n" for word in PETS)
    assert len(read(text).lexicon) == 6


def test_a_header_is_known_by_the_script_below_it():
    reading = read("Left,Right\ncat,кот\ndog,пёс\nhen,курица\npig,свинья")
    assert (list(reading.lexicon), reading.column) == ([*PETS, "pig"], '"Left"')


def test_hints_may_be_in_another_code_page_than_english():
    text = "yellow;żółty\nbook;książka\nworld;świat\nhappiness;szczęście\nriver;rzeka\nhand;ręka"
    assert read_bytes(f"{text}\napple;jabłko".encode("cp1250")).lexicon.hint("hand") == "ręka"
