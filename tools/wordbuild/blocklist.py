"""Decide which words are never shown."""

import fnmatch
import json
import re

from wordbuild import curated
from wordbuild.forms import possible_bases
from wordbuild.sources import Files
from wordbuild.wordnet import Senses


def public_hits(cuss: Files, naughty_words: Files, senses: Senses) -> set[str]:
    """Return the words that the public lists flag, or that WordNet knows only as offensive."""
    rated = re.findall(r"(?m)^  ([a-z]+): [12],?$", cuss["package/index.js"].decode())
    listed = json.loads(naughty_words["package/en.json"])
    labelled = [word for word, own in senses.items() if all(sense.offensive for sense in own)]
    return {*rated, *listed, *labelled}


def expand(entries: set[str], words: set[str]) -> set[str]:
    """Return the words that the entries cover: `*` is any letters, and inflections count too."""
    listed = entries & words
    inflected = {
        word
        for word in words
        if not listed.isdisjoint(possible_bases(word, "noun") + possible_bases(word, "verb"))
    }
    return matching(entries, words) | inflected


def matching(entries: set[str], words: set[str]) -> set[str]:
    """Return the words that are among the entries, or fit an entry that has a `*`."""
    globs = sorted(entry for entry in entries if "*" in entry)
    pattern = re.compile("|".join(map(fnmatch.translate, globs)) or "$^")
    return {word for word in words if word in entries or pattern.match(word)}


def blocked_words(words: set[str], hits: set[str]) -> set[str]:
    """Return the blocked words among these, given the public lists' hits."""
    allowed = matching(curated.words("allow"), words)
    flagged = hits - expand(allowed, words)
    return expand(flagged | curated.words("block"), words) - allowed
