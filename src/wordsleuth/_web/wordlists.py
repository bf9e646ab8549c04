"""Reading the form of parts/words.html: built-in words, or a list that is pasted or uploaded."""

from dataclasses import dataclass, replace

from wordsleuth._errors import NotFound, WordListError
from wordsleuth._service.lists import keep_list, load_list
from wordsleuth._text import quote
from wordsleuth._web.config import DAY, GAME_DAYS
from wordsleuth._web.visit import Visitor
from wordsleuth._words.languages import ENGLISH, alphabet_of, language_of
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.readers import WEB_LIMITS, Reading, read_bytes
from wordsleuth._words.sources import WordSource, choose_words

WORD_FIELDS = ("list", "language", "accents", "vocabulary", "theme")
"""The fields that name a game's words, once any list has been read."""


@dataclass(frozen=True)
class OwnList:
    """A player's list, and what was understood of it if it came with this request."""

    id: str
    words: Lexicon
    reading: Reading | None = None


def brings_list(visit: Visitor) -> bool:
    """Return whether a form holds a list to read, which is work for `Visitor.slowly`."""
    has_list = "file" in visit.fields.uploads or bool(visit.fields["pasted"].strip())
    return has_list and visit.request.method == "POST"  # a link stores nothing


def own_list(visit: Visitor) -> OwnList | None:
    """Return the list that a form brings or names, or raise `WordListError`.

    A new one is stored, and the field `list` names it from then on.
    """
    fields, database = visit.fields, visit.games.database
    alphabet = alphabet_of(fields["language"] or "en", accents=bool(fields["accents"]))
    if brings_list(visit):
        upload = fields.uploads.get("file")
        if upload and fields["pasted"].strip():
            raise WordListError(
                f"You pasted a list and also chose {quote(upload.name)}. Send just one of them."
            )
        reading = read_bytes(
            upload.data if upload else fields["pasted"].encode(errors="replace"),
            upload.name if upload else "",
            alphabet,
            column=fields.line("column", 100) or None,
            encoding=(fields.line("encoding", 40) or None) if upload else "utf-8",
            limits=WEB_LIMITS,
        )
        fields["list"] = keep_list(database, visit.player, reading.lexicon, GAME_DAYS * DAY)
        fields["pasted"] = ""
        fields.uploads.clear()
        return OwnList(fields["list"], reading.lexicon, reading)
    if fields["drop_list"]:
        fields["list"] = ""
    if not fields["list"]:
        return None
    try:
        words = load_list(database, visit.player, fields["list"])
    except NotFound as error:
        fields["list"] = ""
        raise WordListError(str(error)) from None
    was = words.alphabet
    if (was.language, was.folds_accents) != (alphabet.language, alphabet.folds_accents):
        words = words._refolded(alphabet)
    return OwnList(fields["list"], words)


def word_source(visit: Visitor, own: OwnList | None, *, needs_secrets: bool = True) -> WordSource:
    """Return the words that a form chooses; see `source_of`."""
    fields = visit.fields
    built_in = fields.only("vocabulary", "theme")
    return source_of(own.words if own else None, fields["language"], needs_secrets, **built_in)


def source_of(
    own: Lexicon | None, language: str = "en", needs_secrets: bool = True, **built_in: str
) -> WordSource:
    """Return the words to play with. In a language with no dictionary, any guess is accepted.

    A `vocabulary` or `theme` counts only in English, and without an `own` list.
    """
    known = language_of(language or "en")
    is_built_in = own is None and known.alphabet is ENGLISH
    if own is None and needs_secrets and not is_built_in:
        raise WordListError(f"No {known.name} secrets are built in: paste or upload a list.")
    source = choose_words(
        own,
        known.alphabet,
        vocabulary=built_in.get("vocabulary") if is_built_in else None,
        theme=built_in.get("theme") if is_built_in else None,
        playing=True,
        needs_secrets=needs_secrets,
    )
    return replace(source, any_word=True) if source.notice else source
