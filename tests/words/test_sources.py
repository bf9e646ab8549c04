import json

import pytest

from wordsleuth._errors import InputError, WordListError
from wordsleuth._readers import choosing, system
from wordsleuth._readers.affixes import Affixes
from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.dictionaries import stems_and_flags
from wordsleuth._words.languages import ALPHABETS, alphabet_of
from wordsleuth._words.lexicon import Lexicon

SPANISH = "perro\nniños\ncafés\nMaría\nray's\nþorno\ngato\npapá\npapa\n"
GATOS = Lexicon(["gatos"], ALPHABETS["es"])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The system's dictionaries, as the only words of every language but English."""
    monkeypatch.setenv(system.VARIABLE, str(tmp_path))
    monkeypatch.setattr(choosing, "BUILT_IN", ("en",))
    return tmp_path


@pytest.fixture
def spanish(folder):
    (folder / "spanish").write_text(SPANISH, "latin-1")
    return folder / "spanish"


def test_an_own_list_accepts_the_dictionary_only_in_play():
    own = Lexicon(["otter"])
    assert choose_words(own, playing=True).pools(5).accepts("horse")
    assert not choose_words(own).pools(5).accepts("horse")


def test_the_system_dictionary_gives_guesses_that_can_be_typed(spanish):
    source = choose_words(GATOS, playing=True)
    assert list(source.pools(5).guesses) == ["gatos", "perro", "niños", "cafes"]
    assert source.pools(5).dictionary.spelling("cafes") == "cafés"
    assert source.pools(4).dictionary.spelling("papa") == "papa"
    assert source.notice is None


def test_the_dictionary_follows_accents_that_count(spanish):
    source = choose_words(None, alphabet_of("es", accents=True), needs_secrets=False)
    assert list(source.pools(4).likely) == ["gato", "papá", "papa"]


def test_secrets_never_come_from_the_system(spanish):
    with pytest.raises(WordListError, match="Spanish must come from --words") as refusal:
        choose_words(None, "es", playing=True)
    assert str(spanish) in str(refusal.value)
    with pytest.raises(WordListError, match="--words"):
        choose_words(None, "es", needs_secrets=False).all_secrets()


def test_the_solver_works_on_the_dictionary_alone(spanish, run):
    status, output, _ = run("hint hangman _e___ --language es --json")
    assert (status, json.loads(output)["candidates"]) == (0, ["perro"])
    with pytest.raises(WordListError, match="for Spanish has 9 letters"):
        choose_words(None, "es", needs_secrets=False).require(9)


def test_without_a_dictionary(folder):
    source = choose_words(GATOS, playing=True)
    assert "No dictionary is installed for Spanish" in source.notice
    assert not source.pools(5).accepts("perro")
    source = choose_words(GATOS, playing=True, any_word=True)
    assert source.notice is None
    assert source.pools(5).accepts("perro")
    with pytest.raises(WordListError, match="dictionary are installed for Spanish"):
        choose_words(None, "es", needs_secrets=False)


def test_german_nouns_and_french_ligatures(folder):
    (folder / "ngerman").write_text("Haus\nADAC\nlaut\n")
    (folder / "fr.txt").write_text("bœuf\r\nchat\r\nchien\r\n", "utf-8", newline="")
    assert list(choose_words(None, "de", needs_secrets=False).secrets(4)) == ["haus", "laut"]
    french = choose_words(None, "fr", needs_secrets=False)
    assert (list(french.secrets(4)), list(french.secrets(5))) == (["chat"], ["boeuf", "chien"])


def test_hunspell_joins_the_word_list(spanish, folder):
    (folder / "es_ES.dic").write_text("2\nleón/S\nluna/S\n", "latin-1")
    (folder / "es_ES.aff").write_text("SET ISO8859-1\nSFX S Y 1\nSFX S 0 s a\n")
    words = choose_words(GATOS, playing=True).pools(5).dictionary
    assert list(words) == ["perro", "niños", "cafes", "lunas"]


