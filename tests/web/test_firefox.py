"""The main journeys, in Firefox."""

import pytest
from firefox import ENTER, Tab, firefox

PHONE = 360, 640


@pytest.fixture(scope="module")
def tab(server, tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as send:
        yield lambda path, *size: Tab(send, server.url + path, *size)


@pytest.mark.parametrize(
    ("game", "keys"), [("hangman", "zoter"), ("jotto", f"crane{ENTER}otter{ENTER}")]
)
def test_a_challenge_is_set_copied_and_won_by_keyboard(tab, game, keys):
    setter = tab(f"/challenges?game={game}")
    setter.fill("[name=secret]", f"otter{ENTER}")
    setter.click("button", "Copy link")
    setter.shows("Copied")
    friend = tab(setter.evaluate("location.pathname"))
    friend.click("button", "Accept the challenge")
    friend.shows("Hint")
    friend.type(keys)
    friend.shows("You won")
    friend.click(".ending a", "Review")
    friend.shows("Skill")


def test_evil_wordle_is_played_by_tapping_on_a_phone_and_replayed(tab):
    phone = tab("/new?game=wordle&host=evil&limit=1", *PHONE)
    phone.click("button", "Start the game")
    for letter in "crane":
        phone.click(f"[name=key][value={letter}]")
    phone.click(".keys button", "Enter")
    phone.shows("You are out of guesses")
    phone.click("[data-step='1']")
    assert "It got away" in phone.text(".step.now")


def test_the_computer_takes_a_clue(tab):
    page = tab("/guess?game=jotto", *PHONE)
    page.click("button", "I have a word")
    page.click("[name=clue][value='2']")
    page.shows("Undo")


def test_a_list_is_mended_and_played_in_a_room(tab):
    desk = tab("/rooms/new")
    desk.fill("[name=pasted]", f"0wl, a bird{ENTER}kiwi, a fruit{ENTER}newt, in a pond")
    desk.click("button", "Check the words")
    desk.fill("[name=row_word]", "owl")
    desk.click("button", "Open the room")
    desk.shows("0 pupils")
    pupil = tab(f"/join/{desk.text('#long-code')}", *PHONE)
    pupil.fill("[name=name]", f"Zoë{ENTER}")
    desk.shows("Zoë")
    desk.click("button", "Start the lesson")
    pupil.shows("a bird")
    pupil.type("owl")
    pupil.click("button", "Next word")
    pupil.shows("a fruit")
    desk.click("button", "End the lesson")
    desk.shows("The class found 1 word")
    pupil.shows("The lesson is over")
