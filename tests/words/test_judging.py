"""A reading is judged as a whole: odd entries are doubted, and one that loses most is refused."""

import json
import warnings

import pytest

from wordsleuth import Lexicon, MostlySkipped, WordListWarning
from wordsleuth._readers.files import read_bytes, read_pairs
from wordsleuth._text import for_forms
from wordsleuth._words import english
from wordsleuth._words.languages import ENGLISH
from wordsleuth._words.sources import built_in

PETS = "cat\ndog\nhen\npig\ncow\n"
MOSTLY_LOST = "cat\nr2d2\nc3po\nbb8\n"


@pytest.mark.parametrize(
    ("text", "line", "entry", "reason"),
    [
        (f"{PETS}learn these by next week", 6, "learn these by next week", "far longer"),
        (f"{PETS}words.append", 6, "words.append", "code"),
        (f"{PETS}кот", 6, "кот", "another script"),
        (f"{PETS}\nBirds\nowl\nwren", 7, "Birds", "heading"),
        (f"Pets\n{PETS}", 1, "Pets", 'use --column "Pets"'),
        ("Word;Hint\ncat;a\nowl - hoots;b", 3, "owl - hoots", '"-"'),
        ("a: b\nc: d\nBirds\ne: f\ng: h", 3, "Birds", "no hint"),
        (f"english\n{PETS}", 1, "english", "header"),
        ("a: b\nc: d\ne: f\npraca job\ng: h", 4, "praca job", "no hint"),
        (f"Word;Hint\ncat;a\nowl ({'it hoots ' * 20});b", 3, "owl", "unlike the others"),
        ("eng,uz\ncar,moshina", 1, "eng", "header"),
    ],
)
def test_an_entry_unlike_the_others_is_kept_and_doubted(text, line, entry, reason):
    reading = read_bytes(text.encode())
    (doubt,) = reading.doubtful
    assert (doubt.line, doubt.text) == (line, entry)
    assert reason in doubt.reason
    assert entry in reading.lexicon
    assert f"1 entry is doubtful. Check line {line}" in reading.warning


@pytest.mark.parametrize(
    "text",
    [
        "Paris\nRome\nNew York\n\nOslo\nLima",
        "cat\nMonday\ndog\nice cream\nTuesday\nhen\ngreat white shark",
        "Yes, please!\nGood morning\nHow are you?\nSee you next week",
        "cat: a pet\ndog: barks\nbury your head in the sand: ignore it",
    ],
)
def test_a_clean_list_raises_no_doubt(text):
    assert read_bytes(text.encode()).warning is None


def test_a_line_with_several_entries_among_single_ones_is_doubted():
    reading = read_bytes(f"{PETS}owl\nbat\nsit down, please\nrat".encode())
    assert [doubt[:2] for doubt in reading.doubtful] == [(8, "sit down"), (8, "please")]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"{PETS}r2d2\nc3po\nbb8\nk9", "Only 5 of its 9 entries can be played."),
        (
            "".join(f"{w}:\nit is {w}ish\n" for w in [*PETS.split(), "owl", "rat"]),
            "Only 7 of its 14",
        ),
        ("paard\nvarken\nschaap\nkonijn\nvlinder", 'such as "paard", are not English'),
        ("Word\tA\tB\ncat\tkissa\tkatt\ndog\tkoira\thund", "Only columns 1 and 2 were read"),
    ],
)
def test_a_reading_that_is_unsure_as_a_whole_gets_a_note(text, note):
    assert note in " ".join(read_bytes(text.encode()).notes)


def test_nor_do_the_built_in_lists():
    for source in (built_in("kids"), *(built_in(theme=name) for name in english.themes())):
        words = source.all_secrets()
        assert read_bytes("\n".join(map(words.spelling, words)).encode()).warning is None


def test_an_edited_table_is_doubted_but_never_refused():
    pairs = [("r2", ""), ("c3", ""), ("b8", ""), ("Word", ""), ("owl: hoots", "")]
    reading = read_pairs(pairs, ENGLISH)
    assert [entry.line for entry in reading.skipped] == [1, 2, 3]
    assert [entry[:2] for entry in reading.doubtful] == [(5, "owl: hoots")]


@pytest.mark.parametrize(
    ("data", "cause", "advice"),
    [
        (MOSTLY_LOST.encode(), "It has a digit", "a line of its own"),
        (b"Word,Name\nab,cat\nc1,dog\nd2,hen", "It has a digit", "use Column."),
        ("cat\ncaf\ufffd\n\ufffdt\ufffd".encode(), "wrong encoding", "use Encoding."),
        ("".join(f"Say = {'a' * n}\n" for n in range(1, 30)).encode(), "repeats", "a line of"),
    ],
    ids=["digits", "column", "encoding", "labels"],
)
def test_a_reading_that_loses_most_is_refused(data, cause, advice):
    with pytest.raises(MostlySkipped, match=f"Only 1 of its .*{cause}") as refusal:
        read_bytes(data)
    assert advice in for_forms(refusal.value)
    assert len(refusal.value.reading.lexicon) == 1


def test_titles_repeats_and_names_are_no_loss():
    text = b"Week 1:\nWeek 2:\ncat\ncat\ncat\nRome\nOslo"
    assert list(read_bytes(text, skip_names=True).lexicon) == ["cat"]


def test_a_command_can_play_the_rest(run, tmp_path):
    (path := tmp_path / "list.txt").write_text(MOSTLY_LOST)
    status, _, errors = run("words", path)
    assert (status, errors.endswith("use --skip-unreadable.\n")) == (2, True)
    assert run("words --skip-unreadable", path)[1].startswith("cat\n")


def test_the_commands_show_doubts(run, tmp_path):
    (path := tmp_path / "list.txt").write_text(f"{PETS}learn these by Monday")
    reason = "It is far longer than the others."
    assert json.loads(run("words --json", path)[1])["doubtful"] == [
        {"line": 6, "text": "learn these by Monday", "reason": reason}
    ]
    assert f'Check line 6: "learn these by Monday". {reason}\n6 words, 1 d' in run("words", path)[1]
    assert run("hint hangman ___ --words", path)[2].startswith("1 entry is doubtful.")


def test_the_library_warns(tmp_path):
    (path := tmp_path / "list.txt").write_text(f"{PETS}learn these by Monday")
    with pytest.warns(WordListWarning, match="doubtful") as caught:
        assert len(Lexicon.load(path)) == 6
    assert (caught[0].filename, caught[0].message.reading.doubtful[0].line) == (__file__, 6)
    path.write_text(PETS)
    with warnings.catch_warnings(action="error"):
        assert len(Lexicon.load(path)) == 5


def test_columns_without_names_are_offered_by_number():
    assert read_bytes(b"7,cat,it purrs\n8,dog,it barks").choices == ["2", "3"]
    assert read_bytes(PETS.encode()).choices == []
