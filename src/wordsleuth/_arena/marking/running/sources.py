"""A submission's files, and which of them is the program."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._text import listing, quote

LANGUAGES = {".py": "python", ".java": "java", ".hs": "haskell", ".js": "node", ".rb": "ruby"}
LANGUAGES |= {".sh": "bash"} | dict.fromkeys([".c", ".cpp", ".cc", ".cxx", ".h", ".hpp"], "c")
_LONGEST_SOURCE = 2_000_000
CLUTTER = re.compile(r"\..*|__\w+|site-packages|venv|.*\.class")

_COMMENTS = re.compile(
    r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|/\*.*?(?:\*/|\Z)|//[^\n]*""", re.S
)
_SCRIPT_COMMENTS = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(?:#|-- )[^\n]*""")
_MAIN = {
    "java": r"\bvoid\s+main\s*\(",
    "c": r"\bmain\s*\([^;{]{0,200}\)\s*\{",
    "haskell": r"(?m)^main\b",
}
_READS_INPUT = re.compile(
    r"input\s*\(|stdin|System\.(in|console)|\bcin\b|scanf|get(ch|char|Char|Line|line|pass|s)\b|read"
    r"line\b",
)
_NAMES = {
    "hangman": ("hang", "main|driver|run|play|game"),
    "evil-hangman": ("evil|clever|cheat|snark", "main|driver|run|play|cli", "hang"),
    "jotto-play": ("jotto", "play|host", "main|driver|run"),
    "jotto-guess": ("jotto", "guess|solve", "main|driver|run"),
    "common-count": ("common|count", "jotto"),
}
"""What the name of each assignment's main file is likely to hold, the best sign first."""


@dataclass(frozen=True)
class Source:
    """A file of source code."""

    path: Path

    @property
    def language(self) -> str | None:
        """Its language, where C stands for C++ too."""
        return LANGUAGES.get(self.path.suffix.lower())

    @cached_property
    def code(self) -> str:
        """Its text, without comments."""
        with self.path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_LONGEST_SOURCE)
        comments = _COMMENTS if self.language in ("java", "c", "node") else _SCRIPT_COMMENTS
        return comments.sub(lambda found: found[1] or " ", text)

    @cached_property
    def has_main(self) -> bool:
        """Whether it can be started. Any script can."""
        return bool(re.search(_MAIN.get(self.language or "", ""), self.code))

    @cached_property
    def defines(self) -> set[str]:
        """The names by which other files can use it."""
        classes = re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", self.code)
        return {self.path.stem, *(classes if self.language == "java" else [])}

    @cached_property
    def _mentions(self) -> set[str]:
        wanted = {"python": r"(?m)^\s*(?:import|from)\b.*", "c": r'#\s*include\s*".*'}
        lines = re.findall(wanted.get(self.language or "", ".+"), self.code)
        names = set(re.findall(r"[\w-]+", " ".join(lines)))
        return names - self.defines if self.language == "java" else names

    def uses(self, other: "Source") -> bool:
        """Return whether it imports or includes `other`, or the header that goes with it."""
        if other == self or other.language != self.language:
            return False
        return bool(self._mentions & other.defines)


def needed_by(main: Source, sources: list[Source]) -> list[Source]:
    """Return `main`, and those of `sources` that it uses, directly or not."""
    needed = [main]
    for source in needed:
        needed += [other for other in sources if other not in needed and source.uses(other)]
    return needed


def files_in(folder: Path) -> Iterator[Path]:
    """Yield a folder's ordinary files, without what editors and tools leave there."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not CLUTTER.fullmatch(name))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in paths if path.is_file() and path.suffix != ".class")


def sources_in(folder: Path) -> list[Source]:
    """Return the source code in a folder, at any depth."""
    return [source for source in map(Source, files_in(folder)) if source.language]


def likeliest_mains(sources: list[Source], assignment: str) -> list[Source]:
    """Return the files that are most likely to start the game: one, unless it is a toss-up."""

    def likelihood(source: Source) -> tuple[bool, ...]:
        name = source.path.stem.lower()
        is_test = "test" in name or "junit" in source.code
        is_used = source.language not in _MAIN and any(other.uses(source) for other in sources)
        reads = any(_READS_INPUT.search(each.code) for each in needed_by(source, sources))
        is_other_game = "evil" in name and assignment != "evil-hangman"
        signs = [bool(re.search(sign, name)) for sign in _NAMES[assignment]]
        return (not is_test, reads, not is_used, not is_other_game, *signs)

    mains = {source: likelihood(source) for source in sources if source.has_main}
    return [source for source in mains if mains[source] == max(mains.values())]


def find_main(folder: Path, sources: list[Source], assignment: Assignment) -> Source:
    """Return the file that starts the game, or raise `Stopped`."""
    if assignment.main:
        wanted = assignment.main.lower()
        for path in files_in(folder):
            if Path(str(path).lower()).match(wanted):
                return Source(path)
        raise Stopped(f"It has no file {quote(assignment.main)}, which the setting main names.")
    mains = likeliest_mains(sources, assignment.assignment)
    if not mains:
        raise Stopped("No program was found in it. The setting command says how to start one.")
    if len(mains) > 1:
        names = listing([str(main.path.relative_to(folder)) for main in mains[:5]], "or")
        raise Stopped(f"The program could be {names}. The setting main says which.")
    return mains[0]
