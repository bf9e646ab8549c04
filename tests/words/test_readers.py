import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from wordsleuth._errors import WordListError
from wordsleuth._readers.files import read_bytes, read_file

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
PETS = ["cat", "dog", "hen"]
HINTED = ["cat: it purrs", "dog: barks, bites"]


def read(text, name="", **options):
    return read_bytes(text.encode(), name, **options)


def shown(reading):
    words = reading.lexicon
    return [": ".join(filter(None, [words.spelling(word), words.hint(word)])) for word in words]


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(run, name):
    status, output, _ = run(f"words --json {EXPECTED[name]['args']}", SAMPLES / name)
    hints = {entry["word"]: entry["hint"] for entry in json.loads(output)["words"]}
    assert status == 0
    assert list(hints) == EXPECTED[name]["words"]
    assert EXPECTED[name].get("hints", {}).items() <= hints.items()


@pytest.mark.parametrize("name", EXPECTED)
def test_samples_read_the_same_in_gzip_and_without_a_name(name):
    language = EXPECTED[name]["args"].removeprefix("--language ") or "en"
    data = (SAMPLES / name).read_bytes()
    expected = shown(read_file(SAMPLES / name, language))
    assert shown(read_bytes(gzip.compress(data), name + ".gz", language)) == expected
    assert shown(read_bytes(data, "", language)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nhen",
        "cat\r\ndog\r\nhen\r\n\x1a",
        "cat\rdog\rhen\r",
        "\n\n  cat \n\n\tdog\xa0\n\nhen\n\n",
        "\ufeffcat\n\u200bdog\nh\xaden",
        "ｃａｔ\ndog\nhen",
        "cat, dog, and hen.",
        "cat;dog;hen",
        "cat / dog / hen",
        "cat,\ndog,\nhen",
        "cat, dog\n\n\nhen,\n,\n",
        "\"cat\", “dog”, 'hen'",
        "['cat', 'dog', 'hen']",
        "1. cat\n2) dog\n(3) hen",
        "1.cat\n2 - dog\n3: hen",
        "1. cat 2. dog 3. hen",
        "1. cat\t2. dog\n3. hen",
        "1.\tcat\n2.\tdog\n3.\then",
        "a) cat\nb) dog\nc) hen",
        "a.\tcat\nb.\tdog\nc.\then",
        "A. cat\nB. dog\nC. hen",
        "1/ cat\n2° dog\n3º hen",
        "i.\tcat\nii.\tdog\niii.\then",
        "\uf0b7\tcat\no\tdog\n§\then",
        "cat (n.)\ndog (m., pl.)\nhen (la)",
        "- [ ] cat\n* **dog**\n•\then",
        "cat 30\ndog 2,000\nhen 1",
        "cat (30)\ndog (2)\nhen (1)",
        "  30 cat\n   2 dog\n   1 hen",
        "cat\t30\ndog\t2\nhen\t1",
        "1,cat\n2,dog\n3,hen",
        "animal,seen\ncat,3\ndog,2\nhen,1",
        "# pets\ncat  # mine\ndog\n-----\nhen",
        "```text\ncat\ndog\nhen\n```",
        '["cat", "dog", null, "hen"]',
        '// pets\n{"title": "Pets", "pets": ["cat", "dog", "hen"]}',
        '{"data": {"words": ["cat", {"word": "dog"}, "hen"]}}',
        '{"word": "cat"}\n{"word": "dog"}\n{"word": "hen"}\n',
        '{"cat": 1, "dog": 1, "hen": 1}',
        "3\ncat/S\n\ta remark\ndog/SM\tpo:noun\nhen po:noun\n",
    ],
)
def test_plain_lists_read_without_a_remark(text):
    reading = read(text)
    assert shown(reading) == PETS
    assert not reading.skipped


