import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from small import small_game

from wordsleuth import Lexicon, RecordError, load_game, review, save_game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._games.stored_words import pack, unpack
from wordsleuth._words.lexicon import own_hints, own_spellings
from wordsleuth._words.sources import built_in


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def changed(path, game, change):
    save_game(game, path)
    record = json.loads(path.read_text("utf-8"))
    change(record)
    path.write_text(json.dumps(record), "utf-8")
    return path


def test_a_loaded_game_goes_on_with_its_own_words(path):
    game = new_game(Settings("wordle", "evil"))
    game.guess("crane")
    save_game(game, path)
    loaded = load_game(path)
    assert loaded.guess("moist") == game.guess("moist")
    assert list(loaded.pools.guesses) == list(game.pools.guesses)


def test_packing_keeps_all_that_is_known_of_each_word():
    own = Lexicon(["Café", "ice cream"], hints={"Café": "a <b>place</b>"})
    for words in (own, built_in().dictionary(4), Lexicon()):
        again = unpack(pack(words), words.digest, words.alphabet)
        assert (list(again), own_spellings(again), own_hints(again)) == (
            list(words),
            own_spellings(words),
            own_hints(words),
        )
        assert again.blocked.tolist() == words.blocked.tolist()


def test_unknown_fields_are_ignored(path):
    game = small_game("jotto", "ally")
    assert load_game(changed(path, game, lambda r: r.update(mood="fine"))).turns == game.turns


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r.update(version=3), "version 3.*upgrade"),
        (lambda r: r.update(format="pgn"), '"pgn"'),
        (lambda r: r.pop("turns"), "missing required field `turns`"),
        (lambda r: r.update(limit="six"), "Expected `int`, got `str` - at `..limit`"),
        (lambda r: r.update(limit=1), 'Turn 2, "o".*over'),
        (lambda r: r.update(game="chess"), '"chess"'),
        (lambda r: r.update(opening="___"), 'opening "___"'),
        (lambda r: r.update(secret="\x1b[2J"), r"\\x1b"),
        (lambda r: r["turns"][1].update(clue="o___"), 'Turn 2, "o" with the clue "o___"'),
        (lambda r: r["alphabet"].update(keyboard=["\x1b"]), "more than letters"),
        (lambda r: r["pools"].update({r["likely"]: "AAAA"}), "damaged"),
        (lambda r: r["pools"].update({r["likely"]: r["pools"][r["dictionary"]]}), "hash"),
    ],
)
def test_a_damaged_or_newer_record_is_quoted(path, change, message):
    with pytest.raises(RecordError, match=message):
        load_game(changed(path, small_game("hangman", "e", "o"), change))


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b"\xff\xfe\xff", b"[" * 100_000, b'"\\ud800"'], ids=range(6)
)
def test_a_file_that_is_no_record_is_named(path, content):
    path.write_bytes(content)
    with pytest.raises(RecordError, match="Cannot open the record"):
        load_game(path)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=3,
) | st.sampled_from(["hangman", "jotto", "wordle", "honest", "evil", "cool", "é", "____"])


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), host=st.sampled_from(["honest", "evil"]))
def test_whatever_record_opens_can_be_reviewed_and_saved_again(path, data, host):
    def damage(record):
        holder = data.draw(st.sampled_from([record, record["alphabet"], record["turns"][0]]))
        holder[data.draw(st.sampled_from(sorted(holder)))] = data.draw(JSON)

    try:
        game = load_game(changed(path, small_game("hangman", "e", "o", host=host), damage))
    except RecordError as error:
        message = str(error)
    else:
        message = repr(review(game))
        save_game(game, path)
        assert load_game(path).position == game.position
    assert message.isprintable()


def test_a_failed_save_leaves_the_old_file(path, monkeypatch):
    save_game(small_game(), path)
    before = path.read_bytes()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_game(small_game("hangman", "e"), path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]
