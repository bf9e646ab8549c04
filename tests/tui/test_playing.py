"""A person guesses."""

import re
import threading
import time

import pytest
from small import small_game

from wordsleuth._games.setup import Settings, new_game
from wordsleuth._service.local import LocalPlayer
from wordsleuth._solver.exact.figures import ExactBest, ExactCost, Prover
from wordsleuth._tui.pages.choices import Choices
from wordsleuth._words.languages import ALPHABETS
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import own_list

ENTER = "<enter>"


def keys(*guesses):
    return [key for guess in guesses for key in ([*guess, "enter"] if guess[1:] else guess)]


@pytest.mark.parametrize(
    ("game", "host", "guesses", "outcome"),
    [
        ("hangman", "honest", "zcol", "You won with 1 miss."),
        ("hangman", "honest", "zx", "You are out of lives."),
        ("hangman", "evil", "eoc", "You are out of lives."),
        ("jotto", "honest", ["good", "cool"], "You won in 2 guesses."),
        ("jotto", "honest", ["good", "ally"], "You are out of guesses."),
        ("wordle", "honest", ["good", "cool"], "You won in 2 guesses."),
        ("wordle", "honest", ["good", "ally"], "You are out of guesses."),
    ],
)
def test_each_game_to_a_win_and_a_loss(open_app, player, game, host, guesses, outcome):
    options = {"secret": "cool"} if host == "honest" else {}
    person = open_app(small_game(game, host=host, limit=2, **options))
    assert "COOL" not in person.screen
    screen = person.press(*keys(*guesses))
    assert outcome in screen
    stored = player.last().game
    assert stored.position.guesses == list(guesses)
    assert f"The word was {stored.secret.upper()}" in screen


def test_an_evil_game_can_be_won_and_shows_how_it_dodged(open_app):
    person = open_app(small_game(host="evil"))
    assert "9 words fit" in person.screen
    assert "You won with 2 misses." in person.type("eocgd")
    screen = person.click("How it dodged")
    assert "After E it had 5 answers to choose from." in screen
    assert "ally, cool, good" in next(row for row in person.rows if "It chose" in row)
    assert "It never lied: GOOD fits every answer." in screen
    assert "After O it had 2 answers" in person.type("<down>")


def test_after_a_game_come_meaning_review_sharing_and_the_next(open_app, player):
    game = new_game(Settings("wordle", secret="tiger"))
    person = open_app(small_game(), again=lambda: game)
    person.type("col")
    person.type(ENTER)
    assert "6 guesses left" in person.screen
    game.pools = small_game("wordle", words=["tiger", "timer"], secret="tiger", length=5).pools
    screen = person.type("timer", ENTER, "tiger", ENTER)
    assert game.meanings[0][:20] in screen
    assert "Won 1 of 1" in screen
    assert "2 → 1" in person.type("1")
    screen = person.type("<escape>", "2")
    assert person.app.clipboard == "Wordsleuth Wordle 2/6 guesses\n🟩🟩⬛🟩🟩\n🟩🟩🟩🟩🟩"
    assert "🟩🟩⬛🟩🟩" in screen
    assert "TIGER" not in screen.upper()


def test_the_mouse_alone_can_play(open_app):
    person = open_app(small_game("wordle"))
    for label in (" C ", " O ", " P ", "Delete", " O ", " L "):
        person.click(label)
    assert "You won in 1 guess." in person.click("Enter   ")


def test_refused_guesses_cost_nothing(open_app):
    person = open_app(small_game())
    assert "You have already tried z." in person.type("zz")
    assert '"7" is not a letter of this game.' in person.type("7", ENTER, " ")
    assert "5 lives left" in person.screen


def test_a_refused_word_can_be_mended_or_typed_over(open_app):
    person = open_app(small_game("wordle"))
    assert "keep typing" in person.type("goo", ENTER)
    assert '"goox" is not in the word list.' in person.type("x", ENTER)
    assert "5 guesses left" in person.type("<backspace>", "d", ENTER)
    person.type("xxxx", ENTER)
    assert "You won in 2 guesses." in person.type("cool", ENTER)


