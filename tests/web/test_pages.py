"""The pages as plain forms."""

import re
from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from visiting import hidden_fields, link_to, new_game, play, text_of

from wordsleuth import Pools
from wordsleuth._store import tables
from wordsleuth._web.http.visit import date_at

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_first_page_is_small_and_asks_no_other_site(client):
    page = client.get("/")
    named = re.findall(r'(?:<link[^>]*href|src)="([^"]*)"', page.text)
    scripts = [name.replace("site.js", "live.js") for name in named if name.endswith(".js")]
    assert all(name.startswith("/static/") for name in named)
    assert sum(len(client.get(name).content) for name in ["/", *named, *scripts]) < 100_000


def test_looking_changes_nothing(client, new_client, app):
    challenge = new_client().post("/challenges", data={"secret": "otter"}).url.path
    for path in ["/", "/daily?game=jotto", "/new?game=jotto&pasted=otter", challenge]:
        assert client.get(path).status_code == 200
    with app.state.games.database.reading() as connection:
        assert [connection.execute(t.select()).all() for t in (tables.games, tables.lists)] == [
            [],
            [],
        ]


def test_an_evil_game_ends_with_how_the_host_dodged(client):
    page = new_game(client, host="evil", limit=2)
    assert "replay" not in text_of(play(client, page, "e")).lower()
    ending = text_of(play(client, client.get(page.url), "z"))
    assert "The host began with 9 words" in ending
    assert "3 words, kept ally, cool, good" in ending
    assert "2 words, dropped beta, deal" in ending
    assert "threw away the 6 words that would have proved you right" in ending
    assert "It still had 3 words" in ending
    assert "9 → 3 words" in text_of(client.get(f"{page.url}/review"))


def test_a_double_click_starts_one_game_and_playing_again_keeps_the_list(client):
    first, second = (client.post("/new", data={"game": "jotto", "key": "k"}) for _ in range(2))
    assert first.url == second.url
    ending = play(client, new_game(client, ["yo-yo"], limit=3), "y", "o")
    assert "You won with 0 misses" in text_of(ending)
    again = client.post("/new", data=hidden_fields(ending, "/new"))
    assert again.url != ending.url
    assert "blank, blank, -, blank, blank" in again.text
    assert "3 lives left" in text_of(again)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"length": "²"}, "from 1 to 64"),
        ({"limit": "100"}, "from 1 to 99"),
        ({"game": "wordle", "length": "13"}, "2 to 12 letters"),
        ({"language": "sv"}, "paste or upload a list"),
        ({"pasted": "123"}, "no word"),
        ({"pasted": "ice cream", "game": "jotto"}, "list"),
        ({"pasted": "a,b\nc,d", "column": "9"}, "9"),
    ],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(client, fields, cause):
    reply = client.post("/new", data=fields)
    problem = re.search(r"data-problem>([^<]*)", reply.text)[1]
    assert (cause in problem, "--" in problem) == (True, False)
    assert all(value in reply.text for value in fields.values())


def test_other_alphabets_get_their_keys_and_their_spelling(client):
    page = play(client, new_game(client, ["Bœuf été"], language="fr"), "e", "b")
    assert "B, blank, e, blank, blank; next word: é, blank, é" in page.text
    assert re.findall(r'name="key" value="(.)"', page.text)[:3] == list("aze")
    page = new_game(client, ["שלום", "תודה"], game="wordle", length=4)
    assert 'dir="rtl"' in page.text
    assert "5 guesses left" in text_of(play(client, page, "ללום"))


def test_a_stale_form_changes_nothing(client):
    page = new_game(client, ["cool"])
    play(client, page, "z")
    assert "5 lives left" in text_of(play(client, page, "z"))
    stale = text_of(play(client, page, "q"))
    assert "the game had moved on" in stale
    assert "5 lives left" in stale


