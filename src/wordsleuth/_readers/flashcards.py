"""What Anki and Quizlet export."""

import html
import re

from wordsleuth._readers.delimited import split_rows
from wordsleuth._readers.headings import plain, role_of
from wordsleuth._readers.reading import Entries, ListFile
from wordsleuth._readers.tables import read_table

_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}
_HEADER = re.compile(
    r"^#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):(.*)", re.MULTILINE
)
_MARKUP = re.compile(r"\[(?:sound|anki:play):[^][]*\]|\{\{c\d+::([^{}:]*+)[^{}]*+\}\}")
# An export of cards, unlike one of notes, has the whole card: its tags, and the front on the back.
_CARD_PARTS = re.compile(
    r"""(?s)\A.*<hr id=["']?answer[^<>]*>|<(style|script)\b.*?(?:</\1>|\Z)"""
    r"""|<div class=["']?tags\b[^<>]*>[^<>]*"""
)
_MOST_FIELDS = 200


def quizlet_cards(text: str) -> list[str] | None:
    """Return the cards of an export that has them all on one line, with semicolons between."""
    if "\n" in text or ";" not in text:
        return None
    text = text.rstrip(";")
    # Nothing is quoted, so a semicolon ends a card only if a term follows it.
    if len(cards := re.split(r";(?=[^;\t]*+\t)", text)) > 1 and "\t" in cards[0]:
        return cards
    cards = text.split(";")
    is_export = all(card.count(",") == 1 or re.fullmatch(r"[^,]+,\w.* .*", card) for card in cards)
    is_typed = all(len(re.findall("[:=]| - ", card)) == 1 for card in cards)
    return cards if is_export or is_typed else None


def is_anki(text: str) -> bool:
    """Return whether one of Anki's headers is among the comments on top, or its markup below."""
    has_markup = any(sign in text for sign in ("<br>", "<div>", "&nbsp;", "[sound:", "</font>"))
    top = re.match(r"(?:#.*|\n)*+", text[:4096])
    has_fields = bool(re.search(r'\t|" *\|', text[:4096]))
    return bool(top and _HEADER.search(top[0])) or (has_fields and has_markup)


def read_anki(lines: list[str], file: ListFile) -> Entries:
    """Return the entries of "Notes in Plain Text", without the columns that are no fields."""
    headers = {m[1]: m[2] for m in map(_HEADER.match, lines[:20]) if m}
    named = headers.get("separator", "")
    first = next((line for line in lines if line and line[0] != "#"), "")
    present = (separator for separator in "\t|;," if separator in first)
    separator = _SEPARATORS.get(plain(named)) or named[:1] or next(present, "\t")
    hidden = {number.strip() for name, number in headers.items() if name.endswith(" column")}
    is_html = plain(headers.get("html", "")) != "false"

    def fields(cells: list[str]) -> list[str]:
        return note_fields(["" if str(n) in hidden else c for n, c in enumerate(cells, 1)], is_html)

    rows = split_rows(lines, separator, is_remark=lambda line: line.startswith("#"))
    names = fields(headers["columns"].split(separator)) if "columns" in headers else []
    if not file.column and not any(role_of(name) == "word" for name in names):
        names = []
    table = [(line, fields(cells)) for line, cells in rows]
    return read_table("Anki", table, file, names if headers else None)


def note_fields(fields: list[str], is_html: bool = True) -> list[str]:
    """Return the texts of a note's fields."""
    return [_card_text(field, is_html) for field in fields[:_MOST_FIELDS]]


def _card_text(field: str, is_html: bool) -> str:
    field = _MARKUP.sub(r"\1", field[:10_000])
    if not is_html:
        return field
    field = _CARD_PARTS.sub("", field)
    field = re.sub(r"(?i)</?(?:br|div|p|li)\b[^<>]*>", "\n", field)
    # A character's number has at most seven digits; `unescape` cannot take thousands.
    return html.unescape(re.sub(r"</?[A-Za-z][^<>]*>|&#\d{8,}", "", field))
