"""Lessons from one week to the next, and pupils who share devices or try to peek."""

import re

import pytest
from visiting import Form, play, text_of

LIST = "zebra, stripy horse\nquilt, warm cover\nmango, sweet fruit"


def opened(teacher, pasted=LIST, **choices):
    """Return a started room's path, and the path that its QR code holds."""
    first = Form(teacher.get("/rooms/new"), "/rooms/new")
    desk = Form(first.send(teacher, pasted=pasted, **choices), "/rooms/new").send(teacher)
    return started(teacher, desk)


def started(teacher, desk):
    teacher.post(desk.url, data={"do": "start"})
    code = re.search(r'id="long-code">([^<]*)', desk.text)[1]
    return desk.url.path.removesuffix("/desk"), f"/join/{code}"


def join(pupil, door, name):
    return Form(pupil.get(door), "/join").send(pupil, name=name)


def give_up(pupil, room, word):
    return pupil.post(room, data={"word": word, "give_up": 1})


def test_a_lesson_runs_again_in_two_clicks_with_its_settings_and_both_are_listed(client):
    settings = {"title": "5b", "game": "wordle", "limit": "4", "most": "2", "pace": "together"}
    room, _ = opened(client, **settings, hints="", shuffled="1")
    form = Form(client.post(f"{room}/again"), "/rooms/new")
    assert {name: form.fields[name][0] for name in settings} == settings
    assert ("hints" in form.fields, form.fields["shuffled"], len(form.rows)) == (False, ["1"], 3)
    assert started(client, form.send(client))[0] != room
    assert text_of(client.get("/rooms")).count("Wordle · 2 words · 4 guesses") == 2


def test_a_lesson_runs_again_when_its_list_is_gone(client):
    room, _ = opened(client, "niño, a boy\nsueño, a dream", language="es")
    client.post(
        re.search(r'href="(/lists/\w+)"', client.get("/lists").text)[1], data={"do": "delete"}
    )
    form = Form(client.post(f"{room}/again"), "/rooms/new")
    assert (form.rows[0], form.fields["language"]) == (("niño", "a boy"), ["es"])


def test_only_the_missed_words_come_again_the_most_missed_first(client, new_client):
    room, door = opened(client)
    assert "missed no word" in text_of(client.post(f"{room}/again", data={"missed": 1}))
    for name, guesses in ("Ada", ["zebra", "quilt", None]), ("Ben", [None, "quilt", None]):
        join(pupil := new_client(), door, name)
        for word, guess in enumerate(guesses, 1):
            play(pupil, pupil.get(room), guess) if guess else give_up(pupil, room, word)
            pupil.post(room, data={"word": word, "go_on": 1})
    assert "2 pupils · 3 words found · 2 words missed" in text_of(client.get("/rooms"))
    form = Form(client.post(f"{room}/again", data={"missed": 1}), "/rooms/new")
    assert form.rows == [("mango", "sweet fruit"), ("zebra", "stripy horse")]
    assert new_client().post(f"{room}/again").status_code == 404


def test_deleting_a_room_keeps_its_named_list(client):
    room, _ = opened(client, title="5b")
    client.post(f"{room}/desk", data={"do": "delete"})
    assert "5b 3 words" in text_of(client.get("/lists"))


def test_a_practice_link_needs_no_teacher_shows_no_list_and_can_be_played_again(client, new_client):
    form = Form(client.post(f"{opened(client)[0]}/again", data={"practice": 1}), "/rooms/new")
    link = re.search(r'id="practice-link"[^>]*>([^<]*)', form.send(client).text)[1]
    page = join(pupil := new_client(), link, "Ada")
    room = page.url.path
    assert "stripy horse" in page.text
    assert not re.search("zebra|quilt|mango|warm cover", page.text + pupil.get(link).text)
    assert "Word 1 of 3" in text_of(pupil.post(room, data={"start_over": 1}))
    for word in (1, 2, 3):
        give_up(pupil, room, word)
        done = pupil.post(room, data={"word": word, "go_on": 1})
    assert "Practise again" in done.text
    assert "6 lives left" in text_of(pupil.post(room, data={"start_over": 1}))
    assert "Ada Round 2" in text_of(client.get(f"{room}/desk"))
    assert '"Ada",0,0,0,3,"",1,' in client.get(f"{room}/results-by-pupil.csv").text


def test_a_lesson_cannot_be_started_over(client, new_client):
    room, door = opened(client, "zebra")
    join(pupil := new_client(), door, "Ada")
    give_up(pupil, room, 1), pupil.post(room, data={"word": 1, "go_on": 1})
    assert "All done" in pupil.post(room, data={"start_over": 1}).text


def test_words_that_play_alike_are_listed_as_left_out(client):
    pasted = "la pêche\nle péché\nla tour\nle tour"
    page = client.post("/rooms/new", data={"pasted": pasted, "language": "fr", "game": "wordle"})
    assert "the same as la pêche. le péché" in text_of(page)
    assert "the same as la tour. le tour" in text_of(page)


