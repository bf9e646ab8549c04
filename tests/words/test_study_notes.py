"""Lists as learners keep them: outlines, Markdown notes, and tables with extras."""

import json

import pytest

from wordsleuth._readers.files import read_bytes

ANIMALS = {
    "otter": "it swims in cold rivers",
    "heron": "it stands on one leg",
    "badger": "it digs a deep home",
    "raven": "it is black all over",
    "salmon": "it leaps up the falls",
    "weasel": "it is long and thin",
}


def hints(text, name="", language="en"):
    words = read_bytes(text.encode(), name, language).lexicon
    return {words.spelling(word): words.hint(word) for word in words}


def written(form):
    return "".join(form.format(w=w, h=h, n=n) for n, (w, h) in enumerate(ANIMALS.items(), 1))


@pytest.mark.parametrize(
    "form",
    [
        "- **{w}** {h}\n",
        "{n}. **{w}**: {h}\n",
        "* __{w}__ = {h}\n",
        "`{w}` - {h}\n",
        "### {w}\n{h}\n\n",
        "{w}\n    {h}\n    We saw a fine one at dawn\n",
        "{n}. {w}\n{h}\nWe saw a fine one at dawn\n",
        "{w}\n/ˈæbə/\n{h}\n\n",
        "✅ [{n}]. {w} - {h}\n",
        "  - {w}: {h}\n",
        "| {w} | {h} |\n",
    ],
)
def test_notes_give_each_word_with_its_explanation(form):
    assert hints(written(form), "notes.md") == ANIMALS


def test_the_further_lines_of_an_entry_are_reported():
    reading = read_bytes(written("{w}\n    {h}\n    We saw a fine one at dawn\n").encode())
    assert [entry.line for entry in reading.skipped] == [3, 6, 9, 12, 15, 18]
    assert {entry.reason for entry in reading.skipped} == {"It belongs to the entry above."}


def test_words_in_groups_are_no_outline():
    text = "\n\n".join(f"{word}\n{word}s\n{word}ed" for word in ANIMALS)
    assert len(hints(text)) == 18


@pytest.mark.parametrize(
    "top",
    ["---\ntitle: River life\nlayout: page\n---\n", "# word, definition\n"],
)
def test_settings_and_a_commented_header_are_no_words(top):
    assert hints(top + written("{w}, {h}\n")) == ANIMALS


@pytest.mark.parametrize("header", ["norsk,engelsk", "Latijn,Engels", "EnglishWord,Meaning"])
def test_a_row_of_language_names_is_a_header(header):
    assert hints(f"{header}\n" + written("{w},{h}\n"), "list.csv") == ANIMALS


@pytest.mark.parametrize("form", ["{w},{w}.png,{h}\n", "{w},true,{h}\n"])
def test_file_names_and_flags_are_no_hints(form):
    assert hints(written(form), "list.csv") == ANIMALS


def test_a_row_that_opens_a_section_is_skipped_as_a_title():
    more = "".join(f"{word}s,more than one {word}\n" for word in ANIMALS)
    reading = read_bytes((written("{w},{h}\n") + "Plurals,\n" + more).encode(), "list.csv")
    assert len(reading.lexicon) == 12
    assert [entry.text for entry in reading.skipped] == ["Plurals"]


def test_words_lined_up_by_tabs_are_all_read():
    text = "a\t\t\tbe\t\tcat\t\tdog\nelephant\tfig\t\tgo\t\that\nimagine\tjourney\tkitchen\tlemon\n"
    assert len(hints(text)) == 12


def test_quoted_cards_with_bars_lose_their_markup():
    assert hints(written('"{w}"|"<div>{h}</div>"\n')) == ANIMALS


