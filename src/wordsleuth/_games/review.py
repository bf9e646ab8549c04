"""Grading a game's guesses for skill and luck; docs/solver.md defines both."""

from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean

import numpy as np

from wordsleuth._games.game import Game
from wordsleuth._rules.base import Position, Turn
from wordsleuth._rules.families import families
from wordsleuth._rules.position import history
from wordsleuth._solver.candidates import candidates_at, others_at, possible_at
from wordsleuth._solver.exact.figures import ExactBest, ExactCost, Prover
from wordsleuth._solver.exact.registry import Notice
from wordsleuth._solver.ranking import lookahead, past_the_list
from wordsleuth._solver.words.choices import familiar_first
from wordsleuth._words.lexicon import Lexicon, as_weights
from wordsleuth._words.pools import Pools

_WORDS_SHOWN = 10
_WORDS_OF_A_FAMILY = 4


@dataclass(frozen=True)
class ShownFamily:
    """An answer that a host without a secret could have given, and the words it would keep."""

    clue: str
    size: int
    words: tuple[str, ...]
    """A few of them."""
    chosen: bool


@dataclass(frozen=True)
class ReviewedTurn:
    """One turn, with the number of candidates `before` and `after` it, and its grades."""

    guess: str
    clue: str
    before: int
    after: int
    best: str | None
    """What `best` would have played; None in a word game that no listed word fits."""
    skill: int
    """100 for a guess as good as the best, 0 for one as bad as a wasted turn."""
    luck: int
    """How the clue ranks among those that might have come: 0 worst, 50 as expected, 100 best."""
    words: tuple[str, ...]
    """A few of the words left, the familiar ones first."""
    families: tuple[ShownFamily, ...]
    """All that a host without a secret chose among, largest first; else empty."""
    exact: ExactCost | None = None
    """What the rest of the game costs with this guess and perfect play, if that was proved."""
    exact_best: ExactBest | None = None
    """What it would have cost with the best guess of all, if that was proved."""
    others: tuple[str, ...] = ()
    """The likeliest few of the rarer words that were left too."""


@dataclass(frozen=True)
class Review:
    """A game's graded turns, and their mean `skill` and `luck` (None without turns)."""

    turns: tuple[ReviewedTurn, ...]
    skill: int | None
    luck: int | None
    secret: str | None
    """The final word, once the game is over."""
    secret_fits: bool | None
    """Whether that word earns every clue that was given, checked anew by the plain rules."""


def review(
    game: Game, *, exact: bool = False, notice: Notice | None = None, wait: bool = True
) -> Review:
    """Return the review of a game, finished or not. It uses only what the player could know.

    `exact` adds proved costs where few words were left; `notice` and `wait` are as for `hint`.
    """
    turns = tuple(_reviewed(game, index, shown.clue) for index, shown in enumerate(game.turns))
    if exact:
        prover = Prover(notice, wait)
        turns = tuple(_priced(game, index, turn, prover) for index, turn in enumerate(turns))
    secret = game.secret
    return Review(
        turns,
        round(fmean(turn.skill for turn in turns)) if turns else None,
        round(fmean(turn.luck for turn in turns)) if turns else None,
        secret,
        None if secret is None else game.position.fits(game.rules.alphabet.fold(secret)),
    )


def dodges(game: Game) -> list[tuple[ShownFamily, ...]]:
    """Return each turn's `families` alone, which is far quicker than a whole review."""
    steps = history(game.position)
    return [_families(at, turn, candidates_at(at, game.pools).words) for at, turn in steps]


def largest(families: tuple[ShownFamily, ...], most: int) -> list[ShownFamily]:
    """Return the `most` largest families, in their order, the chosen one always among them."""
    kept = sorted(families, key=lambda family: not family.chosen)[:most]
    return [family for family in families if family in kept]


