import pytest

from wordsleuth import (
    BestGuesser,
    EvilHost,
    FirstGuesser,
    Game,
    Hangman,
    InputError,
    Lexicon,
    Wordle,
    WordListError,
    arena,
    common_count,
)


def test_a_game_takes_the_alphabet_of_its_words():
    words = Lexicon(["Käfer", "große", "Möwen"], "de")
    game = Game(Wordle(), EvilHost(words), words)
    assert [game.guess(word).guess for word in ("Käfer", "GROẞE")] == ["käfer", "große"]
    assert arena(Hangman(), BestGuesser(words), words).wins == 3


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
