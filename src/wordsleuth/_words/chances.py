"""How likely a word is to be chosen as a secret, from facts that any language has."""

import numpy as np
from numpy.typing import NDArray

from wordsleuth._words.lexicon import Weights

_BY_BAND = np.array([0.002, 0.002, 0.005, 0.025, 0.12, 0.42, 0.8, 0.95, 1])
"""A band is half a step of the Zipf scale. Setters pick about evenly among the words that players
know, so this is a logistic curve: a word of Zipf 2.6 is taken to be known by half of them."""
_BY_FORM = {"i": 0.03, "v": 0.3}
"""Setters pass over regular inflections, and mostly over variant spellings."""


def weights_of(bands: NDArray[np.uint8], forms: NDArray[np.uint8]) -> Weights:
    """Return each word's weight, from its band of frequency and the code of its form's letter."""
    weights: Weights = _BY_BAND[bands]
    for form, share in _BY_FORM.items():
        weights[forms == ord(form)] *= share
    return weights.round(6)  # they are stored as text
