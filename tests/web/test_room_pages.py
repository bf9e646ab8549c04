import html
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from wordsleuth._store import tables
from wordsleuth._web.app import create_app
from wordsleuth._web.config import Config
from wordsleuth._web.http import addresses
from wordsleuth._web.pages import room_pupil

WORDS = ["zebra", "quilt", "mango"]
LIST = "zebra, stripy horse\nquilt, warm cover\nmango, sweet fruit"


def hidden(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)', page.text))


def text_of(page, element_id):
    return html.unescape(re.search(rf'id="{element_id}"[^>]*>([^<]*)', page.text)[1])


def open_room(teacher, pasted=LIST, start=True, **choices):
    """Return a new room's path and its code."""
    checked = teacher.post("/rooms/new", data={"pasted": pasted, **choices})
    desk = teacher.post("/rooms/new", data=hidden(checked) | choices)
    if start:
        teacher.post(desk.url, data={"do": "start"})
    return desk.url.path.removesuffix("/desk"), text_of(desk, "code")


@pytest.fixture
def joined(new_client):
    def joined(code, name="Ada"):
        pupil = new_client()
        assert pupil.post("/join", data={"code": code, "name": name}).url.path != "/join"
        return pupil

    return joined


def test_she_sees_what_is_left_out_before_the_room_opens(client):
    upload = {
        "file": ("year5.csv", "Word;Clue\ncafé;a place\n1234;no\nice cream;cold".encode("cp1252"))
    }
    first = client.post("/rooms/new", files=upload)
    assert "1234" in first.text
    assert "will play 2 words of Hangman. Language: English." in " ".join(first.text.split())
    second = client.post("/rooms/new", data=hidden(first) | {"game": "jotto"})
    assert re.search(r"Jotto cannot use this word.*<li>ice cream</li>", second.text, re.DOTALL)
    assert "/desk" not in client.get("/rooms").text
    for _ in range(2):  # a double click
        client.post("/rooms/new", data=hidden(second) | {"game": "jotto"})
    assert client.get("/rooms").text.count("/desk") == 1


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({}, "Paste or upload"),
        ({"pasted": "yo-yo\nice cream", "game": "wordle"}, "No word in the list can be used"),
        ({"pasted": LIST, "limit": "0"}, "Lives&#34; takes a number from 1"),
        ({"pasted": LIST, "most": "many"}, "Number of words&#34; takes a number from 1"),
        ({"pasted": LIST, "title": "x" * 61}, "at most 60"),
    ],
)
def test_a_lesson_that_cannot_be(client, form, cause):
    page = client.post("/rooms/new", data=form)
    assert cause in page.text
    assert "Open the room" not in page.text


@pytest.mark.parametrize(
    ("accents", "shown"), [("", "blank, a, blank, á"), ("1", "blank, a, blank, blank")]
)
def test_her_choices_reach_the_pupil(client, joined, accents, shown):
    choices = {"language": "es", "accents": accents, "limit": "3", "picture": "gallows"}
    room, code = open_room(client, "papá, el padre", **choices)
    page = joined(code).post(room, data={"word": 1, "turn": 0, "key": "a"})
    assert f"The word: {shown}" in page.text
    assert "<b>3</b> lives left" in page.text
    assert "el padre" not in page.text + client.get(f"{room}/projector").text


def test_the_class_page_leads_a_pupil_back_to_her_room(client, joined):
    room, code = open_room(client)
    assert f'href="{room}"' in joined(code).get("/rooms").text


def test_a_guess_reaches_the_projector_while_boards_wait_to_be_drawn(client, joined, monkeypatch):
    room, code = open_room(client)
    cookies = [{"Cookie": f"wordsleuth={joined(code).cookies['wordsleuth']}"} for _ in range(2)]
    gate, draw = threading.Event(), room_pupil._draw
    monkeypatch.setattr(room_pupil, "_draw", lambda *given: gate.wait(60) and draw(*given))
    move = {"word": 1, "turn": 0, "guess": "zebra"}
    with client, ThreadPoolExecutor(2) as threads:
        moves = [threads.submit(client.post, room, data=move, headers=each) for each in cookies]
        while "<b>2</b> words found" not in client.get(f"{room}/projector").text:
            assert not any(each.done() for each in moves)
        gate.set()
        assert ["Solved" in each.result().text for each in moves] == [True, True]


