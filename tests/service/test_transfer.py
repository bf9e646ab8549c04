import copy
import json

import pytest
from small import small_game

from wordsleuth._errors import RecordError
from wordsleuth._service.puzzles import play_puzzle, set_puzzle
from wordsleuth._service.statistics import player_statistics, puzzle_statistics
from wordsleuth._service.transfer import Export, import_games


def export_games(*whose, **which):
    return json.loads(b"".join(Export(*whose, **which)))


@pytest.fixture
def export(games):
    games.start("ann", small_game("wordle", "ally", "beta", limit=2))
    games.start("ann", small_game("wordle", "ally", "cool"))
    games.start("ann", small_game("hangman", "e", host="evil"))
    return export_games(games, "ann")


def test_an_import_gives_the_same_statistics_and_a_second_adds_nothing(games, export):
    assert [import_games(games, "bob", export).added for _ in range(2)] == [3, 0]
    assert player_statistics(games, "bob") == player_statistics(games, "ann")
    assert player_statistics(games, "bob")["wordle"].streak == 1
    assert export_games(games, "bob") == export


def test_a_game_that_got_further_elsewhere_is_brought_up_to_date(games, export):
    import_games(games, "bob", export)
    games.guess("bob", games.recent("bob", finished=False)[0].id, "o", 1)
    assert import_games(games, "bob", export).added == 0
    assert import_games(games, "ann", export_games(games, "bob")).added == 1
    assert games.recent("ann")[0].game.position.guesses == ["e", "o"]


def test_unfinished_games_can_be_left_out(games, export):
    assert len(export_games(games, "ann", finished_only=True)["games"]) == 2
    assert import_games(games, "bob", export, finished_only=True).added == 2


def test_an_import_cannot_join_a_puzzles_results(games):
    puzzle = set_puzzle(games, "ann", small_game())
    games.guess("bob", play_puzzle(games, "bob", puzzle.id).id, "cool", 0)
    play_puzzle(games, "cy", puzzle.id)
    for player in ("cy", "di"):
        import_games(games, player, export_games(games, "bob"))
    assert puzzle_statistics(games, puzzle.id).played == 1


def test_a_bad_import_changes_nothing(games, export):
    for damage, message in [
        (lambda e: e.update(version=2), "version 2"),
        (lambda e: e.update(pools={}), "is missing"),
        (lambda e: e["games"][2]["record"]["turns"][0].update(clue="eeee"), "Game 3.*eeee"),
        (lambda e: e["games"][2].update(moved_at=-1), "games\\[2\\].moved_at"),
        (lambda e: e["games"][2].update(key="a\0"), "not a key"),
        (lambda e: e["games"].append(7), "games\\[3\\]"),
    ]:
        damaged = copy.deepcopy(export)
        damage(damaged)
        with pytest.raises(RecordError, match=message):
            import_games(games, "bob", damaged)
    with pytest.raises(RecordError, match="over the limit"):
        import_games(games, "bob", export, largest=20)
    assert games.recent("bob") == []
