"""Make one language's archive and daily schedules."""

import json
from collections import defaultdict
from pathlib import Path

from wordbuild import daily, frequencies
from wordbuild.archives import text_file, zip_file
from wordbuild.languages import glosses, notices, selection
from wordbuild.languages.dictionaries import READERS, Packages
from wordbuild.languages.lemmas import lemmas_of
from wordbuild.languages.selection import RECOGNISABLE, Entry, Evidence
from wordbuild.sources import Files
from wordbuild.vocabulary import BLOCKED, SECRET
from wordsleuth._words.languages import LANGUAGES

_DAILY_BAND = {"wordle": 7, "jotto": 7, "hangman": 8}
"""Everyone is given the daily word, so it is among the commoner secrets."""


def gather(packages: Packages, code: str) -> Evidence:
    """Return what the packages say about a language's words."""
    zipf = frequencies.read_zipf(packages["wordfreq"], code)
    seen = set(filter(str.isalpha, zipf))
    dictionary = READERS[code](packages, seen)
    return Evidence(
        code,
        dictionary,
        zipf,
        lemmas_of(dictionary.forms | seen, code, packages["simplemma"]),
        frequencies.read_zipf(packages["wordfreq"], "en"),
        set(json.loads(packages["stopwordsiso"]["stopwordsiso/stopwords-iso.json"])[code]),
        selection.public_hits(packages, code),
    )


def files(packages: Packages, evidence: Evidence, data: Path) -> Files:
    """Return a language's files by path. The schedules already in `data` are kept."""
    code, words = evidence.code, selection.select(evidence)
    secrets = {word for word, entry in words.items() if entry.kind == SECRET}
    blocked = {word.lower() for word, entry in words.items() if entry.kind == BLOCKED}
    members = _members(code, words) | {"NOTICE": notices.credit(code)}
    if meanings := glosses.meanings(packages, code, secrets, blocked):
        members["meanings"] = text_file(map("\t".join, meanings.items()))
    made = {f"languages/{code}.zip": zip_file(members)}
    shown = {word for word, entry in words.items() if entry.kind != BLOCKED}
    schedules = daily.schedules(_daily_pools(code, words), data / "daily" / code, shown)
    return made | {f"daily/{code}/{game}.txt": text_file(days) for game, days in schedules.items()}


def _members(code: str, words: dict[str, Entry]) -> Files:
    """The marks stand apart from the words, because their licences differ."""
    fold = LANGUAGES[code].alphabet.fold
    groups = defaultdict(list)
    for word, entry in words.items():
        is_familiar = entry.kind in (SECRET, RECOGNISABLE)
        groups["familiar" if is_familiar else str(len(fold(word)))].append(word)
    members = {}
    for name, group in sorted(groups.items()):
        members[name] = text_file(group)
        members[f"{name}.marks"] = text_file("".join(map(str, words[word])) for word in group)
    return members


def _daily_pools(code: str, words: dict[str, Entry]) -> daily.Schedules:
    fold = LANGUAGES[code].alphabet.fold
    return {
        game: [
            word
            for word, entry in words.items()
            if entry.kind == SECRET
            and entry.band >= band
            and len(fold(word)) in daily.LENGTHS[game]
        ]
        for game, band in _DAILY_BAND.items()
    }
