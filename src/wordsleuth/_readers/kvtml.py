"""KVTML, the vocabulary format of KHangMan, Kanagram and Parley, in both its versions."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from wordsleuth._readers.reading import FIRST_COLUMN, Entries, ListFile
from wordsleuth._text import say

_COLUMNS = ("translation", "o", "t")


def read_kvtml(text: str, file: ListFile) -> Entries:
    """Return each entry's first text, or the one that the column's number picks, with a hint."""
    if file.column and not file.column_number:
        raise file.error(say("KVTML numbers its columns: use {column}, or 2.", column=FIRST_COLUMN))
    parser, tree, body = expat.ParserCreate(), TreeBuilder(), text.lstrip()
    blank_lines = text.count("\n", 0, len(text) - len(body))
    open_lines: list[int] = []  # where each open element starts
    lines, words, hints, widths = [], [], [], {0}

    def start(tag: str, attributes: dict[str, str]) -> None:
        if not open_lines and tag != "kvtml":
            raise file.error(say("It is XML, but not KVTML: copy its words out."))
        open_lines.append(parser.CurrentLineNumber + blank_lines)
        tree.start(tag, attributes)

    def end(tag: str) -> None:
        line, element = open_lines.pop(), tree.end(tag)
        if tag in ("entry", "e") and len(element):
            word, hint = _word_and_hint(element, file.column_number or 1)
            widths.add(sum(child.tag in _COLUMNS for child in element))
            element.clear()  # a long file is never held whole
            if hint and not word:
                file.skip(line, hint, say("It has no word."))
            lines.append(line)
            words.append(word)
            hints.append(hint)
            file.check_entries(len(words))

    def refuse_entity(*_: object) -> None:
        raise file.error(say("It declares XML entities, which are never expanded."))

    # Without a handler for them, Expat opens no DTD and no other file.
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = tree.data
    parser.SkippedEntityHandler = lambda name, _: tree.data(f"&{name};")
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(body, True)
    except (expat.ExpatError, UnicodeError) as error:
        raise file.error(say("The list is not valid XML: {cause}.", cause=error)) from None
    if max(widths) > 1:
        file.choices += map(str, range(1, min(max(widths), 50) + 1))
    return Entries("KVTML", lines, words, hints)


def _word_and_hint(entry: Element, wanted: int) -> tuple[str, str]:
    """Return a column's text, and its comment or else another column's text."""
    texts, comments, column = {}, {}, 0
    # Version 2 has entry/translation/text, and version 1 has e/o and e/t.
    for child in (child for child in entry if child.tag in _COLUMNS):
        # An entry may lack a language, so version 2 numbers its translations, from 0.
        number = child.get("id", "")[:4]
        column = int(number) + 1 if number.isdecimal() else column + 1
        own_text = "".join(filter(None, [child.text, *(inner.tail for inner in child)]))
        texts[column] = child.findtext("text", own_text).strip()
        comments[column] = child.findtext("comment", "").strip()
    word = texts.pop(wanted, "")
    return word, comments.get(wanted) or next(filter(None, texts.values()), "")