def test_a_language_without_a_dictionary_takes_any_guess(client, joined):
    room, code = open_room(client, "perro\nniñas", language="es", game="wordle", hints="1")
    assert (
        'name="turn" value="1"' in joined(code).post(room, data={"word": 1, "guess": "señor"}).text
    )


def test_a_pupil_can_neither_see_nor_do_what_the_teacher_may(app, client, new_client, joined):
    room, code = open_room(client, pace="board")
    pupil = joined(code)
    desk = client.get(f"{room}/desk")
    pupil_id = re.search(r'"remove (\w+)', desk.text)[1]
    other_teacher = new_client()
    open_room(other_teacher)
    actions = ["start", "pause", "end", "pace own", "reveal", "next", "lock", "unlock", "rekey"]
    forms = [{"do": do} for do in (*actions, "delete", f"remove {pupil_id}", f"readmit {pupil_id}")]
    forms += [{"guess": "zebra", "turn": 0}, {"give_up": 1}, {"mark": "z out"}]
    pages = ["desk", "projector", "results-by-pupil.csv", "results-by-word.csv", f"key/{pupil_id}"]
    for outsider in (pupil, other_teacher):
        for page in pages:
            assert outsider.get(f"{room}/{page}").status_code == 404
        assert outsider.get(f"{room}/progress").text == "data: gone\n\n"
        for form in forms:
            for page in ("desk", "projector"):
                assert outsider.post(f"{room}/{page}", data={"word": 1, **form}).status_code == 404
    for form in forms[:-3] + forms[-2:]:
        assert "zebra" not in pupil.post(room, data={"word": 1, **form}).text
    assert client.get(f"{room}/desk").text == desk.text
    assert other_teacher.get(room).status_code == 404


def test_the_ordinary_routes_are_no_way_round(app, client, joined):
    room, code = open_room(client, game="wordle")
    pupil = joined(code)
    seen = [pupil.post(room, data={"word": 1, "guess": "house"}).text]
    with app.state.games.database.reading() as connection:
        game = connection.execute(sa.select(tables.games)).one()
        puzzles = connection.scalars(sa.select(tables.puzzles.c.id)).all()
    for path in (f"/games/{game.id}", f"/api/games/{game.id}"):
        for more in ("", "?hint=1", "/hint", "/review"):
            assert pupil.get(path + more).status_code == 404
    assert pupil.post(f"/games/{game.id}", data={"give_up": 1}).status_code == 404
    move = {"guess": "light", "turn": 1}
    assert pupil.post(f"/api/games/{game.id}/guesses", json=move).status_code == 404
    assert "zebra" in pupil.post(room, data={"word": 1, "give_up": 1}).text
    assert pupil.get("/api/export").json()["pools"] == {}
    seen += [pupil.get(path).text for path in ("/", "/statistics", "/challenges", "/rooms", room)]
    private = [*WORDS[1:], "warm cover", game.id, game.player, *puzzles]
    assert [each for each in private if each in "".join(seen)] == []


@pytest.mark.parametrize("game", ["hangman", "jotto", "wordle"])
@pytest.mark.parametrize("pace", ["own", "together"])
def test_the_projector_gives_no_word_away(client, joined, game, pace):
    room, code = open_room(client, game=game, pace=pace, hints="1")
    quick, slow = joined(code), joined(code, "Ben")
    quick.post(room, data={"word": 1, "turn": 0, "guess": "debra" if game == "jotto" else "cobra"})
    given_up = quick.post(room, data={"word": 1, "turn": 0, "give_up": 1})
    assert ("zebra" in given_up.text) == (pace == "own")
    screens = [client.get(f"{room}/projector").text, slow.get(room).text]
    for do in ("pause", "start", "next", "end"):
        screens.append(client.post(f"{room}/projector", data={"do": do, "word": 1}).text)
        screens.append(slow.get(room).text)
    key = text_of(client.get(f"{room}/desk"), "private-link").rpartition("/")[2]
    assert "Ben" in screens[0]
    assert [each for each in (*WORDS, "cobra", key) if each in "".join(screens).lower()] == []


