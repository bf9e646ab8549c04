"""Entries keep their writing: punctuation, final forms, accents and direction."""

import pytest

from wordsleuth import Alphabet, Game, Hangman, HonestHost, Lexicon, hint, load_game, save_game
from wordsleuth import solve as solve_game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.files import read_bytes
from wordsleuth._text import for_forms


def playing(text, language="en", **settings):
    words = read_bytes(text.encode(), "", language).lexicon
    return new_game(Settings(**settings), choose_words(words))


@pytest.mark.parametrize(
    ("secret", "opening"),
    [
        ("Yes, please!", "___, ______!"),
        ("St. Lucia", "__. _____"),
        ("¿Qué tal?", "¿___ ___?"),
        ("col·legi", "___·____"),
        ("R & B", "_ & _"),
        ("a.m.", "_._."),
    ],
)
@pytest.mark.parametrize("host", ["honest", "evil", "diabolical"])
def test_punctuation_shows_from_the_start_and_is_saved(tmp_path, secret, opening, host):
    game = playing(secret, host=host)
    assert game.pattern == opening
    for letter in dict.fromkeys(filter(str.isalpha, game.rules.alphabet.fold(secret))):
        game.guess(letter)
        save_game(game, tmp_path / "game.json")
        assert load_game(tmp_path / "game.json").pattern == game.pattern
    assert (game.status, game.secret) == ("won", secret)


@pytest.mark.parametrize("guess", ["Yes, please!", "yes please", "yes please?"])
def test_a_whole_guess_needs_no_punctuation(guess):
    game = new_game(Settings(secret="Yes, please!"))
    game.guess(guess)
    assert game.status == "won"


def test_the_solvers_know_punctuation():
    words = Lexicon(["¿si?", "¿no?", "sino"])
    assert list(Hangman().read_position(["¿__?"]).candidates(words)) == ["¿si?", "¿no?"]
    assert hint(Hangman().read_position(["¿s_?"]), words).ranking[0].guess == "i"
    assert solve_game(Hangman(), words).value == solve_game(Hangman(), ["si", "no"]).value


def test_a_dot_is_still_a_blank_where_the_board_has_none():
    assert Hangman().read_position([".oo_"]).opening == "____"
    assert Hangman().read_position(["s_. l____"]).opening == "__. _____"


def test_a_word_game_drops_the_signs_around_a_word():
    assert playing("¡Adiós!", "es", game="wordle").host.secret == "Adiós"


@pytest.mark.parametrize(
    ("secret", "guess", "pattern"),
    [
        ("ענן", "נ", "_נן"),
        ("ענן", "ן", "_נן"),
        ("שָׁלוֹם", "ו", "__וֹ_"),
        ("أسد", "ا", "أ__"),
        ("σοφός", "σ", "σ___ς"),
        ("σοφός", "ο", "_ο_ό_"),
    ],
)
def test_a_letter_reveals_its_other_forms_as_written(secret, guess, pattern):
    game = playing(secret)
    game.guess(guess)
    assert game.pattern == pattern


def test_a_game_stored_with_final_forms_apart_plays_so(tmp_path):
    old = Alphabet("und", "ןנע", ("ןנע",), (("ς", "σ"), ("\u0301", "")), folds_accents=False)
    game = Game(Hangman(alphabet=old), HonestHost("ענן"), Lexicon(["ענן"], old))
    game.guess("נ")
    save_game(game, tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").pattern == "_נ_"


def test_a_board_in_lines_is_held_in_its_direction(run):
    assert "Word: \u200f_ נ ן\u200f\n" in run("play hangman --plain --secret ענן", typed="נ\n")[1]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("niño\nsueño\notoño", "use Language: Spanish."),
        ("Käfer\nMöwe\nHund", "use Language: German."),
        ("le chat\nla poule\nle chien\nles vaches", "use Language: French."),
        ("řada\nrada\nbýt", "use Accents count."),
        ("学校\n先生", "cannot be played letter by letter"),
        ("학교\n선생님", "cannot be played letter by letter"),
    ],
)
def test_a_list_in_another_language_gets_a_note(text, advice):
    assert advice in for_forms(read_bytes(text.encode()).warning)


def test_the_right_language_and_loan_words_get_none():
    assert read_bytes("niño\nsueño\notoño".encode(), "", "es").warning is None
    assert read_bytes("café\npiñata\nnaïve".encode()).warning is None


def test_a_language_known_only_by_its_code_keeps_its_letters_apart():
    game = playing("řada", "cs")
    game.guess("r")
    assert (game.pattern, "ž" in game.rules.alphabet.letters) == ("____", True)
