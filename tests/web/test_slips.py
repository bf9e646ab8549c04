"""What happens when two people act at once, a browser forgets, or a form holds nonsense."""

import re

from visiting import Form, hidden_fields, link_to, new_game, play, text_of

from wordsleuth._web import config


def finished_duel(ada, ben):
    path = ada.post("/duels", data={"word": "otter"}).url.path
    ben.post(f"{path}/accept", data={"word": "crane"})
    ben.post(path, data={"give_up": 1})
    return path


def test_both_duellists_ask_for_a_rematch_and_get_one(new_client):
    players = new_client(), new_client()
    path = finished_duel(*players)
    forms = [Form(p.get(link_to(p.get(path), "Play again")), "/duels") for p in players]
    first = forms[0].send(players[0], word="moist")
    assert "choose a word of 5" in text_of(forms[1].send(players[1], word="cat"))
    second = forms[1].send(players[1], word="bread")
    assert (second.url.path, "Your turn" in second.text) == (first.url.path, True)
    assert players[1].get("/duels").text.count('href="/duels/') == 2


def test_a_rematch_that_is_called_off_can_be_asked_for_again(new_client):
    ada, ben = new_client(), new_client()
    path = finished_duel(ada, ben)
    rematch = ada.post("/duels", data={"word": "moist", "after": path[7:]}).url.path
    assert ada.post(f"{rematch}/call-off").url.path == "/duels"
    assert "Play again" in ben.get(path).text
    assert re.search("called off.* Start the duel", text_of(ben.get(rematch)))


def test_the_setter_sees_her_secret_and_her_own_try_does_not_count(client, new_client):
    page = client.post("/challenges", data={"secret": "Zanzibar"})
    assert "Zanzibar" in page.text
    assert "Zanzibar" not in new_client().get(page.url).text
    play(client, client.post(page.url.path), "zanzibar")
    assert "No one has tried it yet" in client.get(page.url).text
    assert "No results yet" in client.get("/challenges").text


def test_a_daily_with_a_hint_says_so_and_another_game_is_as_hard(client):
    page = client.post("/daily", data={"game": "wordle", "date": "2026-01-01", "hard": 1})
    client.get(f"{page.url.path}?hint=words")
    won = play(client, page, "delta")
    assert "1/6 guesses, with hints" in won.text
    assert "Wordle (hard)" in client.post("/new", data=hidden_fields(won, "/new")).text


def test_without_her_cookie_a_player_is_told_why_and_offered_a_game(client, new_client):
    page = new_game(client)
    for lost in (new_client().get(page.url), play(new_client(), page, "e")):
        assert lost.status_code == 404
        assert re.search("cookies were cleared.* Start a new game", text_of(lost))


def test_control_codes_in_a_form_are_removed(client):
    for reply in (
        play(client, new_game(client, game="jotto", length=4), "a\0b\x1b[31m\x1bc"),
        client.post("/challenges", data={"secret": "1\0\x1b"}),
        client.get("/join", params={"name": "\0\x1b\x9b"}),
    ):
        assert not set(reply.text) & set("\0\x1b\x9b")


def test_an_import_of_the_largest_size_is_read_and_a_reload_repeats_nothing(client):
    export = client.get("/api/export").content.ljust(config.IMPORT_LIMIT)
    assert client.post("/statistics", files={"file": ("a", export + b" ")}).status_code == 413
    for data, said in (export, "holds no games"), (export[:30], "only a part of it"):
        page = client.post("/statistics", files={"file": ("a", data)})
        assert (said in page.text, page.request.method) == (True, "GET")
        assert said not in client.get(page.url).text


def test_a_challenge_s_keys_tell_nothing(client):
    def keys(secret):
        game = client.post(client.post("/challenges", data={"secret": secret}).url.path)
        return re.findall(r'name="key" value="(\w)"', game.text)

    assert keys("þorn") == keys("maður") == keys("ŋoma")
    assert "þ" in keys("þorn")
    assert "too many characters" in client.post("/challenges", data={"secret": "한글"}).text
