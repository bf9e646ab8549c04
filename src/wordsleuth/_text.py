"""Putting values, and other people's text, into messages in the reader's language.

A message is a whole sentence, or a whole label, with named fields: pieces cannot be translated.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from wordsleuth import _locales

_LONGEST_QUOTE = 70
_locale = ContextVar("locale", default=_locales.ENGLISH)


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    """Speak for a locale such as `de` within a block; in English if it has no catalogue."""
    token = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(token)


def current_locale() -> str:
    """Return the locale in which numbers, lists and dates are to be written."""
    return _locale.get()


def say(message: str, /, **fields: object) -> str:
    """Return a message translated and filled in: `say("It is {word}", word="cat")`."""
    return _filled(_locales.catalogue(_locale.get()).gettext(message), fields)


def say_n(singular: str, plural: str, n: int, /, **fields: object) -> str:
    """Return the form of a message that suits `n`, which is its field `{n}`."""
    template = _locales.catalogue(_locale.get()).ngettext(singular, plural, n)
    return _filled(template, {"n": number(n), **fields})


class Message(str):
    """A message that is written ahead of its use. Pass it to `say`, or read it from a class."""

    def __get__(self, *_: object) -> str:
        return say(self)


@dataclass(frozen=True)
class Plural:
    """A message for `say_n` that is written ahead of its use."""

    singular: str
    plural: str

    def __call__(self, n: int, /, **fields: object) -> str:
        return say_n(self.singular, self.plural, n, **fields)


@dataclass(frozen=True)
class Setting:
    """A field of a message that reads `--language fr` or, after `for_forms`, `Language: French`."""

    name: str
    value: str = ""
    value_label: str = ""

    def __str__(self) -> str:
        return f"--{self.name} {self.value}".rstrip()

    @property
    def label(self) -> str:
        """The form's field for it, with the value. A setting that no form has keeps its flag."""
        if self.name not in _FORM_FIELDS:
            return str(self)
        field, value = say(_FORM_FIELDS[self.name]), self.value_label or self.value
        return say("{field}: {value}", field=field, value=value) if value else field


_FORM_FIELDS = {
    "accents": Message("Accents count"),
    "column": Message("Column"),
    "encoding": Message("Encoding"),
    "language": Message("Language"),
    "words": Message("Your own list"),
}


class _WithSettings(str):
    """A message that keeps its fields, since each front end has its own name for a `Setting`."""

    template: str
    fields: dict[str, object]


def _filled(template: str, fields: dict[str, object]) -> str:
    text = template.format_map(fields) if fields else str(template)
    if not any(isinstance(_unwrapped(value), Setting | _WithSettings) for value in fields.values()):
        return text
    kept = _WithSettings(text)
    kept.template, kept.fields = template, fields
    return kept


def _unwrapped(value: object) -> object:
    return value.args[0] if isinstance(value, Exception) and len(value.args) == 1 else value


def for_forms(message: object) -> str:
    """Return a message, or an error's, with its settings named as a form's fields."""
    if isinstance(message := _unwrapped(message), _WithSettings):
        return message.template.format_map({k: for_forms(v) for k, v in message.fields.items()})
    return message.label if isinstance(message, Setting) else str(message)


def sentences(*parts: object) -> str:
    """Return whole sentences one after another, passing over the empty ones."""
    fields = {f"part{index}": part for index, part in enumerate(parts) if part}
    return _filled(" ".join(f"{{{name}}}" for name in fields), fields)


def printable(text: str) -> str:
    """Return `text` with the characters that a terminal would obey written as escapes."""
    if text.isprintable():
        return text
    return "".join(c if is_shown(c) else c.encode("unicode_escape").decode() for c in text)


def is_shown(character: str) -> bool:
    """Return whether a character is harmless text."""
    # Joiners shape some scripts, and emoji; French sets no-break spaces in numbers and before "?".
    return character.isprintable() or character in "\u200c\u200d\u00a0\u202f"


def quote(value: object) -> str:
    """Return `value` in quotes, printable and short enough for a one-line message."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f'"{printable(text)}"'


def number(value: float, decimals: int = 0) -> str:
    """Return a number as the reader writes it: `2,315`."""
    if not decimals and isinstance(value, int) and value < 1000:
        return str(value)  # the same everywhere, and loading Babel would delay a game's start
    from babel.numbers import format_decimal

    return format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), _locale.get())


def listing(items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    """Return items as a sentence lists them: `a, b and c`."""
    from babel.lists import format_list

    return format_list(list(items), style, _locale.get())


def some_of(words: Iterable[str], total: int, most: int | None = None) -> str:
    """Return the first few of `total` words, and how many more there are."""
    shown = list(islice(words, most))
    text, more = ", ".join(shown), total - len(shown)
    return say_n("{words} and {n} more", "{words} and {n} more", more, words=text) if more else text


def count(number: int, singular: str, plural: str | None = None) -> str:
    """Return `1 word` or `2,315 words`, for the analyst's commands, which speak English alone."""
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
