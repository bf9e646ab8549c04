"""A list's counts, as weights."""

import pytest

from wordsleuth import Lexicon, WordListError
from wordsleuth._words.sources import own_list


@pytest.fixture
def load(tmp_path):
    def load(text, name="list.txt", language="en", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return Lexicon.load(tmp_path / name, language, weighted=True)

    return load


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.txt", "crane 1200\nslate 300\nmoist 100\n"),
        ("list.txt", "crane\t12\r\nslate\t3\r\nmoist\t1\r\n\r\n"),
        ("list.txt", "   12 crane\n    3 slate\n    1 moist\n"),
        ("list.txt", "crane: 1,200\nslate: 300\nmoist: 100\n"),
        ("list.txt", "crane 1.200.000\nslate 300.000\nmoist 100.000\n"),
        ("list.txt", "crane 1.2e-5\nslate 3e-06\nmoist 0.000001\n"),
        ("list.txt", "crane 24%\nslate 6%\nmoist 2%\n"),
        ("list.txt", "1. crane 12\n2. slate 3\n3. moist 1\n"),
        ("list.txt", "crane=10\nslate=3\nmoist=1\nCrane=2\n"),
        ("list.txt", "word count\ncrane 12\nslate 3\nmoist 1\n"),
        ("list.csv", "crane,12\nslate,3\nmoist,1\n"),
        ("list.csv", "Rank;Word;Count\n1;crane;1,5\n2;slate;0,375\n3;moist;0,125\n"),
        (
            "list.csv",
            'id,word,hint,uses\n1,crane,a bird,"1,200"\n2,slate,a rock,300\n3,moist,damp,100',
        ),
        ("list.json", '{"crane": 1.2e-5, "slate": 3e-6, "moist": 1e-6}'),
        ("list.csv", "word,count\ncrane,12\nslate,3\nmoist,1\nTotal,16\n"),
        ("list.json", '[["crane", 12], ["slate", 3], ["moist", 1]]'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.filterwarnings("ignore:Skipped 1 entry")
def test_counts_are_read_as_people_save_them(load, name, text, encoding):
    words = load(text, name, encoding=encoding)
    assert list(words) == ["crane", "slate", "moist"]
    assert words.weights / words.weights[-1] == pytest.approx([12, 3, 1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane\nslate\n", "needs a count beside each word"),
        ("crane 5\nslate\nmoist 1\n", 'Line 2 has no count for "slate"'),
        ("word,count\ncrane,5\nslate,many\n", 'Line 3 has "many" for a count'),
        ("word,count\ncrane,5\nslate,-1\n", 'Line 3 has "-1" for a count'),
        ("word,count\ncrane,5\nslate,1e999\n", 'Line 3 has "1e999" for a count'),
        ("crane,1,5\nslate,2,4\n", "Columns 2 and 3 all hold numbers"),
    ],
)
def test_a_list_without_sound_counts_is_refused(load, text, cause):
    with pytest.raises(WordListError, match=cause):
        load(text, "list.csv" if "," in text else "list.txt")


def test_a_word_that_was_never_counted_stays_possible(load):
    assert load("crane 4\nslate 0\n").weights.tolist() == [4, 0.004]


def test_a_noun_keeps_its_weight_without_its_article(load):
    source = own_list(load("le chat,3\nun chat,1\nla vache,2\n", "list.csv", "fr")).without_articles
    assert dict(zip(source.own, source.own.weights, strict=True)) == {"chat": 4, "vache": 2}
