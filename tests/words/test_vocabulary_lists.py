"""Lists as language teachers write them."""

import pytest

from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.files import read_bytes
from wordsleuth._words.lexicon import Lexicon


def hints(words):
    return {words.spelling(word): words.hint(word) for word in words}


@pytest.mark.parametrize("form", ["Mot;Sens\n{};a hint", "1.\t{}\xa0– a hint"])
@pytest.mark.parametrize(
    ("entry", "word"),
    [
        ("l’école\xa0(f.)", "l'école"),
        ("les élèves (m., pl.)", "les élèves"),
        ("ami(e)", "ami"),
        ("(se) laver", "laver"),
        ("chat [ʃa]", "chat"),
        ("garçon n.m.", "garçon"),
        ("vite adv.", "vite"),
        ("pomme, nf", "pomme"),
        ("heureux/heureuse", "heureux"),
        ("le chat / la chatte", "le chat"),
        ("le/la professeur", "le professeur"),
        ("il/elle/on mange", "il mange"),
        ("salut/au revoir", "salut"),
        ("bon/très bon", "bon"),
        ("le garçon/la petite fille", "le garçon"),
        ("el/la amigo/a", "el amigo"),
        ("beau, belle", "beau"),
        ("der Hund, -e", "der Hund"),
        ("maison, la", "maison"),
        ("Gebaar, het", "Gebaar"),
    ],
)
def test_an_entry_plays_as_its_headword(form, entry, word):
    reading = read_bytes(form.format(entry).encode(), "", "fr")
    assert hints(reading.lexicon) == {word: "a hint"}
    assert f'plays as "{word}".' in reading.warning


def test_a_sentence_keeps_its_last_word():
    assert list(read_bytes(b"We sing.\nI love to sing.").lexicon) == ["we sing", "i love to sing"]


@pytest.mark.parametrize("entry", ["To be, or not to be", "Waste not, want not", "T. rex", "a.m."])
def test_an_entry_keeps_its_punctuation(entry):
    assert hints(read_bytes(f"Word;Hint\n{entry};x".encode()).lexicon) == {entry: "x"}


@pytest.mark.parametrize("entry", ["N/A", "(m.)", "http://a.b/c", "a (b"])
def test_what_has_no_plain_headword_is_skipped(entry):
    reading = read_bytes(f"Word;Hint\n{entry};x\nvitamin f;y".encode())
    assert list(reading.lexicon) == ["vitamin f"]
    assert [skipped.text for skipped in reading.skipped] == [entry]


def test_a_worksheet_pasted_from_a_word_processor():
    text = (
        "Unité 3 – La ferme\nNom\xa0: ______\n\nLes animaux\xa0:\n1.\tle bœuf\xa0– ox\n"
        "2.\tla poule (f.) – hen\n\nLes verbes\xa0:\na)\tmanger\xa0: to eat\n"
        "•\t«\xa0courir\xa0» (to run)\n"
    )
    reading = read_bytes(text.encode(), "", "fr")
    assert hints(reading.lexicon) == {
        "le bœuf": "ox",
        "la poule": "hen",
        "manger": "to eat",
        "courir": "to run",
    }
    assert [entry.line for entry in reading.skipped] == [1, 2, 4, 8]
    assert reading.skipped[2].text == "Les animaux :"


def test_nouns_with_articles_can_share_a_line():
    reading = read_bytes(b"Animaux : le chat, le chien, la poule\nFruits : la pomme, la poire")
    assert list(reading.lexicon) == ["le chat", "le chien", "la poule", "la pomme", "la poire"]


def test_articles_can_be_dropped_for_a_game_without_phrases():
    spellings = ["Le chat", "l'école", "de l'eau", "un chat", "lapin", "la pomme de terre"]
    own = Lexicon(spellings, "fr", {"Le chat": "cat", "un chat": "a cat"})
    source = choose_words(own, allowed=Lexicon(["table"], "fr")).without_articles
    assert hints(source.all_secrets()) == {
        "chat": "cat",
        "école": None,
        "eau": None,
        "lapin": None,
        "la pomme de terre": None,
    }
    assert list(source.pools(5).guesses) == ["ecole", "lapin", "table"]
    assert source.without_articles is source


VERBS = {"begin": "начинать", "drink": "пить", "sing": "петь", "swim": "плыть", "ring": "звонить"}
VERBS |= {"sink": "тонуть"}


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("", "{word}-{hint}"),
        ("", "{n}-{word}-{hint}"),
        ("", "- {word}/{hint}"),
        ("", "{word}*{hint}"),
        ("", "{word}     - {hint}"),
        ("", "{word} ['b4g:n] {hint}"),
        ("", "{n}, {word} - bɪˈɡɪn: {hint}"),
        ("Verbs\n\n", "- {word}: {hint}\n\tex: we {word}"),
        ("Level,Category,en,ru\n", "one,verb,{word},{hint}"),
        ("", "{word}\n{hint}"),
        ("", "{word} 🎵 = {hint}"),
        ("", "{word} - {word}s - {word}ing - {hint}"),
        ("", "{word} -> {hint} -> /ɪ/"),
        ("", "{word},{word}s,{word}ing;{hint}"),
        ("", "{word}\tU{n}\tWe {word} every day.\t{hint}"),
        ("", "English\tRussian\t{word}\t{hint}"),
        ("Verbo,Russian,English\n", "{word},{hint},"),
        ("# Verbs\n", "**{word}** - {hint}\n> They {word}, too"),
        ("# Verbs\n", "### {word}\n{hint}\n"),
        ("# Verbs\n", "<details><summary>{word}</summary>{hint}</details>"),
    ],
)
def test_words_meet_their_translations(top, form):
    lines = [form.format(n=n, word=w, hint=h) for n, (w, h) in enumerate(VERBS.items(), 1)]
    reading = read_bytes((top + "\n".join(lines)).encode(), "verbs.md")
    assert (hints(reading.lexicon), reading.doubtful) == (VERBS, [])


def test_two_languages_may_repeat_across_the_page():
    text = b"Deutsch,Englisch,,Deutsch,Englisch\nHund,dog,,Brot,bread"
    assert hints(read_bytes(text).lexicon) == {"Hund": "dog", "Brot": "bread"}


def test_a_cell_of_many_paragraphs_is_a_column():
    words, meanings = ("<p>".join(side) for side in (VERBS, VERBS.values()))
    page = f"<table><tr><td>{words}<td>{meanings}</table>"
    assert hints(read_bytes(page.encode()).lexicon) == VERBS


def test_the_separator_that_gives_even_rows_is_taken():
    text = "a,b\n" + "".join(f'{word},"{hint}; x"\n' for word, hint in VERBS.items())
    assert read_bytes(text.encode(), "verbs.csv").lexicon.hint("sing") == "петь; x"


def test_rows_that_wait_for_their_word_are_no_loss():
    text = "Day,Word,Hint\n1,owl,hoots\n" + "".join(f"{day},,\n" for day in range(2, 31))
    assert hints(read_bytes(text.encode()).lexicon) == {"owl": "hoots"}
