"""A slow solver for the word games that is plainly right, and small lists to try it on."""

import itertools
import random
from functools import cache

from wordsleuth.errors import IllegalGuess
from wordsleuth.rules.position import Position
from wordsleuth.solver.exact.model import NEVER
from wordsleuth.words.lexicon import Lexicon


def best_cost(position, secrets, guesses, goal, opener=None):
    """Return the least cost of finding one of `secrets`, by trying every guess at every turn."""
    rules = position.rules
    clue = cache(rules.clue)
    combine = sum if goal == "total" else max

    @cache
    def stays_legal(guess, earned, word):
        try:
            after = Position(rules, position.opening).play(guess, earned)
            return word == guess or bool(rules.read_guess(after, word, lambda _: True))
        except IllegalGuess:
            return False

    @cache
    def value(candidates, legal, left):
        return min(cost(candidates, legal, left, guess) for guess in legal) if left else NEVER

    def cost(candidates, legal, left, guess):
        groups = {}
        for secret in candidates:
            groups.setdefault(clue(guess, secret), []).append(secret)
        costs = []
        for earned, group in groups.items():
            rest = 0
            if group != [guess]:
                still = (
                    tuple(w for w in legal if stays_legal(guess, earned, w))
                    if rules.hard
                    else legal
                )
                rest = value(tuple(group), still, left - 1)
            costs.append(rest + (len(group) if goal == "total" else 1))
        return min(NEVER, combine(costs))

    candidates = tuple(word for word in secrets if position.fits(word))
    words = dict.fromkeys([*secrets, *guesses])
    turns = position.turns if rules.hard else ()
    legal = tuple(w for w in words if all(stays_legal(*turn, w) for turn in turns))
    if opener:
        return cost(candidates, legal, position.left, opener)
    return value(candidates, legal, position.left)


def small_lists(seed, secrets=(3, 11), extra=(0, 8), length=None):
    """Return secrets and further guesses: dense in repeated letters, anagrams and near misses."""
    draw = random.Random(seed)
    length = length or draw.choice([2, 3, 3, 4, 4, 5, 5, 6, 8, 12])
    letters = "abcdefghijkl"[: draw.randint(5 if length < 4 else 3, 12)]
    wanted, more = draw.randint(*secrets), draw.randint(*extra)
    words = {}
    for attempt in itertools.count():
        if len(words) >= wanted + more or attempt > 50 * (wanted + more):
            break
        word, kind = draw.choices(letters, k=length), draw.random()
        if words and kind < (0.65 if len(words) < wanted else 0.2):
            word = list(draw.choice(list(words)))
            if kind < 0.15:
                draw.shuffle(word)
            else:
                word[0 if kind < 0.5 else draw.randrange(length)] = draw.choice(letters)
        words["".join(word)] = None
    return Lexicon(list(words)[:wanted]), Lexicon(list(words)[wanted:])


def replayed_cost(position, lines, secrets, guesses, goal):
    """Return what a tree costs when it is played out, having checked that it is a fair one."""
    rules, moves, costs = position.rules, {}, []
    assert [line[-1] for line in lines] == [word for word in secrets if position.fits(word)]
    for line in lines:
        now = position
        for guess in line:
            rules.read_guess(now, guess, lambda word: word in secrets or word in guesses)
            assert moves.setdefault(now.turns, guess) == guess
            now = now.play(guess, rules.clue(guess, line[-1]))
        assert len(line) <= position.left
        costs.append(len(line))
    return sum(costs) if goal == "total" else max(costs)
