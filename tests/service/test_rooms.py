import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from hypothesis import given
from hypothesis import strategies as st

from wordsleuth._errors import IllegalGuess, InputError, NotFound, OutOfTurn
from wordsleuth._games.game import Game
from wordsleuth._service.games import Games
from wordsleuth._service.lists.saved import Lists
from wordsleuth._service.lists.table import table_of
from wordsleuth._service.rooms import codes, results
from wordsleuth._service.rooms.joining import join
from wordsleuth._service.rooms.lesson import Lesson, games_for, plan
from wordsleuth._service.rooms.pupil import Pupil
from wordsleuth._service.rooms.room import ROOM_DAYS
from wordsleuth._service.rooms.state import BOARD, OWN, PACES, TOGETHER, Progress, RoomState
from wordsleuth._service.rooms.teacher import Teacher, admit_teacher, open_room
from wordsleuth._service.saved import as_json
from wordsleuth._store import rooms, tables
from wordsleuth._store.changes import Topic, counters
from wordsleuth._store.database import Database
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import own_list

WORDS = Lexicon(["otter", "ice cream", "Café"], hints={"otter": "=an otter's home is a holt"})


def lesson(games, *names, pace=OWN, started=True, **choices):
    """Return a room's teacher, then a pupil for each name."""
    chosen = Lesson(list_id=Lists(games.database, "miss").add(table_of(WORDS)).id, **choices)
    teacher = Teacher(
        games, "miss", open_room(games, "miss", chosen, games_for(chosen, own_list(WORDS)), pace)
    )
    for number, name in enumerate(names):
        join(games, teacher.room(), f"pupil{number}", name)
    if started:
        teacher.control("start")
    return teacher, *(Pupil(games, f"pupil{n}", teacher.room_id) for n in range(len(names)))


def rows_left(games):
    with games.database.reading() as connection:
        every = tables.metadata.tables.values()
        return {table.name for table in every if connection.execute(sa.select(table)).first()}


def test_words_that_a_game_cannot_use_are_named():
    found = plan(Lesson(game="wordle"), Lexicon(["otter", "yo-yo", "a", "Café"]))
    assert found.usable == ["otter", "Café"]
    assert found.unusable == {
        "yo-yo": "A Wordle word has no spaces, hyphens or apostrophes.",
        "a": "A Wordle word has 2 to 12 letters, not 1.",
    }


@pytest.mark.parametrize(("game", "secret"), [("hangman", "le chat"), ("wordle", "chat")])
def test_a_game_without_phrases_plays_a_noun_without_its_article(game, secret):
    words = Lexicon(["le chat"], "fr", {"le chat": "cat"})
    (only,) = games_for(Lesson(game=game), own_list(words))
    assert plan(Lesson(game=game), words).usable == [secret]
    assert (only.host.secret, only.meaning_hint) == (secret, "cat")


def test_a_pupil_works_through_the_words(games):
    teacher, ada = lesson(games, "Ada", started=False, limit=2)
    with pytest.raises(OutOfTurn):
        ada.guess(1, "t", 0)
    teacher.control("start")
    assert ada.room().hint(ada.place().saved) == "=an ...'s home is a holt"
    for _ in range(2):  # a repeated request counts once
        assert ada.guess(1, "t", 0).saved.game.pattern == "_tt__"
    with pytest.raises(IllegalGuess):
        ada.guess(1, "t", 1)
    ada.go_on(1)
    with pytest.raises(OutOfTurn):
        ada.guess(2, "e", 0)
    ada.guess(1, "otter", 1)
    ada.go_on(1), ada.go_on(1)
    assert ada.place().saved.game.pattern == "___ _____"
    ada.guess(2, "x", 0), ada.guess(2, "z", 1), ada.go_on(2), ada.give_up(3), ada.go_on(3)
    assert [(game.secret, game.status) for game in ada.finished(ada.place())] == [
        ("otter", "won"),
        ("ice cream", "lost"),
        ("Café", "lost"),
    ]
    assert ada.place().saved is None


