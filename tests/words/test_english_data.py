"""The shipped English word data, read straight from its files."""

import hashlib
import re
import zipfile
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = ROOT / "src" / "wordsleuth" / "_words" / "data"
THEMES = sorted(f"themes/{path.stem}" for path in (DATA / "themes").glob("*.txt"))
# Each schedule's length and digest as first released. Later releases may only add lines.
PUBLISHED = {
    "hangman": (4677, "15fb335c64e8cd1b"),
    "jotto": (1718, "c79e1a2c19d251e6"),
    "wordle": (1720, "1ad94ce6f627ac1b"),
}


def members(archive):
    with zipfile.ZipFile(DATA / archive) as file:
        return {int(name): file.read(name).decode() for name in file.namelist() if name.isdigit()}


@cache
def entries():
    rows = (row.split() for text in members("words.zip").values() for row in text.splitlines())
    return {word: (int(level), kind) for word, level, kind, _ in rows}


@cache
def table(archive):
    rows = (row.split("\t") for text in members(archive).values() for row in text.splitlines())
    return {word: rest for word, *rest in rows}


def select(kinds, highest=99):
    return {word for word, (level, kind) in entries().items() if kind in kinds and level <= highest}


def word_list(name):
    text = (DATA / f"{name}.txt").read_bytes().decode("ascii")
    assert re.fullmatch(r"([a-z]+\n)+", text)
    words = text.split()
    assert name.startswith("daily/") or len(words) == len(set(words))
    return words


def words(text):
    return set(text.split())


def test_rows_have_a_fixed_width_and_come_in_order_of_familiarity():
    count = 0
    for length, text in members("words.zip").items():
        assert re.fullmatch(rf"(?:[a-z]{{{length}}} \d\d [srgx] [0-8][pvi]\n)+", text)
        rows = map(str.split, text.splitlines())
        keys = [(level, "srgx".index(kind), word) for word, level, kind, _ in rows]
        assert keys == sorted(keys)
        count += len(keys)
    assert count == len(entries())


def test_the_pools_have_their_sizes():
    assert len(entries()) > 250_000
    assert 16_000 < len(select("s", 35)) < 18_000
    assert len(select("s") - select("s", 35)) > 10_000
    assert len(select("sr", 35)) > 35_000
    assert select("sr") == select("sr", 50)
    assert min(map(len, select("s"))) == 3


def test_the_english_data_is_under_three_megabytes():
    paths = [*DATA.glob("*.*"), *DATA.glob("*/*.txt")]
    assert sum(path.stat().st_size for path in paths) < 3_000_000


def test_everyday_words_are_accepted_and_the_computer_may_guess_them():
    everyday = "internet tuesday areas admin email giver guano seems frequency aahed colour cafe"
    assert words(everyday) <= select("srg")
    assert entries()["aback"][0] < entries()["aahed"][0]


def test_newer_words_are_guesses_and_never_secrets():
    assert words("intro morph cyber mixtape janky mochi queso") <= select("g")
    assert (len(select("s")), len(select("r"))) == (27_522, 34_542)


def test_base_forms_that_look_like_inflections_are_secrets():
    assert words("frequency building news glass speed string number saw ground") <= select("s", 35)


def test_inflections_and_variant_spellings_are_recognisable_but_no_secrets():
    assert words("areas seems walked running mice went bigger passed colour") <= select("r", 35)


def test_names_are_no_secrets():
    assert not words("david kelly tuesday harry sally john peter japan") & select("s")


def test_the_evil_host_ends_on_nothing_odd_or_grim():
    assert not words("arvo dinnered ameba weest suicide heroin lesbian") & select("sr")


def test_slurs_and_obscenities_are_accepted_but_blocked_with_their_compounds():
    vile = "fuck fucking shits bullshitter cunt whorish wanker faggots nigger kike spic retarded"
    assert words(vile) | words("raped penis porno squaws gypped") <= select("x")
    assert not [word for word in select("srg") if re.search("fuck|cunt|^nigger|whore|porn", word)]


def test_innocent_words_that_blocklists_catch_stay():
    assert words("queen spade welfare swallow pudding assess cocktail grape") <= select("s", 35)
    assert words("spades spiced tested assessed gables hoes priced") <= select("r", 35)


def test_every_default_secret_has_one_to_three_short_definitions():
    assert select("s", 35) <= table("definitions.zip").keys()
    for word, texts in table("definitions.zip").items():
        assert 1 <= len(texts) <= 3, word
        assert all(0 < len(text) <= 120 and text.isprintable() for text in texts), word


@pytest.mark.parametrize("archive", ["definitions.zip", "inflections.zip"])
def test_meanings_are_filed_by_length_and_hold_no_blocked_word(archive):
    blocked = select("x")
    for length, text in members(archive).items():
        assert {row.index("\t") for row in text.splitlines()} == {length}
        assert not set(re.findall("[a-z]+", text.lower())) & blocked


@pytest.mark.parametrize(
    ("word", "sense"),
    [("tiger", "cat"), ("crane", "bird"), ("otter", "swims"), ("kite", "toy"), ("plum", "fruit")],
)
def test_the_usual_sense_leads(word, sense):
    assert sense in table("definitions.zip")[word][0].split()


@pytest.mark.parametrize(
    ("word", "meanings"),
    [
        ("cat", ["a furry pet that purrs and meows"]),
        ("panda", ["a black and white bear from China that eats bamboo"]),
        ("baby", ["a very young child who has not yet begun to walk or talk"]),  # WordNet's first.
    ],
)
def test_a_childs_word_has_a_plain_meaning_and_no_obscure_one(word, meanings):
    assert table("definitions.zip")[word] == meanings