@pytest.mark.parametrize(
    ("entry", "word"),
    [
        ("an/kommen", "ankommen"),
        ("auf|stehen", "aufstehen"),
        ("groß ≠ klein", "groß"),
        ("gehen → ging", "gehen"),
        ("schnell [ʃnɛl] adj", "schnell"),
    ],
)
def test_a_german_entry_plays_as_its_headword(entry, word):
    assert hints(f"Wort;Hinweis\n{entry};x", language="de") == {word: "x"}


def test_two_verbs_share_what_follows_them():
    assert hints("to give/make a speech: x\nto run/to jog: y") == {
        "to give a speech": "x",
        "to run": "y",
    }


def test_a_percent_sign_starts_a_comment():
    assert not read_bytes(("% Unit 1\n" + written("{w}: {h}\n")).encode()).skipped


def test_groups_in_json_give_their_words():
    cards = [{"word": word, "hint": hint} for word, hint in ANIMALS.items()]
    weeks = [{"label": "One", "words": cards[:2]}, {"label": "Two", "words": cards[2:]}]
    assert hints(json.dumps(weeks)) == ANIMALS


@pytest.mark.parametrize(("form", "is_noted"), [("{} is {}", True), ("the {}{}", False)])
def test_words_and_hints_with_only_a_space_between_get_a_note(form, is_noted):
    text = "\n".join(form.format(word, size) for word in ANIMALS for size in ("big", "small"))
    assert any("put a colon" in note for note in read_bytes(text.encode()).notes) == is_noted


def test_numbered_objects_in_json_give_their_words():
    cards = {n: {"word": w, "translation": h} for n, (w, h) in enumerate(ANIMALS.items())}
    assert hints(json.dumps(cards)) == ANIMALS


@pytest.mark.parametrize(
    "text",
    [
        written('"<font color=""red"">{w}</font>"   |{h}|noun\n'),
        written("Translate: {w}@{h}\n"),
        written('"{w}\n[ˈæbə]\nn. a fine {w}",{h}\n'),
        "Words Englis\tSzavak Magyar\n" + written("{w}\t{h}\n"),
    ],
)
def test_what_surrounds_the_words_is_left_out(text):
    assert hints(text) == ANIMALS


def test_the_end_of_a_wrapped_item_is_no_word():
    reading = read_bytes((written("* {w} -> {h}\n") + "  and quick\n").encode())
    assert list(reading.lexicon) == list(ANIMALS)
    assert [entry.text for entry in reading.skipped] == ["and quick"]


@pytest.mark.parametrize("form", ["{w} <> {h}\n", "{w}, -s // {h}\n", "{w}\t\t: {h}\n"])
def test_signs_between_word_and_hint_are_part_of_neither(form):
    assert hints(written(form)) == ANIMALS


def test_maps_of_words_under_their_topics_are_joined():
    pairs = list(ANIMALS.items())
    assert hints(json.dumps({"river": dict(pairs[:3]), "wood": dict(pairs[3:])})) == ANIMALS


def test_a_plural_ending_is_no_word():
    assert list(hints("der Code, -s\ndas Programm, -e\ndie Datei\nder Test\nder Bug")) == [
        *("der Code", "das Programm", "die Datei", "der Test", "der Bug")
    ]


def test_lines_go_by_turns_though_some_words_belong_to_both_languages():
    text = (
        "attendu expected poster mail cinéaste director long lengthy déclencher trigger "
        "film movie écran screen public audience vieux old tournage shooting"
    )
    words = text.split()
    assert hints("\n".join(words)) == dict(zip(words[::2], words[1::2], strict=True))


def test_a_column_of_codes_shows_that_rows_are_a_table():
    assert hints("agua,water,1F4A7\nbarco,ship,1F6F3\n") == {"agua": "water", "barco": "ship"}


@pytest.mark.parametrize(
    "text", ["cat / кот\ndog / пёс\n", "zh;x\n猫;cat\n狗;dog\n鱼;fish\n鸟;bird\n"]
)
def test_beside_another_script_the_words_are_whole_and_spelled(text):
    assert list(hints(text, "list.csv"))[-1] in ("dog", "bird")
