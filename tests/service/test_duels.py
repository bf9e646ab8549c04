import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from wordsleuth._arena.play import arena
from wordsleuth._errors import IllegalGuess, InputError, NotFound, OutOfTurn
from wordsleuth._players.rivals import STRENGTHS, rival
from wordsleuth._rules.registry import make_rules
from wordsleuth._service import duels
from wordsleuth._store import tables
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import built_in


def begun(games):
    """Return a duel in which Ben, who guesses first, hunts crane, and Ada hunts moist."""
    duel_id = duels.invite(games, "ada", "Ada", "Crane")
    duels.accept(games, "ben", duel_id, "Ben", "moist")
    return duel_id


def play(games, duel_id, guesses):
    for index, guess in enumerate(guesses.split()):
        duel = duels.load(games, duel_id)
        assert duel.word_of(0, seen_by=1) is duel.word_of(1, seen_by=0) is duel.outcome(0) is None
        assert duel.meanings(0) == duel.meanings(1) == []
        duels.guess(games, ["ben", "ada"][index % 2], duel_id, guess, index // 2)
    return duels.load(games, duel_id)


def test_every_way_to_end(games, monkeypatch):
    monkeypatch.setattr(duels, "TURNS", 2)
    for guesses, outcomes in {
        "crane house": ("won", "lost"),
        "fruit moist": ("lost", "won"),
        "crane moist": ("drawn", "drawn"),
        "fruit house snake moist": ("lost", "won"),
        "fruit house snake light": ("drawn", "drawn"),
    }.items():
        duel = play(games, begun(games), guesses)
        assert (duel.outcome(0), duel.outcome(1)) == outcomes
        assert (duel.word_of(1, seen_by=0), duel.word_of(0, seen_by=1)) == ("crane", "moist")
        with pytest.raises(OutOfTurn, match="over"):
            duels.guess(games, "ben", duel.id, "plumb", duel.sides[0].turns)


def test_the_turn_gate(games):
    duel_id = duels.invite(games, "ada", "Ada", "crane")
    with pytest.raises(OutOfTurn):
        duels.guess(games, "ada", duel_id, "house", 0)
    duels.accept(games, "ben", duel_id, "Ben", "moist")
    with pytest.raises(OutOfTurn, match="not your turn"):
        duels.guess(games, "ada", duel_id, "house", 0)
    with pytest.raises(IllegalGuess):
        duels.guess(games, "ben", duel_id, "zzzzz", 0)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: duels.guess(games, "ben", duel_id, "nacre", 0), range(4)))
    with pytest.raises(OutOfTurn, match="not your turn"):
        duels.guess(games, "ben", duel_id, "crane", 1)
    with pytest.raises(NotFound):
        duels.guess(games, "cy", duel_id, "house", 0)
    duel = duels.load(games, duel_id)
    assert (duel.games[0].position.turns, duel.to_move) == ((("nacre", 5),), 1)


def test_giving_up_ends_it_for_both_but_is_no_way_to_peek(games, monkeypatch):
    duel_id = play(games, begun(games), "fruit").id
    for player in ("ben", "ada"):
        duels.give_up(games, player, duel_id)
    assert duels.load(games, duel_id).outcome(1) == "won"

    monkeypatch.setattr(duels, "TURNS", 1)
    duel_id = play(games, begun(games), "fruit").id
    duels.give_up(games, "ben", duel_id)  # he has run out, and her last guess is still due
    assert duels.load(games, duel_id).word_of(1, seen_by=0) is None


def test_one_person_gets_the_free_side(games):
    duel_id = duels.invite(games, "ada", "Ada", "crane")
    duels.accept(games, "ada", duel_id, "Ada", "moist")

    def accept(word):
        try:
            duels.accept(games, word, duel_id, word, word)
        except NotFound:
            return None
        return word

    with ThreadPoolExecutor(4) as pool:
        (winner,) = filter(None, pool.map(accept, ["house", "light", "storm", "plumb"]))
    duel = duels.load(games, duel_id)
    assert (duel.side_of(winner), duel.word_of(0, seen_by=0)) == (0, winner)
    assert not duels.call_off(games, "ada", duel_id)


def test_words_that_will_not_do(games):
    duel_id = duels.invite(games, "ada", "Ada", "crane")
    dictionary = built_in().dictionary(5)
    for word, cause in {
        "": "Type the word",
        "cat": '"cat" has 3 letters: choose a word of 5',
        "zzzzz": "not in the dictionary",
        "yo-yo": "not a letter",
        dictionary.where(dictionary.blocked)[0]: "not a word to show",
    }.items():
        with pytest.raises(InputError, match=cause):
            duels.accept(games, "ben", duel_id, "Ben", word)
    with pytest.raises(InputError, match="Unknown strength"):
        duels.challenge_computer(games, "ada", "", "crane", "best")
    assert duels.load(games, duel_id).is_open


def test_the_computer_moves_once_a_turn(games):
    duel_id = duels.challenge_computer(games, "ada", "", "zax", "easy")
    assert duels.play_computer(games, duel_id).sides[1].turns == 0
    assert duels.guess(games, "ada", duel_id, "aah", 0).awaits_computer
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: duels.play_computer(games, duel_id), range(3)))
    duel = duels.load(games, duel_id)
    assert (duel.sides[1].turns, duel.to_move) == (1, 0)


def test_each_strength_beats_the_one_below():
    words = Lexicon(random.Random(1).sample(list(built_in().secrets(4)), 200))
    rules, secrets = make_rules("jotto", limit=200), Lexicon(list(words)[:40])
    easy, medium, hard = (arena(rules, rival(s, Pools(words), 1), secrets) for s in STRENGTHS)
    assert easy.wins == medium.wins == hard.wins == 40
    assert easy.mean > medium.mean > hard.mean


def test_a_rematch_is_offered_only_by_a_player(games):
    duel_id = play(games, begun(games), "crane house").id
    duels.invite(games, "cy", "Cy", "light", after=duel_id)
    again = duels.invite(games, "ben", "Ben", "light", after=duel_id)
    assert duels.load(games, duel_id).rematch == again


def test_a_duel_expires_some_days_after_its_last_move(games, monkeypatch):
    duel_id, now, lifetime = begun(games), time.time(), duels.DUEL_DAYS * 86400
    assert duels.call_off(games, "cy", duels.invite(games, "cy", "", "cat"))
    monkeypatch.setattr(time, "time", lambda: now + 0.9 * lifetime)
    play(games, duel_id, "fruit")
    monkeypatch.setattr(time, "time", lambda: now + 1.8 * lifetime)
    games.remove_expired()
    assert [duel.id for duel in duels.duels_of(games, "ada")] == [duel_id]
    monkeypatch.setattr(time, "time", lambda: now + 2 * lifetime)
    with pytest.raises(NotFound):
        duels.load(games, duel_id)
    games.remove_expired()
    with games.database.reading() as connection:
        for table in (tables.duels, tables.games, tables.pools):
            assert connection.execute(sa.select(table)).first() is None