@pytest.mark.parametrize(
    "text",
    [
        "cat: it purrs\ndog: barks, bites",
        "1. cat - it purrs\n2. dog – barks, bites",
        "1.\tcat\xa0– it purrs\n2.\tdog\xa0: barks, bites",
        "1.\tcat\tit purrs\n2.\tdog\tbarks, bites",
        "N°\tMot\tGenre\tSens\n1.\tcat\tm\tit purrs\n2.\tdog\tm\tbarks, bites",
        "sep=:\ncat:it purrs\ndog:barks, bites",
        "# mine\n#html:true\ncat;it purrs[anki:play:a:0]\ndog;barks, bites",
        '#guid column:1\n//x\tcat\tit purrs\n"#y"\tdog\tbarks, bites',
        "cat ...... it purrs\ndog……barks, bites",
        "Word;Hint\ncat;it purrs\n\nWord;Hint\ndog;barks, bites",
        "cat = it purrs\ndog (barks, bites)",
        "cat,it purrs\ndog,barks, bites",
        'cat, "it purrs"\ndog, "barks, bites"',
        "cat\tit purrs\ndog\tbarks, bites",
        "cat|it\tpurrs\ndog|barks, bites",
        "cat    it purrs\ndog    barks, bites",
        "cat\tit purrs;dog\tbarks, bites;",
        "sep=;\ncat;it purrs\ndog;barks, bites",
        'Hint,WORD \nit purrs,cat\n"barks,\nbites",dog\n,\n,\n',
        '#,Level,Spelling word,Definition,Notes\n1,easy,cat,it purrs,x\n2,easy,dog,"barks, bites",',
        "| Term | Clue |\n|---|---|\n| cat | it purrs |\n| dog | barks, bites |",
        '{"cat": "it purrs", "dog": {"level": 1, "hint": "barks, bites"}}',
        '[["cat", "it purrs"], ["dog", "barks, bites"]]',
        '[{"clue": "it purrs", "id": 1, "pet": "cat"}, {"pet": "dog", "clue": "barks, bites"}]',
        "\n#separator:Semicolon\n#deck column:1\nPets;{{c1::cat::x}};it<br>purrs[sound:a.mp3]\n"
        'Pets;<i>dog</i>;"barks&#44; bites"',
        "<kvtml><e><o>cat</o><t>it purrs</t></e><e><o>dog</o><t>barks, bites</t></e></kvtml>",
    ],
)
def test_hints_read_without_a_remark(text):
    reading = read(text)
    assert shown(reading) == HINTED
    assert reading.warning is None


@pytest.mark.parametrize(
    "top",
    ["Pets:", "Week 12", "Pets\n", "Pets\n====", "Spelling words", "Name: ____", "My list - May"],
)
def test_a_title_is_skipped_and_reported(top):
    reading = read(f"{top}\ncat\ndog\nhen")
    assert shown(reading) == PETS
    assert [(line, text) for line, text, _ in reading.skipped] == [(1, top.split("\n")[0])]


@pytest.mark.parametrize(
    "top", ["Pets,\n,\nWord,Hint", "Exported,today\nBy,me\n\nWord,Hint", "Pets,", "Unit 3"]
)
def test_rows_above_a_table_are_skipped_and_reported(top):
    reading = read(f"{top}\ncat,it purrs\ndog,barks, bites")
    assert shown(reading) == HINTED
    assert reading.skipped[0].line == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word", ["word"]),
        ("word\ncat", ["word", "cat"]),
        ("title\n\ncat\ndog", ["title", "cat", "dog"]),
        ("Cat\n\nDog\n\nHen", ["Cat", "Dog", "Hen"]),
        ("ice cream\ndon’t\nyo‑yo\nﬁsh\n'tis", ["ice cream", "don't", "yo-yo", "fish", "'tis"]),
        ("word,a unit of language\ncat,a pet", ["word: a unit of language", "cat: a pet"]),
        ("a\tb\nc\td\nquestion\tanswer", ["a: b", "c: d", "question: answer"]),
        (
            'cat\t"Tom" is one\ndog\t"woof\nhen\tlays',
            ['cat: "Tom" is one', 'dog: "woof', "hen: lays"],
        ),
        ("cat\t<b>pet</b> [red]", ["cat: <b>pet</b> [red]"]),
        ("cafe\u0301", ["café"]),
        (
            "otter\nice cream\nlava, rock that has melted",
            ["otter", "ice cream", "lava: rock that has melted"],
        ),
        ("cat\ndog\nhen, ice cream, pig", [*PETS, "ice cream", "pig"]),
        ("cat\tpurrs; meows;dog\tbarks", ["cat: purrs; meows", "dog: barks"]),
        ("cat,it purrs;dog,barks, or bites", ["cat: it purrs", "dog: barks, or bites"]),
        ("o\tor\ny\tand\nsin\twithout", ["o: or", "y: and", "sin: without"]),
        ("#1,cat\n#2,dog", ["cat", "dog"]),
        ("Word,Count\ncat,3\nTotal,12", ["cat", "Total"]),
        ("<kvtml><e><o>go<conjugation>went</conjugation></o></e></kvtml>", ["go"]),
    ],
)
def test_nothing_is_taken_for_what_it_is_not(text, words):
    reading = read(text)
    assert shown(reading) == words
    assert reading.warning is None


