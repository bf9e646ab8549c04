"""The editable table, and lists that are kept."""

import html
import json
import re
import time

import pytest
from visiting import Form, hidden_fields, link_to, play, text_of

MESSY = "Week 3:\notter, a river animal\nr2d2, a robot\nkiwi, a fruit\nOtter, again"
MARKUP = '"><img src=x onerror=alert(1)>'


def table(client, pasted=MESSY, **more):
    return Form(client.post("/new", data={"pasted": pasted, "review_list": 1, **more}), "/new")


def again(client, form, **more):
    return Form(form.send(client, **more or {"review_list": 1}), form.action)


def kept(client, pasted="otter, swims\nkiwi, a fruit", name="Week 3", **more):
    page = client.post("/lists", data={"pasted": pasted, "list_name": name, **more})
    return page, page.url.path


def secret_of(client, page):
    ended = client.post(page.url.path, data={"give_up": 1})
    return html.unescape(re.search(r'class="headword"[^>]*>([^<]*)', ended.text)[1])


def test_every_entry_is_shown_and_those_that_need_a_look_come_first(client):
    page = client.post("/new", data={"pasted": MESSY})
    assert page.url.path == "/new"
    assert Form(page, "/new").rows == [
        ("Week 3:", ""),
        ("r2d2", "a robot"),
        ("Otter", "again"),
        ("otter", "a river animal"),
        ("kiwi", "a fruit"),
    ]
    for reason in ("It is a title.", "It has a digit.", "It repeats line 2.", "2 words. 3 rows"):
        assert reason in text_of(page)


def test_rows_are_edited_removed_and_added_and_a_repeated_request_counts_once(client):
    form = table(client)
    form.type("r2d2", "robot").type("", "newt", "small")
    removed = [form.id_of("Week 3:"), form.id_of("Otter")]
    for _ in range(2):
        shown = again(client, form, review_list=1, remove=removed)
        assert [word for word, _ in shown.rows] == ["otter", "robot", "kiwi", "newt"]
    game = shown.send(client, length=5, host="evil")
    assert "a robot" in text_of(play(client, game, "otter", "robot"))


def test_a_mended_list_starts_its_game_but_a_new_fault_is_shown_first(client):
    form = table(client, "otter\nr2d2")
    assert "It has a digit" in text_of(form.type("r2d2", "c3po").send(client))
    assert form.type("c3po", "robot").send(client).url.path.startswith("/games/")


def test_what_was_taken_for_a_title_can_be_played(client):
    form = table(client, "Animals\n\notter\nkiwi\nnewt")
    page = form.send(client, review_list=1, confirm=form.id_of("Animals"))
    assert "4 words. Word Hint" in text_of(page)


def test_words_and_hints_swap_once_for_a_double_click_and_swap_back(client):
    form = table(client, "dog\tchien\ncat\tchat")
    again(client, form, swap=1)
    assert (shown := again(client, form, swap=1)).rows == [("chien", "dog"), ("chat", "cat")]
    assert again(client, shown, swap=0).rows == form.rows


def test_a_file_is_read_by_another_column_or_encoding_without_being_sent_again(client):
    file = {"file": ("pairs.csv", "word,other\ncat,żuk\nr2d2,łoś\n".encode("cp1250"))}
    form = Form(client.post("/new", files=file), "/new")
    shown = again(client, form, use_column="other", encoding="cp1250")
    assert shown.rows == [("żuk", "cat"), ("łoś", "r2d2")]
    refused = shown.type("żuk", "kot").send(client, column="nowhere")
    assert 'no column "nowhere"' in text_of(refused)
    assert Form(refused, "/new").rows[0] == ("kot", "cat")


def test_a_file_that_is_refused_waits_for_another_setting_or_can_be_dropped(client):
    file = {"file": ("a.csv", b"word,other\ncat,chien\n")}
    form = Form(client.post("/new", data={"column": "third"}, files=file), "/new")
    assert again(client, form, review_list=1, column="other").rows == [("chien", "cat")]
    assert form.send(client, drop_list=1).url.path.startswith("/games/")


