"""A subclass's own rule holds everywhere, and the library takes words in any form."""

import itertools
from dataclasses import dataclass

import pytest
from outside_games import Vowels

from wordsleuth import (
    BestGuesser,
    DiabolicalHost,
    EvilHost,
    FirstGuesser,
    Game,
    Hangman,
    HonestHost,
    InputError,
    Jotto,
    Lexicon,
    Pools,
    RecordError,
    Wordle,
    WordListError,
    arena,
    hint,
    load_game,
    save_game,
    solve,
)

WORDS = ["".join(letters) for letters in itertools.product("abcd", repeat=3)][::2]


class Places(Jotto):
    def clue(self, guess, secret):
        return 0 if guess == secret else 20 + sum(map(str.__eq__, guess, secret))


class LaxWordle(Wordle):
    def clue(self, guess, secret):
        marks = (1 + (a == b) if a in secret else 0 for a, b in zip(guess, secret, strict=True))
        return int("".join(map(str, marks)), 3)


class FirstCopy(Hangman):
    def clue(self, guess, secret):
        places = super().clue(guess, secret)
        return places & -places if len(guess) == 1 else places


@pytest.mark.parametrize("rules", [Places(), LaxWordle(), FirstCopy()])
def test_overriding_the_clue_alone_keeps_the_secret_among_its_candidates(rules):
    words = Lexicon(WORDS)
    for guess, secret in itertools.product(rules.options(rules.start(3), words), WORDS[::5]):
        position = rules.start(3).play(guess, rules.clue(guess, secret))
        assert list(position.candidates(words)) == list(filter(position.fits, WORDS))
        text = rules.clue_text(rules.start(3), *position.turns[0])
        assert rules.read_clue(rules.start(3), guess, text) == position.turns[0].clue


def test_the_search_follows_the_new_clue():
    best = solve(Places(), WORDS, jobs=1)
    moves = {}
    for *guesses, secret in best.tree:
        seen = ()
        for guess in [*guesses, secret]:
            assert moves.setdefault(seen, guess) == guess
            seen += (guess, Places().clue(guess, secret))
    assert best.proved
    assert best.value == sum(map(len, best.tree)) != solve(Jotto(), WORDS, jobs=1).value


def test_a_subclass_sets_its_limit_with_or_without_being_a_dataclass():
    class Plain(Jotto):
        limit = 3

    @dataclass(frozen=True)
    class Annotated(Jotto):
        limit: int = 4

    @dataclass(frozen=True)
    class Extended(Jotto):
        bonus: int = 0

    assert [kind().limit for kind in (Plain, Annotated, Extended, Wordle)] == [3, 4, 15, 6]
    assert repr(Plain()).count("limit=3,") == 1


@pytest.mark.parametrize("rules", [Places(), Vowels()])
def test_a_game_that_would_not_load_is_not_saved(rules, tmp_path):
    with pytest.raises(RecordError, match="would not load again"):
        save_game(Game(rules, HonestHost("aaa"), WORDS), tmp_path / "game.json")
    assert list(tmp_path.iterdir()) == []


def test_a_subclass_that_plays_the_same_is_saved(tmp_path):
    class Short(Jotto):
        limit = 3

    game = Game(Short(), HonestHost("aaa"), WORDS)
    game.guess("aac")
    save_game(game, tmp_path / "game.json")
    loaded = load_game(tmp_path / "game.json")
    assert (loaded.turns, loaded.position.left) == (game.turns, 2)


@pytest.mark.parametrize("given", [list, tuple, iter, Lexicon, Pools, lambda w: Pools(Lexicon(w))])
def test_words_may_be_pools_a_lexicon_or_strings(given):
    def uses(words):
        rules = Jotto()
        position = rules.read_position(["abc=1"])
        return [
            EvilHost(words()).answer(position, "aaa"),
            DiabolicalHost(words(), 0, words()).reveal(position),
            solve(position, words(), words(), jobs=1).value,
            arena(rules, FirstGuesser(words()), words()).total,
            BestGuesser(words()).choose(position),
            list(position.candidates(words())),
            list(rules.options(position, words())),
            rules.clues("abc", words()).tolist(),
            rules.clue_table(words(), words()).tolist(),
            hint(position, words()).ranking,
            Game(rules, HonestHost("aaa"), words()).remaining,
            list(Lexicon(["zzz"]).union(words())),
            list(Lexicon(words())),
        ]

    assert uses(lambda: given(WORDS)) == uses(lambda: Lexicon(WORDS))


def test_pools_bring_their_dictionary_as_guesses():
    trap = ["bill", "fill", "hill", "mill", "pill"]
    assert solve(Wordle(), Pools(trap, ["bfhm"]), jobs=1).opener == "bfhm"


def test_strings_are_read_in_the_alphabet_of_the_rules():
    position = Hangman(alphabet="es").read_position(["__ñ_"])
    assert list(position.candidates(["Niño", "nino"])) == ["niño"]


@pytest.mark.parametrize(
    ("words", "error"), [("tiger", InputError), (5, InputError), ([5], WordListError)]
)
def test_what_is_no_list_of_words_is_refused(words, error):
    with pytest.raises(error, match=r"5|tiger"):
        EvilHost(words)
