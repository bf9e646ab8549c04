"""From the home page to a game."""

import subprocess
import sys
from datetime import date, timedelta

from small import small_game

from wordsleuth._games.daily import Daily
from wordsleuth._players.roster import HOSTS
from wordsleuth._words import english

ENTER, ESCAPE, UP, DOWN, RIGHT = "<enter>", "<escape>", "<up>", "<down>", "<right>"


def test_the_home_page_needs_no_heavy_library():
    script = (
        "import sys; from wordsleuth._tui.app import WordsleuthApp;"
        "WordsleuthApp().shell.page.draw(78, 20);"
        "print({'numpy', 'sqlalchemy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_keys_typed_ahead_reach_the_game(open_app, player):
    open_app().type(ENTER, ENTER, "qz")
    assert player.last().game.position.guesses == ["q", "z"]


def test_choices_by_mouse_shape_the_game_and_are_remembered(open_app, player):
    person = open_app()
    assert "New game" in person.click("Find the word", times=2)
    screen = person.click("Honest")
    assert all(host.capitalize() in screen for host in HOSTS)
    for label in ("Esc Back", "Anything", "Animals", "Snowman", "Gallows"):
        person.click(label)
    assert "┏━━━━━━━━━┓" in person.click("Enter Start")
    assert player.last().game.host.secret in english.curated("themes/animals")
    assert "Animals" in open_app().type("1")


def test_an_own_list_in_another_language(open_app, player, word_file):
    path = word_file("niño", "12", name="[red]lista.txt")
    person = open_app()
    person.type("1", *[DOWN] * 7, RIGHT)
    assert "This language has no built-in words" in person.type(*[RIGHT] * 6, ENTER)
    person.type(UP, *["<left>"] * 6, DOWN, ENTER)
    assert "[red]lista.txt" in person.paste(f"'{path}'")
    assert "1 word, 1 skipped" in person.type(ENTER)
    assert "The word was NIÑO" in person.type(ENTER, "niño")


def test_a_list_is_checked_and_its_column_chosen_by_name(open_app, word_file):
    person = open_app()
    person.type("1", UP, ENTER)
    person.paste(word_file("word,other", "cat,chien", "r2d2,loup", name="pairs.csv"))
    report = person.type(ENTER, "1")
    assert 'Skipped line 3: "r2d2"' in report
    assert "--column" not in report
    person.type("<escape>", DOWN, " ")
    person.click("other")
    assert "chien, loup" in person.type("1")


def test_a_doubt_is_told_and_a_refused_list_offers_its_columns(open_app, word_file):
    person = open_app()
    person.type("1", UP, ENTER)
    person.paste(word_file("word,other", "cat,chien", "r2,loup", "c3,rat: nager", name="a.csv"))
    assert "Only 1 of its 3 entries" in " ".join(person.type(ENTER).split())
    person.type(DOWN, " ")
    assert "1 doubtful" in person.click("other")
    assert 'Check line 4: "rat: nager"' in person.type("1")


def test_a_list_that_does_not_suit_is_explained(open_app, word_file):
    person = open_app()
    assert 'Cannot open the folder "/no/such"' in person.type("4", UP, ENTER, "/no/such/")
    person.type("<ctrl+u>")
    person.paste(word_file("cat"))
    assert "No word in the list has 5 letters" in person.type(ENTER, ENTER)


def test_two_players_keep_the_secret_hidden(open_app):
    person = open_app()
    screen = person.type("8", ENTER, "r2d2", ENTER)
    assert "Try again" in screen
    assert "r2d2" not in screen
    assert "•" * 5 in person.type("zyzzo")
    assert "zyzzo" not in person.screen
    assert "The hint is: my ... cat" in person.type(ENTER, "my Zyzzo cat", ENTER)
    assert "The word was ZYZZO" in person.type("zyo")
    assert "look away" in person.type(ENTER)


def test_an_unfinished_game_is_continued_and_counted(open_app, player):
    player.guess(player.start(small_game("hangman", "o")), "z")
    person = open_app()
    assert "Hangman, 5 lives left" in person.screen
    assert "_OO_" in person.type("6")
    assert "You won with 1 miss." in person.type(ENTER, "cl")
    person.type(ENTER)
    assert person.app.shell.page.saved.game.host.secret in small_game().pools.likely
    assert "Won 1 of 1 game" in person.type(ESCAPE)
    assert "no unfinished game" in person.type("6")
    assert "1 (100%)" in person.type(ESCAPE, "9")


def test_daily_puzzles_are_played_once_and_never_early(open_app):
    today = date.today()
    puzzle = Daily.of("wordle", today - timedelta(1), today)
    person = open_app()
    assert "not out yet" in person.type("5", RIGHT)
    screen = person.type("<left>", "3", puzzle.new_game().host.secret, ENTER)
    assert f"Wordle #{puzzle.number}" in screen
    person.type("2")
    assert f"#{puzzle.number} 1/6" in person.app.clipboard
    assert "✓ You won in 1 guess." in person.type(ESCAPE, ESCAPE, "5", "<left>")
    assert "The word was" in person.type("3")


def test_the_dailies_language_is_chosen_and_remembered(open_app):
    secret = Daily.of("wordle", date.today(), date.today(), "de").new_game().host.secret
    person = open_app()
    assert "German (Deutsch)" in person.type("5", "4", "4")
    assert "You won in 1 guess" in person.type("3", secret, ENTER)
    assert "1 of today's 3 done" in open_app().settle()


def test_a_file_dropped_on_apple_s_terminal_is_found(open_app, word_file):
    person = open_app()
    person.type("1", UP, ENTER)
    person.paste(
        str(word_file("otter", name="week 3 (new).txt")).replace(" ", r"\ ").replace("(", r"\(")
    )
    assert "otter" in person.type(ENTER, "1")
