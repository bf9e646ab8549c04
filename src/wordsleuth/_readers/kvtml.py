"""KVTML, the vocabulary format of KHangMan, Kanagram and Parley, in both its versions."""

from xml.parsers import expat

from wordsleuth._readers.reading import Entries, Job
from wordsleuth._readers.rows import Row

# Version 2 has entry/translation/text, and version 1 has e/o and e/t.
_TEXTS = (["entry", "translation", "text"], ["e", "o"], ["e", "t"])
_COMMENT = ["entry", "translation", "comment"]


class _Cards:
    """Collects a word and a hint for each entry, while Expat parses."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.rows: list[Row] = []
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
        raise self.job.error("declares XML entities, which are never expanded.")

    def add_text(self, text: str) -> None:
        self.characters[-1].append(text)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self.path and tag != "kvtml":
            raise self.job.error("is a web page or XML, but not KVTML: copy its words out.")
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
        number = self.job.column_number or 1
        word = self.texts.pop(number, "")
        hint = self.comments.get(number) or next(filter(None, self.texts.values()), "")
        self.rows.append((self.line, [word, hint]))
        self.job.check_entries(len(self.rows))


def read_kvtml(text: str, job: Job) -> Entries:
    """Return each entry's first text, or the one that the column's number picks, with a hint."""
    if job.column and not job.column_number:
        raise job.error("is KVTML, whose columns have no names: give --column 1 or 2.")
    cards = _Cards(job)
    body = text.lstrip()
    try:
        # Without a handler for them, Expat opens no DTD and no other file.
        cards.parser.Parse(body, True)
    except (expat.ExpatError, UnicodeError) as error:
        raise job.error(f"is not valid XML: {error}.") from None
    above = text.count("\n", 0, len(text) - len(body))
    for line, (word, hint) in cards.rows:
        if hint and not word:
            job.skip(line + above, hint, "has no word")
    lines = [line + above for line, _ in cards.rows]
    return Entries("KVTML", lines, [c[0] for _, c in cards.rows], [c[1] for _, c in cards.rows])
