"""A slow solver for the word games that is plainly right, and small lists to try it on."""

import itertools
import random
from functools import cache

from wordsleuth._rules.base import Position
from wordsleuth._solver.exact.model import NEVER
from wordsleuth._words.lexicon import Lexicon


def best_cost(position, secrets, guesses, goal, opener=None):
    """Return the least cost of finding one of `secrets`, by trying every guess at every turn."""
    rules = position.rules
    clue = cache(rules.clue)
    combine = sum if goal == "total" else max

    words = secrets.union(guesses)

    @cache
    def legal_after(guess, earned):
        after = Position(rules, position.opening).play(guess, earned)
        return frozenset([*rules.options(after, words), guess] if rules.hard else words)

    @cache
    def value(candidates, legal, left):
        if not left or len(candidates) == 1:
            return 1 if left else NEVER
        return min(cost(candidates, legal, left, guess) for guess in legal)

    def cost(candidates, legal, left, guess):
        groups = {}
        for secret in candidates:
            groups.setdefault(clue(guess, secret), []).append(secret)
        costs = []
        for earned, group in groups.items():
            still = legal & legal_after(guess, earned) if rules.hard and group[1:] else legal
            rest = 0 if group == [guess] else value(tuple(group), still, left - 1)
            costs.append(rest + (len(group) if goal == "total" else 1))
        return min(NEVER, combine(costs))

    candidates = tuple(word for word in secrets if position.fits(word))
    legal = frozenset(rules.options(position, words))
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


def best_total(rules, secrets, guesses):
    """Return the best total of a longer list, by one short cut: m words cost 2m - 1 or more."""
    words = [*secrets, *guesses]
    clues = rules.clue_table(Lexicon(words), secrets).tolist()

    def groups(candidates, guess):
        found = {}
        for secret in candidates:
            if secret != guess:
                found.setdefault(clues[guess][secret], []).append(secret)
        return tuple(sorted(map(tuple, found.values())))

    @cache
    def value(candidates, left):
        if not left or len(candidates) == 1:
            return 1 if left else NEVER
        if left == 1:
            return NEVER
        if any(len(groups(candidates, guess)) == len(candidates) - 1 for guess in candidates):
            return 2 * len(candidates) - 1
        splits = {groups(candidates, guess) for guess in range(len(words))} - {(candidates,)}
        best = NEVER
        for bound, split in sorted((sum(2 * len(g) - 1 for g in s), s) for s in splits):
            total = len(candidates) + bound
            for group in sorted(split, key=len, reverse=True):
                if total < best:
                    total += value(group, left - 1) - (2 * len(group) - 1)
            best = min(best, total)
        return best

    return value(tuple(range(len(secrets))), rules.limit)


def random_words(length, letters, count, seed=0):
    """Return so many different strings of some letters."""
    draw, words = random.Random(seed), {}
    while len(words) < count:
        words["".join(draw.choices(letters, k=length))] = None
    return list(words)
