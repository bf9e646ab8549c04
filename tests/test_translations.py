"""Every catalogue has every message, with its fields and markup, and people get their language."""

import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from voice import extracted

from wordsleuth._locales import CATALOGUES, translated
from wordsleuth._text import printable

LANGUAGES = translated()[1:]


def fields_of(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def forms_of(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module", params=LANGUAGES)
def messages(request):
    with (CATALOGUES / f"{request.param}.po").open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def test_the_languages():
    assert set(LANGUAGES) >= {"de", "es", "fr", "it", "nl", "pt"}


def test_no_message_is_missing(messages):
    """If one is, run tools/translations.py, and translate what it adds."""
    done = {m.id for m in messages if m.string and all(m.string) and not m.fuzzy}
    assert sorted(map(str, extracted().keys() - done)) == []


def test_fields_and_markup_match(messages):
    wrong = []
    for message in messages:
        english = forms_of(message.id)[-1]
        optional = {("n", "")} if message.pluralizable else set()  # "a word" may stand for "1 word"
        for text in filter(None, forms_of(message.string)):
            has_fields = fields_of(text) | optional == fields_of(english) | optional
            tags = [sorted(re.findall(r"<[^>]*>", each)) for each in (text, english)]
            wrong += [] if has_fields and tags[0] == tags[1] else [text]
    assert wrong == []


@pytest.mark.parametrize(
    ("variables", "is_german"),
    [
        ({"LANG": "de_CH.UTF-8"}, True),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "sv:de:en"}, True),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "en_US"}, False),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C", "LANGUAGE": "de"}, False),
        ({"LANG": "sv_SE.UTF-8"}, False),
    ],
)
def test_the_terminal_follows_the_locale(run, monkeypatch, variables, is_german):
    for name in ("LC_ALL", "LC_MESSAGES", "LANGUAGE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setenv("LANG", variables["LANG"])
    assert ("6 Leben" in run("play hangman --secret cat")[1]) == is_german


@pytest.mark.parametrize(
    "command",
    ["play hangman --secret cat --json", "classic jotto-play --secret horse", "score jotto a ab"],
)
def test_what_programs_read_stays_english(run, monkeypatch, command):
    english = run(command, typed="e\ne\n1\n")
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert run(command, typed="e\ne\n1\n") == english


def test_a_french_number_is_shown_with_its_no_break_space():
    assert printable("1\u202f925\u00a0mots\x1b") == "1\u202f925\u00a0mots\\x1b"