def test_the_private_link_lets_her_in_and_is_never_a_page(client, new_client):
    room, _ = open_room(client)
    link, phone = text_of(client.get(f"{room}/desk"), "private-link"), new_client()
    assert phone.get(link, follow_redirects=False).headers["location"] == f"{room}/desk"
    french = phone.get(f"{room}/results-by-word.csv", headers={"Accept-Language": "fr-FR,en"})
    assert '"Numéro";"Mot"' in french.text
    sheet = phone.get(f"{room}/results-by-word.csv")
    assert sheet.content.startswith('\ufeff"Number","Word"'.encode())
    assert "attachment" in sheet.headers["content-disposition"]
    assert "is deleted" in phone.post(f"{room}/desk", data={"do": "delete"}).text
    assert client.get(f"{room}/desk").status_code == 404


def test_nicknames_stay_text(client, new_client, joined):
    room, code = open_room(client, start=False, title="<i>5b")
    joined(code, "<b onclick=x>'\"\u202e")
    for page in ("desk", "projector"):
        text = client.get(f"{room}/{page}").text
        assert "&lt;b onclick=x&gt;" in text
        assert not re.search("<b onclick|<i>5b|\u202e", text)
    joined(code, "Sam")
    twin = new_client().post("/join", data={"code": code, "name": " sam "})
    assert "sam 2" in twin.text
    assert "yours has a number" in twin.text
    for name, cause in (("\u200d ", "Type a nickname"), ("x" * 21, "at most 20")):
        assert cause in new_client().post("/join", data={"code": code, "name": name}).text


def test_the_qr_code_works_when_short_codes_are_refused(client, new_client):
    room, code = open_room(client)
    long_code, pupil = text_of(client.get(f"{room}/projector"), "long-code"), new_client()
    wrong = {"code": code[:-1] + "34"[code[-1] == "3"], "name": "Ada"}
    assert [pupil.post("/join", data=wrong).status_code for _ in range(11)][9:] == [200, 429]
    form = hidden(pupil.get(f"/join/{long_code}")) | {"name": "Ada"}
    assert pupil.post("/join", data=form).url.path == room


@pytest.mark.parametrize(
    ("visited", "settings", "networks", "shown", "advice"),
    [
        ("localhost:8123", {}, ["192.0.2.7"], "localhost:8123", "--bind 0.0.0.0 --port 8123"),
        ("127.0.0.1:8123", {"bind": "0.0.0.0"}, ["192.0.2.7"], "192.0.2.7:8123", None),
        ("0.0.0.0:8123", {"bind": "0.0.0.0"}, [], "0.0.0.0:8123", "on no network"),
        ("laptop.test:8123", {"bind": "0.0.0.0"}, ["192.0.2.7"], "laptop.test:8123", None),
        ("localhost", {"public_url": "https://words.test"}, [], "https://words.test", None),
    ],
)
def test_the_address_is_one_that_pupils_can_reach(
    tmp_path, monkeypatch, visited, settings, networks, shown, advice
):
    monkeypatch.setattr(addresses, "network_addresses", lambda: networks)
    app = create_app(Config(f"sqlite:///{tmp_path / 'web.db'}", **settings))
    with TestClient(app, f"http://{visited}") as teacher:
        page = teacher.get(f"{open_room(teacher)[0]}/projector")
    assert text_of(page, "address") == f"{shown}/join"
    assert (advice or 'class="qr"') in page.text
    assert ("cannot reach" in page.text) != ('class="qr"' in page.text)