def test_a_hint_names_no_candidate_even_when_one_is_left(client):
    page = play(client, new_game(client, ["ibex"], game="wordle", length=4), "cool")
    hint = client.get(f"{page.url.path}?hint=1")
    assert "1 word fits" in hint.text
    assert "ibex" not in hint.text.lower()
    assert "ibex" in client.get(link_to(hint, "Spoil")).text


def test_a_first_hint_suggests_words_that_are_no_likely_secret(client):
    page = client.post("/new", data={"game": "jotto"})
    suggested = re.findall(r'name="suggested" value="(\w+)"', client.get(f"{page.url}?hint=1").text)
    assert len(suggested) == 3
    assert not any(word in Pools.english(5).likely for word in suggested)


def test_a_challenges_first_hint_cannot_happen_on_its_unlisted_secret(new_client):
    player = new_client()
    made = new_client().post("/challenges", data={"game": "jotto", "secret": "rates"})
    game = player.post(made.url.path).url.path
    for address in f"{game}?hint=words", f"/api{game}/hint":
        assert "rates" not in player.get(address).text.lower()


def test_a_challenge_shows_results_and_neither_the_word_nor_the_guesses(new_client):
    author, friend, stranger = new_client(), new_client(), new_client()
    made = author.post("/challenges", data={"secret": "Zoë", "hint": f"Zoe likes {MARKUP}"})
    game = friend.post(made.url.path, data={"name": "<b>Al</b>"})
    assert friend.post(made.url.path).url == game.url
    pages = [game, friend.get(f"{game.url}?hint=1"), author.get("/challenges")]
    assert "You won with 1 miss" in text_of(play(friend, game, "cat", "zoe"))
    assert "cat" not in text_of(author.get(made.url)).split()
    pages += [stranger.get(made.url)]
    for page in pages:
        assert not re.search(r"(?i)\bzo[eë]\b|\bcat\b|<img|<b>Al", page.text)
    assert "<b>Al</b> Found, 1 miss" in text_of(pages[-1])
    assert [stranger.get(f"{game.url}{end}").status_code for end in ("", "/review")] == [404, 404]


def test_a_challenges_keys_do_not_spell_its_secret(client):
    game = client.post(client.post("/challenges", data={"secret": "кот"}).url.path)
    assert len(re.findall(r'name="key" value="(.)"', game.text)) == 32


def test_the_players_date_counts_only_if_it_is_today_somewhere(new_client):
    def shown(claim):
        return re.search(r'data-today="(.*?)"', new_client(cookies={"today": claim}).get("/").text)[
            1
        ]

    for day in (date_at(14), date_at(-12)):
        assert shown(str(day)) == str(day)
    assert shown("2999-01-01") == shown("soon") == str(date.today())
    future = {"game": "jotto", "date": str(date_at(14) + timedelta(2))}
    assert "not out yet" in new_client().post("/daily", data=future).text
    assert "not out yet" in new_client().get("/daily", params=future).text


def test_the_owl_offers_to_correct_a_slip_and_goes_on(client):
    words = {"pasted": "fruit\ngrape\nlemon\nmelon", "game": "wordle", "board": "5"}
    start = client.post("/guess", data=words)
    slipped = client.get(f"{start.url}&guess=grape&clue=GGGG-")
    assert "For GRAPE , did you mean" in text_of(slipped)
    assert "Your word is grape" in text_of(client.get(link_to(slipped, "Correct it")))
    assert text_of(client.get(link_to(slipped, "Undo"))) == text_of(start)


@pytest.mark.parametrize("path", ["/guess/show", "/hints/show"])
@pytest.mark.parametrize(
    ("turn", "status"),
    [
        ("guess=crane&clue=GGGGY", 200),
        ("guess=crane&tile0=G&tile1=G&tile2=G&tile3=G&tile4=Y", 200),
        ("turn=crane.241", 422),
    ],
)
def test_an_impossible_clue_is_refused_as_the_command_does(client, path, turn, status):
    page = client.get(f"{path}?game=wordle&board=_____&{turn}")
    assert '"GGGGY" is impossible: no word gives crane that clue.' in text_of(page)
    assert (page.status_code, "Undo" in page.text) == (status, False)