def _reviewed(game: Game, index: int, clue: str) -> ReviewedTurn:
    position, turn = game.position.after(index), game.position.turns[index]
    before = candidates_at(position, game.pools).words
    after = candidates_at(position.play(*turn), game.pools).words
    others = others_at(position.play(*turn), game.pools)
    grade = _grades if before else _grades_past_the_list
    dodged = _families(position, turn, before) if game.host.secret is None else ()
    return ReviewedTurn(
        turn.guess,
        clue,
        len(before),
        1 if position.play(*turn).solved else len(after),
        *grade(position, turn, game.pools),
        _sample(after, _WORDS_SHOWN),
        dodged,
        others=tuple(map(others.spelling, islice(others, _WORDS_OF_A_FAMILY))),
    )


def _priced(game: Game, index: int, turn: ReviewedTurn, prover: Prover) -> ReviewedTurn:
    position = game.position.after(index)
    candidates = candidates_at(position, game.pools).words
    guesses = [turn.guess, turn.best or turn.guess]
    best, costs = prover.figures(position, candidates, game.pools.guesses, guesses)
    return replace(turn, exact=costs.get(turn.guess), exact_best=best)


def _grades(position: Position, turn: Turn, pools: Pools) -> tuple[str | None, int, int]:
    """Return the best guess, and the turn's skill and luck."""
    candidates, judge = possible_at(position, pools), lookahead(position, pools)
    best = judge.ranking(1)[0]
    if position.play(*turn).solved and not position.play(*turn).candidates(candidates):
        return best, 100, 100  # the player found a word that the computer did not suspect
    clues, family = np.unique(position.rules.clues(turn.guess, candidates), return_inverse=True)
    weights = np.bincount(family, as_weights(candidates)).round(9)
    sizes = dict(zip(clues.tolist(), weights.tolist(), strict=True))
    luck = _percent(_luck(position, turn, sizes))
    if not any((end := position.play(turn.guess, clue)).left or end.solved for clue in sizes):
        return best, 0, luck  # it was sure to lose the game
    lowest, cost, wasted = judge.cost(best), judge.cost(turn.guess), judge.cost(None)
    skill = 1.0 if cost <= lowest else max(0, wasted - cost) / max(wasted - lowest, 1e-9)
    return best, _percent(skill), luck


def _luck(position: Position, turn: Turn, sizes: dict[int, float]) -> float:
    """Return the chance of a worse clue, and half that of an equal one, from each clue's weight."""

    def harm(clue: int, size: float) -> tuple[bool, int, float]:
        unsolved = not position.play(turn.guess, clue).solved
        return unsolved, position.rules.cost(turn.guess, clue), size

    actual = harm(turn.clue, sizes.get(turn.clue, 1))
    harms = [(harm(clue, size), size) for clue, size in sizes.items()]
    worse = sum(size * ((other > actual) + (other == actual) / 2) for other, size in harms)
    return worse / sum(sizes.values())


def _grades_past_the_list(
    position: Position, turn: Turn, pools: Pools
) -> tuple[str | None, int, int]:
    """Return the grades when no listed word fits, so that there are no candidates to count."""
    chances = past_the_list(position, pools)
    best = next(iter(chances), None)
    if best is None or turn.guess not in chances:
        return best, 100 * position.fits(turn.guess), 100 if position.play(*turn).solved else 50
    chance = chances[turn.guess]
    luck = (1 - chance) / 2 if position.rules.cost(*turn) else 1 - chance / 2
    return best, _percent(chance / chances[best]), _percent(luck)


def _families(position: Position, turn: Turn, candidates: Lexicon) -> tuple[ShownFamily, ...]:
    clues = position.rules.clues(turn.guess, candidates)
    return tuple(
        ShownFamily(
            position.rules.clue_text(position, turn.guess, family.clue),
            family.size,
            _sample(candidates.take(np.flatnonzero(clues == family.clue)), _WORDS_OF_A_FAMILY),
            family.clue == turn.clue,
        )
        for family in families(position, turn.guess, candidates)
    )


def _sample(words: Lexicon, count: int) -> tuple[str, ...]:
    return tuple(map(words.spelling, list(familiar_first(words))[:count]))


def _percent(share: float) -> int:
    return round(100 * share)