def test_a_paste_that_is_refused_stays_in_the_form_beside_the_list_before(client):
    form = Form(table(client, "otter").send(client, pasted="1\n2"), "/new")
    assert (form.rows, form.fields["pasted"]) == ([("otter", "")], ["1\n2"])


def test_a_new_file_forgets_the_last_ones_column(client):
    form = table(client, "x,y\nab,cd", column="y")
    assert form.send(client, {"file": ("b.txt", b"otter")}).url.path.startswith("/games/")


def test_accents_that_count_bring_back_a_word_that_played_the_same(client):
    form = table(client, "pêche, peach\npéché, sin", language="fr")
    assert "1 word. 1 row" in text_of(form.send(client, review_list=1))
    assert re.search("2 words. (?!1 row)", text_of(form.send(client, review_list=1, accents=1)))


def test_a_long_list_is_edited_a_page_at_a_time(client):
    words = [a + b + c for a in "bcdfg" for b in "aeiou" for c in "lmnpr"]
    last = again(client, table(client, "\n".join(words)), rows_page=3)
    assert [word for word, _ in last.rows] == words[100:]
    assert again(client, last.type(words[-1], "zoo")).rows[-1] == ("zoo", "")


def test_what_she_types_stays_text(client):
    page, path = kept(client, f"otter\t{MARKUP}\n{MARKUP}\tx", MARKUP)
    for reply in (page, client.get("/lists"), client.get("/new"), client.get("/rooms/new")):
        assert "<img" not in reply.text
    assert ("otter", MARKUP) in Form(page, path).rows
    header = client.get(f"{path}/export.csv").headers["content-disposition"]
    assert re.fullmatch(r"attachment; filename\*=UTF-8''[\w%.]+", header)


def test_a_named_list_outlasts_the_others_and_is_played_in_its_language(client, app, monkeypatch):
    page, path = kept(client, "niño\nsueño", language="es")
    unnamed, now = table(client), time.time()
    monkeypatch.setattr(time, "time", lambda: now + 300 * 86400)
    app.state.games.remove_expired()
    assert "no such list" in text_of(unnamed.send(client))
    assert "Week 3 2 words" in text_of(client.get("/lists"))
    by_menu = Form(client.get("/new"), "/new").send(client, use_list=path.rpartition("/")[2])
    by_link = Form(Form(page, path).send(client, then="play"), "/new").send(client)
    assert all('lang="es"' in game.text for game in (by_menu, by_link))


@pytest.mark.parametrize(
    ("then", "path"), [("room", "/rooms/new"), ("practice", "/rooms/new"), ("play", "/new")]
)
def test_using_a_list_saves_its_edits_first(client, then, path):
    page, address = kept(client)
    following = Form(page, address).type("otter", "seal").send(client, then=then)
    assert following.url.path == path
    assert 'value="seal"' in following.text
    assert ("pace=practice" in str(following.url)) == (then == "practice")


def test_a_copy_is_edited_apart(client):
    page, path = kept(client)
    copy = client.post(path, data={"do": "copy"})
    Form(copy, copy.url.path).type("kiwi", "mango").send(client)
    assert "Week 3 2 words Week 3 (copy) 2 words" in text_of(client.get("/lists"))
    assert Form(client.get(path), path).rows == Form(page, path).rows
    assert Form(client.get(copy.url.path), copy.url.path).rows[1] == ("mango", "a fruit")


