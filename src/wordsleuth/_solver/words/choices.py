"""The legal guesses at a position, with their clues."""

from functools import lru_cache
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from wordsleuth._rules.base import Clues, Position, Rules, has_fast_table
from wordsleuth._solver.assumptions import has_usual_options, is_built_in
from wordsleuth._solver.candidates import nothing_fits
from wordsleuth._solver.parts import blocks, sample_of, typical
from wordsleuth._solver.splits import Choices, Scores, bits_left, lowest, over_families
from wordsleuth._words.lexicon import Lexicon, among, as_weights
from wordsleuth._words.pools import Pools

OBSCURE = 50
"""The familiarity past which players take a guess for cheating."""

_PRICE = 0.2
"""The guesses a game that an obscure word must save: players take such a word for cheating."""
_OUTSIDER = 0.2
"""A candidate with this share of the likeliest one's chance, or less, pays that price too."""
_MOST_WEIGHED = 1 << 17
"""The largest table for words of unequal weight, whose families are slower to measure."""
_WEIGHED_SAMPLE, _WEIGHED_GUESSES = 200, 200
_MOST_BYTES = 1 << 26
"""The largest table of clues. Past it, the guesses are first screened on a sample."""
_FEWEST = 32
"""The fewest candidates in such a sample, and the fewest guesses that pass."""
_BLOCK, _SMALL = 3072, 1 << 22
_SLOW_CLUES = 225_000
"""The clues for a first move in a game without a fast table: about a second's worth."""
_FEWEST_SLOW, _MOST_SLOW = 8, 400
"""How many guesses such a game weighs."""


def most_clues(position: Position, word: str) -> int:
    """Return how large a table of clues may be made for a move, where `word` is a candidate."""
    rules = position.rules
    if not has_fast_table(rules):  # the sum over a game stays small, however long it goes on
        return int(_SLOW_CLUES / (1 + len(position.turns) / 2) ** 2)
    highest = rules.winning_clue(word) if is_built_in(rules, "clue") else 2**64 - 1
    return _MOST_BYTES // np.min_scalar_type(highest).itemsize


def word_choices(position: Position, pools: Pools, candidates: Lexicon) -> Choices:
    """Return the words that may be guessed; where those are too many, only the promising ones."""
    rules, start = position.rules, position.after(0)
    guesses, secrets = start.candidates(pools.guesses), start.candidates(pools.likely)
    if candidates.weights is not None and has_fast_table(rules):
        guesses = _promising(position, _familiar_first(guesses), candidates)
        table = clue_columns(rules, guesses, candidates)
    elif (
        len(guesses) * len(secrets) <= most_clues(start, candidates[0])
        and among(candidates, secrets).all()
    ):
        guesses, table = _whole_table(rules, guesses, secrets)
        table = table[_indexes(candidates, secrets)]
    else:
        guesses = familiar_first(rules.options(position, guesses))
        select = _screened if has_fast_table(rules) else _sampled
        guesses = select(rules, guesses, candidates, most_clues(position, candidates[0]))
        table = clue_columns(rules, guesses, candidates)
    legal, hits = np.ones(len(guesses), bool), np.zeros(len(guesses))
    if (rules.hard and position.turns) or not has_usual_options(rules):
        legal[:] = False
        legal[_indexes(rules.options(position, guesses), guesses)] = True
    legal[_indexes(position.guesses, guesses)] = False
    if not legal.any():
        raise nothing_fits()
    hits[_indexes(candidates, guesses)] = as_weights(candidates)[among(candidates, guesses)]
    return Choices(guesses, table, legal, hits)


def prices(choices: Choices) -> Scores:
    """Return what each guess is charged a game for being obscure, unless it may be the secret."""
    is_outsider = choices.hits <= _OUTSIDER * choices.hits.max()
    return np.where((choices.guesses.familiarity > OBSCURE) & is_outsider, _PRICE, 0.0)


