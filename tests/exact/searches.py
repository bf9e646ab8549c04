"""What the tests of whole searches share."""

import math
from functools import partial

from exact.obvious import random_words, replayed_cost

import wordsleuth
from wordsleuth import Jotto, Lexicon

solve = partial(wordsleuth.solve, seconds=math.inf)
"""With no deadline, a busy machine cannot change an answer."""

HOPELESS = Lexicon(random_words(5, "abcdefghijklmnopqrst", 400))
"""Far too many for a proof in Jotto."""
MODEST = Lexicon(random_words(4, "abcdefghijklmnop", 45))


def assert_is_an_answer(found, secrets=HOPELESS):
    cost = replayed_cost(Jotto().start(len(secrets[0])), found.tree, secrets, (), "total")
    assert found.lower_bound <= found.value == cost