@pytest.mark.parametrize(
    ("text", "name", "guessed", "column", "settled"),
    [
        ("word\ncat", "a.csv", ["cat"], "1", ["word", "cat"]),
        ("Word\ncat", "a.txt", ["Word", "cat"], '"Word"', ["cat"]),
        ("Title\ncat", "", ["Title", "cat"], '"Title"', ["cat"]),
        ("Rex\n\ncat\ndog", "", ["cat", "dog"], "1", ["Rex", "cat", "dog"]),
        ("cat dog hen", "", ["cat dog hen"], "all", PETS),
        ("cat,dog\nhen,pig", "", ["cat: dog", "hen: pig"], "all", [*PETS, "pig"]),
        ("a,b,c\nd,e,f", "", list("abcdef"), "1", ["a: b", "d: e"]),
        ("a,b,c\nd,e,f", "a.csv", ["a: b", "d: e"], "all", list("abcdef")),
        ("Pet\tFact\ncat\tpurrs", "", ["Pet: Fact", "cat: purrs"], '"Pet"', ["cat: purrs"]),
        ("German,English\nHund,dog", "", ["Hund: dog"], '"English"', ["dog: Hund"]),
        (
            '{"pets": ["cat"], "birds": ["hen"]}',
            "",
            ["cat", "hen"],
            "1",
            ["pets: cat", "birds: hen"],
        ),
        ('{"cat": "pet", "dog": ["pup"]}', "", ["pup"], "1", ["cat: pet", "dog: pup"]),
    ],
)
def test_a_doubt_names_the_option_that_settles_it(text, name, guessed, column, settled):
    reading = read(text, name)
    assert shown(reading) == guessed
    remarks = [*reading.notes, *(entry.reason for entry in (*reading.skipped, *reading.doubtful))]
    assert f"use --column {column}" in " ".join(remarks)
    reading = read(text, name, column=column.strip('"'))
    assert shown(reading) == settled
    assert reading.warning is None


def test_the_language_picks_its_column():
    assert shown(read("English;Deutsch\ndog;Hund", language="de")) == ["Hund: dog"]


def test_a_heading_suggests_its_language():
    assert read("N°;Français\n1;chat").warning == "If the words are French, use --language fr."
    assert read("N°;Français\n1;chat", language="fr").warning is None


def test_a_kvtml_translation_is_known_by_its_id():
    text = '<kvtml><entry><translation id="1"><text>Hund</text></translation></entry></kvtml>'
    assert shown(read(text, column=2)) == ["Hund"]
    with pytest.raises(WordListError, match=r'"Hund"\. It has no word'):
        read(text)


@pytest.mark.parametrize("row", ["#N/A,lost,1", "#DIV/0!,lost,1", "Total,,4"])
def test_what_a_formula_left_is_reported(row):
    reading = read(f"Word,Hint,Level\ncat,a pet,3\n{row}")
    assert shown(reading) == ["cat: a pet"]
    assert [entry.line for entry in reading.skipped] == [3]


