"""The pages on games that people really play."""

import pytest
from visiting import hidden_fields, link_to, new_game, play, text_of

from wordsleuth import Wordle

HINTS = "/hints/show?game=wordle&board=_____"


def turns(secret, *guesses):
    return "".join(f"&turn={guess}.{Wordle().clue(guess, secret)}" for guess in guesses)


def test_the_hints_page_offers_the_rarer_words(client):
    said = text_of(client.get(HINTS + turns("latte", "crane", "limbs", "ladle")))
    assert "rarer words fit too latte 49%" in said
    assert "100%" not in said


@pytest.mark.parametrize("path", [HINTS, HINTS.replace("hints", "guess")])
@pytest.mark.parametrize(
    ("secret", "guesses"), [("salsa", "crane hilts balsa"), ("sushi", "crane moist bushy")]
)
def test_a_rarer_word_is_found_without_a_question_about_the_clues(client, path, secret, guesses):
    said = text_of(client.get(path + turns(secret, *guesses.split())))
    assert secret.upper() in said
    assert not any(blame in said for blame in ("wrong", "did you mean"))


@pytest.mark.parametrize("path", [HINTS, HINTS.replace("hints", "guess")])
def test_a_blocked_word_is_neither_shown_nor_taken_for_a_slip(client, path):
    said = text_of(client.get(path + turns("bitch", "batch", "pitch"))).lower()
    assert "one that i do not show" in said
    assert not any(word in said for word in ("bitch", "wrong", "slip"))


def test_the_proved_guess_leads_the_table(client):
    clues = "&turn=fruit.1&turn=snake.2&turn=piano.3"
    said = text_of(client.get(f"/hints/show?game=jotto&board=_____{clues}&exact=1"))
    assert "(with MANIC)" in said
    assert "Exact guesses MANIC" in said


def test_a_letter_put_in_a_taken_place_questions_the_earlier_answer(client):
    asked = "/guess/show?game=hangman&board=_____&turn=e.8&turn=t.1&turn=a.2"
    assert 'name="place" value="4"' in client.get(asked).text
    refused = client.get(f"{asked}&guess=l&place=4")
    assert "Place 4 already holds e." in text_of(refused)
    assert "That would fit table" in text_of(refused)
    assert "turn=e.16" in link_to(refused, "Correct it")


def test_undo_takes_back_the_last_change_to_a_pattern(client):
    def fields(page):
        return [
            page.text.split(f'name="{name}" value="')[1].split('"')[0]
            for name in ("pattern", "missed")
        ]

    changes = [["______", ""], ["_a_a__", "t"], ["ba_a_a", "t"], ["banana", "te"]]
    page = client.get("/hints/show?game=hangman&board=6")
    for pattern, missed in changes[1:]:
        sent = hidden_fields(page, "/hints/show") | {"pattern": pattern, "missed": missed}
        page = client.get("/hints/show", params=sent)
    for before in reversed(changes[:-1]):
        page = client.get(link_to(page, "Undo"))
        assert fields(page) == before
    assert "Undo" not in text_of(page)


def test_a_game_played_elsewhere_is_reviewed_and_nothing_is_saved(client):
    page = client.post("/review", data={"game": "wordle", "guesses": "Crane, limbs\nladle latte"})
    said = text_of(page)
    assert all(part in said for part in ("The case of latte", "You won in 4", "Words counted"))
    assert text_of(client.get(page.url)) == said
    assert "Perfect play" in text_of(client.get(link_to(page, "Add exact figures")))
    assert "Crane, limbs" in client.get(link_to(page, "Change the game")).text
    assert client.get("/api/export").json()["games"] == []


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"guesses": "<b>ab crane"}, '"<b>ab" is not a word'),
        ({"guesses": " , "}, "Give the guesses"),
        ({"guesses": "crane " * 200}, "at most 1,000 characters"),
        ({"guesses": "crane sloth", "limit": "1"}, 'lost before "sloth"'),
    ],
)
def test_a_refused_review_keeps_what_was_typed(client, fields, cause):
    fields |= {"game": "wordle"}
    form, linked = client.post("/review", data=fields), client.get("/review/show", params=fields)
    assert ('name="guesses"' in form.text, linked.status_code) == (True, 422)
    for page in (form, linked):
        assert cause in text_of(page)
        assert "<b>ab" not in page.text


def test_strict_mode_in_a_game_the_hints_and_the_api(client):
    page = new_game(client, ["moist"], game="wordle", strict="1")
    assert "Strict mode: cloth would give crane" in text_of(play(client, page, "crane", "cloth"))
    start = client.post("/hints", data={"game": "wordle", "board": "5", "strict": "1"})
    said = text_of(client.get(f"{start.url}{turns('latte', 'crane', 'limbs', 'ladle')}"))
    assert ("LATTE" in said, "DEATH" in said) == (True, False)
    started = client.post("/api/games", json={"game": "wordle", "strict": True}).json()
    assert "Wordle (strict)" in text_of(client.get(f"/games/{started['id']}"))


def test_no_page_waits_for_the_compiler(client, uncompiled):
    hints = "/hints/show?game=jotto&board=_____&turn=fruit.1&turn=snake.2&turn=piano.3"
    for path in (hints, "/review/show?game=jotto&guesses=fruit+snake+piano+manic"):
        assert "no exact figures yet. Under way." in text_of(client.get(f"{path}&exact=1"))
    page = play(client, new_game(client, game="hangman", host="diabolical", length=4), "z")
    assert hidden_fields(page, page.url.path)["turn"] == ["1"]
