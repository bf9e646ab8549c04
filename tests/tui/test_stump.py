"""The computer guesses."""

import pytest
from small import NINE

from wordsleuth._rules.registry import make_rules
from wordsleuth._tui.pages.stump import ask_length
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import built_in, own_list

ENTER = "<enter>"


@pytest.fixture
def stump(open_app):
    def stump(game, limit=None, words=NINE, opening="4"):
        person = open_app()
        ask_length(person.app.shell, make_rules(game, limit=limit), own_list(Lexicon(words)))
        person.type(opening, ENTER)
        return person

    return stump


def answer(person, secret):
    """Give the true clue for the guess on show, with the keys that the page names."""
    page = person.app.shell.page
    guess, position = page.game.guess, page.game.position
    assert guess.upper() in person.screen
    clue = page.rules.clue_text(position, guess, page.rules.clue(guess, secret))
    places = "".join(str(place) for place, letter in enumerate(secret, 1) if letter == guess)
    keys = {"hangman": [places, ENTER], "jotto": [clue.replace("correct", "y")]}
    return person.type(*keys.get(page.rules.name, [clue, ENTER]))


@pytest.mark.parametrize("game", ["hangman", "jotto", "wordle"])
@pytest.mark.parametrize(("limit", "verdict"), [(9, "I win"), (1, "so you win!")])
def test_the_computer_wins_and_loses(stump, game, limit, verdict):
    words = ["bill", "fill", "hill", "mill"]
    person = stump(game, limit, words)
    while not person.app.shell.page.game.word:
        page = person.app.shell.page
        fitting = list(page.game.position.candidates(Lexicon(words)))
        secret = min(fitting, key=lambda word: page.rules.clue(page.game.guess, word))
        screen = answer(person, secret)
    assert f"Your word is {secret.upper()}!" in screen
    assert verdict in screen


def test_it_is_reached_from_home_and_refuses_a_bad_length(open_app):
    person = open_app()
    assert "How many letters" in person.type("7", ENTER)
    assert '"many" is not a number of letters' in person.type("many", ENTER)
    assert "Is the letter" in person.click(" 12 ")
    person.type("<escape>", "7", ENTER)
    assert "Is the letter" in person.type("___ _____", ENTER)


def test_tiles_are_clicked_and_answers_undone(stump):
    person = stump("wordle", words=["abcd", "abce"])
    person.click("┃ A ┃")
    assert "[A]" in person.click("(A)")
    assert "is impossible" in person.type("gggy", ENTER)
    assert "I have 5 guesses left" in person.type("-", ENTER)
    assert "I have 6 guesses left" in person.click("Undo")


def test_a_wrong_answer_is_found_and_put_right(stump):
    person = stump("jotto", words=["abcd", "abce"])
    assert "No word that I know fits" in person.type("2")
    assert "3, not 2" in person.type(ENTER)
    assert "1 word fits: abc" in person.click("3, not 2")


def test_a_letter_put_in_a_taken_place_questions_the_earlier_answer(stump):
    person = stump("hangman", words=["able", "axle", "ably", "abet"])
    page = person.app.shell.page
    page._think(lambda game: game.amend("e", "3"))
    person.settle()
    assert page.game.guess == "a"
    page._think(lambda game: game._guesses.update({game.position: "l"}))
    person.settle()
    screen = person.type("3", ENTER)
    assert "Place 3 already holds e." in screen
    assert "E: ___e, not __e_" in screen


def test_x_marks_an_absent_tile(stump):
    person = stump("wordle")
    person.type("gxyX")
    assert person.app.shell.page.entry.text() == "G-Y-"


def test_rarer_and_blocked_words_are_told_of(open_app):
    person = open_app()
    ask_length(person.app.shell, make_rules("wordle"), built_in())
    person.type("5", ENTER)

    def after(*turns):
        page = person.app.shell.page
        page._think(lambda game: setattr(game, "position", page.rules.read_position(turns)))
        return " ".join(person.settle().split())

    assert "latte" in after("crane=--Y-G", "limbs=G----", "ladle=GG--G")
    screen = after("batch=G-GGG", "pitch=-GGGG")
    assert ("not show" in screen, "wrong" in screen) == (True, False)
