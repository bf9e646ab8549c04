"""The words of the six languages besides English, and the games that are played with them."""

import hashlib
import json
import re
import subprocess
import sys
import tomllib
import zipfile
from datetime import date
from itertools import combinations
from pathlib import Path

import pytest
from packaging.licenses import canonicalize_license_expression

from wordsleuth import Pools
from wordsleuth._errors import InputError, WordListError
from wordsleuth._games.daily import DAILY_GAMES, Daily
from wordsleuth._games.record import load_game, save_game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._readers.choosing import choose_words
from wordsleuth._words import shipped
from wordsleuth._words.english import DATA
from wordsleuth._words.languages import ALPHABETS, BUILT_IN, alphabet_of
from wordsleuth._words.lexicon import Lexicon

ROOT = Path(__file__).parents[2]
OTHERS = BUILT_IN[1:]
# Secrets; ordinary words that are only guesses; names; and words that are never shown.
CASES = {
    "es": ("sueño árbol jirafa", "comimos pasajes yoga dámelo", "maría japón", "mierda putas pene"),
    "fr": ("élève œuvre girafe", "mangeons chevaux selfie", "chine oscar", "merde salopes viol"),
    "de": ("Größe Käfer Eisen", "mehrere ankommt Häusern", "Klaus Paris", "Fotze Zigeuner ficken"),
    "it": ("città caffè aglio", "vaniglia meteo capre farlo", "romeo oscar", "cazzo stronzi merda"),
    "pt": ("maçã avião casa", "falámos projecto projeto", "jesus silva", "merda putas caralho"),
    "nl": ("fiets ruïne ijzer", "liepen huisjes Duits", "klaas wenen", "kut hoeren neuken"),
}
# The digest of each language's three schedules to the end of 2045. They may never change.
PUBLISHED = {
    "en": "c6e9489b1f93c628",
    "es": "c09ea4ac5598090b",
    "fr": "aa0ed437aeadd3a2",
    "de": "d75b5319d8107f9d",
    "it": "d60a3c753a2ad245",
    "pt": "9bc7760cd753f329",
    "nl": "9b4dbf38da9b7310",
}


def schedule(language, game):
    folder = DATA / "daily" / ("" if language == "en" else language)
    return (folder / f"{game}.txt").read_text("utf-8").split()


def pools_for(language, word):
    return Pools.built_in(language, len(ALPHABETS[language].fold(word)))


@pytest.mark.parametrize("language", OTHERS)
def test_each_kind_of_word_has_its_place(language):
    fair, guesses, names, coarse = map(str.split, CASES[language])
    fold, secrets = ALPHABETS[language].fold, shipped.secrets(ALPHABETS[language])
    assert [secrets.spelling(fold(word)) for word in fair if word in secrets] == fair
    assert [word for word in guesses if word not in pools_for(language, word).guesses] == []
    assert [word for word in names if word in shipped.recognisable(ALPHABETS[language])] == []
    assert [word for word in coarse if not pools_for(language, word).accepts(fold(word))] == []
    assert [word for word in coarse if word in pools_for(language, word).guesses] == []


@pytest.mark.parametrize("language", OTHERS)
def test_no_word_that_the_lists_bar_is_picked(language):
    folder, words = ROOT / "tools" / "lists" / language, shipped.recognisable(ALPHABETS[language])
    texts = [(folder / f"{name}.txt").read_text("utf-8") for name in ("not-secret", "block")]
    assert all(text.startswith("# Model-labelled") for text in texts)
    barred = set(re.sub("#.*", "", "".join(texts)).split())
    assert barred.isdisjoint(words.spelling(word).lower() for word in words)


@pytest.mark.parametrize("language", OTHERS)
def test_there_are_many_secrets_and_far_more_guesses_with_smaller_chances(language):
    pools = Pools.built_in(language, 5)
    assert len(pools.likely) > 550
    assert len(pools.dictionary) > 6 * len(pools.likely)
    assert set("".join(pools.dictionary)) <= set("".join(pools.likely.alphabet.keyboard))
    assert pools.likely.weights.mean() > 3 * pools.possible.weights.mean()


def test_each_language_has_its_own_letters():
    assert Pools.built_in("es", 4).accepts("nino") is False
    assert [Pools.built_in("es", 5).accepts(word) for word in ("sueño", "arbol")] == [True, True]
    assert [word in Pools.built_in("de", 5).likely for word in ("größe", "große")] == [True, False]
    assert Pools.built_in("fr", 5).likely.spelling("coeur") == "cœur"


def test_accents_can_count():
    pools = choose_words(language=alphabet_of("fr", accents=True)).pools(4)
    assert {"côte", "côté", "cote"} <= set(pools.dictionary)
    assert not pools.accepts("bebe")


def test_an_own_list_gets_the_built_in_guesses_and_then_the_systems(tmp_path, monkeypatch):
    own = Lexicon(["gatos"], "es")
    source = choose_words(own, playing=True)
    assert source.notice is None
    assert (source.pools(5).accepts("perro"), source.pools(5).accepts("zzazz")) == (True, False)
    monkeypatch.setenv("WORDSLEUTH_DICTIONARIES", str(tmp_path))
    (tmp_path / "spanish").write_text("zzazz\nputas\n")
    guesses = choose_words(own, playing=True).pools(5).guesses
    assert [word in guesses for word in ("perro", "zzazz", "putas")] == [True, True, False]