def test_a_byte_order_mark_overrules_the_encoding_asked_for():
    reading = read_bytes("été".encode("utf-8-sig"), encoding="cp1252")
    assert (shown(reading), reading.encoding) == (["été"], "UTF-8")


def test_a_column_picks_a_json_list_or_a_kvtml_translation():
    assert shown(read('{"pets": ["cat"], "birds": ["hen"]}', column="birds")) == ["hen"]
    assert shown(read("<kvtml><e><o>dog</o><t>Hund</t></e></kvtml>", column=2)) == ["Hund: dog"]


def test_each_skipped_entry_has_its_line_and_reason():
    text = f"cat\nR2D2\n\nCAT\ncât\na + b\n???\n{'a' * 65}\nd\x1b[2Jog\n{'b' * 64}\ndog\nhen"
    reading = read(text)
    assert list(reading.lexicon) == ["cat", "b" * 64, "dog", "hen"]
    assert [(line, reason) for line, _, reason in reading.skipped] == [
        (2, "It has a digit."),
        (4, "It repeats line 1."),
        (5, 'It plays the same as "cat" on line 1.'),
        (6, 'It has "+", which is no letter.'),
        (7, "It has no letters."),
        (8, "It is over the limit of 64 characters."),
        (9, "It has a control character."),
    ]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('Word,Hint\ncat,"a\nb"\n,lost\n', 4),
        ('[\n"cat",\n"é",\n"R2D2"\n]', 4),
        ('[\n"cat",\n{"word": {"deep": "dog"}}]', 2),
        ("\n<kvtml>\n<e><o>cat</o></e>\n<e><o/><t>lost</t></e></kvtml>", 4),
    ],
)
def test_lines_are_those_of_the_file(text, line):
    assert [entry.line for entry in read(text).skipped] == [line]


def test_cells_beyond_the_header_are_reported():
    assert "Line 2 has more cells" in read("Word,Hint,Level\ncat,soft, furry,1").warning


def test_hints_lose_what_a_terminal_would_obey():
    hint = read("cat\t\x1b[31mred\x1b[0m\x07 \x9b\u202epet").lexicon.hint("cat")
    assert hint == "red pet"


def test_names_and_possessives_can_be_left_out():
    text = "Polish\nZeus\nZeus's\nNASA\npolish\ncat's\ndon't"
    assert shown(read(text, skip_names=True)) == ["polish", "don't"]
    assert shown(read("Haus\nADAC\nGmbH", language="de", skip_names=True)) == ["Haus"]


@pytest.mark.parametrize(
    ("language", "text", "encodings"),
    [
        ("en", "café don’t", "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252"),
        ("es", "niño país mañana canción árbol", "latin-1 mac-roman cp850"),
        ("fr", "bœuf élève", "cp1252 mac-roman"),
        ("de", "Käfer Straße", "cp1252 mac-roman cp850"),
        ("pl", "żółć świat mąka", "cp1250 iso8859-2 cp852 utf-16-le"),
        ("tr", "ışık ağaç", "cp1254 cp857"),
        ("ru", "кот собака окно", "cp1251 koi8-r cp866 iso8859-5"),
        ("ru", "кот окно", "utf-16-le utf-16-be utf-32-le utf-32-be cp1251"),
        ("el", "ήλιος Άρης", "cp1253 iso8859-7"),
        ("en", "किताब पानी", "utf-8 utf-16-le utf-16-be"),
        ("en", "学校 先生 学生", "utf-16-le utf-16-be"),
    ],
)
def test_encodings(language, text, encodings):
    for encoding in encodings.split():
        data = text.replace(" ", "\r\n").encode(encoding)
        words = text.replace("’", "'").split()
        assert shown(read_bytes(data, "", language)) == words, encoding
        assert shown(read_bytes(data, "", language, encoding=encoding)) == words