@pytest.mark.parametrize(
    "turn", ["hangman&turn=e.32", "wordle&turn=crane.243", "jotto&turn=crane.7"]
)
def test_a_turn_with_no_clue_of_its_game_is_refused(client, turn):
    assert client.get(f"/hints/show?board=5&game={turn}").status_code == 422


def test_the_solver_widens_its_search_and_says_so(client):
    page = client.get("/hints/show?game=hangman&pattern=zq_xj&missed=")
    assert "No word that I know fits" in text_of(page)
    page = client.get("/hints/show?game=hangman&pattern=aa_ed&missed=")
    assert "trying all the words that I know" in text_of(page)
    assert "aahed" in text_of(page)


def test_exact_figures_come_on_request(client):
    page = play(client, new_game(client, ["bill", "fill", "hill"], host="evil"), *"bfhil")
    review = client.get(f"{page.url.path}/review")
    assert "Perfect play" not in review.text
    exact = text_of(client.get(link_to(review, "Add exact figures")))
    assert "Perfect play takes 1.00 more misses on average" in exact


def test_statistics_travel_by_export_and_import(client, new_client):
    play(client, new_game(client, ["cool"]), "z", "cool")
    export, other = {"file": ("x.json", client.get("/statistics/export").content)}, new_client()
    assert "Imported 1 game." in other.post("/statistics", files=export).text
    assert "Played 1 Won 1 Streak 1" in text_of(other.post("/statistics", files=export))
    assert "not JSON" in other.post("/statistics", files={"file": ("x", b"\xff")}).text


def test_a_preference_leads_back_to_this_site_alone(client):
    for back, expected in [("/help", "/help"), ("//other.example", "/"), ("/\\other.example", "/")]:
        reply = client.post("/look", data={"colours": "dark", "back": back}, follow_redirects=False)
        assert reply.headers["location"] == expected
    assert 'data-colours="dark"' in client.get("/").text


VALUES = [
    "",
    "0",
    "1",
    "5",
    "64",
    "-1",
    "9" * 30,
    "\0",
    "é",
    "_",
    "__ _",
    "a",
    "e.1",
    "e.31",
    MARKUP,
]
VALUES += [
    "hangman",
    "jotto",
    "wordle",
    "evil",
    "fr",
    "fruit",
    "fruit.6",
    "fruit.242",
    "no",
    "back",
]
NAMES = "game host length limit hard theme language list pasted column board turn guess clue key"
NAMES += " mark pattern missed place tile0 try date secret hint name added accents vocabulary"
PATHS = ["/new", "/daily", "/challenges", "/guess/show", "/hints/show", "/hints", "/statistics", ""]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(PATHS),
    st.booleans(),
    st.dictionaries(st.sampled_from(NAMES.split()), st.sampled_from(VALUES), max_size=4),
)
def test_no_field_breaks_a_page_or_becomes_markup(client, path, is_post, fields):
    path = path or new_game(client, game="jotto", length=4).url.path
    is_post = is_post and not path.endswith("show")
    reply = client.post(path, data=fields) if is_post else client.get(path, params=fields)
    assert reply.status_code in (200, 404, 422)
    assert MARKUP not in reply.text


def test_a_pasted_list_is_not_dropped_for_a_file(client):
    files = {"file": ("other.txt", b"horse")}
    for path in ("/new", "/rooms/new"):
        page = client.post(path, data={"pasted": "walrus"}, files=files).text
        assert "Send just one of them" in page
        assert "walrus</textarea>" in page


def test_a_phrase_that_no_list_has_gets_no_counts_of_nothing(client):
    challenge = client.post("/challenges", data={"secret": "crème brûlée"}).url.path
    game = client.post(challenge).url.path
    assert "% likely" in client.get(f"{game}?hint=1").text
    client.post(game, data={"guess": "e", "turn": "0"})
    client.post(game, data={"give_up": "1"})
    review = client.get(f"{game}/review").text
    assert "none to count" in review
    assert "0 → 0" not in review
