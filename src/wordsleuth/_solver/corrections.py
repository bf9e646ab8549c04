"""Finding the wrong answer when the clues contradict each other."""

import operator
from dataclasses import dataclass

import numpy as np

from wordsleuth._rules.base import Position, Rules
from wordsleuth._solver.splits import Scores, grouped
from wordsleuth._words.lexicon import Lexicon, among
from wordsleuth._words.pools import Pools

_SLIP_ODDS = 0.1
"""How much less likely each further step between the given clue and the right one is."""
_UNLIKELY_ODDS = 0.1
"""How much less likely a word is for not being among the likely secrets."""
_LEVELS_TO_HALVE = 10
"""The rise in `Lexicon.familiarity` that makes a word half as likely."""
_MOST_OF_SEVERAL = 20


@dataclass(frozen=True)
class Correction:
    """Another clue for the turn at index `turn`, and the words that would then fit."""

    turn: int
    guess: str
    given: str
    should_be: str
    clue: int
    """`should_be` as the number that `Position.corrected` takes."""
    candidates: Lexicon
    also_wrong: int = 0
    """How many more answers must change before the candidates fit."""


def corrections(position: Position, pools: Pools) -> list[Correction]:
    """Return the changes to one clue that let a word fit, likeliest first.

    If no single change is enough, they lead to the words that need the fewest changes. Words that
    fit already are passed over, so this may also be asked when only obscure ones do.
    """
    rules, turns = position.rules, position.turns
    words = position.after(0).candidates(pools.guesses)
    if not words or not turns:
        return []
    clues = np.stack([rules.clues(guess, words) for guess, _ in turns])
    wrong = clues != np.array([clue for _, clue in turns], np.uint64)[:, None]
    errors = wrong.sum(axis=0)
    if not errors.any():
        return []
    fewest = int(errors[errors > 0].min())
    nearest = np.flatnonzero(errors == fewest)
    words, clues, wrong = words.take(nearest), clues[:, nearest], wrong[:, nearest]
    odds = _prior(words, pools)
    changes = []
    for index, (guess, given) in enumerate(turns):
        members = np.flatnonzero(wrong[index])
        for family in grouped(clues[index, members], members) if len(members) else ():
            clue = int(clues[index, family[0]])
            odds[family] *= _SLIP_ODDS ** _slip(rules, guess, given, clue)
            changes.append((index, clue, family))
    # An impossible clue is wrong whatever the word, so it is the one to mend first.
    changes.sort(key=lambda c: (rules.is_possible(*turns[c[0]]), -odds[c[2]].sum(), -c[0]))
    found = []
    for index, clue, family in changes[: None if fewest == 1 else _MOST_OF_SEVERAL]:
        before, (guess, given) = position.after(index), turns[index]
        texts = rules.clue_text(before, guess, given), rules.clue_text(before, guess, clue)
        candidates = words.take(family[np.argsort(-odds[family], kind="stable")])
        found.append(Correction(index, guess, *texts, clue, candidates, fewest - 1))
    return found


def _slip(rules: Rules, guess: str, given: int, meant: int) -> int:
    """Return how far a wrong clue is from the right one, by the way in which it was entered."""
    match rules.clue_entry:
        case "count":
            return abs(given - meant)
        case "tiles":
            return sum(map(operator.ne, rules.tiles(guess, given), rules.tiles(guess, meant)))
        case "places" if not given.bit_count() == meant.bit_count() == 1:
            return (given ^ meant).bit_count()
    return 1  # also for a letter put one place off, which is as likely as a copy overlooked


def _prior(words: Lexicon, pools: Pools) -> Scores:
    """Return how likely each word is to be thought of, in proportion."""
    if words.weights is not None:
        return words.weights.copy()
    likely = among(words, pools.likely)
    odds: Scores = 0.5 ** (words.familiarity / _LEVELS_TO_HALVE)
    return odds * np.where(likely, 1, _UNLIKELY_ODDS)
