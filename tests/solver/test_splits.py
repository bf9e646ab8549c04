from collections import Counter

import numpy as np
import pytest

from wordsleuth._solver.parts import sample_of
from wordsleuth._solver.splits import grouped, lowest, over_families
from wordsleuth._words.lexicon import Lexicon


@pytest.mark.parametrize("words", [1, 2, 9, 40, 41, 300])
@pytest.mark.parametrize(("clues", "kind"), [(3, "u1"), (243, "u1"), (3**12, "u4"), (2**64, "u8")])
def test_every_way_of_counting_agrees_with_a_counter(words, clues, kind):
    lot = np.random.default_rng(words)
    table = lot.choice(lot.integers(clues, size=20, dtype=kind), (words, 1000))
    weight = np.arange(words + 1.0) ** 2
    sizes = [Counter(column).values() for column in table.T.tolist()]
    assert over_families(table, weight) == pytest.approx([sum(n * n for n in s) for s in sizes])
    assert over_families(table, weight, np.maximum).tolist() == [max(s) ** 2 for s in sizes]


def test_families_keep_their_order():
    families = grouped(np.array([2, 0, 2, 1, 0], "u1"), np.array([10, 11, 12, 13, 14]))
    assert [family.tolist() for family in families] == [[11, 14], [13], [10, 12]]


def test_the_earlier_of_equal_scores_comes_first_despite_rounding():
    scores = np.array([5, 0.1 + 0.2, 0.3, 0.0, 0.3])
    assert lowest(scores, 3).tolist() == [3, 1, 2]
    assert lowest(scores, 9).tolist() == [3, 1, 2, 4, 0]


def test_a_sample_covers_the_list_without_repeats():
    assert "".join(sample_of(Lexicon(list("abcdefghij")), 5)) == "acegi"
    assert "".join(sample_of(Lexicon(list("abc")), 5)) == "abc"
    assert not sample_of(Lexicon(), 5)
