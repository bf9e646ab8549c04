"""Inflecting a Hunspell dictionary's stems by the rules of its `.aff` file.

One suffix and one prefix are applied. Compounds and affixes upon affixes are not made.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wordsleuth._words.readers.hunspell import entry_lines

_NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT", "CIRCUMFIX")
_NEVER = ("FORBIDDENWORD", "ONLYINCOMPOUND")


class Affix(NamedTuple):
    """A rule that takes `strip` off one end of a stem that meets `condition`, and adds `add`."""

    strip: str
    add: str
    condition: str
    combines: bool


class Affixes:
    """The rules of one `.aff` file."""

    def __init__(self, text: str) -> None:
        lines = [fields for line in text.splitlines() if len(fields := line.split()) > 1]
        settings = {fields[0]: fields[1] for fields in lines}
        self._style = settings.get("FLAG")
        self._aliases = [fields[1] for fields in lines if fields[0] == "AF"]
        self._not_alone = {settings[name] for name in _NOT_ALONE if name in settings}
        self._never = {settings[name] for name in _NEVER if name in settings}
        self._rules: dict[str, dict[str, list[Affix]]] = {"PFX": {}, "SFX": {}}
        combines = {}
        for kind, flag, *rest in lines:
            if kind not in self._rules or len(rest) < 2:
                continue
            if (kind, flag) not in combines:  # a class's first line says whether it combines
                combines[kind, flag] = rest[0] == "Y"
                continue
            add, _, further = rest[1].partition("/")
            # An elision, as in "l'eau", makes no new word.
            if "'" in add or "’" in add or self._flags(further) & (self._not_alone | self._never):
                continue
            strip, add = ("" if part == "0" else part for part in (rest[0], add))
            affix = Affix(strip, add, "".join(rest[2:3]) or ".", combines[kind, flag])
            self._rules[kind].setdefault(flag, []).append(affix)

    def _flags(self, text: str) -> frozenset[str]:
        if self._aliases and text.isdecimal() and int(text) < len(self._aliases):
            text = self._aliases[int(text)]  # the first AF line is the count, so they start at 1
        if self._style == "num":
            return frozenset(text.split(","))
        return frozenset(re.findall("..", text) if self._style == "long" else text)

    def forms(self, dictionary: str, lengths: range) -> Iterator[str]:
        """Yield the words of some lengths that a `.dic` text gives; a word may come twice."""
        stems: dict[str, list[str]] = defaultdict(list)
        for line in entry_lines(dictionary):
            stem, _, text = line.strip().partition("/")
            stems[text].append(stem)
        # Stems that take a suffix are pooled, so that each rule is tried once for each length.
        pools: dict[tuple[str, Affix | None], dict[int, list[str]]] = {}
        for text, group in stems.items():
            flags = self._flags(text)
            if flags & self._never:
                continue
            if not flags & self._not_alone:
                yield from (stem for stem in group if len(stem) in lengths)
            prefixes = [a for flag in flags for a in self._rules["PFX"].get(flag, ())]
            for prefix in (None, *prefixes):
                bases = group if prefix is None else _prefixed(group, prefix)
                if prefix:
                    yield from (base for base in bases if len(base) in lengths)
                if prefix is None or prefix.combines:
                    for base in (base for base in bases if len(base) < lengths.stop + 4):
                        for flag in flags & self._rules["SFX"].keys():
                            pool = pools.setdefault((flag, prefix), {})
                            pool.setdefault(len(base), []).append(base)
        for (flag, prefix), pool in pools.items():
            for suffix in self._rules["SFX"][flag]:
                if prefix is None or suffix.combines:
                    growth = len(suffix.add) - len(suffix.strip)
                    for length in lengths:
                        yield from _suffixed(pool.get(length - growth, []), suffix)


@cache
def _pattern(condition: str, template: str) -> re.Pattern[str]:
    """Return a condition, whose only syntax is `.`, `[abc]` and `[^abc]`, as a pattern."""
    parts = re.findall(r"\[(\^?+)([^]]+)\]|(.)", condition)
    pattern = "".join(
        f"[{negation}{re.escape(group)}]" if group else "." if single == "." else re.escape(single)
        for negation, group, single in parts
    )
    return re.compile(template % pattern)


def _prefixed(stems: list[str], prefix: Affix) -> list[str]:
    fits = _pattern(prefix.condition, "%s").match
    size = len(prefix.strip)
    return [prefix.add + s[size:] for s in stems if s.startswith(prefix.strip) and fits(s)]


def _suffixed(stems: list[str], suffix: Affix) -> list[str]:
    if not (stems := [stem for stem in stems if stem.endswith(suffix.strip)]):
        return []
    fits = _pattern(suffix.condition, "%s$").search
    return [stem.removesuffix(suffix.strip) + suffix.add for stem in stems if fits(stem)]
