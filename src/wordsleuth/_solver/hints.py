"""What to guess next, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from wordsleuth._errors import InputError
from wordsleuth._rules.base import Position
from wordsleuth._solver.candidates import candidates_at, only_blocked_fits, others_at, possible_at
from wordsleuth._solver.corrections import Correction, corrections
from wordsleuth._solver.exact.figures import ExactBest, ExactCost, Prover
from wordsleuth._solver.exact.registry import Notice
from wordsleuth._solver.kinds import KINDS, Lookahead
from wordsleuth._solver.ranking import lookahead, past_the_list
from wordsleuth._words.lexicon import Lexicon, among, as_weights
from wordsleuth._words.pools import Pools, Words, as_pools

_ASTRAY = 0.1
"""The guesses or misses a game by which a proved guess may look worse, and still rank first."""


@dataclass(frozen=True)
class RankedGuess:
    """A guess, with the number of candidates that it leaves on average and at worst."""

    guess: str
    expected: float
    worst: int
    candidate: bool
    """Whether it could be the secret or, for a letter, is in a word that could."""
    chance: float
    """The chance, 0 to 1, that it is the secret or, for a letter, is in the secret."""
    exact: ExactCost | None = None
    """What the rest of the game costs with this guess and perfect play, if that was proved."""


@dataclass(frozen=True)
class Hint:
    """The words that fit a position, and the best guesses."""

    remaining: int
    candidates: Lexicon
    widened: bool
    """Whether no likely secret fits, so that the candidates are other accepted words."""
    ranking: tuple[RankedGuess, ...]
    """Best first, none wasted. Empty once solved, and in a word game that nothing fits."""
    corrections: tuple[Correction, ...]
    """When no word fits, the answers that could be wrong, likeliest first."""
    exact: ExactBest | None = None
    """What it costs with the best guess of all, if that was proved."""
    others: Lexicon = field(default_factory=Lexicon)
    """The rarer words that also fit, likeliest first."""
    chances: dict[str, float] = field(default_factory=dict)
    """The chance of each folded word of `candidates` and `others`, likeliest first."""
    unshown: bool = False
    """Whether all that fits is a word that the computer never shows."""


def hint(
    position: Position,
    pools: Words,
    top: int = 10,
    *,
    exact: bool = False,
    notice: Notice | None = None,
    wait: bool = True,
) -> Hint:
    """Return the words that fit `position` and the `top` guesses; the first is what `best` plays.

    `exact` adds proved costs if few words are left, and puts a proved best guess first. If the
    search must be compiled, `notice` is told; unless you `wait`, the hint then goes without it.
    """
    if top < 0:
        raise InputError(f"The number of guesses to rank must be 0 or more: {top}.")
    pools = as_pools(pools, position.rules.alphabet)
    words, widened = candidates_at(position, pools)
    if not words:
        letters = tuple(islice(_by_spelling(position, pools), top))
        if only_blocked_fits(position, pools):
            return Hint(0, words, False, letters, (), unshown=True)
        return Hint(0, words, False, letters, tuple(corrections(position, pools)))
    possible, ranking, best = possible_at(position, pools), [], None
    if not position.solved and (top or exact):
        judge = lookahead(position, pools)
        ranking = list(
            islice(_useful(judge.ranking(top or 1), position, words, possible), top or 1)
        )
        if exact:
            prover = Prover(notice, wait)
            ranking, best = _with_proofs(ranking, position, pools, judge, prover)
    weights = as_weights(possible)
    chances = dict(zip(possible, (weights / weights.sum()).tolist(), strict=True))
    others = others_at(position, pools)
    return Hint(len(words), words, widened, tuple(ranking[:top]), (), best, others, chances)


def led_by(advice: Hint, guess: str, position: Position, pools: Pools) -> Hint:
    """Return a hint with a guess that was chosen elsewhere ranked first."""
    if not advice.remaining:
        return advice
    first = _useful([guess], position, advice.candidates, possible_at(position, pools))
    ranking = (*first, *(each for each in advice.ranking if each.guess != guess))
    return replace(advice, ranking=ranking[: len(advice.ranking)])


def ranked(position: Position, pools: Pools, most: int) -> Iterator[RankedGuess]:
    """Give those of the `most` best guesses that are not wasted, the best first."""
    if position.solved or not (words := candidates_at(position, pools).words):
        return _by_spelling(position, pools)
    guesses = lookahead(position, pools).ranking(most)
    return _useful(guesses, position, words, possible_at(position, pools))


def _by_spelling(position: Position, pools: Pools) -> Iterator[RankedGuess]:
    if not position.solved:
        for guess, chance in past_the_list(position, pools).items():
            yield RankedGuess(guess, 0.0, 0, False, chance)


def _useful(
    guesses: list[str], position: Position, candidates: Lexicon, possible: Lexicon
) -> Iterator[RankedGuess]:
    """Describe the best of `guesses`, and the others that may hit or tell candidates apart."""
    rules, weights = position.rules, as_weights(possible)
    is_candidate = among(possible, candidates)
    for guess in guesses:
        clues = rules.clues(guess, possible)
        hits = KINDS[rules.guess_kind].hits(guess, possible, clues)
        told = clues if guess == guesses[0] else clues[is_candidate]
        if hits.any() or (told != told[0]).any():
            _, family, sizes = np.unique(clues[is_candidate], False, True, True)
            expected = float(np.average(sizes[family], weights=weights[is_candidate]))
            chance = float(weights[hits].sum() / weights.sum())
            yield RankedGuess(guess, expected, int(sizes.max()), bool(hits.any()), chance)


def _with_proofs(
    ranking: list[RankedGuess], position: Position, pools: Pools, judge: Lookahead, prover: Prover
) -> tuple[list[RankedGuess], ExactBest | None]:
    """Return the ranking with its proved costs and the proved best guess first, and that guess.

    A proof takes the candidates alone, as equally likely, and in Hangman ignores the lives. Where
    that leads it clearly astray, it is left out: a hint gives one answer.
    """
    words, possible = candidates_at(position, pools).words, possible_at(position, pools)
    guesses = [each.guess for each in ranking]
    best, costs = prover.figures(position, words, pools.guesses, guesses)
    if best and best.for_mean and best.worst is not None and guesses[:1] != [best.for_mean]:
        is_safe = best.worst < position.left + position.rules.unit.is_spent_on_win
        if not (is_safe and possible.weights is None) and guesses:
            given_up = (judge.cost(best.for_mean) - judge.cost(guesses[0])) / judge.weight
            if given_up > _ASTRAY:
                return ranking, None
        first = _useful([best.for_mean], position, words, possible)
        ranking = [*first, *(each for each in ranking if each.guess != best.for_mean)]
    return [replace(each, exact=costs.get(each.guess)) for each in ranking], best