def test_a_pasted_word_is_one_guess(open_app):
    person = open_app(small_game(secret="ice cream", length=None))
    assert "ICE CREAM" in person.paste("Ice Cream\n")
    assert "You won with 0 misses." in person.type(ENTER)


@pytest.mark.parametrize(
    ("language", "secret", "typed"),
    [
        ("es", "niño", "NIN\u0303O"),
        ("tr", "ışık", "IŞIK"),
        ("ru", "ёжик", "ЕЖИК"),
        ("fr", "œuf", "Œuf"),
    ],
)
def test_other_alphabets_can_be_typed(open_app, language, secret, typed):
    alphabet = ALPHABETS[language]
    person = open_app(new_game(Settings("wordle", length=4), own_list(Lexicon([secret], alphabet))))
    assert all(alphabet.upper(letter) in person.screen for letter in alphabet.letters)
    assert "You won in 1 guess." in person.type(typed, ENTER)


def test_a_hint_and_a_meaning_on_a_key(open_app):
    person = open_app(small_game("hangman", "e", "o", "d", hint="[b]Not warm[/b]\x1b[2J, cool"))
    assert "1 word fits. Try C: it is in that word." in person.type("?")
    assert "1 word fits: cool" in person.type("1")
    assert r"Meaning: [b]Not warm[/b]\x1b[2J, ..." in person.click("Meaning")


def test_giving_up_is_asked_twice(open_app, player):
    person = open_app(small_game())
    assert "6 lives left" in person.type("0", "<escape>", "0", "c")
    assert "You gave up." in person.type("00")
    assert player.last().game.status == "lost"


def test_jotto_letters_are_marked_proved_and_kept(open_app):
    person = open_app(small_game("jotto", "toil", "tool", words=["cool", "toil", "tool"]))
    assert "(A)" in person.type("<tab>", "aa")
    assert "(A)" not in person.click("(A)")
    screen = person.type("3")
    assert "The clues prove: O in, I out." in screen
    assert "If the word is in my list, then also: C L in" in screen
    assert "(O)" in screen
    assert "(C)" not in screen
    assert "(O)" in open_app().type("6", ENTER)


def test_no_answer_shows_before_it_is_saved_and_no_key_is_lost(open_app, player, monkeypatch):
    person = open_app(small_game("wordle"))
    disk, save = threading.Event(), player.games.save
    saving = threading.Event()
    monkeypatch.setattr(player.games, "save", lambda s: (saving.set(), disk.wait(), save(s))[-1])
    try:
        person.type("good", ENTER, settle=False)
        assert saving.wait(60)
        person.type("ally", ENTER, "be", settle=False)
        screen = person.wait_for("┃ B ┃ ┃ E ┃")
        assert "[O]" not in screen
        assert "6 guesses left" in screen
    finally:
        disk.set()
    assert "[O]" in person.type("ta", ENTER)
    assert player.last().game.position.guesses == ["good", "ally", "beta"]


def test_a_move_from_another_terminal_is_caught_up_with(open_app):
    person, other = open_app(small_game()), LocalPlayer()
    other.guess(other.resume(), "z")
    screen = person.type("c")
    assert "moved on in another terminal" in screen
    assert "Missed: Z" in screen


def test_a_record_that_cannot_be_written_is_reported(open_app):
    def on_move(game):
        raise OSError(28, "No space left on device", "game.json")

    screen = open_app(small_game(), on_move=on_move).type("z")
    assert "Cannot write game.json: No space left on device." in screen
    assert "5 lives left" in screen


def test_with_a_damaged_database_it_plays_and_says_so(open_app, home):
    home.mkdir()
    (home / "wordsleuth.db").write_bytes(b"not a database" * 100)
    (home / "terminal.json").write_text('{"host": 3, "theme": "gone"}')
    person = open_app()
    assert "not being saved" in person.screen
    assert "not being saved" in person.type("4", ENTER, "crane", ENTER)
    assert person.app.shell.page.scene.game.position.guesses == ["crane"]
    assert person.fits
    assert "Wordle #" in person.type("<escape>", "53")
    assert (home / "wordsleuth.db").read_bytes() == b"not a database" * 100


