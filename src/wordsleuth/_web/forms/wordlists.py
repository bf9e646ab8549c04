"""Reading the form of parts/words.html: built-in words, or a list that is pasted or uploaded."""

import contextlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import NamedTuple

from fastapi import Response

from wordsleuth._errors import NotFound, WordListError
from wordsleuth._games.setup import lenient
from wordsleuth._readers.choosing import choose_words
from wordsleuth._readers.files import read_bytes
from wordsleuth._readers.reading import WEB_LIMITS, Reading
from wordsleuth._service.lists import keep_list, load_list
from wordsleuth._text import Message, quote, say
from wordsleuth._web.config import DAY, GAME_DAYS, KEPT_FILE_LIMIT
from wordsleuth._web.forms.choices import REFUSALS
from wordsleuth._web.http.fields import Fields, Upload
from wordsleuth._web.http.visit import Visitor
from wordsleuth._words.alphabet import Alphabet
from wordsleuth._words.languages import ENGLISH, alphabet_of, language_of
from wordsleuth._words.lexicon import Lexicon, refolded
from wordsleuth._words.sources import WordSource

WORD_FIELDS = ("list", "language", "accents", "vocabulary", "theme")
"""The fields that name a game's words, once any list has been read."""
_BOTH = Message("You pasted a list and also chose {file}. Send just one of them.")
_NO_SECRETS = Message("No {language} secrets are built in: paste or upload a list.")


class OwnList(NamedTuple):
    """A player's list, and what was understood of it if it came with this request."""

    id: str
    words: Lexicon
    reading: Reading | None = None
    is_pasted: bool = False
    wants_a_look: bool = False
    """Whether something in it was skipped or guessed, and the player has not yet seen that."""


def list_form(
    visit: Visitor, template: str, submit: Callable[[Visitor, OwnList | None], Response]
) -> Response:
    """Return what `submit` makes of a posted form; or the form, to show its list or a refusal."""
    own = None
    try:
        own = own_list(visit)
        wants_a_look = visit.fields["review_list"] or (own and own.wants_a_look)
        if visit.request.method == "POST" and not wants_a_look:
            return submit(visit, own)
    except REFUSALS as error:
        return visit.page(template, own=own, problem=error)
    return visit.page(template, own=own)


def brings_list(visit: Visitor) -> bool:
    """Return whether a form holds a list to read, which is work for `Visitor.slowly`."""
    fields = visit.fields
    has_list = "file" in fields.uploads or fields["pasted"].strip() or fields["kept"]
    return bool(has_list) and visit.request.method == "POST"  # a link stores nothing


def own_list(visit: Visitor) -> OwnList | None:
    """Return the list that a form brings or names, or raise `WordListError`.

    A new one is stored, and the field `list` names it from then on.
    """
    fields = visit.fields
    alphabet = alphabet_of(fields["language"] or "en", accents=bool(fields["accents"]))
    if dropped := fields["drop_list"]:
        fields["list"] = fields["kept"] = fields["kept_name"] = fields["drop_list"] = ""
        fields["pasted"] = "" if dropped == "pasted" else fields["pasted"]
    if brings_list(visit):
        return _stored(visit, _read(fields, alphabet))
    if not fields["list"]:
        return None
    try:
        words = load_list(visit.games.database, visit.player, fields["list"])
    except NotFound as error:
        fields["list"] = ""
        raise WordListError(*error.args) from None
    was = words.alphabet
    if (was.language, was.folds_accents) != (alphabet.language, alphabet.folds_accents):
        words = refolded(words, alphabet)
    return OwnList(fields["list"], words)


def _read(fields: Fields, alphabet: Alphabet) -> Reading:
    file = _file(fields)
    reading = read_bytes(
        file.data if file else fields["pasted"].encode(errors="replace"),
        file.name if file else "",
        alphabet,
        column=fields.line("column", 100, say("Column")) or None,
        encoding=(fields.line("encoding", 40, say("Encoding")) or None) if file else "utf-8",
        limits=WEB_LIMITS,
    )
    fields["pasted"] = "" if file else fields["pasted"]
    return reading


def _file(fields: Fields) -> Upload | None:
    """Return the file to read, unless the list is pasted.

    A browser empties a file field, so a small file travels on in the form, to be read another way.
    """
    file, is_pasted = fields.uploads.pop("file", None), fields["pasted"].strip()
    if file and is_pasted and not fields["list"]:
        raise WordListError(say(_BOTH, file=quote(file.name)))
    if not (file or is_pasted):
        try:
            return Upload(fields["kept_name"], b64decode(fields["kept"]))
        except ValueError:
            raise WordListError(say("The file did not arrive whole: choose it again.")) from None
    name = file.name if file else ""
    if fields["kept_name"] not in ("", name):  # they were meant for the file that this replaces
        fields["column"] = fields["encoding"] = ""
    kept = file.data if file and len(file.data) <= KEPT_FILE_LIMIT else b""
    fields["kept"], fields["kept_name"] = b64encode(kept).decode(), name
    return file


def _stored(visit: Visitor, reading: Reading) -> OwnList:
    """Return a list that has been read, under its earlier id if it reads as it did before."""
    fields, database, words = visit.fields, visit.games.database, reading.lexicon
    is_pasted = bool(fields["pasted"])
    with contextlib.suppress(NotFound):
        earlier = load_list(database, visit.player, fields["list"])
        if (earlier.digest, earlier.alphabet) == (words.digest, words.alphabet):
            return OwnList(fields["list"], words, reading, is_pasted)
    fields["list"] = keep_list(database, visit.player, words, GAME_DAYS * DAY)
    return OwnList(fields["list"], words, reading, is_pasted, wants_a_look=bool(reading.warning))


def word_source(visit: Visitor, own: OwnList | None, *, needs_secrets: bool = True) -> WordSource:
    """Return the words that a form chooses; a vocabulary or theme counts only for built-in ones."""
    fields = visit.fields
    language = language_of(fields["language"] or "en")
    is_built_in = own is None and language.alphabet is ENGLISH
    if own is None and needs_secrets and not is_built_in:
        raise WordListError(say(_NO_SECRETS, language=language.name))
    source = choose_words(
        own.words if own else None,
        language.alphabet,
        vocabulary=(is_built_in and fields["vocabulary"]) or None,
        theme=(is_built_in and fields["theme"]) or None,
        playing=True,
        needs_secrets=needs_secrets,
    )
    return lenient(source)
