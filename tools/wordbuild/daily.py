"""Extend the daily puzzles' schedules."""

import hashlib
import re
from pathlib import Path

from wordbuild import curated
from wordbuild.definitions import Definitions
from wordbuild.sources import BuildError
from wordbuild.vocabulary import BLOCKED, DEFAULT_LEVEL, SECRET, Vocabulary, select

Schedules = dict[str, list[str]]

DAYS_APART = 31
# Long words are many, so Hangman can keep to the most familiar.
HANGMAN_LEVEL = 20


def build(vocabulary: Vocabulary, definitions: Definitions, folder: Path) -> Schedules:
    """Return each game's schedule: what the folder holds, then every other fit word."""
    gloomy = re.compile(rf"\b(?:{'|'.join(sorted(curated.words('gloomy-senses')))})")
    left_out = curated.words("not-daily")
    fit = [
        word
        for word in select(vocabulary, SECRET, DEFAULT_LEVEL)
        if word in definitions and word not in left_out and not gloomy.search(definitions[word][0])
    ]
    familiar = curated.for_children().union(select(vocabulary, SECRET, HANGMAN_LEVEL))
    five_letters = [word for word in fit if len(word) == 5]
    pools = {
        "wordle": five_letters,
        "jotto": five_letters,
        "hangman": [w for w in fit if 5 <= len(w) <= 10 and w in familiar and w[-2:] != "ly"],
    }
    schedules = {game: _published(folder / f"{game}.txt", vocabulary) for game in pools}
    for game, pool in pools.items():
        others = [schedule for name, schedule in schedules.items() if name != game]
        schedules[game] = extend(schedules[game], _shuffled(pool, seed=game), others)
    return schedules


def extend(schedule: list[str], words: list[str], others: list[list[str]]) -> list[str]:
    """Return a schedule with the words it lacks appended, none near its day in another."""
    schedule = list(schedule)
    used = set(schedule)
    waiting = [word for word in words if word not in used]
    while True:
        near = slice(max(0, len(schedule) - DAYS_APART), len(schedule) + DAYS_APART + 1)
        taken = {word for other in others for word in other[near]}
        word = next((word for word in waiting if word not in taken), None)
        if word is None:
            return schedule
        waiting.remove(word)
        schedule.append(word)


def _shuffled(words: list[str], seed: str) -> list[str]:
    """Shuffle by hash, which no Python version changes."""
    return sorted(words, key=lambda word: hashlib.sha256(f"{seed} {word}".encode()).digest())


def _published(path: Path, vocabulary: Vocabulary) -> list[str]:
    words = path.read_text(encoding="ascii").split() if path.exists() else []
    for word in words:
        if word not in vocabulary or vocabulary[word].kind == BLOCKED:
            raise BuildError(f"{path} holds {word!r}, now blocked or unknown: replace that line")
    return words
