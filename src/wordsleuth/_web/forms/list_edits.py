"""Reading the editable table of parts/table.html."""

from msgspec.structs import replace

from wordsleuth._service.lists.saved import LONGEST_NAME, SavedList
from wordsleuth._service.lists.table import Edit, Source, Table, edited, read_source, swapped
from wordsleuth._text import say
from wordsleuth._web.http.fields import Fields
from wordsleuth._web.http.visit import Visitor
from wordsleuth._web.views.list_table import stamp
from wordsleuth._words.languages import language_of

BUTTONS = ("review_list", "swap", "rows_page", "use_column")
"""Those that ask for the table again, rather than for what its form is for."""


def apply(visit: Visitor, *, is_staying: bool) -> tuple[SavedList, bool]:
    """Store what a form did to its list. Return the list, and whether it has news to look at.

    Unless the form `is_staying` with this list, its language is meant for the next.
    """
    fields, was_read = visit.fields, False
    edits, name = _edits(fields), fields.line("list_name", LONGEST_NAME, say("Name of the list"))
    # Apart, so that a file that cannot be read another way loses no edit.
    saved = visit.lists.change(fields["list"], lambda table: edited(table, edits), name)

    def as_set(table: Table) -> Table:
        nonlocal was_read
        source = table.source and as_asked(table.source, fields)
        wanted = replace(in_language(table, fields), source=source)
        is_unread = not table.rows and not table.is_edited
        is_due = source != table.source or is_unread or (wanted != table and not table.is_edited)
        if was_read := bool(source and is_due):
            return read_source(wanted)
        return swapped(wanted, fields["swap"] == "1") if fields["swap"] else wanted

    if not (is_staying and fields["shown_source"]):
        return saved, False
    earlier, saved = saved.checked if edits else None, visit.lists.change(saved.id, as_set)
    is_flagged = earlier and any(edit.id in earlier.flags for edit in edits)
    return saved, was_read or bool(is_flagged)


def _edits(fields: Fields) -> list[Edit]:
    """Only the rows that she changed count, so that she undoes nothing done on another device."""
    removed, confirmed, edits = fields.all("remove"), fields.all("confirm"), []
    for row, word, hint in zip(*map(fields.all, ("row", "row_word", "row_hint")), strict=False):
        row_id, _, shown = row.partition(" ")
        edit = Edit(row_id[:32], word, hint, row_id in removed, row_id in confirmed)
        if edit.is_removed or edit.is_confirmed or shown != stamp(word, hint):
            edits.append(edit)
    return edits


def as_asked(source: Source, fields: Fields) -> Source:
    """Return a source with the column and the encoding that a form asks for."""
    column = fields.line("use_column" if fields["use_column"] else "column", 100, say("Column"))
    return replace(source, column=column, encoding=fields.line("encoding", 40, say("Encoding")))


def in_language(table: Table, fields: Fields) -> Table:
    """Return a table in the language that a form asks for."""
    language = language_of(fields["language"] or "en").alphabet.language
    return replace(table, language=language, accents=bool(fields["accents"]))


def forget(fields: Fields, *, keeps_language: bool = False) -> None:
    """Drop the fields that were about another list."""
    for name in ("list_name", "use_list", *(() if keeps_language else ("language", "accents"))):
        fields.values.pop(name, None)
