import pytest
from small import small_game

from wordsleuth import IllegalGuess, InputError, Lexicon, WordListError
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._words.sources import own_list


def hangman(secret):
    return new_game(Settings(secret=secret))


@pytest.mark.parametrize(
    ("secret", "board"), [("ice cream", "___ _____"), ("yo-yo", "__-__"), ("don’t", "___'_")]
)
def test_separators_show_from_the_start(secret, board):
    assert hangman(secret).pattern == board


def test_the_board_shows_capitals_and_accents_once_revealed():
    game = hangman("Café")
    for letter in "cE":
        game.guess(letter)
    assert (game.pattern, [turn.clue for turn in game.turns]) == ("C__é", ["C___", "C__é"])


@pytest.mark.parametrize("wrong", ["e", "pool"])
def test_the_same_wrong_guess_twice_costs_one_life(wrong):
    game = hangman("cool")
    game.guess(wrong)
    with pytest.raises(IllegalGuess, match=f"already tried {wrong}"):
        game.guess(wrong.upper())
    assert game.position.left == 5


@pytest.mark.parametrize(
    "text", ["3", "", " ", "-", "_", "ab", "c00l", "____", "zzzz", "co l", "\x1b"]
)
def test_a_malformed_or_unlisted_guess_costs_nothing(text):
    game = hangman("cool")
    with pytest.raises(IllegalGuess) as refusal:
        game.guess(text)
    assert str(refusal.value).isprintable()
    assert game.position.turns == ()


def test_a_ligature_is_explained():
    with pytest.raises(IllegalGuess, match='"œ" counts as o and e'):
        hangman("bœuf").guess("œ")


def test_a_whole_phrase_or_an_unlisted_secret_can_be_guessed():
    game = hangman("ice cream")
    game.guess("ice dream")
    game.guess(" Ice  Cream ")
    assert (game.status, game.position.left) == ("won", 5)
    game = small_game("wordle", "zork", secret="Zork")
    assert (game.status, game.secret) == ("won", "Zork")


def test_an_unlisted_secret_never_joins_the_candidates():
    assert small_game("hangman", "z", secret="zork").remaining == 0


def test_the_sixth_miss_loses_and_ends_the_game():
    game = small_game("hangman", *"abdef")
    assert (game.status, game.secret, game.meanings) == ("playing", None, [])
    game.guess("g")
    assert (game.status, game.secret) == ("lost", "cool")
    with pytest.raises(IllegalGuess, match="over"):
        game.guess("c")


def test_an_anagram_does_not_win_but_the_last_guess_can():
    game = small_game("jotto", "steal", words=["steal", "least"], secret="least", length=5, limit=2)
    assert (game.status, game.turns[0].clue) == ("playing", "5")
    game.guess("least")
    assert game.status == "won"


def hard_wordle(secret, first):
    words = ["cecum", "candy", "crack", "tarse", "pagle", "lager", "occur"]
    return small_game("wordle", first, words=words, secret=secret, length=5, hard=True)


def test_hard_mode_counts_copies_and_keeps_greens():
    game = hard_wordle("crack", "cecum")
    assert game.turns[0].clue == "G-Y--"
    for guess, reason in [("candy", "use c 2 times"), ("occur", "letter 1 must be c")]:
        with pytest.raises(IllegalGuess, match=reason):
            game.guess(guess)
    assert list(game.rules.options(game.position, game.pools.guesses)) == ["crack"]


def test_hard_mode_lets_a_yellow_stay_where_it_was():
    game = hard_wordle("cameo", "tarse")
    game.guess("pagle")
    assert [turn.clue for turn in game.turns] == ["-G--Y", "-G--Y"]


def test_each_word_of_a_short_list_gets_picked():
    def secrets(words):
        source = own_list(Lexicon(words))
        return {new_game(Settings(seed=seed), source).host.secret for seed in range(30)}

    assert secrets(["cat"]) == {"cat"}
    assert secrets(["cat", "Ship", "sea otter"]) == {"cat", "Ship", "sea otter"}
    with pytest.raises(WordListError, match="No word"):
        secrets([])


@pytest.mark.parametrize("host", ["honest", "evil"])
def test_word_games_leave_phrases_out(host):
    game = small_game("wordle", words=["yo-yo", "go-go", "otter"], length=5, host=host)
    game.give_up()
    assert game.secret == "otter"
    with pytest.raises(WordListError, match="only phrases"):
        small_game("wordle", words=["yo-yo"], length=5, host=host)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (Settings("chess"), 'Unknown game "chess"'),
        (Settings(host="kind"), 'Unknown host "kind"'),
        (Settings(limit=0), "lives must be 1 or more"),
        (Settings("jotto", hard=True), "no hard mode"),
        (Settings("jotto", length=13), "2 to 12 letters, not 13"),
        (Settings(length=-1), "1 to 64 letters"),
        (Settings(secret="a" * 65), "not 65"),
        (Settings(secret="r2d2"), '"2" is not a letter'),
        (Settings(secret="- -"), "no letters"),
        (Settings(secret=""), "no letters"),
        (Settings("wordle", secret="yo-yo"), '"-" is not a letter'),
        (Settings(secret="cool", length=5), "4 letters, not 5"),
        (Settings(secret="cool", host="evil"), "Only the honest host"),
    ],
)
def test_bad_settings_name_their_cause(settings, message):
    with pytest.raises(InputError, match=message):
        new_game(settings)
