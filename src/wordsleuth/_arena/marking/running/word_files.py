"""Finding where a program gets its words, so that it can be given ours in the same form."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from wordsleuth._arena.marking.running.sources import Source, files_in

OUR_FILE = "words.txt"
"""The name that we give a program that asks for one."""

_STRING = re.compile(r""""([^"\n]{1,200})"|'([^'\n]{1,200})'""")
_PRINTING = re.compile(
    r"(?:\b(?:print(?:ln|f)?|puts|putStr(?:Ln)?|console\.log)\b ?[(\"]|\bcout\b)[^;\n]*"
)
_DATA_FILE = re.compile(r"(?i)[^*?%{}<>]*\w\.(txt|text|dat|words|lst|dic|csv|tsv)|/usr/\S+/words")
_LIST_NAME = re.compile(r"(?i)word|dict|lex|list|vocab|english")
_ENTRY = re.compile(r"([^\W\d_](?:[^\W\d_]|['-])*)([\t,;:|].*| +\d+)?")
_HEADING = re.compile(r"(?i)words?($|[\t,;])|#|\S+ \D")
_LIST_IN_CODE = re.compile(
    r"""(\w+)[][\s\w]{0,20}=[^"';=]{0,40}"""
    r"""(?:((?:["'][A-Za-z]+["']\s*,\s*){2,}["'][A-Za-z]+["'])|["']+([A-Za-z\s]+)["']+\)?\.split)"""
)
_CAPACITY = re.compile(r"(?i)(?:(?:max|num)_?words\W+|(?:words|dictionary|new String)\[)(\d\d?)\b")


@dataclass(frozen=True)
class Form:
    """How a file of words is laid out."""

    is_upper: bool = False
    has_count: bool = False
    heading: str = ""
    separator: str = "\n"
    after_word: str = ""
    """The rest of each line, such as a definition."""
    end: str = "\n"

    def text(self, words: Sequence[str]) -> str:
        """Return a file of `words` in this form."""
        entries = [(word.upper() if self.is_upper else word) + self.after_word for word in words]
        heading = f"{len(words)}\n" if self.has_count else self.heading
        return heading + self.separator.join(entries) + self.end


@dataclass(frozen=True)
class WordFile:
    """A place where a program may look for words, and what the submission has for it."""

    path: Path
    text: str = ""
    form: Form = Form()
    words: tuple[str, ...] = ()


def read_word_file(path: Path) -> WordFile | None:
    """Return the list in a file, or None if it holds something else.

    This is how a student's program reads it, entry for entry, so nothing is cleaned up.
    """
    with path.open("rb") as file:
        if b"\0" in file.read(1000):
            return None
    text = path.read_text("utf-8-sig", "replace")
    if re.fullmatch(r'\s*\[(\s*"[A-Za-z]+"\s*,?)+\]\s*', text):  # JSON
        form = Form(text.isupper(), heading='["', separator='", "', end='"]')
        return WordFile(path, text, form, tuple(re.findall(r"\w+", text)))
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not lines:
        return None
    has_count = lines[0].isdigit()
    is_heading = len(lines) > 1 and bool(_HEADING.match(lines[0])) and " " not in lines[1]
    heading = lines[0] + "\n" if is_heading else ""
    lines = lines[has_count or is_heading :]
    separator, after_word = "\n", ""
    entries = [_ENTRY.fullmatch(line) for line in lines]
    if len(lines) > 1 and sum(map(bool, entries)) >= 0.8 * len(lines):
        words = [entry[1] for entry in entries if entry]
        after_word = re.sub(r"[^\W\d_][\w ]*", "thing", next(filter(None, entries))[2] or "")
    elif re.fullmatch(r"[a-z\s,]+|[A-Z\s,]+", body := "\n".join(lines)):
        words = re.findall(r"\w+", body)
        separator = gap[0] if (gap := re.search(r"\W+", body)) else "\n"
    else:
        return None
    end = "\n" if text.endswith("\n") else ""
    form = Form("".join(words[:50]).isupper(), has_count, heading, separator, after_word, end)
    return WordFile(path, text, form, tuple(words))


def find_word_files(
    folder: Path, starts: list[Path], code: str, named: list[str]
) -> list[WordFile]:
    """Return the lists in `folder`, and those that `code` names from one of the `starts`.

    Those `named` by a setting or a command come first, then the code's, then the rest.
    """
    present = {path.name.lower(): path for path in files_in(folder)}
    data = [
        path for path in files_in(folder) if path.suffix in ("", ".txt") and path.stem.islower()
    ]
    found: dict[Path, WordFile] = {}
    for name in dict.fromkeys([*named, *strings_in(code)]):
        own = present.get(PureWindowsPath(name).name.lower())
        if own and not Source(own).language:
            model = read_word_file(own)
        elif _DATA_FILE.fullmatch(name) or name in named:
            is_list = (
                name in named or _LIST_NAME.search(name) or not re.search("score|save|log", name)
            )
            model = WordFile(folder) if is_list else None
        else:
            continue
        for path in [*((start / name).resolve() for start in starts), own]:
            if model and path and path.is_relative_to(folder.parent.parent) and not path.is_dir():
                found.setdefault(path, WordFile(path, model.text, model.form, model.words))
    for path in data:
        if path not in found and (model := read_word_file(path)) and len(model.words) > 2:
            found[path] = model
    return list(found.values())


def bring_paths_home(source: Source) -> None:
    """Change, in our copy, a word file's path on the student's own computer to its bare name."""
    text = original = source.path.read_bytes()
    for name in strings_in(source.code):
        if _DATA_FILE.fullmatch(name) and re.match(r"[/~]\S*/|[A-Za-z]:[\\/]", name):
            bare = PureWindowsPath(name).name
            text = text.replace(name.encode(), (bare if "." in bare else OUR_FILE).encode())
    if text != original:
        source.path.write_bytes(text)


def strings_in(code: str) -> list[str]:
    """Return the short string literals."""
    return [double or single for double, single in _STRING.findall(code)]


def printed_in(code: str) -> set[str]:
    """Return the string literals in lower case that are only ever printed, such as `nope`."""
    others = strings_in(_PRINTING.sub("", code))
    return set(map(str.lower, strings_in(code))) - set(map(str.lower, others))


def lists_in(code: str) -> dict[str, list[str]]:
    """Return the lists of words that are written in the code, by their variables' names."""
    lists = {
        name: re.findall(r"[a-z]+", (listed or split).lower())
        for name, listed, split in _LIST_IN_CODE.findall(code)
    }
    return {name: words for name, words in lists.items() if words and max(map(len, words)) > 2}


def counts_on_size(code: str, file: WordFile) -> bool:
    """Return whether the code seems to rely on the number of words in its own file."""
    size = len(file.words)
    is_small_array = any(size <= int(capacity) < 25 for capacity in _CAPACITY.findall(code))
    return bool(size) and (is_small_array or (size > 6 and bool(re.search(rf"\b{size}\b", code))))