def test_moving_on_closes_a_word_without_showing_it(games):
    teacher, ada = lesson(games, "Ada", pace=TOGETHER, shows_hints=False)
    ada.guess(1, "t", 0)
    assert (teacher.screen().saved.game.pattern, teacher.room().hint(teacher.screen().saved)) == (
        "_____",
        None,
    )
    assert ada.room().hint(ada.place().saved) is None
    teacher.control("next", 1), teacher.control("next", 1)
    for late in (lambda: ada.guess(1, "o", 1), lambda: ada.give_up(1)):
        with pytest.raises(OutOfTurn):
            late()
    ada.give_up(2), ada.go_on(2)
    assert (ada.place().word, teacher.screen().saved.game.secret) == (2, None)
    teacher.control(f"pace {OWN}")
    assert ada.place().word == 2
    assert [game.secret for game in ada.finished(ada.place())] == ["ice cream"]


def test_a_shown_word_cannot_be_played_even_by_a_latecomer(games):
    teacher, ada = lesson(games, "Ada", pace=TOGETHER)
    teacher.control("reveal", 1)
    assert teacher.screen().saved.game.secret == ada.place().saved.game.secret == "otter"
    join(games, teacher.room(), "late", "Ben")
    ben = Pupil(games, "late", teacher.room_id)
    with pytest.raises(IllegalGuess, match="over"):
        ben.guess(1, "otter", 0)
    teacher.control(f"pace {OWN}")
    assert ben.place().word == 2


def test_the_big_board_takes_no_word_that_a_pupil_has_begun(games):
    teacher, ada, ben = lesson(games, "Ada", "Ben")
    ada.guess(1, "t", 0)
    teacher.control(f"pace {BOARD}")
    ada.guess(2, "x", 0), ada.guess(2, "E", 0), ben.guess(2, "e", 0)
    assert (teacher.screen().votes(), ada.place().vote) == ([("e", 2)], "e")
    with pytest.raises(OutOfTurn, match="Only your teacher"):
        ada.give_up(2)
    assert teacher.screen().saved.moves == 0
    teacher.guess(2, "e", 0), teacher.guess(2, "e", 0)
    assert (teacher.screen().votes(), ben.place().saved.game.pattern) == ([], "__e __e__")
    teacher.give_up(2), teacher.give_up(2), teacher.control("next", 2)
    with pytest.raises(InputError, match="begun every word"):
        teacher.control("next", 3)
    teacher.control(f"pace {OWN}")
    ada.guess(1, "otter", 1), ada.go_on(1)
    assert ada.place().word == 3  # the big board never played it


CONTROLS = ["start", "pause", "end", "reveal", "next", *(f"pace {pace}" for pace in PACES)]


@given(st.lists(st.sampled_from([*CONTROLS, "start", "next", 1, 2, 3]), min_size=15, max_size=40))
def test_no_order_of_controls_lets_anyone_play_a_word_that_the_projector_has_shown(steps):
    state, begun, shown = RoomState((1, 2, 3, 4, 5, 6)), set(), set()
    on_board = {}
    for step in steps:
        if step in CONTROLS:
            try:
                state = state.after(step, state.word or 0, Progress(begun, (), on_board))
            except InputError:
                continue
        elif state.pace != BOARD and not state.is_revealed and (word := state.word_for(step)):
            assert word not in shown
            begun.add(word)
        elif state.pace == BOARD and state.word_for(step):
            on_board[state.word] = "won"
        if state.word and (state.is_revealed or state.word in on_board):
            assert state.is_revealed or state.word not in begun
            shown.add(state.word)
        assert shown.isdisjoint(state.open)


def test_a_guess_that_races_the_teacher_is_not_stored(games, monkeypatch):
    teacher, ada = lesson(games, "Ada", pace=TOGETHER)
    guess = Game.guess
    monkeypatch.setattr(Game, "guess", lambda *move: (teacher.control("next", 1), guess(*move)))
    with pytest.raises(OutOfTurn):
        ada.guess(1, "otter", 0)
    assert teacher.register().pupils[0].results == {}


