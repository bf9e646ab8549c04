"""The built-in words of other languages, through the pages and the API."""

from visiting import Form, hidden_fields, link_to, play, text_of

from wordsleuth._games.daily import Daily


def test_a_new_game_needs_no_list_and_plays_again_in_its_language(client):
    form = Form(client.get("/new"), "/new")
    page = form.send(client, game="wordle", host="evil", language="de", theme="animals")
    assert "Deutsch" in text_of(page)
    assert "Animals" not in text_of(page)
    assert "not in the" in text_of(play(client, page, "which"))
    page = play(client, page, "Größe")
    assert client.get(f"/api{page.url.path}").json()["turns"][0]["guess"] == "größe"
    page = client.post(page.url.path, data={"give_up": 1})
    assert hidden_fields(page, "/new")["language"] == ["de"]
    assert client.get(f"{page.url.path}/review").status_code == 200


def test_a_language_without_built_in_words_asks_for_a_list(client):
    assert "No Polish secrets are built in" in text_of(client.post("/new", data={"language": "pl"}))
    assert "No Polish words are built in" in text_of(client.get("/daily?language=pl"))
    assert client.get("/").status_code == 200


def test_each_language_has_its_own_dailies_and_the_choice_is_remembered(client):
    client.get("/daily?language=fr")
    assert hidden_fields(client.get("/"), "/daily")["language"] == ["fr"]
    asked = {"game": "wordle", "date": "2026-01-03"}
    french, english = (client.post("/daily", data=asked | {"language": c}) for c in ("fr", "en"))
    assert french.url != english.url
    page = play(client, french, Daily("wordle", 3, "fr").new_game().host.secret)
    assert "Wordle #3 (Français) 1/6" in page.text
    assert hidden_fields(page, "/new")["language"] == ["fr"]


def test_a_duel_keeps_its_language_and_reveals_words_as_spelled(new_client):
    ada, ben = new_client(), new_client()
    path = ada.post("/duels", data={"word": "käfer", "language": "de"}).url.path
    assert "Language: German." in text_of(ben.get(path))
    assert "not in the dictionary" in ben.post(f"{path}/accept", data={"word": "which"}).text
    ben.post(f"{path}/accept", data={"word": "größe"})
    page = ben.post(path, data={"give_up": 1})
    assert "Käfer" in page.text
    assert "Insekt" in page.text
    assert "language=de" in link_to(page, "Play again")


def test_the_computer_duels_in_the_language(client):
    page = client.post("/duels", data={"word": "sueño", "language": "es", "rival": "easy"})
    assert "Computer got" in text_of(play(client, page, "señal"))


def test_a_challenge_takes_only_the_languages_words_as_guesses(client):
    form = {"game": "wordle", "secret": "avião", "language": "pt"}
    page = client.post(client.post("/challenges", data=form).url.path)
    assert "not in the" in text_of(play(client, page, "zzzzz"))
    assert "avião" in play(client, page, "aviao").text


def test_the_api_takes_a_language(client):
    def post(path, **body):
        return client.post(path, json={"game": "jotto", **body}, headers={"Accept": "*/*"})

    assert post("/api/games").json()["language"] == "en"
    assert post("/api/games", language="nl").json()["language"] == "nl"
    assert post("/api/daily", language="it").json()["language"] == "it"
    assert "No Polish words" in post("/api/games", language="pl").json()["detail"]
    assert post("/api/games", language="nl", theme="animals").status_code == 422