@pytest.mark.parametrize("form", ["json", "csv"])
def test_an_export_brings_a_list_back(client, new_client, form):
    page, path = kept(client, "la pêche\tpeach, a fruit\nle péché\tsin", language="fr", accents=1)
    export = {"file": (f"Week 3.{form}", client.get(f"{path}/export.{form}").content)}
    settings = {"language": "fr", "accents": 1} if form == "csv" else {}
    back = new_client().post("/lists", data=settings, files=export)
    before, after = Form(page, path), Form(back, back.url.path)
    assert after.rows == before.rows
    assert all(after.fields[n] == before.fields[n] for n in ("list_name", "language", "accents"))


def test_an_export_is_a_word_list_for_the_commands_and_a_later_one_is_refused(
    client, run, tmp_path
):
    export = client.get(f"{kept(client)[1]}/export.json")
    (file := tmp_path / "list.json").write_bytes(export.content)
    assert "otter  swims" in run("words", file)[1]
    later = client.post("/lists", data={"pasted": json.dumps(export.json() | {"version": 2})})
    assert "from a later release" in text_of(later)


def test_only_the_private_link_opens_a_list_elsewhere_until_it_is_replaced(client, new_client):
    page, path = kept(client)
    link, other = re.search(r'id="private-link"[^>]*>([^<]*)', page.text)[1], new_client()
    attempts = [other.get(f"{path}{end}") for end in ("", "/export.json", "/key/0", "/key/é")]
    attempts += [other.post(path, data={"do": do}) for do in ("", "copy", "delete", "rekey")]
    assert {reply.status_code for reply in attempts} == {404}
    assert "otter," not in other.get("/new", params={"list": path.rpartition("/")[2]}).text
    Form(other.get(link), path).type("kiwi", "mango").send(other)
    Form(page, path).type("otter", "stoat").send(client)  # her page was drawn before that
    assert [word for word, _ in Form(other.get(path), path).rows] == ["stoat", "mango"]
    client.post(path, data={"do": "rekey"})
    assert [other.get(address).status_code for address in (path, link)] == [404, 404]
    assert "is deleted" in text_of(client.post(path, data={"do": "delete"}))
    assert client.get(path).status_code == 404


def test_a_list_is_played_through_before_a_word_repeats(client):
    words = ["ant", "bee", "crab", "dove", "eagle", "ferret"]
    page, secrets = table(client, "\n".join(words)).send(client), []
    for _ in range(2 * len(words)):
        secrets.append(secret_of(client, page))
        page = client.post("/new", data=hidden_fields(client.get(page.url.path), "/new"))
    assert sorted(secrets[:6]) == sorted(secrets[6:]) == words
    assert secrets[5] != secrets[6]


def test_starting_again_keeps_the_list_that_the_computer_guesses_from(client):
    page = client.post("/guess", data={"pasted": "otter\nstoat", "game": "jotto"})
    assert Form(client.get(link_to(page, "Start again")), "/guess").rows[1] == ("stoat", "")


@pytest.mark.parametrize(
    ("path", "make", "item"),
    [
        ("/games", ("/new", {}), "/games/"),
        ("/statistics", ("/new", {}), "/games/"),
        ("/challenges", ("/challenges", {"secret": "otter"}), "/challenges/"),
        ("/duels", ("/duels", {"word": "otter"}), "/duels/"),
    ],
)
def test_everything_can_be_reached(client, path, make, item):
    made = {client.post(make[0], data=make[1]).url.path for _ in range(23)}
    for game in made if path == "/statistics" else ():
        client.post(game, data={"give_up": 1})
    pages = (first := client.get(path)).text + client.get(link_to(first, "Older")).text
    assert set(re.findall(rf'href="({item}\w+)"', pages)) == made


def test_dailies_do_not_push_unfinished_games_off_the_first_page(client):
    play(client, client.post("/new"), "e")
    for day in range(1, 7):
        play(
            client, client.post("/daily", data={"game": "hangman", "date": f"2026-01-0{day}"}), "e"
        )
    assert "Continue Hangman #6" in text_of(home := client.get("/"))
    assert client.get(link_to(home, "All unfinished")).text.count('href="/games/') == 7