def test_joins_and_guesses_at_once_each_count_once(games):
    teacher, ada = lesson(games, "Sam")
    room, topic = teacher.room(), Topic("teacher", teacher.room_id)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: join(games, room, f"p{n // 2}", "SAM"), range(6)))
        list(pool.map(lambda _: ada.guess(1, "z", 0), range(6)))
    register = teacher.register()
    assert [pupil.name for pupil in register.pupils] == ["Sam", "SAM 2", "SAM 3", "SAM 4"]
    assert register.pupils[0].results == {1: ("playing", 1)}
    found = games.database.read(counters, [topic, for_pupils := topic._replace(kind="pupil")])
    assert found[topic] > room.changes
    assert found[for_pupils] == room.version  # nobody else's page is fetched anew


def test_locking_pausing_and_removing(games):
    teacher, ada, ben = lesson(games, "Ada", "Ben")
    teacher.control("lock")
    with pytest.raises(InputError, match="locked"):
        join(games, teacher.room(), "late", "Cy")
    ben.guess(1, "t", 0)
    teacher.control("unlock")
    bens = ben.place().id
    teacher.control(f"remove {bens}")
    join(games, teacher.room(), ben.player, "Not Ben")
    with pytest.raises(OutOfTurn, match="removed"):
        ben.guess(1, "o", 1)
    assert (ben.place().saved, games.recent(bens)) == (None, [])
    teacher.control(f"readmit {bens}"), teacher.control(f"readmit {ada.place().id}")
    join(games, teacher.room(), ben.player, "Benny")
    assert [pupil.name for pupil in teacher.register().pupils] == ["Ada", "Benny"]
    teacher.control("pause")
    with pytest.raises(OutOfTurn):
        ada.guess(1, "t", 0)


def test_another_rooms_teacher_cannot_remove_a_pupil(games):
    _, ada = lesson(games, "Ada")
    ada.guess(1, "t", 0)
    lesson(games)[0].control(f"remove {ada.place().id}")
    assert ada.place().saved.moves == 1


def test_the_private_key_admits_another_device_until_it_is_changed(games):
    (teacher,) = lesson(games)
    phone, key = Teacher(games, "phone", teacher.room_id), teacher.key()
    for wrong in (teacher.room().long_code, teacher.room_id, "", "é\0"):
        with pytest.raises(NotFound):
            admit_teacher(games, "phone", teacher.room_id, wrong)
    admit_teacher(games, "phone", teacher.room_id, key)
    assert phone.words()[2] == results.Word("Café", None)
    teacher.control("rekey")
    for attempt in (phone.words, lambda: admit_teacher(games, "phone", teacher.room_id, key)):
        with pytest.raises(NotFound):
            attempt()


def test_codes_cannot_be_found_by_trying_nor_a_class_locked_out(games, monkeypatch):
    monkeypatch.setattr(codes, "TRIES_FOR_ADDRESS", 14)
    room = lesson(games)[0].room()
    wrong = room.code[:-1] + "34"[room.code[-1] == "3"]

    def attempt(code, player, address="2001:db8::1"):
        try:
            return codes.find_room(games, code, player, address).id == room.id
        except (InputError, codes.TooManyTries) as error:
            return type(error)

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: attempt(wrong, "clumsy"), range(16)))
    assert answers.count(InputError) == codes.TRIES_FOR_BROWSER
    assert attempt(room.code, "clumsy") is codes.TooManyTries
    assert attempt(f" {codes.grouped(room.code).lower()} ", "ada") is True

    fresh_cookies = [attempt(wrong, f"sly{n}", f"2001:db8::{n}") for n in range(5)]
    assert fresh_cookies == [InputError] * 4 + [codes.TooManyTries]
    assert attempt(room.code, "ben") is codes.TooManyTries
    assert attempt(room.long_code, "ben") is attempt(room.code, "ben", "192.0.2.1") is True
    assert attempt(room.code + "3" * 8, "sly") is InputError
    later = time.time() + 60 * codes.MINUTES + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert attempt(room.code, "clumsy") is True


@pytest.mark.parametrize(
    ("typed", "cause"), [(" ", "Type the code"), ("KTX-4M9O", '"O"'), ("KTX", '"KTX" has 3')]
)
def test_a_code_that_cannot_be_one_is_explained(typed, cause):
    with pytest.raises(InputError, match=cause):
        codes.read_code(typed)