def test_what_is_not_built_in_is_refused_by_name():
    with pytest.raises(InputError, match="No Polish words are built in: choose en, es"):
        Pools.built_in("pl", 5)
    with pytest.raises(WordListError, match="Its lengths are 3, 4, 5"):
        Pools.built_in("it", 40)


@pytest.mark.parametrize("host", ["honest", "evil"])
@pytest.mark.parametrize("name", DAILY_GAMES)
@pytest.mark.parametrize("language", OTHERS)
def test_every_game_is_played_and_its_record_opens(language, name, host, tmp_path):
    source = choose_words(language=language)
    game = new_game(Settings(name, host, length=5, seed=1), source)
    game.guess("e" if name == "hangman" else game.pools.dictionary[-1])
    game.give_up()
    secret = game.secret
    assert secret == source.recognisable(5).spelling(source.alphabet.fold(secret))
    save_game(game, tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").secret == secret


@pytest.mark.parametrize(
    ("language", "word", "telling"), [("de", "Katze", "Haustier"), ("fr", "pomme", "Fruit")]
)
def test_french_and_german_secrets_have_meanings(language, word, telling):
    game = new_game(Settings("wordle", secret=word), choose_words(language=language))
    assert telling in game.meaning_hint
    assert word not in game.meaning_hint
    assert len(shipped.meanings(language)) > 0.9 * len(shipped.secrets(ALPHABETS[language]))


def test_a_french_hint_hides_the_words_family():
    game = new_game(Settings(secret="interruption"), choose_words(language="fr"))
    assert game.meaning_hint == "Action d’... ou état de ce qui est ..."


def test_a_word_never_gets_the_meaning_of_its_english_twin():
    assert new_game(Settings(secret="pan"), choose_words(language="es")).meaning_hint is None


@pytest.mark.parametrize("language", BUILT_IN)
def test_published_daily_words_never_change(language):
    days = [word for game in DAILY_GAMES for word in schedule(language, game)[:7305]]
    assert hashlib.sha256(" ".join(days).encode()).hexdigest()[:16] == PUBLISHED[language]


@pytest.mark.parametrize("language", BUILT_IN)
def test_a_daily_word_rests_for_months_and_keeps_away_from_the_other_games(language):
    schedules = [schedule(language, game) for game in DAILY_GAMES]
    for days in schedules:
        last = {}
        for day, word in enumerate(days):
            assert day - last.get(word, -1000) > 250
            last[word] = day
    for one, other in combinations(schedules, 2):
        assert not any(word in other[max(0, day - 31) : day + 32] for day, word in enumerate(one))


@pytest.mark.parametrize("language", OTHERS)
def test_daily_words_are_secrets(language):
    secrets = shipped.secrets(ALPHABETS[language])
    days = {word for game in DAILY_GAMES for word in schedule(language, game)}
    assert days <= set(map(secrets.spelling, secrets))


def test_a_dailys_id_names_its_language_unless_that_is_english():
    day = date(2026, 1, 2)
    english, german = Daily.of("jotto", day, day), Daily.of("jotto", day, day, "DE")
    assert (english.id, german.id) == ("daily:jotto:2", "daily:jotto:2:de")
    assert (Daily.from_id(english.id), Daily.from_id(german.id)) == (english, german)
    assert Daily.from_id("daily:jotto:2:xx") is None


def test_a_rarer_english_daily_word_has_a_chance():
    pools = Daily("wordle", 1).new_game().pools
    number = next(n for n, w in enumerate(schedule("en", "wordle"), 1) if w not in pools.likely)
    game = Daily("wordle", number).new_game()
    assert game.host.secret in game.pools.possible


def test_the_commands_take_a_language(run):
    secret = Daily("wordle", 32, "de").new_game().host.secret
    out = run("play wordle --date 2026-02-01 --language de", typed=secret.upper() + "\n")[1]
    assert "Wordsleuth Wordle #32 (Deutsch) 1/6" in out
    assert run("review")[0] == 0
    start = json.loads(run("play wordle --date 2026-02-01 --json")[1].splitlines()[0])
    assert "turns" not in start
    assert "sueño" in run("hint wordle --language es suelo=GGG-G")[1]
    assert "No Polish words are built in" in run("play wordle --daily --language pl")[2]


def test_an_english_game_opens_no_other_language():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, given: event == "open" and opened.append(str(given[0])))
from wordsleuth._games.daily import Daily
Daily("wordle", 1).new_game().meaning_hint
print(*(path for path in opened if path.endswith(".zip")), sep="\\n")
"""
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert {Path(line).parent for line in lines if DATA in Path(line).parents} == {DATA}


def test_the_archives_are_small_and_carry_their_credit():
    paths = [DATA / "languages" / f"{language}.zip" for language in OTHERS]
    assert sum(path.stat().st_size for path in paths) < 8_000_000
    for path in paths:
        with zipfile.ZipFile(path) as archive:
            assert "Robyn Speer" in archive.read("NOTICE").decode()
    licences = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    assert canonicalize_license_expression(licences) == licences  # or no wheel can be built
    assert {"MIT", "MPL-2.0", "CC-BY-SA-4.0", "BSD-3-Clause"} <= set(licences.split(" AND "))


def test_the_build_keeps_only_senses_that_are_whole_and_fit(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    from wordbuild.languages.glosses import first_sense

    assert first_sense("kein Plural: Ruhe. Mehr dazu | Pause", set()) == "Ruhe"
    assert first_sense("Action de , de placer. | Un lieu.", set()) is None
    assert first_sense("Un gros mot.", {"mot"}) is None
