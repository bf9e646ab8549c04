import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
import sqlalchemy as sa
from small import small_game

from wordsleuth._errors import IllegalGuess, NotFound, OutOfTurn
from wordsleuth._games.daily import Daily
from wordsleuth._service.games import Games
from wordsleuth._service.puzzles import load_puzzle, play_daily, play_puzzle, set_puzzle
from wordsleuth._service.statistics import Statistics, player_statistics, puzzle_statistics
from wordsleuth._store import tables


def rows_in(games, table):
    with games.database.reading() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(table))


def test_a_move_is_there_for_another_process(games):
    saved = games.start("ann", small_game(host="evil"))
    games.guess("ann", saved.id, "e", 0)
    loaded = Games(games.database).load("ann", saved.id).game
    assert (loaded.position.guesses, loaded.position.left, loaded.remaining) == (["e"], 5, 3)


@pytest.mark.parametrize("game_id", ["nothing", "a\0b", "\ud800", "x" * 5000, None])
def test_a_game_is_only_its_players(games, game_id):
    saved = games.start("ann", small_game())
    with pytest.raises(NotFound):
        games.load("bob", game_id or saved.id)


def test_a_repeat_counts_once_and_any_other_stale_turn_is_refused(games):
    saved = games.start("ann", small_game())
    for _ in range(2):
        assert games.guess("ann", saved.id, "E ", 0).game.position.left == 5
    for guess, turn in [("a", 0), ("a", 2), ("e", -1)]:
        with pytest.raises(OutOfTurn):
            games.guess("ann", saved.id, guess, turn)
    with pytest.raises(IllegalGuess):
        games.guess("ann", saved.id, "e", 1)
    assert games.load("ann", saved.id).game.position.guesses == ["e"]


def test_of_moves_sent_at_once_exactly_one_counts(games):
    saved = games.start("ann", small_game())

    def send(letter):
        try:
            return games.guess("ann", saved.id, letter, 0).game.position.guesses
        except OutOfTurn:
            return None

    with ThreadPoolExecutor(8) as threads:
        accepted = [answer for answer in threads.map(send, "abdefghi") if answer]
    assert accepted == [games.load("ann", saved.id).game.position.guesses]


def test_a_key_names_one_game_for_each_player(games):
    with ThreadPoolExecutor(4) as threads:
        started = threads.map(lambda _: games.start("ann", small_game(), key="k").id, range(4))
    (only,) = set(started)
    assert games.start("bob", small_game(), key="k").id != only


def test_words_are_stored_once(games):
    for _ in range(3):
        games.start("ann", small_game())
    assert rows_in(games, tables.pools) == 2


def test_only_unfinished_games_expire_and_their_words_go_with_them(games, monkeypatch):
    games.lifetime = 100
    finished = games.start("ann", small_game())
    games.give_up("ann", finished.id)
    games.start("ann", small_game(words=["cool", "pool"]))
    puzzle = set_puzzle(games, "ann", small_game(words=["cool", "tool"]), lifetime=100)
    games.remove_expired()
    assert len(games.recent("ann")) == 2
    later = time.time() + 101
    monkeypatch.setattr(time, "time", lambda: later)
    games.remove_expired()
    assert [saved.id for saved in games.recent("ann")] == [finished.id]
    assert rows_in(games, tables.pools) == 2
    with pytest.raises(NotFound):
        load_puzzle(games, puzzle.id)


def test_statistics_count_finished_games_in_order(games):
    for guesses in [["cool"], ["ally", "cool"], ["cool"], [], ["ally", "cool"]]:
        saved = games.start("ann", small_game("jotto", *guesses))
        games.give_up("ann", saved.id)
    games.start("ann", small_game("jotto"))
    statistics = player_statistics(games, "ann")
    assert statistics["jotto"] == Statistics(5, 4, 1, 3, {1: 2, 2: 2})
    assert statistics["wordle"] == Statistics(0, 0, 0, 0, {})


def test_a_puzzle_gives_each_player_one_game(games):
    puzzle = set_puzzle(games, "ann", small_game(secret="Zoë", length=None, hint="a name"))
    for player in ("bob", "cy"):
        saved = play_puzzle(games, player, puzzle.id)
        assert saved.game.meaning_hint == "a name"
    games.guess("cy", saved.id, "zoe", 0)
    assert play_puzzle(games, "cy", puzzle.id).game.secret == "Zoë"
    assert puzzle_statistics(games, puzzle.id) == Statistics(1, 1, 1, 1, {0: 1})


def test_a_daily_puzzle_is_played_once(games):
    daily = Daily.of("wordle", date(2026, 1, 2), date(2026, 1, 2))
    saved = play_daily(games, "ann", daily)
    games.give_up("ann", saved.id)
    again = play_daily(games, "ann", daily)
    assert (again.id, again.game.status, again.daily.number) == (saved.id, "lost", 2)
