"""Paragraphs and tables: Word, OpenDocument, HTML and Markdown."""

import io
import re
from html.parser import HTMLParser
from itertools import zip_longest

from wordsleuth._readers.delimited import read_lines, split_rows
from wordsleuth._readers.reading import Entries, ListFile, TableRow
from wordsleuth._readers.rows import filled, has_letters, is_header
from wordsleuth._readers.tables import read_table
from wordsleuth._readers.typed import unmarked
from wordsleuth._text import Message, quote, say

_LARGEST_DOCX = 20_000_000
_TALLEST = 5
# OpenDocument text has the structure of HTML under other names.
_AS_HTML = {
    "text:p": "p",
    "text:h": "h1",
    "text:list-item": "li",
    "text:line-break": "br",
    "table:table": "table",
    "table:table-row": "tr",
    "table:table-cell": "td",
    "th": "td",
}
_BLOCKS = re.compile("p|div|summary|li|br|dt|h[1-6]")
_UNSEEN = (
    *("script", "style", "title", "nav", "select", "button"),
    *("office:annotation", "text:note", "text:tracked-changes"),
)
_SPACES = {"text:tab": "\t", "dd": "\t", "text:s": " "}
_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")


class _Document(HTMLParser):
    """A document's paragraphs and tables. Each paragraph and each row counts as a line."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = [""]
        self.tables: list[list[TableRow]] = []
        self._pieces: list[str] = []
        self._cells: list[str] | None = None
        self._mark, self._unseen, self._is_empty = "", 0, True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        tag = _AS_HTML.get(tag, tag)
        self._unseen += tag in _UNSEEN
        self._is_empty = self._is_empty or tag == "p"
        self._pieces.append(_SPACES.get(tag, ""))
        if tag in ("table", "tr", "td") or _BLOCKS.fullmatch(tag):
            self.end_block(ends_row=tag in ("table", "tr"))
        if tag == "table" or (tag == "td" and not self.tables):
            self.tables.append([])
        if tag == "td":
            self._cells = self._cells or []
            self._cells.append("")
        elif tag == "li" or re.fullmatch("h[1-6]", tag):
            self._mark = "• " if tag == "li" else "# "

    def handle_endtag(self, tag: str) -> None:
        tag = _AS_HTML.get(tag, tag)
        self._unseen -= tag in _UNSEEN and self._unseen > 0
        if tag == "p" and self._is_empty and not self._cells:
            self.lines.append("")
        if tag == "table" or (_BLOCKS.fullmatch(tag) and tag != "dt"):
            self.end_block(ends_row=tag == "table")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._is_empty = self._is_empty and not data.strip()
            self._pieces.append(re.sub(r"\n\s*", " ", data))

    def end_block(self, *, ends_row: bool) -> None:
        text = "".join(self._pieces).strip()
        self._pieces.clear()
        if text and self._cells:
            self._cells[-1] += f"\n{text}"
        elif text:
            self.lines[-1] = self._mark + text
            self.lines.append("")
        self._mark = "" if text else self._mark
        if ends_row and self._cells:
            # A cell of many paragraphs is a column of its own.
            columns = [list(map(unmarked, cell.strip().split("\n"))) for cell in self._cells]
            is_tall = min((len(column) for column in columns if any(column)), default=0) > _TALLEST
            for cells in zip_longest(*columns, fillvalue="") if is_tall else [self._cells]:
                self.tables[-1].append((len(self.lines), list(cells)))
                self.lines.append("")
            self._cells = None


def read_docx(members: dict[str, bytes], packed: io.BytesIO, file: ListFile) -> Entries:
    """Return the entries of a Word document."""
    import mammoth

    parts = [content for name, content in members.items() if name.endswith((".xml", ".rels"))]
    if sum(map(len, parts)) > _LARGEST_DOCX:
        raise file.error(say("It is a very long Word document: save it as plain text."))
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts):
        raise file.error(say("It declares XML entities, which are never expanded."))
    try:
        page = mammoth.convert_to_html(
            packed,
            convert_image=lambda _: [],
            style_map="p[style-name='Title'] => h1:fresh",
            ignore_empty_paragraphs=False,
            include_embedded_style_map=False,
        )
    except Exception as error:  # the library has no error of its own
        raise file.error(say("It is a damaged document: {cause}.", cause=quote(error))) from None
    return read_markup("docx", page.value, file)


def read_markup(form: str, text: str, file: ListFile) -> Entries:
    """Return the entries of a web page, or of an OpenDocument text's XML."""
    file.check_cells(text.count("<"))
    document = _Document()
    document.feed(text.replace("<![", "<!"))  # the parser fails on a section that it does not know
    document.end_block(ends_row=True)
    return _read_document(form, document.lines, document.tables, file)


def read_markdown(text: str, file: ListFile) -> Entries:
    """Return the entries of a text with Markdown tables."""
    lines, tables, is_in_table = text.split("\n"), list[list[TableRow]](), False
    for index, line in enumerate(lines):
        has_rule = "|" in line and _RULE.fullmatch("".join(lines[index + 1 : index + 2]))
        starts_table = has_rule or (line.startswith("|") and not is_in_table)
        if starts_table:
            tables.append([])
        if is_in_table := bool(starts_table or (is_in_table and "|" in line)):
            row = line.strip().removeprefix("|").replace("<br>", "; ")
            tables[-1] += [(index + 1, c) for _, c in split_rows([row], "|", _RULE.fullmatch)]
            lines[index] = ""
    return _read_document(Message("table with bars"), lines, tables, file)


def _read_document(
    form: str, lines: list[str], tables: list[list[TableRow]], file: ListFile
) -> Entries:
    """Return the entries of a document's tables or, if those hold less, of its paragraphs."""
    rows = [row for table in tables for row in table]
    outside = [(n, line) for n, line in enumerate(lines, 1) if has_letters(line) and line[0] != "#"]
    if len(outside) > len(rows):
        for line, cells in rows:
            lines[line - 1] = "\t".join(filled(cells))
        return read_lines(lines, file)._replace(format=form)
    for line, text in outside:
        file.skip(line, text, say("It stands outside the tables."))
    # A table without a header of its own goes on from the one before.
    groups: list[list[TableRow]] = [[]]
    for table in filter(None, tables):
        if groups[-1] and is_header(table[0][1]) and not file.column:
            groups.append([])
        groups[-1] += table
    parts = [read_table(form, group, file) for group in groups]
    return Entries(
        form,
        [line for part in parts for line in part.lines],
        [text for part in parts for text in part.texts],
        [hint for part in parts for hint in part.hints or [""] * len(part.texts)],
        parts[0].column,
        [count for part in parts for count in part.counts or [""] * len(part.texts)],
    )
