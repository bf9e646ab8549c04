import pytest

from wordsleuth import (
    BestGuesser,
    EvilHost,
    FirstGuesser,
    Game,
    Hangman,
    Host,
    InputError,
    Lexicon,
    RecordError,
    Wordle,
    WordListError,
    arena,
    common_count,
    review,
    save_game,
)


def test_a_game_takes_the_alphabet_of_its_words():
    words = Lexicon(["Käfer", "große", "Möwen"], "de")
    game = Game(Wordle(), EvilHost(words), words)
    assert [game.guess(word).guess for word in ("Käfer", "GROẞE")] == ["käfer", "große"]
    assert arena(Hangman(), BestGuesser(words), words).wins == 3


def test_a_host_of_ones_own_plays_and_is_reviewed_but_not_saved(tmp_path):
    class Cool(Host):
        def start(self, rules):
            return rules.start(4)

        def answer(self, position, guess):
            return position.rules.clue(guess, "cool")

        def could_reach(self, position):
            return position.fits("cool")

        def reveal(self, position):
            return "cool"

    game = Game(Hangman(), Cool(), Lexicon(["cool", "good"]))
    game.guess("cool")
    assert (game.status, review(game).secret_fits) == ("won", True)
    with pytest.raises(RecordError, match="built-in host"):
        save_game(game, tmp_path / "game.json")


def test_a_language_code_serves_as_an_alphabet():
    assert (common_count("año", "ano"), common_count("año", "ano", "es")) == (3, 2)
    assert Hangman(alphabet="de").read_position(["_ö__"]).guesses == ["ö"]


def test_a_lexicon_trims_its_words_and_refuses_what_is_no_word():
    assert list(Lexicon([" cat ", "ice  cream", "Cat"])) == ["cat", "ice cream"]
    for entry in ("-", "", "r2d2"):
        with pytest.raises(WordListError, match=f'"{entry}" is not a word'):
            Lexicon(["cat", entry])
    with pytest.raises(TypeError):
        Lexicon(["cat", "dog"])[:1]


@pytest.mark.parametrize("guesser", [FirstGuesser, BestGuesser])
def test_a_solved_position_has_no_guess(guesser):
    with pytest.raises(InputError, match="already been found"):
        guesser(Lexicon(["cool"])).choose(Hangman().read_position(["cool"]))
