"""Stored games whose game has been uninstalled, or has stopped working."""

import pytest
from outside_games import Vowels
from small import small_game

from wordsleuth._errors import GameError, GameUnavailable, RecordError
from wordsleuth._service.local import PLAYER, LocalPlayer
from wordsleuth._service.puzzles import load_puzzle, puzzles_of, set_puzzle
from wordsleuth._service.statistics import Statistics, player_statistics
from wordsleuth._service.unavailable import description_of


class Crashing(Vowels):
    name = "vowels"

    def clue(self, guess, secret):
        raise KeyError(guess)


class Speechless(Vowels):
    name = "vowels"

    def clue_text(self, position, guess, clue):
        raise KeyError(clue)


class Rescored(Vowels):
    name = "vowels"

    def clue(self, guess, secret):
        return super().clue(guess, secret) + 1


def swap(site, target):
    site.uninstall("vowels")
    if target:
        site.install(vowels=target)


@pytest.fixture
def player(games, site):
    site.install("vowels")
    player = LocalPlayer()
    player.games = games
    return player


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (None, 'The game "vowels" is not installed'),
        ("no_such_module:Game", '"vowels-package", does not work: ModuleNotFoundError'),
        (f"{__name__}:Crashing", '"vowels-package", does not work: clue'),
    ],
)
def test_they_hide_no_other_and_open_again(games, player, site, target, cause):
    others = [player.start(small_game("jotto", "ally")).id for _ in range(3)]
    player.start(small_game("vowels", "ally", "cool"))
    kept = [player.start(small_game("vowels", "ally")).id for _ in range(3)]
    swap(site, target)
    games.remove_expired()
    assert [saved.id for saved in games.recent(PLAYER, most=2)] == [others[2], others[1]]
    assert [saved.id for saved in games.unfinished(PLAYER, 5)] == others[::-1]
    assert player.resume().id == player.last().id == others[2]
    for attempt in (lambda: player.last(kept[0][:8]), lambda: games.give_up(PLAYER, kept[0])):
        with pytest.raises(GameUnavailable, match=f"{cause}.* is kept, and opens again"):
            attempt()
    assert player_statistics(games, PLAYER)["vowels"] == Statistics(1, 1, 1, 1, {2: 1})
    about = description_of("vowels")
    assert (about.title, about.unit.cost(2)) == ("Vowels", "2 guesses")
    if target:
        site.uninstall("vowels")
    site.install("vowels")
    assert player.resume().id == kept[2]
    assert games.guess(PLAYER, kept[0], "cool", 1).game.status == "won"


def test_a_version_that_scores_otherwise_breaks_no_listing(games, player, site):
    other, kept = (player.start(small_game(game, "ally")).id for game in ("jotto", "vowels"))
    swap(site, f"{__name__}:Rescored")
    assert [saved.id for saved in games.recent(PLAYER)] == [other]
    with pytest.raises(RecordError, match="cannot be replayed"):
        games.load(PLAYER, kept)


def test_puzzles_are_kept_too(games, player, site):
    other, kept = (set_puzzle(games, "ann", small_game(game)).id for game in ("jotto", "vowels"))
    swap(site, None)
    games.remove_expired()
    assert [puzzle.id for puzzle in puzzles_of(games, "ann", 1)] == [other]
    with pytest.raises(GameUnavailable, match="is kept"):
        load_puzzle(games, kept)
    site.install("vowels")
    assert [puzzle.id for puzzle in puzzles_of(games, "ann")] == [kept, other]


@pytest.mark.parametrize("kind", ["Crashing", "Speechless"])
def test_a_fault_in_a_move_stores_nothing_and_loses_nothing(games, player, site, kind):
    game_id = player.start(small_game("vowels")).id
    swap(site, f"{__name__}:{kind}")
    saved = player.resume()
    for move in (
        lambda: player.guess(saved, "ally"),
        lambda: games.guess(PLAYER, game_id, "ally", 0),
    ):
        with pytest.raises(GameError, match="vowels-package"):
            move()
    assert saved.moves == games.remembered(PLAYER, game_id).moves == 0
    swap(site, "outside_games:Vowels")
    assert games.guess(PLAYER, game_id, "cool", 0).game.status == "won"