@pytest.mark.parametrize(
    ("language", "text", "encoding"),
    [
        ("en", "кот собака", "cp1251"),
        ("en", "pięć cat", "cp1250"),
        ("en", "café cat", "mac-roman"),
        ("ru", "КОТ СОБАКА ОКНО", "cp1251"),
        ("es", "niño país", "mac-roman"),
    ],
)
def test_a_doubtful_code_page_is_right_or_reported(language, text, encoding):
    data = text.replace(" ", "\n").encode(encoding)
    reading = read_bytes(data, "", language)
    assert shown(reading) == text.split() or "--encoding" in reading.warning
    assert shown(read_bytes(data, "", language, encoding=encoding)) == text.split()


def test_the_usual_code_page_needs_no_remark():
    assert read_bytes("bœuf\nÉlève\nl’eau".encode("cp1252"), "", "fr").warning is None


def test_a_late_accent_decides_the_encoding():
    reading = read_bytes(b"cat\n" + b"\n" * 300_000 + "café\ndog\n".encode("cp1252"))
    assert shown(reading) == ["cat", "café", "dog"]


def test_a_list_in_two_encodings_is_never_silent():
    reading = read_bytes("été\nélève\n".encode() + b"caf\xe9\nchat\n", "", "fr")
    assert "--encoding" in reading.warning


def test_declared_encodings_are_followed(tmp_path):
    (tmp_path / "x.dic").write_bytes("1\nкот/A".encode("koi8-r"))
    (tmp_path / "x.aff").write_text("# rules\nSET KOI8-R\n")
    assert shown(read_file(tmp_path / "x.dic")) == ["кот"]
    xml = '<?xml version="1.0" encoding="koi8-r"?><kvtml><e><o>кот</o></e></kvtml>'
    assert shown(read_bytes(xml.encode("koi8-r"))) == ["кот"]
    # An upload's name leads to no file.
    assert read_bytes(b"1\ncaf\xe9", str(tmp_path / "x.dic")).encoding == "cp1252"


@pytest.mark.parametrize(("name", "codec"), [("TIS620-2533", "tis-620"), ("UTF-8", "utf-8")])
def test_only_hunspell_stems_that_are_words_are_secrets(tmp_path, name, codec):
    (tmp_path / "x.dic").write_bytes("*ปลา\nแมว/#!A\nนก/#!\nหมา/?\nก\\/ข\n".encode(codec))
    rules = f"SET {name}\nNEEDAFFIX !\nFORBIDDENWORD ?\nSFX A Y 1\nSFX A 0 0 ."
    (tmp_path / "x.aff").write_text(rules)
    reading = read_file(tmp_path / "x.dic")
    assert shown(reading) == ["แมว"]
    assert [entry.line for entry in reading.skipped] == [3, 4, 5]


def test_an_empty_prefix_makes_a_hunspell_stem_a_word(tmp_path):
    (tmp_path / "x.dic").write_text("2\nvolt/U!\nwat/U!\n")
    (tmp_path / "x.aff").write_text("NEEDAFFIX !\nPFX U Y 1\nPFX U 0 0 v")
    assert shown(read_file(tmp_path / "x.dic")) == ["volt"]


def test_a_plain_list_loads_no_other_reader():
    code = (
        "import sys; from wordsleuth._readers.files import read_bytes; read_bytes(b'1. cat');"
        "print(*{'python_calamine', 'pyexpat', 'gzip', 'chardet'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).split() == []


def test_categories_are_titles_however_few_words_they_have():
    reading = read_bytes(b"Animals: cat, dog, ship\nFood: apple, pear\nColours: red\n")
    assert list(reading.lexicon) == ["cat", "dog", "ship", "apple", "pear", "red"]
    assert [entry.text for entry in reading.skipped] == ["Animals", "Food", "Colours"]


def test_the_built_in_words_load_no_reader():
    code = (
        "import sys; from wordsleuth._readers.choosing import choose_words; choose_words();"
        "print(*sorted(name for name in sys.modules if '_readers.' in name))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert loaded == ["wordsleuth._readers.choosing", "wordsleuth._readers.system"]