def test_spreadsheets(games):
    teacher, ada, sly = lesson(games, "Zoë", "=1+1")
    ada.guess(1, "z", 0), ada.guess(1, "otter", 1), ada.go_on(1), ada.guess(2, "e", 0)
    sly.give_up(1)
    by_pupil, by_word = (
        list(
            csv.reader(io.StringIO(write(teacher.register(), teacher.words()).decode("utf-8-sig")))
        )
        for write in (results.by_pupil, results.by_word)
    )
    assert [",".join(row[:10]) for row in by_pupil] == [
        "Pupil,Found,Not found,Unfinished,Not begun,Mean misses when found,"
        "otter,otter: misses,ice cream,ice cream: misses",
        "'=1+1,0,1,0,2,,not found,0,,",
        "Zoë,1,0,1,1,1.0,found,1,unfinished,0",
    ]
    assert [",".join(row) for row in by_word[1:]] == [
        "1,otter,'=an otter's home is a holt,1,1,0,0,1.0,",
        "2,ice cream,,0,0,1,1,,",
        "3,Café,,0,0,0,2,,",
    ]


def test_deleting_leaves_nothing(games):
    teacher, ada = lesson(games, "Ada")
    ada.guess(1, "t", 0)
    teacher.control(f"pace {BOARD}")
    teacher.guess(2, "e", 0)
    teacher.control("delete")
    assert rows_left(games) == set()


def test_a_room_expires(games, monkeypatch):
    teacher, ada = lesson(games, "Ada")
    ada.guess(1, "otter", 0)
    room, now = teacher.room(), time.time()
    monkeypatch.setattr(time, "time", lambda: now + (ROOM_DAYS - 0.01) * 86400)
    games.remove_expired()
    assert ada.place().saved.game.status == "won"
    monkeypatch.setattr(time, "time", lambda: now + ROOM_DAYS * 86400)
    for attempt in (ada.place, teacher.room, lambda: join(games, room, "late", "Ben")):
        with pytest.raises(NotFound):
            attempt()
    games.remove_expired()
    assert rows_left(games) == set()


def test_the_usual_letter_reads_nothing(games, monkeypatch):
    _, ann = lesson(games, "Ann")
    ann.guess(1, "o", 0)
    with monkeypatch.context() as patch:
        patch.setattr(games.database, "read", None)
        ann.guess(1, "z", 1)
        ann.guess(1, "t", 2)
    assert ann.place().saved.game.position.guesses == ["o", "z", "t"]


def test_a_remembered_place_gives_way_to_what_another_worker_stored(games):
    teacher, ann = lesson(games, "Ann")
    other_worker = Games(games.database)
    there = Pupil(other_worker, ann.player, ann.room_id)
    ann.guess(1, "o", 0)
    there.guess(1, "t", 1)
    with pytest.raises(OutOfTurn, match="moved on"):
        ann.guess(1, "z", 1)
    ann.guess(1, "e", 2)
    teacher.control("pause")
    with pytest.raises(OutOfTurn, match="no longer in play"):
        ann.guess(1, "z", 3)
    teacher.control("start")
    ann.guess(1, "x", 3)
    join(other_worker, teacher.room(), ann.player, "Bob", takes_over=True)
    for turn, letter in enumerate("abcd"):
        there.guess(1, letter, turn)
    place = ann.guess(1, "r", 4)
    assert (place.name, place.saved.game.position.guesses) == ("Bob", list("abcdr"))


@pytest.mark.parametrize("level", ["read%5C%20committed", "serializable"])
def test_a_move_waits_for_a_control_that_is_under_way(postgres, level):
    url = f"{postgres.new_database()}+-cdefault_transaction_isolation%3D{level}"
    with closing(Database(url)) as database, ThreadPoolExecutor(1) as thread:
        teacher, ann = lesson(Games(database), "Ann")
        ann.guess(1, "o", 0)
        room, waiting = teacher.room(), sa.text("SELECT 1 FROM pg_locks WHERE NOT granted")
        with database.writing() as connection:
            room.gate(tells_pupils=True)(connection)
            rooms.set_state(connection, room.id, as_json(room.state.after("pause", 0, Progress())))
            move = thread.submit(ann.guess, 1, "t", 1)
            while not (move.done() or connection.execute(waiting).first()):
                time.sleep(0.01)
        with pytest.raises(OutOfTurn, match="no longer in play"):
            move.result()
