import unicodedata

import pytest

from wordsleuth._errors import InputError
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.files import read_bytes
from wordsleuth._words.alphabet import cells_of
from wordsleuth._words.languages import ALPHABETS, LANGUAGES, alphabet_of
from wordsleuth._words.lexicon import Lexicon, refolded


@pytest.mark.parametrize(
    ("languages", "spelled", "folded"),
    [
        ("en fr it nl pt", "Été à maçã coöp", "ete a maca coop"),
        ("fr", "Bœuf ŒUF", "boeuf oeuf"),
        ("es", "NIÑO pingüino canción", "niño pinguino cancion"),
        ("de", "KÄFER Möwe Tür Straße STRAẞE Café", "käfer möwe tür straße straße cafe"),
        ("sv fi", "BÅT Äpple sjö idé", "båt äpple sjö ide"),
        ("pl", "ŻÓŁĆ gęś Źdźbło mąka koń", "żółć gęś źdźbło mąka koń"),
        ("tr", "IŞIK İçin kâğıt KIR", "ışık için kâğıt kır"),
        ("ru", "ЁЛКА чайник", "елка чайник"),
        ("el", "ΉΛΙΟΣ ήλιος προϊόν", "ηλιοσ ηλιοσ προιον"),
    ],
)
def test_folding(languages, spelled, folded):
    for alphabet in map(alphabet_of, languages.split()):
        assert alphabet.fold(spelled) == folded
        assert alphabet.fold(unicodedata.normalize("NFD", spelled)) == folded


@pytest.mark.parametrize("accents", [False, True])
@pytest.mark.parametrize("code", LANGUAGES)
def test_each_letter_has_one_key_and_one_capital(code, accents):
    alphabet = alphabet_of(code, accents=accents)
    assert sorted("".join(alphabet.keyboard)) == sorted(set(alphabet.letters))
    assert alphabet.fold(alphabet.upper(alphabet.letters)) == alphabet.letters


def test_capitals_cells_and_keys():
    assert ALPHABETS["de"].upper("maß") == "MAẞ"
    assert ALPHABETS["tr"].upper("iı") == "İI"
    assert cells_of(ALPHABETS["fr"], "bœuf") == list("boeuf")
    assert ALPHABETS["fr"].keyboard[0].startswith("azerty")


def test_language_codes():
    assert " ".join(ALPHABETS) == "en es fr de it pt nl pl sv fi tr ru el"
    assert alphabet_of("PT-br") is ALPHABETS["pt"]
    with pytest.raises(InputError, match=r'"xx": choose en, es'):
        alphabet_of("xx")


def test_accents_can_count():
    strict = alphabet_of("es", accents=True)
    assert list(read_bytes("papa\npapá".encode(), "", strict).lexicon) == ["papa", "papá"]
    words = refolded(Lexicon(["Árbol"], ALPHABETS["es"], {"Árbol": "tree"}), strict)
    assert (list(words), words.hint("árbol"), "arbol" in words) == (["árbol"], "tree", False)
    assert "ú" in words.alphabet.letters


@pytest.mark.parametrize("text", ["їжак йод миша", "שלום ספר", "किताब पानी", "ծառ ջուր"])
def test_another_script_plays_with_its_own_letters(text):
    secret = text.split()[0]
    for words in (read_bytes(text.replace(" ", "\n").encode()).lexicon, Lexicon(text.split())):
        assert set("".join(words.alphabet.keyboard)) == set(text.replace("ם", "מ")) - {" "}
        game = new_game(Settings(secret=secret), choose_words(words, playing=True))
        assert not game.pools.dictionary
        for letter in dict.fromkeys(secret):
            game.guess(letter)
        assert game.status == "won"


def test_a_few_foreign_letters_join_the_alphabet():
    alphabet = read_bytes("cat\nþorn\nкот\nhorse".encode()).lexicon.alphabet
    assert (alphabet.language, alphabet.keyboard[3:]) == ("en", ("þкот",))


def test_a_supported_script_suggests_its_language():
    assert "--language el" in read_bytes("ήλιος".encode()).warning


@pytest.mark.parametrize(
    ("game", "language", "secret", "guess", "clue"),
    [
        ("hangman", "fr", "été", "e", "é_é"),
        ("hangman", "fr", "bœuf", "e", "__e__"),
        ("hangman", "es", "niño", "n", "n___"),
        ("hangman", "de", "Vogel", "v", "V____"),
        ("hangman", "tr", "Işık", "ı", "I_ı_"),
        ("hangman", "ru", "ёлка", "е", "ё___"),
        ("hangman", "el", "σεισμός", "ς", "σ__σ__ς"),
        ("wordle", "es", "árbol", "ARBOL", "GGGGG"),
        ("wordle", "de", "Bär", "bar", "G-G"),
    ],
)
def test_clues(run, game, language, secret, guess, clue):
    assert run(f"score {game} {guess} {secret} --language {language}") == (0, clue + "\n", "")
