import itertools
import math

import pytest

from wordsleuth._arena.play import arena
from wordsleuth._players.guessers import make_guesser
from wordsleuth._rules.registry import make_rules
from wordsleuth._solver.letters.model import LetterModel, letter_chances
from wordsleuth._words.alphabet import extended
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import built_in, own_list

HANGMAN = make_rules("hangman")


def likeliest(chances):
    return max(chances, key=chances.get)


def test_the_two_passes_equal_a_sum_over_every_spelling():
    model = LetterModel(Lexicon(["abed", "bead", "cede", "dab", "ace", "bad deed", "cab"]))
    position = HANGMAN.read_position(["_a__"], "fghijklmnopqrstuvwxyz")

    def chance(word):
        state, product = model._next[0, 0], 1.0
        for symbol in map(model._symbols.get, word + " "):
            state, product = model._next[state, symbol], product * model._chances[state, symbol]
        return float(product)

    words = {w: chance(w) for w in map("".join, itertools.product("bcde", "a", "bcde", "bcde"))}
    for letter, found in model.chances(position).items():
        at = [sum(p for w, p in words.items() if w[i] == letter) for i in (0, 2, 3)]
        plain = 1 - math.prod(1 - p / sum(words.values()) for p in at)
        assert found == pytest.approx(plain, rel=1e-4)
    assert model._chances.sum(axis=1) == pytest.approx(1, rel=1e-4)


@pytest.mark.parametrize(
    ("board", "letter"), [("q_ibbleware", "u"), ("blorpi_g", "n"), ("t_e glorp", "h")]
)
def test_english_spelling_is_learned(board, letter):
    position = HANGMAN.read_position([board])
    assert likeliest(letter_chances(position, built_in().pools(len(board)))) == letter


def test_words_of_other_lengths_teach_it_too():
    source = own_list(Lexicon(["zuk", "zukazu", "bzuk"]))
    assert likeliest(letter_chances(HANGMAN.read_position(["mmz_k"]), source.pools(5))) == "u"


@pytest.mark.parametrize(
    "words", [[], ["a"], ["yo-yo"], [chr(0x4E00 + i) * 2 for i in range(3000)]]
)
def test_any_list_gives_a_chance_to_each_untried_letter(words):
    lexicon = Lexicon(words)
    rules = make_rules("hangman", extended(HANGMAN.alphabet, lexicon.alphabet.letters))
    chances = LetterModel(lexicon).chances(rules.read_position(["x" + "_" * 63], "e"))
    assert set(chances) == set(rules.alphabet.letters) - {"x", "e"}
    assert all(0 < chance <= 1 for chance in chances.values())


def test_most_long_words_are_found_without_being_listed():
    words = list(built_in().pools(10, wide=True).likely)
    unknown = Lexicon(words[:: len(words) // 30])
    known = Lexicon(word for word in words if word not in unknown)
    result = arena(HANGMAN, make_guesser("best", Pools(known)), unknown)
    assert all(row.found for row in result.rows)
    assert result.wins > 0.6 * result.games
