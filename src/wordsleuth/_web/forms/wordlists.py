"""Reading the form of parts/words.html: built-in words, or a list of the player's own."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from babel.dates import format_date
from fastapi import Response

from wordsleuth._errors import NotFound, WordListError
from wordsleuth._games.setup import lenient
from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.reading import WEB_LIMITS, ListFile
from wordsleuth._service.lists.exports import from_export
from wordsleuth._service.lists.saved import LONGEST_NAME, SavedList
from wordsleuth._service.lists.table import Source, Table, read_source
from wordsleuth._text import Message, current_locale, printable, quote, say
from wordsleuth._web.forms import list_edits
from wordsleuth._web.forms.choices import REFUSALS
from wordsleuth._web.http.fields import Fields
from wordsleuth._web.http.visit import Visitor
from wordsleuth._words.languages import BUILT_IN, ENGLISH, alphabet_of, language_of
from wordsleuth._words.lexicon import Lexicon, refolded
from wordsleuth._words.sources import WordSource

WORD_FIELDS = ("list", "language", "accents", "vocabulary", "theme")
"""The fields that name a game's words, once any list has been read."""
_BOTH = Message("You pasted a list and also chose {file}. Send just one of them.")
_NO_SECRETS = Message("No {language} secrets are built in: paste or upload a list.")


class OwnList(NamedTuple):
    """A player's list, with its words in the language that her form chooses."""

    saved: SavedList
    words: Lexicon
    wants_a_look: bool = False
    """Whether she asked to see its table, or has yet to see something doubtful in it."""
    suggested_name: str = ""

    @property
    def id(self) -> str:
        return self.saved.id


def list_form(
    visit: Visitor, template: str, submit: Callable[[Visitor, OwnList | None], Response]
) -> Response:
    """Return what `submit` makes of a posted form; or the form, to show its list or a refusal."""
    try:
        own = own_list(visit)
        if visit.request.method == "POST" and not (own.wants_a_look if own else _looks(visit)):
            return submit(visit, own)
    except REFUSALS as error:
        return visit.page(template, own=stored_list(visit), problem=error)
    return visit.page(template, own=own)


def brings_list(visit: Visitor) -> bool:
    """Return whether a form holds a list to read, which is work for `Visitor.slowly`."""
    fields = visit.fields
    has_list = "file" in fields.uploads or fields["pasted"].strip() or fields["row"]
    return bool(has_list) and visit.request.method == "POST"  # a link stores nothing


def own_list(visit: Visitor) -> OwnList | None:
    """Return the list that a form brings or names, with its edits made, or raise `WordListError`.

    A new one is stored, and the field `list` names it from then on.
    """
    fields, is_posted = visit.fields, visit.request.method == "POST"
    brought = _brought(fields) if is_posted else None
    try:
        saved, is_news = None, False
        if fields["list"] and is_posted:
            is_staying = not (brought or fields["use_list"] or fields["drop_list"])
            saved, is_news = list_edits.apply(visit, is_staying=is_staying)
        if fields["drop_list"] or fields["use_list"]:
            fields["list"], saved = fields["use_list"], None
            list_edits.forget(fields)
        if brought and not (saved and saved.table.source == brought):
            return _new_list(visit, brought)
        if not fields["list"]:
            return None
        saved = saved or visit.lists.open(fields["list"])
    except NotFound as error:
        fields["list"] = ""
        raise WordListError(*error.args) from None
    fields["pasted"] = ""
    return _as_chosen(fields, saved)._replace(wants_a_look=is_news or _looks(visit))


def stored_list(visit: Visitor) -> OwnList | None:
    """Return the list that a form names, as it is stored: to draw it beside a refusal."""
    with suppress(NotFound):
        saved = visit.lists.open(visit.fields["list"])
        return OwnList(saved, saved.words)
    return None


def _looks(visit: Visitor) -> bool:
    return any(visit.fields[button] for button in list_edits.BUTTONS)


def _as_chosen(fields: Fields, saved: SavedList) -> OwnList:
    """A form without a language, such as a link, takes the list's."""
    table = saved.table
    if "language" not in fields.values:
        fields["language"], fields["accents"] = table.language, "1" if table.accents else ""
    chosen = list_edits.in_language(table, fields).alphabet
    return OwnList(
        saved, saved.words if chosen == table.alphabet else refolded(saved.words, chosen)
    )


def _brought(fields: Fields) -> Source | None:
    file, pasted = fields.uploads.pop("file", None), fields["pasted"]
    if file and pasted.strip():
        raise WordListError(say(_BOTH, file=quote(file.name)))
    if not (file or pasted.strip()):
        return None
    source = Source(file.data, file.name) if file else Source(pasted.encode(errors="replace"))
    ListFile(source.name, ENGLISH, limits=WEB_LIMITS).check_size(len(source.data))
    # Beside a table, Column and Encoding are those of the list that this one replaces.
    return source if fields["shown_source"] else list_edits.as_asked(source, fields)


def _new_list(visit: Visitor, source: Source) -> OwnList:
    fields = visit.fields
    once = fields["key"] and f"{fields['key']} {sha256(source.data).hexdigest()} {source.column}"
    name = "" if fields["list"] else fields.line("list_name", LONGEST_NAME, say("Name of the list"))
    if export := from_export(source.data):
        table, name = export[0], name or export[1]
    else:
        table = list_edits.in_language(Table(source=source), fields)
        once = once and f"{once} {source.encoding} {table.language} {table.accents}"
    try:
        saved = visit.lists.add(table if export else read_source(table), name, once)
    except WordListError:
        if source.name:  # a browser empties a file field, and another setting may read it
            fields["list"] = visit.lists.add(table).id
            list_edits.forget(fields, keeps_language=True)
        raise
    fields["list"], fields["pasted"] = saved.id, ""
    list_edits.forget(fields)
    is_doubtful = bool(saved.checked.flags or saved.checked.notes)
    # Never from its words: a room is called after its list, and pupils see that.
    dated = say("Words of {day}", day=format_date(visit.today, "long", current_locale()))
    suggested = printable(fields["title"] or PurePath(source.name).stem or dated)[:LONGEST_NAME]
    own = _as_chosen(fields, saved)
    return own._replace(wants_a_look=is_doubtful or _looks(visit), suggested_name=suggested)


def word_source(visit: Visitor, own: OwnList | None, *, needs_secrets: bool = True) -> WordSource:
    """Return the words that a form chooses; a vocabulary or theme counts only for English ones."""
    fields = visit.fields
    language = language_of(fields["language"] or "en")
    is_english = own is None and language.alphabet is ENGLISH
    if own is None and needs_secrets and language.alphabet.language not in BUILT_IN:
        raise WordListError(say(_NO_SECRETS, language=language.name))
    if own and not own.words:
        raise WordListError(say("The list has no words that can be played."))
    source = choose_words(
        own.words if own else None,
        alphabet_of(language.alphabet, accents=bool(fields["accents"]) and not is_english),
        vocabulary=(is_english and fields["vocabulary"]) or None,
        theme=(is_english and fields["theme"]) or None,
        playing=True,
        needs_secrets=needs_secrets,
    )
    return lenient(source)
