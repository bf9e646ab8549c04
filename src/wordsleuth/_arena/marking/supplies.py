"""The words that a program is tried with, from the most telling to the least."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.reading.text import words_of
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.program import Program
from wordsleuth._arena.marking.running.word_files import (
    Form,
    counts_on_size,
    lists_in,
    printed_in,
    strings_in,
)
from wordsleuth._text import quote
from wordsleuth._words.sources import built_in

Words = tuple[str, ...]

_FEW, _SAMPLE_OF_A_LENGTH = 100, 150
_PHRASE_IN_LIST = re.compile(
    r"""["']\w+[ -][\w -]+["']\s*[,:]\s*["']|["'],\s*["']\w+[ -][\w -]+["']"""
)
_OPENS_FILE = re.compile(r"(?i)open|file|stream|path|resource|load|read_|\.txt")
_MOST_OWN_WORDS = 400_000


@dataclass(frozen=True)
class Supply:
    """Where the program's words come from.

    `chosen`: a short list for each game, since on a long one almost any answer fits some word.
    `sample`: one list with many words of many lengths, which some correct programs need.
    `own`: its own file. `code`: a list in its source. `unknown`: we can only suppose.
    """

    kind: Literal["chosen", "sample", "own", "code", "unknown"]
    words: Words = ()
    form: Form = field(default_factory=Form)
    """How to write a file that the submission lacks."""
    is_exact: bool = True
    """Whether, if it plays with these words at all, it plays with just these."""
    is_complete: bool = True
    """Whether, in that case, it has no others."""

    @property
    def is_chosen(self) -> bool:
        """Whether each game has a short list of its own."""
        return self.kind == "chosen"

    @property
    def is_short(self) -> bool:
        """Whether there are so few words that a program will hardly print one by chance."""
        return len(self.words) <= _FEW

    @property
    def is_ours(self) -> bool:
        """Whether we write the program's file."""
        return self.kind in ("chosen", "sample")

    @property
    def is_long(self) -> bool:
        """Whether it is a file with enough words for any correct program."""
        return self.kind in ("sample", "own")


def supplies_for(program: Program, assignment: Assignment) -> Iterator[Supply]:
    """Yield the supplies to try until the program plays with one."""
    may_read_file = assignment.command or not program.code or _OPENS_FILE.search(program.code)
    if may_read_file and not assignment.word_variable:
        yield from _from_files(program, assignment)
    if in_code := _from_code(program.code, assignment):
        yield in_code
    yield Supply("unknown", is_exact=False, is_complete=False)


def _from_files(program: Program, assignment: Assignment) -> Iterator[Supply]:
    own = next((file for file in program.word_files if file.words), None)
    if own is None:
        forms = _likely_forms(program.code)
        yield from (Supply("chosen", form=form) for form in forms)
        lengths = [assignment.length or 5] if "jotto" in assignment.assignment else range(2, 16)
        in_code = set(words_of(program.code))  # such a secret would not show that it reads ours
        if others := [word for n in lengths for word in english(n) if word not in in_code]:
            yield Supply("sample", _sample(others), forms[0])
        return
    words = tuple(word.lower() for word in own.words[:_MOST_OWN_WORDS] if _is_plain(word))
    if not counts_on_size(program.code, own):
        yield Supply("chosen")
        yield Supply("sample", _sample(words))
    is_clean = len(set(words)) == len(own.words) and "".join(own.words) in (
        "".join(words),
        "".join(words).upper(),
    )
    is_alone = len({file.text for file in program.word_files if file.words}) == 1
    yield Supply(
        "own",
        words,
        is_exact=is_clean and is_alone,
        is_complete=is_alone and len(words) == len(own.words),
    )


def _likely_forms(code: str) -> list[Form]:
    usual = Form()
    if re.search(r"""split\(["'], ?["']\)""", code):
        usual = Form(separator=",", end="")
    elif re.search(r"(?i)readline\(\)(\s*\w+ = \w+)?\.split\(", code):
        usual = Form(separator=" ")
    return list(dict.fromkeys([usual, Form(), Form(is_upper=True), Form(has_count=True)]))


def _from_code(code: str, assignment: Assignment) -> Supply | None:
    lists = lists_in(code)
    if name := assignment.word_variable:
        if name not in lists:
            raise Stopped(
                f"Its code has no list of words {quote(name)}, which word_variable names."
            )
        lists = {name: lists[name]}
    elif assignment.assignment != "evil-hangman":  # more words than it has do no harm
        quoted = [text.lower() for text in strings_in(code) if _is_plain(text) and len(text) > 2]
        printed = printed_in(code)
        quoted = [word for word in quoted if word not in printed]
        words = (*(word for words in lists.values() for word in words), *quoted)
        is_complete = not _PHRASE_IN_LIST.search(code)
        return (
            Supply("code", tuple(dict.fromkeys(words)), Form(), False, is_complete)
            if words
            else None
        )
    used = [words for name, words in lists.items() if len(re.findall(rf"\b{name}\b", code)) > 1]
    if not used:
        return None
    words = tuple(sorted(used, key=len)[-1])
    is_alone = len(used) == 1
    return Supply("code", words, Form(), is_alone and len(set(words)) == len(words), is_alone)


def _sample(words: Iterable[str]) -> Words:
    by_length = defaultdict(list)
    for word in dict.fromkeys(words):
        by_length[len(word)].append(word)
    lot = random.Random(0)
    some = (lot.sample(each, min(len(each), _SAMPLE_OF_A_LENGTH)) for each in by_length.values())
    return tuple(sorted(word for each in some for word in each))


def _is_plain(word: str) -> bool:
    return word.isascii() and word.isalpha()


@cache
def english(length: int) -> Words:
    """Return the familiar English words of a length that are fit to show."""
    return tuple(built_in().secrets(length))
