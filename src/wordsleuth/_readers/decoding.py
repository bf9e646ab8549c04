"""From bytes to text."""

import codecs
import contextlib
import re

from wordsleuth._readers.reading import ListFile
from wordsleuth._text import Message, Setting, quote, say
from wordsleuth._words.languages import LANGUAGES, Language, language_behind

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
_ENOUGH = 10
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
_SETTINGS = {"language": Setting("language"), "encoding": Setting("encoding")}
_DOUBT = Message("The encoding {name} gives {word}: if wrong, use {language} or {encoding}.")


def decode(data: bytes, file: ListFile, declared: str | None) -> tuple[str, str]:
    """Return the text and its encoding. One may be asked for, or `declared` by the format."""
    if file.encoding and not data.startswith(_MARKS):
        return decode_as(data, file.encoding, file), file.encoding
    # Most lists are UTF-8, and loading chardet's models takes as long as importing NumPy.
    with contextlib.suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8-sig"), "UTF-8"
    if declared:
        return decode_as(data, declared, file, "replace"), declared
    import chardet

    language = language_behind(file.alphabet) or LANGUAGES["en"]
    pages = language.code_pages
    # The hints of an English list may be in any language. A few accents would not tell which.
    if language is LANGUAGES["en"] and len(data.translate(None, bytes(range(128)))) >= _ENOUGH:
        pages += ("cp1250", "cp1251", "cp1253", "cp1254")
    encoding = chardet.detect(
        data,
        max_bytes=len(data),
        include_encodings=[*_UNICODE.split(), *pages],
        no_match_encoding=language.code_pages[0],
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise file.error(say("It is a binary file. If it is text, use {encoding}.", **_SETTINGS))
    text = data.decode(encoding, "replace")
    if encoding not in pages:
        return text, encoding.upper()
    _note_doubt(text, encoding, language, file)
    return text, encoding


def _note_doubt(text: str, code_page: str, language: Language, file: ListFile) -> None:
    """Show a word that tells whether an unusual code page, or an unusual character, is right."""
    usual = language.alphabet.letters + language.accented + "œς‘’“”„«»–—•¿¡°"
    expected = usual + language.alphabet.upper(usual) if code_page == language.code_pages[0] else ""
    if odd := re.search(rf"[^\s\0-\x7f{expected}]", text):
        around = text[max(odd.start() - 20, 0) : odd.end() + 20]
        word = next(word for word in re.split(r"[\s,;]", around) if odd[0] in word)
        file.notes.append(say(_DOUBT, name=code_page, word=quote(word), **_SETTINGS))


def decode_as(data: bytes, encoding: str, file: ListFile, errors: str = "strict") -> str:
    """Return the text in an encoding that a person or a file has named."""
    try:
        if codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            return data.decode(encoding, errors).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        fault = Message("The list is not {name} at line {line}: check {encoding}.")
        raise file.error(say(fault, name=quote(encoding), line=line, **_SETTINGS)) from None
    except (LookupError, ValueError):
        pass
    raise file.error(say("There is no text encoding {name}.", name=quote(encoding)))
