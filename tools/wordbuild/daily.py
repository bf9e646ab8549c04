"""Extend the daily puzzles' schedules."""

import hashlib
import re
from collections.abc import Container
from pathlib import Path

from wordbuild import curated
from wordbuild.definitions import Definitions
from wordbuild.sources import BuildError
from wordbuild.vocabulary import BLOCKED, DEFAULT_LEVEL, SECRET, Vocabulary, select

Schedules = dict[str, list[str]]

DAYS = 7305
"""To the end of 2045. Every day is written out, so that no later list can change one."""
DAYS_APART = 31
LENGTHS = {"wordle": range(5, 6), "jotto": range(5, 6), "hangman": range(5, 11)}
# Long words are many, so Hangman can keep to the most familiar.
HANGMAN_LEVEL = 20


def build(vocabulary: Vocabulary, definitions: Definitions, folder: Path) -> Schedules:
    """Return each game's English schedule."""
    gloomy = re.compile(rf"\b(?:{'|'.join(sorted(curated.words('gloomy-senses')))})")
    left_out = curated.words("not-daily")
    fit = [
        word
        for word in curated.words("more-daily").union(select(vocabulary, SECRET, DEFAULT_LEVEL))
        if word in definitions and word not in left_out and not gloomy.search(definitions[word][0])
    ]
    familiar = curated.for_children().union(select(vocabulary, SECRET, HANGMAN_LEVEL))
    pools = {game: [w for w in fit if len(w) in lengths] for game, lengths in LENGTHS.items()}
    pools["hangman"] = [w for w in pools["hangman"] if w in familiar and w[-2:] != "ly"]
    shown = {word for word, entry in vocabulary.items() if entry.kind != BLOCKED}
    return schedules(pools, folder, shown)


def schedules(pools: Schedules, folder: Path, shown: Container[str]) -> Schedules:
    """Return each game's schedule: what the folder holds, then words of its pool."""
    found = {game: _published(folder / f"{game}.txt", shown) for game in pools}
    for game, pool in pools.items():
        others = [schedule for name, schedule in found.items() if name != game]
        found[game] = extend(found[game], pool, others, seed=game)
    return found


def extend(
    schedule: list[str], pool: list[str], others: list[list[str]], seed: str, days: int = DAYS
) -> list[str]:
    """Return a schedule filled up with the unused words of a pool, then with fresh shuffles of it.

    A word rests for half as many days as the pool has words, and is never near its day in another.
    """
    schedule, last_day = list(schedule), {word: day for day, word in enumerate(schedule)}
    waiting = [word for word in _shuffled(pool, seed) if word not in last_day]
    while (day := len(schedule)) < days:
        near = slice(max(0, day - DAYS_APART), day + DAYS_APART + 1)
        taken = {word for other in others for word in other[near]}
        rested = day - len(pool) // 2
        free = (w for w in waiting if w not in taken and last_day.get(w, rested) <= rested)
        if word := next(free, None):
            waiting.remove(word)
            schedule.append(word)
            last_day[word] = day
        elif again := set(pool) - set(waiting):
            waiting += _shuffled(list(again), f"{seed} {day}")
        else:
            raise BuildError(f"{seed} has too few daily words: {len(pool)}")
    return schedule


def _shuffled(words: list[str], seed: str) -> list[str]:
    """Shuffle by hash, which no Python version changes."""
    return sorted(words, key=lambda word: hashlib.sha256(f"{seed} {word}".encode()).digest())


def _published(path: Path, shown: Container[str]) -> list[str]:
    words = path.read_text(encoding="utf-8").split() if path.exists() else []
    for word in words:
        if word not in shown:
            raise BuildError(f"{path} holds {word!r}, now blocked or unknown: replace its lines")
    return words
