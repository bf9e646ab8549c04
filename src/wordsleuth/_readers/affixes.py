"""Inflecting a Hunspell dictionary's stems by the rules of its `.aff` file.

One suffix and one prefix are applied. Compounds and affixes upon affixes are not made.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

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

    def __init__(self, text: str = "", encoding: str | None = None) -> None:
        self.encoding = encoding
        # Any other character can be a flag, even one that Unicode counts as a space.
        rows = [re.findall(r"[^ \t\r]+", line) for line in text.split("\n")]
        lines = [fields for fields in rows if len(fields) > 1]
        settings = {fields[0]: fields[1] for fields in lines}
        self._style = settings.get("FLAG")
        self._aliases = [fields[1] for fields in lines if fields[0] == "AF"]
        self._not_alone = {settings[name] for name in _NOT_ALONE if name in settings}
        self._never = {settings[name] for name in _NEVER if name in settings}
        self._forbidden = settings.get("FORBIDDENWORD")
        self._strips_all = any(fields[:1] == ["FULLSTRIP"] for fields in rows)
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

    def is_word(self, stem: str, flags: str) -> bool:
        """Return whether a stem is a word as it stands. An affix that changes nothing will do."""
        own = self._flags(flags)
        if own & self._never or not own & self._not_alone:
            return not own & self._never
        prefixes, suffixes = ([a for f in own for a in idle.get(f, ())] for idle in self._idle)
        return any(_suffixed([stem], suffix) for suffix in suffixes) or any(
            _prefixed([stem], prefix, self._strips_all) for prefix in prefixes
        )

    @cached_property
    def _idle(self) -> list[dict[str, list[Affix]]]:
        """The prefixes, then the suffixes, that put back what they take off, by flag."""
        return [
            {flag: [a for a in affixes if a.strip == a.add] for flag, affixes in classes.items()}
            for classes in self._rules.values()
        ]

    def forms(self, entries: list[tuple[str, str]], lengths: range) -> set[str]:
        """Return the words of some lengths that a dictionary's stems and their flags give."""
        stems: dict[str, list[str]] = defaultdict(list)
        for stem, flags in entries:
            stems[flags].append(stem)
        forbidden = [stems[flags] for flags in stems if self._forbidden in self._flags(flags)]
        return set(self._inflected(stems, lengths)).difference(*forbidden)

    def _inflected(self, stems: dict[str, list[str]], lengths: range) -> Iterator[str]:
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
                bases = group if prefix is None else _prefixed(group, prefix, self._strips_all)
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
                        if length > len(suffix.add) or self._strips_all:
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


def _prefixed(stems: list[str], prefix: Affix, strips_all: bool) -> list[str]:
    fits = _pattern(prefix.condition, "%s").match
    size = len(prefix.strip)
    rests = (stem[size:] for stem in stems if stem.startswith(prefix.strip) and fits(stem))
    return [prefix.add + rest for rest in rests if rest or strips_all]


def _suffixed(stems: list[str], suffix: Affix) -> list[str]:
    if not (stems := [stem for stem in stems if stem.endswith(suffix.strip)]):
        return []
    fits = _pattern(suffix.condition, "%s$").search
    return [stem.removesuffix(suffix.strip) + suffix.add for stem in stems if fits(stem)]
