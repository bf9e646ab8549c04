"""Pages follow the browser's language, apart from that of the words."""

import re

import pytest
from visiting import new_game


def language_of(page):
    return re.search(r'<html lang="(\w+)"', page.text)[1]


@pytest.mark.parametrize(
    ("asked", "spoken"),
    [
        ("de-CH,de;q=0.9,en;q=0.8", "de"),
        ("sv, en;q=0.5, pt-BR;q=0.7", "pt"),
        ("en-US,fr;q=0.9", "en"),
        ("fr;q=0, *", "en"),
        ("../../etc;q=x,,;", "en"),
    ],
)
def test_the_browser_s_language_is_spoken(client, asked, spoken):
    for path in ("/", "/nowhere"):
        page = client.get(path, headers={"Accept-Language": asked})
        assert (language_of(page), "Skip to the page" in page.text) == (spoken, spoken == "en")


def test_the_switch_is_remembered_and_leaves_the_words_and_the_api_alone(client):
    client.headers["Accept-Language"] = "de"
    assert language_of(client.post("/look", data={"speech": "fr", "back": "/help"})) == "fr"
    game = new_game(client, ["niño"], language="es")
    assert (language_of(game), 'lang="es"' in game.text.partition("<footer")[0]) == ("fr", True)
    refused = client.post(f"/api{game.url.path}/guesses", json={"guess": "1", "turn": 0})
    assert refused.json() == {"detail": '"1" is not a letter of this game.'}
    assert language_of(client.post("/look", data={"speech": "en"})) == "en"
