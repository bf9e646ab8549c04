"""Games from other packages, working and broken, on every page and in the API."""

import html
import re

import pytest
from outside_games import BROKEN, WORKING
from small import NINE
from visiting import hidden_fields, link_to, new_game, play, text_of

from wordsleuth._rules.registry import all_games

MENUS = ["/", "/new", "/help", "/statistics", "/challenges", "/guess", "/hints"]


@pytest.fixture(params=WORKING)
def rules(request, site):
    site.install(*WORKING)
    return all_games()[request.param]


def text_for(rules, guess, secret):
    return rules.clue_text(rules.start(len(secret)), guess, rules.clue(guess, secret))


def test_every_menu_offers_each_working_game_and_its_texts_stay_text(site, client):
    site.install(*WORKING, "unloadable")
    for path in MENUS:
        page = client.get(path)
        assert all(game.title in text_of(page) for game in all_games().values()), path
        assert not re.search(r"<b>Far &|<i>\{0\}", page.text), path
        assert text_of(page).count('"unloadable-package"') == (path == "/new")
    assert "Vowels" not in text_of(client.get("/daily"))
    assert "Vowels has no daily puzzle" in client.post("/daily", data={"game": "vowels"}).text


def test_the_help_draws_each_games_own_texts_and_its_boards_legend(site, client):
    site.install(*WORKING)
    sections = dict(
        re.findall(r'(?s)<section[^>]* id="(.*?)">(.*?)</section>', client.get("/help").text)
    )
    for name, game in all_games().items():
        assert game.help in html.unescape(sections[name])
        assert ("A circle" in sections[name]) == (name in ("wordle", "greens"))
        assert ("Hard mode" in sections[name]) == (name == "wordle")
    assert "CART earns 2B 1C" in sections["bulls-and-cows"]


def test_an_evil_game_is_played_replayed_reviewed_and_counted(rules, client):
    page = new_game(client, game=rules.name, host="evil", length=4)
    assert "9 words fit" in client.get(f"{page.url}?hint=1").text
    for guess in NINE:
        if "data-watch" not in page.text:
            page, last = play(client, page, guess), guess
    assert re.search(r'class="headword"[^>]*>(\w+)', page.text)[1] == last
    assert "You cornered it" in page.text
    assert rules.describe(rules.start(4), NINE[0], rules.clue(NINE[0], last)) in page.text
    assert "9 →" in text_of(client.get(f"{page.url.path}/review"))
    assert f"{rules.title} " in text_of(client.get("/statistics")).partition("Latest games")[2]
    assert client.get("/api/statistics").json()[rules.name]["won"] == 1


def test_a_challenge_is_set_and_won(rules, new_client):
    made = new_client().post("/challenges", data={"game": rules.name, "secret": "Zola"})
    friend = new_client()
    assert "You won in 2" in text_of(play(friend, friend.post(made.url.path), "cart", "zola"))
    assert "Found, 2 guesses" in friend.get(made.url).text


def test_the_computer_finds_a_word_from_typed_clues(rules, client):
    page = client.post("/guess", data={"game": rules.name, "board": 4, "pasted": "\n".join(NINE)})
    while "Your word is" not in page.text:
        form = hidden_fields(page, "/guess/show")
        clue = text_for(rules, form["guess"][0], "hope")
        page = client.get("/guess/show", params=form | {"clue": clue})
        assert "data-problem" not in page.text
    assert "Your word is hope" in text_of(page)


def test_hints_follow_a_clue_and_a_refused_one_stays_in_its_field(rules, client):
    page = client.post("/hints", data={"game": rules.name, "board": 4, "pasted": "\n".join(NINE)})
    form = hidden_fields(page, "/hints/show") | {"guess": "cool"}
    page = client.get("/hints/show", params=form | {"clue": text_for(rules, "cool", "hope")})
    fitting = [word for word in NINE if rules.clue("cool", word) == rules.clue("cool", "hope")]
    assert re.findall(r"<li>(\w+)</li>", page.text) == fitting
    assert "9 words fit" in client.get(link_to(page, "Undo")).text
    refused = client.get("/hints/show", params=form | {"clue": "<what>"})
    assert '"<what>" is not a clue' in text_of(refused)
    assert ('name="clue" value="&lt;what&gt;"' in refused.text) == (rules.clue_entry == "text")


def test_the_api_lists_and_plays_it(rules, client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    assert rules.name in schemas["NewGame"]["properties"]["game"]["enum"]
    assert rules.name not in schemas["NewDaily"]["properties"]["game"]["enum"]
    game = (
        "/api/games/"
        + client.post("/api/games", json={"game": rules.name, "length": 4}).json()["id"]
    )
    turns = client.post(f"{game}/guesses", json={"guess": "ibex", "turn": 0}).json()["turns"]
    secret = client.post(f"{game}/give-up").json()["secret"]
    assert turns == [{"guess": "ibex", "clue": text_for(rules, "ibex", secret)}]


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_game_gives_one_message_and_stops_no_other(site, client, name):
    site.install(*BROKEN)
    page = new_game(client, game=name, host="evil", length=4)
    started = client.post("/api/games", json={"game": name, "length": 4, "host": "evil"})
    if started.is_success:
        page = play(client, page, "cool")
        move = {"guess": "cool", "turn": 0}
        started = client.post(f"/api/games/{started.json()['id']}/guesses", json=move)
    solver = [client.get(f"/{path}/show?game={name}&board=3") for path in ("guess", "hints")]
    for reply in page, *solver:
        assert (reply.status_code < 500, reply.text.count(f"{name}-package")) == (True, 1)
        assert "data-problem" in reply.text
    assert (started.status_code, f'"{name}-package"' in started.json()["detail"]) == (422, True)
    assert {client.get(path).status_code for path in MENUS} == {200}
    assert "You won" in play(client, new_game(client, ["cool"]), "cool").text


def test_the_games_of_an_uninstalled_game_are_kept_and_break_no_page(site, client, app):
    site.install("vowels")
    won = play(client, new_game(client, ["cool"], game="vowels", length=4), "cool").url.path
    begun = new_game(client, game="vowels", length=4).url.path
    challenge = client.post("/challenges", data={"game": "vowels", "secret": "cool"}).url.path
    site.uninstall("vowels")
    restarted = type(app.state.games)(app.state.games.database, 1000)
    app.state.games = restarted
    assert {client.get(path).status_code for path in [*MENUS, "/api/export"]} == {200}
    assert "Vowels Played 1 Won 1" in text_of(client.get("/statistics"))
    for path in won, f"{won}/review", begun, challenge, f"/api{begun}":
        assert "is kept, and opens again" in client.get(path).text
    site.install("vowels")
    assert "You won" in client.get(won).text


def test_a_game_says_what_its_tiles_mean(site, client):
    site.install("greens")
    assert "Flat and plain: <Wrong>" in text_of(client.get("/help"))
