import pytest

from wordsleuth._games.setup import Settings, new_game
from wordsleuth._words.languages import ENGLISH
from wordsleuth._words.meanings import definitions, masked


@pytest.mark.parametrize(
    ("hint", "secret", "shown"),
    [
        ("A Tiger's cub; tigers", "tiger", "A ...'s cub; ..."),
        ("someone who bakes or is baking", "baker", "someone who ... or is ..."),
        ("the act of making", "make", "the act of ..."),
        ("one who flies", "fly", "one who ..."),
        ("a wildcat", "cat", "a ..."),
        ("un «CAFÉ» noir", "cafe", "un «...» noir"),
        ("ice, in a cone", "ice cream", "..., in a cone"),
        ("in a while or so", "once in a while", "in a ... or so"),
        ("a yoyo", "yo-yo", "a ..."),
        ("an ox in a box", "ox", "an ... in a box"),
        ("a large striped cat", "tiger", "a large striped cat"),
    ],
)
def test_a_hint_never_spells_out_the_word(hint, secret, shown):
    assert masked(hint, secret, ENGLISH) == shown


def test_an_inflection_has_its_base_forms_meaning():
    assert definitions("tigers")[0] == f"(tiger) {definitions('tiger')[0]}"
    assert definitions("zzzzz") == []


def test_a_meaning_shows_when_the_game_ends():
    game = new_game(Settings(secret="Tiger"))
    assert (game.meanings, game.meaning_hint) == ([], definitions("tiger")[0])
    game.give_up()
    assert game.meanings == definitions("tiger")