def test_an_aff_file_may_have_a_byte_order_mark_but_no_unknown_encoding(folder):
    (folder / "es.dic").write_text("1\nluna/Sa\n")
    (folder / "es.aff").write_text("FLAG long\nSET UTF-8\nSFX Sa Y 1\nSFX Sa 0 s .", "utf-8-sig")
    assert choose_words(GATOS, playing=True).pools(5).accepts("lunas")
    (folder / "es.aff").write_text("SET ISCII-DEVANAGARI")
    with pytest.raises(WordListError, match="ISCII-DEVANAGARI"):
        choose_words(GATOS, playing=True).pools(6)


def test_the_cache_is_used_until_the_file_changes(spanish, home):
    def load():
        system.dictionary.cache_clear()
        return list(system.dictionary((spanish,), ALPHABETS["es"], 4))

    assert load() == ["gato", "papa"]
    (cache,) = (home / "cache" / "dictionaries").iterdir()
    cache.write_text(cache.read_text("utf-8").replace("gato", "pato"), "utf-8")
    assert load() == ["pato", "papa"]
    spanish.write_text("lobo\n")
    assert load() == ["lobo"]


def test_a_cache_that_cannot_be_written_is_done_without(spanish, home):
    home.write_text("a file, not a folder")
    assert "gato" in system.dictionary((spanish,), ALPHABETS["es"], 4)


def test_windows_folders(tmp_path, monkeypatch):
    (office := tmp_path / "LibreOffice/share/extensions/dict-sv").mkdir(parents=True)
    (office / "sv_SE.dic").touch()
    monkeypatch.delenv(system.VARIABLE, raising=False)
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    monkeypatch.setattr("sys.platform", "win32")
    assert system.dictionary_files("sv") == (office / "sv_SE.dic",)


@pytest.mark.parametrize(
    ("rules", "stems", "words"),
    [
        (
            "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y",
            "fly/S day/S",
            "fly flies day days",
        ),
        ("PFX U Y 1\nPFX U 0 un .\nSFX S Y 1\nSFX S 0 s .", "tie/US", "tie ties untie unties"),
        ("PFX U N 1\nPFX U 0 un .\nSFX S Y 1\nSFX S 0 s .", "tie/US", "tie ties untie"),
        ("FLAG num\nSFX 12 N 1\nSFX 12 0 s .", "cat/1,12 dog/1,2", "cat cats dog"),
        ("FLAG long\nAF 1\nAF AaBb\nSFX Bb Y 1\nSFX Bb 0 s", "cat/1", "cat cats"),
        ("NEEDAFFIX !\nFORBIDDENWORD *\nSFX S Y 1\nSFX S 0 s .", "alm/S! ox/S*", "alms"),
        ("FORBIDDENWORD *\nSFX S Y 1\nSFX S 0 s .", "ox/S oxs/*", "ox"),
        ("SFX S Y 1\nSFX S go went .", "go/S ago/S", "go ago awent"),
        ("FULLSTRIP\nSFX S Y 1\nSFX S go went .", "go/S", "go went"),
        ("PFX P Y 1\nPFX P go went .", "go/P", "go"),
        ("SFX # Y 1\nSFX # 0 s .\nSFX \x85 Y 1\nSFX \x85 0 y .", "cat/\x85#", "cat cats caty"),
        ("PFX L Y 1\nPFX L 0 l' .", "eau/L", "eau"),
    ],
)
def test_affixes(rules, stems, words):
    forms = Affixes(rules).forms(stems_and_flags("9\n" + stems.replace(" ", "\n")), range(1, 9))
    assert set(forms) == set(words.split())


def test_allowed_words_bring_their_letters():
    source = choose_words(allowed=Lexicon(["þorns", "кошка"]))
    assert {"þ", "ш"} <= set("".join(source.alphabet.keyboard))
    assert source.pools(5).accepts("кошка")


@pytest.mark.parametrize("choices", [{"own": GATOS}, {"language": "es"}])
def test_themes_are_built_in_and_english(choices):
    with pytest.raises(InputError, match="--theme"):
        choose_words(theme="animals", **choices)