def clue_columns(rules: Rules, guesses: Lexicon, candidates: Lexicon) -> Clues:
    """Return a table of clues with a row for each candidate and a column for each guess."""
    if max(len(guesses), len(candidates)) <= _BLOCK or len(guesses) * len(candidates) <= _SMALL:
        return np.ascontiguousarray(rules.clue_table(guesses, candidates).T)
    # In blocks, because making a table takes several times its own memory.
    table: Clues = np.empty((len(candidates), len(guesses)), np.uint8)
    for rows, some_candidates in blocks(candidates, _BLOCK):
        for columns, some_guesses in blocks(guesses, _BLOCK):
            block = rules.clue_table(some_guesses, some_candidates)
            table = table.astype(np.promote_types(table.dtype, block.dtype), copy=False)
            table[rows, columns] = block.T
    return table


def bits_hidden(rules: Rules, guesses: Lexicon, candidates: Lexicon) -> Scores:
    """Return for each guess the bits that the candidates still hide after it, added up."""
    weight = bits_left(np.arange(len(candidates) + 1.0))
    return over_families(clue_columns(rules, guesses, candidates), weight)


def familiar_first(words: Lexicon) -> Lexicon:
    """Return `words` from the most familiar to the least, and otherwise in their order."""
    levels = words.familiarity
    return words if (levels[:-1] <= levels[1:]).all() else words.take(levels.argsort(kind="stable"))


_familiar_first = lru_cache(maxsize=8)(familiar_first)


@cached(
    LRUCache(4),
    # No limit, mode or alphabet changes the clues of our own games.
    key=lambda rules, *words: (type(rules) if is_built_in(rules, "clue") else rules, *words),
    lock=Lock(),
)
def _whole_table(rules: Rules, guesses: Lexicon, secrets: Lexicon) -> tuple[Lexicon, Clues]:
    """Return the guesses in order, with their clues."""
    guesses = familiar_first(guesses)
    return guesses, clue_columns(rules, guesses, secrets)


def _indexes(some: Lexicon | list[str], words: Lexicon) -> list[int]:
    return [words.index(word) for word in some if word in words]


def _promising(position: Position, guesses: Lexicon, candidates: Lexicon) -> Lexicon:
    """Return the likeliest candidates, and the guesses that best divide some typical ones."""
    rules = position.rules
    if rules.hard or not has_usual_options(rules):
        guesses = rules.options(position, guesses)
    if len(guesses) * len(candidates) <= _MOST_WEIGHED:
        return guesses
    scores = bits_hidden(rules, guesses, sample := typical(candidates, _WEIGHED_SAMPLE))
    scores += (guesses.familiarity > OBSCURE) * _PRICE * len(sample)
    likeliest = _indexes(list(candidates)[: _WEIGHED_GUESSES // 4], guesses)
    return guesses.take(np.union1d(lowest(scores, _WEIGHED_GUESSES), likeliest).astype(np.intp))


def _screened(rules: Rules, guesses: Lexicon, candidates: Lexicon, most_cells: int) -> Lexicon:
    """Return the guesses that best divide a sample of the candidates: as many as a table holds."""
    if len(guesses) * len(candidates) <= most_cells:
        return guesses
    sample = typical(candidates, max(_FEWEST, most_cells // 2 // len(guesses)))
    scores = bits_hidden(rules, guesses, sample)
    kept = lowest(scores, max(_FEWEST, most_cells // 2 // len(candidates)))
    # One candidate always stays, for a last guess must be able to win.
    first = np.array(_indexes(familiar_first(candidates), guesses)[:1], np.intp)
    return guesses.take(np.union1d(kept, first))


def _sampled(rules: Rules, guesses: Lexicon, candidates: Lexicon, most_cells: int) -> Lexicon:
    """Return as many guesses as a table holds, scoring none: candidates, and familiar words."""
    count = min(max(most_cells // len(candidates), _FEWEST_SLOW), _MOST_SLOW)
    if len(guesses) <= count:
        return guesses
    fitting = sample_of(guesses.take(np.array(_indexes(candidates, guesses), np.intp)), count // 2)
    known = int(np.count_nonzero(guesses.familiarity <= OBSCURE))
    familiar = guesses.take(np.arange(max(count, known)))
    return familiar_first(fitting.union(sample_of(familiar, count - len(fitting))))