def test_a_host_that_must_compile_says_so_and_keeps_the_keys(open_app, monkeypatch):
    compiled = threading.Event()

    def warm_up(host, position, notice):
        notice("Compiling, just this once.")
        compiled.wait()

    person = open_app(small_game(host="diabolical", think=0))
    monkeypatch.setattr("wordsleuth._tui.pages.play.warm_up", warm_up)
    try:
        person.type("9", "<escape>", settle=False)
        person.wait_for("Getting ready… Compiling, just this once.")
        person.type("ez", settle=False)
    finally:
        compiled.set()
    assert "Diabolical Hangman" in person.settle()
    assert person.app.shell.page.scene.game.position.guesses == ["e", "z"]


def test_leaving_a_host_that_compiles_frees_the_menu(open_app, monkeypatch):
    compiled = threading.Event()
    person = open_app(small_game(host="diabolical", think=0))
    monkeypatch.setattr("wordsleuth._tui.pages.play.warm_up", lambda *_: compiled.wait())
    try:
        assert "New game" in person.type("9", "<escape>", "<escape>", "3")
    finally:
        compiled.set()


def test_with_a_read_only_database_it_plays_and_says_so(open_app, player, home):
    player.start(small_game())
    read_only = LocalPlayer(f"sqlite:///file:{home.as_posix()}/wordsleuth.db?mode=ro&uri=true")
    person = open_app(small_game("jotto"), player=read_only)
    screen = person.type("<tab>", "a", "<tab>", "cool", ENTER)
    assert "You won in 1 guess." in screen
    assert "This game is not being saved." in screen


def test_exact_figures_show_on_request(open_app, monkeypatch):
    def figures(prover, position, candidates, words, guesses):
        return ExactBest(1.5, 2, "e", "o"), {guess: ExactCost(2.25, 3) for guess in guesses}

    monkeypatch.setattr(Prover, "figures", figures)  # the real search would have to compile
    person = open_app(small_game())
    assert "Exact" not in person.type("11")
    assert "Exact: Perfect play takes 1.50 more misses on average (with E)" in person.type("1")
    person.type("col")
    person.type("1")
    assert "With your C: 2.25, or 3 at most." in person.click("Perfect play")
    assert person.fits


def test_exact_figures_do_not_wait_for_the_compiler(open_app, uncompiled):
    person = open_app(small_game())
    assert "no exact figures yet" in person.type("111")
    person.type("col")
    person.type("1")
    assert "no exact figures yet" in person.click("Perfect play")


def test_strict_mode_can_be_chosen():
    settings = Choices({"game": "wordle", "hard": "strict"}).settings()
    assert (settings.hard, settings.strict) == (True, True)


@pytest.mark.parametrize(
    ("game", "keys", "row"), [("hangman", ["ש", "מ"], "ם__ש"), ("wordle", ["תו"], "_ות")]
)
def test_a_word_in_hebrew_starts_on_the_right(open_app, game, keys, row):
    person = open_app(new_game(Settings(game, secret="שלום")), size=(60, 16))
    assert row in re.sub("[ \u200e]", "", person.type(*keys))


def test_typing_ahead_stops_at_a_refusal(open_app):
    person, thinking = open_app(small_game("wordle")), threading.Event()
    person.app.shell.run(thinking.wait)
    person.type("good", ENTER, "xxxx", ENTER, "cool", ENTER, settle=False)
    while len(person.app.shell.page.waiting) < 3:
        time.sleep(0.01)
    thinking.set()
    assert '"xxxx" is not in the word list.' in person.settle()
    assert person.app.shell.page.scene.game.position.guesses == ["good"]
    assert "You won in 2 guesses." in person.type("cool", ENTER)