@pytest.mark.parametrize("name", ["kids", *THEMES])
def test_childrens_meanings_are_short_and_free_of_jargon_and_vice(name):
    unfit = re.compile(
        r"\b(genus|\w+idae|\w+ivorous|arboreal|nocturnal|vertebrate|any of|vomit|drug|tobacco)"
    )
    for word in word_list(name):
        meanings = table("definitions.zip")[word]
        assert word not in re.findall("[a-z]+", meanings[0].lower())
        assert all(len(text) <= 80 and not unfit.search(text) for text in meanings), word


@pytest.mark.parametrize(
    ("word", "sense"), [("sponge", "sea"), ("cricket", "game"), ("pupil", "school")]
)
def test_a_theme_word_leads_with_its_themes_sense(word, sense):
    assert sense in table("definitions.zip")[word][0].split()


@pytest.mark.parametrize("word", ["bang", "fairy", "queen", "baggage", "tart", "nickel", "tool"])
def test_innocent_words_have_no_sexual_or_abusive_sense(word):
    text = " ".join(table("definitions.zip")[word])
    assert not re.search("sex|offensive|immoral|prostitut|drug|obscene", text)


def test_inflections_point_to_defined_words():
    bases = table("inflections.zip")
    assert (bases["seems"], bases["mice"], bases["went"]) == (["seem"], ["mouse"], ["go"])
    assert bases.keys() <= select("r")
    assert {base for (base,) in bases.values()} <= table("definitions.zip").keys()


@pytest.mark.parametrize(("name", "fewest"), [("kids", 1400), *((name, 70) for name in THEMES)])
def test_curated_lists_hold_defined_secrets(name, fewest):
    chosen = set(word_list(name))
    assert len(chosen) >= fewest
    assert sum(len(word) == 5 for word in chosen) >= 12
    assert chosen <= select("s") & table("definitions.zip").keys()


def test_the_themes_are_curated():
    assert len(THEMES) >= 12
    assert "tiger" in word_list("themes/animals")
    assert "foreleg" not in word_list("themes/animals")


@pytest.mark.parametrize(
    ("game", "fewest", "longest"), [("hangman", 4690, 10), ("jotto", 1970, 5), ("wordle", 1970, 5)]
)
def test_daily_words_are_secrets_and_do_not_repeat_for_years(game, fewest, longest):
    schedule = word_list(f"daily/{game}")
    assert len(set(schedule[:fewest])) == fewest
    assert {len(word) for word in schedule} == set(range(5, longest + 1))
    assert set(schedule[: PUBLISHED[game][0]]) <= select("s", 35)
    assert set(schedule) <= select("s", 50)


@pytest.mark.parametrize("game", PUBLISHED)
def test_published_daily_words_never_change(game):
    count, digest = PUBLISHED[game]
    text = "".join(f"{word}\n" for word in word_list(f"daily/{game}")[:count])
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


def test_the_notices_ship():
    notices = {path.stem: path.read_text("utf-8") for path in (DATA / "notices").iterdir()}
    assert "Kevin Atkinson" in notices["SCOWL"]
    assert "Copyright 2000-2018" in notices["SCOWL"]
    assert "VarCon" in notices["SCOWL"]
    assert all(
        name in notices["wordfreq"] for name in ("Speer", "SUBTLEX", "OpenSubtitles", "BY-SA")
    )
    with zipfile.ZipFile(DATA / "words.zip") as archive:
        assert archive.read("NOTICE").decode() == notices["wordfreq"]
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in notices["WordNet"]
    credits = notices.pop("CREDITS") + notices.pop("CREDITS-languages")
    assert "Mozilla Public License Version 2.0" in notices.pop("MPL-2.0")
    assert "Attribution-ShareAlike 4.0" in notices.pop("CC-BY-SA-4.0")
    assert [name for name in notices if name not in credits] == []


class TestBuildScript:
    @pytest.fixture(autouse=True)
    def _tools_on_path(self, monkeypatch):
        monkeypatch.syspath_prepend(ROOT / "tools")

    def test_a_schedule_only_grows_at_its_end(self):
        from wordbuild.daily import extend

        assert extend(["gone", "kept"], ["new", "kept"], [], "", 3) == ["gone", "kept", "new"]
        assert extend(["kept"], ["clash", "new"], [["clash"]], "", 2) == ["kept", "new"]

    def test_a_longer_list_changes_no_day_that_was_written_out(self):
        from wordbuild.daily import extend

        first = extend([], list("abcdef"), [], "seed", 30)
        assert all(len(set(first[day : day + 3])) == 3 for day in range(28))
        assert extend(first, list("abcdefg"), [], "seed", 31) == [*first, "g"]

    def test_a_source_with_another_hash_is_refused(self, tmp_path):
        from wordbuild.sources import SOURCES, BuildError, load

        (tmp_path / "cuss-2.2.0.tgz").write_bytes(b"something else")
        with pytest.raises(BuildError, match=r"cuss-2\.2\.0\.tgz has SHA-256"):
            load(SOURCES["cuss"], tmp_path)

    def test_an_entry_covers_its_inflections_and_a_star_any_letters(self):
        from wordbuild.blocklist import expand

        covered = words("pas nab nabs nabbed nabbing mudpie")
        assert expand(words("pas nab mud*"), covered | words("passed nabob smudge")) == covered
