"""KVTML, the vocabulary format of KHangMan, Kanagram and Parley, in both its versions."""

from xml.parsers import expat

from wordsleuth._readers.reading import FIRST_COLUMN, Entries, ListFile
from wordsleuth._text import say

# Version 2 has entry/translation/text, and version 1 has e/o and e/t.
_TEXTS = (["entry", "translation", "text"], ["e", "o"], ["e", "t"])
_COMMENT = ["entry", "translation", "comment"]


class _Cards:
    """Collects a word and a hint for each entry, while Expat parses."""

    def __init__(self, file: ListFile) -> None:
        self.file = file
        self.rows: list[tuple[int, str, str]] = []  # a line, a word and a hint
        self.path: list[str] = []
        self.characters: list[list[str]] = []  # for each open element
        self.texts: dict[int, str] = {}
        self.column = 0
        self.comments: dict[int, str] = {}
        self.line = 0
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.add_text
        self.parser.SkippedEntityHandler = lambda name, _: self.add_text(f"&{name};")
        self.parser.EntityDeclHandler = self.refuse_entity

    def refuse_entity(self, *_: object) -> None:
        raise self.file.error(say("It declares XML entities, which are never expanded."))

    def add_text(self, text: str) -> None:
        self.characters[-1].append(text)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self.path and tag != "kvtml":
            raise self.file.error(say("It is a web page or XML, not KVTML: copy its words out."))
        self.path.append(tag)
        self.characters.append([])
        if tag in ("entry", "e"):
            self.line, self.column = self.parser.CurrentLineNumber, 0
            self.texts, self.comments = {}, {}
        elif tag in ("translation", "o", "t"):
            # An entry may lack a language, so version 2 numbers its translations, from 0.
            number = attributes.get("id", "")[:4]
            self.column = int(number) + 1 if number.isdecimal() else self.column + 1

    def end(self, tag: str) -> None:
        text = "".join(self.characters.pop()).strip()
        if self.path[-3:] in _TEXTS or self.path[-2:] in _TEXTS:
            self.texts[self.column] = text
        elif self.path[-3:] == _COMMENT:
            self.comments[self.column] = text
        elif tag in ("entry", "e") and self.texts:
            self.add_row()
        self.path.pop()

    def add_row(self) -> None:
        number = self.file.column_number or 1
        word = self.texts.pop(number, "")
        hint = self.comments.get(number) or next(filter(None, self.texts.values()), "")
        self.rows.append((self.line, word, hint))
        self.file.check_entries(len(self.rows))


def read_kvtml(text: str, file: ListFile) -> Entries:
    """Return each entry's first text, or the one that the column's number picks, with a hint."""
    if file.column and not file.column_number:
        fault = say("KVTML has numbered columns: use {column}, or 2.", column=FIRST_COLUMN)
        raise file.error(fault)
    cards = _Cards(file)
    body = text.lstrip()
    try:
        # Without a handler for them, Expat opens no DTD and no other file.
        cards.parser.Parse(body, True)
    except (expat.ExpatError, UnicodeError) as error:
        raise file.error(say("The list is not valid XML: {cause}.", cause=error)) from None
    above = text.count("\n", 0, len(text) - len(body))
    for line, word, hint in cards.rows:
        if hint and not word:
            file.skip(line + above, hint, say("It has no word."))
    lines = [line + above for line, _, _ in cards.rows]
    return Entries("KVTML", lines, [row[1] for row in cards.rows], [row[2] for row in cards.rows])