def test_a_typed_vote_waits_for_the_teacher(client, new_client):
    room, door = opened(client, "la table", language="fr", pace="board")
    pupils = [new_client() for _ in range(3)]
    for pupil, vote in zip(pupils, ["la merde", "la table", "e"], strict=True):
        play(pupil, join(pupil, door, "Ada"), vote)
    projector = client.get(f"{room}/projector")
    assert not re.search("(?i)la merde|la table", projector.text)
    assert "3 of 3 voted E 1 2 typed votes wait" in text_of(projector)
    desk = client.post(f"{room}/desk", data={"do": "dismiss la merde", "word": 1})
    assert re.findall(r'value="show ([^"]*)', desk.text) == ["la table"]
    assert "Vote for the next guess" in pupils[0].get(room).text
    client.post(f"{room}/desk", data={"do": "show la table", "word": 1})
    assert "LA TABLE" in client.get(f"{room}/projector").text


@pytest.mark.parametrize("control", ["pace own", "next"])
def test_an_unplayed_word_stays_and_a_game_under_way_is_left_only_when_she_is_sure(
    client, new_client, control
):
    room, door = opened(client)
    desk = f"{room}/desk"
    client.post(desk, data={"do": "pace board"}), client.post(desk, data={"do": "pace own"})
    assert "Word 1 of 3" in join(pupil := new_client(), door, "Ada").text
    client.post(desk, data={"do": "pace board"})
    play(client, client.get(f"{room}/projector"), "z")
    asked = client.post(desk, data={"do": control, "word": 1})
    assert "Leave it unfinished?" in asked.text
    assert "Word 1 of 3" in pupil.get(room).text
    Form(asked, desk).send(client, sure=1)
    assert "Word 2 of 3" in pupil.get(room).text


def test_a_second_pupil_on_one_device_is_told_and_each_keeps_her_place(client, new_client):
    (room, door), device = opened(client), new_client()
    play(device, join(device, door, "Ada"), "x")
    by_code = device.post("/join", data={"code": door[6:14], "name": "Ben"})
    for page in (by_code, device.get(door)):
        assert "Ada is in this room on this device" in text_of(page)
    assert re.search("Ben .* 6 lives left", text_of(Form(by_code, "/join").send(device)))
    assert re.search("Ada .* 5 lives left", text_of(join(device, door, "ada")))
    assert "2 pupils" in text_of(client.get(f"{room}/desk"))


def test_a_removed_pupil_gets_no_other_place_until_she_is_invited_back(client, new_client):
    (room, door), device = opened(client), new_client()
    join(device, door, "Rude")
    pupil = re.search(r'value="remove (\w+)', client.get(f"{room}/desk").text)[1]
    client.post(f"{room}/desk", data={"do": f"remove {pupil}"})
    assert "has removed you" in join(device, door, "Ada").text
    for control in ("lock", f"readmit {pupil}"):
        desk = client.post(f"{room}/desk", data={"do": control})
    assert "removed" not in text_of(desk)
    assert "has let you back in" in (invited := device.get(room)).text
    assert "Word 1 of 3 Ada" in text_of(Form(invited, "/join").send(device, name="Ada"))


@pytest.mark.parametrize("name", ["\u3164", "\uffa0\u2800", "\u0301", "\ufe0f \u115f"])
def test_an_invisible_name_is_refused(client, new_client, name):
    assert "Type a nickname" in join(new_client(), opened(client)[1], name).text


def test_in_step_a_lost_word_waits_for_the_teacher(client, new_client):
    room, door = opened(client, pace="together", limit="1")
    quitter, loser = new_client(), new_client()
    join(quitter, door, "Ada")
    for page in (give_up(quitter, room, 1), play(loser, join(loser, door, "Ben"), "x")):
        assert "when your teacher shows it" in page.text
        assert not re.search('zebra|class="missed"|name="guess"', page.text)
    client.post(f"{room}/desk", data={"do": "reveal", "word": 1})
    assert "zebra" in quitter.get(room).text


def test_who_has_begun_shows_however_many_words_there_are(client, new_client):
    room, door = opened(client, "\n".join(f"{letter}at" for letter in "bcdefghmnoprs"))
    join(new_client(), door, "Ben")
    play(pupil := new_client(), join(pupil, door, "Ada"), "a")
    for screen in ("desk", "projector"):
        marks = re.findall(r'<i class="(\w*)"></i><svg', client.get(f"{room}/{screen}").text)
        assert marks == ["playing", ""]


def test_a_name_with_joiners_is_in_the_spreadsheet_as_typed(client, new_client):
    room, door = opened(client)
    join(new_client(), door, name := "علی\u200cرضا")
    assert f'"{name}"' in client.get(f"{room}/results-by-pupil.csv").text
