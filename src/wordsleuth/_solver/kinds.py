"""The one place where the solver tells games of letters from games of words."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsleuth._rules.base import Clues, Position
from wordsleuth._rules.hangman import Hangman
from wordsleuth._rules.word_game import WordGame
from wordsleuth._solver.letters.lookahead import LetterLookahead, letter_choices
from wordsleuth._solver.letters.model import letter_chances
from wordsleuth._solver.splits import Choices
from wordsleuth._solver.words.choices import word_choices
from wordsleuth._solver.words.lookahead import WordLookahead
from wordsleuth._words.lexicon import Lexicon, among, from_folded
from wordsleuth._words.pools import Pools

Lookahead = LetterLookahead | WordLookahead


class Kind(NamedTuple):
    """How one kind of guess is judged, and searched."""

    lookahead: type[Lookahead]
    choices: Callable[[Position, Pools, Lexicon], Choices]
    hits: Callable[[str, Lexicon, Clues], NDArray[np.bool_]]
    """Marks the candidates that a guess is, or is in, given the clues that they give it."""
    chances: Callable[[Position, Pools], dict[str, float]]
    """Gives the chance that each guess hits a word that the list lacks."""
    kernel: str
    game: type
    assumed: tuple[str, ...]
    """The methods of that class whose working is built into the kernel."""
    quick: int
    """The most candidates for which a proof is likely within a moment."""
    bad_opener: str


KINDS = {
    "letter": Kind(
        LetterLookahead,
        letter_choices,
        hits=lambda guess, candidates, clues: clues > 0,
        chances=letter_chances,
        kernel="hangman.kernel:HangmanKernel",
        game=Hangman,
        assumed=("cost", "is_solved", "opening", "clue"),
        quick=400,
        bad_opener="The opener {} is not a letter.",
    ),
    "word": Kind(
        WordLookahead,
        word_choices,
        hits=lambda guess, candidates, clues: among(candidates, from_folded([guess])),
        chances=lambda position, pools: {},
        kernel="wordgame.kernel:WordKernel",
        game=WordGame,
        assumed=("cost", "is_solved", "opening"),
        quick=100,
        bad_opener="The opener {} is not in the word list: add it to the allowed guesses.",
    ),
}
